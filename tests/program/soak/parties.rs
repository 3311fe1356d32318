//! Parties, in a server and in a group DM, with latecomers, leavers and setters, and a kill possible at every step.

use std::time::Duration;

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::party_model::{self, Model, Run};
use super::{inject_fault, setting, start, world_and_rng};
use crate::holds_number;
use crate::parties::codes;
use crate::stand_in::{Endpoint, Person, Process, Shown, World};

const ROUNDS: usize = 4;
const PUZZLE: usize = 2;
const OPEN_TABLE: usize = 3;
/// The codes that players set. The first is set by the player in last place, and the second by their only rival.
const SET_CODES: [&str; 2] = ["7608", "5413"];
/// The host stays to the end, since somebody must start each round.
const HOST: usize = 0;

struct Soak<'a> {
    world: &'a World,
    rng: StdRng,
    bot: Option<Process>,
    kills: usize,
}

impl Soak<'_> {
    /// Sometimes kills the bot after an answered move, whose news to the channel may still be on its way.
    fn perhaps_kill(&mut self, player: &Person) {
        if self.rng.random_bool(0.2) {
            self.bot = None;
            self.world.with(|state| state.faults.clear());
            self.bot = Some(start(self.world));
            self.kills += 1;
            // Outside a server only an interaction gives the bot a way to speak again.
            player.slash("mastermind prefs").private();
        }
        let is_in_server = player.server.is_some();
        if is_in_server {
            inject_fault(self.world, &mut self.rng, Endpoint::EditMessage);
        }
    }

    /// Plays one party, and gives how many players took part.
    fn play_party(&mut self, channel: u64) -> usize {
        let (world, is_in_server) = (self.world, self.rng.random_bool(0.6));
        let person = |number| world.person(&format!("p{number}"));
        let players = [0, 1, 2, 3, 4]
            .map(|number| if is_in_server { person(number).at(channel) } else { person(number).in_group_dm(channel) });
        world.with(|state| state.faults.clear());
        let card = players[HOST].slash(&format!("mastermind party rounds:{ROUNDS} minutes:1440")).public();
        let in_lobby = self.rng.random_range(2..=4);
        let mut party =
            Party { soak: self, players: &players, codes: codes(world), model: Model::default(), card, round: 0 };
        party.model.join(HOST, true);
        for (number, player) in players.iter().enumerate().take(in_lobby).skip(1) {
            player.press(&party.card, "Join").callback_type();
            party.model.join(number, true);
        }
        (1..=ROUNDS).for_each(|round| party.play_round(round));
        party.check_podium()
    }
}

/// One party as it is played, beside its model.
struct Party<'a, 'world> {
    soak: &'a mut Soak<'world>,
    players: &'a [Person<'world>; 5],
    codes: Vec<String>,
    model: Model,
    card: Shown,
    round: usize,
}

impl Party<'_, '_> {
    fn chance(&mut self, probability: f64) -> bool {
        self.soak.rng.random_bool(probability)
    }

    /// Presses a party's button by its id, since a kill may have left the card without its latest edit.
    fn press(&mut self, player: usize, key: &str) -> Shown {
        let id = self.card.buttons[0].1.replace("party-join", key);
        let answer = self.players[player].press_id(&self.card, &id).private();
        self.soak.perhaps_kill(&self.players[player]);
        answer
    }

    fn enter(&mut self, player: usize, code: &str) {
        let pad = self.players[player].press(&self.card, "Play").private();
        self.players[player].enter(&pad, "Type", code).private();
        self.model.note_played(player);
        self.soak.perhaps_kill(&self.players[player]);
    }

    /// Waits for a round's card or the podium. The faults can pile up and fail all four tries of its request, and the
    /// bot then posts it a minute later.
    fn announcement(&self, what: &str, is_wanted: impl Fn(&&Shown) -> bool) -> Shown {
        let channel = self.players[HOST].channel;
        self.soak
            .world
            .wait_up_to(Duration::from_mins(3), what, |state| state.public(channel).find(&is_wanted).cloned())
    }

