use super::*;

/// Starts a challenge, and gives who is pinged.
fn challenge(bot: &mut Bot, setter: &str, friend: &str) -> Option<PlayerId> {
    let Reply::Invitation(offer) = bot.send(setter, &format!("challenge <@{}>", id(friend))) else {
        panic!("no invitation")
    };
    let Reply::Started { ping, .. } = bot.ask(setter, Request::SetCode(offer, "7608".into())) else {
        panic!("no game")
    };
    ping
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
    let Reply::Guessed(view) = bot.send("bob", "guess 7608") else { panic!("no guess") };
    let rematch = view.ending.unwrap().contest.unwrap().rematch.unwrap();
    bot.send("cy", "start");
    bot.wait("1h");
    assert_eq!(bot.ask("bob", Request::SetCode(rematch, "0123".into())), Reply::Refused(Refusal::Stale));
}

#[test]
fn only_the_challenger_can_submit_the_code() {
    let mut bot = Bot::new();
    let Reply::Invitation(offer) = bot.send("ann", "challenge") else { panic!("no invitation") };
    assert_eq!(bot.ask("bob", Request::SetCode(offer, "7608".into())), Reply::Refused(Refusal::NotYourChallenge));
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
        bot.expect("ann", "stats", &[&format!("0 cracked, {held} held")]);
        bot.expect("bob", "stats", &[&format!("{cracked} cracked, 0 held"), "Played: 1 (1 not ranked)\nWon: 0"]);
    }
}
