//! The kinds of round of a party.

use crate::app::testing::*;
use crate::game::Code;
use crate::matches::Phase;
use crate::solver::Position;
use crate::vocabulary::PartyKey;

const PLAYERS: [&str; 3] = ["ann", "bob", "cy"];

impl Bot {
    /// Plays up to the start of the round. In each, ann does best and cy worst.
    pub fn party_in_round(round: usize) -> Self {
        Self::party_of_in_round(&PLAYERS, "--rounds 5", round)
    }

    /// The players crack each earlier round's code with one guess, in the order that they are given.
    pub fn party_of_in_round(players: &[&str], flags: &str, round: usize) -> Self {
        let mut bot = Self::new();
        bot.mixed_party_of(players, flags);
        bot.party_key("ann", PartyKey::Next);
        for earlier in 1..round {
            if earlier == 4 {
                bot.set_round_code("cy");
            }
            for name in players {
                if bot.latest().may_guess(id(name)).is_ok() {
                    bot.crack_round_in(name, 1);
                }
            }
            bot.party_key("ann", PartyKey::Next);
        }
        bot
    }

    pub fn set_round_code(&mut self, name: &str) -> String {
        self.set_round_code_to(name, "7608")
    }

    pub fn set_round_code_to(&mut self, name: &str, code: &str) -> String {
        let party = self.latest();
        let form = Form::RoundCode(party.id, party.round_id().round, party.rules);
        self.expect_on_pad(name, submit(form, code.into()), &[])
    }

    /// The round's code with its first two digits swapped.
    pub fn near_miss(&self) -> String {
        let code = self.secret();
        [&code[1..2], &code[..1], &code[2..]].concat()
    }

    pub fn phase(&self) -> Phase {
        self.latest().contest().unwrap().phase
    }
}

#[test]
fn a_party_has_four_rounds_in_order_and_the_last_counts_double() {
    let mut bot = Bot::new();
    bot.mixed_party_of(&["ann", "bob"], "");
    holding(bot.party_card(), &["4 rounds of up to 3 min, in this order: race, puzzle, open table, friend's code."]);
    holding(bot.party_key("ann", PartyKey::Next), &["Race: the same code", "1 point for cracking it"]);
    bot.crack_round_in("ann", 1);
    bot.crack_round_in("bob", 1);
    holding(bot.party_card(), &["🥇 ann · cracked in 1 · 0:01 · +2", "🥈 bob · cracked in 1 · 0:02 · +1"]);
    holding(bot.party_key("ann", PartyKey::Next), &["Puzzle: one code fits", "1 attempt left · ends in 2 minutes"]);
    bot.crack_round_in("ann", 1);
    bot.crack_round_in("bob", 1);
    holding(bot.party_key("ann", PartyKey::Next), &["Open table: one board for all, with no turns and 5 guesses each"]);
    bot.crack_round_in("bob", 1);
    holding(bot.party_card(), &["bob · cracked it · +2", "#1 ann · 4 points\n  #1 bob · 4 points"]);
    let finale = ["ann and bob each set a code", "counts double", "2 points for cracking it, and 2 for each player"];
    holding(bot.party_key("ann", PartyKey::Next), &finale);
    holding(bot.set_round_code("ann"), &["ann · has set a code", "bob · has not set a code yet"]);
    holding(bot.set_round_code("ann"), &["already"]);
    let mut bot = bot.restarted();
    holding(bot.set_round_code_to("bob", "0123"), &["10 attempts left"]);
    assert_eq!(refusal(bot.type_in("bob", "solve 0123")), RequestRefusal::SecretInPublic);
    bot.guess_in_round("bob", 4, "7608");
    for guess in WRONG[..5].iter().chain(&["0123"]) {
        assert!(!bot.party_card().contains("0123") && !bot.party_card().contains("7608"));
        bot.guess_in_round("ann", 4, guess);
    }
    let reveal = ["ann had to crack 0123", "bob had to crack 7608", "bob · cracked in 1 · +4", "in 6 · +2"];
    holding(bot.party_card(), &reveal);
    let podium = holding(bot.after("0s"), &["🥇 bob · 8 points\n", "🥈 ann · 6 points\n"]);
    assert!(!podium.contains("rating") && !podium.contains("(+"), "{podium}");
    bot.expect("bob", "stats", &["Rating: 1053 (provisional)"]);
    bot.expect("bob", "review", &["[Round 1] [Round 4]"]);
}

