//! The channel's game: one board, at which anyone may guess. If its starter named a friend, only that friend may.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{Coaching, Credit, Leaving, credit};
use crate::game::Code;
use crate::ids::PlayerId;
use crate::matches::{Match, NotAllowed, Player, Role, SeatId};

/// The wait before one player's second guess in a row, once two have guessed.
const TURN_WAIT: SignedDuration = SignedDuration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChannelCode {
    Drawn,
    /// The starter chose the code, which makes the game a challenge.
    SetByStarter,
}

pub(super) fn may_guess(game: &Match, code: ChannelCode, who: PlayerId) -> Result<(), NotAllowed> {
    game.require_running_board(who)?;
    if game.seat_with(Role::Friend).is_some() {
        return require_friend(game, who);
    }
    let is_setter = code == ChannelCode::SetByStarter && game.role_of(who) == Some(Role::Starter);
    let are_others_guessing = game.seat_of(who).is_some_and(|seat| game.has_guess_by_other_than(seat));
    if is_setter && are_others_guessing { Err(NotAllowed::SetterKnowsCode) } else { Ok(()) }
}

/// Refuses anyone but the friend who was challenged.
pub fn require_friend(game: &Match, who: PlayerId) -> Result<(), NotAllowed> {
    let friend = game.person_with(Role::Friend).ok_or(NotAllowed::WrongKind)?;
    if friend.id() == Some(who) { Ok(()) } else { Err(NotAllowed::OnlyForFriend(friend.clone())) }
}

pub(super) fn guess(game: &mut Match, who: &Player, code: Code, now: Timestamp) -> Result<(), NotAllowed> {
    // The guess is checked before the wait is enforced, since waiting would not mend a guess that is wrong in itself.
    let wait = wait_for_turn(game, who.id, now);
    game.play(who, code, now)?;
    if wait.is_positive() { Err(NotAllowed::TakeTurns(wait)) } else { Ok(()) }
}

fn wait_for_turn(game: &Match, who: PlayerId, now: Timestamp) -> SignedDuration {
    let board = game.board_of(who).filter(|board| board.guessers().len() >= 2);
    match board.and_then(|board| board.moves().last()) {
        Some(last) if Some(last.seat) == game.seat_of(who) => TURN_WAIT.saturating_sub(now.duration_since(last.at)),
        _ => SignedDuration::ZERO,
    }
}

/// Refuses a player who may not stop the game. `until_idle` is the time until anyone may stop it.
pub fn may_stop(game: &Match, who: PlayerId, is_moderator: bool, until_idle: SignedDuration) -> Result<(), NotAllowed> {
    let has_right = is_moderator || matches!(game.role_of(who), Some(Role::Starter | Role::Friend));
    // A friend's challenge is still theirs when its setter has left.
    let has_no_owner = game.seats.iter().all(|seat| seat.role == Role::Joiner || seat.has_left);
    if has_right || has_no_owner || !until_idle.is_positive() {
        Ok(())
    } else {
        Err(NotAllowed::MayNotStop(until_idle))
    }
}

/// Whether the game must end now that this seat has left. It ends if its starter is banned and nobody else has guessed,
/// or if the challenged friend is gone, since nobody else may guess.
pub(super) fn is_abandoned(game: &Match, leaver: SeatId, why: Leaving) -> bool {
    let is_banned_starter = why == Leaving::Banned && game.seat_with(Role::Starter) == Some(leaver);
    let is_friend = game.seat_with(Role::Friend) == Some(leaver);
    is_friend || (is_banned_starter && !game.has_guess_by_other_than(leaver))
}

/// Decides whether the player may have a hint. A hint makes the game practice, so an onlooker may not ask for one, and
/// where several have guessed, two must agree.
pub(super) fn may_be_coached(game: &Match, who: PlayerId) -> Result<Coaching, NotAllowed> {
    if game.seat_with(Role::Friend).is_some() {
        return Err(NotAllowed::NoHintsForFriend);
    }
    let board = game.board_of(who).ok_or(NotAllowed::NoBoard)?;
    if board.is_hint_given() {
        return Ok(Coaching::Now);
    }
    if board.moves().is_empty() {
        let is_starter = game.role_of(who) == Some(Role::Starter);
        return if is_starter { Ok(Coaching::Now) } else { Err(NotAllowed::HintIsForStarter) };
    }
    game.may_guess(who)?;
    let guessers = board.guessers();
    let seat = game.seat_of(who).filter(|seat| guessers.contains(seat)).ok_or(NotAllowed::HintNeedsGuess)?;
    let is_seconded = game.seats.iter().enumerate().any(|(number, other)| number != seat.0 && other.wants_hint);
    Ok(if guessers.len() < 2 || is_seconded { Coaching::Now } else { Coaching::IfSeconded(seat) })
}

pub fn vote_for_hint(game: &mut Match, seat: SeatId) -> Result<(), NotAllowed> {
    let seat = game.seats.get_mut(seat.0).filter(|seat| !seat.wants_hint).ok_or(NotAllowed::HintAlreadyAsked)?;
    seat.wants_hint = true;
    Ok(())
}

pub(super) fn credits(game: &Match, code: ChannelCode) -> Vec<(SeatId, Credit)> {
    let mut credits = credit::of_one_board(game);
    if code == ChannelCode::Drawn {
        return credits;
    }
    let (Some(setter), Some(board)) = (game.seat_with(Role::Starter), game.boards.first()) else { return credits };
    // The setter's own guess or stop voids the challenge.
    if board.guessers().contains(&setter) || game.ended_by() == Some(setter) {
        return credits;
    }
    if board.is_won() {
        credits.extend(board.guessers().into_iter().map(|seat| (seat, Credit::Cracked)));
    } else if board.moves().len() >= game.rules.mode().rules().attempts() {
        credits.push((setter, Credit::Held));
    }
    credits
}
