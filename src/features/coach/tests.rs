use crate::app::testing::*;
use crate::vocabulary::{Button, CoachButton, Verb};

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
fn a_nudge_points_and_then_gives_the_step_even_after_a_restart() {
    let mut bot = Bot::new();
    bot.send("ann", "start -c 7608");
    bot.send("ann", "guess 1122");
    assert!(!bot.expect("ann", "nudge", &["A  1122  ●0 ○0\nLook closely at A.", "[Show me]"]).contains("are out"));
    let mut bot = bot.restarted();
    let step = "A  (1)(1)(2)(2)  ●0 ○0\nA has no piece of the code. So 1 and 2 are out.";
    bot.expect("ann", "nudge", &[step, "Read one round"]);
    let mut bot = bot.restarted();
    bot.expect("ann", "nudge", &["Out: 1, 2\nStill open: 0 3 4 5 6 7 8\nTest what is open"]);
    bot.send("ann", "guess 1127");
    bot.expect("ann", "nudge", &["Take what you know to A."]);
    let step =
        "A   1× 1× 2×(7)  ●0 ○1\nOut: 1, 2\nA has one piece of the code, and we have ruled out 1 and 2. So 7 is in";
    bot.expect("ann", "nudge", &[step]);
}

impl Bot {
    /// The last of so many that all the steps are given.
    fn nudge_after(&mut self, guesses: &[&str]) -> String {
        self.send("ann", "stop");
        self.send("ann", "start -c 7608");
        guesses.iter().for_each(|guess| drop(self.send("ann", &format!("guess {guess}"))));
        (0..30).map(|_| self.expect("ann", "nudge", &[])).collect::<Vec<_>>().remove(29)
    }
}

#[test]
fn where_no_step_is_left_a_nudge_helps_with_the_next_guess() {
    let mut bot = Bot::new();
    holding(bot.nudge_after(&["6780"]), &["Keep these four, and move four of them."]);
    holding(bot.nudge_after(&["7612"]), &["Keep two of these in place, and swap the rest"]);
    holding(bot.nudge_after(&["6780", "8076"]), &["Only two codes are left. Look for one where"]);
    holding(bot.nudge_after(&["6780", "8076", "0867"]), &["Known: 7608", "Play it!"]);
}

#[test]
fn a_supposition_is_given_in_brief_and_then_a_link_to_a_card() {
    let mut bot = Bot::new();
    bot.send("ann", "start -c 4071");
    for guess in ["0157", "8410"] {
        bot.send("ann", &format!("guess {guess}"));
    }
    let has_why = |effects: &Effects| screen(effects).controls().any(|control| control.label == "Why?");
    let nudge = (0..30).map(|_| bot.send("ann", "nudge")).find(has_why).unwrap();
    let first = bot.ask("bob", button(&nudge, "Why?"));
    holding(bot.text("bob", &first), &["Step 1 of", "Supposing", "Then "]);
    let Button::Coach(CoachButton::ExplainFact(fact, clues, _)) = button(&first, "Next") else {
        panic!("another button")
    };
    bot.expect_on_pad("bob", Button::Coach(CoachButton::ExplainFact(fact, clues, Some(9))), &["Supposing", "So "]);
}

#[test]
fn two_idle_guesses_running_bring_the_offer_of_the_coach_where_hints_are_allowed() {
    let mut bot = Bot::new();
    let offer = "could tell you nothing new";
    for is_for_friend in [false, true] {
        drop(if is_for_friend { bot.challenge("host", "ann") } else { bot.send("host", "start -c 7608") });
        for (guess, is_offered) in [("1234", false), ("4321", false), ("1122", !is_for_friend), ("5678", false)] {
            assert_eq!(bot.expect("ann", &format!("guess {guess}"), &[]).contains(offer), is_offered, "{guess}");
        }
        bot.send("host", "stop");
    }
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
    bot.expect_on_pad("bob", Button::Nudge(only_round(id)), &["A  ", "[Show me]", "Practice game"]);
    bot.expect_on_pad("bob", Button::Nudge(only_round(id)), &["So ", "[Another nudge]", "Practice game"]);

    bot.send("ann", "stop");
    bot.challenge("ann", "bob");
    assert_eq!(bot.refusal("bob", "nudge"), NotAllowed::NoHintsForFriend.into());
}
