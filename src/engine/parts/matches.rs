//! The matches in play. The store has them all, and memory changes only after a write has succeeded.

use std::collections::HashMap;
use std::sync::Arc;

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use rand::rngs::StdRng;

use super::changes::Changes;
use crate::engine::Result;
use crate::ids::{ChannelId, MatchId, MessageId, PlayerId};
use crate::matches::{Cause, Family, Leaving, Match, Place, RoundId, contest};
use crate::store::{self, Store};

/// How long a match with no move stays in memory.
const KEPT: SignedDuration = SignedDuration::from_mins(10);

const MATCHES_IN_A_BATCH: usize = 20;

/// A stored match, and what it is to become.
pub type BeforeAndAfter = (Arc<Match>, Match);

pub struct Matches {
    /// The generator from which secrets are drawn.
    pub rng: StdRng,
    pub changes: Changes,
    /// The time zone decides which day, week and month a result counts for.
    zone: TimeZone,
    recent: HashMap<MatchId, Arc<Match>>,
    /// The latest shared game or challenge of each channel.
    channel_games: HashMap<ChannelId, MatchId>,

    /// Deleted channels whose matches are still to be ended.
    deleted_channels: Vec<ChannelId>,
}

impl Matches {
    pub fn new(zone: TimeZone, rng: StdRng) -> Self {
        Self {
            rng,
            zone,
            recent: HashMap::new(),
            channel_games: HashMap::new(),
            changes: Changes::default(),
            deleted_channels: Vec::new(),
        }
    }

    pub fn load(&mut self, store: &Store, id: MatchId) -> Result<Option<Arc<Match>>> {
        if let Some(kept) = self.recent.get(&id) {
            return Ok(Some(Arc::clone(kept)));
        }
        Ok(store.load(id)?.map(|loaded| self.keep(loaded)))
    }

    pub fn load_all(&mut self, store: &Store, ids: Vec<MatchId>) -> Result<Vec<Arc<Match>>> {
        ids.into_iter().filter_map(|id| self.load(store, id).transpose()).collect()
    }

    /// The channel's latest shared game or challenge, running or not.
    pub fn channel_game(&mut self, store: &Store, channel: ChannelId) -> Result<Option<Arc<Match>>> {
        if let Some(&id) = self.channel_games.get(&channel) {
            return self.load(store, id);
        }
        let Some(latest) = store.channel_game(channel)? else { return Ok(None) };
        self.channel_games.insert(channel, latest.id);
        Ok(Some(self.keep(latest)))
    }

    /// Commits a move that was made in `place`.
    pub fn commit(&mut self, store: &Store, place: Place, before: Option<&Match>, after: Match) -> Result<Arc<Match>> {
        store.save(before, &after, &self.zone)?;
        if after.family() == Family::Channel && after.is_in(place.channel) {
            self.channel_games.insert(place.channel, after.id);
        }
        let after = self.keep(after);
        self.changes.note_commit(before, &after, place);
        Ok(after)
    }

    /// Commits changes that no answer will show, together with any other writes. Cards and endings follow later.
    pub fn commit_unasked(
        &mut self,
        store: &Store,
        changes: &[BeforeAndAfter],
        other_writes: impl FnOnce() -> store::Result<()>,
    ) -> Result<()> {
        store.together(|| {
            changes.iter().try_for_each(|(before, after)| store.save(Some(before), after, &self.zone))?;
            other_writes()
        })?;
        for (before, after) in changes {
            self.recent.remove(&after.id);
            self.changes.note_unasked_commit(before, after);
        }
        Ok(())
    }

    /// What would become of each running match if the player left it.
    pub fn without_player(
        &mut self,
        store: &Store,
        player: PlayerId,
        why: Leaving,
        now: Timestamp,
    ) -> Result<Vec<BeforeAndAfter>> {
        let leave = |before: Arc<Match>| {
            let mut after = Match::clone(&before);
            after.leave(player, why, now);
            (before, after)
        };
        Ok(self.load_all(store, store.running_with(player)?)?.into_iter().map(leave).collect())
    }

