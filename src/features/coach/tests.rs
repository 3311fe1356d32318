use crate::app::testing::*;
use crate::game::SymbolNote;
use crate::vocabulary::{Button, NoteKey, Verb};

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
    bot.expect("ann", "hint", &["Try ", "Practice game: a hint was used, so a win is not ranked."]);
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
    let pointer = bot.expect("ann", "nudge", &["A  1122  ●0 ○0", "Look closely at A.", "[Show me]"]);
    assert!(!pointer.contains("are out") && pointer.matches("1122").count() == 1, "{pointer}");
    let mut bot = bot.restarted();
    let step = ["A  (1)(1)(2)(2)  ●0 ○0", "the code has none of its digits. So 1 and 2 are out.", "[Learn this]"];
    assert_eq!(bot.expect("ann", "nudge", &step).matches("●0 ○0").count(), 1);
    let mut bot = bot.restarted();
    bot.expect("ann", "nudge", &["Out: 1, 2\nPlay different digits that you have not tried yet."]);
    bot.send("ann", "guess 1127");
    bot.expect("ann", "nudge", &["Take what you know back to B."]);
    let step = "The rows have already shown this much:\nOut: 1, 2\nB's two counts add up to one, so the code has one of its digits. All are ruled out except 7. So 7 is in";
    let nudge = bot.send("ann", "nudge");
    holding(bot.text("ann", &nudge), &["B   1× 1× 2×(7)  ●0 ○1", step]);
    bot.expect_on_pad("bob", button(&nudge, "Why?"), &["Step 1 of 2", "So 1 and 2 are out."]);
}

#[test]
fn a_nudge_on_a_pad_letters_its_board_and_points_out_a_wrong_note_first() {
    let mut bot = Bot::new();
    bot.send("ann", "solo");
    let solo = bot.latest();
    let form = Form::Guess(solo.id, solo.rules);
    let out = (0..9u8).find(|digit| !bot.secret().contains(&digit.to_string())).unwrap();
    bot.on_pad("ann", submit(form, out.to_string().repeat(4).as_str().into()));
    bot.on_pad("ann", Button::Notes(NoteKey::Set(out, SymbolNote::In), form));
    let nudge = Button::Nudge(only_round(solo.id));
    let note = format!("Check your notes. They say that {out} is in the code");
    assert_eq!(bot.expect_on_pad("ann", nudge, &[&note, "A  ", "Look closely at A"]).matches("●0 ○0").count(), 1);
    bot.expect_on_pad("ann", nudge, &[&note, &format!("So {out} is out.")]);
}

impl Bot {
    /// Makes the guesses, and asks for nudges until every step has been given. Gives the last nudge.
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
    holding(bot.nudge_after(&["6780"]), &["Play the digits of 6780 again, and move four of them."]);
    holding(
        bot.nudge_after(&["7612"]),
        &["Build on 7612: leave two of its digits in place", "7318 leaves 7 and 1 in place"],
    );
    let moved = holding(bot.nudge_after(&["1236"]), &["Build on 1236: move one of its digits to a new place"]);
    assert_eq!(moved.matches("●0 ○1").count(), 1);
    holding(
        bot.nudge_after(&["6780", "8076"]),
        &["Only two codes still fit every row. In some of them", "and in others not"],
    );
    holding(bot.nudge_after(&["6780", "8076", "0867"]), &["Code so far: 7608", "Play it!"]);
}

#[test]
fn a_nudge_gives_the_whole_of_a_supposition() {
    let mut bot = Bot::new();
    bot.send("ann", "start -c 4071");
    for guess in ["4825", "4871"] {
        bot.send("ann", &format!("guess {guess}"));
    }
    let mut nudges = (0..30).map(|_| bot.expect("ann", "nudge", &[]));
    let step = nudges.find(|nudge| nudge.contains("💭 Suppose that")).unwrap();
    holding(step, &["Then ", "But ", "What we supposed must be wrong. So "]);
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
