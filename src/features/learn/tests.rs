use crate::app::testing::*;
use crate::solver::{Drill, Grade, Lesson, Technique};
use crate::vocabulary::{Button, CoachButton, first_game};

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
fn a_pad_offers_the_lesson_until_its_player_has_guessed() {
    let mut bot = Bot::new();
    assert!(!bot.expect_on_pad("ann", Button::PlaySolo(first_game()), &["3 different digits"]).contains("How to play"));
    bot.expect("ann", "solo", &["[How to play]"]);
    bot.send("ann", "daily 1111");
    assert!(!bot.expect("ann", "solo", &["[Notes]"]).contains("How to play"));
}

impl Bot {
    /// Presses a right answer of the drill, or a wrong one.
    fn answer_drill(&mut self, question: &Effects, is_right: bool) -> (Button, Effects) {
        let is_wanted = |button: &Button| {
            let Button::Coach(CoachButton::AnswerDrill(_, choice, aim, clues)) = *button else { return false };
            let drill = Drill::new(clues.rules(), &clues.clues(), aim).unwrap();
            (drill.grade(choice) == Some(Grade::Right)) == is_right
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
    bot.expect("ann", "learn", &["How to play · ✅ passed", "Next: Read one round"]);
    let mut page = bot.send("ann", "learn");
    for _ in 0..100 {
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
fn a_wrong_answer_gets_its_proof_and_ends_the_run_and_a_second_press_counts_nothing() {
    let mut bot = Bot::new();
    let compare = Button::Coach(CoachButton::DrawDrill(Lesson::Technique(Technique::Compare)));
    let question = bot.on_pad("ann", compare);
    let (right, _) = bot.answer_drill(&question, true);
    bot.expect_on_pad("ann", right, &["Right!", "1 of 3"]);
    let question = bot.on_pad("ann", compare);
    let (wrong, _) = bot.answer_drill(&question, false);
    bot.expect_on_pad("ann", wrong, &["Not this time.\nIt could still be", "0 of 3", "[Another]"]);

    let question = bot.on_pad("ann", Button::Coach(CoachButton::DrawDrill(Lesson::Choosing)));
    let (wrong, _) = bot.answer_drill(&question, false);
    bot.expect_on_pad("ann", wrong, &["Not this time", "fits every clue, and tests what is open", "❌"]);
}

#[test]
fn the_small_game_leads_to_a_real_one_and_an_explanation_to_its_lesson() {
    let mut bot = Bot::new();
    bot.on_pad("ann", Button::PlaySolo(first_game()));
    let ending = bot.on_pad("ann", submit(Form::Guess(bot.latest().id, first_game()), bot.secret().as_str().into()));
    assert_eq!(button(&ending, "Play a real game"), Button::PlaySolo(Mode::Classic.rules()));
    let clues = bot.send("ann", "clues classic 5467 0 2, 5468 0 1");
    let step = bot.on_pad("ann", button(&clues, "Explain"));
    bot.expect_on_pad("ann", button(&step, "Learn this"), &["=== Compare two rounds ===", "[My turn]"]);
}
