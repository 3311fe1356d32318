//! Ending a match early: giving up, and calling it off.

use super::boards;
use crate::engine::{Answer, AppError, Call, Effects, Reply, Result, Step, open_games};
use crate::features::{self, channel_game, contest};
use crate::ids::MatchId;
use crate::matches::{Cause, Family, Leaving, Person, Role, RoundId, channel};
use crate::vocabulary::{Context, Endings, RequestRefusal};

/// `answer` places the question, for a match with private boards.
pub fn ask(call: &mut Call, id: MatchId, answer: fn(&Context, Reply) -> Answer) -> Result<Effects> {
    let played = call.running(id)?;
    let ways = open_games::ways_to_end(call, &played);
    if played.family() == Family::Channel {
        channel_game::may_stop(call, &played)?;
        return Ok(Answer::private(Reply::ConfirmEnd(Endings { may_give_up: true, ..ways })).into());
    }
    if !ways.may_give_up {
        open_games::may_call_off(call, &played)?;
    }
    Ok(answer(call.context, Reply::ConfirmEnd(ways)).into())
}

pub fn keep_playing(call: &mut Call, id: MatchId) -> Result<Step> {
    let played = call.reachable(id)?;
    if played.board_of(call.asker()).is_some_and(|board| board.owner.is_some()) && played.has_begun() {
        return boards::show(call, played.own_board(call.asker())?, None);
    }
    Ok(Answer::over_own_message(call.context, Reply::KeptPlaying).into())
}

pub fn stop(call: &mut Call, round: Option<RoundId>) -> Result<Step> {
    let before = match open_games::meant(call, round) {
        Err(AppError::Refused(open_games::NO_GAME)) => return Err(nothing_of_own_to_stop(call)?.into()),
        meant => meant?,
    };
    if before.family() == Family::Channel {
        return channel_game::stop(call, &before).map(Step::from);
    }
    // A button that names no round must not give up whichever is being played.
    if round.is_some_and(|round| round != before.round_id()) {
        return ask(call, before.id, Answer::over_own_message).map(Step::from);
    }
    // A command calls off what nobody else has a stake in yet. A button does only what its label says.
    if round.is_none() && before.may_call_off(call.asker(), false).is_ok() {
        return call_off(call, before.id).map(Step::from);
    }
    if before.has_lobby() && round.is_none() {
        return contest::leave(call, &before).map(Step::from);
    }
    before.may_guess(call.asker())?;
    let after =
        call.change(&before, |played| played.leave(call.context.player.id, Leaving::GaveUp, call.context.now))?;
    if !call.context.is_private() {
        return Ok(Answer::private(Reply::GaveUpOwnBoard(after.id)).and(features::notices_here(call, &after)).into());
    }
    boards::after_own_move(call, &after, None)
}

/// A moderator is asked which of the channel's contests they mean.
fn nothing_of_own_to_stop(call: &mut Call) -> Result<RequestRefusal> {
    let contests = open_games::contests_here(call)?;
    if call.context.moderator && !contests.is_empty() {
        return Ok(RequestRefusal::WhichGame(open_games::list(call, &contests)));
    }
    if let Some(own) = contests.iter().find(|contest| contest.has_player(call.asker())) {
        open_games::may_call_off(call, own)?;
    }
    Ok(open_games::NO_GAME)
}

pub fn call_off(call: &mut Call, id: MatchId) -> Result<Effects> {
    let before = call.running(id)?;
    open_games::may_call_off(call, &before)?;
    let cause = Cause::CalledOff(before.seat_of(call.asker()));
    let after = call.change(&before, |played| played.end(cause, call.context.now))?;
    let notices = features::notices_here(call, &after);
    let is_on_card = call.context.is_from_public_message() && !notices.is_empty();
    Ok(if is_on_card { Answer::ByUpdate } else { Answer::over_own_message(call.context, Reply::CalledOff) }
        .and(notices))
}

/// Only those who are invited, or who invited, can decline. A moderator has other buttons.
pub fn decline(call: &mut Call, id: MatchId) -> Result<Effects> {
    let offered = call.running(id)?;
    let effects = if offered.family() == Family::Channel {
        channel::require_friend(&offered, call.asker())?;
        channel_game::stop(call, &offered)?
    } else {
        offered.may_call_off(call.asker(), false)?;
        call_off(call, id)?
    };
    let sender = offered.person_with(Role::Starter).and_then(Person::id);
    // The match is over by now, so a fault here must cost no more than one unwanted ping.
    if let Some(sender) = sender.filter(|_| offered.role_of(call.asker()) == Some(Role::Friend))
        && let Err(error) = call.store.note_declined(sender, call.asker(), call.now())
    {
        tracing::warn!("could not record that an invitation was declined: {error}");
    }
    Ok(effects)
}
