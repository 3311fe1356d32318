//! Challenges whose code is set in private.

use super::screen;
use crate::engine::{Answer, AppError, Call, Effects, Reply, Result, new_match, rivals};
use crate::game::{Mode, Secret};
use crate::matches::{ChannelCode, Kind, Match, NotAllowed, Origin};
use crate::vocabulary::{Challenge, Form, Options, RequestRefusal, TextBox, Via, Who};

pub fn offer(call: &mut Call, options: Options, friend: Option<&Who>) -> Result<Effects> {
    let context = call.context;
    let rules = call.rules(options)?;
    let friend = friend.map(|friend| rivals::rival(call, friend)).transpose()?;
    if !context.can_be_seen {
        return Err(RequestRefusal::CannotBeSeen.into());
    }
    super::game_to_replace(call)?;
    call.parts.drafts.note_setter(context);
    let challenge = Challenge { setter: call.asker(), friend, rules, origin: Origin::Command(context.request) };
    let setter = context.player.clone();
    let invitation = Reply::new(move |ui| screen::invitation(ui, challenge, &setter));
    let answer = match context.via {
        Via::Command => Answer::Box(TextBox::Code(Form::ChallengeCode(challenge)), None),
        Via::Button(_) => Answer::over_own_message(context, invitation),
        Via::Message => Answer::Public(invitation),
    };
    Ok(answer.into())
}

pub fn may_set_code(call: &mut Call, challenge: Challenge) -> Result<()> {
    if challenge.setter != call.asker() {
        return Err(RequestRefusal::NotYourChallenge.into());
    }
    match (challenge.origin, call.context.source()) {
        (Origin::Rematch(id), _) => drop(super::just_finished(call, id)?),
        (Origin::Command(command), Some(source)) if !source.is_private => {
            call.parts.cards.note_invitation(command, source.message, call.context.now)
        }
        (Origin::Command(_), _) => {}
    }
    if call.store.is_taken_up(challenge.origin)? {
        return Err(NotAllowed::CodeAlreadySet.into());
    }
    match super::game_to_replace(call) {
        Ok(_) => {
            call.parts.drafts.note_setter(call.context);
            Ok(())
        }
        Err(AppError::Refused(_)) => Err(RequestRefusal::ChallengeOvertaken(Form::ChallengeCode(challenge)).into()),
        Err(fault) => Err(fault),
    }
}

pub fn set_code(call: &mut Call, challenge: Challenge, secret: Secret) -> Result<Effects> {
    let mut game = new_match(call, Kind::Channel(ChannelCode::SetByStarter), challenge.rules)?;
    game.origin = Some(challenge.origin);
    if let Some(friend) = challenge.friend {
        game.invite(friend);
    }
    super::begin(call, game, secret)
}

pub fn closed_invitation(challenge: &Match) -> Option<Reply> {
    let view = challenge.public_board().ok()?;
    Some(Reply::new(move |ui| screen::closed_invitation(ui, &view)))
}

pub fn pick_friend(mode: Mode) -> Answer {
    Answer::private(Reply::new(move |ui| screen::pick_challenged(ui, mode)))
}
