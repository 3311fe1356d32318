//! Databases that earlier releases wrote.

use std::fs;

use crate::stand_in::{OTHER_SERVER, Person, Shown, World};
use crate::{Ran, run};

/// A database of each format, oldest first.
pub const FIXTURES: [&[u8]; 6] = [
    include_bytes!("../fixtures/format-1.sqlite"),
    include_bytes!("../fixtures/format-2.sqlite"),
    include_bytes!("../fixtures/format-3.sqlite"),
    include_bytes!("../fixtures/format-4.sqlite"),
    include_bytes!("../fixtures/format-5.sqlite"),
    include_bytes!("../fixtures/format-6.sqlite"),
];

/// The first release's own bot wrote this one, in several channels and a DM.
const FORMAT_1_SERVER: &[u8] = include_bytes!("../fixtures/format-1-server.sqlite");

/// The second release's bot wrote this one: every format running and finished, ratings, a reset and settings.
const FORMAT_2_SERVER: &[u8] = include_bytes!("../fixtures/format-2-server.sqlite");

/// The fourth release's bot wrote this one: every format finished in channels from 201, and running from 301.
const FORMAT_4_SERVER: &[u8] = include_bytes!("../fixtures/format-4-server.sqlite");

pub fn chat(world: &World, database: &str, input: &str) -> Ran {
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
            "1234  ●0 ○0  bob\n  6507  ●1 ○2  someone",
            "1234 ●1 ○1 · bob\n    5,040 → 720",
            "cracked ann's code in 3 guesses",
            "Stats for bob\nIn all: 3 played, 3 won",
            "Challenges: cracked 2",
            "Stats for ann\nIn all: 1 played, 1 won",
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

fn whole_review(person: &Person) -> Shown {
    person.step_through(&person.ask("!mm review"))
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
        (201, "`1123` ●1 ○1 · cy\n`4456` ●2 ○0 · someone", "3,024 → 960"),
        (202, "`1234` ●1 ○0 · cy\n`5678` ●1 ○1 · someone", "5,040 → 1,260"),
        (203, "`11234 │ ???xx` cy\n`55678 │ xxx??` someone", "30,240 → 360"),
        (204, "`1122` ●0 ○1 · cy\n🟡🟡🟢🟢 `3344` ●1 ○1 · someone", "1,296 → 256"),
    ] {
        ann.at(channel).ask("!mm board").has(board).has("10 attempts left").has("easier than usual");
        whole_review(&ann.at(channel)).has(review);
    }
    whole_review(&ann.at(205)).has("15,120 → 480").has("480 → cracked");
    ann.at(206).ask("!mm board").has("ann challenges bob!").has("`12345` ●0 ○1 · bob");
    cy.at(206).ask("!guess 76083").has("for bob alone");
    whole_review(&ann.at(207)).has("3,024 → 120");
    ann.in_dm().ask("!mm board").has("🔴🟢🔵 `145` ●0 ○1").has("9 attempts left");

    ann.ask("!mm stats")
        .has("In all: 5 played, 5 won")
        .has("(best 1)")
        .has("**classic** · won 2 of 2 · 2.5 guesses a win")
        .has("**colors** · won 1 of 1");
    bob.ask("!mm stats").has("In all: 10 played, 1 won").has("cracked 1, set 0 that nobody cracked");
    ann.in_dm().ask("!mm stats").has("In all: 2 played, 2 won").has("1.5 guesses a win");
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
    ann.at(202).ask("!mm board").has("`5678` ●1 ○1 · someone");
    ann.at(300).ask("!mm board").has("No game");
    ann.at(300).ask("!mm start").has("Round 0");
    assert_eq!(world.database().query_row("SELECT count(*) FROM matches", [], |row| row.get(0)), Ok(150_021));
    assert_eq!(bot.stop().matches("set aside").count(), 1);
}

