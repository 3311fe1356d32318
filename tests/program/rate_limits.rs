//! Discord's rate limits, from a moment's to an hour's.

use std::time::Duration;

use crate::faults::catch_up;
use crate::rounds;
use crate::stand_in::{CHANNEL, Endpoint, Fault, State, World};

const AN_HOUR: Fault = Fault::RateLimit { global: false, seconds: 3600.0 };

fn stored_guesses(world: &World) -> usize {
    world.database().query_row("SELECT count(*) FROM guesses", [], |row| row.get(0)).unwrap()
}

#[test]
fn rate_limits_are_waited_out_and_a_global_one_holds_every_channel() {
    let world = World::new();
    let _bot = world.start();
    let ann = world.person("ann");
    world.inject(Endpoint::Send, Fault::RateLimit { global: false, seconds: 0.5 });
    ann.ask("!mm start").has("Round 0");

    let limited = |state: &State| state.requests.iter().filter(|request| request.status == 429).count();
    world.inject(Endpoint::Send, Fault::RateLimit { global: true, seconds: 2.0 });
    ann.say("!mm stop");
    world.wait("the global limit", |state| (limited(state) == 2).then_some(()));
    ann.at(102).slash("mastermind help").private();
    ann.at(101).ask("!mm start").has("Round 0");
    world.wait_for(CHANNEL, "The code was");
    assert_eq!(world.with(|state| limited(state)), 2);
}

#[test]
fn the_bot_keeps_under_fifty_requests_a_second() {
    let world = World::new();
    world.with(|state| state.latency = Duration::from_millis(50));
    let _bot = world.start();
    // Every request in flight meets this, and their second tries count too.
    world.inject(Endpoint::Send, Fault::RateLimit { global: true, seconds: 0.3 });
    let channels = 200..300;
    for channel in channels.clone() {
        world.person(&format!("p{channel}")).in_server(channel).at(channel).say("!mm start");
    }
    // The stand-in itself counts the requests of each second.
    channels.for_each(|channel| drop(world.wait_for(channel, "Round 0")));
}

#[test]
fn under_a_long_limit_typed_guesses_cost_nothing_and_interactions_still_play() {
    for (global, what) in [(false, "messages to channel 100"), (true, "everything but")] {
        let world = World::new();
        let mut bot = world.start();
        let ann = world.person("ann");
        ann.ask("!mm start -c 7608");
        world.inject(Endpoint::Send, Fault::RateLimit { global, seconds: 3600.0 });
        ann.say("!guess 1111");
        let line = bot.wait_for_log("rate limit");
        assert!(line.contains(what) && line.contains("3600 s, until 2"), "{line}");

        ann.say("!guess 2222");
        let board = ann.slash("guess code:3333").public().has("Round 1").has("1111").lacks("2222");
        assert_eq!(stored_guesses(&world), 2);
        ann.enter(&board, "Type", "7608");
        assert!(world.wait_for(CHANNEL, "Congratz!").interaction.is_some());
        assert_eq!(world.with(|state| state.count(Endpoint::Send)), 2);
        bot.wait_for_log("skipped 1 commands");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn when_a_long_limit_ends_the_held_reply_is_posted_with_a_word_on_what_was_skipped() {
    let world = World::new();
    let mut bot = world.start_with(&mut world.preloaded_command());
    let ann = world.person("ann");
    ann.ask("!mm start -c 7608");
    world.inject(Endpoint::Send, AN_HOUR);
    ann.say("!guess 1111");
    bot.wait_for_log("rate limit");
    ann.say("!guess 2222");
    ann.say("!guess 3333");
    catch_up(&world);
    // A limit goes by the steady clock, whatever the wall clock does.
    world.shift_clock(-30 * 24);
    world.skip_time(3600);
    world.wait_for(CHANNEL, "did not count");
    ann.ask("!guess 2222");
    assert_eq!(rounds(&world, CHANNEL), [(0, "1111".into()), (1, "2222".into())]);
}

#[test]
fn a_set_code_whose_game_must_wait_is_told_until_when() {
    let world = World::new();
    let _bot = world.start();
    world.inject(Endpoint::Send, AN_HOUR);
    let ann = world.person("ann");
    world.wait_for_edit(&ann.slash("mastermind start code:7608").private(), "post here again <t:");
    ann.slash("mastermind board").public().has("10 attempts left");
}

#[test]
fn a_long_or_absurd_limit_at_start_up_is_explained() {
    for (endpoint, seconds, logged) in [
        (Endpoint::Application, 3600.0, "applications/@me for 3600 s, until"),
        (Endpoint::Gateway, 82_800.0, "gateway/bot for 82800 s, until"),
        (Endpoint::Gateway, 1e30, "gateway/bot for 30 s, until"),
    ] {
        let world = World::new();
        world.inject(endpoint, Fault::RateLimit { global: false, seconds });
        let mut bot = world.spawn(&mut world.command());
        bot.wait_for_log(logged);
        assert!(!bot.stop().contains("panicked"));
    }
}

#[test]
fn a_limited_delete_edit_or_callback_holds_up_nothing_else() {
    let world = World::new();
    let _bot = world.start();
    let ann = world.person("ann");
    for endpoint in [Endpoint::Delete, Endpoint::EditMessage] {
        world.inject(endpoint, AN_HOUR);
    }
    let board = ann.ask("!mm start -c 7608").has("still visible").lacks("Manage Messages");
    ann.tap_and_submit(&ann.press(&board, "Keypad").private(), "1234").has("`1234` ●");
    world.wait("the edit", |state| (state.count(Endpoint::EditMessage) == 1).then_some(()));
    ann.ask("!mm start -c 1234").has("still visible");
    ann.at(101).ask("!mm start -c 7608").has("I deleted");

    world.inject(Endpoint::Callback, Fault::RateLimit { global: true, seconds: 3600.0 });
    ann.next_after(|| ann.slash("guess code:1111")).has("Round 1");
    ann.slash("guess code:2222").public().has("Round 2");
    catch_up(&world);
    assert_eq!(world.with(|state| [Endpoint::Delete, Endpoint::EditMessage].map(|each| state.count(each))), [2, 1]);
}

#[test]
fn a_limited_delete_and_edit_are_made_once_their_limit_ends() {
    let world = World::new();
    let _bot = world.start();
    let ann = world.person("ann");
    for endpoint in [Endpoint::Delete, Endpoint::EditMessage] {
        world.inject(endpoint, Fault::RateLimit { global: false, seconds: 0.5 });
    }
    let board = ann.ask("!mm start -c 7608");
    ann.tap_and_submit(&ann.press(&board, "Keypad").private(), "1234");
    world.wait_for_edit(&board, "`1234` ●");
    world.wait("the deletion", |state| state.players_messages.is_empty().then_some(()));
}
