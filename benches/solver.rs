//! The solver's strength and speed, on one core.
//!
//! `cargo bench --bench solver` prints the tables; add `-- openings` to compare first guesses.

use std::collections::BTreeSet;
use std::hint::black_box;
use std::time::{Duration, Instant};

use mastermind::__bench::{Clue, Code, Mode, Position, Review, Rules};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

fn main() {
    if std::env::args().any(|argument| argument == "openings") {
        return openings();
    }
    println!("| Mode | Secrets | Total guesses | Average | Secrets by guesses needed | Slowest hint |");
    for mode in Mode::ALL {
        let start = Position::new(mode.rules(), &[]);
        let mut tally = Tally::default();
        tally.follow_hints(&start);
        let (secrets, total) = (start.candidates().len(), tally.total());
        let average = total as f64 / secrets as f64;
        println!(
            "| {} | {secrets} | {total} | {average:.3} | {:?} | {:.0?} |",
            mode.name(),
            tally.cracked_in,
            tally.slowest
        );
    }

    println!("\n| Mode | Length | Slowest hint in careless games | Review of a usual game: median | slowest |");
    for (length, games) in [(None, 200), (Some(6), 10)] {
        for mode in Mode::ALL {
            let rules = length.map_or(mode.rules(), |length| mode.rules().with_length(length).unwrap());
            let mut rng = StdRng::seed_from_u64(1);
            let slowest = (0..games).map(|_| slowest_hint_of_careless_game(rules, &mut rng)).max().unwrap();
            let mut reviews: Vec<_> = (0..games).map(|_| review_of_usual_game(rules, &mut rng)).collect();
            reviews.sort();
            println!(
                "| {} | {} | {slowest:.0?} | {:.0?} | {:.0?} |",
                mode.name(),
                rules.length(),
                reviews[games / 2],
                reviews[games - 1]
            );
        }
    }
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    println!(
        "\nPeak memory of this whole run, {}",
        status.lines().find(|line| line.starts_with("VmHWM")).unwrap_or("unknown")
    );
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (black_box(work()), start.elapsed())
}

/// From the clues alone, as the bot works a hint out.
fn timed_hint(position: &Position) -> (Code, Duration) {
    timed(|| Position::new(position.rules(), position.clues()).hint().unwrap().guess)
}

#[derive(Default)]
struct Tally {
    /// How many secrets took one guess, two guesses, and so on.
    cracked_in: Vec<usize>,
    slowest: Duration,
}

impl Tally {
    fn follow_hints(&mut self, position: &Position) {
        let (guess, time) = timed_hint(position);
        self.slowest = self.slowest.max(time);
        self.play(position, guess);
    }

    fn play(&mut self, position: &Position, guess: Code) {
        let round = position.clues().len();
        self.cracked_in.resize(self.cracked_in.len().max(round + 1), 0);
        let answers: BTreeSet<_> =
            position.candidates().iter().map(|&secret| position.rules().score(secret, guess)).collect();
        for clue in answers.into_iter().map(|feedback| Clue { guess, feedback }) {
            if clue.wins() {
                self.cracked_in[round] += 1;
            } else {
                self.follow_hints(&position.after(clue));
            }
        }
    }

    fn total(&self) -> usize {
        (1..).zip(&self.cracked_in).map(|(guesses, secrets)| guesses * secrets).sum()
    }
}

/// Guesses that ignore the clues and repeat symbols leave large sets with little symmetry.
fn slowest_hint_of_careless_game(rules: Rules, rng: &mut StdRng) -> Duration {
    let secret = rules.draw(rng).expose();
    let mut position = Position::new(rules, &[]);
    let mut slowest = timed_hint(&position).1;
    while position.candidates().len() > 1 && position.clues().len() + 1 < rules.attempts() {
        let symbols: Vec<_> =
            (0..rng.random_range(2..=8)).map(|_| rng.random_range(rules.alphabet.symbols())).collect();
        let typed: String = (0..rules.length()).map(|_| symbols.choose(rng).unwrap().to_string()).collect();
        if let Ok(guess) = rules.read_guess(&typed.as_str().into()) {
            position = position.after(Clue { guess, feedback: rules.score(secret, guess) });
            slowest = slowest.max(timed_hint(&position).1);
        }
    }
    slowest
}

/// A usual game: each guess is any code that is still possible.
fn review_of_usual_game(rules: Rules, rng: &mut StdRng) -> Duration {
    let secret = rules.draw(rng).expose();
    let mut position = Position::new(rules, &[]);
    while !position.clues().last().is_some_and(Clue::wins) && position.clues().len() < rules.attempts() {
        let &guess = position.candidates().choose(rng).unwrap();
        position = position.after(Clue { guess, feedback: rules.score(secret, guess) });
    }
    timed(|| Review::of(rules, position.clues(), |guess| rules.score(secret, guess))).1
}

/// Plays every secret from each shape of first guess: 0123, 0012, 0011 and so on.
fn openings() {
    for mode in Mode::ALL {
        let start = Position::new(mode.rules(), &[]);
        let is_shape = |guess: &Code| {
            guess.symbols().is_sorted() && guess.symbols().chunk_by(u8::eq).rev().is_sorted_by_key(<[u8]>::len)
        };
        print!("{} opens with {}.", mode.name(), timed_hint(&start).0);
        for guess in start.distinct_guesses().into_iter().filter(is_shape) {
            let mut tally = Tally::default();
            tally.play(&start, guess);
            print!("  {guess}: {}", tally.total());
        }
        println!();
    }
}
