//! One puzzle of a run: puzzles that grow harder, for one player, until three are missed.

use serde::{Deserialize, Serialize};

use super::puzzle::Riddle;
use super::{Kind, Private};
use crate::matches::{Board, Credit, Match, SeatId};

pub const MISSES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunPuzzle {
    pub riddle: Riddle,
    /// How the run stood when this puzzle was drawn.
    pub before: RunScore,
    pub is_shared: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunScore {
    pub solved: usize,
    pub missed: usize,
}

impl RunScore {
    pub fn is_over(self) -> bool {
        self.missed >= MISSES
    }
}

/// Gives the run's score, which includes this puzzle once it is over. A puzzle that is given up or runs out of time is
/// a miss. Gives `None` for a match that is not part of a run.
pub fn score(played: &Match) -> Option<RunScore> {
    let Kind::Private(Private::Run(RunPuzzle { before, .. })) = played.kind else { return None };
    if played.is_running() || played.is_called_off() {
        Some(before)
    } else if played.boards.first().is_some_and(Board::is_won) {
        Some(RunScore { solved: before.solved + 1, ..before })
    } else {
        Some(RunScore { missed: before.missed + 1, ..before })
    }
}

/// Credits a solved puzzle at once, so that a run is ranked without having to end.
pub(super) fn credits(played: &Match) -> Vec<(SeatId, Credit)> {
    let winner = played.boards.first().filter(|board| board.is_won()).and_then(|board| board.owner);
    match (winner, score(played)) {
        (Some(seat), Some(score)) => vec![(seat, Credit::RunReached { solved: score.solved })],
        _ => Vec::new(),
    }
}
