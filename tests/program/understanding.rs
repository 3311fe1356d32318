//! What people really type. The parser's own tests have more of each kind.

use crate::stand_in::{BOT, CHANNEL, Endpoint, World};
use crate::{is_public, rounds};

#[test]
fn replies_short_commands_and_pasted_slash_commands_are_played() {
    let world = World::new();
    let _bot = world.start();
    let ann = world.person("ann");
    ann.say("!g 1234");
    let board = ann.ask("/mastermind start code:8163").has("Round 0").has("deleted").lacks("No game");
    for talk in ["wow", "see you at 1900"] {
        ann.reply_to(&board, talk);
    }
    ann.say("!g how to cook rice");
    ann.say("1234");
    ann.next_after(|| ann.reply_to(&board, "1111"));
    for guess in ["!g 2222", "/guess code:3333", "!guess 4444 maybe"] {
        ann.ask(guess);
    }
    ann.ask("!guess 1235 or 1236").has("Wrong Input!");
    ann.next_after(|| ann.reply_to(&board, "hint")).has("Try ");
    assert_eq!(
        rounds(&world, CHANNEL),
        ["1111", "2222", "3333", "4444"].map(String::from).into_iter().enumerate().collect::<Vec<_>>()
    );
    assert_eq!(world.public(CHANNEL).len(), 7, "talk gets no answer");
    assert!(!is_public(&world, "8163"));
}

#[test]
fn a_dm_needs_no_commands() {
    let world = World::new();
    let _bot = world.start();
    let ann = world.person("ann").in_dm();
    assert_eq!(ann.ask("hello").labels(), ["Daily", "Solo", "Start", "Puzzle", "Learn", "Duel me", "Settings", "Mode"]);
    ann.ask("1234").has("No game");
    ann.ask("daily").has("Daily #1");
    let pad = ann.ask("0000").has("Your Daily #1").has("Guess 1");
    assert_eq!(ann.tap_and_submit(&pad, "1111").has("`1111` ●").id, pad.id);
    ann.ask("hint").has("no hints");
    ann.ask("start").has("MASTERMIND");
    ann.press(&ann.ask("2222").has("Which game"), "Play 1").message().has("`2222` ●").lacks("Daily");
    ann.ask("hint").has("Try ");
    ann.ask("quit").has("The code was");
    ann.ask("solo").has("Solo");
    ann.press(&ann.ask("3333"), "Play 1").message().has("Solo").has("`3333` ●");
}

#[test]
fn talk_to_the_bot_is_never_deleted_and_gets_advice_that_fits() {
    let world = World::new();
    let _bot = world.start();
    let ann = world.person("ann");
    ann.ask(&format!("<@{BOT}> thanks, see you at 1900")).has("Crack the secret code");
    ann.ask("!mm challenge bob").has("Mention your friend");
    ann.ask("!mm forget <@5> confirm").has("only for yourself").lacks("confirm");
    assert_eq!(world.with(|state| state.count(Endpoint::Delete)), 0);
}
