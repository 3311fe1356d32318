use std::collections::HashSet;

use crate::app::testing::*;
use crate::game::{Clue, Feedback};
use crate::ui::signs;
use crate::vocabulary::{Button, PackedClues, read_id, write_id};

const LOCK: &str = "clues 682 1 0, 614 0 1, 206 0 2, 738 0 0, 780 0 1";

fn command_for(clues: &[Clue]) -> String {
    format!(
        "clues {}",
        Vec::from_iter(clues.iter().map(|clue| format!("{} {}", clue.guess, signs(clue.feedback)))).join("; ")
    )
}

fn explain_button(effects: Effects) -> PackedClues {
    let Button::StartExplainingClues(clues) = button(&effects, "Explain") else { panic!("another button") };
    clues
}

#[test]
fn the_lock_riddle_is_solved_and_explained_even_after_a_restart() {
    let mut bot = Bot::new();
    bot.expect("ann", LOCK, &["3 digits from 0 to 9, which may repeat", "Only one code fits: 042", "[Explain]"]);
    let explained = explain_button(bot.send("ann", LOCK));
    let mut bot = bot.restarted();
    bot.expect_on_pad("bob", Button::ExplainClues(0, explained), &["Step 1 of", "[Next]"]);
    bot.expect_on_pad("bob", Button::ExplainClues(99, explained), &["So the code is 042"]);
}

#[test]
fn several_codes_get_a_count_and_a_guess_and_none_gets_the_contradiction() {
    let mut bot = Bot::new();
    bot.expect("ann", "clues classic 1234 0 0", &["120 codes still possible.\n0567 0568", "and 114 more", "Try "]);
    bot.expect("ann", "clues 1234 0 0", &["1,296 codes"]);
    bot.expect("ann", "clues 1234 0 0 -s 9 no repeats", &["120 codes"]);
    bot.expect("ann", "clues bulls\n1234 2 bulls 2 cows", &["6 codes"]);
    bot.expect("ann", "clues -s 6 red red blue blue 0 0", &["4 colours out of 6", "256 codes"]);
    bot.expect("ann", "clues codebreaker 01234 !!!!x", &["5 codes"]);
    let card = bot.expect(
        "ann",
        "clues 123 0 0, 456 1 0, 789 0 1, 321 0 1",
        &["B  321", "Rows A and B contradict each other"],
    );
    assert!(!card.contains("456") && !card.contains("[Explain]"));
    bot.expect("ann", "clues 111 0 1", &["Row A can't be right", "[Correct a guess]"]);
}

#[test]
fn a_text_with_no_guess_or_too_many_is_refused() {
    let mut bot = Bot::new();
    bot.expect("ann", "clues hello", &["no guess in that", "682 1 0"]);
    bot.expect("ann", "clues 682 1 0 -s 99", &["2 to 10 digits"]);
    bot.expect("ann", &format!("clues {}", "123 0 0,".repeat(30)), &["343 codes", "[Explain]"]);
    bot.expect("ann", &format!("clues {}", "123 0 0,".repeat(31)), &["up to 30 clues"]);
}

#[test]
fn every_line_that_cannot_be_used_is_named_with_its_cause() {
    let mut bot = Bot::new();
    let lines = [
        "these 4 lines",
        "“45g 0 0”: I can't read “45g”",
        "“4 x 5 1 0”: I can't read “x”",
        "“6145 0 1”: The guess “6145” is too long",
        "“61 one fits”: The guess “61” is too short",
    ];
    let card = bot.expect("ann", "clues 123 0 1\n45G 0 0\n4 x 5 1 0\n6145 0 1\n61 one fits\n781 1 1", &lines);
    assert!(!card.contains("possible"), "{card}");
    bot.expect("ann", "clues colors 1237 1 0", &["“1237 1 0”: \"7\" is not in this game"]);
    bot.expect("ann", "clues bulls 1123 1 0", &["“1123 1 0”: \"1\" is repeated"]);
    bot.expect("ann", "clues classic 1234 0 0, rgby 1 0", &["I can't read “rgby”"]);
    let too_many_for_taps = format!("clues {}614 hmm\n206 3 3", "682 1 0\n".repeat(20));
    bot.expect("ann", &too_many_for_taps, &["“614 hmm”: I can't use its answer", "“206 3 3”", "all the clues again"]);
}

#[test]
fn a_line_that_was_not_read_can_be_typed_again_or_left_out() {
    let mut bot = Bot::new();
    let card = bot.send("ann", &LOCK.replace("738", "73B"));
    let mended = bot.type_on(&card, "738 0 0");
    holding(bot.text("ann", &mended), &["Only one code fits: 042"]);
    let without = bot.tap_all(card, &["Go on without it"]);
    assert!(!holding(bot.text("ann", &without), &["780  ●0 ○1", "Only one code fits"]).contains("738"));

    // With no clue read, the rules are still open.
    let card = bot.send("ann", "clues 68 1 0");
    let mended = bot.type_on(&card, "682 1 0");
    holding(bot.text("ann", &mended), &["3 digits", "682  ●1 ○0"]);
}

