use crate::app::testing::*;
use crate::engine::{Announcement, Receipt};
use crate::vocabulary::{Button, PartyKey};

impl Bot {
    /// Opens a party and has everyone join. The first name is its host.
    pub fn party_of(&mut self, names: &[&str], flags: &str) {
        self.mixed_party_of(names, &format!("--races-only {flags}"));
    }

    pub fn mixed_party_of(&mut self, names: &[&str], flags: &str) {
        self.send(names[0], &format!("party {flags}"));
        for name in &names[1..] {
            self.party_key(name, PartyKey::Join);
        }
    }

    pub fn party_key(&mut self, name: &str, key: PartyKey) -> String {
        let latest = self.latest();
        let effects = self.on_pad(name, Button::InParty(key, latest.id, latest.round_id().round));
        self.take_as_posted(&effects.notices);
        self.text(name, &effects)
    }

    pub fn code_of_round(&self) -> String {
        self.secret()
    }

    pub fn guess_in_round(&mut self, name: &str, round: usize, code: &str) -> String {
        let latest = self.latest();
        self.expect_on_pad(name, submit(Form::GuessInRound(latest.id, round, latest.rules), code.into()), &[])
    }

    pub fn crack_round_in(&mut self, name: &str, guesses: usize) -> String {
        let (round, code) = (self.latest().round_id().round, self.code_of_round());
        self.party_key(name, PartyKey::Join);
        self.wait("1s");
        for miss in &WRONG[..guesses - 1] {
            self.guess_in_round(name, round, miss);
        }
        self.guess_in_round(name, round, &code)
    }

    /// The card as the channel would get it now.
    pub fn party_card(&self) -> String {
        self.told(&[Notice::Post(crate::features::contest::live_card(self.latest().contest_view().unwrap()))])
    }
}

#[test]
fn rounds_count_as_one_contest_and_equal_points_share_the_win() {
    let mut bot = Bot::new();
    bot.party_of(&["ann", "bob", "cy"], "--rounds 2");
    holding(bot.party_card(), &["2 races of 3 min", "In (3): ann, bob, cy", "[Join] [Leave] [Start] [Cancel]"]);
    holding(bot.party_key("ann", PartyKey::Next), &["round 1 of 2", "(Submit)", "[Play] [Leave]"]);
    holding(bot.crack_round_in("ann", 2), &["Cracked in 2", "guesses will appear here"]);
    bot.crack_round_in("bob", 3);
    let card = holding(bot.party_card(), &["✅ ann · cracked in 2\n  ✅ bob", "cy · no guess yet"]);
    assert!(!card.contains(&bot.code_of_round()) && !card.contains("0000"), "{card}");
    bot.guess_in_round("cy", 1, "0000");

    let mut bot = bot.restarted();
    bot.after("3m");
    let first_code = format!("The code was {}", bot.code_of_round());
    holding(
        bot.party_card(),
        &[&first_code, "🥇 ann · cracked in 2 · +3", "🥈 bob · cracked in 3 · +2", "The boards side by side"],
    );
    holding(bot.party_key("bob", PartyKey::Next), &["The next round begins in 20 seconds"]);
    holding(bot.after("20s"), &["round 2 of 2", "ann · no guess yet · had 3 points"]);
    assert_eq!(bot.after("2m"), "");

    bot.crack_round_in("bob", 1);
    bot.crack_round_in("ann", 3);
    bot.crack_round_in("cy", 4);
    let ending = bot.after("0s");
    let facts = ["ann and bob share the win!", "🥇 ann · 5 points\n", "🥇 bob · 5 points\n", "🥉 cy · 1 point\n"];
    holding(holding(ending, &facts), &["The podium", "[Rematch] [Review]"]);
    bot.expect("ann", "stats", &["Parties: won 1 of 1"]);
    bot.expect("bob", "stats", &["In all: 1 played, 1 won", "Parties: won 1 of 1", "Rating: 1"]);
    bot.expect("cy", "top", &["1/1", "0/1"]);
    bot.expect("cy", "review", &["[Round 1] [Round 2]"]);
    let id = bot.latest().id;
    bot.expect_on_pad("cy", Button::Rematch(id), &["2 races of 3 min", "In (3): cy, ann, bob"]);
}

