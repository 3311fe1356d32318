//! The database file: old formats, damage, backups and a second copy of the bot.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::stand_in::{Person, World};
use crate::{Ran, run};

/// One for each format that has been released.
const FIXTURES: [&[u8]; 2] =
    [include_bytes!("../fixtures/format-1.sqlite"), include_bytes!("../fixtures/format-2.sqlite")];

/// The first release's own bot wrote this one, in several channels and a DM.
const FORMAT_1_SERVER: &[u8] = include_bytes!("../fixtures/format-1-server.sqlite");

fn chat(world: &World, database: &str, input: &str) -> Ran {
    run(world.command().args(["chat", "--database", database]), input)
}

#[test]
fn every_released_format_opens_whole() {
    let world = World::new();
    chat(&world, "mastermind.db", "");
    let current: usize = world.database().pragma_query_value(None, "user_version", |row| row.get(0)).unwrap();
    assert_eq!(FIXTURES.len(), current, "each format needs a fixture");

    for (index, fixture) in FIXTURES.into_iter().enumerate() {
        let name = format!("{index}.db");
        fs::write(world.path(&name), fixture).unwrap();
        let ran =
            chat(&world, &name, "!mm board\n!mm review\nbob: !guess 7608\nbob: !mm stats\n!mm stats ann\n!mm top\n");
        for fact in [
            "0  1234  ····  bob\n  1  6507  ●○○·  someone\n  ● well placed  ○ misplaced",
            "Round 0 · 1234 ●○·· · bob\n    5,040 → 720",
            "cracked ann's code in 3 guesses",
            "Stats for bob\nPlayed: 3 (2 not ranked)\nWon: 1",
            "Challenges: 2 cracked",
            "Stats for ann\nPlayed: 1\nWon: 1",
            "(best 1)",
            "1/1   2.0  ann",
            "1/1   1.0  bob",
        ] {
            assert!(
                ran.stdout.contains(fact),
                "format {}: {fact:?} is not in:\n{}{}",
                index + 1,
                ran.stdout,
                ran.stderr
            );
        }
    }
}

fn with_id<'a>(world: &'a World, name: &str, id: u64) -> Person<'a> {
    let mut person = world.person(name);
    person.id = id;
    person
}

/// The expected boards and figures are those that the first release gave for this database.
#[test]
fn a_whole_server_of_format_1_opens_with_the_same_boards_and_figures() {
    let world = World::new();
    fs::write(world.path("mastermind.db"), FORMAT_1_SERVER).unwrap();
    let _bot = world.start();
    let [ann, bob, cy] = [("ann", 11), ("bob", 22), ("cy", 33)].map(|(name, id)| with_id(&world, name, id));
    for (channel, board, review) in [
        (201, "`0 │ 1123 │ ●○··` cy\n`1 │ 4456 │ ●●··` someone", "3,024 → 960"),
        (202, "`0 │ 1234 │ ●···` cy\n`1 │ 5678 │ ●○··` someone", "5,040 → 1,260"),
        (203, "`0 │ 11234 │ ???xx` cy\n`1 │ 55678 │ xxx??` someone", "30,240 → 360"),
        (204, "`1122 │ ○···` cy\n`1` 🟡🟡🟢🟢 `3344 │ ●○··` someone", "1,296 → 256"),
    ] {
        ann.at(channel).ask("!mm board").has(board).has("10 attempts left").has("easier than usual");
        ann.at(channel).ask("!mm review").has(review);
    }
    ann.at(205).ask("!mm review").has("15,120 → 480").has("480 → cracked");
    ann.at(206).ask("!mm board").has("ann challenges bob!").has("`0 │ 12345 │ ○····` bob");
    cy.at(206).ask("!guess 76083").has("for bob alone");
    ann.at(207).ask("!mm review").has("3,024 → 120");
    ann.in_dm().ask("!mm board").has("🔴🟢🔵 `145 │ ○··`").has("9 attempts left");

    ann.ask("!mm stats")
        .has("Played: 5\nWon: 5")
        .has("(best 1)")
        .has("**classic** · won 2 of 2 · avg 2.5")
        .has("**colors** · won 1 of 1");
    bob.ask("!mm stats").has("Played: 10 (1 not ranked)\nWon: 0").has("1 cracked, 0 held");
    ann.in_dm().ask("!mm stats").has("Played: 2\nWon: 2").has("avg 1.5");
    ann.ask("!mm top")
        .has("`1  1/1   2.0` ann\n`2  0/1     -` bob")
        .has("`1  4/4   3.0` ann\n`2  0/8     -` bob")
        .lacks("zed");
    ann.ask("!mm top bulls").has("`1  1/1   3.0` ann\n`2  0/2     -` bob");
    bob.at(206).ask("!guess 76083").has("bob cracked ann's code in 2");

    let count = |rows| {
        world.database().query_row(&format!("SELECT count(*) FROM {rows}"), [], |row| row.get::<_, usize>(0)).unwrap()
    };
    assert_eq!(
        [count("matches"), count("matches WHERE set_aside"), count("dailies"), count("pragma_foreign_key_check")],
        [20, 0, 3, 0]
    );
}

#[test]
fn a_kill_during_the_migration_loses_nothing_and_a_broken_game_does_not_stop_it() {
    let world = World::new();
    fs::write(world.path("mastermind.db"), FORMAT_1_SERVER).unwrap();
    let more = "WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up LIMIT 150000)
        INSERT INTO games (id, channel, mode, length, attempts, secret, origin, started_at)
        SELECT n, 300, 'chess', 4, 10, '7608', 'drawn', 0 FROM up";
    world.database().execute_batch(more).unwrap();
    let mut bot = world.spawn(&mut world.command());
    bot.wait_for_log("50000 of 150020 games");
    drop(bot);

    let bot = world.start();
    let ann = with_id(&world, "ann", 11);
    ann.at(202).ask("!mm board").has("`1 │ 5678 │ ●○··` someone");
    ann.at(300).ask("!mm board").has("No game");
    ann.at(300).ask("!mm start").has("Round 0");
    assert_eq!(world.database().query_row("SELECT count(*) FROM matches", [], |row| row.get(0)), Ok(150_021));
    assert_eq!(bot.stop().matches("set aside").count(), 1);
}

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
