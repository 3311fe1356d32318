//! Players: their names, their own settings, pinging them and forgetting them.

use jiff::SignedDuration;

use super::memory::Memory;
use super::{App, Handled};
use crate::ids::PlayerId;
use crate::language::Language;
use crate::preferences::Prefs;
use crate::vocabulary::{Answer, Context, Reply, RequestRefusal, Who};

/// The same two players are pinged at most once in this time.
pub(super) const PING_GAP: SignedDuration = SignedDuration::from_mins(10);

impl App {
    /// Standings can wait for the player's next command, so a fault here does not fail this one.
    pub(super) fn note_member(&mut self, context: &Context) {
        let (Some(server), player) = (context.place.server(), &context.player) else { return };
        if self.memory.names.get(&(server, player.id)) == Some(&player.name) {
            return;
        }
        match self.store.note_member(server, player) {
            Ok(()) => drop(self.memory.names.insert((server, player.id), player.name.clone())),
            Err(error) => tracing::debug!("could not note a player's name: {error}"),
        }
    }

    /// If they cannot be read, an answer in the usual style is better than none.
    pub(super) fn prefs_of(&mut self, player: PlayerId) -> Prefs {
        if let Some(&prefs) = self.memory.prefs.get(&player) {
            return prefs;
        }
        let stored = self.store.prefs(player).ok();
        self.memory.prefs.extend(stored.map(|prefs| (player, prefs)));
        stored.unwrap_or_default()
    }

    pub(super) fn change_prefs(
        &mut self,
        context: &Context,
        words: Option<bool>,
        language: Option<Option<Language>>,
    ) -> Handled {
        let (player, before) = (context.player.id, self.store.prefs(context.player.id)?);
        let after = Prefs { words: words.unwrap_or(before.words), language: language.unwrap_or(before.language) };
        if after != before {
            self.store.set_prefs(player, after)?;
            self.memory.prefs.insert(player, after);
        }
        Ok(Answer::over_own_message(context, Reply::Prefs(after)).into())
    }

    pub(super) fn forget(&mut self, context: &Context) -> Handled {
        self.store.forget(context.player.id, context.now)?;
        self.memory = Memory::default();
        self.drafts.forget(context.player.id);
        self.dm_locales.remove(&context.player.id);
        self.shown_daily.remove(&context.player.id);
        Ok(Answer::private(Reply::Forgotten).into())
    }

    /// The friend, if they may be pinged now. Their match has begun, so a fault here costs only the ping.
    pub(super) fn ping(&mut self, context: &Context, friend: Option<PlayerId>) -> Option<PlayerId> {
        let claimed = self.store.claim_ping([context.player.id, friend?], context.now - PING_GAP, context.now);
        let claimed = claimed.inspect_err(|error| tracing::warn!("could not record a ping, so none was sent: {error}"));
        friend.filter(|_| claimed.unwrap_or(false))
    }

    /// The player whom the asker wants to play against.
    pub(super) fn rival(&self, context: &Context, who: &Who) -> Result<PlayerId, RequestRefusal> {
        match *who {
            Who::Named(_) => Err(RequestRefusal::FriendNotPicked),
            Who::Mentioned(id) if id == context.player.id => Err(RequestRefusal::FriendIsSelf),
            Who::Mentioned(id) if context.bots.contains(&id) => Err(RequestRefusal::FriendIsBot),
            Who::Mentioned(_) if context.place.is_bot_dm() => Err(RequestRefusal::NeedsServer),
            Who::Mentioned(id) if self.servers.settings(context.place.server()).banned.contains(&id) => {
                Err(RequestRefusal::FriendIsBanned)
            }
            Who::Mentioned(id) => Ok(id),
        }
    }
}
