use crate::app::testing::*;
use crate::game::Difficulty;
use crate::matches::{Kind, Private};

impl Bot {
    /// Starts a duel with the bot, and gives how many guesses the bot will need.
    fn duel_bot(&mut self, level: Difficulty) -> usize {
        let set_code = submit(Form::BotDuelCode(level, Mode::Classic.rules()), "7608".into());
        self.expect_on_pad("ann", set_code, &["Your duel", "cracking your 7608", "[Give up]"]);
        let Kind::Private(Private::BotDuel(duel)) = self.latest().kind else { panic!("no duel") };
        duel.guesses.len()
    }
}

#[test]
fn it_is_asked_for_by_word_level_or_mention_and_an_undashed_hard_is_a_level() {
    let mut bot = Bot::new();
    for (command, level) in
        [("duel bot", "Medium:"), ("duel bot easy", "Easy:"), ("duel hard bot colors", "Hard: I play")]
    {
        assert!(!bot.expect("ann", command, &[level, "[Set by typing]"]).contains("each guess must fit"));
    }
    bot.expect("ann", "duel bot --hard", &["Medium:", "each guess must fit"]);
    assert!(matches!(bot.refusal("ann", "duel bot 7608"), RequestRefusal::Mistyped(_)));
    bot.place = Place { audience: Audience::BotDm, channel: ChannelId(5) };
    bot.expect("ann", "duel", &["Duel with me"]);
}

#[test]
fn the_bot_answers_each_guess_with_one_and_fewer_wins() {
    let mut bot = Bot::new();
    let needs = bot.duel_bot(Difficulty::Hard);
    let pad = bot.play("ann", &["0000", "1111"]);
    assert_eq!(pad.matches('●').count(), 2 + 2, "two rows each:\n{pad}");
    let mut bot = bot.restarted();
    let secret = bot.secret();
    holding(bot.play("ann", &[&secret]), &["You beat me!", "[Rematch] [Review]"]);

    bot.duel_bot(Difficulty::Hard);
    let secret = bot.secret();
    holding(bot.crack_in("ann", &secret, needs), &["a draw"]);
    bot.duel_bot(Difficulty::Hard);
    holding(bot.play("ann", &WRONG[..needs]), &["I win this one!", &format!("The code was {}", bot.secret())]);
    bot.duel_bot(Difficulty::Easy);
    bot.play("ann", &["0000"]);
    bot.expect("ann", "hint", &["no hints"]);
    bot.send("ann", "stop");

    let stats = ["In all: 4 played, 1 won", "Easy bot: won 0, drew 0, lost 1", "Hard bot: won 1, drew 1, lost 1"];
    assert!(!bot.expect("ann", "stats", &stats).contains("Rating"));
    bot.expect("ann", "top", &["Nobody yet"]);
    assert_eq!(bot.refusal("bob", "review"), RequestRefusal::NothingToReview);
    bot.send("ann", "forget confirm");
    assert_eq!(bot.database().query_row("SELECT count(*) FROM matches", [], |row| row.get(0)), Ok(0));
}

#[test]
fn submit_pressed_again_during_or_after_the_search_starts_no_second_duel() {
    let mut bot = Bot::new();
    let mut pad = bot.on_pad("ann", Button::Pad(Form::BotDuelCode(Difficulty::Hard, Mode::Classic.rules())));
    for key in ["7", "6", "0", "8"] {
        pad = bot.on_pad("ann", button(&pad, key));
    }
    let submit = button(&pad, "Submit");
    let context = bot.pad_context("ann");
    for step in [(); 2].map(|()| bot.app.handle(&context, submit.into())) {
        let Step::Work(search) = step else { panic!("no search") };
        let effects = bot.app.conclude(&context, search.run(bot.app.reader()));
        holding(bot.text("ann", &effects), &["Your duel"]);
    }
    bot.expect_on_pad("ann", submit, &["Your duel"]);
    assert_eq!(bot.store().running_with(id("ann")).unwrap().len(), 1);
}

#[test]
fn the_ending_has_the_running_score_and_a_win_offers_the_next_level() {
    let mut bot = Bot::new();
    for won in 1..=2 {
        assert!(bot.duel_bot(Difficulty::Easy) > 1);
        let score = format!("Easy bot: won {won}, drew 0, lost 0");
        bot.expect("ann", &format!("guess {}", bot.secret()), &[&score, "[Try Medium] [Rematch]"]);
    }
}

#[test]
fn a_box_that_is_sent_again_starts_no_second_duel_whatever_its_code() {
    let mut bot = Bot::new();
    let set_code = Button::Box(TextBox::Code(Form::BotDuelCode(Difficulty::Easy, Mode::Classic.rules())));
    let duels = |bot: &Bot| bot.database().query_row("SELECT count(*) FROM matches", [], |row| row.get(0));
    for count in [1, 2] {
        let Answer::Box(text_box, _) = bot.on_pad("ann", set_code).answer else { panic!("no box") };
        for code in ["7608", "1234"] {
            bot.expect_on_pad("ann", Request::Submit(text_box, code.into()), &["cracking your 7608"]);
        }
        bot.send("ann", "stop");
        bot.expect_on_pad("ann", Request::Submit(text_box, "7608".into()), &["[Rematch]"]);
        assert_eq!(duels(&bot), Ok(count));
    }
}