#[test]
fn a_missing_colour_gets_a_stand_in_that_no_clue_uses() {
    let mut bot = Bot::new();
    let mut advice = |clues: &str, wanted: &[&str]| bot.expect("ann", &format!("clues {clues}"), wanted);
    advice("green yellow black black 0 2", &["“green yellow black black 0 2”: This game has no black. Write brown"]);
    advice("red brown red red 1 0\nblack pink red red 0 1", &["no black. Write purple", "no pink. Write orange"]);
    advice("colors rot schwarz weiß blau 1 0", &["no schwarz. Write purple", "no white. Write orange"]);
    advice("colors royg 1 0, blue purple black red 0 1", &["no black, and your clues need all 6"]);
    let card = advice("black red red red 1 0, red black red red 0 1", &[]);
    assert_eq!(card.matches("Write brown").count(), 2);
}

#[test]
fn an_answer_that_no_guess_can_get_is_asked_about() {
    let mut bot = Bot::new();
    for answer in ["2 2", "2 1", "0 4", "!x?"] {
        let card = bot.send("ann", &format!("clues 123 0 1, 019 {answer}, 781 1 1"));
        holding(bot.text("ann", &card), &["019 can't get", "What did 019 get?"]);
        let card = bot.tap_all(card, &["2"]);
        holding(bot.text("ann", &card), &["019  ●2 ○0", "781  ●1 ○1"]);
    }
}

#[test]
fn clues_from_a_running_game_make_it_practice_or_are_refused_as_a_hint_would_be() {
    let mut bot = Bot::new();
    bot.send("ann", "start");
    bot.miss("ann", 2);
    assert!(!bot.expect("ann", LOCK, &["042"]).contains("practice"));
    let own = command_for(bot.latest().boards[0].game().clues());
    assert_eq!(bot.refusal("bob", &own), RequestRefusal::CluesOfOwnBoard);
    assert!(bot.latest().practice().is_none());
    bot.place = ELSEWHERE;
    bot.expect("ann", &own, &["a practice game now"]);
    assert!(bot.latest().practice().is_some());
}

#[test]
fn a_daily_a_race_a_run_and_an_untried_puzzle_get_no_help() {
    let mut bot = Bot::new();
    bot.send("ann", "daily 0000");
    bot.send("ann", "daily 1111");
    let daily = command_for(bot.latest().boards[0].game().clues());
    bot.send("ann", "race");
    let race = bot.latest();
    bot.on_pad("ann", Button::Join(race.id));
    bot.on_pad("ann", submit(Form::Guess(race.id, race.rules), "2233".into()));
    let race = command_for(bot.latest().boards[0].game().clues());
    let [run, puzzle] = ["run", "puzzle"].map(|command| {
        bot.send("ann", command);
        command_for(&bot.latest().kind.riddle().unwrap().clues(bot.latest().rules)) + " classic"
    });
    let id = bot.latest().id;
    bot.on_pad("bob", Button::ExplainPuzzle(id, Some(0)));
    let bobs_button = explain_button(bot.send("bob", &puzzle));
    for place in [HERE, ELSEWHERE] {
        bot.place = place;
        for command in [&daily, &race, &run, &puzzle] {
            assert!(matches!(bot.refusal("ann", command), RequestRefusal::UnaidedBoardIsRunning(_)), "{command}");
        }
        assert_eq!(bot.refusal("cy", &puzzle), RequestRefusal::CluesOfOwnBoard);
        let explain = Button::ExplainClues(0, bobs_button);
        assert!(matches!(refusal(bot.ask("ann", explain)), RequestRefusal::UnaidedBoardIsRunning(_)));
        assert_eq!(refusal(bot.ask("cy", explain)), RequestRefusal::CluesOfOwnBoard);
    }
}

impl Bot {
    /// Sends the box that the card's **Type** button opens.
    fn type_on(&mut self, card: &Effects, text: &str) -> Effects {
        let Answer::Box(text_box, _) = self.on_pad("ann", button(card, "Type")).answer else { panic!("no box") };
        self.on_pad("ann", Request::Submit(text_box, text.into()))
    }

    fn tap_all(&mut self, card: Effects, labels: &[&str]) -> Effects {
        labels.iter().fold(card, |card, label| {
            self.text("ann", &card);
            self.on_pad("ann", button(&card, label))
        })
    }
}

#[test]
fn answers_that_are_not_certain_are_asked_for_by_taps_and_a_slip_can_be_undone() {
    let mut bot = Bot::new();
    let riddle = "clues A hard one for 100 points!\n682 - one digit is right and in its place\n614 - one is right, no more\n\
                  206 - two are right\n738 - no digit is on it\n780 - one is misplaced";
    let card = bot.send("ann", riddle);
    holding(bot.text("ann", &card), &["What did 100 get?", "[0] [1] [2] [3]"]);
    let card = bot.tap_all(card, &["Leave it out", "1", "0", "1", "Undo", "0", "2"]);
    holding(bot.text("ann", &card), &["614  ●0 ○2", "What did 206 get?"]);
    let mut bot = bot.restarted();
    let card = bot.tap_all(card, &["Undo", "0", "1", "0", "2", "0", "0", "0", "1"]);
    holding(bot.text("ann", &card), &["780  ●0 ○1", "Only one code fits: 042"]);
}

