//! Matches in recent use. The store has them all, and memory changes only after a write has succeeded.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use super::{App, Handled};
use crate::game::Rules;
use crate::ids::{ChannelId, MatchId, MessageId, PlayerId, ServerId};
use crate::matches::NotAllowed;
use crate::matches::{Format, Match};
use crate::preferences::Prefs;
use crate::vocabulary::{Context, OpenLimit, RequestRefusal};

/// How long a match with no move stays in memory.
const KEPT: SignedDuration = SignedDuration::from_mins(10);

#[derive(Default)]
pub(super) struct Memory {
    pub matches: HashMap<MatchId, Arc<Match>>,
    /// The latest shared game or challenge of each channel.
    channel_games: HashMap<ChannelId, MatchId>,
    /// Names already saved, so that a move need not query the database for them.
    pub names: HashMap<(ServerId, PlayerId), String>,
    pub prefs: HashMap<PlayerId, Prefs>,
    pub told_of_ban: HashSet<PlayerId>,
}

impl Memory {
    fn keep(&mut self, kept: Match) -> Arc<Match> {
        let kept = Arc::new(kept);
        self.matches.insert(kept.id, Arc::clone(&kept));
        kept
    }

    pub fn drop_unused(&mut self, now: Timestamp) {
        self.names.clear();
        self.prefs.clear();
        self.told_of_ban.clear();
        self.matches.retain(|_, kept| now.duration_since(kept.last_move_at()).abs() < KEPT);
        self.channel_games.retain(|_, id| self.matches.contains_key(id));
    }
}

impl App {
    pub(super) fn load(&mut self, id: MatchId) -> Handled<Option<Arc<Match>>> {
        if let Some(kept) = self.memory.matches.get(&id) {
            return Ok(Some(Arc::clone(kept)));
        }
        Ok(self.store.load(id)?.map(|loaded| self.memory.keep(loaded)))
    }

    /// The match that a button names, running or not. It must belong to this channel.
    pub(super) fn match_here(&mut self, context: &Context, id: MatchId) -> Handled<Arc<Match>> {
        let is_here = |found: &Arc<Match>| found.place.is_some_and(|place| place.channel == context.place.channel);
        Ok(self.load(id)?.filter(is_here).ok_or(NotAllowed::Over)?)
    }

    pub(super) fn running_here(&mut self, context: &Context, id: MatchId) -> Handled<Arc<Match>> {
        Ok(Some(self.match_here(context, id)?).filter(|found| found.is_running()).ok_or(NotAllowed::Over)?)
    }

    /// The channel's latest shared game or challenge, running or not.
    pub(super) fn channel_game(&mut self, channel: ChannelId) -> Handled<Option<Arc<Match>>> {
        if let Some(&id) = self.memory.channel_games.get(&channel) {
            return self.load(id);
        }
        let Some(latest) = self.store.channel_game(channel)? else { return Ok(None) };
        self.memory.channel_games.insert(channel, latest.id);
        Ok(Some(self.memory.keep(latest)))
    }

    /// The newest open match in this channel that is `wanted`.
    pub(super) fn open_here(
        &mut self,
        context: &Context,
        wanted: impl Fn(&Match) -> bool,
    ) -> Handled<Option<Arc<Match>>> {
        for id in self.store.open_in_channel(context.place.channel)? {
            if let Some(open) = self.load(id)?.filter(|open| wanted(open)) {
                return Ok(Some(open));
            }
        }
        Ok(None)
    }

    /// A match in this channel with the asker as its starter, not yet stored.
    pub(super) fn new_match(&self, context: &Context, format: Format, rules: Rules) -> Handled<Match> {
        if format.time_limit().is_some() {
            self.require_room_for_player(context.player.id)?;
            if self.store.open_in_channel(context.place.channel)?.len() >= OpenLimit::Channel.most() {
                return Err(RequestRefusal::TooManyOpen(OpenLimit::Channel).into());
            }
        }
        let new = Match::new(self.store.next_match_id(context.now)?, format, rules, &context.player, context.now);
        Ok(Match { place: Some(context.place), ..new })
    }

    pub(super) fn require_room_for_player(&self, player: PlayerId) -> Handled<()> {
        if self.store.open_of_player(player)?.len() >= OpenLimit::Player.most() {
            return Err(RequestRefusal::TooManyOpen(OpenLimit::Player).into());
        }
        Ok(())
    }

    /// Commits each match's changes since its earlier state, and only then lets them be seen.
    pub(super) fn commit(&mut self, changes: &[(Option<&Match>, &Match)]) -> Handled<()> {
        self.store.save(changes, &self.policy.time_zone)?;
        for &(_, after) in changes {
            if let Some(place) = after.place.filter(|_| after.format.kind().is_channel_game()) {
                self.memory.channel_games.insert(place.channel, after.id);
            }
            self.memory.keep(after.clone());
        }
        Ok(())
    }

    /// Takes back a channel's game whose start could not be shown, so that it does not block the channel.
    pub fn withdraw_unseen(&mut self, id: MatchId) {
        self.quietly(|app| {
            if app.load(id)?.is_some_and(|game| game.is_running() && game.live_message.is_none()) {
                app.store.delete_match(id)?;
                app.memory.matches.remove(&id);
                app.memory.channel_games.retain(|_, game| *game != id);
            }
            Ok(())
        });
    }

    /// A crash just after a board was posted loses the id of its message. A press on that board gives it again.
    pub(super) fn adopt_pressed_message(&mut self, context: &Context, id: MatchId) {
        let is_unknown = self.memory.matches.get(&id).is_some_and(|kept| kept.live_message.is_none());
        if let Some(source) = context.source().filter(|source| is_unknown && !source.is_private) {
            self.set_live_message(id, source.message);
        }
    }

    /// Notes which message now shows the match, so that later moves edit that one.
    pub fn set_live_message(&mut self, id: MatchId, message: MessageId) {
        if let Some(kept) = self.memory.matches.get_mut(&id) {
            Arc::make_mut(kept).live_message = Some(message);
        }
        // If this is lost, the worst that follows is an older board being edited, or a new one posted.
        if let Err(error) = self.store.set_live_message(id, message) {
            tracing::debug!("could not note a board's message: {error}");
        }
    }
}
