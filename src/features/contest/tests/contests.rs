use crate::app::testing::*;
use crate::vocabulary::{Button, OpenLimit};

#[test]
fn a_race_goes_by_guesses_and_then_by_time_from_ones_own_join() {
    let mut bot = Bot::new();
    bot.send("host", "race");
    let secret = bot.secret();
    bot.play("slow", &[]);
    bot.play("many", &[]);
    bot.wait("2m");
    bot.crack_in("slow", &secret, 2);
    bot.play("late", &[]);
    bot.wait("5s");
    bot.crack_in("late", &secret, 2);
    let ending = bot.crack_in("many", &secret, 3);
    let places = "🥇 late · cracked in 2 · 0:05 · (+105)\n  🥈 slow · cracked in 2 · 2:00 · (±0)\n  \
        🥉 many · cracked in 3 · 2:05 · (−105)";
    holding(ending, &["late wins the race!", places, &format!("The code was {secret}."), "[Rematch] [Review]"]);
    bot.expect("late", "stats", &["Races: won 1 of 1", "Rating: 1"]);
    bot.expect("host", "top today", &["Races, duels and parties\n  #  won   avg\n  1  1/1   2.0  late"]);
    bot.expect("host", "top", &["#  won  rating", "late\n  2  0/1", "slow\n  3  0/1"]);
}

#[test]
fn until_a_race_is_over_nothing_helps_those_still_running() {
    let mut bot = Bot::new();
    bot.send("host", "race -t 2");
    let (race, secret) = (bot.latest().id, bot.secret());
    bot.play("runner", &[]);
    bot.crack_in("winner", &secret, 2);
    let mut seen = holding(bot.play("loser", &["5555", "6666"]), &["shown when everyone has finished"]);
    for name in ["winner", "loser", "runner"] {
        assert_eq!(refusal(bot.on_pad(name, Button::Review(race))), RequestRefusal::NothingToReview);
        assert_eq!(refusal(bot.on_pad(name, Button::Hint(only_round(race)))), NotAllowed::NoHintsInContest.into());
        assert_eq!(bot.refusal(name, "hint"), NotAllowed::NoHintsInContest.into());
        assert!(!bot.expect(name, "stats", &["In all: 0 played"]).contains("Races"));
    }
    assert!(!bot.play("winner", &[]).contains("picture"));
    let public =
        bot.expect("winner", "board", &["winner · cracked in 2", "loser · out of attempts"]) + &bot.play("runner", &[]);
    assert!(!public.contains("0000") && !public.contains("5555"), "{public}");
    seen += &public;
    assert!(!seen.contains(&secret), "{seen}");
}

#[test]
fn a_race_run_alone_waits_for_its_deadline_and_rates_nobody() {
    let mut bot = Bot::new();
    bot.send("ann", "race --minutes 3");
    bot.crack_in("ann", &bot.secret(), 1);
    bot.play("ann", &[]);
    assert_eq!(bot.latest().boards.len(), 1, "a second Join gives no second board");
    bot.play("idle", &[]);
    assert_eq!(bot.after("2m 59s"), "");
    holding(bot.after("1s"), &["The race is over", "at least two players"]);
    assert!(!bot.expect("ann", "stats", &[]).contains("Rat") && bot.expect("ann", "top", &[]).contains("Nobody yet"));
    assert_eq!(refusal(bot.on_pad("late", Button::Join(bot.latest().id))), NotAllowed::Over.into());
}

#[test]
fn an_ending_is_offered_until_it_is_posted_and_never_after() {
    let mut bot = Bot::new();
    bot.send("ann", "race");
    bot.wait("10m");
    assert_eq!([(); 2].map(|()| bot.due().len()), [2, 0], "it is being posted");
    let mut bot = bot.restarted();
    assert_eq!(bot.due().len(), 2);
    holding(bot.after("1m"), &["nobody played"]);
    assert_eq!(bot.restarted().after("1h"), "");
}

#[test]
fn a_deadline_that_passed_in_an_outage_gets_a_grace_period() {
    let mut bot = Bot::new();
    bot.begin_duel("ann", "bob");
    bot.crack_in("ann", "0123", 3);
    bot.wait("30h");
    let mut bot = bot.restarted();
    bot.app.note_start(bot.now);
    holding(bot.after("1s"), &["ends in 12 hours"]);
    assert_eq!(bot.after("11h"), "");
    holding(bot.crack_in("bob", "7608", 2), &["bob wins the duel!"]);
}

#[test]
fn duels_keep_a_running_score_and_equal_guesses_are_a_draw() {
    let mut bot = Bot::new();
    holding(
        bot.duel("ann", "bob", [3, 2]),
        &["bob wins the duel!", "Score: ann 0, bob 1", "ann · cracked in 3 · 0123"],
    );
    holding(bot.duel("ann", "bob", [2, 2]), &["The duel is a draw!", "Score: ann 0, bob 1"]);
    holding(bot.duel("bob", "ann", [1, 2]), &["Score: bob 2, ann 0"]);
    holding(bot.duel("ann", "cy", [1, 2]), &["Score: ann 1, cy 0"]);
    bot.expect("bob", "stats", &["Duels: won 2 of 3"]);

    let rematch = Button::Rematch(bot.latest().id);
    assert_eq!(refusal(bot.ask("bob", rematch)), NotAllowed::NotYourDuel.into());
    bot.expect_on_pad("cy", rematch, &["cy challenges"]);
    assert_eq!(refusal(bot.ask("ann", rematch)), RequestRefusal::RematchTaken);
}

