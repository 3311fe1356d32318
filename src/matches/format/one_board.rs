//! What a match with one board counts for.

use crate::game::Outcome;
use crate::matches::{Board, Credit, Match, SeatId};

pub(super) fn credits(played: &Match) -> Vec<(SeatId, Credit)> {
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
