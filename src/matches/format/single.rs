//! What a match with one board counts for: a shared game, a challenge, a daily or a solo game.

use super::{Credit, Format};
use crate::game::Outcome;
use crate::matches::{Board, Match, Role, SeatId};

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
    let mut credits: Vec<_> = board.guessers().into_iter().map(|seat| (seat, credit)).collect();
    if played.format == Format::Challenge {
        credits.extend(challenge_credits(played, board));
    }
    credits
}

/// Nobody takes a loss from another's guesses, or because another stopped the game.
fn is_own_loss(played: &Match, board: &Board) -> bool {
    let guessers = board.guessers();
    let stopped_by = played.end.and_then(|end| end.stopped_by);
    let is_own_doing = board.owner.is_some()
        || board.game().outcome() == Some(Outcome::Lost)
        || stopped_by.is_some_and(|seat| guessers.contains(&seat));
    guessers.len() == 1 && is_own_doing
}

/// The setter's own guess or stop voids a challenge.
fn challenge_credits(played: &Match, board: &Board) -> Vec<(SeatId, Credit)> {
    let Some(setter) = played.seat_with(Role::Starter) else { return Vec::new() };
    if board.guessers().contains(&setter) || played.end.is_some_and(|end| end.stopped_by == Some(setter)) {
        return Vec::new();
    }
    if board.is_won() {
        return board.guessers().into_iter().map(|seat| (seat, Credit::Cracked)).collect();
    }
    let had_fair_try = board.moves().len() >= played.rules.mode().rules().attempts();
    had_fair_try.then_some((setter, Credit::Held)).into_iter().collect()
}
