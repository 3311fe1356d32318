use super::*;

const MONTH: i64 = 30 * 24;

impl Bot {
    /// The clock moves while the bot runs, and the bot notices.
    fn jump(&mut self, hours: i64) {
        self.now += SignedDuration::from_hours(hours);
        assert!(self.app.allow_for_clock_jump(SignedDuration::from_hours(hours), self.now));
        self.app.tidy(self.now);
    }

    /// The clock moves while the bot is stopped.
    fn restarted_after(mut self, hours: i64) -> Self {
        self.now += SignedDuration::from_hours(hours);
        let mut bot = self.restarted();
        bot.app.note_start(bot.now);
        while bot.app.tidy(bot.now) {}
        bot
    }
}

#[test]
fn after_any_wrong_clock_each_real_day_has_a_new_code_and_the_streak_goes_on() {
    let errors = [MONTH, 4 * 24, 13, -13, -2 * 24, -MONTH, -57 * 365 * 24];
    for (error, days_before) in errors.into_iter().flat_map(|error| [(error, 0), (error, 1), (error, 4)]) {
        for attempt in ["daily", "daily 0000", "win"] {
            let (mut bot, mut numbers) = (Bot::new(), Vec::new());
            for day in 0..37 {
                if day == days_before {
                    bot = bot.restarted_after(error);
                    let attempt = attempt.replace("win", &format!("daily {}", bot.todays_code()));
                    bot.send("bob", &attempt);
                    bot = bot.restarted_after(-error);
                    // Until the clock is trusted again, an old daily that is open can still be finished.
                    bot.wait("10m");
                }
                println!("{error} h before day {days_before}, `{attempt}`: day {day}");
                bot.expect("ann", "daily", &["in 12 hours"]);
                bot.win_daily("ann", &[&format!("Streak: {}\n", day + 1)]);
                let today = bot.app.parts.calendar.today(&bot.app.store, bot.now).unwrap();
                numbers.push(today.id.0);
                // A day that was played a little early stays played.
                if error.abs() > 24 && day >= days_before {
                    bot.win_daily("bob", &[&format!("Daily #{}", today.id)]);
                }
                bot.wait("24h");
            }
            assert!(numbers.windows(2).all(|pair| pair[1] == pair[0] + 1), "{error} h: {numbers:?}");
            assert!(days_before == 0 || numbers[0] == 1);
        }
    }
}

#[test]
fn a_code_that_was_played_a_month_early_is_drawn_again() {
    let mut bot = Bot::new();
    bot.win_daily("ann", &[]);
    bot.jump(MONTH);
    let early = bot.todays_code();
    bot.win_daily("ann", &["Daily #31"]);
    bot.jump(-MONTH);
    for _ in 0..30 {
        bot.wait("24h");
        bot.win_daily("ann", &[]);
    }
    assert_ne!(bot.todays_code(), early);
    bot.expect("ann", "stats", &["Streak: 31"]);
}

#[test]
fn an_open_daily_and_its_code_survive_a_clock_that_is_briefly_ahead() {
    for is_restarted in [false, true] {
        let mut bot = Bot::with_recap();
        let moved = |mut bot: Bot, hours| {
            if is_restarted {
                return bot.restarted_after(hours);
            }
            bot.jump(hours);
            bot
        };
        bot.win_daily("bob", &[]);
        bot.send("ann", "daily 0000");
        bot.wait("2h");
        bot = moved(bot, MONTH);
        bot.send("cy", "daily");
        assert!(bot.recaps_after("1m").is_empty());
        bot = moved(bot, -MONTH);
        bot.win_daily("ann", &["Round 1", "Streak: 1"]);
        bot.one_recap_after("12h", &["Daily #1"]);
    }
}

#[test]
fn recaps_go_on_after_a_clock_that_was_ahead_for_days() {
    let mut bot = Bot::with_recap();
    bot.win_daily("ann", &[]);
    bot.jump(MONTH);
    bot.win_daily("ann", &[]);
    bot.one_recap_after("24h", &["Daily #31"]);
    bot.jump(-MONTH);
    bot.win_daily("ann", &[]);
    bot.one_recap_after("24h", &["Daily #2"]);
}

#[test]
fn a_race_keeps_its_time_and_its_tie_break_through_a_jump_either_way() {
    for hours in [MONTH, 1, -1, -MONTH] {
        let mut bot = Bot::new();
        bot.send("ann", "race");
        let secret = bot.secret();
        for name in ["ann", "bob", "cy"] {
            bot.play(name, &[]);
        }
        bot.wait("1m");
        bot.crack_in("ann", &secret, 2);
        bot.jump(hours);
        bot.wait("1m");
        bot.crack_in("bob", &secret, 2);
        assert_eq!(bot.after("7m 59s"), "");
        holding(bot.after("1s"), &["ann wins"]);
    }
}

#[test]
fn nothing_that_began_under_a_clock_that_was_ahead_makes_anyone_wait_for_it() {
    for hours in [1, MONTH] {
        let mut bot = Bot::new().restarted_after(hours);
        bot.win("cy", 1);
        bot.challenge("ann", "bob");
        bot.place = ELSEWHERE;
        bot.send("ann", "race");
        bot.send("ann", "start");
        for (name, guess) in [("bob", "guess 0000"), ("ann", "guess 1111")] {
            bot.send(name, guess);
        }
        bot = bot.restarted_after(-hours);

        bot.expect("ann", "guess 2222", &["Round 2"]);
        holding(bot.after("10m"), &["race is over"]);
        bot.place = HERE;
        bot.expect("dee", "stop", &["7608"]);
        assert!(matches!(
            bot.challenge("ann", "bob").notices[..],
            [Notice::Post(Reply::Started { ping: Some(_), .. })]
        ));
        bot.send("ann", "stop");
        bot.win("cy", 3);
        bot.expect("cy", "review", &["Round 2"]);
    }
}

#[test]
fn a_removed_server_keeps_its_data_for_thirty_real_days() {
    for hours in [2 * MONTH, -2 * MONTH] {
        let mut bot = Bot::new();
        bot.win("ann", 1);
        bot.app.server_removed(ServerId(10), bot.now);
        bot.jump(hours);
        for (wait, games) in [("719h", 1), ("1h", 0)] {
            bot.wait(wait);
            bot.app.tidy(bot.now);
            assert_eq!(bot.database().query_row("SELECT count(*) FROM matches", [], |row| row.get(0)), Ok(games));
        }
    }
}
