//! An explanation, a step to a page.

use super::{PackedClues, ReviewPage};
use crate::game::{Clue, Code, Rules};
use crate::ids::MatchId;
use crate::solver::{self, Deduction, Summary};

/// What is explained. Each page is worked out afresh from it, so its buttons outlive a restart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Explained {
    Puzzle(MatchId),
    Round(ReviewPage),
    Clues(PackedClues),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    pub explained: Explained,
    pub rules: Rules,
    pub clues: Vec<Clue>,
    pub steps: Vec<Deduction>,
    /// The one code that fits, where the reader is to be told it.
    pub answer: Option<Code>,
    /// From 0.
    pub page: usize,
}

impl Explanation {
    /// It searches, so it belongs in slow work.
    pub fn new(explained: Explained, rules: Rules, clues: Vec<Clue>, page: usize) -> Self {
        Self { explained, rules, steps: solver::explain(rules, &clues), clues, answer: None, page }
    }

    /// Where the steps stop short of a code that is known, a last page says so.
    pub fn pages(&self) -> usize {
        let is_found = self.known_after(self.steps.len()).code(self.rules).is_some();
        let stops_short = self.steps.is_empty() || !is_found && self.answer.is_some();
        self.steps.len() + usize::from(stops_short)
    }

    pub fn known_after(&self, steps: usize) -> Summary {
        Summary::of(self.rules, self.steps.iter().take(steps).flat_map(|step| step.facts.iter().copied()))
    }
}
