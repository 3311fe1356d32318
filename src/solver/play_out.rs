//! Judging the most promising guesses by playing them out against every candidate.

use std::collections::BTreeSet;

use super::budget::Budget;
use super::estimate::{Cost, GUESS};
use super::position::Position;
use super::search::{Breadth, Search, rank};
use crate::game::{Clue, Code, Scoring};

/// The work for playing out on one table, and with a table for each answer, in pairs of guess and candidate.
const WORK_ON_ONE: usize = 12_000_000;
const WORK_ON_EACH: usize = 40_000_000;

/// Up to this many candidates are played out on one table of answers.
const ONE_TABLE: usize = 700;
/// In a game of no more guesses than this, all may be used at later turns, and not only the best ranked. Only there can
/// more candidates be played out, with a table for each answer. Elsewhere the ranking decides.
const ALL_GUESSES: usize = 2500;

/// How many guesses are played out on one table, in a quick pass and then in closer ones.
const FIRST_GUESSES: usize = 16;
const BREADTHS: [Breadth; 3] = [
    Breadth { large_sets: 1, small_sets: 2 },
    Breadth { large_sets: 3, small_sets: 6 },
    Breadth { large_sets: 8, small_sets: 30 },
];

/// With a table for each answer: how many guesses are played out, how many after each answer, and how many later.
const OPENINGS: usize = 2;
const SECOND_GUESSES: usize = 5;
const LATER: Breadth = Breadth { large_sets: 2, small_sets: 6 };

impl Position {
    /// Picks the best of `ranked`, which are the most promising guesses, best first. Gives `None` if there are too many
    /// candidates.
    pub(super) fn best_played_out(&self, ranked: &[Code], budget: &Budget) -> Option<Code> {
        let rules = self.rules();
        let candidates = self.candidates().len();
        // A search tells at most 256 answers apart.
        let has_too_many_answers = rules.scoring() == Scoring::Marks && rules.length() > 5 && candidates > 255;
        let is_small = rules.symbols().len().pow(rules.length() as u32) <= ALL_GUESSES;
        if has_too_many_answers || candidates > ONE_TABLE && !is_small {
            return None;
        }
        if candidates > ONE_TABLE {
            return budget.allowing(WORK_ON_EACH, |work| {
                let openings = self.different(ranked, OPENINGS).into_iter();
                openings.map_while(|guess| Some((self.cost_of(guess, work)?, guess))).min().map(|(_, guess)| guess)
            });
        }
        let uses_all = is_small && !rules.is_hard();
        let search = self.search_with(if uses_all { self.guesses_for_all_later_turns() } else { ranked.into() });
        let first = self.different(ranked, FIRST_GUESSES);
        let best = budget.allowing(WORK_ON_ONE, |work| search.best_of(&first, self.attempts_left(), &BREADTHS, work));
        best.map(|choice| choice.guess)
    }

    /// Gives the cost of finding every candidate after this guess, or `None` if the budget ran out.
    fn cost_of(&self, guess: Code, budget: &Budget) -> Option<Cost> {
        let others = self.candidates().iter().filter(|&&code| code != guess);
        let answers: BTreeSet<_> = others.map(|&code| self.rules().score(code, guess)).collect();
        answers.into_iter().try_fold(self.candidates().len() as Cost * GUESS, |cost, feedback| {
            if budget.is_spent() {
                return None;
            }
            let next = self.after(Clue { guess, feedback });
            let ranked = next.ranked_guesses(budget);
            let first = next.different(&ranked, SECOND_GUESSES);
            let best = next.search_with(ranked).best_of(&first, next.attempts_left(), &[LATER], budget)?;
            (!budget.is_spent()).then_some(cost + best.cost)
        })
    }

    fn search_with(&self, mut probes: Vec<Code>) -> Search {
        probes.retain(|&guess| !self.is_candidate(guess));
        Search::new(self.rules(), self.candidates(), &probes, LATER)
    }

    /// Gives the first `count` of the ranked guesses, leaving out any that is the same as another by symmetry.
    fn different(&self, ranked: &[Code], count: usize) -> Vec<Code> {
        let places = rank(self.rules(), self.candidates(), ranked, self.attempts_left());
        places.take(count).map(|place| ranked[place]).collect()
    }
}
