use crate::app::testing::*;
use crate::engine::{Announcement, Receipt};

impl Bot {
    pub fn with_recap() -> Self {
        let mut bot = Self::new();
        bot.send("admin", "admin recap <#12>");
        bot
    }

    /// Plays the daily on the pad that a card's Play button opens: first the misses, and then the code.
    pub fn play_daily_from_card(&mut self, name: &str, misses: &[&str]) -> String {
        let today = self.today();
        let code = today.secret.expose().to_string();
        let mut said = self.expect_on_pad(name, Button::PlayDaily, &[]);
        for guess in misses.iter().copied().chain([code.as_str()]) {
            said = self.expect_on_pad(name, submit(Form::Daily(today.id, today.rules), guess.into()), &[]);
        }
        said
    }

    /// The recaps that are due after the wait, which are then taken as posted.
    pub fn recaps_after(&mut self, duration: &str) -> Vec<String> {
        self.wait(duration);
        while self.app.tidy(self.now) {}
        let mut recaps = Vec::new();
        for (place, notice) in self.due_by_place() {
            if let Notice::Announce { what: what @ Announcement::Recap(..), .. } = notice {
                recaps.push(format!("in {}:\n{}", place.channel, self.told(&[notice])));
                self.app.take_receipt(Receipt::Announced(what), self.now);
            }
        }
        recaps
    }

    #[track_caller]
    pub fn one_recap_after(&mut self, duration: &str, texts: &[&str]) -> String {
        let [recap] = self.recaps_after(duration).try_into().unwrap();
        holding(recap, texts)
    }
}

#[test]
fn the_recap_waits_until_the_day_is_over_for_everyone_and_comes_once() {
    let mut bot = Bot::with_recap();
    let code = bot.todays_code();
    bot.win_daily("ann", &[]);
    bot.send("bob", "daily 0000");
    bot.win_daily("bob", &[]);
    assert!(bot.recaps_after("11h 30m").is_empty());
    bot.place = ELSEWHERE;
    bot.send("zoe", "daily 0000");
    assert!(bot.recaps_after("59m").is_empty(), "somebody in another server can still play");

    let code = format!("The code was {code}.");
    let facts = [
        "in 12:",
        "Yesterday: Daily #1",
        &code,
        "1 guess · ann (",
        "2 guesses · bob (",
        "streak: 1 day",
        "I would have needed",
        "(picture",
        "[Play]",
    ];
    let recap = bot.one_recap_after("1m", &facts);
    assert!(!recap.contains("zoe") && !recap.contains("0000") && !recap.contains("champion"));
    assert!(bot.restarted().recaps_after("1h").is_empty());
}

#[test]
fn it_goes_quiet_while_nobody_plays_and_an_outage_leaves_no_backlog() {
    let mut bot = Bot::with_recap();
    for _ in 0..3 {
        bot.win_daily("ann", &[]);
        bot.wait("24h");
    }
    let mut bot = bot.restarted();
    bot.one_recap_after("48h", &["Daily #3", "streak: 3 days"]);
    assert!(bot.recaps_after("1s").is_empty());

    bot.place = ELSEWHERE;
    bot.win_daily("zoe", &[]);
    assert!(bot.recaps_after("24h").is_empty());
    bot.win_daily("ann", &[]);
    bot.one_recap_after("24h", &["Daily #7", "streak: 1 day"]);
}

#[test]
fn mondays_recap_names_the_champion_of_the_week() {
    let mut bot = Bot::with_recap();
    bot.win_daily("ann", &[]);
    bot.wait("144h");
    for name in ["ann", "bob"] {
        bot.win_daily(name, &[]);
    }
    bot.one_recap_after("12h", &["Last week's champion: ann, with 2 cracked."]);
}

#[test]
fn switching_it_on_brings_no_old_day() {
    let mut bot = Bot::new();
    bot.win_daily("ann", &[]);
    bot.wait("24h");
    bot.send("admin", "admin recap <#12>");
    assert!(bot.recaps_after("1s").is_empty());
}

#[test]
fn a_refused_recap_gets_a_second_try_then_waits_for_its_channel_and_never_stops_the_next() {
    let refuse = |bot: &mut Bot, day| {
        assert_eq!(bot.due().len(), 1);
        let recap = Announcement::Recap(HERE.server().unwrap(), DayId(day));
        bot.app.take_receipt(Receipt::Unannounced(recap), bot.now);
    };
    let mut bot = Bot::with_recap();
    for day in [1, 2] {
        bot.win_daily("ann", &[]);
        bot.wait("24h");
        while bot.app.tidy(bot.now) {}
        refuse(&mut bot, day);
        bot.wait("1m");
        refuse(&mut bot, day);
        bot.wait("5m");
        assert!(bot.recaps_after("1s").is_empty());
        bot.expect("admin", "admin", &["could not post the last one in #12"]);
    }
    bot.app.take_receipt(Receipt::Reachable(Place { channel: ChannelId(12), ..HERE }), bot.now);
    bot.one_recap_after("1s", &["Daily #2"]);
    assert!(!bot.expect("admin", "admin", &[]).contains("could not post"));
}

