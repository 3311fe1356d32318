//! A kill at each step of opening a database for the first time, and of restoring one.

#![cfg(target_os = "linux")]

use std::fs;

use crate::run;
use crate::stand_in::World;
use crate::upgrades::chat;

const DATABASE: &str = "data/games.db";

/// Runs the command once for each of its steps, from the same files, and kills it there.
fn kill_at_each_step(world: &World, files: &[(&str, &[u8])], command: &[&str], mut check: impl FnMut()) {
    for step in 1.. {
        let _ = fs::remove_dir_all(world.path("data"));
        fs::create_dir(world.path("data")).unwrap();
        for (suffix, bytes) in files {
            fs::write(world.path(&format!("{DATABASE}{suffix}")), bytes).unwrap();
        }
        let mut doomed = world.preloaded_command();
        let ran = run(doomed.env("KILL_AT_STEP", step.to_string()).args(command).args(["--database", DATABASE]), "");
        println!("killed at step {step}");
        check();
        if ran.code.is_some() {
            assert!(ran.code == Some(0) && step > 10, "{}", ran.stderr);
            return;
        }
    }
}

#[track_caller]
fn board(world: &World) -> String {
    let ran = chat(world, DATABASE, "!mm board");
    assert_eq!(ran.code, Some(0), "{}", ran.stderr);
    ran.stdout
}

/// Makes a backup whose game has the guess 1111. It gives the bytes, and also leaves them in `copy.db`.
fn backup(world: &World) -> Vec<u8> {
    chat(world, "first.db", "!mm start\n!guess 1111");
    run(world.command().args(["backup", "copy.db", "--database", "first.db"]), "");
    fs::read(world.path("copy.db")).unwrap()
}

#[test]
fn a_new_database_opens_after_a_kill_at_any_step_of_its_first_start() {
    let world = World::new();
    kill_at_each_step(&world, &[], &["chat"], || assert!(board(&world).contains("No game")));
}

#[test]
fn a_restored_database_is_backed_up_and_opens_whole_after_a_kill_at_any_step_of_its_first_start() {
    let world = World::new();
    kill_at_each_step(&world, &[("", &backup(&world))], &["chat"], || {
        let ran = run(world.command().args(["backup", "--database", DATABASE]), "");
        assert_eq!(ran.code, Some(0), "{}", ran.stderr);
        assert!(board(&world).contains("1111"));
    });
}

#[test]
fn a_kill_at_any_step_of_a_restore_leaves_the_old_database_or_the_new_one_whole() {
    let world = World::new();
    backup(&world);
    // A reader keeps the old database's guess in its log.
    chat(&world, "mastermind.db", "!mm start");
    let reader = world.database();
    reader.execute_batch("BEGIN; SELECT count(*) FROM matches").unwrap();
    chat(&world, "mastermind.db", "!guess 2222");
    let [old, log] = ["mastermind.db", "mastermind.db-wal"].map(|name| fs::read(world.path(name)).unwrap());

    let mut outcomes = Vec::new();
    kill_at_each_step(&world, &[("", &old), ("-wal", &log)], &["restore", "copy.db"], || {
        let shown = board(&world);
        let is_restored = shown.contains("1111");
        assert_ne!(is_restored, shown.contains("2222"), "{shown}");
        if is_restored {
            let kept = chat(&world, &format!("{DATABASE}.before-restore-1"), "!mm board");
            assert!(kept.stdout.contains("2222"), "{}", kept.stderr);
        }
        outcomes.push(is_restored);
    });
    outcomes.dedup();
    assert_eq!(outcomes, [false, true]);
}

#[test]
fn the_journal_of_an_earlier_file_is_never_replayed_over_a_restored_one() {
    let world = World::new();
    let restored = backup(&world);
    let journal = world.path(&format!("{DATABASE}-journal"));
    let mut journals = Vec::new();
    kill_at_each_step(&world, &[], &["chat"], || journals.extend(fs::read(&journal)));
    assert!(!journals.is_empty());
    for left in journals {
        fs::write(&journal, &left).unwrap();
        assert_eq!(run(world.command().args(["restore", "copy.db", "--database", DATABASE]), "").code, Some(0));
        assert!(!journal.exists() && world.path(&format!("{DATABASE}.before-restore-1-journal")).exists());

        fs::write(world.path(DATABASE), &restored).unwrap();
        fs::write(&journal, &left).unwrap();
        assert!(board(&world).contains("1111"));
    }
}

#[test]
fn a_change_that_another_program_left_unfinished_is_undone() {
    let world = World::new();
    backup(&world);
    let other = rusqlite::Connection::open(world.path("copy.db")).unwrap();
    other.execute_batch("BEGIN; DELETE FROM guesses; DELETE FROM members").unwrap();
    other.cache_flush().unwrap();
    fs::create_dir(world.path("data")).unwrap();
    for suffix in ["", "-journal"] {
        fs::copy(world.path(&format!("copy.db{suffix}")), world.path(&format!("{DATABASE}{suffix}"))).unwrap();
    }
    assert!(board(&world).contains("1111"));
}