#[test]
fn the_host_switches_the_lobby_to_races_and_back() {
    let mut bot = Bot::new();
    bot.mixed_party_of(&["ann", "bob"], "");
    holding(bot.party_key("bob", PartyKey::RacesOnly), &["Only the host"]);
    holding(bot.party_key("ann", PartyKey::RacesOnly), &["4 races", "[Mixed rounds]"]);
    holding(bot.party_key("ann", PartyKey::MixedRounds), &["4 rounds", "[Races only]"]);
    bot.party_key("ann", PartyKey::RacesOnly);
    for _ in 0..4 {
        assert!(!holding(bot.party_key("ann", PartyKey::Next), &["Race: the same code"]).contains("double"));
        bot.party_key("ann", PartyKey::MixedRounds);
        bot.crack_round_in("ann", 1);
        bot.crack_round_in("bob", 2);
    }
    holding(bot.after("0s"), &["ann · 8 points"]);
}

#[test]
fn a_puzzle_takes_one_answer_in_half_the_time_and_may_stump_everyone() {
    let mut bot = Bot::party_in_round(2);
    let party = bot.latest();
    assert_eq!(party.deadline, Some(bot.now + SignedDuration::from_secs(90)));
    let clues = party.own_board(id("bob")).unwrap().given;
    assert_eq!(
        Position::new(party.rules, &clues).candidates()[..].iter().map(Code::to_string).collect::<Vec<_>>(),
        [bot.secret()]
    );
    holding(bot.guess_in_round("ann", 2, "0000"), &["You still have your attempt"]);
    bot.guess_in_round("ann", 2, &bot.secret().chars().rev().collect::<String>());
    let mut bot = bot.restarted();
    assert!(!bot.guess_in_round("ann", 2, &bot.secret()).contains("Solved"));
    bot.crack_round_in("cy", 1);
    assert!(!bot.party_card().contains(&bot.secret()));
    bot.crack_round_in("bob", 1);
    holding(bot.party_card(), &["🥇 cy · solved · 0:01 · +3", "🥈 bob · solved · 0:02 · +2", "ann · wrong answer"]);

    let mut bot = Bot::party_in_round(2);
    bot.after("90s");
    holding(bot.after("20s"), &["round 3 of 5"]);
}

#[test]
fn answers_are_placed_as_they_came_though_the_clock_stands_or_steps_back_at_a_restart() {
    let mut bot = Bot::party_in_round(2);
    let secret = bot.secret();
    bot.wait("500ms");
    bot.guess_in_round("cy", 2, &secret);
    bot.guess_in_round("bob", 2, &secret);
    let mut bot = bot.restarted();
    bot.wait("-900ms");
    bot.guess_in_round("ann", 2, &secret);
    holding(bot.party_card(), &["🥇 cy · solved", "🥈 bob · solved", "🥉 ann · solved"]);
}

#[test]
fn the_last_player_sets_a_code_that_only_they_see_and_scores_by_who_struggles() {
    let mut bot = Bot::party_in_round(4);
    holding(bot.party_key("cy", PartyKey::Join), &["Set the code", "(Submit)"]);
    holding(bot.set_round_code("bob"), &["player in last place sets"]);
    assert!(!holding(bot.set_round_code("cy"), &["cy · sets the code"]).contains("7608"));
    let mut bot = bot.restarted();
    holding(bot.guess_in_round("cy", 4, "7608"), &["You set this code"]);
    assert_eq!(refusal(bot.type_in("cy", "solve 7608")), RequestRefusal::SecretInPublic);
    bot.party_key("cy", PartyKey::Leave);
    assert!(!bot.party_key("cy", PartyKey::Join).contains("Submit"));
    bot.party_key("late", PartyKey::Join);
    bot.guess_in_round("late", 4, "0000");
    bot.crack_round_in("ann", 5);
    bot.crack_round_in("bob", 6);
    bot.after("45s");
    holding(bot.party_card(), &["The code was 7608", "cy · sets the code · +2"]);
}

#[test]
fn a_code_that_is_not_set_in_45_seconds_is_drawn_and_its_setter_plays_too() {
    let mut bot = Bot::party_in_round(4);
    bot.after("45s");
    holding(bot.party_card(), &["Race: the same code", "Ends in 3 minutes"]);
    holding(bot.set_round_code("cy"), &["already"]);
    holding(bot.crack_round_in("cy", 1), &["Cracked in 1"]);
}

#[test]
fn a_forgotten_setter_cannot_come_back_to_guess_their_own_code() {
    let mut bot = Bot::party_in_round(4);
    bot.set_round_code("cy");
    bot.send("cy", "forget confirm");
    bot.party_key("cy", PartyKey::Join);
    assert!(bot.latest().may_guess(id("cy")).is_err());
}

