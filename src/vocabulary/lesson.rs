//! The game that follows the lesson on how to play.

use crate::game::{Mode, Rules, UncheckedRules};

/// The small game that the lesson ends in.
pub fn first_game() -> Rules {
    let classic = Mode::Classic.rules();
    Rules::new(UncheckedRules { length: 3, symbols: 6, ..classic.into() }).unwrap_or(classic)
}
