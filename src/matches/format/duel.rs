//! Two players, each with a board for the code that the other set.

use jiff::{SignedDuration, Timestamp};

use super::Format;
use super::contest::Finish;
use crate::game::{Outcome, Secret};
use crate::ids::PlayerId;
use crate::matches::{Board, Match, NotAllowed, Player, Role, SeatId};

pub fn rival_of(duel: &Match, who: PlayerId) -> Result<SeatId, NotAllowed> {
    let rival = match duel.role_of(who) {
        _ if duel.format != Format::Duel => None,
        Some(Role::Starter) => duel.seat_with(Role::Friend),
        Some(Role::Friend) => duel.seat_with(Role::Starter),
        Some(Role::Joiner) | None => None,
    };
    rival.ok_or(NotAllowed::NotYourDuel)
}

/// Gives the seat of the rival for whom the player has yet to set a code.
pub fn may_set_code(duel: &Match, who: PlayerId) -> Result<SeatId, NotAllowed> {
    let rival = rival_of(duel, who)?;
    let has_set_code = duel.boards.iter().any(|board| board.owner == Some(rival));
    if has_set_code { Err(NotAllowed::CodeAlreadySet) } else { Ok(rival) }
}

pub fn set_code(duel: &mut Match, who: &Player, secret: Secret, now: Timestamp) -> Result<(), NotAllowed> {
    let rival = may_set_code(duel, who.id)?;
    duel.sit(who);
    duel.open_board(Some(rival), secret, now);
    Ok(())
}

pub(super) fn has_begun(duel: &Match) -> bool {
    duel.boards.len() == 2
}

/// The refusal says whose code is missing: the player's own, if it is.
pub(super) fn require_begun(duel: &Match, who: PlayerId) -> Result<(), NotAllowed> {
    let rival = rival_of(duel, who)?;
    if has_begun(duel) {
        return Ok(());
    }
    let missing = duel.seat_of(who).filter(|_| may_set_code(duel, who).is_ok()).unwrap_or(rival);
    Err(NotAllowed::DuelNotBegun(duel.person_in(missing).clone()))
}

/// Either player may, until both codes are set.
pub(super) fn may_call_off(duel: &Match, who: PlayerId) -> Result<(), NotAllowed> {
    rival_of(duel, who)?;
    if has_begun(duel) { Err(NotAllowed::DuelBegun) } else { Ok(()) }
}

/// Equal guesses are a draw, whatever the time. Both boards count once either player has guessed.
pub(super) fn finish(duel: &Match, board: &Board) -> (Finish, bool) {
    let finish = match board.game().outcome() {
        Some(Outcome::Won) => Finish::Cracked { guesses: board.moves().len(), time: SignedDuration::ZERO },
        Some(Outcome::Lost) => Finish::OutOfAttempts,
        Some(Outcome::Stopped) | None => Finish::Forfeited,
    };
    (finish, duel.boards.iter().any(|board| !board.moves().is_empty()))
}

/// The starter and the friend, if this is a duel and neither has been forgotten.
pub fn players(duel: &Match) -> Option<[PlayerId; 2]> {
    let player = |role| duel.person_with(role)?.id();
    (duel.format == Format::Duel).then_some([player(Role::Starter)?, player(Role::Friend)?])
}
