//! No secret and no move goes to the wrong place.

use crate::app::testing::*;
use crate::vocabulary::Certainty;

#[test]
fn a_guess_that_could_mean_two_games_is_kept_until_one_is_picked() {
    let mut bot = Bot::new();
    bot.send("ann", "race");
    let code = bot.secret();
    bot.play("ann", &[]);
    bot.send("bob", "start");
    let question = bot.send("ann", &format!("guess {code}"));
    assert!(matches!(question.answer, Answer::Private(_)) && question.notices.is_empty());
    holding(bot.text("ann", &question), &["1 · Your race", "2 · The game in this chat"]);
    assert!(bot.latest().boards[0].moves().is_empty());
    let mut bot = bot.restarted();
    bot.expect_on_pad("ann", button(&question, "Play 1"), &["Cracked in 1"]);
    assert!(bot.latest().boards[0].moves().is_empty());
    bot.expect("ann", "guess 0000", &["Round 0"]);
}

#[test]
fn a_bare_code_in_a_dm_is_played_on_the_solo_game_or_the_daily_as_picked() {
    let mut bot = Bot::new();
    bot.place = Place { audience: Audience::BotDm, channel: ChannelId(5) };
    bot.send("ann", "daily 0000");
    bot.send("ann", "solo");
    let question = bot.ask("ann", Request::BareGuess { code: "1111".into(), certainty: Certainty::Sure });
    holding(bot.text("ann", &question), &["1 · Solo", "2 · Your Daily #1"]);
    bot.expect_on_pad("ann", button(&question, "Play 2"), &["Your Daily #1", "1111", "8 attempts left"]);
    assert!(bot.latest().boards[0].moves().is_empty());
}

#[test]
fn a_code_that_the_asker_has_set_is_solved_for_them_alone_while_its_game_runs() {
    let mut bot = Bot::new();
    bot.challenge("ann", "bob");
    bot.place = ELSEWHERE;
    bot.begin_duel("cy", "dan");
    for (setter, code) in [("ann", "7608"), ("cy", "7 6 0 8"), ("dan", "0123")] {
        assert!(matches!(bot.send(setter, &format!("solve {code}")).answer, Answer::Private(_)));
        assert_eq!(refusal(bot.type_in(setter, &format!("solve colors {code}"))), RequestRefusal::SecretInPublic);
    }
    assert_eq!(refusal(bot.type_in("ann", "clues 7608 4 0")), RequestRefusal::SecretInPublic);
    // A refusal would tell a guesser that they are right.
    for guesser in ["bob", "dan"] {
        assert!(matches!(bot.type_in(guesser, "solve 7608").answer, Answer::Public(_)));
    }
    bot.place = HERE;
    bot.send("ann", "stop");
    assert!(matches!(bot.type_in("ann", "solve 7608").answer, Answer::Public(_)));
}

#[test]
fn a_hint_undoes_no_loss_and_nor_does_calling_off() {
    let mut bot = Bot::new();
    bot.send("ann", "solo");
    bot.miss("ann", 9);
    bot.expect("ann", "hint", &["a hint was used"]);
    assert!(!bot.expect("ann", "guess 0011", &["you lost"]).contains("Practice"));
    bot.expect("ann", "stats", &["In all: 1 played, 0 won"]);

    bot.send("ann", "race");
    bot.play("ann", &["0000"]);
    let race = bot.latest().id;
    bot.on_pad("ann", Button::Stop(only_round(race)));
    assert_eq!(refusal(bot.on_pad("ann", Button::CallOff(race))), NotAllowed::MayNotCallOff.into());
}

#[test]
fn while_a_board_without_hints_runs_the_coach_takes_no_position_of_its_length() {
    for begin in ["daily", "race"] {
        let mut bot = Bot::new();
        bot.send("ann", begin);
        if begin == "daily" {
            bot.send("ann", "daily 0011");
        } else {
            bot.play("ann", &["0011"]);
        }
        bot.place = ELSEWHERE;
        bot.send("ann", "start -c 7608");
        bot.type_in("ann", "guess 0011");
        for command in ["clues 2233 1 0, 4455 0 1", "hint", "nudge"] {
            let refused = bot.send("ann", command);
            bot.expect_on_pad("ann", button(&refused, "My board"), &["0011", "9 attempts left"]);
        }
        bot.send("ann", "stop");
        bot.expect("ann", "review", &["a game without hints"]);
        bot.expect("ann", "clues 682 1 0, 614 0 1", &["still possible"]);
        bot.expect("bob", "clues 2233 1 0, 4455 0 1", &["still possible"]);
    }
}
