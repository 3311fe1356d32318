//! The solver's strength and speed, on one core.
//!
//! `cargo bench --bench solver` prints the tables; add `-- strength`, `levels`, `speed`, `puzzles` or `pictures` for one.

use std::collections::BTreeSet;
use std::hint::black_box;
use std::time::{Duration, Instant};

use mastermind::__bench::{
    BotLevel, Clue, Code, Difficulty, Heading, Mode, Panel, Picture, Position, Puzzle, Repeats, Review, Rules,
    UncheckedRules, nudge, play_as,
};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

fn main() {
    let asked: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let parts: [(&str, fn()); 5] =
        [("strength", strength), ("levels", levels), ("speed", speed), ("puzzles", puzzles), ("pictures", pictures)];
    for (_, part) in parts.into_iter().filter(|(name, _)| asked.is_empty() || asked.iter().any(|asked| asked == name)) {
        part();
    }
}

fn strength() {
    println!("\n| Mode | Secrets | Total guesses | Average | Secrets by guesses needed | Slowest hint |");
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
}

/// A game that the bot does not crack counts as its attempts.
fn levels() {
    const GAMES: usize = 1000;
    println!("\n| Mode | Average guesses, and share cracked: easy | medium | hard |");
    for mode in Mode::ALL {
        let (rules, rng) = (mode.rules(), &mut StdRng::seed_from_u64(1));
        let cells = BotLevel::EACH.map(|level| {
            let (mut total, mut cracked) = (0, 0);
            for _ in 0..GAMES {
                let secret = rules.draw(rng).expose();
                let guesses = play_as(level, rules, rng, |guess| rules.score(secret, guess));
                total += guesses.len();
                cracked += usize::from(guesses.last() == Some(&secret));
            }
            format!("{:.1}, {}%", total as f64 / GAMES as f64, 100 * cracked / GAMES)
        });
        println!("| {} | {} |", mode.name(), cells.join(" | "));
    }
}

fn largest(mode: Mode, hard: bool) -> Rules {
    Rules::new(UncheckedRules {
        length: 6,
        symbols: 10,
        attempts: 12,
        repeats: Repeats::Anywhere,
        hard,
        ..mode.rules().into()
    })
    .unwrap()
}

/// Hints and nudges come first, so that the peak of memory after them is theirs alone.
fn speed() {
    let largest = [largest(Mode::Classic, false), largest(Mode::Codebreaker, false), largest(Mode::Classic, true)];
    let modes = Mode::ALL.map(|mode| (mode.rules(), if mode == Mode::Super { 40 } else { 200 }));
    let games = modes.into_iter().chain(largest.map(|rules| (rules, 10)));
    println!("\n| Rules | Slowest hint in careless games | Slowest nudge | Peak memory so far |");
    for (rules, games) in games.clone() {
        let mut rng = StdRng::seed_from_u64(1);
        let (mut hint, mut nudged) = (Duration::ZERO, Duration::ZERO);
        for clues in (0..games).map(|_| careless_game(rules, &mut rng)) {
            for so_far in (0..=clues.len()).map(|round| &clues[..round]) {
                hint = hint.max(timed(|| Position::new(rules, so_far).hint()).1);
                nudged = nudged.max(timed(|| nudge(rules, so_far, &[])).1);
            }
        }
        println!("| {rules} | {hint:.0?} | {nudged:.0?} | {} |", peak_memory());
    }
    println!("\n| Rules | Review of a usual game: median | slowest | Peak memory so far |");
    for (rules, games) in games {
        let mut rng = StdRng::seed_from_u64(1);
        let mut reviews: Vec<_> = (0..games).map(|_| review_of_usual_game(rules, &mut rng)).collect();
        reviews.sort();
        println!("| {rules} | {:.0?} | {:.0?} | {} |", reviews[games / 2], reviews[games - 1], peak_memory());
    }
}

fn puzzles() {
    println!("\n| Puzzles, 200 of each | Clues | Most clues in a step | Median time | Slowest |");
    for (mode, difficulty) in Mode::ALL.into_iter().flat_map(|mode| Difficulty::EACH.map(|level| (mode, level))) {
        let (rules, mut rng) = (mode.rules(), StdRng::seed_from_u64(1));
        let (puzzles, mut times): (Vec<_>, Vec<_>) =
            (0..200).map(|_| timed(|| Puzzle::draw(rules, difficulty, &mut rng))).unzip();
        times.sort();
        let average = |of: &dyn Fn(&Puzzle) -> usize| puzzles.iter().map(of).sum::<usize>() as f64 / 200.0;
        let (clues, step) = (average(&|puzzle| puzzle.clues.len()), average(&|puzzle| puzzle.widest_step(rules)));
        let name = format!("{} {}", mode.name(), difficulty.name());
        println!("| {name} | {clues:.1} | {step:.1} | {:.1?} | {:.0?} |", times[100], times[199]);
    }
}

fn peak_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    status.lines().find_map(|line| line.strip_prefix("VmHWM:")).map_or("unknown", str::trim).into()
}

fn pictures() {
    println!("\n| Picture | Slowest of 20 | Largest |");
    let (usual, long) = (Mode::Classic.rules(), largest(Mode::Classic, false));
    for (name, rules, panels, rows, has_bars) in [
        ("a usual game", usual, 1, 5, false),
        ("a usual review", usual, 2, 6, true),
        ("the longest game", long, 1, 99, false),
        ("the longest review", long, 2, 99, true),
        ("the fullest race", long, 6, 99, false),
    ] {
        let mut rng = StdRng::seed_from_u64(1);
        let mut panel = |place| {
            let secret = rules.draw(&mut rng).expose();
            let guesses = (0..rows).map(|_| rules.draw(&mut rng).expose());
            let clues = guesses.map(|guess| Clue { guess, feedback: rules.score(secret, guess) }).collect();
            let codes_left = (1..=rows + 1).filter(|_| has_bars).map(|round| 1_000_000 / round).collect();
            let heading = Heading { with_name: format!("#{place} Alexandra"), without_name: format!("#{place}") };
            Panel { heading: (panels > 1).then_some(heading), codes_left, ..Panel::new(clues, None) }
        };
        let pictures: Vec<_> = (0..20).map(|_| Picture::new(rules, (1..=panels).map(&mut panel).collect())).collect();
        let (sizes, times): (Vec<_>, Vec<_>) =
            pictures.iter().map(|picture| timed(|| picture.png().unwrap().len())).unzip();
        println!(
            "| {name} | {:.1?} | {} kB |",
            times.iter().max().unwrap(),
            sizes.iter().max().unwrap().div_ceil(1000)
        );
    }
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
fn careless_game(rules: Rules, rng: &mut StdRng) -> Vec<Clue> {
    let secret = rules.draw(rng).expose();
    let mut position = Position::new(rules, &[]);
    while position.candidates().len() > 1 && position.clues().len() + 1 < rules.attempts() {
        let symbols: Vec<_> = (0..rng.random_range(2..=8)).map(|_| rng.random_range(rules.symbols())).collect();
        let typed: Vec<_> = (0..rules.length()).map(|_| *symbols.choose(rng).unwrap()).collect();
        if let Ok(guess) = rules.check_guess(&typed) {
            position = position.after(Clue { guess, feedback: rules.score(secret, guess) });
        }
    }
    position.clues().into()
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
