use crate::app::testing::*;
use crate::vocabulary::{Button, Verb};

#[test]
fn a_shared_game_needs_two_guessers_to_ask_for_each_hint() {
    let mut bot = Bot::new();
    bot.send("host", "start -c 7608");
    bot.send("ann", "guess 1234");
    assert_eq!(bot.refusal("bob", "hint"), NotAllowed::HintNeedsGuess.into());
    bot.send("bob", "guess 6507");
    bot.expect("ann", "hint", &["It takes two"]);
    assert_eq!(bot.refusal("ann", "hint"), NotAllowed::HintAlreadyAsked.into());
    assert_eq!(bot.refusal("cy", "hint"), NotAllowed::HintNeedsGuess.into());
    assert!(!bot.expect("ann", "board", &[]).contains("still possible"));

    let mut bot = bot.restarted();
    bot.expect("bob", "hint", &["36 codes still possible", "Try "]);
    bot.send("ann", "guess 1111");
    bot.expect("bob", "hint", &["It takes two"]);
}

#[test]
fn a_hint_for_a_game_that_moved_on_is_dropped_and_leaves_it_ranked() {
    let mut bot = Bot::new();
    bot.send("ann", "start");
    let context = bot.context("ann");
    let Step::Work(search) = bot.app.handle(&context, Verb::Hint.into()) else { panic!("no search") };
    bot.miss("ann", 1);
    assert_eq!(refusal(bot.app.conclude(&context, search.run(bot.app.reader()))), RequestRefusal::HintOutdated);
    assert!(!bot.crack("ann").contains("Practice"));
}

#[test]
fn before_the_first_guess_only_the_starter_may_ask_and_a_vote_lapses_at_the_next_guess() {
    let mut bot = Bot::new();
    bot.send("ann", "start");
    assert_eq!(bot.refusal("bob", "hint"), NotAllowed::HintIsForStarter.into());
    bot.expect("ann", "hint", &["Try ", "Practice game if won: a hint was used."]);
    bot.send("ann", "guess 0000");
    bot.send("bob", "guess 1111");
    bot.expect("ann", "hint", &["It takes two"]);
    bot.send("cy", "guess 2222");
    let mut bot = bot.restarted();
    bot.expect("bob", "hint", &["It takes two"]);
    bot.expect("ann", "hint", &["Try "]);
}

#[test]
fn solve_takes_every_rule_flag() {
    let mut bot = Bot::new();
    bot.expect("ann", "solve 0011 -s 2 --repeats --hard", &["From 16 possible codes", "I cracked it"]);
    bot.expect("ann", "solve colors 1234 -s 4 --no-repeats", &["From 24 possible codes"]);
    bot.expect("ann", "solve 7608 -l 5", &["too short"]);
    bot.expect("ann", "solve 7608 -t 1", &["You beat me!"]);
}

#[test]
fn a_nudge_points_and_then_gives_the_step_even_after_a_restart_and_none_costs_nothing() {
    let mut bot = Bot::new();
    bot.send("ann", "start");
    assert_eq!(bot.refusal("ann", "nudge"), RequestRefusal::NoNudge(bot.latest().round_id()));
    assert!(!bot.crack("ann").contains("Practice"));

    bot.send("ann", "start -c 7608");
    bot.send("ann", "guess 1122");
    assert!(!bot.expect("ann", "nudge", &["Look closely at round 0.", "[Show me]"]).contains("not in the code"));
    let mut bot = bot.restarted();
    bot.expect("ann", "nudge", &["1 and 2 are not in the code.\nNothing in round 0 matched.", "Read one round"]);
    let mut bot = bot.restarted();
    bot.expect("ann", "nudge", &["I see no new step", "[Best guess]"]);
    assert_eq!(bot.refusal("ann", "nudge"), RequestRefusal::NoNudge(bot.latest().round_id()));
    bot.send("ann", "guess 1127");
    bot.expect("ann", "nudge", &["Take what you know to round 1."]);
    let step =
        "7 is in the code.\nWe know: 1 and 2 are not in the code.\nRound 1 has 1 match, and can't get it any other";
    bot.expect("ann", "nudge", &[step]);
}

#[test]
fn a_nudge_is_a_hint_under_the_same_rules() {
    let mut bot = Bot::new();
    bot.send("ann", "start");
    bot.send("ann", "guess 0000");
    bot.send("bob", "guess 1111");
    let id = bot.latest().id;
    assert_eq!(refusal(bot.ask("cy", Button::OfferHint(only_round(id)))), NotAllowed::HintNeedsGuess.into());
    assert_eq!(bot.refusal("cy", "nudge"), NotAllowed::HintNeedsGuess.into());
    assert!(!bot.expect("ann", "nudge", &["It takes two"]).contains("in the code"));
    bot.expect_on_pad("bob", Button::OfferHint(only_round(id)), &["[Nudge] [Best guess]"]);
    bot.expect_on_pad("bob", Button::Nudge(only_round(id)), &["round", "[Show me]", "Practice game"]);
    bot.expect_on_pad("bob", Button::Nudge(only_round(id)), &["in the code.", "[Another nudge]", "Practice game"]);

    bot.send("ann", "stop");
    bot.challenge("ann", "bob");
    assert_eq!(bot.refusal("bob", "nudge"), NotAllowed::NoHintsForFriend.into());
}
