use crate::app::testing::*;
use crate::engine::{Due, Receipt};
use crate::vocabulary::DmFailure;

impl Bot {
    /// Who is sent what after the wait.
    pub fn reminders_after(&mut self, duration: &str) -> Vec<(PlayerId, String)> {
        self.tries_after(duration, Ok(()))
    }

    fn tries_after(&mut self, duration: &str, result: Result<(), DmFailure>) -> Vec<(PlayerId, String)> {
        self.wait(duration);
        let mut sent = Vec::new();
        for due in self.all_due() {
            if let Due::Dm(dm) = due {
                self.app.take_receipt(Receipt::ReminderSent(dm.player, result), self.now);
                sent.push((dm.player, self.read(None, dm.language, false, |ui| dm.reply.screen(ui))));
            }
        }
        sent
    }

    fn count_after(&mut self, duration: &str) -> usize {
        self.reminders_after(duration).len()
    }

    fn reminded() -> Self {
        let mut bot = Self::new();
        assert!(bot.ask("ann", Button::Remind(true)).dm.is_some());
        bot
    }
}

#[test]
fn one_comes_a_day_at_the_same_time_unless_they_have_played_and_a_restart_repeats_none() {
    let mut bot = Bot::reminded();
    assert!(bot.ask("ann", Button::Remind(true)).dm.is_none());
    assert!(!bot.play_daily_from_card("ann", &[]).contains("Remind me"));
    holding(bot.play_daily_from_card("bob", &[]), &["[Remind me]"]);
    assert_eq!(bot.count_after("23h 59m"), 0);
    let [(player, text)] = bot.reminders_after("1m").try_into().unwrap();
    assert_eq!(
        (player, text.as_str()),
        (id("ann"), "⏰ Daily #2 is waiting for you.\n[Play] [Change time] [Stop reminding me]")
    );
    let mut bot = bot.restarted();
    assert_eq!(bot.count_after("23h"), 0);
    bot.send("ann", "daily 0000");
    assert_eq!(bot.count_after("1h"), 0);
}

#[test]
fn none_comes_in_the_last_hour_or_for_a_day_that_is_over() {
    let mut bot = Bot::new();
    bot.wait("11h 50m");
    bot.send("ann", "prefs remind on");
    assert_eq!(["22h 39m", "1m"].map(|wait| bot.count_after(wait)), [0, 1], "at half past ten");
    assert_eq!(bot.count_after("24h 31m"), 0, "the bot was away until after eleven");
    assert_eq!(bot.count_after("30h"), 0, "the bot was away for a whole day");
    holding(bot.reminders_after("17h 29m").remove(0).1, &["Daily #5"]);
}

#[test]
fn they_stop_after_three_ignored_a_refusal_forget_or_a_press() {
    let mut bot = Bot::reminded();
    assert_eq!(["24h"; 2].map(|wait| bot.count_after(wait)), [1, 1]);
    bot.win_daily("ann", &[]);
    assert_eq!(["24h"; 2].map(|wait| bot.count_after(wait)), [1, 1]);
    holding(bot.reminders_after("24h").remove(0).1, &["my last reminder"]);
    assert_eq!(bot.count_after("24h"), 0);
    bot.expect("ann", "prefs", &["Daily reminder: off"]);

    let stops: [fn(&mut Bot); 4] = [
        |bot| bot.app.take_receipt(Receipt::ReminderSent(id("ann"), Err(DmFailure::Closed)), bot.now),
        |bot| drop(bot.send("ann", "forget confirm")),
        |bot| drop(bot.ask("ann", Button::Remind(false))),
        |bot| drop(bot.send("ann", "prefs remind off")),
    ];
    for stop in stops {
        let mut bot = Bot::reminded();
        stop(&mut bot);
        assert_eq!(bot.count_after("24h"), 0);
    }
}

#[test]
fn one_that_was_not_sent_is_tried_again_that_day_and_is_not_ignored() {
    let mut bot = Bot::reminded();
    bot.wait("23h 59m");
    for _ in 0..5 {
        assert_eq!(bot.tries_after("1m", Err(DmFailure::Passing)).len(), 1);
    }
    let [(_, text)] = bot.reminders_after("1m").try_into().unwrap();
    assert!(!holding(text, &["Daily #2"]).contains("last reminder"));
    assert_eq!(bot.count_after("10h"), 0);
}

#[test]
fn one_that_may_have_arrived_or_met_a_quarantine_is_neither_repeated_nor_ignored() {
    for failure in [DmFailure::Unconfirmed, DmFailure::Quarantined] {
        let mut bot = Bot::reminded();
        for _ in 0..4 {
            assert_eq!(bot.tries_after("24h", Err(failure)).len(), 1);
            assert_eq!(bot.count_after("1m"), 0);
        }
    }
}

#[test]
fn turning_them_on_after_the_last_one_brings_more() {
    let mut bot = Bot::reminded();
    assert_eq!(["24h"; 3].map(|wait| bot.count_after(wait)), [1, 1, 1]);
    bot.expect("ann", "prefs remind on", &["Daily reminder: on"]);
    assert_eq!(["24h"; 4].map(|wait| bot.count_after(wait)), [1, 1, 1, 0]);
}

#[test]
fn taps_move_the_time_round_the_clock_and_bring_no_second_reminder() {
    let mut bot = Bot::new();
    bot.wait("12h 10m");
    let mut card = bot.ask("ann", Button::Remind(true));
    for (label, time) in [("Earlier", "22:10"), ("Later", "00:10"), ("Earlier", "22:10"), ("Earlier", "21:10")] {
        card = bot.on_pad("ann", button(&card, label));
        holding(bot.text("ann", &card), &[time]);
    }
    assert_eq!(["24h", "20h 59m", "1m"].map(|wait| bot.count_after(wait)), [0, 0, 1]);
    bot.expect_on_pad("ann", button(&card, "Later"), &["22:10"]);
    assert_eq!(["1h", "23h 59m", "1m"].map(|wait| bot.count_after(wait)), [0, 0, 1]);
    bot.expect("ann", "prefs", &["[Change time]"]);
}
