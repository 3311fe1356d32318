use std::collections::BTreeSet;

use strum::VariantArray;

use crate::app::testing::*;
use crate::solver::{Clash, CoachRule, Drill, Inference, Lesson, Reason, Task};
use crate::testing::clues;
use crate::vocabulary::{Button, CoachButton, PackedClues, first_game, read_id, write_id};

#[test]
fn each_question_of_the_lesson_has_one_right_answer_and_explains_the_others() {
    let mut bot = Bot::new();
    let explanations = ["One is", "Two are", "how many", "Only one is", "So 7 is in"];
    for (step, (right, explanation)) in [1, 2, 1, 1, 2].into_iter().zip(explanations).enumerate() {
        for choice in 0..4 {
            let verdict = if choice == right { "Right!" } else { "Not this time" };
            bot.expect_on_pad(
                "ann",
                Button::Coach(CoachButton::HowToPlay(step, Some(choice))),
                &[verdict, explanation],
            );
        }
    }
    let last = Button::Coach(CoachButton::HowToPlay(usize::MAX, None));
    bot.expect_on_pad("ann", last, &["5 of 5", "5467  ●0 ○2", "5468  ●0 ○1"]);
}

#[test]
fn a_pad_offers_the_lesson_throughout_its_players_first_game() {
    let mut bot = Bot::new();
    assert!(!bot.expect_on_pad("ann", Button::PlaySolo(first_game()), &["3 different digits"]).contains("How to play"));
    bot.expect("ann", "solo", &["[How to play]"]);
    let secret = bot.secret();
    bot.play("ann", &["0000"]);
    bot.expect("ann", "solo", &["9 attempts left", "[How to play]"]);
    bot.play("ann", &[&secret]);
    assert!(!bot.expect("ann", "solo", &["[Notes]"]).contains("How to play"));
}

impl Bot {
    /// Presses a right answer of the drill, or a wrong one.
    fn answer_drill(&mut self, question: &Effects, is_right: bool) -> (Button, Effects) {
        let is_wanted = |button: &Button| {
            let Button::Coach(CoachButton::AnswerDrill(_, choice, aim, clues)) = *button else { return false };
            let drill = Drill::new(clues.rules(), &clues.clues(), aim).unwrap();
            (choice == drill.right_choice()) == is_right
        };
        let answer = screen(question).controls().map(|control| control.button).find(is_wanted).unwrap();
        (answer, self.on_pad("ann", answer))
    }

    fn press_main(&mut self, page: &Effects) -> Effects {
        self.text("ann", page);
        let page = screen(page);
        let main = page.controls().find(|control| control.emphasis == crate::ui::Emphasis::Main);
        self.on_pad("ann", main.expect("the page leads nowhere").button)
    }
}

#[test]
fn the_main_buttons_lead_through_every_lesson_to_the_puzzles() {
    let mut bot = Bot::new();
    holding(bot.read_in_channel("ann", "learn"), &["only you will see it", "[Learn]"]);
    bot.expect("ann", "learn", &["Next: How to play"]);
    for (step, right) in [1, 2, 1].into_iter().enumerate() {
        bot.on_pad("ann", Button::Coach(CoachButton::HowToPlay(step, Some(right))));
    }
    bot.expect("ann", "learn", &["How to play · ✅ passed", "Next: Read one guess"]);
    let mut page = bot.send("ann", "learn");
    for _ in 0..120 {
        if bot.text("ann", &page).contains("which one code fits") {
            break;
        }
        let is_question = screen(&page)
            .controls()
            .all(|control| matches!(control.button, Button::Coach(CoachButton::AnswerDrill(..))));
        page = if is_question { bot.answer_drill(&page, true).1 } else { bot.press_main(&page) };
    }
    holding(bot.text("ann", &page), &["which one code fits"]);
    let mut bot = bot.restarted();
    bot.expect("ann", "learn", &["You have passed them all"]);
    bot.expect("ann", "stats", &["Lessons passed: 9 of 9"]);
    bot.send("ann", "forget confirm");
    assert!(!bot.expect("ann", "learn", &["Next: How to play"]).contains('✅'));
}

#[test]
fn a_wrong_answer_keeps_the_board_in_view_and_ends_the_run_and_a_second_press_counts_nothing() {
    let mut bot = Bot::new();
    let compare = Button::Coach(CoachButton::DrillOfLesson(Lesson::Compare));
    let question = bot.on_pad("ann", compare);
    let (right, _) = bot.answer_drill(&question, true);
    bot.expect_on_pad("ann", right, &["Right!", "1 of 3"]);
    let question = bot.on_pad("ann", compare);
    let (wrong, _) = bot.answer_drill(&question, false);
    bot.expect_on_pad("ann", wrong, &["Not this time.\nIs ", "A  ", "B  ", "0 of 3", "[Another]"]);

    let question = bot.on_pad("ann", Button::Coach(CoachButton::DrillOfLesson(Lesson::Choose)));
    let (wrong, _) = bot.answer_drill(&question, false);
    bot.expect_on_pad("ann", wrong, &["Not this time", "tests the most", "❌"]);
}

