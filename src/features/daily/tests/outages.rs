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
