use crate::app::testing::*;
use crate::vocabulary::{Button, first_game};

#[test]
fn each_question_of_the_lesson_has_one_right_answer_and_explains_the_others() {
    let mut bot = Bot::new();
    let explanations = ["One is", "Two are", "how many", "Only one is", "So 7 is in"];
    for (step, (right, explanation)) in [1, 2, 1, 1, 2].into_iter().zip(explanations).enumerate() {
        for choice in 0..4 {
            let verdict = if choice == right { "Right!" } else { "Not this time" };
            bot.expect_on_pad("ann", Button::Lesson(step, Some(choice)), &[verdict, explanation]);
        }
    }
    let last = Button::Lesson(usize::MAX, None);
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
