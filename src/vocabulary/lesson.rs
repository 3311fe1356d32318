//! Where a player is in the lesson on how to play. Its buttons say so, and nothing is stored.

use crate::game::{Mode, Rules, UncheckedRules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LessonPage {
    pub step: usize,
    /// The answer that was picked, by its place among the choices.
    pub choice: Option<usize>,
}

impl LessonPage {
    pub const FIRST: Self = Self { step: 0, choice: None };
}

/// The small game that the lesson ends in.
pub fn first_game() -> Rules {
    let classic = Mode::Classic.rules();
    Rules::new(UncheckedRules { length: 3, symbols: 6, ..classic.into() }).unwrap_or(classic)
}
