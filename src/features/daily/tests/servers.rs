//! Which servers are shown a player's dailies.

use crate::app::testing::*;

impl Bot {
    fn win_daily_in(&mut self, place: Place, name: &str) {
        self.place = place;
        self.win_daily(name, &[]);
        self.place = HERE;
    }

    /// Whether today's card here names Ann, and whether her stats here have a streak.
    fn shows_anns_daily(&mut self) -> [bool; 2] {
        let card = self.read_in_channel("bob", "daily");
        let stats = self.expect("bob", "stats ann", &["Stats for ann"]);
        [card.contains("ann ·"), stats.contains("Streak")]
    }
}

#[test]
fn a_server_is_shown_dailies_only_once_their_player_has_played_there() {
    let mut bot = Bot::new();
    for command in ["help", "top", "daily"] {
        bot.send("ann", command);
    }
    bot.win_daily_in(ELSEWHERE, "ann");
    assert_eq!(bot.shows_anns_daily(), [false, false]);
    bot.expect("bob", "top", &["Nobody yet"]);

    bot.send("ann", "solo");
    assert_eq!(bot.shows_anns_daily(), [true, true]);
    bot.expect("bob", "top", &["1/1   1.0  ann"]);
}

#[test]
fn after_ninety_days_away_new_dailies_are_not_shown_and_the_old_ones_stay() {
    let mut bot = Bot::new();
    bot.win_daily_in(HERE, "ann");
    for (wait, is_shown) in [("2136h", true), ("24h", false)] {
        bot.wait(wait);
        while bot.app.tidy(bot.now) {}
        bot.win_daily_in(ELSEWHERE, "ann");
        assert_eq!(bot.shows_anns_daily(), [is_shown; 2]);
        bot.expect("bob", "top all", &["2/2   1.0  ann"]);
    }

    bot.send("ann", "help");
    assert_eq!(bot.shows_anns_daily(), [true, true]);
    bot.expect("bob", "top all", &["3/3   1.0  ann"]);
}
