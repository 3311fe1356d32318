//! Races, duels and solo games on the real binary. Their rules are tested with the app.

use crate::stand_in::{CHANNEL, Endpoint, Fault, State, World};
use crate::{is_public, latest_secret};

/// Moves the stored deadline into the past. The bot reads deadlines from the database, so this stands in for waiting.
fn run_out_of_time(world: &World) {
    world
        .database()
        .execute("UPDATE matches SET deadline = CAST(1000 * unixepoch('subsec') AS INTEGER) WHERE ended_at IS NULL", [])
        .unwrap();
}

fn endings(world: &World) -> usize {
    world.public(CHANNEL).iter().filter(|shown| shown.labels().contains(&"Rematch")).count()
}

#[test]
fn several_formats_run_in_one_channel_beside_its_game() {
    let world = World::new();
    let _bot = world.start();
    let (ann, bob) = (world.person("ann"), world.person("bob"));
    ann.ask("!mm start -c 7608");
    let race = ann.slash("mastermind race minutes:5").public().has(":R>");
    let secret = latest_secret(&world);
    let duel = ann.slash(&format!("mastermind duel friend:{}", bob.id)).public();
    assert_eq!(duel.pings, [bob.id]);
    assert!(ann.ask(&format!("!mm duel {}", bob.mention())).pings.is_empty());
    let solo = bob.press(&ann.ask("!mm solo bulls"), "Play").private().has("bulls");
    bob.enter(&solo, "Type", "9876").private().has("`9876` ●");

    bob.enter(&bob.press(&race, "Join").private(), "Type", "1111").private();
    bob.ask("!guess 2222").has("Round 0");
    let again = bob.press(&race, "Join").private().has("`1111` ●").lacks("2222");
    world.wait_for_edit(&race, "**bob** · 1 guess");
    ann.enter(&ann.press(&race, "Join").private(), "Type", &secret).private();
    world.wait_for_edit(&race, "cracked in 1");
    assert!(!["1111", "9876", &secret].into_iter().any(|code| is_public(&world, code)));

    bob.enter(&again, "Type", &secret).private();
    let ending = world.wait_for(CHANNEL, "ann wins the race!").has(&secret);
    assert!(ending.picture.is_some() && world.wait_for_edit(&race, "over").buttons.is_empty());
    bob.step_through(&bob.press(&ending, "Review").private()).has("Review · bob").has("1111");
    bob.press(&ending, "Rematch").public().has("Race · classic");
}

#[test]
fn a_deadline_is_announced_once_with_nobody_typing_even_if_the_bot_is_killed_as_it_posts() {
    let world = World::new();
    let bot = world.start();
    let ann = world.person("ann");
    let race = ann.ask("!mm race");
    ann.enter(&ann.press(&race, "Join").private(), "Type", "1111").private();
    // The ending is posted, but the bot never learns that.
    world.inject(Endpoint::Send, Fault::LoseAnswer);
    world.inject(Endpoint::Send, Fault::Hang);
    run_out_of_time(&world);
    world.wait_for(CHANNEL, "The race is over");
    drop(bot);

    let sends = world.with(|state| {
        state.faults.clear();
        state.count(Endpoint::Send)
    });
    let bot = world.start();
    world.wait("the second try", |state| (state.count(Endpoint::Send) > sends).then_some(()));
    bot.stop();
    assert_eq!(endings(&world), 1);
    assert_eq!(world.database().query_row("SELECT is_ending_due FROM matches", [], |row| row.get(0)), Ok(false));
}

#[test]
fn a_deadline_that_passes_while_the_bot_is_stopped_or_cut_off_forfeits_nobody() {
    let world = World::new();
    let bot = world.start();
    let ann = world.person("ann");
    let race = ann.ask("!mm race");
    let edits =
        |count| world.wait("a new deadline", |state| state.public(CHANNEL).find(|card| card.edits == count).map(drop));
    bot.stop();
    run_out_of_time(&world);
    let mut bot = world.start();
    edits(1);

    world.with(|state| {
        state.gateway_down = true;
        state.drop_connections(None);
    });
    bot.wait_for_log("cannot reach Discord's gateway");
    run_out_of_time(&world);
    // The waits between these tries add up to more than the time between two looks at the deadlines.
    (0..2).for_each(|_| drop(bot.wait_for_log("cannot reach Discord's gateway")));
    world.with(|state| state.gateway_down = false);
    edits(2);
    ann.press(&race, "Join").private().has("10 attempts left");
    assert_eq!(endings(&world), 0);
}

#[test]
fn a_card_posted_just_before_a_kill_is_the_one_that_is_kept_up_to_date() {
    let world = World::new();
    let bot = world.start();
    let (ann, bob) = (world.person("ann"), world.person("bob"));
    let commands = ["!mm start", "!mm race", &format!("!mm duel {}", bob.mention()), "!mm race --minutes 5"];
    let [board, race, duel, lapsed] = commands.map(|command| ann.ask(command));
    bot.stop();
    world.database().execute("UPDATE matches SET live_message = NULL", []).unwrap();

    let bot = world.start();
    ann.press(&ann.press(&board, "Give up").private(), "Yes, give up").private();
    assert!(world.wait_for_edit(&board, "over").buttons.is_empty());
    bob.press(&race, "Join").private();
    world.wait_for_edit(&race, "**bob**");
    bob.enter(&duel, "Set by typing", "7608").private();
    world.wait_for_edit(&duel, "has set a code");
    world
        .database()
        .execute(
            "UPDATE matches SET deadline = 1000 * unixepoch() + 1000 WHERE details ->> '$.contest.clock.minutes' = 5",
            [],
        )
        .unwrap();
    world.wait_for(CHANNEL, "nobody played");
    bob.press(&lapsed, "Join").private().has("earlier game");
    assert!(world.wait_for_edit(&lapsed, "over").buttons.is_empty());
    bot.stop();
    assert_eq!(world.public(CHANNEL).len(), 6, "four cards and two endings");
}

#[test]
fn a_deadline_that_passes_while_the_gateway_is_silent_forfeits_nobody() {
    let world = World::new();
    world.with(|state| state.heartbeat = std::time::Duration::from_secs(4));
    let _bot = world.start();
    let ann = world.person("ann");
    let race = ann.ask("!mm race");
    world.with(State::go_silent);
    world.database().execute("UPDATE matches SET deadline = 1000 * unixepoch() + 3000", []).unwrap();
    // The bot needs over four seconds to notice, and the deadline passes meanwhile.
    world.wait("a new deadline", |state| state.public(CHANNEL).find(|card| card.edits == 1).map(drop));
    ann.press(&race, "Join").private().has("10 attempts left");
    assert_eq!(endings(&world), 0);
}
