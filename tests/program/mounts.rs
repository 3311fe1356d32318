//! Mounts and small disks. Some systems forbid making them, so these run only when asked, as `.ci/run` does.

use std::fs;
use std::process::Command;

use crate::stand_in::World;
use crate::{run, wrong_guesses};

/// Gives the command that runs `mount` in a mount namespace of its own, and then starts the bot there.
fn after_mounting(world: &World, mount: &str) -> Command {
    let script = format!(r#"{mount} && exec "$0" "$@""#);
    let mut command = world.command_for("unshare");
    command.env("PATH", std::env::var_os("PATH").unwrap());
    command.args(["-rm", "sh", "-c", &script, env!("CARGO_BIN_EXE_mastermind")]);
    command
}

#[test]
#[ignore = "needs `unshare -rm`"]
fn a_database_that_is_mounted_without_its_folder_is_refused_and_can_be_backed_up() {
    let world = World::new();
    fs::write(world.path("host.db"), crate::upgrades::FIXTURES[3]).unwrap();
    let mounted = |arguments: &[&str]| {
        let mut command = after_mounting(&world, "touch mastermind.db && mount --bind host.db mastermind.db");
        run(command.args(arguments), "")
    };
    assert_eq!(mounted(&["backup", "copy.db"]).code, Some(0));
    for arguments in [&[][..], &["check"], &["restore", "copy.db"], &["chat", "--database", "mastermind.db"]] {
        let ran = mounted(arguments);
        assert_eq!(ran.code, Some(78), "{arguments:?}");
        assert!((ran.stdout + &ran.stderr).contains("Mount the whole folder"), "{arguments:?}");
    }
    assert!(fs::read(world.path("host.db")).unwrap() == crate::upgrades::FIXTURES[3]);
    assert!(world.with(|state| state.sessions.is_empty()));
}

#[test]
#[ignore = "needs `unshare -rm`"]
fn a_full_disk_is_waited_for_and_a_nearly_full_one_is_not_filled_by_the_log() {
    let world = World::new();
    let mount = "mkdir disk && mount -t tmpfs -o size=1200k none disk && ! cat /dev/zero > disk/filler";
    let mut command = after_mounting(&world, mount);
    let mut bot = world.spawn(command.args(["--database", "disk/games.db"]));
    bot.wait_for_log("the disk is full");
    let disk = format!("/proc/{}/cwd/disk", bot.id());
    fs::remove_file(format!("{disk}/filler")).unwrap();
    bot.wait_for_log("connected");

    // With SQLite's own settings these moves would make a log of several megabytes.
    let ann = world.person("ann");
    for _ in 0..3 {
        ann.slash("mastermind start attempts:99").public();
        for guess in wrong_guesses().take(99) {
            ann.slash(&format!("guess code:{guess}")).public().has("Round");
        }
    }
    assert!(fs::metadata(format!("{disk}/games.db-wal")).unwrap().len() < 400_000);
}

#[test]
#[ignore = "needs `unshare -rm`"]
fn a_disk_with_no_room_for_the_daily_backup_costs_only_that() {
    let world = World::new();
    let mut command = after_mounting(&world, "mkdir disk && mount -t tmpfs -o size=4m none disk");
    let with_clock = world.preloaded_command();
    command.envs(with_clock.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let mut bot = world.start_with(command.args(["--database", "disk/games.db"]));
    world.person("ann").ask("!mm start -c 7608");
    world.skip_time(61);
    assert!(bot.wait_for_log("could not make today's backup").contains("the disk is full"));
    world.person("ann").ask("!guess 7608").has("Congratz!");
}
