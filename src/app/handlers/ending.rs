//! Ending a match early: giving up, and calling it off.

use super::{channel_game, moves, open_games, own_pad};
use crate::app::parts::{Drafts, Matches};
use crate::app::{Call, Result};
use crate::ids::MatchId;
use crate::matches::{Cause, Family, Leaving, Match, challenge};
use crate::vocabulary::{Answer, Effects, Reply};

pub fn ask_to_give_up(call: &Call, matches: &mut Matches, id: MatchId) -> Result<Effects> {
    let played = matches.running(call, id)?;
    let question = Reply::ConfirmGiveUp(played.own_board(call.asker())?);
    if played.family() == Family::ChannelGame {
        channel_game::may_stop(call, &played)?;
        return Ok(Answer::private(question).into());
    }
    Ok(Answer::over_own_message(call.context, question).into())
}

pub fn keep_playing(call: &Call, matches: &mut Matches, drafts: &Drafts, id: MatchId) -> Result<Effects> {
    let played = matches.reachable(call, id)?;
    if played.board_of(call.asker()).is_some_and(|board| board.owner.is_some()) && played.has_begun() {
        return Ok(own_pad::show(call, drafts, &played, None)?.into());
    }
    Ok(Answer::over_own_message(call.context, Reply::KeptPlaying).into())
}

pub fn stop(call: &Call, matches: &mut Matches, drafts: &Drafts, id: Option<MatchId>) -> Result<Effects> {
    let before = open_games::meant(call, matches, id)?;
    if before.family() == Family::ChannelGame {
        return channel_game::stop(call, matches, &before);
    }
    before.may_guess(call.asker())?;
    let mut after = Match::clone(&before);
    after.leave(call.asker(), Leaving::GaveUp, call.now());
    let after = matches.commit(call, Some(&before), after)?;
    moves::after_own_move(call, drafts, &after, None)
}

pub fn decline(call: &Call, matches: &mut Matches, id: MatchId) -> Result<Effects> {
    let before = matches.running(call, id)?;
    if before.family() == Family::ChannelGame {
        challenge::may_decline(&before, call.asker())?;
        return channel_game::stop(call, matches, &before);
    }
    before.may_call_off(call.asker(), false)?;
    let mut after = Match::clone(&before);
    after.end(Cause::CalledOff(before.seat_of(call.asker())), call.now());
    let after = matches.commit(call, Some(&before), after)?;
    Ok(Answer::ByUpdate.and(moves::notices_here(call, &after)))
}
