//! Challenges whose code is set in private.

use super::{App, AppError, Handled};
use crate::ids::MatchId;
use crate::matches::NotAllowed;
use crate::matches::{Format, Origin};
use crate::typed::Typed;
use crate::vocabulary::{Answer, Challenge, Context, Form, Options, Reply, RequestRefusal, Via, Who};

impl App {
    pub(super) fn offer_challenge(&mut self, context: &Context, options: Options, friend: Option<&Who>) -> Handled {
        let rules = self.rules(context, options)?;
        let friend = friend.map(|friend| self.rival(context, friend)).transpose()?;
        self.game_to_replace(context)?;
        let challenge =
            Challenge { setter: context.player.id, friend, rules, origin: Origin::Command(context.request) };
        let invitation = Reply::Invitation { challenge, setter: context.player.clone() };
        let answer = match context.via {
            Via::Command => Answer::Form(Form::ChallengeCode(challenge)),
            Via::Button(_) => Answer::over_own_message(context, invitation),
            Via::Message => Answer::Public(invitation),
        };
        Ok(answer.into())
    }

    pub(super) fn may_set_challenge_code(&mut self, context: &Context, challenge: Challenge) -> Handled<()> {
        if challenge.setter != context.player.id {
            return Err(RequestRefusal::NotYourChallenge.into());
        }
        if let Origin::Rematch(id) = challenge.origin {
            self.just_finished(context, id)?;
        }
        if self.store.is_taken_up(challenge.origin)? {
            return Err(NotAllowed::CodeAlreadySet.into());
        }
        match self.game_to_replace(context) {
            Err(AppError::Refused(_)) => Err(RequestRefusal::ChallengeOvertaken(Form::ChallengeCode(challenge)).into()),
            other => other.map(drop),
        }
    }

    pub(super) fn set_challenge_code(&mut self, context: &Context, challenge: Challenge, code: &Typed) -> Handled {
        self.may_set_challenge_code(context, challenge)?;
        let (rules, form) = (challenge.rules, Form::ChallengeCode(challenge));
        let secret = code.secret(rules).map_err(|error| RequestRefusal::BadSecret(rules, error, Some(form)))?;
        let mut game = self.new_match(context, Format::Challenge, rules)?;
        game.origin = Some(challenge.origin);
        if let Some(friend) = challenge.friend {
            game.invite(friend);
        }
        let effects = self.begin(context, game, secret)?;
        self.drafts.clear(context);
        Ok(effects)
    }

    pub(super) fn decline(&mut self, context: &Context, id: MatchId) -> Handled {
        let offered = self.running_here(context, id)?;
        if offered.format == Format::Duel {
            return self.call_off_duel(context, &offered);
        }
        crate::matches::challenge::may_decline(&offered, context.player.id)?;
        self.stop_channel_game(context, &offered)
    }
}
