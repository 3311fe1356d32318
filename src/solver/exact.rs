//! The provably best guess, once few codes remain.

use std::collections::HashSet;

use super::budget::Budget;
use super::choice::LISTING_WORK;
use super::columns::{CLASSES, Columns};
use super::estimate::{Cost, GUESS, least_cost};
use super::position::Position;
use super::search::{Breadth, CostedGuess, Index, Search};
use crate::game::Code;

/// Up to this many codes, every strategy can be compared in a few milliseconds.
pub const FEW: usize = 12;

impl Position {
    /// Finds the best guess by comparing every strategy. Gives `None` if more than `FEW` codes remain.
    pub(super) fn exact_choice(&self, budget: &Budget) -> Option<CostedGuess> {
        let codes = self.candidates();
        let attempts = self.attempts_left();
        if codes.len() > FEW {
            return None;
        }
        let all: Vec<Index> = (0..).take(codes.len()).collect();
        let best = |probes: &[Code], bound| {
            Search::new(self.rules(), codes, probes, Breadth::FULL).best(&all, attempts, bound)
        };
        let without_probes = best(&[], Cost::MAX)?;
        // A probe costs at least one guess more than the least.
        if without_probes.cost <= least_cost(codes.len(), attempts) + GUESS {
            return Some(without_probes);
        }
        best(&self.useful_probes(budget), without_probes.cost).or(Some(without_probes))
    }

    /// Lists one guess for each way of splitting the codes. If a guess tells them all apart, it lists only that one.
    fn useful_probes(&self, budget: &Budget) -> Vec<Code> {
        let mut columns = Columns::new(self.rules(), self.candidates());
        let mut probes = Vec::new();
        let mut splits = HashSet::new();
        let mut last_with_class = [0; CLASSES];
        let guesses = self.guesses_for_all_later_turns();
        budget.spend(guesses.len() * 2 * LISTING_WORK);
        for guess in guesses {
            let classes = columns.score(guess);
            // Each code is written as the place of the last that shares its answer.
            for (place, &class) in (0u64..).zip(classes) {
                last_with_class[usize::from(class)] = place;
            }
            let lasts = classes.iter().map(|&class| last_with_class[usize::from(class)]);
            if lasts.clone().eq(0..classes.len() as u64) {
                return vec![guess];
            }
            // In a hard game, one of two guesses that split alike may become illegal while the other does not.
            if self.rules().is_hard() || splits.insert(lasts.fold(0, |split, last| split * FEW as u64 + last)) {
                probes.push(guess);
            }
        }
        probes
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::game::{Clue, Rules, UncheckedRules};
    use crate::testing::{any_rules, seeded};

    /// Tries every legal guess at every turn.
    fn brute_force(position: &Position) -> Cost {
        let (rules, codes) = (position.rules(), position.candidates());
        if codes.len() <= 2 || position.attempts_left() == 1 {
            return least_cost(codes.len(), position.attempts_left());
        }
        let (mut splits, mut best) = (BTreeSet::new(), Cost::MAX);
        for guess in rules.codes(|start, symbol| rules.may_extend_guess(position.clues(), start, symbol)) {
            let answers: Vec<_> = codes.iter().map(|&code| rules.score(code, guess)).collect();
            let distinct: BTreeSet<_> = answers.iter().copied().collect();
            if distinct.len() > 1 && (rules.is_hard() || splits.insert(answers)) {
                let open = distinct.into_iter().map(|feedback| Clue { guess, feedback }).filter(|clue| !clue.wins());
                let rest: Cost = open.map(|clue| brute_force(&position.after(clue))).sum();
                best = best.min(codes.len() as Cost * GUESS + rest);
            }
        }
        best
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 100, ..seeded() })]

        #[test]
        fn no_strategy_costs_less_than_the_exact_choice(rules in any_rules(), seed: u64, spare in 2..5usize) {
            let small = UncheckedRules { length: 3, symbols: 5, attempts: 99, ..rules.into() };
            let (rules, mut rng) = (Rules::new(small).unwrap(), StdRng::seed_from_u64(seed));
            let (secret, mut position) = (rules.draw(&mut rng).expose(), Position::new(rules, &[]));
            while position.candidates().len() > 9 {
                let guess = rules.draw(&mut rng).expose();
                position = position.after(Clue { guess, feedback: rules.score(secret, guess) });
            }
            let rules = Rules::new(UncheckedRules { attempts: position.clues().len() + spare, ..small }).unwrap();
            let position = Position::new(rules, position.clues());
            prop_assert_eq!(position.exact_choice(&Budget::new(0)).unwrap().cost, brute_force(&position));
        }
    }
}