#[test]
fn only_the_host_or_a_moderator_starts_it_once_there_are_two_and_a_lobby_lapses() {
    let mut bot = Bot::new();
    bot.party_of(&["ann"], "");
    holding(bot.party_key("ann", PartyKey::Next), &["at least two players"]);
    bot.party_key("bob", PartyKey::Join);
    holding(bot.party_key("bob", PartyKey::Next), &["Only the host"]);
    holding(bot.party_key("mod", PartyKey::Next), &["round 1 of 3"]);

    bot.party_of(&["cy", "dan"], "");
    bot.party_key("cy", PartyKey::Leave);
    holding(bot.party_card(), &["In (1): dan", "dan presses Start"]);
    bot.after("14m");
    assert!(bot.latest().is_running());
    holding(bot.after("1m"), &["nobody played"]);
    for (flags, refusal) in [
        ("--rounds 0", RequestRefusal::BadRounds),
        ("--rounds 11", RequestRefusal::BadRounds),
        ("--minutes 0", RequestRefusal::BadMinutes),
    ] {
        assert_eq!(bot.refusal("ann", &format!("party {flags}")), refusal);
    }
}

#[test]
fn the_fifty_first_player_is_turned_away_until_one_leaves() {
    let mut bot = Bot::new();
    let names: Vec<_> = (0..50).map(|number| format!("p{number}")).collect();
    bot.party_of(&Vec::from_iter(names.iter().map(String::as_str)), "");
    holding(bot.party_key("late", PartyKey::Join), &["is full"]);
    bot.party_key("p7", PartyKey::Leave);
    holding(bot.party_key("late", PartyKey::Join), &["In (50)"]);
}

#[test]
fn a_latecomer_plays_at_once_and_whoever_sat_out_is_not_waited_for_until_they_guess() {
    let mut bot = Bot::new();
    bot.party_of(&["ann", "idle"], "--rounds 5");
    bot.party_key("ann", PartyKey::Next);
    holding(bot.crack_round_in("late", 1), &["Cracked in 1"]);
    bot.crack_round_in("ann", 2);
    bot.after("3m");
    bot.party_key("ann", PartyKey::Next);
    bot.party_key("idle", PartyKey::Join);
    bot.crack_round_in("late", 1);
    bot.crack_round_in("ann", 1);
    holding(bot.party_card(), &["round 2 of 5", "idle · sitting out", "[Next round]"]);

    bot.party_key("ann", PartyKey::Next);
    bot.guess_in_round("idle", 3, "0000");
    bot.crack_round_in("late", 1);
    bot.crack_round_in("ann", 1);
    holding(bot.party_card(), &["round 3 of 5", "[Play]"]);
}

#[test]
fn once_two_thirds_have_finished_45_seconds_remain_and_the_host_can_end_the_round() {
    let mut bot = Bot::new();
    bot.party_of(&["ann", "bob", "slow"], "");
    holding(bot.party_key("ann", PartyKey::Next), &["10 attempts left · ends in 3 minutes"]);
    for round in [1, 2] {
        bot.guess_in_round("slow", round, "0000");
        bot.crack_round_in("ann", 1);
        bot.party_key("ann", PartyKey::EndRound);
        assert!(!bot.party_card().contains("End round"));
        bot.crack_round_in("bob", 1);
        holding(bot.party_card(), &["Most have finished! Ends in 45 seconds", "[End round]"]);
        holding(bot.guess_in_round("slow", round, "1111"), &["ends in 45 seconds"]);
        holding(bot.party_key("bob", PartyKey::EndRound), &["Only the host"]);
        if round == 1 {
            bot.after("45s");
        } else {
            bot.party_key("ann", PartyKey::EndRound);
        }
        holding(bot.guess_in_round("slow", round, "2222"), &["The round is over", "nothing was played"]);
        bot.party_key("ann", PartyKey::Next);
    }
}

#[test]
fn after_two_minutes_anyone_in_the_lobby_may_start() {
    let mut bot = Bot::new();
    bot.party_of(&["ann", "bob"], "");
    bot.wait("90s");
    holding(bot.party_key("bob", PartyKey::Next), &["Anyone who has joined can start it in 30 seconds"]);
    bot.wait("30s");
    holding(bot.party_key("onlooker", PartyKey::Next), &["haven't joined"]);
    holding(bot.party_key("bob", PartyKey::Next), &["round 1 of"]);
}

#[test]
fn a_round_in_which_nobody_guesses_ends_it_and_an_old_pad_plays_no_later_round() {
    let mut bot = Bot::new();
    bot.party_of(&["ann", "bob"], "");
    bot.party_key("ann", PartyKey::Next);
    bot.crack_round_in("ann", 1);
    bot.guess_in_round("bob", 1, "0000");
    bot.after("3m");
    bot.after("20s");
    let code = bot.code_of_round();
    holding(bot.guess_in_round("bob", 1, &code), &["round 2 of 3", "That round is over", "10 attempts left"]);
    holding(bot.after("3m"), &["ann wins the party!", "ann · 2 points"]);
}

