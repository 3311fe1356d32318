use crate::app::testing::*;
use crate::vocabulary::Button;

/// Both ways in which a player can be taken out of their matches.
const WAYS: [fn(&mut Bot, &str); 2] = [
    |bot, name| drop(bot.send(name, "forget confirm")),
    |bot, name| drop(bot.send("admin", &format!("admin ban {}", id(name)))),
];

#[test]
fn a_duellist_who_leaves_forfeits_at_once_and_dodges_no_result() {
    for leave in WAYS {
        for has_rival_finished in [true, false] {
            let mut bot = Bot::new();
            bot.begin_duel("ann", "bob");
            bot.play("bob", &["0000"]);
            let ending = if has_rival_finished {
                bot.crack_in("ann", "0123", 5);
                leave(&mut bot, "bob");
                bot.after("0s")
            } else {
                leave(&mut bot, "bob");
                holding(bot.after("0s"), &["did not finish"]);
                bot = bot.restarted();
                bot.crack_in("ann", "0123", 5)
            };
            holding(ending, &["ann wins the duel!"]);
            let stats = bot.expect("ann", "stats", &["Duels: won 1 of 1"]);
            assert_eq!(
                stats.contains("Rating: 1053 (provisional)"),
                bot.latest().seat_of(id("bob")).is_some(),
                "{stats}"
            );
        }
    }
}

#[test]
fn a_race_waits_for_nobody_who_has_left_and_shows_no_forgotten_name() {
    for (leave, name) in WAYS.into_iter().zip(["someone", "bob"]) {
        let mut bot = Bot::new();
        bot.send("ann", "race --minutes 1440");
        bot.play("bob", &["0000"]);
        bot.crack_in("ann", &bot.secret(), 2);
        leave(&mut bot, "bob");
        holding(bot.after("0s"), &["ann wins the race!", &format!("{name} · did not finish")]);
    }
}

#[test]
fn what_cannot_go_on_without_the_player_ends() {
    for leave in WAYS {
        let mut bot = Bot::new();
        bot.send("ann", &format!("duel <@{}>", id("bob")));
        bot.send("bob", "race --minutes 1440");
        bot.challenge("ann", "bob");
        leave(&mut bot, "bob");
        holding(bot.after("0s"), &["declined the duel", "nobody played", "no longer here.\nThe code was 7608"]);
        assert_eq!(bot.after("25h"), "");
        bot.expect("cy", "start", &["Round 0"]);
    }
}

#[test]
fn a_banned_starters_game_ends_unless_others_are_playing_and_then_anyone_may_stop_it() {
    let [_, ban] = WAYS;
    let mut bot = Bot::new();
    for (place, guesser) in [(ELSEWHERE, "ann"), (HERE, "troll")] {
        bot.place = place;
        bot.send("troll", "start -t 99");
        bot.send(guesser, "guess 0000");
    }
    ban(&mut bot, "troll");
    bot.expect("bob", "start", &["Round 0"]);

    bot.place = ELSEWHERE;
    assert!(matches!(bot.refusal("ann", "stop"), RequestRefusal::NotAllowed(NotAllowed::MayNotStop(_))));
    ban(&mut bot, "troll");
    let mut bot = bot.restarted();
    bot.expect("ann", "guess 1111", &["Round 1"]);
    bot.expect("ann", "stop", &["ann stopped the game"]);
}

#[test]
fn a_ban_that_cannot_be_stored_forfeits_nothing() {
    let mut bot = Bot::new();
    bot.begin_duel("ann", "bob");
    bot.database()
        .execute_batch("CREATE TRIGGER full BEFORE INSERT ON bans BEGIN SELECT raise(FAIL, 'disk full'); END")
        .unwrap();
    assert_eq!(refusal(bot.send("admin", &format!("admin ban {}", id("bob")))), RequestRefusal::Failed);
    assert_eq!(bot.after("0s"), "");
    holding(bot.play("bob", &["0000"]), &["9 attempts left"]);
}

#[test]
fn a_starter_calls_a_race_off_until_another_has_guessed_and_a_moderator_at_any_time() {
    let mut bot = Bot::new();
    bot.send("ann", "race");
    let race = bot.latest().id;
    bot.play("ann", &["0000"]);
    bot.play("bob", &[]);
    assert_eq!(refusal(bot.ask("cy", Button::AskToGiveUp(only_round(race)))), NotAllowed::MayNotCallOff.into());
    bot.expect_on_pad("ann", Button::AskToGiveUp(only_round(race)), &["[Yes, give up] [Call it off] [Keep playing]"]);
    bot.expect_on_pad("ann", Button::CallOff(race), &["Race · classic was called off", &bot.secret()]);

    bot.send("ann", "race");
    let race = bot.latest().id;
    bot.crack_in("bob", &bot.secret(), 1);
    bot.play("cy", &["0000"]);
    assert_eq!(refusal(bot.ask("ann", Button::CallOff(race))), NotAllowed::MayNotCallOff.into());
    bot.begin_duel("bob", "cy");
    bot.crack_in("bob", "0123", 1);
    for contest in [race, bot.latest().id] {
        bot.place = ELSEWHERE;
        assert_eq!(refusal(bot.ask("mod", Button::CallOff(contest))), NotAllowed::Over.into());
        bot.place = HERE;
        bot.expect_on_pad("mod", Button::AskToEnd(contest), &["count for anyone.\n[Call it off]"]);
        assert!(!bot.expect_on_pad("mod", Button::CallOff(contest), &["doesn't count"]).contains("wins"));
    }
    let stats = bot.restarted().expect("bob", "stats", &[]);
    assert!(!["Races", "Duels", "Rating"].iter().any(|line| stats.contains(line)), "{stats}");
}
