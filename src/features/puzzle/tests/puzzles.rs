use crate::app::testing::*;
use crate::engine::{Answer, Seen, finish_with};
use crate::vocabulary::Button;

impl Bot {
    fn answer_puzzle(&mut self, name: &str, answer: &str) -> Effects {
        let puzzle = self.latest();
        self.on_pad(name, submit(Form::Guess(puzzle.id, puzzle.rules), answer.into()))
    }
}

#[test]
fn each_player_has_one_private_try_and_the_card_names_the_solvers() {
    let mut bot = Bot::new();
    let card = bot.expect("ann", "puzzle", &["Easy puzzle · classic", "[Answer] [Explain]"]);
    let (secret, id) = (bot.secret(), bot.latest().id);
    assert!(!card.contains(&secret));

    let mistyped = bot.answer_puzzle("bob", "12");
    holding(bot.text("bob", &mistyped), &["too short", "(Submit)"]);
    let impossible = bot.answer_puzzle("bob", "1123");
    holding(bot.text("bob", &impossible), &["can't be the answer: the code is 4 different digits", "(Submit)"]);
    let reversed: String = secret.chars().rev().collect();
    let wrong = bot.answer_puzzle("bob", &reversed);
    holding(bot.text("bob", &wrong), &[&format!("If the code were {reversed}, "), "If the code were", &secret]);
    assert!(wrong.notices.is_empty());

    let mut bot = bot.restarted();
    let second_try = bot.answer_puzzle("bob", &secret);
    assert!(!bot.text("bob", &second_try).contains("Solved"));
    let solved = bot.answer_puzzle("cy", &secret);
    holding(bot.text("cy", &solved), &["Solved!"]);
    assert!(!holding(bot.told(&solved.notices), &["Solved by cy\n"]).contains(&secret));

    for (name, line) in [("bob", "solved 0 of 1"), ("cy", "solved 1 of 1")] {
        let page = |page| Button::ExplainPuzzle(id, Some(page));
        assert!(!bot.expect_on_pad(name, page(0), &["Step 1 of", "[Next]"]).contains("[Back]"));
        bot.expect_on_pad(name, page(99), &[&format!("So the code is {secret}"), "[Back]", "[New medium]"]);
        bot.expect(name, "stats", &[line, "In all: 1 played"]);
    }
    assert!(!bot.expect("ann", "stats", &[]).contains("Puzzles"));
}

#[test]
fn the_explanation_ends_a_try_and_nothing_else_gives_the_code_away() {
    let mut bot = Bot::new();
    bot.expect("ann", "puzzle hard colors", &["Hard puzzle · colors"]);
    let (secret, id) = (bot.secret(), bot.latest().id);
    assert!(matches!(bot.ask("bob", Button::ExplainPuzzle(id, Some(0))).answer, Answer::Private(Seen::OnlyByAsker(_))));
    let too_late = bot.answer_puzzle("bob", &secret);
    holding(bot.text("bob", &too_late), &["your attempt is over"]);

    let page = Button::ReviewPage(ReviewPage { id, board: 0, row: None });
    for request in
        [Button::Hint(only_round(id)), Button::Nudge(only_round(id)), Button::Review(id), Button::Join(id), page]
    {
        refusal(bot.ask("cy", request));
    }
    let solved = bot.answer_puzzle("cy", &secret);
    holding(bot.text("cy", &solved), &["Solved!"]);
    bot.send("cy", "forget confirm");
    let solved = bot.answer_puzzle("dee", &secret);
    holding(bot.told(&solved.notices), &["Solved by someone, dee"]);
}

#[test]
fn a_puzzle_leaves_the_channels_game_alone() {
    let mut bot = Bot::new();
    bot.send("ann", "puzzle");
    bot.expect("ann", "start -c 7608", &["MASTERMIND"]);
    for command in ["puzzle --hard", "puzzle difficulty:hard", "puzzle super HARD"] {
        bot.expect("bob", command, &["Hard puzzle"]);
    }
    bot.expect("bob", "puzzle easy hard", &["difficulty"]);
    bot.expect("bob", "guess 7608", &["Congratz!"]);
}

#[test]
fn an_explanation_that_is_turned_away_costs_no_try_and_says_so_in_the_players_language() {
    let mut bot = Bot::new();
    bot.send("ann", "puzzle");
    bot.send("bob", "prefs language de");
    let context = bot.context("bob");
    assert!(matches!(bot.app.handle(&context, Button::ExplainPuzzle(bot.latest().id, Some(0)).into()), Step::Work(_)));
    let busy = bot.app.conclude(&context, finish_with(Err(RequestRefusal::Busy.into())));
    assert_eq!(busy.answer.route(&context, busy.style).1.tag(), "de");
    let solved = bot.answer_puzzle("bob", &bot.secret());
    holding(bot.told(&solved.notices), &["Solved by bob"]);
}

#[test]
fn a_puzzle_that_the_ladder_cannot_finish_says_so_and_gives_its_code() {
    let mut bot = Bot::new();
    bot.send("ann", "puzzle");
    let (secret, id) = (bot.secret(), bot.latest().id);
    bot.database().execute("UPDATE matches SET details = json_set(details, '$.open_puzzle.given', json_array(details ->> '$.open_puzzle.given[0]'))", []).unwrap();
    let last = format!("no simple step. Trying every code that is left, only {secret} fits");
    bot.restarted().expect_on_pad("bob", Button::ExplainPuzzle(id, Some(99)), &[&last]);
}
