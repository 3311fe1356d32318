//! The stages of a run of puzzles.

use super::{Difficulty, Mode, Rules, UncheckedRules};

/// One stage of a run. Its puzzles have codes of digits with no repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    length: usize,
    digits: usize,
    pub difficulty: Difficulty,
}

/// The stages, in order. The first needs only the rule that one place is left. Each difficulty begins with a short
/// code.
pub const STAGES: [Stage; 12] = [
    Stage { length: 3, digits: 3, difficulty: Difficulty::Easy },
    Stage { length: 3, digits: 5, difficulty: Difficulty::Easy },
    Stage { length: 3, digits: 7, difficulty: Difficulty::Easy },
    Stage { length: 4, digits: 7, difficulty: Difficulty::Easy },
    Stage { length: 4, digits: 9, difficulty: Difficulty::Easy },
    Stage { length: 3, digits: 6, difficulty: Difficulty::Medium },
    Stage { length: 3, digits: 9, difficulty: Difficulty::Medium },
    Stage { length: 4, digits: 7, difficulty: Difficulty::Medium },
    Stage { length: 4, digits: 9, difficulty: Difficulty::Medium },
    Stage { length: 3, digits: 7, difficulty: Difficulty::Hard },
    Stage { length: 4, digits: 7, difficulty: Difficulty::Hard },
    Stage { length: 4, digits: 9, difficulty: Difficulty::Hard },
];

impl Stage {
    /// Gives the stage that follows this many solved puzzles. The last stage repeats for ever.
    pub fn after(solved: usize) -> Self {
        STAGES[solved.min(STAGES.len() - 1)]
    }

    pub fn rules(self) -> Rules {
        let classic = Mode::Classic.rules().into();
        Rules::preset(UncheckedRules { length: self.length, symbols: self.digits, attempts: 1, ..classic })
    }
}
