//! An explanation, an inference to a page.

use super::{PackedClues, ReviewPage};
use crate::game::{Clue, Code, Fact, Rules};
use crate::ids::MatchId;
use crate::solver::{self, Part, Summary};

/// What is explained. Each page is worked out afresh from it, so its buttons outlive a restart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Explained {
    Puzzle(MatchId),
    Round(ReviewPage),
    Clues(PackedClues),
    /// Only the step that gives it.
    Fact(Fact, PackedClues),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    pub explained: Explained,
    pub rules: Rules,
    pub clues: Vec<Clue>,
    pub parts: Vec<Part>,
    /// After the last of them.
    pub known: Summary,
    /// The one code that fits, where the reader is to be told it.
    pub answer: Option<Code>,
    /// From 0.
    pub page: usize,
}

impl Explanation {
    /// It searches, so it belongs in slow work.
    pub fn new(explained: Explained, rules: Rules, clues: Vec<Clue>, page: usize) -> Self {
        let steps = match explained {
            Explained::Fact(fact, _) => Vec::from_iter(solver::step_to(rules, &clues, fact).map(|(step, _)| step)),
            _ => solver::explain(rules, &clues),
        };
        let mut known = Vec::new();
        let mut parts = Vec::new();
        for step in steps {
            parts.extend(step.parts(&clues, &known));
            known.extend(step.facts);
        }
        Self { explained, rules, clues, parts, known: Summary::of(rules, known), answer: None, page }
    }

    /// Where the steps stop short of a code that is known, a last page says so.
    pub fn pages(&self) -> usize {
        let is_found = self.known.code(self.rules).is_some();
        let stops_short = self.parts.is_empty() || !is_found && self.answer.is_some();
        self.parts.len() + usize::from(stops_short)
    }
}
