//! An explanation, a step to a page.

use super::{PackedClues, ReviewPage};
use crate::game::{Clue, Code, Rules};
use crate::ids::MatchId;
use crate::matches::BoardView;
use crate::solver::{self, Deduction};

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
    /// The reader's try, if it is a puzzle.
    pub tried: Option<BoardView>,
}

impl Explanation {
    /// It searches, so it belongs in slow work.
    pub fn new(explained: Explained, rules: Rules, clues: Vec<Clue>, page: usize) -> Self {
        Self { explained, rules, steps: solver::explain(rules, &clues), clues, answer: None, page, tried: None }
    }
}
