//! Ratings that cannot be farmed, pings that cannot pester, and what admins and moderators can do about a player.

use crate::app::testing::*;
use crate::vocabulary::Button;

impl Bot {
    fn rating_of(&mut self, name: &str) -> String {
        let stats = self.expect(name, "stats", &[]);
        stats.lines().find_map(|line| line.strip_prefix("Rating: ")).unwrap_or("none").into()
    }

    /// Invites the friend, and says whether the invitation pinged them.
    fn invite(&mut self, sender: &str, friend: &str) -> bool {
        let card = screen(&self.send(sender, &format!("duel <@{}>", id(friend))));
        assert!(card.starts.is_some());
        card.ping.is_some()
    }

    fn end_latest(&mut self, name: &str) {
        self.ask(name, Button::Decline(self.latest().id));
    }
}

#[test]
fn two_racers_who_both_give_up_gain_nothing() {
    let mut bot = Bot::new();
    bot.send("ann", "race");
    bot.play("ann", &["0000"]);
    bot.play("bob", &["0000"]);
    bot.send("ann", "stop");
    bot.expect("bob", "stop", &["ann · did not finish · (±0)", "just what they predicted"]);
    assert_eq!([bot.rating_of("ann"), bot.rating_of("bob")], ["1000 (provisional)", "1000 (provisional)"]);
}

#[test]
fn only_three_contests_of_a_day_between_two_players_are_rated() {
    let mut bot = Bot::new();
    holding(bot.duel("ann", "alt", [1, 2]), &["(+53)", "(−53)"]);
    bot.duel("ann", "alt", [1, 2]);
    bot.duel("ann", "alt", [1, 2]);
    let after_three = bot.rating_of("ann");
    holding(bot.duel("alt", "ann", [2, 1]), &["only three games a day"]);
    assert_eq!(bot.rating_of("ann"), after_three);
    bot.expect("ann", "stats", &["Duels: won 4 of 4"]);

    bot.send("ann", "race");
    let secret = bot.secret();
    for name in ["ann", "alt", "cy"] {
        bot.play(name, &[]);
    }
    for (name, guesses) in [("cy", 1), ("ann", 2), ("alt", 3)] {
        bot.crack_in(name, &secret, guesses);
    }
    let after_race = bot.rating_of("ann");
    assert!(after_race < after_three, "beating alt again earned something");
    bot.wait("24h");
    bot.duel("ann", "alt", [1, 2]);
    assert!(bot.rating_of("ann") > after_race);

    bot.wait("96h");
    while bot.app.tidy(bot.now) {}
    assert_eq!(bot.database().query_row("SELECT count(*) FROM meetings", [], |row| row.get(0)), Ok(0));
}

#[test]
fn one_players_invitations_ping_five_times_in_ten_minutes() {
    let mut bot = Bot::new();
    let pinged = ["a", "b", "c", "d", "e", "f"].map(|friend| bot.invite("ann", friend));
    assert_eq!(pinged, [true, true, true, true, true, false]);
    assert!(bot.invite("bob", "f"));
    bot.wait("10m");
    assert!(bot.invite("ann", "f"));
}

#[test]
fn after_a_decline_that_sender_does_not_ping_that_friend_for_a_day() {
    let mut bot = Bot::new();
    bot.invite("ann", "bob");
    bot.end_latest("ann");
    bot.wait("10m");
    assert!(bot.invite("ann", "bob"), "withdrawing is no decline");
    bot.end_latest("bob");
    bot.wait("23h 59m");
    while bot.app.tidy(bot.now) {}
    assert!(!bot.invite("ann", "bob") && bot.invite("cy", "bob"));
    bot.wait("1m");
    assert!(bot.invite("ann", "bob"));
}

#[test]
fn an_admin_clears_one_players_place_after_a_question() {
    let mut bot = Bot::new();
    bot.win_daily("ann", &[]);
    bot.duel("ann", "bob", [1, 2]);
    let reset = format!("admin reset <@{}>", id("ann"));
    bot.expect("admin", &reset, &["Clear the place", "[Yes, reset]"]);
    assert_eq!(bot.refusal("mod", &format!("{reset} confirm")), RequestRefusal::NotAnAdmin);
    bot.expect("bob", "top", &["ann"]);
    bot.expect("admin", &format!("{reset} confirm"), &["starts from zero"]);
    assert!(!bot.expect("bob", "top", &["bob"]).contains("ann"));
    assert_eq!([bot.rating_of("ann"), bot.rating_of("bob")], ["none", "947 (provisional)"]);
    bot.expect("ann", "stats", &["In all: 2 played, 2 won", "Streak: 1"]);
}

#[test]
fn a_rival_who_is_forgotten_moves_no_rating_and_lifts_no_limit() {
    let mut bot = Bot::new();
    bot.send("ann", "race");
    bot.play("alt", &["0000"]);
    bot.crack_in("ann", &bot.secret(), 1);
    bot.send("alt", "forget confirm");
    holding(bot.after("1s"), &["ann wins", "has deleted their data"]);
    assert_eq!(bot.rating_of("ann"), "none");

    let mut ratings = Vec::new();
    for _ in 0..6 {
        bot.duel("ann", "alt", [1, 2]);
        bot.send("alt", "forget confirm");
        ratings.push(bot.rating_of("ann"));
    }
    assert!(ratings[1] < ratings[2] && ratings[2] == ratings[5], "{ratings:?}");
}
