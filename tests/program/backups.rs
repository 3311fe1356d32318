//! Backups with no name, the daily one, and commands that are run in the wrong place or cut short.

use std::fs;

use crate::run;
use crate::stand_in::World;

fn names_in(world: &World, folder: &str) -> Vec<String> {
    let mut names: Vec<_> = fs::read_dir(world.path(folder))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn a_backup_needs_no_name_and_restore_lists_them() {
    let world = World::new();
    let said = |command| run(world.command().arg(command), "").stdout;
    let bot = world.start();
    world.person("ann").ask("!mm start");
    assert!(said("status").contains("Last backup: none yet"));
    assert_eq!(run(world.command().arg("restore"), "").code, Some(2));
    let database = fs::canonicalize(world.path("mastermind.db")).unwrap().display().to_string();
    assert!(said("backup").starts_with(&format!("Copied {database} to {database}.backups/2")));
    assert!(said("status").contains("Last backup: 0 min ago"));
    world.person("ann").ask("!guess 1111");
    bot.stop();

    let list = said("restore");
    let newest = list.trim_end().rsplit("mastermind restore ").next().unwrap();
    assert!(run(world.command().args(["restore", newest]), "").stdout.starts_with(&format!("Restored {database} ")));
    let _bot = world.start();
    world.person("ann").ask("!mm board").has("10 attempts left").lacks("1111");
}

#[test]
fn in_the_wrong_folder_no_command_makes_a_database() {
    let world = World::new();
    fs::write(world.path("copy.db"), crate::upgrades::FIXTURES[0]).unwrap();
    let (before, folder) = (names_in(&world, ""), fs::canonicalize(world.path("")).unwrap());
    for command in [&["restore", "copy.db"][..], &["status"], &["check"], &["backup"]] {
        let ran = run(world.command().env_remove("DISCORD_TOKEN").args(command), "");
        let names_it = (ran.stdout + &ran.stderr).contains(folder.join("mastermind.db").to_str().unwrap());
        assert!(ran.code != Some(0) && names_it, "{command:?}");
        assert_eq!(names_in(&world, ""), before, "{command:?}");
    }
    let on_a_new_machine = run(world.command().args(["restore", "copy.db"]), "");
    assert_eq!(on_a_new_machine.code, Some(0));
}

#[test]
fn a_backup_or_a_restore_that_is_killed_leaves_nothing_under_a_final_name() {
    let world = World::new();
    fs::write(world.path("small.db"), crate::upgrades::FIXTURES[0]).unwrap();
    crate::upgrades::chat(&world, "mastermind.db", "");
    world.database().execute_batch("CREATE TABLE filler AS SELECT zeroblob(4000000)").unwrap();
    let before = fs::read(world.path("mastermind.db")).unwrap();
    // The system kills a process that writes beyond this size of file.
    for (command, name) in [("backup copy.db", "copy.db"), ("restore small.db", "mastermind.db.before-restore-1")] {
        let script = format!(r#"ulimit -f 2000; exec "$0" {command}"#);
        let ran = run(world.command_for("/bin/sh").args(["-c", &script, env!("CARGO_BIN_EXE_mastermind")]), "");
        assert!(ran.code.is_none() && world.path(&format!("{name}.partial")).exists() && !world.path(name).exists());
    }
    assert!(fs::read(world.path("mastermind.db")).unwrap() == before);
    assert!(run(world.command().args(["restore", "copy.db.partial"]), "").stderr.contains("never finished"));
    assert_eq!(run(world.command().args(["backup", "copy.db"]), "").code, Some(0));
}

#[test]
#[cfg(target_os = "linux")]
fn the_running_bot_makes_a_backup_with_its_games() {
    let world = World::new();
    let mut bot = world.start_with(&mut world.preloaded_command());
    world.person("ann").ask("!mm start -c 7608");
    world.skip_time(61);
    bot.wait_for_log("made today's backup");
    bot.stop();
    let backup = format!("mastermind.db.backups/{}", names_in(&world, "mastermind.db.backups")[0]);
    assert!(crate::upgrades::chat(&world, &backup, "").code == Some(0) && backup.contains("daily-2"));
    let games =
        rusqlite::Connection::open(world.path(&backup))
            .unwrap()
            .query_row("SELECT secret FROM boards", [], |row| row.get(0));
    assert_eq!(games, Ok("7608".to_owned()));
}
