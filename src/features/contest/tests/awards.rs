//! The awards under the podium.

use std::collections::BTreeSet;

use crate::app::testing::*;
use crate::vocabulary::PartyKey;

/// Gives the title and the player of each award.
fn awards_in(podium: &str) -> Vec<(&str, &str)> {
    let lines = podium.lines().filter_map(|line| line.split_once(": "));
    lines
        .filter_map(|(title, rest)| Some((title, rest.split_once(", ")?.0)))
        .filter(|(_, name)| name.len() == 2)
        .collect()
}

#[test]
fn up_to_six_players_each_get_an_award_of_their_own_even_if_all_play_alike() {
    for count in [2, 6, 9] {
        let names: Vec<_> = (0..count).map(|number| format!("p{number}")).collect();
        let mut bot = Bot::new();
        bot.party_of(&Vec::from_iter(names.iter().map(String::as_str)), "--rounds 1");
        bot.party_key("p0", PartyKey::Next);
        for name in &names {
            bot.guess_in_round(name, 1, "0000");
        }
        let podium = bot.after("3m");
        let (titles, players): (BTreeSet<_>, BTreeSet<_>) = awards_in(&podium).into_iter().unzip();
        assert_eq!([awards_in(&podium).len(), titles.len(), players.len()], [count.min(6); 3], "{podium}");
    }
}

#[test]
fn each_award_goes_to_the_player_of_whom_it_is_true() {
    let mut bot = Bot::new();
    bot.party_of(&["ann", "bob", "cy", "dan"], "--rounds 1");
    bot.party_key("ann", PartyKey::Next);
    let (code, near) = (bot.secret(), bot.near_miss());
    let absent: Vec<_> = ('0'..='8').filter(|&digit| !code.contains(digit)).collect();
    let loved = absent[0];
    bot.guess_in_round("ann", 1, &near);
    bot.wait("7s");
    bot.guess_in_round("ann", 1, &code);
    bot.crack_round_in("bob", 1);
    for other in &absent[1..4] {
        bot.guess_in_round("cy", 1, &format!("{loved}{loved}{loved}{other}"));
    }
    bot.guess_in_round("dan", 1, &near);
    let awards = [
        "Quickest crack: ann, in 0:07 in round 1",
        "Luckiest guess: bob, a 1 in 3,024 chance in round 1",
        &format!("Would not let go: cy, who tried {loved} in 3 guesses of round 1"),
        &format!("Nearest miss: dan, whose {near} had 2 well placed"),
    ];
    holding(bot.after("3m"), &awards);
}

#[test]
fn an_award_that_two_players_earned_alike_names_them_both() {
    let mut bot = Bot::new();
    bot.party_of(&["ann", "bob"], "--rounds 1");
    bot.party_key("ann", PartyKey::Next);
    let near = bot.near_miss();
    for name in ["ann", "bob"] {
        bot.guess_in_round(name, 1, &near);
    }
    let podium = bot.after("3m");
    let award = podium.lines().find(|line| line.contains("Nearest miss")).unwrap();
    assert!(award.contains("tied with") && award.contains("ann") && award.contains("bob"), "{podium}");
}

#[test]
fn a_win_from_behind_is_a_comeback() {
    let mut bot = Bot::new();
    bot.party_of(&["ann", "bob"], "--rounds 2");
    bot.party_key("ann", PartyKey::Next);
    bot.crack_round_in("ann", 1);
    bot.crack_round_in("bob", 2);
    bot.party_key("ann", PartyKey::Next);
    bot.guess_in_round("ann", 2, "0000");
    bot.crack_round_in("bob", 2);
    holding(bot.after("3m"), &["Best comeback: bob, from #2 to #1"]);
}
