//! Choosing a guess: the stored one, the exact one, or else the best of a ranking and a lookahead.

use std::collections::{BTreeSet, BinaryHeap};

use super::columns::Columns;
use super::estimate::Estimator;
use super::lookahead::Lookahead;
use super::position::Position;
use crate::game::{Code, Mode, Scoring};

/// The most pairs of guess and candidate that the ranking may score.
const RANKING_WORK: usize = 24_000_000;
/// What a guess costs before its first candidate, in pairs.
const GUESS_OVERHEAD: usize = 16;
/// How many candidates stand for them all when there is too much work.
const SAMPLE: usize = 2000;
/// How many of the best ranked guesses the lookahead may use at later turns.
const POOL: usize = 400;
/// How many of those it plays out.
const PLAYED_OUT: usize = 24;
/// Above this many candidates, too few guesses could be played out to compare them.
const LOOKAHEAD_CANDIDATES: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub possible: usize,
    pub guess: Code,
    /// The guess cannot itself be the secret.
    pub probe: bool,
}

impl Position {
    /// `None` only if the clues contradict each other.
    pub fn hint(&self) -> Option<Hint> {
        let &first = self.candidates().first()?;
        let known = self.stored_guess().or_else(|| Some(self.exact_choice()?.guess));
        let guess = known.or_else(|| self.opening()).or_else(|| self.search()).unwrap_or(first);
        Some(Hint { possible: self.candidates().len(), guess, probe: !self.is_candidate(guess) })
    }

    /// With too few attempts for the stored strategy of `colors`, its opening still beats the ranking's.
    fn opening(&self) -> Option<Code> {
        let rules = self.rules();
        let is_colors = rules.mode() == Mode::Colors && rules.is_usual_but_for_attempts();
        let applies = self.clues().is_empty() && is_colors && self.attempts_left() >= 5;
        rules.check_guess(&[1, 1, 2, 3]).ok().filter(|_| applies)
    }

    fn search(&self) -> Option<Code> {
        let candidates = self.candidates();
        if self.attempts_left() == 1 {
            return candidates.first().copied();
        }
        if let Some(perfect) = self.candidate_that_tells_all_apart() {
            return Some(perfect);
        }
        let ranked = self.ranked_guesses();
        if candidates.len() > LOOKAHEAD_CANDIDATES {
            return ranked.first().copied();
        }
        let work = match self.rules().scoring() {
            Scoring::Pieces | Scoring::Bulls => 4_000_000,
            Scoring::Marks => 10_000_000,
        };
        let best = Lookahead::new(self, &ranked, work).best_probe(ranked.len().min(PLAYED_OUT));
        ranked.get(best).copied()
    }

    /// Nothing can beat such a guess, so it saves the search.
    fn candidate_that_tells_all_apart(&self) -> Option<Code> {
        let candidates = self.candidates();
        candidates.iter().take(LOOKAHEAD_CANDIDATES).copied().find(|&guess| {
            let mut answers = BTreeSet::new();
            candidates.iter().all(|&secret| answers.insert(self.rules().score(secret, guess)))
        })
    }

    /// The most promising guesses, best first.
    fn ranked_guesses(&self) -> Vec<Code> {
        let mut guesses = self.distinct_guesses();
        let mut codes = self.candidates().to_vec();
        let affordable = |codes: &[Code]| RANKING_WORK / (codes.len() + GUESS_OVERHEAD);
        if guesses.len() > affordable(&codes) {
            codes = sample(&codes, SAMPLE);
        }
        if guesses.len() > affordable(&codes) {
            guesses = sample(&guesses, affordable(&codes) - codes.len());
            guesses.extend(&codes);
        }

        let mut columns = Columns::new(self.rules(), &codes);
        let mut estimator = Estimator::new(self.rules(), codes.len(), self.attempts_left());
        let mut best = BinaryHeap::with_capacity(POOL);
        for guess in guesses {
            let entry = (estimator.cost(columns.score(guess).iter().copied()), guess);
            if best.len() < POOL {
                best.push(entry);
            } else if let Some(mut worst) = best.peek_mut().filter(|worst| entry < **worst) {
                *worst = entry;
            }
        }
        best.into_sorted_vec().into_iter().map(|(_, guess)| guess).collect()
    }
}

/// At most `count` codes, one from each stretch of the list. An even stride would fall into step
/// with the last digits, so the place within each stretch is scrambled.
fn sample(codes: &[Code], count: usize) -> Vec<Code> {
    let pick = |(nth, stretch): (u64, &[Code])| {
        let scrambled = nth.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        stretch[scrambled as usize % stretch.len()]
    };
    (0..).zip(codes.chunks(codes.len().div_ceil(count))).map(pick).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::game::Game;
    use crate::testing::{any_rules, changed, clues, seeded};

    #[test]
    fn a_probe_is_suggested_only_while_an_attempt_remains_to_use_it() {
        // Six codes of the form 0123?, which no candidate can tell apart.
        let hint = |attempts| {
            let rules = changed(Mode::Codebreaker, |rules| rules.attempts = attempts);
            Position::new(rules, &clues(rules, "01239", &["01230"])).hint().unwrap()
        };
        assert_eq!((hint(3).possible, hint(3).probe), (6, true));
        assert!(!hint(2).probe);
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

        #[test]
        fn hints_are_legal_and_repeatable_and_the_secret_stays_a_candidate(rules in any_rules(), seed: u64) {
            let mut rng = StdRng::seed_from_u64(seed);
            let mut game = Game::new(rules, rules.draw(&mut rng));
            for _ in 0..4 {
                let _ = game.guess(rules.draw(&mut rng).expose());
                prop_assert!(Position::new(rules, game.clues()).is_candidate(game.secret().expose()));
            }
            if game.outcome().is_none() {
                let hint = Position::new(rules, game.clues()).hint().unwrap();
                prop_assert_eq!(Some(hint), Position::new(rules, game.clues()).hint());
                prop_assert!(game.guess(hint.guess).is_ok());
            }
        }
    }
}
