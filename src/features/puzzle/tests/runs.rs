use crate::app::testing::*;
use crate::game::STAGES;
use crate::vocabulary::Button;

impl Bot {
    fn answer_run(&mut self, name: &str, is_right: bool, texts: &[&str]) {
        let (puzzle, secret) = (self.latest(), self.secret());
        let answer: String = if is_right { secret } else { secret.chars().rev().collect() };
        self.expect_on_pad(name, submit(Form::Guess(puzzle.id, puzzle.rules), answer.as_str().into()), texts);
    }

    fn solve_in_run(&mut self, name: &str, puzzles: usize) {
        for _ in 0..puzzles {
            self.on_pad(name, Button::Run);
            self.answer_run(name, true, &["Solved!", "[Next puzzle]"]);
        }
    }
}

#[test]
fn a_run_climbs_to_hard_outlasts_a_restart_and_ends_at_the_third_miss() {
    let mut bot = Bot::new();
    holding(bot.read_in_channel("ann", "puzzle run"), &["only you will see", "[Play]"]);
    bot.expect_on_pad("ann", Button::PuzzleMenu(Mode::Bulls), &["[Run]", "[New easy] [New medium] [New hard]"]);
    let first = bot.expect("ann", "puzzle run", &["0 solved · 0/3 missed", "Easy:", "3 different digits from 0 to 2"]);
    let mut bot = bot.restarted();
    assert_eq!(bot.expect("ann", "run", &[]), first);
    bot.solve_in_run("ann", STAGES.len());

    bot.expect("ann", "run", &["12 solved", "Hard:", "4 different digits from 0 to 8"]);
    bot.answer_run("ann", false, &["1/3 missed", "does not fit this row", "Step 1 of", "[Next]", "[Next puzzle]"]);
    let mut bot = bot.restarted();
    bot.expect("ann", "run", &["12 solved · 1/3 missed"]);
    bot.expect_on_pad(
        "ann",
        Button::Stop(only_round(bot.latest().id)),
        &["2/3 missed", "counts as a miss", "Step 1 of"],
    );
    bot.send("ann", "run");
    bot.answer_run("ann", false, &["Your run is over, with 12 solved.", "[New run] [Share]"]);

    let last = bot.latest().id;
    assert_eq!(refusal(bot.ask("bob", Button::ShareRun(last))), NotAllowed::Over.into());
    bot.expect_on_pad("ann", Button::ShareRun(last), &["ann solved 12 puzzles in one run!", "Their best"]);
    assert_eq!(refusal(bot.restarted().ask("ann", Button::ShareRun(last))), RequestRefusal::AlreadyShared);
}

#[test]
fn the_best_run_stands_in_stats_and_top_of_its_own_server() {
    let mut bot = Bot::new();
    bot.solve_in_run("ann", 2);
    bot.solve_in_run("bob", 3);
    for _ in 0..3 {
        bot.send("ann", "run");
        bot.answer_run("ann", false, &[]);
    }
    bot.expect("ann", "run", &["0 solved · 0/3 missed"]);
    bot.answer_run("ann", true, &[]);
    bot.expect("ann", "stats", &["Best puzzle run: 2"]);
    bot.expect("ann", "top week", &["Most puzzles in a run\n  1    3  bob\n  2    2  ann"]);
    assert_eq!(bot.refusal("ann", "review"), RequestRefusal::NothingToReview);
    bot.place = ELSEWHERE;
    bot.expect("bob", "run", &["0 solved"]);
    assert!(!bot.expect("bob", "top", &[]).contains("Most puzzles"));
}

#[test]
fn two_presses_begin_one_puzzle_and_nobody_else_can_see_or_end_it() {
    let mut bot = Bot::new();
    let context = bot.context("ann");
    let searches = [(); 2].map(|()| bot.app.handle(&context, Button::Run.into()));
    let [first, second] = searches.map(|step| {
        let Step::Work(search) = step else { panic!("no search") };
        bot.app.conclude(&context, search.run(bot.app.reader()))
    });
    assert_eq!(screen(&first), screen(&second));
    let id = bot.latest().id;
    for request in [Button::ExplainPuzzle(id, Some(0)), Button::Stop(only_round(id)), Button::Resume(id)] {
        assert_eq!(refusal(bot.ask("bob", request)), NotAllowed::NoBoard.into());
    }
    assert_eq!(bot.refusal("ann", "hint"), NotAllowed::NoHintsInPuzzle.into());
    assert!(bot.latest().is_running());
}

#[test]
fn a_miss_is_shown_even_if_its_explanation_is_turned_away() {
    let mut bot = Bot::new();
    bot.send("ann", "run");
    let wrong: String = bot.secret().chars().rev().collect();
    let answer = submit(Form::Guess(bot.latest().id, bot.latest().rules), wrong.as_str().into());
    let context = bot.pad_context("ann");
    let Step::Work(search) = bot.app.handle(&context, answer) else { panic!("no search") };
    holding(
        bot.text("ann", &search.instead.unwrap().into()),
        &["1/3 missed", "Not quite", "[Explain]", "[Next puzzle]"],
    );
}

#[test]
fn a_missed_puzzle_is_not_dealt_again_though_the_first_stage_has_only_six_codes() {
    let mut bot = Bot::new();
    let mut codes = Vec::new();
    for _ in 0..48 {
        bot.send("ann", "run");
        codes.push(bot.secret());
        bot.answer_run("ann", false, &["missed"]);
    }
    assert!(codes.windows(4).all(|last| !last[..3].contains(&last[3])), "{codes:?}");
}
