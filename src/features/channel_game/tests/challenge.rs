use crate::app::testing::*;
use crate::engine::Answer;
use crate::vocabulary::{Button, TextBox};

/// Starts a challenge, and gives who is pinged.
fn challenge(bot: &mut Bot, setter: &str, friend: &str) -> Option<PlayerId> {
    bot.challenge(setter, friend).notices[0].reply().screen(&in_english()).ping
}

#[test]
fn a_pair_is_pinged_once_in_ten_minutes_whoever_asks() {
    let mut bot = Bot::new();
    assert_eq!(challenge(&mut bot, "ann", "bob"), Some(id("bob")));
    bot.expect("bob", "stop", &["7608"]);
    bot.wait("9m 59s");
    let mut bot = bot.restarted();
    for (setter, friend, ping) in [("bob", "ann", None), ("ann", "bob", None), ("ann", "cy", Some(id("cy")))] {
        assert_eq!(challenge(&mut bot, setter, friend), ping);
        bot.send(friend, "stop");
    }
    bot.wait("1s");
    assert_eq!(challenge(&mut bot, "ann", "bob"), Some(id("bob")));
}

#[test]
fn an_old_rematch_never_replaces_a_newer_game_however_idle() {
    let mut bot = Bot::new();
    challenge(&mut bot, "ann", "bob");
    bot.send("bob", "guess 7608");
    let (rules, origin) = (bot.latest().rules, crate::matches::Origin::Rematch(bot.latest().id));
    let rematch = Form::ChallengeCode(Challenge { setter: id("bob"), friend: Some(id("ann")), rules, origin });
    let opened = bot.ask("bob", Button::Box(TextBox::Code(rematch))).answer;
    assert!(matches!(opened, Answer::Box(TextBox::Code(form), None) if form == rematch));
    bot.send("cy", "start");
    bot.wait("1h");
    assert_eq!(refusal(bot.ask("bob", submit(rematch, "0123".into()))), NotAllowed::Over.into());
}

#[test]
fn only_the_challenger_can_submit_the_code() {
    let mut bot = Bot::new();
    let Answer::Box(TextBox::Code(form), _) = bot.send("ann", "challenge").answer else { panic!("no box") };
    assert_eq!(refusal(bot.ask("bob", submit(form, "7608".into()))), RequestRefusal::NotYourChallenge);
}

#[test]
fn someone_who_cannot_play_in_a_running_game_is_given_advice_that_works() {
    let mut bot = Bot::new();
    bot.challenge("ann", "bob");
    for (name, may_guess, may_stop) in [("bob", true, true), ("ann", false, true), ("cy", false, false)] {
        let advice = bot.expect(name, "start", &["already running"]);
        assert_eq!(
            (advice.contains("!guess"), advice.contains("stop"), advice.contains("solo")),
            (may_guess, may_stop, !may_guess)
        );
    }
    bot.expect("cy", "solo", &["Solo", "10 attempts left"]);
    assert!(!bot.expect("bob", "guess 7608", &["bob cracked ann's code in 1 guess."]).contains("beat"));
}

#[test]
fn a_code_holds_only_against_a_full_and_fair_try() {
    for (attempts, setter_guesses, misses, last_move, held, cracked) in [
        (10, false, 10, ("bob", "board"), 1, 0),
        (9, false, 9, ("bob", "board"), 0, 0),
        (20, false, 10, ("bob", "stop"), 1, 0),
        (20, false, 10, ("ann", "stop"), 0, 0),
        (20, true, 10, ("bob", "stop"), 0, 0),
        (10, false, 1, ("bob", "guess 7608"), 0, 1),
        (10, true, 1, ("bob", "guess 7608"), 0, 0),
    ] {
        let mut bot = Bot::new();
        bot.send("ann", &format!("start -c 7608 -t {attempts}"));
        if setter_guesses {
            bot.send("ann", "guess 1234");
        }
        bot.miss("bob", misses);
        bot.wait("10m");
        bot.send(last_move.0, last_move.1);
        assert_eq!(bot.expect("ann", "stats", &[]).contains("cracked 0, set 1 that nobody cracked"), held == 1);
        let stats = bot.expect("bob", "stats", &[&format!("In all: 1 played, {cracked} won")]);
        assert_eq!(stats.contains("cracked 1, set 0 that nobody cracked"), cracked == 1);
    }
}

#[test]
fn a_guess_before_the_code_is_set_is_told_who_is_choosing_it() {
    let mut bot = Bot::new();
    bot.send("ann", "challenge");
    bot.expect("bob", "guess 1234", &["ann is still choosing the code"]);
    assert!(!screen(&bot.send("ann", "start -c 7608")).blocks().any(|block| format!("{block:?}").contains("Practice")));
    bot.send("ann", "stop");
    bot.expect("bob", "guess 1234", &["No game is running"]);
}

#[test]
fn a_setter_who_made_a_guess_is_not_among_those_who_cracked_it() {
    let mut bot = Bot::new();
    bot.send("ann", "start -c 7608");
    bot.miss("ann", 1);
    bot.expect("bob", "guess 7608", &["\nbob cracked ann's code in 2"]);
    bot.send("ann", "start -c 7608");
    assert!(!bot.expect("ann", "guess 7608", &["ann tried out their own code"]).contains("cracked"));
}
