//! One drawn code, and a board for each player who joins.

use std::ops::RangeInclusive;

use jiff::{SignedDuration, Timestamp};

use super::contest::Finish;
use super::{Leaving, TimeLimit};
use crate::game::Secret;
use crate::ids::PlayerId;
use crate::matches::{Board, Match, NotAllowed, Person, Player, Role, SeatId};

pub const MINUTES: RangeInclusive<usize> = 1..=1440;
pub const USUAL_MINUTES: usize = 10;
const MOST_PLAYERS: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    pub minutes: usize,
    pub secret: Secret,
}

impl Race {
    pub(super) fn time_limit(&self) -> TimeLimit {
        let length = SignedDuration::from_mins(self.minutes as i64);
        TimeLimit { length, restarts_with_each_move: false, grace: length.min(SignedDuration::from_mins(10)) }
    }
}

pub(super) fn join(race: &mut Match, secret: Secret, who: &Player, now: Timestamp) -> Result<(), NotAllowed> {
    if race.board_of(who.id).is_some() || !race.is_running() {
        return Ok(());
    }
    // Someone who was forgotten could come back knowing the clues.
    let mut runners = race.boards.iter().filter_map(|board| board.owner);
    if race.boards.len() >= MOST_PLAYERS || runners.any(|seat| *race.person_in(seat) == Person::Forgotten) {
        return Err(NotAllowed::RaceClosed);
    }
    race.open_own_board(who, secret, now);
    Ok(())
}

/// Its starter may, until another player has guessed.
pub(super) fn may_call_off(race: &Match, who: PlayerId) -> Result<(), NotAllowed> {
    match race.seat_of(who) {
        Some(seat) if race.role_of(who) == Some(Role::Starter) && !race.has_guess_by_other_than(seat) => Ok(()),
        _ => Err(NotAllowed::MayNotCallOff),
    }
}

/// Nobody else is in it, and either its starter has gone or nobody more may join.
pub(super) fn is_abandoned(race: &Match, leaver: SeatId, why: Leaving) -> bool {
    let is_alone = race.boards.iter().all(|board| board.owner == Some(leaver));
    is_alone && (why == Leaving::Forgotten || race.seat_with(Role::Starter) == Some(leaver))
}

/// Time breaks a tie, and all who did not crack the code share the last place. Joining alone does not count.
pub(super) fn finish(board: &Board) -> (Finish, bool) {
    let guesses = board.moves().len();
    let finish = if board.is_won() { Finish::Cracked { guesses, time: board.time_taken() } } else { Finish::Forfeited };
    (finish, guesses > 0)
}