#[test]
fn a_host_who_is_banned_or_forgotten_hands_over_and_holds_up_no_round() {
    for command in ["forget confirm".to_owned(), format!("admin ban <@{}>", id("ann"))] {
        let mut bot = Bot::new();
        bot.party_of(&["ann", "bob"], "");
        bot.party_key("ann", PartyKey::Next);
        bot.crack_round_in("bob", 1);
        bot.send(if command.starts_with("admin") { "admin" } else { "ann" }, &command);
        holding(bot.party_card(), &["when bob presses Next round"]);
        holding(bot.party_key("bob", PartyKey::Next), &["round 2 of 3"]);
    }
}

#[test]
fn the_card_of_a_new_round_is_offered_until_it_is_posted_and_then_never_again() {
    let mut bot = Bot::new();
    bot.party_of(&["ann", "bob"], "");
    bot.on_pad("ann", Button::InParty(PartyKey::Next, bot.latest().id, 0));
    let mut bot = bot.restarted();
    holding(bot.after("1s"), &["round 1 of 3"]);
    assert_eq!(bot.restarted().after("61s"), "");
}

#[test]
fn an_old_button_gives_up_no_later_round() {
    let mut bot = Bot::new();
    bot.party_of(&["ann", "bob"], "");
    bot.party_key("ann", PartyKey::Next);
    let first = bot.latest().round_id();
    bot.crack_round_in("ann", 1);
    bot.after("3m");
    bot.after("20s");
    for button in [Button::AskToGiveUp(first), Button::Stop(first)] {
        assert_eq!(refusal(bot.on_pad("bob", button)), NotAllowed::RoundOver(first.of).into());
    }
    bot.expect_on_pad("bob", Button::Stop(only_round(first.of)), &["[Yes, give up]"]);
    assert!(bot.latest().may_guess(id("bob")).is_ok());
    bot.on_pad("bob", Button::Stop(bot.latest().round_id()));
    assert!(bot.latest().may_guess(id("bob")).is_err());
}

#[test]
fn a_round_that_nobody_was_shown_waits_and_the_last_card_leads_into_it() {
    let mut bot = Bot::new();
    bot.party_of(&["ann", "bob"], "");
    bot.party_key("ann", PartyKey::Next);
    bot.crack_round_in("ann", 1);
    bot.crack_round_in("bob", 2);
    let party = bot.latest().id;
    let second = Announcement::Round(RoundId { of: party, round: 2 });
    bot.wait("20s");
    bot.due();
    bot.app.take_receipt(Receipt::Unannounced(second), bot.now);

    let mut bot = bot.restarted();
    bot.wait("2h");
    bot.due();
    bot.expect_on_pad("bob", Button::InParty(PartyKey::Next, party, 1), &["round 2 of", "(Submit)"]);
    bot.app.take_receipt(Receipt::Announced(second), bot.now);
    let mut bot = bot.restarted();
    assert_eq!(bot.latest().deadline, Some(bot.now + SignedDuration::from_mins(3)));
    bot.crack_round_in("bob", 1);
    assert_eq!(bot.latest().own_board(id("bob")).unwrap().time_taken, SignedDuration::from_secs(1));
}

#[test]
fn a_key_after_the_round_ran_out_gives_its_code() {
    let mut bot = Bot::new();
    bot.party_of(&["ann", "bob"], "");
    let pad = bot.on_pad("ann", Button::InParty(PartyKey::Next, bot.latest().id, 0));
    bot.crack_round_in("bob", 1);
    bot.after("3m");
    let code = format!("The round is over. The code was {}", bot.secret());
    bot.expect_on_pad("ann", button(&pad, "1"), &[&code, "[Next round]"]);
}

#[test]
fn stop_in_mid_party_asks_first() {
    let mut bot = Bot::new();
    bot.party_of(&["ann", "bob"], "");
    bot.party_key("ann", PartyKey::Next);
    bot.crack_round_in("bob", 1);
    let question = bot.send("ann", "stop");
    holding(bot.text("ann", &question), &["Leave the party?", "[Leave] [Give up] [Keep playing]"]);
    assert!(bot.latest().may_guess(id("ann")).is_ok());
    bot.expect_on_pad("ann", button(&question, "Leave"), &["You have left the party"]);
}
