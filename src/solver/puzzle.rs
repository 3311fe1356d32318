//! Making a puzzle: clues from which the ladder finds the code, with none to spare.

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use super::CoachRule;
use super::ladder::{difficulty, explain, without_spare};
use crate::game::{Clue, Code, Difficulty, Feedback, Mode, Rules, Scoring, Secret, UncheckedRules};

/// A puzzle has at most this many clues, so that they and a keypad fit a phone.
const MOST_CLUES: usize = 7;
/// How many clues are drawn for one code, before the spare ones are dropped.
const DRAWN_CLUES: usize = 10;
/// After this many codes, any puzzle that the ladder solves will do.
const TRIES: usize = 400;

pub struct Puzzle {
    pub secret: Secret,
    pub clues: Vec<Clue>,
    pub difficulty: Difficulty,
}

impl Puzzle {
    /// The mode's rules, with one attempt. Marks leave nothing to add up or compare, so beyond `easy` there are counts.
    pub fn rules(mode: Mode, difficulty: Difficulty) -> Rules {
        let usual = UncheckedRules::from(mode.rules());
        let has_counts_for_marks = usual.scoring == Scoring::Marks && difficulty != Difficulty::Easy;
        let scoring = if has_counts_for_marks { Scoring::Pieces } else { usual.scoring };
        Rules::new(UncheckedRules { attempts: 1, scoring, ..usual }).unwrap_or(mode.rules())
    }

    pub fn draw(rules: Rules, wanted: Difficulty, rng: &mut impl Rng) -> Self {
        let codes = rules.secrets();
        let mut tries = 0;
        loop {
            tries += 1;
            let Some(puzzle) = Self::try_to_draw(rules, wanted, &codes, rng) else { continue };
            let is_wanted = puzzle.difficulty == wanted && puzzle.clues.len() <= MOST_CLUES;
            if tries > TRIES || is_wanted && puzzle.cards(rules) <= most_cards(rules, wanted) {
                return puzzle;
            }
        }
    }

    /// Draws an easy puzzle for rules that players chose. Gives `None` for rules that have no short and easy puzzle.
    pub fn try_easy(rules: Rules, rng: &mut impl Rng) -> Option<Self> {
        let mut drawn = (0..TRIES).filter_map(|_| Self::try_to_draw(rules, Difficulty::Easy, &[], rng));
        drawn.find(|puzzle| puzzle.clues.len() <= MOST_CLUES)
    }

    /// How many cards its explanation takes.
    pub fn cards(&self, rules: Rules) -> usize {
        explain(rules, &self.clues).iter().map(|step| step.inferences.len()).sum()
    }

    /// Tries one secret. The puzzle that it gives is no harder than wanted, and may be easier.
    fn try_to_draw(rules: Rules, wanted: Difficulty, codes: &[Code], rng: &mut impl Rng) -> Option<Self> {
        let secret = rules.draw(rng);
        let hardest = match wanted {
            Difficulty::Easy => CoachRule::LastSymbol,
            Difficulty::Medium => CoachRule::OnePlace,
            Difficulty::Hard => CoachRule::Suppose,
        };
        let is_enough = |clues: &[Clue]| match wanted {
            // Looking at every code is far quicker than supposing, so the ladder is asked only at the end.
            Difficulty::Hard => !codes.iter().any(|&code| code != secret.expose() && fits(rules, clues, code)),
            Difficulty::Easy | Difficulty::Medium => difficulty(rules, clues, hardest).is_some(),
        };
        let mut drawn: Vec<_> = (0..DRAWN_CLUES).filter_map(|_| draw_clue(rules, secret, wanted, rng)).collect();
        if wanted == Difficulty::Medium {
            // Guesses that are drawn apart are seldom alike enough to compare.
            let guess = varied(rules, drawn.first()?.guess, rng);
            drawn.insert(1, Clue { guess, feedback: rules.score(secret.expose(), guess) });
            drawn.retain(|clue| !clue.wins());
        }
        let enough = (2..=drawn.len()).map(|count| &drawn[..count]).find(|clues| is_enough(clues))?;
        let clues = without_spare(enough.to_vec(), |clues| clues.len() >= 2 && is_enough(clues));
        let difficulty = difficulty(rules, &clues, hardest)?;
        Some(Self { secret, clues, difficulty })
    }
}

fn fits(rules: Rules, clues: &[Clue], code: Code) -> bool {
    clues.iter().all(|clue| clue.allows(rules, code))
}

/// Gives the most cards that an explanation may take, since a longer one would not be read to its end.
fn most_cards(rules: Rules, difficulty: Difficulty) -> usize {
    let more = if difficulty == Difficulty::Hard { 4 } else { 2 };
    2 * rules.length().max(4) + more
}

/// The code with one of its symbols changed for one that it lacks, if there is any.
pub(super) fn varied(rules: Rules, code: Code, rng: &mut impl Rng) -> Code {
    let mut symbols = code.symbols().to_vec();
    let position = rng.random_range(0..symbols.len());
    let unplayed = rules.symbols().filter(|&symbol| !code.contains(symbol));
    symbols[position] = unplayed.choose(rng).unwrap_or(symbols[position]);
    rules.check_guess(&symbols).unwrap_or(code)
}

/// The clearest of a few guesses. The easier the puzzle, the more there are to choose from.
fn draw_clue(rules: Rules, secret: Secret, difficulty: Difficulty, rng: &mut impl Rng) -> Option<Clue> {
    let draws = match difficulty {
        Difficulty::Easy => 12,
        Difficulty::Medium => 3,
        Difficulty::Hard => 2,
    };
    let guesses = std::iter::repeat_with(|| rules.draw(rng).expose());
    let clues = guesses.map(|guess| Clue { guess, feedback: rules.score(secret.expose(), guess) });
    // Counts with no well placed piece, or no misplaced one, yield facts by themselves.
    let ambiguity = |clue: &Clue| match clue.feedback {
        Feedback::Counts { placed, misplaced } => placed.min(misplaced),
        Feedback::Marks(_) => clue.feedback.placed(),
    };
    clues.take(draws).filter(|clue| !clue.wins()).min_by_key(ambiguity)
}