/// The expected figures are those that the second release gave for this database.
#[test]
fn the_results_and_settings_of_format_2_keep_their_values() {
    let world = World::new();
    fs::write(world.path("mastermind.db"), FORMAT_2_SERVER).unwrap();
    let _bot = world.start();
    let [ann, bob, admin] = [("ann", 11), ("bob", 22), ("admin", 55)].map(|(name, id)| with_id(&world, name, id));
    ann.ask("!mm stats")
        .has("In all: 6 played, 5 won")
        .has("Races: won 1 of 1\nDuels: won 0 of 1\nPuzzles: solved 1 of 1\nRating: 1102 (provisional)");
    bob.ask("!mm stats")
        .has("cracked 1, set 0 that nobody cracked")
        .has("Puzzles: solved 0 of 1\nRating: 1109 (provisional)");
    ann.ask("!mm top")
        .has("`1  1/2   1109?` bob\n`2  1/2   1102?` ann\n`3  0/1    895?` cy")
        .has("`1  2/2   2.0` ann\n`2  1/1   2.0` bob");
    whole_review(&ann).has("1,680 → cracked");
    whole_review(&ann.at(101)).has("Review · ann").has("840 → cracked");
    bob.at(102).ask("!mm review").has("nothing to review");

    let [ann, admin] = [ann, admin].map(|person| person.in_server(OTHER_SERVER).at(OTHER_SERVER));
    ann.ask("?mm top").has("`1    1/1   2,0` ann").lacks("2/2");
    let card = admin.ask("?mm admin").has("**Modus:** bulls").has("**Gesperrt:** <@66>").has("ja. Eine Nachricht");
    card.has(&format!("**Kanäle:** <#{OTHER_SERVER}>")).has(&format!("**Tagesrückblick:** <#{OTHER_SERVER}>"));
}

#[test]
fn every_running_match_of_format_2_is_played_to_its_end_through_its_old_buttons() {
    let world = World::new();
    fs::write(world.path("mastermind.db"), FORMAT_2_SERVER).unwrap();
    let _bot = world.start();
    let [ann, bob, cy] = [("ann", 11), ("bob", 22), ("cy", 33)].map(|(name, id)| with_id(&world, name, id));
    let press = |person: &Person, id| person.press_id(&person.ask("!mm help"), id).private();

    ann.at(103).ask("!mm board").has("`3344` ●0 ○1 · bob").has("ann wants a hint");
    ann.at(103).ask("!guess 6451").has("ann and bob cracked it in 3");
    bob.at(104).ask("!guess 7608").has("bob cracked ann's code in 2");
    let solo = press(&cy.at(105), "solo:bulls.d10.4.10.bn").has("9, 8, 7, 6");
    cy.at(105).enter(&solo, "Type", "5123").private().has("Congratz!");
    bob.at(106).enter(&press(&bob.at(106), "join:1798508098540").has("2222"), "Type", "5408").private();
    world.wait_for(106, "wins the race!").has("**ann** · cracked in 2").has("**bob** · cracked in 2");
    cy.at(107).enter(&press(&cy.at(107), "join:1798508098580").has("4, 4, 4, 4"), "Type", "7608").private();
    world.wait_for(107, "The duel is a draw!");
    let pad = press(&ann.at(108), "pad:duelcode:1798508098636:classic.d9.4.10.pg");
    ann.at(108).tap_and_submit(&pad, "0123").has("Your duel").has("10 attempts left");
    press(&bob.at(109), "pad:guess:1798508098645:classic.d9.4.1.pg").has("If the code were `1123`");
    let pad = press(&cy.at(109), "pad:guess:1798508098645:classic.d9.4.1.pg");
    cy.at(109).enter(&pad, "Type", "0876").private().has("Solved!");
    world.wait_for(109, "Solved by ann, cy");
    ann.in_dm().ask("!mm board").has("`1122` ●1 ○0").has("9 attempts left");

    let damaged = "SELECT count(*) FROM matches WHERE set_aside";
    assert_eq!(world.database().query_row(damaged, [], |row| row.get(0)), Ok(0));
}

fn world_of_format_4() -> World {
    let world = World::new();
    fs::write(world.path("mastermind.db"), FORMAT_4_SERVER).unwrap();
    // Discord's time is just after the fixture's, so that its daily is still open.
    let written_at = jiff::Timestamp::from_millisecond(1_798_611_152_000).unwrap();
    world.with(|state| state.time_ahead = written_at.duration_since(jiff::Timestamp::now()));
    world
}