    fn play_round(&mut self, round: usize) {
        self.press(HOST, "party-next");
        self.round = round;
        let title = format!("round {round} of");
        self.card = self.announcement(&title, |shown| shown.content.contains(&title));
        let mut gains = match round {
            OPEN_TABLE => self.play_table(),
            ROUNDS => self.play_friends_code(),
            _ => party_model::race_points(&self.play_race(&[])),
        };
        if round == ROUNDS {
            gains = gains.map(|points| 2 * points);
        }
        for (member, gain) in self.model.members.iter_mut().zip(gains) {
            member.points += gain;
        }
        // The podium shows what the last round has paid, and what leavers have earned.
        for player in self.model.awaited().into_iter().filter(|_| round < ROUNDS) {
            let total = self.model.members[player].points;
            self.press(player, "party-join")
                .has(&format!("You get **{} point", gains[player]))
                .has(&format!("with {total} point"));
        }
        // Two players must stay for the next round to have a rival.
        let awaited = self.model.awaited();
        if round < ROUNDS && awaited.len() > 2 && self.chance(0.4) {
            let leaver = *awaited[1..].choose(&mut self.soak.rng).unwrap();
            self.leave(leaver);
        }
    }

    fn row_of<'a>(&self, player: usize, shown: &'a Shown) -> Option<&'a str> {
        shown.content.lines().find(|line| line.contains(&format!("**{}** · ", self.players[player].name)))
    }

    fn leave(&mut self, player: usize) {
        self.press(player, "party-leave");
        self.model.members[player].is_in = false;
    }

    /// Someone who is not in the party may press Play, for the first time or to come back.
    fn perhaps_admit(&mut self) {
        let outside = self.model.players_with(|member| !member.is_in);
        if let Some(&player) = outside.choose(&mut self.soak.rng)
            && self.chance(0.5)
        {
            self.press(player, "party-join");
            self.model.join(player, false);
        }
    }

    /// Gives the players who will guess, in order. Any whom the round would not wait for come first, and some of those
    /// only watch.
    fn order_of_play(&mut self) -> Vec<usize> {
        let mut order = self.model.players_with(|member| member.is_in && !member.is_expected);
        order.retain(|_| self.soak.rng.random_bool(0.6));
        let mut awaited = self.model.awaited();
        awaited.shuffle(&mut self.soak.rng);
        [order, awaited].concat()
    }

    /// Plays a race or a puzzle, one player after another. `setters` have set its code, or a code each.
    fn play_race(&mut self, setters: &[usize]) -> Vec<Run> {
        self.perhaps_admit();
        let round = self.round;
        let mut order = self.order_of_play();
        order.retain(|&player| setters != [player]);
        let mut runs = Vec::new();
        let mut know_code = setters.to_vec();
        for player in order {
            let code = match setters {
                [] => self.codes[round - 1].clone(),
                _ => SET_CODES[usize::from(player == setters[0])].to_owned(),
            };
            let is_cracked = self.chance(0.8);
            if round == PUZZLE {
                self.enter(player, &if is_cracked { code } else { code.chars().rev().collect() });
                runs.push(Run { player, guesses: 1, is_cracked });
                continue;
            }
            let misses =
                *[1, 1, 2, 5].choose(&mut self.soak.rng).unwrap() - usize::from(is_cracked && self.chance(0.5));
            for miss in 1..=misses {
                self.enter(player, &format!("{player}{player}{round}{miss}"));
            }
            search_for_leaks(self.soak.world, self.players, &self.codes, round, &know_code);
            if is_cracked {
                know_code.push(player);
                self.enter(player, &code);
            } else if player != HOST && round < ROUNDS && self.model.awaited().len() > 2 {
                self.leave(player);
            } else {
                self.give_up(player);
            }
            runs.push(Run { player, guesses: misses + usize::from(is_cracked), is_cracked });
        }
        runs
    }

    fn give_up(&mut self, player: usize) {
        let person = &self.players[player];
        let question = person.press(&person.press(&self.card, "Play").private(), "Give up").private();
        person.press(&question, "Yes, give up").private();
    }

    /// Plays the open table. Each player makes a guess or keeps quiet, and then one cracks the code.
    fn play_table(&mut self) -> [usize; 5] {
        self.perhaps_admit();
        let code = self.codes[OPEN_TABLE - 1].clone();
        let mut points = [0; 5];
        let mut rows = Vec::new();
        for player in self.order_of_play() {
            // A guess that differs from the code in one digit often fits, and sometimes does not.
            let mut guess = code.clone();
            let position = self.soak.rng.random_range(0..4);
            guess.replace_range(position..=position, &self.soak.rng.random_range(0..9).to_string());
            if guess != code && !rows.contains(&guess) && self.chance(0.8) {
                self.enter(player, &guess);
                points[player] += usize::from(party_model::fits(&guess, &rows, &code));
                rows.push(guess);
            }
        }
        let playing = self.model.awaited();
        let cracker = *playing.choose(&mut self.soak.rng).unwrap();
        self.enter(cracker, &code);
        points[cracker] += playing.len();
        points
    }

    fn play_friends_code(&mut self) -> [usize; 5] {
        let setters = self.model.setters();
        self.codes[ROUNDS - 1] = SET_CODES[0].into();
        for (&setter, code) in setters.iter().zip(SET_CODES) {
            self.press(setter, "party-join").has("Set the code");
            self.enter(setter, code);
        }
        let runs = self.play_race(&setters);
        let mut points = party_model::race_points(&runs);
        if let [setter] = setters[..] {
            points[setter] = runs.into_iter().filter(|&run| party_model::pays_setter(run)).count();
        }
        points
    }

    /// Checks the podium against the model, and gives how many players took part.
    fn check_podium(&self) -> usize {
        let is_podium = |shown: &&Shown| shown.labels().contains(&"Rematch");
        let podium = self.announcement("the podium", is_podium);
        let verdict = podium.content.lines().next().unwrap();
        for (player, member) in self.model.members.iter().enumerate() {
            let name = &self.players[player].name;
            let place = self.model.place(player);
            let medal = ["🥇", "🥈", "🥉"].get(place - 1).filter(|_| member.points > 0);
            let sign = medal.map_or(format!("#{place}"), |&medal| medal.to_owned());
            let unit = if member.points == 1 { "point" } else { "points" };
            let expected = member.has_taken_part.then(|| format!("{sign} **{name}** · {} {unit}", member.points));
            let row = self.row_of(player, &podium).map(|row| row.replace('\\', ""));
            assert_eq!(row, expected, "in {podium:#?}");
            assert_eq!(verdict.contains(name), place == 1, "{name} in {podium:#?}");
        }
        self.model.players_with(|member| member.has_taken_part).len()
    }
}

