//! The solver's strength and speed, on one core.
//!
//! `cargo bench --bench solver` prints every table; add `-- NAME` for one of the parts that `main` lists.

use std::collections::BTreeSet;
use std::hint::black_box;
use std::ops::Range;
use std::time::{Duration, Instant};

use mastermind::__bench::{
    Claim, Clue, Code, Difficulty, Drill, Fact, Fit, Heading, Judged, Lesson, Mode, Panel, Picture, Plan, Position,
    Puzzle, Repeats, Review, Rules, STAGES, SymbolNotes, UncheckedRules, Way, known_facts, nudge, play_as,
};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

fn main() {
    let asked: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let parts: [(&str, fn()); _] = [
        ("strength", strength),
        ("levels", levels),
        ("speed", speed),
        ("ladder", ladder),
        ("nudges", nudges),
        ("drills", drills),
        ("puzzles", puzzles),
        ("pictures", pictures),
    ];
    for (_, part) in parts.into_iter().filter(|(name, _)| asked.is_empty() || asked.iter().any(|asked| asked == name)) {
        part();
    }
}

fn strength() {
    println!("\n| Mode | Secrets | Total guesses | Average | Secrets by guesses needed | Slowest hint |");
    let colors = UncheckedRules::from(Mode::Colors.rules());
    let unstored = [
        ("colors --hard", UncheckedRules { hard: true, ..colors }),
        ("colors -s 7", UncheckedRules { symbols: 7, ..colors }),
    ];
    let unstored = unstored.map(|(name, rules)| (name, Rules::new(rules).unwrap()));
    for (name, rules) in Mode::ALL.map(|mode| (mode.name(), mode.rules())).into_iter().chain(unstored) {
        let start = Position::new(rules, &[]);
        let mut tally = Tally::default();
        tally.follow_hints(&start);
        let (secrets, total) = (start.candidates().len(), tally.total());
        let average = total as f64 / secrets as f64;
        println!("| {name} | {secrets} | {total} | {average:.3} | {:?} | {:.0?} |", tally.cracked_in, tally.slowest);
    }
}

