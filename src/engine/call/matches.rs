//! Finding the match that a request names, and committing what the asker does to it.

use std::sync::Arc;

use super::Call;
use crate::engine::Result;
use crate::ids::{DayId, MatchId};
use crate::matches::{Family, Format, Match, NotAllowed, RoundId};
use crate::store::Activity;
use crate::typed::Typed;
use crate::vocabulary::{Presence, RequestRefusal};

impl Call<'_> {
    pub fn load(&mut self, id: MatchId) -> Result<Option<Arc<Match>>> {
        self.parts.matches.load(self.store, id)
    }

    pub fn load_all(&mut self, ids: Vec<MatchId>) -> Result<Vec<Arc<Match>>> {
        self.parts.matches.load_all(self.store, ids)
    }

    /// Gives the match that a button names, running or not. It must be in this channel, or else be one of the asker's.
    pub fn reachable(&mut self, id: MatchId) -> Result<Arc<Match>> {
        let found = self.load(id)?.ok_or(NotAllowed::Over)?;
        let is_theirs = found.kind.counts_as_open_game() && found.has_player(self.asker());
        if is_theirs || found.is_in(self.channel()) { Ok(found) } else { Err(NotAllowed::Over.into()) }
    }

    pub fn running(&mut self, id: MatchId) -> Result<Arc<Match>> {
        let found = self.reachable(id)?;
        if found.is_running() { Ok(found) } else { Err(NotAllowed::Over.into()) }
    }

    /// Gives the running match that a button names, and refuses a button that is left over from an earlier round. Round
    /// 0 stands for the whole match.
    pub fn running_in(&mut self, round: RoundId) -> Result<Arc<Match>> {
        let found = self.running(round.of)?;
        if round.round == 0 || found.round_id() == round {
            Ok(found)
        } else {
            Err(NotAllowed::RoundOver(round.of).into())
        }
    }

    /// The channel's latest shared game or challenge, running or not.
    pub fn channel_game(&mut self) -> Result<Option<Arc<Match>>> {
        self.parts.matches.channel_game(self.store, self.channel())
    }

    pub fn running_channel_game(&mut self) -> Result<Option<Arc<Match>>> {
        Ok(self.channel_game()?.filter(|game| game.is_running()))
    }

    /// The daily that the asker has begun and can still finish.
    pub fn open_daily(&self) -> Result<Option<(DayId, Match)>> {
        let Some(open) = self.store.latest_daily(self.asker())?.filter(Match::is_running) else { return Ok(None) };
        let Format::Daily(day) = open.format() else { return Ok(None) };
        Ok(Some((day, open)))
    }

    /// Says whether the asker has set this code in a running game, in which case only they may be shown it. The request
    /// is refused if its answer cannot be private.
    pub fn is_own_secret(&mut self, code: &Typed) -> Result<bool> {
        let is_it = |played: &Arc<Match>, who| {
            code.secret(played.rules).is_ok_and(|code| played.codes_set_by(who).contains(&code))
        };
        let running = self.load_all(self.store.running_with(self.asker())?)?;
        let is_secret = running.iter().any(|played| is_it(played, self.asker()));
        if is_secret && !self.context.may_play_own_board() {
            return Err(RequestRefusal::SecretInPublic.into());
        }
        Ok(is_secret)
    }

    /// Stores the match, and reports the change so that its card and screens are drawn again. `before` is `None` for a
    /// new match.
    pub fn commit(&mut self, before: Option<&Match>, after: Match) -> Result<Arc<Match>> {
        let after = self.parts.matches.commit(self.store, self.context.place, before, after)?;
        if after.has_player(self.asker()) {
            self.note_member(Activity::Played);
        }
        Ok(after)
    }

    /// Commits a change that the asker makes, unless it is refused or comes to nothing.
    pub fn try_change(
        &mut self,
        before: &Match,
        change: impl FnOnce(&mut Match) -> std::result::Result<(), NotAllowed>,
    ) -> Result<Arc<Match>> {
        let mut after = before.clone();
        change(&mut after)?;
        if after == *before { Ok(Arc::new(after)) } else { self.commit(Some(before), after) }
    }

    pub fn change(&mut self, before: &Match, change: impl FnOnce(&mut Match)) -> Result<Arc<Match>> {
        self.try_change(before, |played| {
            change(played);
            Ok(())
        })
    }

    /// Commits the asker's guess. `is_stored` is false for a daily's first guess, since a daily is not stored before
    /// that.
    pub fn guess(&mut self, before: &Match, is_stored: bool, code: &Typed) -> Result<Arc<Match>> {
        before.may_guess(self.asker())?;
        let code = code.guess(before.rules).map_err(|error| NotAllowed::BadGuess(before.rules, error))?;
        let mut after = before.clone();
        after.guess(&self.context.player, code, self.now())?;
        let after = self.commit(is_stored.then_some(before), after)?;
        self.parts.drafts.clear(self.context);
        Ok(after)
    }

    /// Makes the pressed message the match's live card, in two cases. A crash just after a card was posted loses the id
    /// of its message, and a press gives that id again. And where the bot cannot see the channel, only the token of a
    /// press can edit the card.
    pub fn adopt_pressed_card(&mut self, id: MatchId) -> Result<()> {
        let Some(source) = self.context.source().filter(|source| !source.is_private) else { return Ok(()) };
        let Some(played) = self.load(id)? else { return Ok(()) };
        let has_card_here = played.is_in(self.channel()) && played.family() != Family::Private;
        let is_out_of_sight = self.context.presence != Presence::InChannel;
        let needs_this_press = played.live_message.is_none() || is_out_of_sight;
        if !has_card_here || !needs_this_press {
            return Ok(());
        }
        if played.live_message != Some(source.message) {
            self.parts.matches.set_live_message(self.store, &played, Some(source.message));
        }
        // The board of a running channel game is left to its next move, because an update now would remove a hint that
        // is on it.
        let may_have_missed_updates = is_out_of_sight && played.family() != Family::Channel;
        if !played.is_running() || may_have_missed_updates {
            self.parts.matches.changes.note_outdated_card(id, self.context.place);
        }
        Ok(())
    }
}