/// Checks that no code of this round or a later one is public, and that a miss is seen only by whoever made it and by
/// those who know the code.
fn search_for_leaks(world: &World, players: &[Person], codes: &[String], round: usize, know_code: &[usize]) {
    let versions = world.with(|state| {
        Vec::from_iter(state.versions.iter().filter(|shown| shown.channel == players[0].channel).cloned())
    });
    for shown in versions.iter().filter(|shown| shown.content.contains(&format!("round {round} of"))) {
        let holds = |code: &str| shown.texts().any(|text| holds_number(text, code));
        // A puzzle's clue can be a later round's code by chance.
        let live_codes = &codes[round - 1..if round == PUZZLE { PUZZLE } else { ROUNDS }];
        assert!(shown.only_for.is_some() || !live_codes.iter().any(|code| holds(code)), "a live secret in {shown:#?}");
        if know_code.iter().any(|&watcher| shown.only_for == Some(players[watcher].id)) {
            continue;
        }
        for (index, _) in players.iter().enumerate().filter(|(_, player)| shown.only_for != Some(player.id)) {
            assert!(!holds(&format!("{index}{index}{round}1")), "a private guess in {shown:#?}");
        }
    }
}

#[test]
fn no_round_of_a_party_is_lost_doubled_or_leaked() {
    let (world, rng) = world_and_rng();
    let mut soak = Soak { world: &world, rng, bot: Some(start(&world)), kills: 0 };
    let channels = 1000..1000 + setting("SOAK_ROUNDS", 25) / 12;
    let players: usize = channels.clone().map(|channel| soak.play_party(channel)).sum();
    world.with(|state| state.faults.clear());
    soak.bot.take().unwrap().stop();
    for channel in channels.clone() {
        // A follow-up has no nonce, so in a group DM a kill at the wrong instant can repeat one.
        let posts: Vec<_> = world.public(channel).into_iter().filter(|shown| shown.nonce.is_some()).collect();
        assert!(posts.iter().filter(|shown| shown.labels().contains(&"Rematch")).count() <= 1, "{posts:#?}");
        for text in ["round 1 of", "round 2 of", "round 3 of", "round 4 of"] {
            assert!(posts.iter().filter(|shown| shown.content.contains(text)).count() <= 1, "{text} in {posts:#?}");
        }
    }
    let counted = "SELECT sum(games) FROM tallies WHERE credit LIKE 'party%'";
    assert_eq!(world.database().query_row(counted, [], |row| row.get(0)), Ok(players));
    println!("{} parties, {} kills", channels.count(), soak.kills);
}
