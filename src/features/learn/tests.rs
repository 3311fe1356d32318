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

#[test]
fn the_menu_has_six_buttons_and_is_sentences_for_a_screen_reader() {
    let mut bot = Bot::new();
    let menu = bot.expect("ann", "menu", &[]);
    let buttons: Vec<_> = menu.split('[').skip(1).filter_map(|rest| Some(rest.split_once(']')?.0)).collect();
    assert_eq!(buttons, ["Daily", "Solo", "Friends", "Puzzle", "How to play", "Standings", "Mode"]);
    bot.send("ann", "prefs words on");
    bot.expect("ann", "menu", &["Solo: A private board.\n", "[Daily] [Solo] [Friends] [Puzzle]"]);
}

#[test]
fn a_race_counts_in_the_totals_and_names_that_begin_alike_stay_apart() {
    let mut bot = Bot::new();
    let names = ["Alexander the Great", "Alexander the Small"];
    bot.send(names[0], "race");
    let (race, secret) = (bot.latest(), bot.secret());
    names.iter().for_each(|name| _ = bot.ask(name, Button::Join(race.id)));
    for (name, guess) in [(names[1], "0000"), (names[0], secret.as_str()), (names[1], secret.as_str())] {
        bot.on_pad(name, submit(Form::Guess(race.id, race.rules), guess.into()));
    }
    bot.expect(names[0], "stats", &["Played: 1\nWon: 1"]);
    bot.expect(names[1], "stats", &["Played: 1\nWon: 0"]);
    bot.expect(names[0], "top", &["Alexander the G…", "Alexander the S…"]);
}
