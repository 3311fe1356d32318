//! Ending a match early: giving up, and calling it off.

use super::boards;
use crate::engine::{Answer, AppError, Call, Effects, Reply, Result, Step, open_games};
use crate::features::channel_game;
use crate::ids::MatchId;
use crate::matches::{Cause, Family, Format, Leaving, Person, Role, RoundId, channel};
use crate::ui::{Composer, Control, Screen, say};
use crate::vocabulary::{Button, Context, Endings, PartyKey, RequestRefusal};

/// Asks the player to confirm that they want to end the match. In a match with private boards, `answer` decides where
/// the question is shown.
pub fn ask(call: &mut Call, id: MatchId, answer: fn(&Context, Reply) -> Answer) -> Result<Effects> {
    let played = call.running(id)?;
    let ways = open_games::ways_to_end(call, &played);
    if played.family() == Family::Channel {
        channel_game::may_stop(call, &played)?;
        return Ok(Answer::private(Reply::new(move |ui| confirm_end(ui, Endings { may_give_up: true, ..ways }))).into());
    }
    if !ways.may_give_up {
        open_games::may_call_off(call, &played)?;
    }
    Ok(answer(call.context, Reply::new(move |ui| confirm_end(ui, ways))).into())
}

pub fn keep_playing(call: &mut Call, id: MatchId) -> Result<Step> {
    let played = call.reachable(id)?;
    if played.board_of(call.asker()).is_some_and(|board| board.owner.is_some()) && played.has_begun() {
        return boards::show(call, played.own_board(call.asker())?, None);
    }
    Ok(Answer::over_own_message(call.context, Reply::new(move |ui| say!(ui, "kept-playing").into())).into())
}

pub fn stop(call: &mut Call, round: Option<RoundId>) -> Result<Step> {
    let before = match open_games::meant(call, round) {
        Err(AppError::Refused(open_games::NO_GAME)) => return Err(nothing_of_own_to_stop(call)?.into()),
        meant => meant?,
    };
    if before.family() == Family::Channel {
        return channel_game::stop(call, &before).map(Step::from);
    }
    // A button that names no round must not give up the round that is being played, so the player is asked first.
    if round.is_some_and(|round| round != before.round_id()) {
        return ask(call, before.id, Answer::over_own_message).map(Step::from);
    }
    // The `stop` command calls off a match in which nobody else has a stake yet. A button does only what its label
    // says.
    if round.is_none() && before.may_call_off(call.asker(), false).is_ok() {
        return call_off(call, before.id).map(Step::from);
    }
    if before.has_lobby() && round.is_none() {
        let ways = open_games::ways_to_end(call, &before);
        return Ok(Answer::private(Reply::new(move |ui| confirm_leaving(ui, ways))).into());
    }
    before.may_guess(call.asker())?;
    let after =
        call.change(&before, |played| played.leave(call.context.player.id, Leaving::GaveUp, call.context.now))?;
    if !call.context.is_private() {
        return Ok(Answer::private(Reply::new(move |ui| gave_up_own_board(ui, before.id))).into());
    }
    boards::after_own_move(call, &after, None)
}

/// Gives the refusal for a `stop` from someone with no game here. A moderator is asked which of the channel's contests
/// they mean.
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
    call.change(&before, |played| played.end(cause, call.context.now))?;
    let is_on_card = call.context.is_from_public_message() && before.is_in(call.channel());
    Ok(if is_on_card {
        Answer::ByUpdate
    } else {
        Answer::over_own_message(call.context, Reply::new(move |ui| ui.addressed(say!(ui, "called-off"))))
    }
    .into())
}

/// Declines an invitation. Only the invited player or its sender may do so, since a moderator has other buttons.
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
    let was_invited = offered.role_of(call.asker()) == Some(Role::Friend);
    // The match is over by now, so a fault here must cost no more than one unwanted ping.
    if was_invited
        && let Some(sender) = sender
        && let Err(error) = call.store.note_declined(sender, call.asker(), call.now())
    {
        tracing::warn!("could not record that an invitation was declined: {error}");
    }
    Ok(effects)
}

fn confirm_end(ui: &Composer, Endings { round, family, format, may_give_up, may_call_off }: Endings) -> Screen {
    let question = match family {
        _ if !may_give_up => say!(ui, "call-off"),
        Family::Contest if format == Format::Party && !may_call_off => say!(ui, "give-up-round"),
        Family::Contest if may_call_off => say!(ui, "give-up-or-call-off"),
        Family::Contest => say!(ui, "give-up-contest"),
        Family::Channel if !ui.is_in_dm() => say!(ui, "give-up-shared"),
        Family::Channel | Family::Private | Family::OpenPuzzle => say!(ui, "give-up-solo"),
    };

    let mut controls = Vec::new();
    if may_give_up {
        controls.push(Control::danger(say!(ui, "button-confirm-give-up"), Button::Stop(round)));
    }
    if may_call_off {
        controls.push(Control::danger(say!(ui, "button-call-off"), Button::CallOff(round.of)));
    }
    controls.push(Control::new(say!(ui, "button-keep-playing"), Button::KeepPlaying(round.of)));
    Screen::from(question).with_buttons(controls)
}

fn gave_up_own_board(ui: &Composer, id: MatchId) -> Screen {
    let show = Control::new(say!(ui, "button-my-board"), Button::Resume(id));
    ui.addressed(say!(ui, "gave-up-own-board")).with_buttons(vec![show])
}

fn confirm_leaving(ui: &Composer, ways: Endings) -> Screen {
    let RoundId { of: id, round } = ways.round;
    let mut controls = vec![Control::danger(say!(ui, "button-leave"), Button::InParty(PartyKey::Leave, id, round))];
    if ways.may_give_up {
        controls.push(Control::new(say!(ui, "button-give-up"), Button::AskToGiveUp(ways.round)));
    }
    controls.push(Control::new(say!(ui, "button-keep-playing"), Button::KeepPlaying(id)));
    ui.addressed(say!(ui, "party-leave-question")).with_buttons(controls)
}
