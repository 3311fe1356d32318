//! An explanation, an inference to a page.

use super::{PackedClues, ReviewPage};
use crate::game::{Clue, Code, Fact, Rules};
use crate::ids::MatchId;
use crate::solver::{self, Inference, Summary};

/// What is explained. Each page is worked out afresh from it, so its buttons outlive a restart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Explained {
    Puzzle(MatchId),
    /// What could have been known before the guess of a review's page.
    Guess(ReviewPage),
    Clues(PackedClues),
    /// The steps that lead from the clues to this fact, and no others.
    Fact(Fact, PackedClues),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    pub explained: Explained,
    pub rules: Rules,
    pub clues: Vec<Clue>,
    pub inferences: Vec<Inference>,
    /// What is known after the last inference.
    pub known: Summary,
    /// The one code that fits, where the reader is to be told it.
    pub answer: Option<Code>,
    /// The page on show. Pages count from 0.
    pub page: usize,
}

impl Explanation {
    /// Works out an explanation. This runs the solver, so call it off the app's thread.
    pub fn new(explained: Explained, rules: Rules, clues: Vec<Clue>, page: usize) -> Self {
        let steps = match explained {
            Explained::Fact(fact, _) => solver::explain_fact(rules, &clues, fact),
            _ => solver::explain(rules, &clues),
        };
        let known = Summary::of(rules, steps.iter().flat_map(|step| step.facts.clone()));
        let inferences = steps.into_iter().flat_map(|step| step.inferences).collect();
        Self { explained, rules, clues, inferences, known, answer: None, page }
    }

    /// Counts the pages. If the steps stop short of a code that is known, one more page says so.
    pub fn pages(&self) -> usize {
        let is_found = self.known.code(self.rules).is_some();
        let stops_short = self.inferences.is_empty() || !is_found && self.answer.is_some();
        self.inferences.len() + usize::from(stops_short)
    }
}
