//! Parties, in a server and in a group DM, with a kill possible at every step.

use std::cmp::Reverse;

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use super::{inject_fault, setting, start, world_and_rng};
use crate::holds_number;
use crate::parties::codes;
use crate::stand_in::{Endpoint, Person, Process, Shown, World};

const ROUNDS: usize = 4;
const SET_CODE: &str = "7608";

struct Soak<'a> {
    world: &'a World,
    rng: StdRng,
    bot: Option<Process>,
    kills: usize,
}

impl Soak<'_> {
    /// Follows an answered move, whose news to the channel may still be on its way.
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

    fn play_party(&mut self, channel: u64) {
        let (world, is_in_server) = (self.world, self.rng.random_bool(0.6));
        let person = |number| world.person(&format!("p{number}"));
        let players = [0, 1, 2]
            .map(|number| if is_in_server { person(number).at(channel) } else { person(number).in_group_dm(channel) });
        world.with(|state| state.faults.clear());
        let lobby = players[0].slash(&format!("mastermind party rounds:{ROUNDS} minutes:1440")).public();
        let mut codes = codes(world);
        codes[2] = SET_CODE.into();
        // Each player's points and guesses.
        let mut totals = [(0, 0); 3];
        players[1..].iter().for_each(|player| _ = player.press(&lobby, "Join").callback_type());
        let mut card = lobby;
        for (round, code) in (1..).zip(&codes) {
            // This is no edit of the card, which a kill may have left behind.
            let next = card.buttons[0].1.replace("party-join", "party-next");
            players[0].press_id(&card, &next).private();
            self.perhaps_kill(&players[0]);
            card = world.wait_for(channel, &format!("round {round} of"));
            let mut order = vec![0, 1, 2];
            order.shuffle(&mut self.rng);
            if round == 3 {
                let setter = (0..3).max_by_key(|&index| (Reverse(totals[index].0), totals[index].1, index)).unwrap();
                let pad = players[setter].press(&card, "Play").private().has("Set the code");
                players[setter].enter(&pad, "Type", SET_CODE).private();
                order.retain(|&index| index != setter);
                self.perhaps_kill(&players[0]);
            }
            order.truncate(if round == ROUNDS { 1 } else { 3 });
            for (place, &index) in order.iter().enumerate() {
                let player = &players[index];
                let mut pad = player.press(&card, "Play").private();
                // Each needs more guesses than the one before, except at the puzzle.
                let misses = if round == 2 { 0 } else { place };
                for miss in 1..=misses {
                    pad = player.enter(&pad, "Type", &format!("{index}{index}{round}{miss}")).private();
                    self.perhaps_kill(player);
                }
                search_for_leaks(world, &players, &codes, round);
                assert!(!player.enter(&pad, "Type", code).private().labels().contains(&"Submit"));
                totals[index].0 += if round == ROUNDS { 2 * 3 } else { order.len() - place };
                totals[index].1 += misses + 1;
                self.perhaps_kill(player);
            }
        }
        let is_podium = |shown: &&Shown| shown.labels().contains(&"Rematch");
        let podium = world.wait("the podium", |state| state.public(channel).find(is_podium).cloned());
        for (player, (points, _)) in players.iter().zip(totals) {
            podium.clone().has(&format!("**{}** · {points} points", player.name));
        }
    }
}

/// No code of this round or a later one is public, and a miss of this round is seen only by whoever made it.
fn search_for_leaks(world: &World, players: &[Person], codes: &[String], round: usize) {
    let versions = world.with(|state| {
        Vec::from_iter(state.versions.iter().filter(|shown| shown.channel == players[0].channel).cloned())
    });
    for shown in versions.iter().filter(|shown| shown.content.contains(&format!("round {round} of"))) {
        let holds = |code: &str| shown.texts().any(|text| holds_number(text, code));
        // A puzzle's clue can be a later round's code by chance.
        let live_codes = &codes[round - 1..if round == 2 { 2 } else { ROUNDS }];
        assert!(shown.only_for.is_some() || !live_codes.iter().any(|code| holds(code)), "a live secret in {shown:#?}");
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
    channels.clone().for_each(|channel| soak.play_party(channel));
    world.with(|state| state.faults.clear());
    soak.bot.take().unwrap().stop();
    for channel in channels.clone() {
        // A follow-up has no nonce, so in a group DM a kill at the wrong instant can repeat one.
        let posts: Vec<_> = world.public(channel).into_iter().filter(|shown| shown.nonce.is_some()).collect();
        for text in ["round 1 of", "round 2 of", "round 3 of", "round 4 of", "Luckiest"] {
            assert!(posts.iter().filter(|shown| shown.content.contains(text)).count() <= 1, "{text} in {posts:#?}");
        }
    }
    let counted = "SELECT sum(games) FROM tallies WHERE credit LIKE 'party%'";
    assert_eq!(world.database().query_row(counted, [], |row| row.get(0)), Ok(3 * channels.clone().count()));
    println!("{} parties, {} kills", channels.count(), soak.kills);
}
