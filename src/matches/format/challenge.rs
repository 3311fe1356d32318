//! A shared game whose code the starter set. If they named a friend, only that friend may guess.

use super::{Coaching, Leaving, one_board, shared};
use crate::ids::PlayerId;
use crate::matches::{Credit, Match, NotAllowed, Role, SeatId};

pub(super) fn may_guess(game: &Match, who: PlayerId) -> Result<(), NotAllowed> {
    game.require_running_board(who)?;
    let role = game.role_of(who);
    let are_others_guessing = game.seat_of(who).is_some_and(|seat| game.has_guess_by_other_than(seat));
    match game.person_with(Role::Friend) {
        Some(friend) if role != Some(Role::Friend) => Err(NotAllowed::OnlyForFriend(friend.clone())),
        None if role == Some(Role::Starter) && are_others_guessing => Err(NotAllowed::SetterKnowsCode),
        _ => Ok(()),
    }
}

pub fn may_decline(game: &Match, who: PlayerId) -> Result<(), NotAllowed> {
    let friend = game.person_with(Role::Friend).ok_or(NotAllowed::Over)?;
    if friend.id() == Some(who) { Ok(()) } else { Err(NotAllowed::OnlyForFriend(friend.clone())) }
}

/// Without its friend, nobody could guess.
pub(super) fn is_abandoned(game: &Match, leaver: SeatId, why: Leaving) -> bool {
    game.seat_with(Role::Friend) == Some(leaver) || shared::is_abandoned(game, leaver, why)
}

pub(super) fn may_be_coached(game: &Match, who: PlayerId) -> Result<Coaching, NotAllowed> {
    match game.seat_with(Role::Friend) {
        Some(_) => Err(NotAllowed::NoHintsForFriend),
        None => shared::may_be_coached(game, who),
    }
}

pub(super) fn credits(game: &Match) -> Vec<(SeatId, Credit)> {
    let mut credits = one_board::credits(game);
    let (Some(setter), Some(board)) = (game.seat_with(Role::Starter), game.boards.first()) else { return credits };
    if board.guessers().contains(&setter) || game.ended_by() == Some(setter) {
        // The setter's own guess or stop voids the challenge.
    } else if board.is_won() {
        credits.extend(board.guessers().into_iter().map(|seat| (seat, Credit::Cracked)));
    } else if board.moves().len() >= game.rules.mode().rules().attempts() {
        credits.push((setter, Credit::Held));
    }
    credits
}