#[test]
fn a_duel_begins_only_with_both_codes_and_only_for_its_two_players() {
    let mut bot = Bot::new();
    bot.send("ann", &format!("duel <@{}>", id("bob")));
    let duel = bot.latest().id;
    bot.set_code("ann", "7608");
    assert_eq!(refusal(bot.set_code("ann", "0123")), NotAllowed::CodeAlreadySet.into());
    assert_eq!(refusal(bot.set_code("cy", "0123")), NotAllowed::NotYourDuel.into());
    bot.expect_on_pad("bob", Button::Join(duel), &["Set the code"]);
    let guess = submit(Form::Guess(duel, Mode::Classic.rules()), "7608".into());
    assert!(matches!(refusal(bot.ask("bob", guess)), RequestRefusal::NotAllowed(NotAllowed::DuelNotBegun(_))));
    assert_eq!(refusal(bot.ask("cy", Button::Decline(duel))), NotAllowed::NotYourDuel.into());
    assert!(!bot.expect_on_pad("bob", Button::Decline(duel), &["declined the duel with ann"]).contains("7608"));

    bot.begin_duel("ann", "bob");
    assert_eq!(refusal(bot.ask("bob", Button::Decline(bot.latest().id))), NotAllowed::DuelBegun.into());
    assert_eq!(refusal(bot.ask("cy", Button::Join(bot.latest().id))), NotAllowed::NotYourDuel.into());
}

#[test]
fn a_day_without_a_move_forfeits_whoever_has_not_finished_and_lapses_a_duel_not_begun() {
    let mut bot = Bot::new();
    bot.send("ann", &format!("duel <@{}>", id("bob")));
    holding(bot.after("24h"), &["expired before it began"]);
    assert!(!bot.expect("ann", "stats", &[]).contains("Duels"));

    bot.begin_duel("ann", "bob");
    bot.play("ann", &WRONG);
    assert_eq!(bot.after("23h"), "");
    bot.play("bob", &["0000"]);
    assert_eq!(bot.after("23h 59m"), "", "each move starts the day afresh");
    holding(bot.after("1m"), &["ann wins the duel!", "bob · did not finish"]);
}

#[test]
fn the_limits_on_open_matches_and_runners_hold_at_their_edges() {
    let mut bot = Bot::new();
    for _ in 0..OpenLimit::Player.most() {
        bot.expect("ann", &format!("duel <@{}>", id("bob")), &["challenges"]);
    }
    assert!(matches!(bot.refusal("ann", "solo"), RequestRefusal::TooManyOpen(OpenLimit::Player, _)));
    bot.expect("bob", "race", &["Join"]);
    assert!(matches!(
        refusal(bot.ask("ann", Button::Join(bot.latest().id))),
        RequestRefusal::TooManyOpen(OpenLimit::Player, _)
    ));
    for runner in 0..50 {
        holding(bot.play(&format!("p{runner}"), &[]), &["Your race"]);
    }
    assert_eq!(refusal(bot.ask("late", Button::Join(bot.latest().id))), NotAllowed::RaceClosed.into());

    for player in OpenLimit::Player.most() + 1..OpenLimit::Channel.most() {
        bot.expect(&format!("q{player}"), "race", &["Join"]);
    }
    assert!(matches!(bot.refusal("cy", "race"), RequestRefusal::TooManyOpen(OpenLimit::Channel, _)));
    bot.expect("cy", "solo", &["Solo"]);
    bot.expect("cy", "start", &["Round 0"]);
    for (minutes, answer) in
        [(0, "from 1 to 1440"), (1441, "from 1 to 1440"), (1440, "in 24 hours"), (1, "in 1 minute")]
    {
        bot.place = ELSEWHERE;
        bot.expect("cy", &format!("race --minutes {minutes}"), &[answer]);
    }
}

#[test]
fn a_runner_who_is_forgotten_cannot_come_back_and_leaves_the_others_results_whole() {
    let mut bot = Bot::new();
    bot.send("ann", "race");
    let secret = bot.secret();
    for name in ["ann", "bob", "eve"] {
        bot.play(name, &["8888"]);
    }
    bot.send("eve", "forget confirm");
    assert_eq!(refusal(bot.ask("eve", Button::Join(bot.latest().id))), NotAllowed::RaceClosed.into());
    bot.crack_in("ann", &secret, 1);
    holding(bot.crack_in("bob", &secret, 2), &["ann wins the race!", "someone · did not finish"]);
    bot.expect("ann", "stats", &["Races: won 1 of 1", "Rating"]);
}

#[test]
fn a_practice_race_is_not_rated() {
    let mut bot = Bot::new();
    bot.expect("ann", "race -l 3", &["Practice game"]);
    bot.play("bob", &["000"]);
    bot.crack_in("ann", &bot.secret(), 1);
    bot.expect_on_pad("bob", Button::Stop(only_round(bot.latest().id)), &["ann wins the race!"]);
    bot.expect("ann", "top", &["Nobody yet"]);
}