#[test]
fn many_servers_are_each_offered_theirs_once_until_it_is_posted() {
    let mut bot = Bot::new();
    for server in 100..112 {
        bot.place = Place::in_server(ServerId(server), ChannelId(server));
        bot.send("admin", "admin recap <#12>");
        bot.send("ann", "start");
    }
    bot.win_daily("ann", &[]);
    bot.wait("24h");
    assert_eq!(bot.due().len(), 12);
    assert_eq!([(); 3].map(|()| bot.recaps_after("59s").len()), [0, 12, 0]);
}

#[test]
fn it_comes_by_itself_where_two_played_from_a_card_until_a_manager_stops_it() {
    let mut bot = Bot::new();
    bot.play_daily_from_card("ann", &[]);
    bot.win_daily("bob", &[]);
    assert!(bot.recaps_after("24h").is_empty(), "only one played from a card");

    for (channel, names) in [(13, &["ann", "bob"][..]), (14, &["cy", "dee", "eve"])] {
        bot.place.channel = ChannelId(channel);
        names.iter().for_each(|name| drop(bot.play_daily_from_card(name, &[])));
    }
    let mut bot = bot.restarted();
    bot.one_recap_after("24h", &["in 14:", "Yesterday: Daily #2", "ann", "[Friends' boards] [Stop recaps]"]);
    let mut bot = bot.restarted();
    assert!(bot.recaps_after("1m").is_empty());

    let play_a_day = |bot: &mut Bot| {
        ["ann", "bob"].iter().for_each(|name| drop(bot.play_daily_from_card(name, &[])));
        bot.recaps_after("24h").concat()
    };
    bot.send("admin", "admin recap <#12>");
    assert!(!holding(play_a_day(&mut bot), &["in 12:"]).contains("in 14:"));
    assert_eq!(refusal(bot.ask("ann", Button::Recaps(false))), RequestRefusal::NotAnAdmin);
    bot.expect_on_pad("admin", Button::Recaps(false), &["No more recaps"]);
    assert_eq!(play_a_day(&mut bot), "");
    bot.send("admin", "admin recap auto");
    assert!(bot.recaps_after("1m").is_empty());
    holding(play_a_day(&mut bot), &["in 14:"]);
}

#[test]
fn what_was_posted_while_nothing_could_be_written_is_not_posted_again() {
    let mut bot = Bot::with_recap();
    bot.win_daily("ann", &[]);
    bot.send("ann", "race");
    bot.wait("24h");
    bot.today();
    let due = bot.due();
    assert_eq!(due.iter().filter(|notice| matches!(notice, Notice::Announce { .. })).count(), 2);
    let refuse_writes =
        "CREATE TRIGGER no_settings BEFORE INSERT ON server_settings BEGIN SELECT raise(FAIL, 'full'); END;
                         CREATE TRIGGER no_matches BEFORE UPDATE ON matches BEGIN SELECT raise(FAIL, 'full'); END";
    bot.database().execute_batch(refuse_writes).unwrap();
    bot.take_as_posted(&due);
    bot.wait("5m");
    bot.app.tidy(bot.now);
    assert_eq!(bot.after("5m"), "");

    bot.database().execute_batch("DROP TRIGGER no_settings; DROP TRIGGER no_matches").unwrap();
    while bot.app.tidy(bot.now) {}
    assert_eq!(bot.restarted().after("5m"), "");
}

#[test]
fn a_recap_that_its_channel_refuses_goes_to_the_next_where_two_played() {
    let mut bot = Bot::new();
    for (channel, names) in [(13, &["ann", "bob"][..]), (14, &["cy", "dee", "eve"]), (15, &["fay"])] {
        bot.place.channel = ChannelId(channel);
        names.iter().for_each(|name| drop(bot.play_daily_from_card(name, &[])));
    }
    bot.wait("24h");
    let mut tried = Vec::new();
    while let Some((place, Notice::Announce { what, .. })) = bot.due_by_place().pop() {
        tried.push(place.channel.0);
        bot.app.take_receipt(Receipt::Unannounced(what), bot.now);
    }
    assert_eq!(tried, [14, 13]);
    bot.one_recap_after("1m", &["in 14:"]);
}
