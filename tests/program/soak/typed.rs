//! The channel's game by typed and slash commands.

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{inject_fault, setting, start, world_and_rng};
use crate::stand_in::{Endpoint, World};
use crate::{rounds, wrong_guesses};

const ATTEMPTS: usize = 12;
const PLAYERS: usize = 5;

/// What one channel should hold.
struct Model {
    channel: u64,
    secret: String,
    /// The running game's guesses, each with its player.
    guesses: Vec<(usize, String)>,
    /// How many results the channel had been told before this round, and how many guesses were made.
    told_before: usize,
    made_before: usize,
}

impl Model {
    fn is_over(&self) -> bool {
        self.guesses.len() == ATTEMPTS || self.guesses.last().is_some_and(|(_, guess)| *guess == self.secret)
    }

    fn start(&mut self, world: &World, rng: &mut StdRng) {
        let mut digits: Vec<_> = ('0'..='8').collect();
        digits.shuffle(rng);
        self.secret = digits[..4].iter().collect();
        self.guesses.clear();
        let command = format!("!mm start -c {} -t {ATTEMPTS}", self.secret);
        world.person("setter").at(self.channel).ask(&command).has("MASTERMIND");
    }

    fn guess(&mut self, world: &World, rng: &mut StdRng) {
        let fresh: Vec<_> =
            wrong_guesses().filter(|guess| self.guesses.iter().all(|(_, made)| made != guess)).collect();
        let guess = if rng.random_bool(0.08) { &self.secret } else { fresh.choose(rng).unwrap() };
        // No player guesses twice in a row, since they would be asked to wait.
        let player = (self.guesses.last().map_or(0, |last| last.0) + rng.random_range(1..PLAYERS)) % PLAYERS;
        let person = world.person(&format!("p{player}")).at(self.channel);
        let (kind, event) = if rng.random_bool(0.25) {
            ("INTERACTION_CREATE", person.slash(&format!("guess code:{guess}")).event)
        } else {
            let message = person.write(&format!("!guess {guess}"));
            world.emit("MESSAGE_CREATE", &message);
            ("MESSAGE_CREATE", message)
        };
        if rng.random_bool(0.1) {
            world.emit(kind, &event);
        }
        self.guesses.push((player, guess.clone()));
    }

    /// The reply to a guess, scored apart from the bot. The secret has no repeats.
    fn result(&self, round: usize) -> String {
        let (player, guess) = &self.guesses[round];
        let placed = self.secret.chars().zip(guess.chars()).filter(|(a, b)| a == b).count();
        let misplaced = self.secret.chars().filter(|&digit| guess.contains(digit)).count() - placed;
        format!(
            "**Round {round}** · p{player} · `{guess}`\nWell placed pieces: {placed}\nMisplaced pieces: {misplaced}"
        )
    }

    /// Checks the channel against the model. After a kill, guesses that were not yet answered may be lost, but only
    /// from the end.
    fn check(&mut self, world: &World, killed: bool) {
        let database = world.database();
        let query =
            "SELECT code FROM guesses WHERE match_id = (SELECT max(id) FROM matches WHERE channel = ?) ORDER BY round";
        let stored: Vec<String> = database
            .prepare(query)
            .unwrap()
            .query_map([self.channel], |row| row.get(0))
            .unwrap()
            .map(Result::unwrap)
            .collect();
        let made: Vec<_> = self.guesses.iter().map(|(_, guess)| guess.clone()).collect();
        assert!(made.starts_with(&stored) && stored.len() >= self.made_before, "made {made:?}, stored {stored:?}");

        let told = rounds(world, self.channel).split_off(self.told_before);
        let expected: Vec<_> = stored.iter().cloned().enumerate().skip(self.made_before).collect();
        assert!(expected.starts_with(&told), "stored {expected:?}, told {told:?}");
        assert!(killed || (told.len(), stored.len()) == (expected.len(), made.len()), "made {made:?}, told {told:?}");
        for (round, _) in &told {
            let result = self.result(*round);
            let has_result =
                |shown: &crate::stand_in::Shown| shown.channel == self.channel && shown.content.contains(&result);
            world.wait(&result, |state| state.versions.iter().rev().any(has_result).then_some(()));
        }
        self.guesses.truncate(stored.len());
        (self.told_before, self.made_before) = (self.told_before + told.len(), stored.len());
    }
}

#[test]
fn no_answered_move_is_lost_or_doubled() {
    let (world, mut rng) = world_and_rng();
    let mut bot = start(&world);
    let model = |channel| Model { channel, secret: String::new(), guesses: Vec::new(), told_before: 0, made_before: 0 };
    let channels = setting("SOAK_CHANNELS", 4);
    let mut models: Vec<_> = (100..100 + channels).map(model).collect();
    let mut kills = 0;

    for round in 0..setting("SOAK_ROUNDS", 25) {
        for model in models.iter_mut().filter(|model| round == 0 || model.is_over()) {
            model.start(&world, &mut rng);
            model.made_before = 0;
        }
        let shown_before = world.with(|state| state.shown.len());
        let hangs = *[Endpoint::Send, Endpoint::Callback].choose(&mut rng).unwrap();
        inject_fault(&world, &mut rng, hangs);
        for _ in 0..rng.random_range(1..3 * channels) {
            let index = rng.random_range(0..models.len());
            if !models[index].is_over() {
                models[index].guess(&world, &mut rng);
            }
        }

        let killed = rng.random_bool(0.3);
        if killed {
            // The kill comes either as the events arrive, or as the first answer goes out.
            if rng.random() {
                world.wait("an answer", |state| (state.shown.len() > shown_before).then_some(()));
            }
            drop(bot);
            world.with(|state| state.faults.clear());
            bot = start(&world);
            kills += 1;
        } else {
            for model in models.iter().filter(|model| model.guesses.len() > model.made_before) {
                let last = model.result(model.guesses.len() - 1);
                let is_last =
                    |shown: &&crate::stand_in::Shown| shown.channel == model.channel && shown.content.contains(&last);
                world.wait(&last, |state| state.shown[shown_before..].iter().find(is_last).map(drop));
            }
            world.with(|state| state.faults.clear());
        }
        models.iter_mut().for_each(|model| model.check(&world, killed));
    }

    bot.stop();
    let told: usize = models.iter().map(|model| rounds(&world, model.channel).len()).sum();
    assert_eq!(told, models.iter().map(|model| model.told_before).sum::<usize>());
    let count = |query| world.database().query_row(query, [], |row| row.get::<_, usize>(0)).unwrap();
    let cracked = count("SELECT count(*) FROM boards JOIN guesses USING (match_id) WHERE code = secret");
    let guessers = "SELECT count(*) FROM (SELECT DISTINCT match_id, seat FROM guesses WHERE match_id IN
        (SELECT match_id FROM boards JOIN guesses USING (match_id) WHERE code = secret))";
    let paid = count("SELECT coalesce(sum(games), 0) FROM tallies WHERE credit = 'cracked'");
    assert_eq!(paid, count(guessers), "each win is paid once to each who guessed");
    println!("{told} answered moves, {cracked} wins, {kills} kills");
}
