//! What a match counts for.

use super::bot_duel::DuelResult;
use super::{Board, Match, SeatId};
use crate::game::{Difficulty, Outcome};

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

pub(super) fn of_one_board(played: &Match) -> Vec<(SeatId, Credit)> {
    let Some(board) = played.boards.first() else { return Vec::new() };
    let credit = if played.practice().is_some() {
        Credit::Unranked
    } else if board.is_won() {
        Credit::Won { guesses: board.moves().len() }
    } else if is_own_loss(played, board) {
        Credit::Lost
    } else {
        Credit::Unranked
    };
    board.guessers().into_iter().map(|seat| (seat, credit)).collect()
}

/// Nobody takes a loss from another's guesses, or because another stopped the game.
fn is_own_loss(played: &Match, board: &Board) -> bool {
    let guessers = board.guessers();
    let is_own_doing = board.owner.is_some()
        || board.game().outcome() == Some(Outcome::Lost)
        || played.ended_by().is_some_and(|seat| guessers.contains(&seat));
    guessers.len() == 1 && is_own_doing
}
