use crate::app::testing::*;
use crate::game::Clue;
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
    let Button::ExplainClues(0, clues) = button(&effects, "Explain") else { panic!("another button") };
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
    let card = bot.expect("ann", "clues 123 0 0, 456 1 0, 789 0 1, 321 0 1", &["Rounds 0 and 3 contradict each other"]);
    assert!(!card.contains("456") && !card.contains("[Explain]"));
    bot.expect("ann", "clues 123 2 1", &["Round 0 can't be right"]);
}

#[test]
fn a_bad_clue_is_named_with_its_cause() {
    let mut bot = Bot::new();
    holding(bot.read_in_channel("ann", "clues"), &["682 1 0", "[Type]"]);
    bot.expect("ann", "clues 682 1 0, 614", &["can't read clue 2"]);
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
