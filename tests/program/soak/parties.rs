//! Parties, in a server and in a group DM, with a kill possible at every step.

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::{inject_fault, setting, start, world_and_rng};
use crate::holds_number;
use crate::parties::codes;
use crate::stand_in::{Endpoint, Person, Process, Shown, World};

const ROUNDS: usize = 2;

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
        let (codes, mut points) = (codes(world), [0; 3]);
        players[1..].iter().for_each(|player| _ = player.press(&lobby, "Join").callback_type());
        let mut hosts_pad = players[0].press(&lobby, "Start").private();
        for (round, code) in (1..).zip(&codes) {
            self.perhaps_kill(&players[0]);
            let card = world.wait_for(channel, &format!("round {round} of"));
            // Each needs a different number of guesses, so that time decides nothing.
            let guesses = *[[1, 2, 3], [3, 1, 2], [2, 3, 1]].choose(&mut self.rng).unwrap();
            for (index, player) in players.iter().enumerate() {
                let mut pad = player.press(&card, "Play").private();
                for miss in 1..guesses[index] {
                    pad = player.enter(&pad, "Type", &format!("{index}{index}{round}{miss}")).private();
                    self.perhaps_kill(player);
                }
                search_for_leaks(world, &players, &codes[round - 1..], round);
                pad = player.enter(&pad, "Type", code).private().has(if round == ROUNDS && index == 2 {
                    "All done"
                } else {
                    "Cracked in"
                });
                points[index] += 4 - guesses[index];
                if index == 0 {
                    hosts_pad = pad;
                }
                self.perhaps_kill(player);
            }
            if round < ROUNDS {
                players[0].press(&hosts_pad, "Next round").private().has(&format!("round {}", round + 1));
            }
        }
        let is_podium = |shown: &&Shown| shown.labels().contains(&"Rematch");
        let podium = world.wait("the podium", |state| state.public(channel).find(is_podium).cloned());
        for (player, points) in players.iter().zip(points) {
            podium.clone().has(&format!("**{}** · {points} points", player.name));
        }
    }
}

/// No code of this round or a later one is public, and a miss is seen only by whoever made it.
fn search_for_leaks(world: &World, players: &[Person], live_codes: &[String], round: usize) {
    let versions = world.with(|state| {
        Vec::from_iter(state.versions.iter().filter(|shown| shown.channel == players[0].channel).cloned())
    });
    for shown in versions {
        let holds = |code: &str| shown.texts().any(|text| holds_number(text, code));
        let may_know = usize::from(shown.only_for.is_some());
        assert!(!live_codes[may_know..].iter().any(|code| holds(code)), "a live secret in {shown:#?}");
        for (index, _) in players.iter().enumerate().filter(|(_, player)| shown.only_for != Some(player.id)) {
            assert!(!holds(&format!("{index}{index}{round}1")), "a private guess in {shown:#?}");
        }
    }
}

#[test]
fn no_round_of_a_party_is_lost_doubled_or_leaked() {
    let (world, rng) = world_and_rng();
    let mut soak = Soak { world: &world, rng, bot: Some(start(&world)), kills: 0 };
    let channels = 1000..1000 + setting("SOAK_ROUNDS", 25) / 8;
    channels.clone().for_each(|channel| soak.play_party(channel));
    world.with(|state| state.faults.clear());
    soak.bot.take().unwrap().stop();
    for channel in channels.clone() {
        // A follow-up has no nonce, so in a group DM a kill at the wrong instant can repeat one.
        let posts: Vec<_> = world.public(channel).into_iter().filter(|shown| shown.nonce.is_some()).collect();
        for text in ["round 1 of", "round 2 of", "Best game"] {
            assert!(posts.iter().filter(|shown| shown.content.contains(text)).count() <= 1, "{text} in {posts:#?}");
        }
    }
    let counted = "SELECT sum(games) FROM tallies WHERE credit LIKE 'party%'";
    assert_eq!(world.database().query_row(counted, [], |row| row.get(0)), Ok(3 * channels.clone().count()));
    println!("{} parties, {} kills", channels.count(), soak.kills);
}
