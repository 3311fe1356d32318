use crate::app::testing::*;

fn in_zone(zone: &str) -> Policy {
    Policy { time_zone: TimeZone::get(zone).unwrap(), ..Policy::default() }
}

#[test]
fn the_day_turns_at_local_midnight_through_both_clock_changes() {
    for (noon, until_midnight, next_day_lasts) in
        [("2027-03-27T11:00Z", "12h", "23h"), ("2027-10-30T10:00Z", "12h", "25h")]
    {
        let mut bot = Bot::new().restarted_with(in_zone("Europe/Berlin"));
        bot.now = noon.parse().unwrap();
        for (number, length) in [(1, until_midnight), (2, next_day_lasts)] {
            bot.win_daily("ann", &[&format!("Daily #{number}"), &format!("Streak: {number}")]);
            bot.wait(length);
            bot.wait("-1ms");
            bot.expect("ann", "daily", &[&format!("Daily #{number}"), "in 1 second"]);
            bot.wait("1ms");
        }
        bot.expect("ann", "daily", &["Daily #3"]);
    }
}

#[test]
fn a_streak_grows_over_three_days_and_ends_with_a_missed_or_lost_one() {
    let mut bot = Bot::new();
    for streak in 1..=3 {
        bot.win_daily("ann", &[&format!("Streak: {streak}")]);
        bot.wait("24h");
    }
    bot.expect("ann", "stats", &["Streak: 3 (best 3)"]);
    bot.wait("24h");
    bot.expect("ann", "stats", &["Streak: 0 (best 3)"]);
    bot.win_daily("ann", &["Daily #5", "Streak: 1"]);
    bot.wait("24h");
    let endings = WRONG.map(|guess| bot.expect("ann", &format!("daily {guess}"), &[]));
    assert!(endings[9].contains("Not this time") && !endings[9].contains("treak"));
    bot.wait("24h");
    bot.win_daily("ann", &["Streak: 1"]);
    bot.expect("ann", "stats", &["In all: 6 played, 5 won", "Streak: 1 (best 3)"]);
}

#[test]
fn a_daily_begun_before_midnight_lasts_an_hour_from_each_guess_and_counts_for_its_day() {
    let mut bot = Bot::new();
    bot.now = "2027-01-31T23:30Z".parse().unwrap();
    let code = bot.todays_code();
    for name in ["ann", "bob"] {
        bot.send(name, "daily 0000");
    }
    bot.wait("59m 59s");
    bot.expect("ann", "daily 1111", &["Daily #1", "Guess 2"]);
    bot.after("1s");
    let late = submit(Form::Daily(DayId(1), Mode::Classic.rules()), code.as_str().into());
    assert_eq!(refusal(bot.ask("bob", late)), RequestRefusal::DailyOver(DayId(1)));
    bot.expect("bob", "stats", &["In all: 1 played, 0 won"]);

    bot.wait("59m");
    bot.expect("ann", &format!("daily {code}"), &["Daily #1", "Congratz!", "Streak: 1"]);
    assert!(!bot.expect("ann", "top month", &[]).contains("  ann"), "it counts for January");
    bot.win_daily("ann", &["Daily #2", "Streak: 2"]);
}

#[test]
fn within_its_day_a_daily_waits_however_long() {
    let mut bot = Bot::new();
    bot.send("ann", "daily 0000");
    bot.after("11h");
    bot.win_daily("ann", &["Guess 2"]);
}

#[test]
fn a_restart_with_other_settings_alters_no_daily_that_has_begun() {
    let mut bot = Bot::new();
    let code = bot.todays_code();
    bot.send("ann", "daily 0000");
    let mut bot = bot.restarted_with(Policy { daily_mode: Mode::Colors, ..in_zone("Asia/Tokyo") });
    bot.wait("11h");
    bot.expect("bob", "daily", &["Daily #1", "digits", "in 60 minutes"]);
    bot.expect("ann", &format!("daily {code}"), &["Guess 2", "Congratz!"]);
    bot.expect("bob", &format!("daily {code}"), &["Guess 1", "Congratz!"]);
    bot.wait("1h");
    bot.expect("bob", "daily", &["Daily #2", "colours", "in 15 hours"]);
}

#[test]
fn the_code_does_not_follow_from_the_date() {
    let [first, second] = [Bot::new(), Bot::new().restarted()].map(|mut bot| bot.todays_code());
    assert_ne!(first, second);
}

#[test]
fn a_lost_daily_asks_for_no_second_try() {
    let mut bot = Bot::new();
    let answers = WRONG.map(|guess| bot.expect("ann", &format!("daily {guess}"), &[]));
    assert!(answers[9].contains("Tomorrow has a new code") && !answers[9].contains("again"), "{}", answers[9]);
}

#[test]
fn the_day_follows_the_clock_both_ways() {
    for jump in ["12h 10m", "9600h"] {
        let mut bot = Bot::new();
        let first = bot.today();
        bot.wait(jump);
        assert!(bot.today().id > first.id);
        bot.wait(&format!("-{jump}"));
        assert_eq!(bot.today(), first);
    }
}
