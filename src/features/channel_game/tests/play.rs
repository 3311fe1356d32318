use crate::app::testing::*;

#[test]
fn a_second_guess_in_a_row_waits_only_once_two_have_guessed() {
    let mut bot = Bot::new();
    bot.send("ann", "start");
    bot.miss("ann", 3);
    bot.expect("bob", "guess 8888", &["Round 3"]);
    bot.wait("9s 999ms");
    bot.expect("bob", "guess 7777", &["guess again in 1 second"]);
    bot.wait("1ms");
    bot.expect("bob", "guess 7777", &["Round 4"]);
    bot.expect("ann", "guess 6666", &["Round 5"]);
}

#[test]
fn anyone_may_stop_or_replace_a_game_that_has_been_idle_for_ten_minutes() {
    for command in ["stop", "start"] {
        let mut bot = Bot::new();
        bot.send("ann", "start -c 7608");
        bot.wait("5m");
        bot.send("ann", "guess 1234");
        bot.wait("9m 59s");
        bot.refusal("bob", command);
        bot.wait("1s");
        bot.expect("bob", command, &["7608"]);
    }
}

#[test]
fn the_hosts_policy_sets_the_idle_time_and_default_mode() {
    let policy = Policy { idle: SignedDuration::from_mins(1), default_mode: Mode::Colors, ..Policy::default() };
    let mut bot = Bot::new().restarted_with(policy);
    bot.expect("ann", "start", &["4 colours out of 6"]);
    bot.wait("1m");
    bot.expect("bob", "stop", &["The code was"]);
}

#[test]
fn the_setter_may_practise_until_somebody_else_guesses() {
    let mut bot = Bot::new();
    bot.send("ann", "start -c 7608");
    bot.miss("ann", 2);
    bot.expect("bob", "guess 1234", &["Round 2"]);
    assert_eq!(bot.refusal("ann", "guess 7608"), NotAllowed::SetterKnowsCode.into());
}

#[test]
fn a_game_reads_the_same_after_a_restart_or_a_spell_out_of_memory() {
    let mut bot = Bot::new();
    bot.send("ann", "start super -s 7 -t 12 --hard --no-repeats");
    bot.send("bob", "guess rrgby");
    bot.send("bob", "hint");
    let before = bot.expect("ann", "board", &[]);
    let mut bot = bot.restarted();
    assert_eq!(bot.expect("ann", "board", &[]), before);
    bot.wait("10m");
    bot.app.tidy(bot.now);
    assert!(bot.are_all_matches_unloaded());
    assert_eq!(bot.expect("ann", "board", &[]), before);
}

#[test]
fn a_write_that_fails_part_way_changes_nothing() {
    let mut bot = Bot::new();
    bot.send("ann", "start");
    let other = bot.database();
    other
        .execute_batch("CREATE TRIGGER full BEFORE INSERT ON standings BEGIN SELECT raise(FAIL, 'disk full'); END")
        .unwrap();
    assert_eq!(refusal(bot.send("ann", &format!("guess {}", bot.secret()))), RequestRefusal::Failed);
    other.execute_batch("DROP TRIGGER full").unwrap();
    assert!(bot.crack("ann").contains("Round 0"));
    bot.expect("ann", "stats", &["In all: 1 played, 1 won"]);
}

#[test]
fn impossible_rules_are_refused_with_the_reason_wherever_flags_are_taken() {
    let mut bot = Bot::new();
    for verb in ["start", "challenge", "solo", "race", "duel <@5>", "solve 1234"] {
        bot.expect(
            "ann",
            &format!("{verb} colors -s 3 --no-repeats"),
            &["A code of 4 with no repeats needs more than 3"],
        );
        bot.expect("ann", &format!("{verb} colors -s 9"), &["2 to 10 digits, or 2 to 8 colours"]);
    }
}

#[test]
fn a_hard_game_refuses_a_guess_for_free_and_names_the_round() {
    let mut bot = Bot::new();
    bot.send("ann", "start --hard -c 7608");
    bot.send("ann", "guess 1234");
    bot.send("ann", "guess 6507");
    bot.expect("ann", "guess 6508", &["does not fit the clue for 6507", "No attempt used"]);
    bot.expect("ann", "board", &["Hard:", "8 attempts left"]);
}

#[test]
fn letting_the_code_of_bulls_repeat_lets_guesses_repeat_too() {
    let mut bot = Bot::new();
    bot.send("ann", "start bulls --repeats -c 1122");
    bot.expect("bob", "guess 1122", &["4 bulls and 0 cows", "Congratz!"]);
}

#[test]
fn a_loose_number_after_any_verb_gets_a_whole_sentence() {
    let mut bot = Bot::new();
    bot.expect("ann", "puzzle 682", &["I did not understand that. Try"]);
    for verb in crate::vocabulary::Verb::ALL {
        let said = bot.expect("ann", &format!("{} 682", verb.name()), &[]);
        assert!(!said.contains(": ."), "{said}");
    }
}

#[test]
fn no_legend_stands_under_a_card_that_says_the_latest_row_in_words() {
    let mut bot = Bot::new();
    for command in ["start", "guess 0000", "board", "stop", "solo", "guess 0000"] {
        let card = bot.expect("ann", command, &[]);
        assert_eq!(card.contains("how many are well placed"), command == "stop", "{card}");
    }
}

#[test]
fn the_rows_of_a_board_have_no_numbers() {
    let mut bot = Bot::new();
    bot.send("ann", "start -c 7608");
    bot.send("bob", "guess 1234");
    bot.expect("cy", "guess 6507", &["\n  1234  ●0 ○0  bob\n  6507  ●1 ○2  cy"]);
}

#[test]
fn the_first_guess_with_a_repeat_is_told_that_the_code_has_none() {
    const NOTE: &str = "but the code never does";
    let mut bot = Bot::new();
    bot.send("ann", "start -c 7608");
    assert!(!bot.expect("bob", "guess 1234", &["Round 0"]).contains(NOTE));
    bot.expect("bob", "guess 1123", &["A guess may repeat a digit", NOTE]);
    bot.expect("bob", "board", &[NOTE]);
    assert!(!bot.expect("bob", "guess 5566", &["Round 2"]).contains(NOTE));

    bot.send("ann", "stop");
    bot.send("ann", "solo");
    bot.expect("ann", "guess 1123", &["Guess 1", NOTE]);
    bot.send("cy", "start colors -c 3456");
    assert!(!bot.expect("bob", "guess 1123", &["Round 0"]).contains(NOTE));
}
