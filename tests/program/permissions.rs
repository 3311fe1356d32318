//! Channels and threads where the bot may answer, but not post.

use crate::is_public;
use crate::stand_in::{CHANNEL, Endpoint, World, permission};

const THREAD: u64 = 500;

#[test]
fn a_refusal_is_logged_with_its_cause_and_play_goes_on_afterwards() {
    let world = World::new();
    let mut bot = world.start();
    let ann = world.person("ann");
    ann.ask("!mm start -c 7608");
    for (guess, denied, cause) in
        [("1111", permission::SEND_MESSAGES, "Send Messages"), ("2222", permission::VIEW_CHANNEL, "View Channel")]
    {
        world.with(|state| state.denied.insert(CHANNEL, denied));
        ann.say(&format!("!guess {guess}"));
        bot.wait_for_log(cause);
    }
    world.with(|state| state.deleted_channels.insert(101));
    ann.at(101).say("!mm start");
    bot.wait_for_log("was deleted");

    world.with(|state| state.denied.insert(CHANNEL, permission::EMBED_LINKS | permission::READ_MESSAGE_HISTORY));
    ann.ask("!guess 3333").has("Round 2").has("1111");
    assert_eq!(world.with(|state| state.count(Endpoint::Send)), 5, "nothing was tried twice");
}

#[test]
fn a_challenge_is_announced_played_and_ended_through_its_interactions() {
    let world = World::new();
    world.with(|state| state.denied.insert(THREAD, permission::VIEW_CHANNEL));
    let _bot = world.start();
    let [ann, bob] = ["ann", "bob"].map(|name| world.person(name).in_thread(THREAD));
    ann.submit(&ann.slash(&format!("mastermind challenge friend:{}", bob.id)).modal(), "7608");
    let board = world.wait_for(THREAD, "challenges");
    assert!(board.pings == [bob.id] && !is_public(&world, "7608"));
    bob.enter(&board, "Type", "1234").public().has("`1234` ●");
    bob.enter(&board, "Type", "7608");
    world.wait_for(THREAD, "cracked ann's code in 2");
}

#[test]
fn a_game_that_cannot_be_shown_is_taken_back_and_its_setter_is_told_the_true_cause() {
    let world = World::new();
    let _bot = world.start();
    let ann = world.person("ann");
    for (ann, denied, advice) in [
        (ann.in_thread(500), permission::VIEW_CHANNEL, "Mention me here"),
        (ann.in_thread(501), permission::SEND_MESSAGES, "Send Messages in Threads"),
        (ann.at(102), permission::VIEW_CHANNEL, "View Channel"),
        (ann.at(103), permission::SEND_MESSAGES, "Send Messages permission"),
    ] {
        world.with(|state| state.denied.insert(ann.channel, denied));
        world.wait_for_edit(&ann.slash("mastermind start code:7608").private(), "did not start").has(advice);
        // Anyone could read the code behind a public message of that command.
        assert!(world.public(ann.channel).is_empty());
        ann.slash("mastermind board").private().has("No game");
    }
    crate::screens::save(&world.with(|state| state.shown.clone()), "permissions");
}

#[test]
fn a_typed_start_that_nobody_saw_does_not_block_the_channel() {
    let world = World::new();
    world.with(|state| state.denied.insert(CHANNEL, permission::SEND_MESSAGES));
    let mut bot = world.start();
    world.person("ann").say("!mm start");
    bot.wait_for_log("Send Messages");
    let bob = world.person("bob");
    bob.slash("mastermind start").public().has("Round 0");

    // A game that has been seen stays, whatever becomes of later replies.
    bob.say("!guess 1111");
    world.wait_for(CHANNEL, "`1111` ●");
    bob.slash("mastermind board").public().has("`1111` ●");
}
