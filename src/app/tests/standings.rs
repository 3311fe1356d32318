use super::*;

#[test]
fn everyone_who_guessed_has_played_and_one_has_won() {
    let mut bot = Bot::new();
    bot.send("host", "start");
    bot.miss("ann", 2);
    bot.crack("bob");
    bot.win("bob", 5);
    bot.win("bob", 5);
    bot.expect("host", "stats", &["Played: 0"]);
    bot.expect("ann", "stats", &["Played: 1\nWon: 0"]);
    bot.expect(
        "ann",
        "stats @Bob",
        &["Played: 3\nWon: 3", "classic · won 3 of 3 · 4.3 guesses", " 3 │█ 1\n 4 │ 0\n 5 │██ 2"],
    );
}

#[test]
fn easier_games_say_that_they_are_not_ranked_and_stay_out() {
    let mut bot = Bot::new();
    for (flags, hint) in [("-c 7608", false), ("-t 11", false), ("-l 3", false), ("", true)] {
        bot.send("zoe", &format!("start {flags}"));
        if hint {
            bot.send("zoe", "hint");
        }
        assert!(bot.crack("zoe").contains("Not ranked"), "{flags}");
    }
    bot.expect("zoe", "stats", &["Played: 4 (4 not ranked)\nWon: 0"]);
    assert!(!bot.expect("zoe", "top", &[]).contains("zoe"));

    bot.send("zoe", "start -t 9 -l 5");
    assert!(!bot.crack("zoe").contains("Not ranked"), "a harder game is ranked");
}

#[test]
fn neither_giving_up_nor_a_late_hint_dodges_a_loss() {
    let mut bot = Bot::new();
    bot.send("ann", "start");
    bot.miss("ann", 1);
    bot.send("ann", "stop");
    for (misses, record) in [(4, "0/1"), (5, "0/2")] {
        bot.send("ann", "start");
        bot.miss("ann", misses);
        bot.send("ann", "hint");
        assert_eq!(bot.crack("ann").contains("counts as a loss"), misses == 5);
        bot.expect("ann", "top", &[&format!("{record}     -  ann")]);
    }
}

#[test]
fn an_early_hint_does_not_undo_the_loss_of_a_game_begun_without_one() {
    let mut bot = Bot::new();
    for (unaided, ending, top) in
        [(0, "a hint was used", "Channel games\nNobody yet"), (1, "counts as a loss", "0/1     -  ann")]
    {
        bot.send("ann", "start");
        bot.miss("ann", unaided);
        bot.send("ann", "hint");
        bot.send("ann", "guess 8888");
        bot.expect("ann", "stop", &[ending]);
        bot.expect("ann", "top", &[top]);
    }
}

#[test]
fn a_long_good_record_beats_one_lucky_game_and_the_asker_sees_their_place() {
    let mut bot = Bot::new();
    bot.win("lucky", 1);
    bot.win("slow", 9);
    for player in 0..10 {
        bot.win(&format!("p{player}"), 5);
        bot.win(&format!("p{player}"), if player == 3 { 4 } else { 5 });
    }
    let top =
        bot.expect("slow", "top", &[" 1  2/2   4.5  p3\n 2  2/2   5.0  p", "…\n12  1/1   9.0  slow", "Ranked by wins"]);
    assert!(!top.contains("lucky"));
    bot.expect("lucky", "top", &["11  1/1   1.0  lucky"]);
}

#[test]
fn weeks_begin_on_monday_and_dailies_are_ranked_apart() {
    let mut bot = Bot::new();
    bot.now = "2026-12-31T12:00Z".parse().unwrap();
    bot.win("ann", 2);
    bot.now = "2027-01-03T23:00Z".parse().unwrap();
    bot.win("ann", 2);
    bot.win_daily("ann", &[]);
    bot.expect(
        "ann",
        "top week",
        &["Daily\n#  won   avg\n1  1/1   1.0  ann\nChannel games\n#  won   avg\n1  2/2   2.0  ann"],
    );
    bot.expect("ann", "top month", &["1/1   2.0  ann"]);
    bot.wait("1h");
    assert_eq!(bot.expect("ann", "top week", &[]).matches("Nobody yet").count(), 2);
    bot.expect("ann", "top all", &["2/2   2.0  ann"]);
}

#[test]
fn a_server_sees_anothers_players_only_once_they_come_and_then_only_their_dailies() {
    let mut bot = Bot::new();
    bot.win("zoe", 3);
    bot.win_daily("zoe", &[]);
    bot.place = ELSEWHERE;
    assert_eq!(bot.refusal("bob", &format!("stats <@{}>", id("zoe"))), Refusal::UnknownPlayer);
    assert!(!(bot.expect("bob", "top", &[]) + &bot.expect("bob", "daily", &[])).contains("zoe"));
    bot.expect("zoe", "stats", &["Played: 1\n"]);
    bot.expect("bob", "top", &["1/1   1.0  zoe\nChannel games\nNobody yet"]);
}
