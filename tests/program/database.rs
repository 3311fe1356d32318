//! The database file: damage, backups and a second copy of the bot.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::run;
use crate::stand_in::World;
use crate::upgrades::{FIXTURES, chat};

#[test]
fn a_damaged_newer_or_foreign_database_is_named_and_left_untouched() {
    let world = World::new();
    let changed = |at: usize, bytes: &[u8]| {
        let mut file = FIXTURES[0].to_vec();
        file[at..at + bytes.len()].copy_from_slice(bytes);
        file
    };
    for (bytes, cause) in [
        (b"not a database, only some text that is long enough".to_vec(), "damaged"),
        (FIXTURES[0][..20_000].to_vec(), "damaged"),
        (changed(4096, &[0xff; 4096]), "damaged"),
        (changed(60, &99u32.to_be_bytes()), "newer"),
        (changed(68, b"ELSE"), "another program's"),
    ] {
        fs::write(world.path("mastermind.db"), &bytes).unwrap();
        let ran = run(&mut world.command(), "");
        assert!(
            ran.code == Some(78) && ran.stderr.contains("mastermind.db") && ran.stderr.contains(cause),
            "{}",
            ran.stderr
        );
        assert!(fs::read(world.path("mastermind.db")).unwrap() == bytes, "a {cause} database was changed");
    }
}

#[test]
fn a_second_copy_refuses_to_start_by_any_path() {
    let world = World::new();
    let _bot = world.start();
    std::os::unix::fs::symlink("mastermind.db", world.path("link.db")).unwrap();
    for ran in [run(&mut world.command(), ""), chat(&world, "link.db", "")] {
        assert!(ran.code == Some(78) && ran.stderr.contains("another copy"), "{}", ran.stderr);
    }
    world.person("ann").ask("!mm start").has("Round 0");
}

#[test]
fn a_backup_of_a_running_bot_is_private_never_overwrites_and_restores() {
    let world = World::new();
    let backup = || run(world.command().args(["backup", "copy.db"]), "");
    assert!(backup().stderr.contains("no database here") && !world.path("copy.db").exists());

    let bot = world.start();
    let ann = world.person("ann");
    ann.ask("!mm start -c 7608");
    ann.ask("!guess 1111");
    assert_eq!(backup().code, Some(0));
    ann.ask("!guess 2222");
    let again = backup();
    assert!(again.code == Some(78) && again.stderr.contains("never overwrites"));
    assert!(run(world.command().arg("check"), "").stdout.contains("is sound"));
    for name in ["mastermind.db", "mastermind.db-wal", "mastermind.db-shm", "copy.db"] {
        assert_eq!(fs::metadata(world.path(name)).unwrap().permissions().mode() & 0o777, 0o600, "{name}");
    }

    bot.stop();
    let _bot = world.start_with(world.command().env("MASTERMIND_DATABASE", "copy.db"));
    ann.ask("!guess 3333").has("Round 1").has("1111").lacks("2222");
}

#[test]
#[cfg(target_os = "linux")]
fn each_move_is_synced_once_before_it_is_answered() {
    let world = World::new();
    let _bot = world.start_with(world.preloaded_command().env("SYNC_MILLIS", "0"));
    let syncs = || fs::metadata(world.path("syncs")).unwrap().len();
    world.person("ann").ask("!mm start");
    let before = syncs();
    for (moves, guess) in (1..=5).zip(crate::wrong_guesses()) {
        // A new player's name is stored too, and so is the id of each answer.
        world.person(&format!("player {moves}")).ask(&format!("!guess {guess}")).has("Round");
        assert_eq!(syncs() - before, moves);
    }
}
