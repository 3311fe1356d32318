//! Guessing, in a match of any format.

use super::{channel_game, open_games, own_pad};
use crate::app::notices;
use crate::engine::{Answer, Call, Effects, Notice, Reply, Result};
use crate::matches::{Board, Family, Match};
use crate::typed::Typed;
use crate::vocabulary::PadNote;

pub fn guess_here(call: &mut Call, code: &Typed) -> Result<Effects> {
    let played = open_games::meant(call, None)?;
    let is_playable = call.context.may_play_own_board() && played.board_of(call.asker()).is_some();
    if played.family() != Family::Channel && !is_playable {
        return Ok(Answer::private(Reply::PadOffer(played.id)).into());
    }
    guess(call, &played, code)
}

pub fn guess(call: &mut Call, before: &Match, code: &Typed) -> Result<Effects> {
    let after = call.guess(before, true, code)?;
    after_guess(call, &after)
}

/// The effects of a committed guess.
pub fn after_guess(call: &mut Call, played: &Match) -> Result<Effects> {
    if played.family() == Family::Channel {
        return channel_game::after_guess(call, played);
    }
    after_own_move(call, played, call.context.source().is_none().then_some(PadNote::Guessed))
}

/// The effects of a committed move on a board that the asker owns.
pub fn after_own_move(call: &Call, played: &Match, note: Option<PadNote>) -> Result<Effects> {
    let answer = own_pad::show(call, played, note)?;
    // A puzzle's card names only those who solve it.
    let is_missed_puzzle =
        played.family() == Family::OpenPuzzle && !played.board_of(call.asker()).is_some_and(Board::is_won);
    Ok(answer.and(if is_missed_puzzle { Vec::new() } else { notices_here(call, played) }))
}

/// A match in another channel has its card brought up to date there, unasked.
pub fn notices_here(call: &Call, played: &Match) -> Vec<Notice> {
    if played.is_in(call.channel()) { notices::about(call.store, played) } else { Vec::new() }
}