/// The expected figures are those that the fourth release gave for this database.
#[test]
fn the_finished_matches_of_format_4_keep_their_results_and_reviews() {
    let world = world_of_format_4();
    let _bot = world.start();
    let [ann, bob, cy] = [("ann", 11), ("bob", 22), ("cy", 33)].map(|(name, id)| with_id(&world, name, id));
    ann.ask("!mm stats")
        .has("In all: 6 played, 5 won\nStreak: 1")
        .has("Parties: won 1 of 1\nRating: 1042 (provisional)");
    bob.ask("!mm stats").has("Duels: won 1 of 1").has("Puzzles: solved 1 of 1\nRating: 958 (provisional)");
    cy.ask("!mm stats").has("Best puzzle run: 1\nEasy bot: won 1, drew 0, lost 0");
    ann.ask("!mm top").has("`1  2/3   1042?` ann\n`2  1/3    958?` bob").has("`1    1` cy");
    // The others have races running, which bars the review of a challenge.
    let dee = world.person("dee");
    for (player, channel) in [(&bob, 201), (&dee, 202), (&ann, 203), (&bob, 204), (&ann, 205), (&cy, 206)] {
        let player = player.at(channel);
        player.step_through(&player.slash("mastermind review").message()).has("1123");
    }
    let bob = bob.at(213);
    bob.step_through(&bob.press(&bob.ask("!mm review"), "Round 2").private()).has("1123");
}

#[test]
fn every_running_match_of_format_4_is_played_to_its_end_through_its_old_buttons() {
    let world = world_of_format_4();
    let _bot = world.start();
    let [ann, bob, cy] = [("ann", 11), ("bob", 22), ("cy", 33)].map(|(name, id)| with_id(&world, name, id));
    let press = |person: &Person, id| person.press_id(&person.slash("mastermind help").private(), id).private();
    let play = |person: Person, id, code| person.enter(&press(&person, id), "Type", code).private();

    play(bob.at(312), "pad:round:1798611151440:2:classic.d9.4.10.pg", "6508");
    world.wait_for(312, "ann wins the party!").has("4 points");
    play(ann.at(311), "party-next:1798611151411:1", "8023").has("round 2 of 2");
    play(ann.at(310), "party-next:1798611151405:0", "8042").has("round 1 of 2");
    bob.at(301).ask("!guess 6721").has("ann and bob cracked it in 2");
    bob.at(302).ask("!guess 7608").has("bob cracked ann's code in 2");
    play(ann.at(303), "resume:1798611151256", "8567").has("Congratz!");
    play(bob.at(304), "join:1798611151264", "6851");
    world.wait_for(304, "ann wins the race!");
    play(ann.at(305), "join:1798611151294", "1234");
    world.wait_for(305, "bob wins the duel!").has("Score: ann 0, bob 2");
    play(cy.at(306), "resume:1798611151371", "6837").has("You beat me");
    play(cy.at(307), "pad:guess:1798611151388:classic.d9.4.1.pg", "1874").has("Solved!");
    play(cy.at(308), "run", "013").has("2 solved");
    cy.at(309).tap_and_submit(&press(&cy.at(309), "pad:duelcode:1798611151826:classic.d9.4.10.pg"), "0123");
    play(bob.at(100), "play", "0468").has("Congratz!");

    let damaged = "SELECT count(*) FROM matches WHERE set_aside";
    assert_eq!(world.database().query_row(damaged, [], |row| row.get(0)), Ok(0));
}

#[test]
fn facts_in_the_form_of_an_earlier_release_are_rewritten() {
    let world = world_of_format_4();
    world.database().execute_batch("UPDATE boards SET told = '3x1 3x2 3!0'").unwrap();
    chat(&world, "mastermind.db", "");
    let told = world.database().query_row("SELECT told FROM boards", [], |row| row.get(0));
    assert_eq!(told, Ok("3+ 3>2 3!0".to_owned()));
}

#[test]
fn a_reset_that_was_half_applied_in_format_4_is_finished() {
    let world = world_of_format_4();
    let half_applied = "INSERT INTO resets SELECT DISTINCT server, 1, '2026-12-30' FROM members;
                        UPDATE members SET resets = 1 WHERE name = 'bob'";
    world.database().execute_batch(half_applied).unwrap();
    let _bot = world.start();
    let bob = with_id(&world, "bob", 22);
    for period in ["today", "week", "month", "all"] {
        bob.ask(&format!("!mm top {period}")).has("bob").lacks("ann").lacks("cy");
    }
}

#[test]
fn a_released_server_keeps_its_recap_off_and_its_dailies_keep_their_guesses() {
    let world = world_of_format_4();
    let _bot = world.start();
    world.person("admin").ask("!mm admin").has("**Daily recap:** off");
    let query = "SELECT count(*), sum(shows_guesses) FROM dailies";
    let (dailies, shown): (usize, usize) = world.database().query_row(query, [], |row| row.try_into()).unwrap();
    assert!(dailies > 0 && shown == 0);
}
