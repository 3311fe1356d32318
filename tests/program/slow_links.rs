//! Answers that take long, and answers whose fate the bot cannot know.

use std::time::Duration;

use crate::stand_in::{CHANNEL, Endpoint, Fault, THINKING, World};
use crate::{rounds, wrong_guesses};

fn nothing_stays_thinking(world: &World) {
    world.wait("every placeholder to go", |state| {
        let is_answered = state.interactions.values().all(|interaction| interaction.answer.is_some());
        (is_answered && state.shown.iter().all(|shown| shown.content != THINKING)).then_some(())
    });
}

/// `link` gives the milliseconds that a connection takes to open, a request to arrive, and its answer to come back.
fn each_guess_is_shown_once(offers_http2: bool, link: [u64; 3]) {
    let world = World::new();
    world.with(|state| state.offers_http2 = offers_http2);
    let bot = world.start();
    let ann = world.person("ann");
    ann.ask("!mm start -c 7608");
    world.with(|state| [state.handshake, state.delay, state.latency] = link.map(Duration::from_millis));
    let guesses: Vec<_> = wrong_guesses().take(4).enumerate().collect();
    for (_, guess) in &guesses {
        ann.slash(&format!("guess code:{guess}"));
    }
    ann.slash("guess code:12").private().has("Wrong Input!");
    world.wait_for(CHANNEL, "Round 3");
    nothing_stays_thinking(&world);
    assert!(!bot.stop().contains("WARN"));
    assert_eq!(rounds(&world, CHANNEL), guesses);
}

#[test]
fn requests_that_take_over_a_second_to_arrive_are_answered_once() {
    each_guess_is_shown_once(true, [0, 1200, 0]);
}

#[test]
fn answers_that_come_back_after_the_deadline_are_not_posted_again() {
    each_guess_is_shown_once(true, [0, 0, 3500]);
}

#[test]
fn cold_connections_with_a_long_round_trip_are_answered_once() {
    each_guess_is_shown_once(false, [2 * 360, 180, 180]);
}

#[test]
fn an_answer_that_discord_took_and_then_denied_is_not_posted_again() {
    // Discord may or may not be able to say afterwards what became of the request.
    for faults in [0, 4] {
        let world = World::new();
        let _bot = world.start();
        let ann = world.person("ann");
        ann.ask("!mm start -c 7608");
        world.inject(Endpoint::Callback, Fault::Misreport(10062));
        (0..faults).for_each(|_| world.inject(Endpoint::FindAnswer, Fault::Status(503)));
        ann.slash("guess code:1111").public();
        ann.ask("!guess 2222");
        assert_eq!(rounds(&world, CHANNEL), [(0, "1111".into()), (1, "2222".into())]);
    }
}

#[test]
fn a_defer_of_unknown_fate_is_still_replaced_and_a_follow_up_is_never_repeated() {
    let world = World::new();
    let bot = world.start();
    let ann = world.person("ann");
    let board = ann.ask("!mm start -c 7608");
    let database = world.database();
    database.execute_batch("BEGIN IMMEDIATE").unwrap();
    (0..2).for_each(|_| world.inject(Endpoint::Callback, Fault::Misreport(10062)));
    world.inject(Endpoint::FollowUp, Fault::LoseAnswer);
    let (guess, keypad) = (ann.slash("guess code:1111"), ann.press(&board, "Keypad"));
    assert_eq!([guess.callback_type(), keypad.callback_type()], [5, 6]);
    database.execute_batch("ROLLBACK").unwrap();
    guess.private().has("in the channel");
    keypad.private().has("`1111` ●");
    bot.stop();
    assert_eq!(world.with(|state| state.count(Endpoint::FollowUp)), 1);
}

#[test]
#[cfg(target_os = "linux")]
fn a_connection_is_kept_warm_through_a_silence() {
    let world = World::new();
    let _bot = world.start_with(&mut world.preloaded_command());
    // A request that is in flight when time is skipped would time out.
    world.wait("the commands", |state| (state.count(Endpoint::Commands) > 0).then_some(()));
    let before = world.with(|state| state.count(Endpoint::Gateway));
    world.skip_time(60);
    world.wait("a request that nobody asked for", |state| (state.count(Endpoint::Gateway) > before).then_some(()));
    assert_eq!(world.with(|state| state.sessions.len()), 1, "it was not made for a new session");
}