#[test]
fn an_open_table_shows_every_guess_and_pays_for_cracking_and_for_guesses_that_fit() {
    let mut bot = Bot::party_in_round(3);
    holding(bot.party_card(), &["3 points for cracking it, and 1 for each good try."]);
    let (party, code) = (bot.latest(), bot.secret());
    let near = bot.near_miss();
    bot.guess_in_round("cy", 3, &near);
    holding(bot.guess_in_round("bob", 3, &near), &["already on the board", "3 attempts left", "scores as a good try"]);
    // This guess has none of the code's digits, so the first row has already ruled it out.
    let idle = ('0'..='8').find(|&digit| !code.contains(digit)).unwrap().to_string().repeat(4);
    let unseen = |code: &str| {
        Request::Submit(TextBox::CodeUnderRows(0, Form::GuessInRound(party.id, 3, party.rules)), code.into())
    };
    bot.expect_on_pad("bob", unseen(&idle), &["Someone guessed meanwhile"]);
    bot.guess_in_round("bob", 3, &idle);
    let mut bot = bot.restarted();
    holding(bot.party_card(), &[&format!("{near}  ●2 ○2  cy +1\n  {idle}  ●0 ○0  bob"), "bob · 2 attempts left"]);
    bot.expect_on_pad("ann", unseen(&code), &["Solved!"]);
    holding(bot.party_card(), &["🥇 ann · cracked it · +3", "cy · 1 good try · +1", "bob · 1 guess\n"]);
}

#[test]
fn every_round_survives_a_restart_after_each_step_whoever_comes_or_goes() {
    let ban = format!("admin ban <@{}>", id("cy"));
    for round in 1..=4 {
        for has_code in [false, true] {
            for going in ["leave", "forget confirm", &ban] {
                let mut bot = Bot::party_in_round(round);
                if round == 4 && has_code {
                    bot.set_round_code("cy");
                }
                bot = bot.restarted();
                bot.party_key("late", PartyKey::Join);
                bot = bot.restarted();
                match going {
                    "leave" => drop(bot.party_key("cy", PartyKey::Leave)),
                    "forget confirm" => drop(bot.send("cy", going)),
                    _ => drop(bot.send("admin", going)),
                }
                for name in ["late", "bob", "ann"] {
                    bot = bot.restarted();
                    if bot.phase() == Phase::Round {
                        bot.crack_round_in(name, 1);
                    }
                }
                holding(bot.restarted().party_card(), &[&format!("round {round} of"), "🥇 late", "[Next round]"]);
            }
        }
    }
}

#[test]
fn rules_of_any_size_give_a_party_and_sharp_play_gets_its_award() {
    for flags in ["colors -l 3 -s 2", "codebreaker", "super --hard", "-l 6 -s 10 --repeats -t 1"] {
        let mut bot = Bot::new();
        bot.expect("ann", &format!("party {flags}"), &["4 rounds"]);
    }
    let mut bot = Bot::new();
    bot.mixed_party_of(&["ann", "bob"], "--rounds 1");
    bot.party_key("ann", PartyKey::Next);
    bot.guess_in_round("bob", 1, "0000");
    while bot.latest().may_guess(id("ann")).is_ok() {
        let view = bot.latest().own_board(id("ann")).unwrap();
        bot.guess_in_round("ann", 1, &Position::new(view.rules, &view.clues()).hint().unwrap().guess.to_string());
    }
    assert!(!holding(bot.after("3m"), &["Sharpest reasoning: ann, with a skill of 100"]).contains("comeback"));
}

#[test]
fn the_host_chooses_the_mode_until_the_party_begins() {
    let mut bot = Bot::new();
    bot.mixed_party_of(&["ann", "bob"], "--attempts 20");
    let id = bot.latest().id;
    bot.expect_on_pad("bob", Button::PartyMode(id, Mode::Super), &["Only the host"]);
    bot.expect_on_pad("ann", Button::PartyMode(id, Mode::Super), &["Party · super", "In (2)", "race, puzzle"]);
    let mut bot = bot.restarted();
    assert_eq!((bot.latest().rules, bot.latest().practice()), (Mode::Super.rules(), None));
    bot.party_key("ann", PartyKey::RacesOnly);
    bot.expect_on_pad("ann", Button::PartyMode(id, Mode::Colors), &["Party · colors", "4 races"]);
    bot.party_key("ann", PartyKey::Next);
    assert_eq!(refusal(bot.on_pad("ann", Button::PartyMode(id, Mode::Bulls))), NotAllowed::RoundOver(id).into());
    holding(bot.crack_round_in("ann", 1), &["Cracked in 1"]);
}
