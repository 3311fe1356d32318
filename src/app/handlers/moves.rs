//! Guessing, in a match of any format.

use super::{channel_game, open_games, own_pad};
use crate::app::parts::{Drafts, Matches};
use crate::app::{Call, Result, notices};
use crate::matches::{Board, Family, Match, NotAllowed};
use crate::typed::Typed;
use crate::vocabulary::{Answer, Effects, Notice, PadNote, Reply};

pub fn guess_here(call: &Call, matches: &mut Matches, drafts: &mut Drafts, code: &Typed) -> Result<Effects> {
    let played = open_games::meant(call, matches, None)?;
    let is_playable = call.context.may_play_own_board() && played.board_of(call.asker()).is_some();
    if played.family() != Family::Channel && !is_playable {
        return Ok(Answer::private(Reply::PadOffer(played.id)).into());
    }
    guess(call, matches, drafts, &played, code)
}

pub fn guess(call: &Call, matches: &mut Matches, drafts: &mut Drafts, before: &Match, code: &Typed) -> Result<Effects> {
    let after = matches.commit(call, Some(before), guessed(call, before, code)?)?;
    after_guess(call, drafts, &after)
}

/// The match after the asker's guess.
pub fn guessed(call: &Call, before: &Match, code: &Typed) -> Result<Match> {
    before.may_guess(call.asker())?;
    let code = code.guess(before.rules).map_err(|error| NotAllowed::BadGuess(before.rules, error))?;
    let mut after = before.clone();
    after.guess(&call.context.player, code, call.now())?;
    Ok(after)
}

/// The effects of a committed guess.
pub fn after_guess(call: &Call, drafts: &mut Drafts, played: &Match) -> Result<Effects> {
    drafts.clear(call.context);
    if played.family() == Family::Channel {
        return channel_game::after_guess(call, drafts, played);
    }
    after_own_move(call, drafts, played, call.context.source().is_none().then_some(PadNote::Guessed))
}

/// The effects of a committed move on a board that the asker owns.
pub fn after_own_move(call: &Call, drafts: &Drafts, played: &Match, note: Option<PadNote>) -> Result<Effects> {
    let answer = own_pad::show(call, drafts, played, note)?;
    // A puzzle's card names only those who solve it.
    let is_missed_puzzle =
        played.family() == Family::OpenPuzzle && !played.board_of(call.asker()).is_some_and(Board::is_won);
    Ok(answer.and(if is_missed_puzzle { Vec::new() } else { notices_here(call, played) }))
}

/// A match in another channel has its card brought up to date there, unasked.
pub fn notices_here(call: &Call, played: &Match) -> Vec<Notice> {
    if played.is_in(call.context.place.channel) { notices::about(call.store, played) } else { Vec::new() }
}
