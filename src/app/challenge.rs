//! Challenges whose code is set in private.

use jiff::SignedDuration;

use super::{App, Halt, Handled};
use crate::command::{Challenge, Context, Offer, Options, Refusal, Reply, Via, View, Who};
use crate::game::{Game, Typed};
use crate::ids::{GameId, PlayerId};
use crate::record::{FRIEND, Home, Origin};

/// The same two players are pinged at most once in this time.
pub(super) const PING_GAP: SignedDuration = SignedDuration::from_mins(10);

impl App {
    pub(super) fn invite(&mut self, context: &Context, options: Options, friend: Option<&Who>) -> Handled {
        if context.via == Via::Terminal {
            return Err(Refusal::NeedsButtons.into());
        }
        let challenge = Challenge::propose(context, options.rules(self.policy.default_mode)?, friend)?;
        self.game_to_replace(context)?;
        Ok(Reply::Invitation(challenge))
    }

    pub(super) fn may_set_code(&mut self, context: &Context, challenge: Challenge) -> Handled<()> {
        if challenge.setter != context.player.id {
            return Err(Refusal::NotYourChallenge.into());
        }
        match challenge.offer {
            Offer::Command(ticket) if self.store.is_ticket_used(ticket)? => return Err(Refusal::ChallengeUsed.into()),
            Offer::Command(_) => {}
            Offer::Rematch(game) => drop(self.just_finished(context, game)?),
        }
        match self.game_to_replace(context) {
            Err(Halt::Refused(_)) => Err(Refusal::ChallengeOvertaken(challenge).into()),
            other => other.map(drop),
        }
    }

    pub(super) fn set_code(&mut self, context: &Context, challenge: Challenge, code: &Typed) -> Handled {
        self.may_set_code(context, challenge)?;
        let rules = challenge.rules;
        let secret = rules.read_secret(code).map_err(|flaw| Refusal::BadSecret(rules, flaw, Some(challenge)))?;
        let mut table = self.lay_table(context, Home::Channel(context.place), Game::new(rules, secret))?;
        if let Offer::Command(ticket) = challenge.offer {
            table.ticket = Some(ticket);
        }
        table.origin = Origin::SetForAll;
        if let Some(friend) = challenge.friend {
            table.origin = Origin::SetForFriend;
            table.reserve(friend);
        }
        let replaced = self.begin(context, &table)?;
        let ping = challenge.friend.filter(|&friend| self.may_ping(context, friend));
        Ok(Reply::Started { view: View::of(&table), replaced, ping })
    }

    /// The game has started by now, so a fault here costs only the ping.
    fn may_ping(&mut self, context: &Context, friend: PlayerId) -> bool {
        let claimed = self.store.claim_ping([context.player.id, friend], context.now - PING_GAP, context.now);
        claimed
            .inspect_err(|error| tracing::warn!("could not record a ping, so none was sent: {error}"))
            .unwrap_or(false)
    }

    pub(super) fn decline(&mut self, context: &Context, game: GameId) -> Handled {
        let table = self.running(context, Some(game))?;
        if !table.is_friend(context.player.id) {
            return Err(Refusal::OnlyForFriend(table.player_in(FRIEND)).into());
        }
        let view = self.end(context, &table)?;
        Ok(if view.rows.is_empty() { Reply::Declined(view) } else { Reply::Stopped(view) })
    }
}
