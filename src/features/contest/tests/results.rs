//! Who takes part in a party, who is waited for, and what that does to the points.

use crate::app::testing::*;
use crate::matches::Phase;
use crate::vocabulary::PartyKey;

impl Bot {
    /// Rewrites the stored party as the first edition stored one: with no edition, and the open table last.
    fn with_party_of_first_edition(self) -> Self {
        let statement = "UPDATE matches SET details = json_set(
            json_remove(details, '$.contest.edition', '$.contest.latecomers'),
            '$.contest.rounds[2]', details -> '$.contest.rounds[3]',
            '$.contest.rounds[3]', details -> '$.contest.rounds[2]')";
        self.database().execute(statement, []).unwrap();
        self.restarted()
    }
}

#[test]
fn someone_who_has_played_no_round_does_not_set_the_code() {
    let mut bot = Bot::party_in_round(3);
    bot.crack_round_in("ann", 1);
    bot.party_key("late", PartyKey::Join);
    holding(bot.party_key("ann", PartyKey::Next), &["cy is in last place", "late · sitting out"]);
    holding(bot.set_round_code("late"), &["player in last place sets"]);
}

#[test]
fn a_stored_setter_who_made_no_guess_has_taken_part_and_can_win() {
    let mut bot = Bot::new();
    bot.mixed_party_of(&["ann", "bob"], "");
    let mut bot = bot.with_party_of_first_edition();
    bot.party_key("ann", PartyKey::Next);
    bot.guess_in_round("ann", 1, "0000");
    bot.guess_in_round("bob", 1, "0000");
    for wait in ["3m", "20s", "90s"] {
        bot.after(wait);
    }
    bot.party_key("cy", PartyKey::Join);
    bot.after("20s");
    // The first edition asked a latecomer for the code.
    let ask_cy = "UPDATE matches SET details = json_set(details, '$.contest.rounds[2].code.awaited_from[0]', 2)";
    bot.database().execute(ask_cy, []).unwrap();
    let mut bot = bot.restarted();
    bot.set_round_code("cy");
    bot.guess_in_round("ann", 3, "0000");
    bot.guess_in_round("bob", 3, "0000");
    bot.after("3m");
    bot.after("20s");
    holding(bot.after("3m"), &["cy wins the party!", "🥇 cy · 2 points"]);
    bot.expect("cy", "stats", &["Parties: won 1 of 1"]);
    bot.expect("ann", "stats", &["Parties: won 0 of 1"]);
}

#[test]
fn those_still_thinking_at_the_puzzle_are_out_of_time_count_as_slower_and_are_waited_for() {
    let mut bot = Bot::party_of_in_round(&["ann", "bob", "cy", "dan"], "", 2);
    bot.party_key("onlooker", PartyKey::Join);
    bot.crack_round_in("ann", 1);
    bot.guess_in_round("bob", 2, &bot.near_miss());
    bot.after("90s");
    let mut bot = bot.restarted();
    let reveal = ["ann · solved · +4", "cy · out of time", "dan · out of time", "onlooker · sitting out"];
    holding(bot.party_card(), &reveal);
    bot.after("20s");
    for (name, guess) in ["ann", "ann", "bob", "bob"].into_iter().zip(WRONG) {
        bot.guess_in_round(name, 3, guess);
    }
    assert_eq!(bot.phase(), Phase::Round);
    holding(bot.party_card(), &["4 points for cracking it"]);
}

#[test]
fn an_onlooker_who_presses_play_is_waited_for_only_once_they_guess() {
    for does_guess in [false, true] {
        let mut bot = Bot::party_of_in_round(&["ann", "bob"], "", 1);
        bot.party_key("onlooker", PartyKey::Join);
        if does_guess {
            bot.guess_in_round("onlooker", 1, "0000");
        }
        let mut bot = bot.restarted();
        bot.crack_round_in("ann", 1);
        bot.crack_round_in("bob", 1);
        assert_eq!(bot.phase(), if does_guess { Phase::Round } else { Phase::Break });
    }
}

#[test]
fn the_open_table_pays_for_those_who_are_playing_when_it_is_cracked() {
    let mut bot = Bot::party_of_in_round(&["ann", "bob", "cy"], "--rounds 3", 3);
    holding(bot.party_card(), &["6 points for cracking it, and 2 for each good try"]);
    bot.party_key("bob", PartyKey::Leave);
    bot.party_key("late", PartyKey::Join);
    holding(bot.party_card(), &["4 points for cracking it"]);
    bot.guess_in_round("ann", 3, &bot.near_miss());
    bot.guess_in_round("late", 3, "0000");
    holding(bot.party_card(), &["6 points for cracking it"]);
    bot.crack_round_in("ann", 1);
    holding(bot.restarted().party_card(), &["ann · cracked it · 1 good try · +8"]);

    let mut bot = Bot::party_of_in_round(&["ann", "bob"], "", 3);
    bot.party_key("bob", PartyKey::Leave);
    holding(bot.party_card(), &["1 point for cracking it"]);
}

#[test]
fn a_swapped_code_that_is_not_set_is_drawn_and_a_latecomer_races_the_leader() {
    let mut bot = Bot::party_of_in_round(&["ann", "bob"], "", 4);
    bot.party_key("late", PartyKey::Join);
    holding(bot.set_round_code("late"), &["player in last place sets"]);
    bot.set_round_code("bob");
    bot.after("45s");
    let mut bot = bot.restarted();
    for name in ["late", "ann"] {
        holding(bot.guess_in_round(name, 4, "7608"), &["Cracked in 1"]);
    }
    holding(bot.guess_in_round("bob", 4, "7608"), &["9 attempts left"]);
    bot.after("45s");
    holding(bot.party_card(), &["late · cracked in 1 · 0:00 · +6", "ann · cracked in 1 · 0:00 · +4"]);

    let mut bot = Bot::party_of_in_round(&["ann", "bob"], "", 4);
    bot.set_round_code("bob");
    bot.send("bob", "forget confirm");
    bot.party_key("bob", PartyKey::Join);
    assert!(bot.latest().may_guess(id("ann")).is_ok() && bot.latest().may_guess(id("bob")).is_err());
}

#[test]
fn a_party_of_the_first_edition_finishes_by_its_own_rounds_and_points() {
    let mut bot = Bot::new();
    bot.mixed_party_of(&["ann", "bob"], "");
    let mut bot = bot.with_party_of_first_edition();
    holding(bot.party_card(), &["race, puzzle, friend's code, open table"]);
    bot.party_key("ann", PartyKey::Next);
    bot.crack_round_in("ann", 1);
    bot.crack_round_in("bob", 1);
    bot.party_key("ann", PartyKey::Next);
    bot.crack_round_in("ann", 1);
    bot.after("90s");
    holding(bot.party_card(), &["ann · solved · +1"]);
    holding(bot.after("20s"), &["bob sets the code"]);
    bot.set_round_code("bob");
    bot.crack_round_in("ann", 6);
    holding(bot.after("20s"), &["4 points for cracking it. Others get 2 if they halved the codes left."]);
    bot.guess_in_round("ann", 4, &bot.near_miss());
    bot.guess_in_round("bob", 4, &bot.secret());
    let podium = ["bob wins the party!", "🥇 bob · 6 points · 2 guesses", "🥈 ann · 6 points · 9 guesses"];
    holding(bot.restarted().after("0s"), &podium);
}
