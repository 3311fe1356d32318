//! The database on a real disk: restoring it, upgrading it, and locks.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::time::{Duration, SystemTime};

use crate::stand_in::{Shown, World};
use crate::{Ran, run};

fn restore(world: &World, backup: &str) -> Ran {
    run(world.command().args(["restore", backup]), "")
}

/// Leaves a backup with one guess, and a killed bot's database with two.
fn crash_after_backup(world: &World) {
    let _bot = world.start();
    let ann = world.person("ann");
    ann.ask("!mm start -c 7608");
    ann.ask("!guess 1111");
    assert_eq!(run(world.command().args(["backup", "copy.db"]), "").code, Some(0));
    ann.ask("!guess 2222");
    assert!(restore(world, "copy.db").stderr.contains("Stop it before you restore"));
}

fn board(world: &World) -> Shown {
    let _bot = world.start();
    world.person("ann").ask("!mm board")
}

#[test]
fn restore_after_a_crash_brings_the_backup_back_and_can_be_undone() {
    let world = World::new();
    crash_after_backup(&world);
    // Only root can give a file away. For anyone else the owner is simply kept.
    let _ = std::os::unix::fs::chown(world.path("mastermind.db"), Some(12345), Some(12345));
    let owner = fs::metadata(world.path("mastermind.db")).unwrap().uid();
    let ran = restore(&world, "copy.db");
    assert!(ran.code == Some(0) && ran.stdout.contains("mastermind.db.before-restore-1"), "{}", ran.stderr);
    for name in ["mastermind.db", "mastermind.db.lock"] {
        assert_eq!(fs::metadata(world.path(name)).unwrap().uid(), owner, "{name}");
    }
    for name in ["mastermind.db", "mastermind.db.before-restore-1", "mastermind.db.before-restore-1-wal"] {
        assert_eq!(fs::metadata(world.path(name)).unwrap().permissions().mode() & 0o777, 0o600, "{name}");
    }
    board(&world).has("1111").lacks("2222");

    assert!(restore(&world, "mastermind.db.before-restore-1").stdout.contains("before-restore-2"));
    board(&world).has("2222");
}

#[test]
fn a_backup_that_was_copied_in_by_hand_is_noticed_and_restore_mends_it() {
    let world = World::new();
    crash_after_backup(&world);
    fs::rename(world.path("copy.db"), world.path("mastermind.db")).unwrap();
    let ran = run(&mut world.command(), "");
    assert!(ran.code == Some(78) && ran.stderr.contains("mastermind restore"), "{}", ran.stderr);
    assert_eq!(restore(&world, "mastermind.db").code, Some(0));
    board(&world).has("1111").lacks("2222");
}

#[test]
fn restore_refuses_a_bad_backup_and_mends_a_damaged_or_missing_database() {
    let world = World::new();
    crash_after_backup(&world);
    let (sound, before) = (fs::read(world.path("copy.db")).unwrap(), fs::read(world.path("mastermind.db")).unwrap());
    let newer = [&sound[..60], &99u32.to_be_bytes(), &sound[64..]].concat();
    for (bytes, cause) in [(&sound[..20_000], "not a sound backup"), (&[], "it is empty"), (&newer, "newer")] {
        fs::write(world.path("bad.db"), bytes).unwrap();
        let ran = restore(&world, "bad.db");
        assert!(ran.code == Some(78) && ran.stderr.contains("bad.db") && ran.stderr.contains(cause), "{}", ran.stderr);
    }
    assert!(restore(&world, "none.db").stderr.contains("no such file"));
    assert!(fs::read(world.path("mastermind.db")).unwrap() == before && !world.path("mastermind.db.partial").exists());

    fs::remove_file(world.path("mastermind.db-wal")).unwrap();
    fs::write(world.path("mastermind.db"), [7; 5000]).unwrap();
    assert!(run(&mut world.command(), "").stderr.contains("Run `mastermind restore"));
    assert_eq!(restore(&world, "copy.db").code, Some(0));
    board(&world).has("1111");
    fs::remove_file(world.path("mastermind.db")).unwrap();
    assert!(!restore(&world, "copy.db").stdout.contains("old database"));
    board(&world).has("1111");
}

#[test]
fn an_upgrade_keeps_a_copy_of_the_old_format_for_seven_days() {
    let world = World::new();
    fs::write(world.path("mastermind.db"), include_bytes!("../fixtures/format-1.sqlite")).unwrap();
    let chat = || run(world.command().args(["chat", "--database", "mastermind.db"]), "!mm daily");
    assert!(chat().stderr.contains("mastermind.db.format-1 for 7 days"));
    let copy = world.path("mastermind.db.format-1");
    let query = "SELECT user_version, (SELECT count(*) > 0 FROM games) FROM pragma_user_version";
    let old = rusqlite::Connection::open(&copy).unwrap().query_row(query, [], |row| row.try_into());
    assert_eq!((old, fs::metadata(&copy).unwrap().permissions().mode() & 0o777), (Ok((1, true)), 0o600));

    for (hours, is_kept) in [(7 * 24 - 1, true), (7 * 24, false)] {
        fs::File::open(&copy).unwrap().set_modified(SystemTime::now() - Duration::from_hours(hours)).unwrap();
        chat();
        assert_eq!(copy.exists(), is_kept);
    }
}

#[test]
fn a_database_that_is_locked_at_the_start_is_waited_for() {
    let world = World::new();
    world.start().stop();
    let other = world.database();
    other.execute_batch("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE").unwrap();
    let mut bot = world.spawn(&mut world.command());
    assert!(bot.wait_for_log("has locked the database").contains("Waiting 1 s, until"));
    drop(other);
    bot.wait_for_log("connected");
}
