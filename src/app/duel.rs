//! Duels: two players each set a code for the other.

use std::sync::Arc;

use super::{App, Handled};
use crate::game::Rules;
use crate::ids::{MatchId, PlayerId};
use crate::matches::{Cause, Format, Match, Origin, Person, Role, SeatId, Viewer, duel};
use crate::typed::Typed;
use crate::vocabulary::{Answer, Context, Form, Options, Reply, RequestRefusal, Who};

impl App {
    pub(super) fn duel(&mut self, context: &Context, options: Options, friend: Option<&Who>) -> Handled {
        let rules = self.rules(context, options)?;
        context.place.server().ok_or(RequestRefusal::NeedsServer)?;
        match friend {
            Some(friend) => self.start_duel(context, rules, self.rival(context, friend)?, None),
            // The menu that asks for a friend carries only a mode.
            None if rules == rules.mode().rules() => Ok(Answer::private(Reply::PickDuelRival(rules.mode())).into()),
            None => Err(RequestRefusal::FriendNotPicked.into()),
        }
    }

    pub(super) fn start_duel(
        &mut self,
        context: &Context,
        rules: Rules,
        friend: PlayerId,
        origin: Option<Origin>,
    ) -> Handled {
        let mut duel = Match { origin, ..self.new_match(context, Format::Duel, rules)? };
        duel.invite(friend);
        self.commit(&[(None, &duel)])?;
        let ping = self.ping(context, Some(friend));
        Ok(Answer::Public(Reply::Contest { view: duel.view(Viewer::Channel), ping }).into())
    }

    /// The duel, and the seat of the rival for whom the asker has yet to set a code.
    pub(super) fn duel_to_set_code_in(&mut self, context: &Context, id: MatchId) -> Handled<(Arc<Match>, SeatId)> {
        let duel = self.running_here(context, id)?;
        let rival = duel::may_set_code(&duel, context.player.id)?;
        if duel.person_with(Role::Friend) == Some(&Person::Invited(context.player.id)) {
            self.require_room_for_player(context.player.id)?;
        }
        Ok((duel, rival))
    }

    pub(super) fn set_duel_code(&mut self, context: &Context, id: MatchId, code: &Typed) -> Handled {
        let (before, _) = self.duel_to_set_code_in(context, id)?;
        let (rules, form) = (before.rules, Form::DuelCode(id, before.rules));
        let secret = code.secret(rules).map_err(|error| RequestRefusal::BadSecret(rules, error, Some(form)))?;
        let mut after = Match::clone(&before);
        duel::set_code(&mut after, &context.player, secret, context.now)?;
        self.commit(&[(Some(&before), &after)])?;
        self.drafts.clear(context);
        let answer = Answer::over_own_message(context, Reply::DuelCodeIsSet(after.view(Viewer::Channel)));
        Ok(answer.and(self.contest_notices(&after, context.now)))
    }

    /// Until both codes are set, either player may call the duel off at no cost.
    pub(super) fn call_off_duel(&mut self, context: &Context, before: &Match) -> Handled {
        before.may_call_off(context.player.id, false)?;
        let mut after = before.clone();
        after.end(Cause::CalledOff(before.seat_of(context.player.id)), context.now);
        self.commit(&[(Some(before), &after)])?;
        Ok(Answer::ByUpdate.and(self.contest_notices(&after, context.now)))
    }
}
