use crate::app::testing::*;
use crate::game::{Clue, Feedback};
use crate::ui::signs;
use crate::vocabulary::{Button, PackedClues};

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
    bot.expect("ann", "clues -s 6 red red blue blue 0 0", &["4 pieces of 6 colours", "256 codes"]);
    bot.expect("ann", "clues codebreaker 01234 !!!!x", &["5 codes"]);
    let card = bot.expect(
        "ann",
        "clues 123 0 0, 456 1 0, 789 0 1, 321 0 1",
        &["B  321", "Rows A and B contradict each other"],
    );
    assert!(!card.contains("456") && !card.contains("[Explain]"));
    bot.expect("ann", "clues 123 2 1", &["Row A can't be right"]);
}

#[test]
fn a_bad_clue_is_named_with_its_cause() {
    let mut bot = Bot::new();
    holding(bot.read_in_channel("ann", "clues"), &["682 1 0", "[Type]"]);
    bot.expect("ann", "clues hello", &["no guess in that"]);
    bot.expect("ann", &format!("clues {}614", "682 1 0\n".repeat(20)), &["can't read clue 21"]);
    bot.expect("ann", "clues 682 1 0, 6145 0 1", &["guess of clue 2", "too long"]);
    bot.expect("ann", "clues colors 1237 1 0", &["guess of clue 1", "not in this game"]);
    bot.expect("ann", "clues 682 1 0, 614 2 2", &["answer of clue 2"]);
    bot.expect("ann", "clues 682 1 0 -s 99", &["2 to 10 digits"]);
    bot.expect("ann", &format!("clues {}", "123 0 0,".repeat(30)), &["343 codes", "[Explain]"]);
    bot.expect("ann", &format!("clues {}", "123 0 0,".repeat(31)), &["up to 30 clues"]);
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
    let card = bot.tap_all(card, &["Not a guess", "1", "0", "1", "Undo", "0", "2"]);
    holding(bot.text("ann", &card), &["2  614  ●0 ○2", "What did 206 get?"]);
    let mut bot = bot.restarted();
    let card = bot.tap_all(card, &["Undo", "0", "1", "0", "2", "0", "0", "0", "1"]);
    holding(bot.text("ann", &card), &["5  780  ●0 ○1", "Only one code fits: 042"]);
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