    /// Commits the end of the channel's idle game and the start of its next as one.
    pub fn replace_channel_game(
        &mut self,
        store: &Store,
        channel: ChannelId,
        idle: BeforeAndAfter,
        next: Match,
    ) -> Result<Arc<Match>> {
        let zone = self.zone.clone();
        self.commit_unasked(store, &[idle], || store.save(None, &next, &zone))?;
        self.channel_games.insert(channel, next.id);
        Ok(self.keep(next))
    }

    /// Takes back a match whose start could not be shown, so that it blocks nothing.
    pub fn withdraw_unseen(&mut self, store: &Store, id: MatchId) -> Result<()> {
        if self.load(store, id)?.is_some_and(|game| game.is_running() && game.live_message.is_none()) {
            store.delete_match(id)?;
            self.unload(|game| game.id == id);
        }
        Ok(())
    }

    /// Notes which message now shows the match, so that later moves edit that one.
    pub fn set_live_message(&mut self, store: &Store, played: &Match, message: Option<MessageId>) {
        if let Some(kept) = self.recent.get_mut(&played.id) {
            Arc::make_mut(kept).live_message = message;
        }
        // If this write is lost, the worst result is that an older board is edited, or a new one posted.
        if let Err(error) = store.set_live_message(played, message) {
            tracing::debug!("could not note a board's message: {error}");
        }
    }

    pub fn note_round_shown(&mut self, store: &Store, round: RoundId, now: Timestamp) -> Result<()> {
        let Some(before) = self.load(store, round.of)?.filter(|played| played.round_id() == round) else {
            return Ok(());
        };
        let mut after = Match::clone(&before);
        contest::start_clock(&mut after, now);
        self.changes.note_round_announced(round.of, after.place);
        store.save(Some(&before), &after, &self.zone)?;
        self.keep(after);
        Ok(())
    }

    pub fn note_deleted_channel(&mut self, channel: ChannelId) {
        self.deleted_channels.push(channel);
    }

    /// Calls off some of the matches whose channel is gone. Says whether there may be more.
    pub fn end_some_in_deleted_channels(&mut self, store: &Store, now: Timestamp) -> Result<bool> {
        let Some(&channel) = self.deleted_channels.last() else { return Ok(false) };
        let call_off = |before: Arc<Match>| {
            let mut after = Match::clone(&before);
            after.end(Cause::CalledOff(None), now);
            (before, after)
        };
        let running = self.load_all(store, store.running_under(channel, MATCHES_IN_A_BATCH)?)?;
        let changes: Vec<_> = running.into_iter().map(call_off).collect();
        if changes.is_empty() {
            self.deleted_channels.pop();
        } else {
            // These endings are marked as announced, because there is no channel left to post them in.
            self.commit_unasked(store, &changes, || {
                changes.iter().try_for_each(|(ended, _)| store.mark_announced(ended.id))
            })?;
        }
        Ok(true)
    }

    /// Drops matches from memory. They are read from the store again when they are next needed.
    pub fn unload(&mut self, is_unwanted: impl Fn(&Match) -> bool) {
        self.recent.retain(|_, kept| !is_unwanted(kept));
        self.channel_games.retain(|_, id| self.recent.contains_key(id));
    }

    pub fn unload_unused(&mut self, now: Timestamp) {
        self.unload(|kept| now.duration_since(kept.last_move_at()) >= KEPT);
    }

    #[cfg(test)]
    pub fn are_all_unloaded(&self) -> bool {
        self.recent.is_empty()
    }

    fn keep(&mut self, kept: Match) -> Arc<Match> {
        let kept = Arc::new(kept);
        self.recent.insert(kept.id, Arc::clone(&kept));
        kept
    }
}
