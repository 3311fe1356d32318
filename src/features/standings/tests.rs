use crate::app::testing::*;

#[test]
fn a_shared_game_that_is_won_is_a_win_for_everyone_who_guessed() {
    let mut bot = Bot::new();
    bot.send("host", "start");
    bot.miss("ann", 2);
    holding(bot.crack("bob"), &["ann and bob cracked it in 3 guesses."]);
    bot.win("bob", 5);
    bot.win("bob", 5);
    bot.expect("host", "stats", &["In all: 0 played"]);
    bot.expect("ann", "stats", &["In all: 1 played, 1 won"]);
    bot.expect(
        "ann",
        "stats @Bob",
        &["In all: 3 played, 3 won", "classic · won 3 of 3 · 4.3 guesses a win", " 3 │█ 1\n 4 │ 0\n 5 │██ 2"],
    );
}

#[test]
fn a_practice_game_says_so_from_the_moment_that_it_is_and_stays_out() {
    let mut bot = Bot::new();
    for flags in ["-t 11", "-l 3", "-s 8", "colors --no-repeats"] {
        bot.expect("zoe", &format!("start {flags}"), &["Practice game"]);
        holding(bot.crack("zoe"), &["Practice game"]);
    }
    bot.send("zoe", "start -c 7608");
    bot.crack("zoe");
    assert!(!bot.expect("zoe", "start", &[]).contains("Practice"));
    bot.miss("zoe", 6);
    for command in ["hint", "board"] {
        bot.expect("zoe", command, &["Practice game: a hint was used, so a win is not ranked."]);
    }
    bot.crack("zoe");
    bot.expect(
        "zoe",
        "stats",
        &["In all: 6 played, 0 won", "Practice and challenges: 6 played (practice wins don't count)"],
    );
    assert!(!bot.expect("zoe", "top", &[]).contains("zoe"));

    bot.send("zoe", "start -t 9 -l 5 -s 10 --repeats --hard");
    assert!(!bot.crack("zoe").contains("Practice"), "a harder game is ranked");
}

#[test]
fn a_loss_needs_every_guess_and_the_end_to_be_ones_own() {
    for (own_misses, helper, ending, is_loss) in [
        (10, false, ("ann", "board"), true),
        (1, false, ("ann", "stop"), true),
        (1, false, ("ann", "start"), true),
        (1, false, ("host", "stop"), false),
        (1, false, ("cy", "start"), false),
        (1, true, ("ann", "stop"), false),
        (9, true, ("ann", "board"), false),
    ] {
        let mut bot = Bot::new();
        bot.send("host", "start");
        bot.miss("ann", own_misses);
        if helper {
            bot.send("bob", "guess 0022");
        }
        bot.wait("10m");
        bot.send(ending.0, ending.1);
        bot.expect("ann", "stats", &["In all: 1 played"]);
        let top = bot.expect("ann", "top", &[]);
        assert_eq!(
            (top.contains("0/1     -  ann"), top.contains("bob")),
            (is_loss, false),
            "{own_misses} {helper} {ending:?}"
        );
    }
}

#[test]
fn today_and_a_mode_narrow_the_tables() {
    let mut bot = Bot::new();
    bot.win("ann", 2);
    bot.wait("12h");
    bot.send("bob", "start colors");
    bot.crack("bob");
    for (command, ann, bob) in [
        ("top today", false, true),
        ("top week", true, true),
        ("top classic", true, false),
        ("top today classic", false, false),
    ] {
        let top = bot.expect("cy", command, &[]);
        assert_eq!((top.contains("ann"), top.contains("bob")), (ann, bob), "{command}");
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
    let top = bot.expect(
        "slow",
        "top",
        &[" 1  2/2   4.5  p3\n   2  2/2   5.0  p", "…\n  12  1/1   9.0  slow", "Ranked by wins"],
    );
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
        &["Daily\n  #  won   avg\n  1  1/1   1.0  ann\nShared and solo games\n  #  won   avg\n  1  2/2   2.0  ann"],
    );
    bot.expect("ann", "top month", &["1/1   2.0  ann"]);
    bot.wait("1h");
    bot.expect("ann", "top week", &["Nobody yet"]);
    bot.expect("ann", "top all", &["2/2   2.0  ann"]);
}

#[test]
fn a_server_sees_anothers_players_only_once_they_play_there_and_then_only_their_dailies() {
    let mut bot = Bot::new();
    bot.win("zoe", 3);
    bot.win_daily("zoe", &[]);
    bot.place = ELSEWHERE;
    assert_eq!(bot.refusal("bob", &format!("stats <@{}>", id("zoe"))), RequestRefusal::UnknownPlayer);
    assert!(!(bot.expect("bob", "top", &[]) + &bot.expect("bob", "daily", &[])).contains("zoe"));
    bot.send("zoe", "start");
    bot.send("zoe", "guess 0000");
    bot.expect("zoe", "stats", &["In all: 1 played"]);
    bot.expect("bob", "top", &["1/1   1.0  zoe\nRanked"]);
}

#[test]
fn stats_take_a_bare_id_or_a_name_that_is_a_number() {
    let mut bot = Bot::new();
    bot.win("ann", 1);
    bot.win("1984", 1);
    bot.expect("bob", &format!("stats {}", id("ann")), &["Stats for ann"]);
    bot.expect("bob", "stats 1984", &["Stats for 1984"]);
    assert_eq!(bot.refusal("bob", "stats 1985"), RequestRefusal::UnknownPlayer);
}

#[test]
fn a_race_counts_in_the_totals_and_names_that_begin_alike_stay_apart() {
    let mut bot = Bot::new();
    let names = ["Alexander the Great", "Alexander the Small"];
    bot.send(names[0], "race");
    let (race, secret) = (bot.latest(), bot.secret());
    names.iter().for_each(|name| _ = bot.ask(name, Button::Join(race.id)));
    for (name, guess) in [(names[1], "0000"), (names[0], secret.as_str()), (names[1], secret.as_str())] {
        bot.on_pad(name, submit(Form::Guess(race.id, race.rules), guess.into()));
    }
    bot.expect(names[0], "stats", &["In all: 1 played, 1 won"]);
    bot.expect(names[1], "stats", &["In all: 1 played, 0 won"]);
    bot.expect(names[0], "top", &["Alexander the G…", "Alexander the S…"]);
}

#[test]
fn stats_list_nothing_that_was_never_played() {
    let mut bot = Bot::new();
    bot.win("ann", 1);
    let stats = bot.expect("ann", "stats", &["played, 1 won"]);
    assert!(!stats.contains("Streak") && !stats.contains("Challenges"), "{stats}");
}

#[test]
fn the_lines_of_the_stats_add_up_to_the_total() {
    let mut bot = Bot::new();
    bot.send("ann", "start");
    bot.miss("ann", 10);
    bot.expect("ann", "stats", &["In all: 1 played, 0 won\nclassic · won 0 of 1"]);
    bot.win("ann", 2);
    bot.send("ann", "start -t 11");
    bot.crack("ann");
    let lines = "In all: 3 played, 1 won\nclassic · won 1 of 2 · 2.0 guesses a win\nPractice and challenges: 1 played";
    bot.expect("ann", "stats", &[lines]);
}
