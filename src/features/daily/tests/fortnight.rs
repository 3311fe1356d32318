//! Three players for two weeks, with a restart twice a day. Berlin's clocks go forward on the seventh day.

use crate::app::testing::*;

/// What each does on each day: wins, loses, walks away after one guess, or stays away.
const DAYS: [(&str, &str); 3] = [("ann", "wwwwwwwwwwwwww"), ("bob", "wwwlwwwww-wwaw"), ("cy", "w-w---------ww")];

impl Bot {
    fn set_local_time(&mut self, day: usize, time: &str) {
        let date = (0..day).fold(jiff::civil::date(2027, 3, 21), |date, _| date.tomorrow().unwrap());
        self.now = self.app.policy().time_zone.to_timestamp(format!("{date}T{time}").parse().unwrap()).unwrap();
    }

    fn spend_day(&mut self, name: &str, plan: char) -> String {
        match plan {
            'w' => self.play_daily_from_card(name, &["0011"]),
            'l' => WRONG.map(|guess| self.expect(name, &format!("daily {guess}"), &[])).concat(),
            'a' => self.expect(name, "daily 0000", &[]),
            _ => String::new(),
        }
    }
}

#[test]
fn a_fortnight_of_streaks_recaps_and_reminders() {
    let berlin = Policy { time_zone: TimeZone::get("Europe/Berlin").unwrap(), ..Policy::default() };
    let mut bot = Bot::new().restarted_with(berlin);
    let (mut recapped, mut reminded, mut endings) = (Vec::new(), Vec::new(), Vec::new());
    for day in 1..=14 {
        bot.set_local_time(day, "09:00");
        bot = bot.restarted();
        for recap in bot.recaps_after("0s") {
            holding(recap, &["in 11:", &format!("Yesterday: Daily #{}", day - 1), "ann (", "[Play]"]);
            recapped.push(day - 1);
        }
        for (name, plans) in DAYS {
            endings.push((day, name, bot.spend_day(name, plans.chars().nth(day - 1).unwrap())));
        }
        bot.set_local_time(day, "17:59");
        assert!(bot.reminders_after("0s").is_empty());
        for (player, text) in bot.reminders_after("1m") {
            holding(text, &[&format!("Daily #{day} is waiting")]);
            reminded.extend(DAYS.iter().filter(|(name, _)| id(name) == player).map(|&(name, _)| (day, name)));
        }
        if day == 1 {
            DAYS.iter().for_each(|(name, _)| drop(bot.ask(name, Button::Remind(true))));
        }
        bot = bot.restarted();
        assert!(bot.reminders_after("1m").is_empty() && bot.recaps_after("0s").is_empty());
    }
    let told = |words: &str| {
        let with_words = endings.iter().filter(|(.., ending)| ending.contains(words));
        with_words.map(|&(day, name, _)| (day, name)).collect::<Vec<_>>()
    };
    assert_eq!(recapped, [1, 2, 3, 5, 6, 7, 8, 9, 11, 12, 13]);
    assert_eq!(reminded, [(2, "cy"), (4, "cy"), (5, "cy"), (6, "cy"), (10, "bob")]);
    assert_eq!(told("days in a row!"), [(3, "ann"), (3, "bob"), (7, "ann"), (7, "bob")]);
    assert_eq!(told("A new best"), [(8, "bob"), (14, "cy")]);
    assert_eq!(told("last streak reached"), [(4, "bob"), (11, "bob"), (14, "bob")]);
    assert_eq!([told("reached 3 days"), told("reached 5 days"), told("reached 2 days")].concat(), told("reached"));
    bot.expect("ann", "stats", &["Streak: 14 (best 14)"]);
}
