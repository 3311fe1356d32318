//! What an outage does to open dailies and to streaks.

use crate::app::testing::*;

#[test]
fn a_daily_whose_time_ran_out_in_an_outage_gets_another_hour() {
    let mut bot = Bot::with_recap();
    let code = bot.todays_code();
    bot.wait("11h 30m");
    for name in ["ann", "bob"] {
        bot.send(name, "daily 0000");
    }
    bot.wait("70m");
    let mut bot = bot.restarted();
    bot.app.note_start(bot.now);
    assert!(bot.recaps_after("59m").is_empty(), "the code is still secret");
    bot.expect("ann", &format!("daily {code}"), &["Daily #1", "Congratz!", "Streak: 1"]);
    bot.one_recap_after("1m", &["2 guesses · ann", "not cracked · bob"]);
}

/// Ann wins the first day's daily, and does not play again until the noon of `day`. Each outage is given by its start,
/// in minutes from the first noon, and its length.
fn streak_after(outages: &[(i64, i64)], day: i64) -> String {
    let mut bot = Bot::new();
    bot.win_daily("ann", &["Streak: 1"]);
    for minute in 0..(day - 1) * 24 * 60 {
        if !outages.iter().any(|&(start, length)| start < minute && minute < start + length) {
            bot.app.note_reached(bot.now);
        }
        bot.wait("1m");
    }
    let mut bot = bot.restarted();
    bot.app.note_reached(bot.now);
    let code = bot.todays_code();
    bot.expect("ann", &format!("daily {code}"), &[&format!("Daily #{day}")])
}

#[test]
fn six_hours_of_outage_or_one_in_the_last_hour_break_no_streak() {
    const SECOND_DAY: i64 = 12 * 60;
    const LAST_HOUR: i64 = SECOND_DAY + 23 * 60;
    for (outages, day, streak) in [
        (&[][..], 3, 1),
        (&[(SECOND_DAY, 359)], 3, 1),
        (&[(SECOND_DAY, 360)], 3, 2),
        (&[(SECOND_DAY, 180), (SECOND_DAY + 600, 180)], 3, 2),
        (&[(LAST_HOUR - 30, 30)], 3, 1),
        (&[(LAST_HOUR + 30, 4)], 3, 1),
        (&[(LAST_HOUR + 30, 5)], 3, 2),
        (&[(LAST_HOUR + 30, 70)], 4, 1),
        (&[(0, 4 * 24 * 60)], 5, 2),
    ] {
        holding(streak_after(outages, day), &[&format!("Streak: {streak}")]);
    }
}

#[test]
fn a_servers_streak_outlives_an_outage_too() {
    let mut bot = Bot::with_recap();
    bot.win_daily("ann", &[]);
    bot.app.note_reached(bot.now);
    bot.wait("48h");
    bot.app.note_reached(bot.now);
    bot.win_daily("bob", &[]);
    bot.one_recap_after("24h", &["streak: 2 days"]);
}