#[test]
fn the_small_game_leads_to_a_real_one_and_an_explanation_to_its_rule() {
    let mut bot = Bot::new();
    bot.on_pad("ann", Button::PlaySolo(first_game()));
    let ending = bot.on_pad("ann", submit(Form::Guess(bot.latest().id, first_game()), bot.secret().as_str().into()));
    assert_eq!(button(&ending, "Play a real game"), Button::PlaySolo(Mode::Classic.rules()));
    let clues = bot.send("ann", "clues classic 5467 0 2, 5468 0 1");
    let step = bot.on_pad("ann", button(&clues, "Explain"));
    bot.expect_on_pad(
        "ann",
        button(&step, "Learn this"),
        &["=== Compare two guesses · 1 of 2 ===", "other digits are the same"],
    );
    bot.expect_on_pad("ann", button(&step, "Try it"), &["Compare two guesses", "[Yes] [No] [Can't tell yet]"]);
}

#[test]
fn each_rule_has_a_sentence_of_its_own_in_every_language() {
    let sample = Drill::example(CoachRule::OneSwapped).unwrap();
    let Task::Settle { step, .. } = &sample.task else { panic!("no step") };
    let mut reasons: Vec<_> = CoachRule::VARIANTS
        .iter()
        .filter(|&&rule| rule < CoachRule::TestCodes)
        .map(|&rule| Reason::Rule(rule))
        .collect();
    reasons.extend([Clash::MoreIn, Clash::FewerIn, Clash::MorePlaced, Clash::FewerPlaced].map(Reason::Clash));
    for language in Language::all() {
        let ui = Composer { language, ..in_english() };
        let sentence =
            |&reason| ui.why(sample.rules, &sample.clues, &Inference { reason, ..step.inferences[0].clone() }).plain();
        assert_eq!(reasons.iter().map(sentence).collect::<BTreeSet<_>>().len(), reasons.len(), "{language:?}");
    }
}

#[test]
fn how_to_play_says_when_it_was_not_passed_and_offers_another_go() {
    let mut bot = Bot::new();
    let answer = |step, choice| Button::Coach(CoachButton::HowToPlay(step, Some(choice)));
    let last = [1, 2, 0, 1, 2]
        .into_iter()
        .enumerate()
        .map(|(step, choice)| bot.on_pad("ann", answer(step, choice)))
        .last()
        .unwrap();
    holding(bot.text("ann", &last), &["Right!", "You have not passed this lesson yet"]);
    bot.expect_on_pad("ann", button(&last, "Try again"), &["1 of 5"]);
    for (step, right) in [1, 2, 1, 1].into_iter().enumerate() {
        bot.on_pad("ann", answer(step, right));
    }
    bot.expect_on_pad("ann", answer(4, 0), &["Now crack a small one", "[Next lesson]"]);
}

#[test]
fn the_buttons_of_the_latest_release_are_still_answered() {
    let mut bot = Bot::new();
    let rules = Mode::Classic.rules();
    let packed = write_id(PackedClues::new(rules, &clues(rules, "4071", &["5467", "5468"])).unwrap());
    for (id, text) in [
        ("example:cases:3", "=== Test the codes ==="),
        ("example:read", "Read one guess · 1 of 5"),
        ("drills:cases", "[Can't tell yet]"),
        ("try:8-:CLUES", "Is 8 in the code?"),
        ("is:1:8:8-:CLUES", "Is 8 in the code?"),
        ("is:0:2:best:CLUES", "Which is the best next guess?"),
        ("is:0:2:2@0:CLUES", "=== Suppose ==="),
        ("fact:7+:CLUES:2", "So 7 is in the code"),
    ] {
        bot.expect_on_pad("ann", read_id::<Button>(&id.replace("CLUES", &packed)).unwrap(), &[text]);
    }
}

#[test]
fn a_lesson_that_was_passed_under_its_stored_name_stays_passed() {
    let mut bot = Bot::new();
    bot.on_pad("ann", Button::Coach(CoachButton::HowToPlay(0, Some(1))));
    for name in ["play", "read", "finish", "last", "choose", "add", "compare", "suppose", "cases"] {
        bot.database()
            .execute("INSERT OR REPLACE INTO lessons SELECT player, ?, 0, 1 FROM lessons LIMIT 1", [name])
            .unwrap();
    }
    bot.restarted().expect("ann", "learn", &["You have passed them all"]);
}