#[test]
fn a_game_on_a_real_board_is_played_through_from_the_first_guess() {
    for (command, code) in [("clues", "3632"), ("clues codebreaker", "56470"), ("clues super", "78171")] {
        let (mut bot, code) = (Bot::new(), crate::testing::code(code));
        let mut card = bot.type_in("ann", command);
        for _ in 0..8 {
            let first = screen(&card).controls().next().unwrap().clone();
            let Button::AnswerClue(_, sheet) = first.button else { break };
            if first.label == "Undo" {
                break;
            }
            let (guess, _) = sheet.entries().pop().unwrap();
            let labels: Vec<_> = match sheet.rules().score(code, guess) {
                Feedback::Counts { placed, .. } if placed + 1 >= code.symbols().len() => vec![placed.to_string()],
                Feedback::Counts { placed, misplaced } => vec![placed.to_string(), misplaced.to_string()],
                marks => {
                    marks.marks(5).map(|mark| ["Right place", "Elsewhere", "Not in it"][mark as usize].into()).collect()
                }
            };
            card = bot.tap_all(card, &labels.iter().map(String::as_str).collect::<Vec<_>>());
        }
        holding(bot.text("ann", &card), &["Only one code fits", &code.to_string(), "[Undo]"]);
    }
}

#[test]
fn a_guess_of_ones_own_can_be_typed_at_any_point_and_keeps_the_rules() {
    let mut bot = Bot::new();
    let card = bot.type_in("ann", "clues");
    let card = bot.type_on(&card, "1234");
    holding(bot.text("ann", &card), &["4 colours out of 6", "1234 get?", "How many colours"]);
    let card = bot.tap_all(card, &["1", "1"]);
    let card = bot.type_on(&card, "red red blue blue 0 1");
    holding(bot.text("ann", &card), &["4 colours out of 6", "1234  ●1 ○1", "1155  ●0 ○1", "Try "]);

    // The first tap was meant for the player's own guess, and not for the suggested one.
    let card = bot.tap_all(card, &["1"]);
    let mut bot = bot.restarted();
    let card = bot.type_on(&card, "6 6 2 2");
    holding(bot.text("ann", &card), &["1155  ●0 ○1", "6622 get?", "in the right place?"]);
}

#[test]
fn one_row_can_be_corrected_while_the_others_stay() {
    let mut bot = Bot::new();
    let card = bot.send("ann", &LOCK.replace("614 0 1", "614 3 0"));
    holding(bot.text("ann", &card), &["No code fits"]);
    let asked = bot.tap_all(card, &["Correct a guess", "614"]);
    assert!(!holding(bot.text("ann", &asked), &["What did 614 get?"]).contains("[Undo]"));
    let card = bot.tap_all(asked, &["0", "1"]);
    holding(bot.text("ann", &card), &["Only one code fits: 042"]);

    let card = bot.send("ann", &LOCK.replace("206", "209"));
    let asked = bot.tap_all(card, &["Correct a guess", "Back", "Correct a guess", "209"]);
    let mistyped = bot.type_on(&asked, "2o6");
    holding(bot.text("ann", &mistyped), &["I can't read “2o6”"]);
    let card = bot.type_on(&mistyped, "206 0 2");
    assert!(!holding(bot.text("ann", &card), &["Only one code fits: 042"]).contains("209"));
}

#[test]
fn the_buttons_of_a_long_game_fit_and_differ() {
    for (mode, clue) in [("super", "123 0 1,"), ("codebreaker", "123 x?x,"), ("", "123 0 1,")] {
        for rows in 11..=14 {
            let mut bot = Bot::new();
            let card = bot.send("ann", &format!("clues {mode} {}", clue.repeat(rows)));
            let buttons: Vec<_> = screen(&card).controls().map(|control| control.button).collect();
            let ids: HashSet<_> = buttons.iter().copied().map(write_id).collect();
            assert!(buttons.iter().all(|button| button.fits()) && ids.len() == buttons.len(), "{mode} {rows}");
            if rows == 11 {
                holding(bot.text("ann", &card), &["get?", "[Type] [Undo] [Correct a guess]"]);
            }
        }
    }
}

#[test]
fn the_menu_leads_to_a_riddle_and_to_a_real_board() {
    let mut bot = Bot::new();
    let menu = bot.send("ann", "menu");
    let puzzles = bot.tap_all(menu, &["Puzzle"]);
    let Answer::Box(text_box, _) = bot.on_pad("ann", button(&puzzles, "Paste a riddle")).answer else {
        panic!("no box")
    };
    bot.expect_on_pad("ann", Request::Submit(text_box, LOCK["clues ".len()..].into()), &["Only one code fits: 042"]);
    let first_guess = read_id::<Button>(&write_id(button(&puzzles, "Real board"))).unwrap();
    bot.expect_on_pad("ann", first_guess, &["4 colours out of 6", "1,296 codes", "Try "]);
}
