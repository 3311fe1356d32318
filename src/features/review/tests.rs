use crate::app::testing::*;
use crate::engine::Seen;
use crate::vocabulary::CoachButton;

#[test]
fn review_and_solve_leave_a_running_game_alone() {
    let mut bot = Bot::new();
    assert_eq!(bot.refusal("ann", "review"), RequestRefusal::NothingToReview);
    bot.send("ann", "start -c 7608");
    bot.send("ann", "guess 1234");
    bot.send("ann", "stop");
    bot.send("ann", "start -c 0123");
    bot.miss("ann", 1);
    let before = bot.expect("ann", "board", &[]);
    bot.expect("bob", "review", &["3,024 → 120"]);
    assert_eq!(refusal(bot.ask("bob", Button::Review(bot.latest().id))), RequestRefusal::NothingToReview);
    bot.expect("bob", "solve bulls 04935", &["30,240 possible codes", "04935", "I cracked it"]);
    assert_eq!(bot.expect("ann", "board", &[]), before);
}

#[test]
fn a_daily_or_a_solo_game_is_reviewed_for_its_player_alone() {
    let mut bot = Bot::new();
    bot.win_daily("ann", &[]);
    let daily = bot.latest().id;
    bot.send("ann", "solo");
    bot.on_pad("ann", submit(Form::Guess(bot.latest().id, bot.latest().rules), bot.secret().as_str().into()));
    for review in [daily, bot.latest().id].map(Button::Review) {
        assert_eq!(refusal(bot.ask("bob", review)), RequestRefusal::NothingToReview);
        assert!(matches!(bot.ask("ann", review).answer, Answer::Private(Seen::OnlyByAsker(_))));
    }
    assert_eq!(bot.refusal("bob", "review"), RequestRefusal::NothingToReview);
    bot.expect("ann", "review", &["Skill:"]);
    holding(bot.read_in_channel("ann", "review"), &["Your game was private", "[Review]"]);
}

#[test]
fn an_old_game_is_reviewed_guess_by_guess_however_many_came_after() {
    let mut bot = Bot::new();
    bot.send("ann", "start -c 7608");
    for (name, guess) in [("ann", "1234"), ("bob", "4321"), ("ann", "6507"), ("bob", "7608")] {
        bot.send(name, &format!("guess {guess}"));
    }
    let id = bot.latest().id;
    (0..3).for_each(|_| bot.win("cy", 2));
    let overview = ["to learn: the guess 4321 went against", "4321 ●0 ○0 · bob", "[Try it] [Step through] [See 4321]"];
    bot.expect_on_pad("cy", Button::Review(id), &overview);
    let page = |row| Button::ReviewPage(ReviewPage { id, board: 0, row });
    let lessons = [
        "had shown that 1, 2, 3 and 4 are out:",
        "none of its digits. So 1, 2, 3 and 4 are out.",
        "Yours risked leaving 120. A guess may repeat a digit",
    ];
    bot.expect_on_pad("cy", page(Some(1)), &[&lessons[..], &["[Back] [Overview] [Next]"]].concat());
    bot.expect_on_pad("cy", page(Some(2)), &["B  4321", "Out: 1, 2, 3, 4", "could have been the code", "[Why?]"]);
    let why = Button::Coach(CoachButton::ExplainGuess(0, ReviewPage { id, board: 0, row: Some(2) }));
    bot.expect_on_pad("cy", why, &["Step 1 of 1", "none of its digits.", "[Review]"]);
    bot.expect_on_pad("cy", page(Some(99)), &overview);
}

impl Bot {
    fn review_of(&mut self, code: &str, guesses: &[&str]) -> Effects {
        self.send("ann", &format!("start -c {code}"));
        guesses.iter().for_each(|guess| drop(self.send("ann", &format!("guess {guess}"))));
        self.send("ann", "review")
    }
}

#[test]
fn a_good_game_has_nothing_to_learn_and_a_slip_becomes_a_drill() {
    let mut bot = Bot::new();
    let good = bot.review_of("1058", &["0123", "4567", "1048", "1058"]);
    assert!(!holding(bot.text("ann", &good), &["4567", "Fair."]).contains("to learn"));

    let guesses = ["1234", "1111", "2222", "3333", "4444", "1122", "3344", "4321", "7608"];
    let wasteful = bot.review_of("7608", &guesses);
    assert!(!holding(bot.text("ann", &wasteful), &["7 guesses were wasted"]).contains("Wasted."));
    let with_picture = screen(&wasteful);
    assert!(!with_picture.blocks_shown(true).any(|block| matches!(block, crate::ui::Block::Board(_))));
    let drill = bot.ask("ann", button(&wasteful, "Try it"));
    holding(bot.text("ann", &drill), &["Read one guess", "1234  ●0 ○0", "Is 1 in the code?"]);
    bot.expect_on_pad("ann", button(&drill, "No"), &["Right!", "1 of 3"]);

    let timid = bot.review_of("7608", &["7777", "7608"]);
    bot.expect_on_pad("ann", button(&timid, "Try it"), &["Which is the best next guess?"]);
}

#[test]
fn a_beginner_who_plays_one_digit_at_a_time_is_taught_to_test_several() {
    let mut bot = Bot::new();
    let review =
        bot.review_of("7153", &["0000", "1111", "2222", "3333", "4444", "5555", "6666", "7777", "1357", "7153"]);
    holding(bot.text("ann", &review), &["One thing to learn: test several digits at once. The guess 0000"]);
    let drill = bot.ask("ann", button(&review, "Try it"));
    holding(bot.text("ann", &drill), &["Which is the best next guess?"]);
}

#[test]
fn a_guess_that_misses_no_simple_step_is_shown_the_row_that_it_does_not_fit() {
    let mut bot = Bot::new();
    bot.send("ann", "start colors -c 6225");
    for guess in ["1111", "2222", "3333", "4444", "5555", "2256", "2265", "6225"] {
        bot.send("ann", &format!("guess {guess}"));
    }
    let page = Button::ReviewPage(ReviewPage { id: bot.latest().id, board: 0, row: Some(6) });
    bot.expect_on_pad(
        "ann",
        page,
        &["Wasted.", "It could not be the code.", "2265, row F would get ●2 ○2, not ●1 ○3."],
    );
}

#[test]
fn a_guess_that_misses_the_last_code_is_not_said_to_have_told_too_little() {
    let mut bot = Bot::new();
    bot.send("ann", "start super -c 28246");
    for guess in ["28717", "22745", "45715", "28342", "28244", "28248", "28238", "28246"] {
        bot.send("ann", &format!("guess {guess}"));
    }
    bot.expect("ann", "review", &["When you played 28238, only one code still fitted"]);

    bot.send("ann", "start colors -c 3323");
    for guess in ["1563", "2433", "4263", "4331", "3232", "3323"] {
        bot.send("ann", &format!("guess {guess}"));
    }
    assert!(!bot.expect("ann", "review", &["One thing to learn"]).contains("test several"));
}
