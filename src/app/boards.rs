//! Guessing on a board and getting back to it, in a match of any kind.

use std::sync::Arc;

use super::{unseen_rows, which_game};
use crate::engine::{Answer, AppError, Call, Reply, Result, Step, open_games};
use crate::features::puzzle::{self, run};
use crate::features::{self, channel_game, contest, daily};
use crate::ids::{DayId, MatchId};
use crate::matches::{BoardView, Family, Format, Match};
use crate::typed::Typed;
use crate::vocabulary::{Certainty, PadNote, RequestRefusal};

/// Shows the asker their pad. It replaces the message that they pressed, if nobody else can see that message.
pub fn show(call: &mut Call, view: BoardView, note: Option<PadNote>) -> Result<Step> {
    if let Format::Daily(day) = view.format {
        return Ok(daily::show(call, day, view, note));
    }
    let to_explain = run::is_explained_at_once(call, &view).then_some(view.id);
    let pad = Answer::over_own_message(call.context, features::pad(call, view, note)?);
    match to_explain {
        Some(id) => Ok(puzzle::explain(call, id, 0)?.or_if_turned_away(pad)),
        None => Ok(pad.into()),
    }
}

pub fn guess_here(call: &mut Call, code: &Typed) -> Result<Step> {
    let open = own_games_here(call)?;
    if let Some(step) = guess_among(call, open, code)? {
        return Ok(step);
    }
    let played = open_games::meant(call, None)?;
    let is_playable = call.context.may_play_own_board() && played.board_of(call.asker()).is_some();
    if played.family() != Family::Channel && !is_playable {
        return Ok(Answer::private(Reply::new(move |ui| ui.pad_offer(played.id))).into());
    }
    guess(call, &played, code)
}

/// Gives the games in this channel that the asker's guess could be for. The list is empty where others can read what is
/// typed, because a guess there can only be for the channel's game.
fn own_games_here(call: &mut Call) -> Result<Vec<Arc<Match>>> {
    if !call.context.may_play_own_board() {
        return Ok(Vec::new());
    }
    let mut open = open_games::of_asker(call)?;
    open.retain(|played| played.is_in(call.channel()));
    open.extend(call.running_channel_game()?);
    Ok(open)
}

/// Plays the code on the one game that can take it, or asks which of several is meant. Gives `None` if no game can take
/// it.
fn guess_among(call: &mut Call, mut open: Vec<Arc<Match>>, code: &Typed) -> Result<Option<Step>> {
    open.retain(|played| played.may_guess(call.asker()).is_ok() && code.guess(played.rules).is_ok());
    let step = match &open[..] {
        [] => return Ok(None),
        [only] if matches!(only.format(), Format::Daily(_)) => daily_guess(call, code, None)?,
        [only] if only.family() == Family::Channel => guess(call, only, code)?,
        [only] => match unseen_rows::hold_back(call, only, code, None)? {
            Some(held_back) => held_back,
            None => guess(call, only, code)?,
        },
        several => which_game::ask(call, several, code)?.into(),
    };
    Ok(Some(step))
}

/// Handles a code that came with no command. Such a message may be ordinary talk, and then it gets no answer.
pub fn bare_guess(call: &mut Call, code: &Typed, certainty: Certainty) -> Result<Step> {
    let asker = call.asker();
    let daily = daily::meant_in_dm(call)?;
    let mut open = own_games_here(call)?;
    open.extend(daily.clone().map(Arc::new));
    if let Some(step) = guess_among(call, open, code)? {
        return Ok(step);
    }
    let is_meant = |played: &Match| {
        if certainty != Certainty::IfValid {
            return true;
        }
        code.guess(played.rules).is_ok() && played.may_guess(asker).is_ok()
    };
    match open_games::current(call)? {
        Some(played) if is_meant(&played) => guess(call, &played, code),
        None if daily.is_some_and(|daily| is_meant(&daily)) => daily_guess(call, code, None),
        None if certainty == Certainty::Sure => guess_here(call, code),
        _ => Ok(Answer::Silence.into()),
    }
}

pub fn guess(call: &mut Call, before: &Match, code: &Typed) -> Result<Step> {
    let after = call.guess(before, true, code)?;
    after_guess(call, &after)
}

pub fn daily_guess(call: &mut Call, code: &Typed, day: Option<DayId>) -> Result<Step> {
    let after = daily::guess(call, code, day)?;
    after_guess(call, &after)
}

fn after_guess(call: &mut Call, played: &Match) -> Result<Step> {
    if played.family() == Family::Channel {
        return channel_game::after_guess(call, played).map(Step::from);
    }
    let is_typed = call.context.source().is_none();
    after_own_move(call, played, is_typed.then_some(PadNote::Guessed))
}

/// Shows the asker their own board after a move on it has been committed.
pub fn after_own_move(call: &mut Call, played: &Match, note: Option<PadNote>) -> Result<Step> {
    show(call, played.own_board(call.asker())?, note)
}

/// Shows the board of the game that the asker means. With no game here, they get the list of their games elsewhere, or
/// else the card of the channel's newest contest.
pub fn board(call: &mut Call) -> Result<Step> {
    let played = match open_games::meant(call, None) {
        Err(AppError::Refused(open_games::NO_GAME)) => {
            let open = open_games::of_asker(call)?;
            if !open.is_empty() {
                return Err(RequestRefusal::WhichGame(open_games::list(call, &open)).into());
            }
            open_games::contests_here(call)?.into_iter().next().ok_or(open_games::NO_GAME)?
        }
        meant => meant?,
    };
    let is_playing = call.context.is_private() && played.may_guess(call.asker()).is_ok();
    let board = match played.family() {
        Family::Channel => {
            let view = played.public_board()?;
            Reply::new(move |ui| ui.live_board(&view, None))
        }
        Family::Contest if !is_playing => contest::live_card(played.contest_view()?),
        _ => return show(call, played.own_board(call.asker())?, None),
    };
    Ok(Answer::Public(board).into())
}

/// Joins a contest. In any other kind of match there is nothing to join, so the asker is shown the board that they
/// have.
pub fn join(call: &mut Call, id: MatchId) -> Result<Step> {
    let played = call.reachable(id)?;
    if played.family() == Family::Contest {
        return contest::join(call, &played).map(Step::from);
    }
    show(call, played.own_board(call.asker())?, None)
}
