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
    /// The player took part, and the game counts as neither won nor lost.
    Unranked,
    /// The player found a code that another player set.
    Cracked,
    /// The player set a code that others could not find.
    Held,
    /// The player took part in a contest against others. Places count from 1, and can be shared.
    Placed {
        place: usize,
        won: bool,
        guesses: usize,
    },
    AgainstBot(Difficulty, DuelResult),
    /// The player solved a puzzle of a run, and `solved` is the run's count so far.
    RunReached {
        solved: usize,
    },
    /// The player had their one try at a puzzle.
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

/// Whether a game that was not won counts as a loss. It does only for a lone guesser, and not if someone else stopped
/// it.
fn is_own_loss(played: &Match, board: &Board) -> bool {
    let guessers = board.guessers();
    let is_own_doing = board.owner.is_some()
        || board.game().outcome() == Some(Outcome::Lost)
        || played.ended_by().is_some_and(|seat| guessers.contains(&seat));
    guessers.len() == 1 && is_own_doing
}
