//! Choosing a guess: the stored one, the exact one, or else the best of a ranking, played out.

use std::collections::{BTreeSet, BinaryHeap};

use super::budget::Budget;
use super::columns::Columns;
use super::estimate::Estimator;
use super::position::Position;
use crate::game::Code;

/// The most pairs of guess and candidate that the ranking may score.
const RANKING_WORK: usize = 24_000_000;
/// The work that a guess takes before its first candidate is scored. Work is counted in pairs of guess and candidate.
const GUESS_OVERHEAD: usize = 16;
/// The work of listing one legal guess.
pub(super) const LISTING_WORK: usize = 24;
/// How many candidates stand for them all when there is too much work.
const SAMPLE: usize = 2000;
/// How many candidates stand for them all in a quick hint, whose guess is one of those candidates.
const QUICK_SAMPLE: usize = 200;
/// How many of the best ranked guesses are kept, for use at later turns too.
const POOL: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub possible: usize,
    pub guess: Code,
    /// Whether the guess is a probe, which cannot itself be the secret.
    pub probe: bool,
}

impl Position {
    /// Chooses the next guess. Gives `None` only if the clues contradict each other.
    pub fn hint(&self) -> Option<Hint> {
        self.hint_within(&Budget::new(usize::MAX))
    }

    /// Chooses as `hint` does while the budget lasts, and makes a quick choice after that.
    pub(super) fn hint_within(&self, budget: &Budget) -> Option<Hint> {
        let &first = self.candidates().first()?;
        let guess = self.stored_guess().or_else(|| self.search(budget)).unwrap_or(first);
        Some(Hint { possible: self.candidates().len(), guess, probe: !self.is_candidate(guess) })
    }

    fn search(&self, budget: &Budget) -> Option<Code> {
        let candidates = self.candidates();
        if self.attempts_left() == 1 || candidates.len() <= 2 {
            return candidates.first().copied();
        }
        if budget.is_spent() {
            let sampled = sample(candidates, QUICK_SAMPLE);
            return self.ranked(sampled.clone(), &sampled).first().copied();
        }
        if let Some(choice) = self.exact_choice(budget) {
            return Some(choice.guess);
        }
        if let Some(perfect) = self.candidate_that_tells_all_apart() {
            return Some(perfect);
        }
        let ranked = self.ranked_guesses(budget);
        self.best_played_out(&ranked, budget).or(ranked.first().copied())
    }

    /// Finds a candidate to which every candidate gives a different answer. No guess can beat that, so it saves the
    /// search.
    fn candidate_that_tells_all_apart(&self) -> Option<Code> {
        let candidates = self.candidates();
        candidates.iter().take(POOL).copied().find(|&guess| {
            let mut answers = BTreeSet::new();
            candidates.iter().all(|&secret| answers.insert(self.rules().score(secret, guess)))
        })
    }

    /// The most promising guesses, best first.
    pub(super) fn ranked_guesses(&self, budget: &Budget) -> Vec<Code> {
        let mut guesses = self.distinct_guesses();
        budget.spend(guesses.len() * LISTING_WORK);
        let mut codes = self.candidates().to_vec();
        let affordable = |codes: &[Code]| RANKING_WORK / (codes.len() + GUESS_OVERHEAD);
        if guesses.len() > affordable(&codes) {
            codes = sample(&codes, SAMPLE);
        }
        if guesses.len() > affordable(&codes) {
            guesses = sample(&guesses, affordable(&codes) - codes.len());
            guesses.extend(&codes);
        }
        budget.spend(guesses.len() * (codes.len() + GUESS_OVERHEAD));
        self.ranked(guesses, &codes)
    }

    fn ranked(&self, guesses: Vec<Code>, codes: &[Code]) -> Vec<Code> {
        let mut columns = Columns::new(self.rules(), codes);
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

/// Picks at most `count` codes, one from each stretch of the list. An even stride would fall into step with the last
/// digits, so the place within each stretch is scrambled.
pub(super) fn sample(codes: &[Code], count: usize) -> Vec<Code> {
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
    use crate::game::{Game, Mode};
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