/// Prints how well each of the bot's levels plays. A game that the bot does not crack counts as all its attempts.
fn levels() {
    const GAMES: usize = 1000;
    println!("\n| Mode | Average guesses, and share cracked: easy | medium | hard |");
    for mode in Mode::ALL {
        let (rules, rng) = (mode.rules(), &mut StdRng::seed_from_u64(1));
        let cells = Difficulty::EACH.map(|level| {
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
        attempts: 99,
        repeats: Repeats::Anywhere,
        hard,
        ..mode.rules().into()
    })
    .unwrap()
}

/// Prints the slowest hint, nudge and review. Hints and nudges come first, so that the peak of memory after them is
/// theirs alone.
fn speed() {
    let largest = [largest(Mode::Classic, false), largest(Mode::Codebreaker, false), largest(Mode::Classic, true)];
    let modes = Mode::ALL.map(|mode| (mode.rules(), if mode == Mode::Super { 40 } else { 200 }));
    let games = modes.into_iter().chain(largest.map(|rules| (rules, 10)));
    println!("\n| Rules | Slowest hint in careless games | Slowest nudge | Peak memory so far |");
    for (rules, games) in games.clone() {
        let mut rng = StdRng::seed_from_u64(1);
        let (mut hint, mut nudged) = (Duration::ZERO, Duration::ZERO);
        for clues in (0..games).map(|_| careless_game(rules, &mut rng)) {
            for so_far in (0..=clues.len()).map(|row| &clues[..row]) {
                hint = hint.max(timed(|| Position::new(rules, so_far).hint()).1);
                let step_or_plan =
                    || nudge(rules, so_far, &[], SymbolNotes::NONE).ok_or_else(|| Plan::of(rules, so_far, &[]));
                nudged = nudged.max(timed(step_or_plan).1);
            }
        }
        println!("| {rules} | {hint:.0?} | {nudged:.0?} | {} |", peak_memory());
    }
    println!("\n| Rules | Review of a usual game: median | slowest | Peak memory so far |");
    for (rules, games) in games {
        let mut rng = StdRng::seed_from_u64(1);
        let mut reviews: Vec<_> = (0..games).map(|_| review_of_usual_game(rules, &mut rng)).collect();
        reviews.sort();
        let [median, slowest] = [reviews[games / 2], reviews[games - 1]].map(|time| time.as_millis());
        println!("| {rules} | {median}ms | {slowest}ms | {} |", peak_memory());
    }
    println!(
        "\n| Rules | Slowest review of 99 guesses | Slowest page of one | Slowest of 30 clues, one of them false |"
    );
    for rules in [largest[0], largest[1]] {
        let (rng, mut whole, mut page) = (&mut StdRng::seed_from_u64(1), Duration::ZERO, Duration::ZERO);
        let mut brought = Duration::ZERO;
        for symbols_played in [3, 3, 4, 4, 5, 6, 8, 10] {
            let (secret, clues) = long_game(rules, symbols_played, rng);
            whole = whole.max(timed(|| Review::of(rules, &clues, |guess| rules.score(secret, guess))).1);
            let false_clue = Clue { feedback: clues[30].feedback, ..clues[29] };
            brought = brought.max(timed(|| Fit::of(rules, &[&clues[..29], &[false_clue]].concat())).1);
            for row in [1, 5, 10, 98] {
                page = page.max(timed(|| Judged::of_row(rules, &clues, row)).1);
            }
        }
        println!("| {rules} | {}ms | {page:.0?} | {brought:.0?} |", whole.as_millis());
    }
}

/// Plays a long game with only a few symbols, which keeps many codes possible.
fn long_game(rules: Rules, symbols_played: u8, rng: &mut StdRng) -> (Code, Vec<Clue>) {
    let mut draw = |symbols: Range<u8>| {
        let symbols: Vec<_> = (0..rules.length()).map(|_| rng.random_range(symbols.clone())).collect();
        rules.check_guess(&symbols).unwrap()
    };
    let secret = draw(3..10);
    let guesses = (0..rules.attempts()).map(|_| draw(0..symbols_played));
    (secret, guesses.map(|guess| Clue { guess, feedback: rules.score(secret, guess) }).collect())
}

/// Prints how often the ladder finds a step where one exists, which is where the latest clue makes a new fact true of
/// every code that is left.
fn ladder() {
    println!("\n| Mode, 300 usual games | A step is found | A notable one | Notable facts found | Slowest |");
    for rules in Mode::ALL.map(Mode::rules) {
        let (rng, mut slowest) = (&mut StdRng::seed_from_u64(1), Duration::ZERO);
        let [mut steps, mut notable_steps, mut notable_facts] = [(); 3].map(|()| Vec::new());
        for _ in 0..300 {
            let (_, clues) = usual_game(rules, rng);
            let mut earlier = sure_facts(&Position::new(rules, &[]));
            for so_far in (1..clues.len()).map(|row| &clues[..row]) {
                let (found, time) = timed(|| known_facts(rules, so_far));
                let sure = sure_facts(&Position::new(rules, so_far));
                let new: Vec<_> = sure.iter().filter(|fact| !earlier.contains(fact)).collect();
                let notable: Vec<_> =
                    new.iter().copied().filter(|fact| !matches!(fact.claim, Claim::NotAt(_))).collect();
                let is_any_found =
                    |facts: &[&Fact]| (!facts.is_empty()).then(|| facts.iter().any(|fact| found.contains(fact)));
                steps.extend(is_any_found(&new));
                notable_steps.extend(is_any_found(&notable));
                notable_facts.extend(notable.iter().map(|fact| found.contains(fact)));
                (slowest, earlier) = (slowest.max(time), sure);
            }
        }
        let share = |cases: Vec<bool>| format!("{}%", 100 * cases.iter().filter(|&&case| case).count() / cases.len());
        let shares = [steps, notable_steps, notable_facts].map(share).join(" | ");
        println!("| {} | {shares} | {slowest:.0?} |", rules.mode().name());
    }
}

/// Lists the facts that are true of every code that is left. "At most so often" is left out, since nearly any clue
/// shows some such thing.
fn sure_facts(position: &Position) -> Vec<Fact> {
    let facts = Fact::all(position.rules()).filter(|fact| !matches!(fact.claim, Claim::AtMost(_)));
    facts.filter(|fact| position.candidates().iter().all(|&code| fact.holds(code))).collect()
}

/// What the first nudge has to say, at each turn of usual games and of careless ones.
fn nudges() {
    println!(
        "\n| Mode, 100 games of each kind | Positions | A step | A way to test | Few codes left | The code is known |"
    );
    for rules in Mode::ALL.map(Mode::rules) {
        let rng = &mut StdRng::seed_from_u64(1);
        let mut counts = [0; 4];
        for _ in 0..100 {
            for clues in [usual_game(rules, rng).1, careless_game(rules, rng)] {
                for so_far in (0..clues.len()).map(|row| &clues[..row]) {
                    let kind = match nudge(rules, so_far, &[], SymbolNotes::NONE) {
                        Some(_) => 0,
                        None => match Plan::of(rules, so_far, &[]).way {
                            Way::NewPieces | Way::BuildOn { .. } => 1,
                            Way::Few { .. } | Way::Last { .. } => 2,
                            Way::Enter => 3,
                        },
                    };
                    counts[kind] += 1;
                }
            }
        }
        let shares = counts.map(|count: usize| count.to_string()).join(" | ");
        println!("| {} | {} | {shares} |", rules.mode().name(), counts.iter().sum::<usize>());
    }
}

fn drills() {
    println!("\n| Drills, 300 of each | Median time | Slowest | Times that each of the three answers is right |");
    for &lesson in &Lesson::ALL[1..] {
        let rng = &mut StdRng::seed_from_u64(1);
        let mut draw = || match lesson {
            Lesson::Choose => Drill::draw_choice(rng),
            _ => Drill::draw(&lesson.coach_rules(), rng),
        };
        let (drills, mut times): (Vec<_>, Vec<_>) = (0..300).map(|_| timed(|| draw().unwrap())).unzip();
        times.sort();
        let right = [0, 1, 2].map(|choice| drills.iter().filter(|drill| drill.right_choice() == choice).count());
        println!("| {lesson} | {:.1?} | {:.1?} | {right:?} |", times[150], times[299]);
    }
}

fn puzzles() {
    println!("\n| Puzzles, 200 of each | Clues | Cards | Most cards | Median time | Slowest |");
    let of_mode = |mode: Mode| Difficulty::EACH.map(|level| (mode.name(), Puzzle::rules(mode, level), level));
    let of_run = STAGES.map(|stage| ("run", stage.rules(), stage.difficulty));
    for (name, rules, difficulty) in Mode::ALL.into_iter().flat_map(of_mode).chain(of_run) {
        let mut rng = StdRng::seed_from_u64(1);
        let (puzzles, mut times): (Vec<_>, Vec<_>) =
            (0..200).map(|_| timed(|| Puzzle::draw(rules, difficulty, &mut rng))).unzip();
        assert!(puzzles.iter().all(|puzzle| puzzle.difficulty == difficulty));
        times.sort();
        let cards: Vec<_> = puzzles.iter().map(|puzzle| puzzle.cards(rules)).collect();
        println!(
            "| {name} {} ({rules}) | {:.1} | {:.1} | {} | {:.1?} | {:.0?} |",
            difficulty.name(),
            puzzles.iter().map(|puzzle| puzzle.clues.len()).sum::<usize>() as f64 / 200.0,
            cards.iter().sum::<usize>() as f64 / 200.0,
            cards.iter().max().unwrap(),
            times[100],
            times[199]
        );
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
            let codes_left = (1..=rows + 1).filter(|_| has_bars).map(|row| 1_000_000 / row).collect();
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

/// Times a hint from the clues alone, as the bot has to work it out.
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
        let row = position.clues().len();
        self.cracked_in.resize(self.cracked_in.len().max(row + 1), 0);
        let answers: BTreeSet<_> =
            position.candidates().iter().map(|&secret| position.rules().score(secret, guess)).collect();
        for clue in answers.into_iter().map(|feedback| Clue { guess, feedback }) {
            if clue.wins() {
                self.cracked_in[row] += 1;
            } else {
                self.follow_hints(&position.after(clue));
            }
        }
    }

    fn total(&self) -> usize {
        (1..).zip(&self.cracked_in).map(|(guesses, secrets)| guesses * secrets).sum()
    }
}

/// Plays a game whose guesses ignore the clues and repeat symbols, which leaves large sets with little symmetry.
fn careless_game(rules: Rules, rng: &mut StdRng) -> Vec<Clue> {
    let secret = rules.draw(rng).expose();
    let mut position = Position::new(rules, &[]);
    while position.candidates().len() > 1 && position.clues().len() + 1 < rules.attempts().min(12) {
        let symbols: Vec<_> = (0..rng.random_range(2..=8)).map(|_| rng.random_range(rules.symbols())).collect();
        let typed: Vec<_> = (0..rules.length()).map(|_| *symbols.choose(rng).unwrap()).collect();
        if let Ok(guess) = rules.check_guess(&typed) {
            position = position.after(Clue { guess, feedback: rules.score(secret, guess) });
        }
    }
    position.clues().into()
}

/// Plays a usual game, in which each guess is any code that is still possible.
fn usual_game(rules: Rules, rng: &mut StdRng) -> (Code, Vec<Clue>) {
    let secret = rules.draw(rng).expose();
    let mut position = Position::new(rules, &[]);
    while !position.clues().last().is_some_and(Clue::wins) && position.clues().len() < rules.attempts() {
        let &guess = position.candidates().choose(rng).unwrap();
        position = position.after(Clue { guess, feedback: rules.score(secret, guess) });
    }
    (secret, position.clues().into())
}

fn review_of_usual_game(rules: Rules, rng: &mut StdRng) -> Duration {
    let (secret, clues) = usual_game(rules, rng);
    timed(|| Review::of(rules, &clues, |guess| rules.score(secret, guess))).1
}
