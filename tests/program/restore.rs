//! What a restore keeps from the database that it replaces.

use std::fs;

use jiff::SignedDuration;
use rusqlite::Connection;
use rusqlite::types::Value;

use crate::daily::{start, todays_code};
use crate::run;
use crate::stand_in::World;
use crate::upgrades::FIXTURES;

fn succeed(world: &World, arguments: &[&str]) -> String {
    let ran = run(world.command().args(arguments), "");
    assert_eq!(ran.code, Some(0), "{}", ran.stderr);
    ran.stdout
}

fn rows(database: &Connection, query: &str) -> Vec<Vec<Value>> {
    let mut statement = database.prepare(query).unwrap();
    let columns = statement.column_count();
    let read = statement.query_map([], |row| (0..columns).map(|index| row.get(index)).collect());
    read.unwrap().map(Result::unwrap).collect()
}

/// Ann, Bob and Cy play the first daily from its card and ask for reminders, Cy hides her guesses, and a backup is made.
fn back_up_first_day(world: &World) {
    let _bot = start(world);
    let card = world.person("ann").ask("!mm daily");
    for player in ["ann", "bob", "cy"].map(|name| world.person(name)) {
        let pad = player.press(&card, "Play").private();
        player.enter(&pad, "Type", &todays_code(world)).private();
        player.slash("mastermind prefs remind:true").private();
    }
    world.person("cy").slash("mastermind prefs hide:true").private();
    succeed(world, &["backup", "copy.db"]);
}

#[test]
fn a_restore_after_a_day_keeps_prefs_reminders_the_days_code_and_the_posted_recap() {
    let world = World::new();
    let [ann, bob, cy, dee] = ["ann", "bob", "cy", "dee"].map(|name| world.person(name));
    back_up_first_day(&world);
    world.with(|state| state.time_ahead = SignedDuration::from_hours(24));
    let bot = start(&world);
    ann.slash("mastermind prefs remind:false").private();
    ann.slash("mastermind prefs hide:true").private();
    cy.slash("mastermind forget confirm:true").private();
    dee.slash("mastermind prefs remind:true").private();
    world.wait_for_row("server_settings WHERE recap_done_up_to = 1");
    ann.at(102).ask("!mm daily").has("Daily #2");
    bot.stop();
    let unchanged = ["SELECT * FROM reminders", "SELECT * FROM days", "SELECT recap_done_up_to FROM server_settings"];
    let before = unchanged.map(|query| rows(&world.database(), query));

    let said = succeed(&world, &["restore", "copy.db"]);
    assert!(said.contains("These stay as they were") && !said.contains("gone back"), "{said}");
    assert_eq!(unchanged.map(|query| rows(&world.database(), query)), before);
    let ids = |mut players: [u64; 2]| {
        players.sort_unstable();
        players.map(|id| vec![Value::Integer(id.try_into().unwrap())])
    };
    assert_eq!(rows(&world.database(), "SELECT player FROM reminders ORDER BY player"), ids([bob.id, dee.id]));
    // Cy's daily has come back with the backup, so her wish to hide it must too.
    let hiding = "SELECT player FROM prefs WHERE hides_guesses ORDER BY player";
    assert_eq!(rows(&world.database(), hiding), ids([ann.id, cy.id]));

    let code = todays_code(&world);
    let _bot = start(&world);
    bob.slash(&format!("mastermind daily code:{code}")).private().has("Congratz!").has("Streak: 2");
}

#[test]
fn nothing_is_taken_from_a_database_that_is_missing_damaged_or_started_afresh_and_restore_says_so() {
    let world = World::new();
    back_up_first_day(&world);
    let everything = ["reminders", "prefs", "days"].map(|table| format!("SELECT * FROM {table}"));
    let backup = Connection::open(world.path("copy.db")).unwrap();
    let expect = |database: &str, cause: &str| {
        let said = succeed(&world, &["restore", "copy.db", "--database", database]);
        assert!(said.contains(cause) && said.contains("may get one again") && !said.contains("These stay"), "{said}");
        let restored = Connection::open(world.path(database)).unwrap();
        for query in &everything {
            assert_eq!(rows(&restored, query), rows(&backup, query));
        }
    };
    expect("missing.db", "There was no database here");
    fs::write(world.path("damaged.db"), [7; 5000]).unwrap();
    expect("damaged.db", "could not be read");
    crate::upgrades::chat(&world, "afresh.db", "!mm daily");
    expect("afresh.db", "does not go on from this backup");
}

#[test]
fn the_copy_from_before_an_upgrade_keeps_its_format_so_that_the_older_version_can_open_it() {
    for fixture in FIXTURES {
        let world = World::new();
        let format = |name| rows(&Connection::open(world.path(name)).unwrap(), "PRAGMA user_version");
        fs::write(world.path("copy.db"), fixture).unwrap();
        fs::write(world.path("mastermind.db"), fixture).unwrap();
        crate::upgrades::chat(&world, "mastermind.db", "!mm daily\n!mm prefs words on");
        let prefs = "SELECT player, words FROM prefs";
        let before = rows(&world.database(), prefs);

        let said = succeed(&world, &["restore", "copy.db"]);
        assert_eq!(format("mastermind.db"), format("copy.db"));
        assert!(!said.contains("could not be read"), "{said}");
        if world.database().table_exists(None, "prefs").unwrap() {
            assert_eq!(rows(&world.database(), prefs), before);
        } else {
            assert!(said.contains("a format that is too old"), "{said}");
        }
        assert_eq!(crate::upgrades::chat(&world, "mastermind.db", "!mm daily").code, Some(0));
    }
}
