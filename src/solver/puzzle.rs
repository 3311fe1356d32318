//! Making a puzzle: clues that exactly one code fits, of which none is spare.

use std::ops::RangeInclusive;

use rand::Rng;

use super::columns::Columns;
use super::deduction::explain;
use super::evidence::MOST_CLUES;
use crate::game::{Clue, Code, Difficulty, Feedback, Rules, Scoring, Secret};

/// So that the clues and a keypad fit a phone.
const CLUES: RangeInclusive<usize> = 3..=7;
/// Each guess is the clearest of this many for an easy puzzle, and the least clear for a hard one.
const DRAWS: usize = 12;
/// A hard puzzle is the hardest of this many.
const HARD_DRAWS: usize = 4;

pub struct Puzzle {
    pub secret: Secret,
    pub clues: Vec<Clue>,
}

impl Puzzle {
    /// Draws puzzles until one has this difficulty. In each mode's own rules that takes a few tries.
    pub fn draw(rules: Rules, difficulty: Difficulty, rng: &mut impl Rng) -> Self {
        let codes = rules.secrets();
        let mut columns = Columns::new(rules, &codes);
        // Marks give their facts one by one, so there even an easy puzzle combines two clues to fill a position.
        let easy_step = if rules.scoring() == Scoring::Marks { 2 } else { 1 };
        let (mut hardest, mut drawn) = (None::<(usize, Self)>, 0);
        loop {
            let secret = rules.draw(rng);
            let clues: Vec<_> = (0..MOST_CLUES).filter_map(|_| draw_clue(rules, secret, difficulty, rng)).collect();
            let needed = needed_clues(&clues, &codes, &mut columns, secret);
            let Some(clues) = needed.filter(|clues| CLUES.contains(&clues.len())) else { continue };
            let puzzle = Self { secret, clues };
            let step = puzzle.widest_step(rules);
            match difficulty {
                Difficulty::Easy if step <= easy_step => return puzzle,
                Difficulty::Easy => continue,
                Difficulty::Hard => drawn += 1,
            }
            hardest = hardest.filter(|&(widest, _)| widest >= step).or(Some((step, puzzle)));
            if let Some((_, puzzle)) = hardest.take_if(|&mut (step, _)| step > easy_step && drawn >= HARD_DRAWS) {
                return puzzle;
            }
        }
    }

    /// The most clues that one step of its solution combines.
    pub fn widest_step(&self, rules: Rules) -> usize {
        explain(rules, &self.clues).iter().map(|step| step.rounds.len()).max().unwrap_or(0)
    }
}

fn draw_clue(rules: Rules, secret: Secret, difficulty: Difficulty, rng: &mut impl Rng) -> Option<Clue> {
    let guesses = std::iter::repeat_with(|| rules.draw(rng).expose()).take(DRAWS);
    let clues = guesses.map(|guess| Clue { guess, feedback: rules.score(secret.expose(), guess) });
    let clues = clues.filter(|clue| !clue.wins());
    // Counts with no well placed piece, or no misplaced one, yield facts by themselves.
    let ambiguity = |clue: &Clue| match clue.feedback {
        Feedback::Counts { placed, misplaced } => placed.min(misplaced),
        Feedback::Marks(_) => rules.length() - clue.feedback.placed(),
    };
    match difficulty {
        Difficulty::Easy => clues.min_by_key(ambiguity),
        Difficulty::Hard => clues.max_by_key(ambiguity),
    }
}

/// Drops each clue that the others can do without. `None` if all of them together leave more than one code.
fn needed_clues(clues: &[Clue], codes: &[Code], columns: &mut Columns, secret: Secret) -> Option<Vec<Clue>> {
    let secret = codes.binary_search(&secret.expose()).ok()?;
    // For each code, a bit for each clue that rules it out.
    let mut ruled_out = vec![0u16; codes.len()];
    for (bit, clue) in clues.iter().enumerate() {
        let classes = columns.score(clue.guess);
        for (bits, &class) in ruled_out.iter_mut().zip(classes) {
            *bits |= u16::from(class != classes[secret]) << bit;
        }
    }
    let is_enough = |kept: u16| ruled_out.iter().filter(|&&bits| bits & kept == 0).count() == 1;
    let all = Some(u16::MAX).filter(|&all| is_enough(all))?;
    let without = |kept: u16, bit: usize| Some(kept & !(1 << bit)).filter(|&fewer| is_enough(fewer)).unwrap_or(kept);
    let kept = (0..clues.len()).rev().fold(all, without);
    Some(clues.iter().enumerate().filter(|(bit, _)| kept >> bit & 1 == 1).map(|(_, &clue)| clue).collect())
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::game::Mode;
    use crate::solver::Position;

    #[test]
    fn one_code_fits_no_clue_is_spare_and_the_steps_reach_the_code() {
        let mut rng = StdRng::seed_from_u64(1);
        for rules in [Mode::ALL.map(Mode::rules); 3].concat() {
            let [easy, hard] = Difficulty::EACH.map(|difficulty| Puzzle::draw(rules, difficulty, &mut rng));
            let easy_step = if rules.mode() == Mode::Codebreaker { 2 } else { 1 };
            assert!(easy.widest_step(rules) <= easy_step && hard.widest_step(rules) > easy_step);
            for Puzzle { secret, clues } in [easy, hard] {
                assert_eq!(Position::new(rules, &clues).candidates(), [secret.expose()]);
                for dropped in 0..clues.len() {
                    let others = [&clues[..dropped], &clues[dropped + 1..]].concat();
                    assert!(Position::new(rules, &others).candidates().len() > 1);
                }
                let facts: Vec<_> = explain(rules, &clues).into_iter().flat_map(|step| step.facts).collect();
                let mut left = rules.secrets();
                left.retain(|&code| facts.iter().all(|fact| fact.holds(code)));
                assert_eq!(left, [secret.expose()]);
            }
        }
    }
}
