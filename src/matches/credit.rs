//! What a match counts for.

use super::bot_duel::DuelResult;
use crate::game::Difficulty;

/// Why a match is not ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Practice {
    SetCode,
    EasierRules,
    Hinted,
}

/// What one player takes from a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Credit {
    Won {
        guesses: usize,
    },
    Lost,
    /// Played, and neither won nor lost.
    Unranked,
    /// Found a code that another player set.
    Cracked,
    /// Set a code that others could not find.
    Held,
    /// Played in a contest against others. Places count from 1, and can be shared.
    Placed {
        place: usize,
        won: bool,
        guesses: usize,
    },
    AgainstBot(Difficulty, DuelResult),
    /// Solved a puzzle of a run, which makes so many.
    RunReached {
        solved: usize,
    },
    /// Had their one try at a puzzle.
    Tried {
        won: bool,
    },
}
