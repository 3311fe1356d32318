//! Bursts, and faults of the REST API and the disk.

use std::time::Duration;

use crate::stand_in::{CHANNEL, Endpoint, Fault, Person, World};
use crate::{rounds, wrong_guesses};

/// Keeps one reply in flight, so that whatever comes next has to queue behind it.
pub fn block_channel(world: &World, person: &Person) {
    world.with(|state| state.held_channels.insert(person.channel));
    person.say("!mm board");
    world.wait("a held request", |state| (state.held_requests > 0).then_some(()));
}

/// Once this is answered, the bot has applied every earlier event.
pub fn catch_up(world: &World) {
    world.person("onlooker").at(999).ask("!mm help");
}

#[test]
fn many_guesses_at_once_are_scored_in_order_with_one_winner() {
    let world = World::new();
    world.with(|state| (state.channel_limit, state.latency) = ((5, Duration::from_secs(1)), Duration::from_millis(20)));
    let _bot = world.start();
    for (channel, attempts, scored, banner) in [(CHANNEL, 99, 41, "Congratz!"), (101, 30, 30, "you lost")] {
        let ann = world.person("ann").at(channel);
        ann.ask(&format!("!mm start -c 7608 -t {attempts}"));
        let guesses: Vec<_> = wrong_guesses().take(40).chain(["7608".into(), "7608".into()]).collect();
        for (number, guess) in guesses.iter().enumerate() {
            world.person(&format!("p{number}")).at(channel).say(&format!("!guess {guess}"));
        }
        ann.say("!mm help");
        world.wait_for(channel, "makes a guess");

        assert_eq!(rounds(&world, channel), guesses.into_iter().take(scored).enumerate().collect::<Vec<_>>());
        let messages = world.public(channel);
        let count = |text| messages.iter().map(|shown| shown.content.matches(text).count()).sum::<usize>();
        assert_eq!((count(banner), count("No game")), (1, 42 - scored));
    }
}

#[test]
fn waiting_replies_are_merged_with_every_result_and_one_board() {
    let world = World::new();
    let _bot = world.start();
    let ann = world.person("ann");
    ann.ask("!mm start -c 7608");
    block_channel(&world, &ann);
    for guess in ["1111", "12", "2222", "7608"] {
        ann.say(&format!("!guess {guess}"));
    }
    catch_up(&world);
    world.with(|state| state.held_channels.clear());
    let merged = world.wait_for(CHANNEL, "Congratz!").has("Round 0").has("Wrong Input!").has("Round 1").has("Round 2");
    assert!(merged.picture.is_some() && !merged.content.contains("`1111` ●"));
    assert_eq!(merged.labels(), ["Play again", "Review"]);
}

#[test]
fn an_event_delivered_twice_is_applied_and_answered_once() {
    let world = World::new();
    let _bot = world.start();
    let ann = world.person("ann");
    ann.ask("!mm start -c 7608");
    let message = ann.write("!guess 1111");
    world.emit("MESSAGE_CREATE", &message);
    let slash = ann.slash("guess code:2222");
    world.emit("MESSAGE_CREATE", &message);
    world.emit("INTERACTION_CREATE", &slash.event);
    ann.say("!guess 3333");
    world.wait_for(CHANNEL, "Round 2");
    assert_eq!(rounds(&world, CHANNEL).len(), 3);
    assert!(world.with(|state| state.shown.iter().all(|shown| !shown.content.contains("already on the board"))));
}

#[test]
fn failed_hung_and_lost_requests_end_in_exactly_one_message() {
    let world = World::new();
    let _bot = world.start();
    let ann = world.person("ann");
    ann.ask("!mm start -c 7608 -t 20");
    let mut guesses = wrong_guesses();
    for faults in [&[Fault::Status(500), Fault::Status(502)][..], &[Fault::Hang], &[Fault::LoseAnswer]] {
        for &fault in faults {
            world.inject(Endpoint::Send, fault);
            world.inject(Endpoint::Callback, fault);
        }
        ann.ask(&format!("!guess {}", guesses.next().unwrap()));
        let guess = guesses.next().unwrap();
        ann.slash(&format!("guess code:{guess}"));
        world.wait_for(CHANNEL, &format!("`{guess}`"));
    }
    ann.say("!mm stop");
    world.wait_for(CHANNEL, "The code was");
    assert_eq!(rounds(&world, CHANNEL), wrong_guesses().take(6).enumerate().collect::<Vec<_>>());
    assert!(world.with(|state| state.faults.is_empty()));
}

#[test]
fn retries_are_few_and_the_move_still_counts() {
    let world = World::new();
    let mut bot = world.start();
    let ann = world.person("ann");
    ann.ask("!mm start -c 7608");
    (0..4).for_each(|_| world.inject(Endpoint::Send, Fault::Status(503)));
    ann.say("!guess 1111");
    bot.wait_for_log("503");
    ann.ask("!guess 2222").has("Round 1").has("1111");
    assert_eq!(world.with(|state| state.count(Endpoint::Send)), 6);
}

#[test]
fn a_message_that_is_already_gone_needs_no_warning() {
    let world = World::new();
    let _bot = world.start();
    let ann = world.person("ann");
    let message = ann.write("!mm start -c 7608");
    world.with(|state| state.players_messages.clear());
    ann.next_after(|| world.emit("MESSAGE_CREATE", &message)).has("Round 0").lacks("visible");
    assert_eq!(world.with(|state| state.count(Endpoint::Delete)), 1);
}

#[test]
fn a_move_that_cannot_be_written_does_not_count_and_the_bot_recovers() {
    let world = World::new();
    let mut bot = world.start();
    let ann = world.person("ann");
    ann.ask("!mm start -c 7608");
    let database = world.database();
    database.execute_batch("BEGIN IMMEDIATE").unwrap();
    ann.ask("!guess 7608").has("did not count").lacks("Congratz");
    ann.ask("!mm stop").has("did not count").lacks("7608");
    ann.ask("!mm board").has("10 attempts left");
    bot.wait_for_log("mastermind.db");
    database.execute_batch("ROLLBACK").unwrap();
    ann.ask("!guess 7608").has("Round 0").has("Congratz!");
}

#[test]
fn a_signal_lets_accepted_moves_finish() {
    for signal in ["TERM", "INT"] {
        let world = World::new();
        let mut bot = world.start();
        let ann = world.person("ann");
        ann.ask("!mm start -c 7608");
        block_channel(&world, &ann);
        ann.say("!guess 1111");
        ann.say("!guess 2222");
        catch_up(&world);
        bot.signal(signal);
        bot.wait_for_log("stopping");
        world.with(|state| state.held_channels.clear());
        assert_eq!(bot.finish().0, Some(0));
        assert_eq!(rounds(&world, CHANNEL).len(), 2);
        world.wait("a clean close", |state| (state.sessions[0].closed_with == Some(1000)).then_some(()));
        assert!(!world.path("mastermind.db-wal").exists(), "the database was not closed");
    }
}

#[test]
fn a_signal_stops_the_bot_even_when_discord_hangs() {
    let world = World::new();
    let bot = world.start();
    block_channel(&world, &world.person("ann"));
    assert!(bot.stop().contains("replies unsent"));
    assert_eq!(world.with(|state| state.held_requests), 2, "it left before the second try timed out");
}
