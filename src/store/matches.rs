//! Finding matches.

use jiff::{SignedDuration, Timestamp};
use rusqlite::Params;

use super::sql::{self, Millis};
use super::{Result, Store};
use crate::ids::{ChannelId, MatchId, MessageId, PlayerId};
use crate::matches::{Match, Origin, SMALLEST_JUMP};

/// Solo games, races and duels that are still running. It is the condition of the index that it names.
macro_rules! open_matches {
    ($columns:literal, $rest:literal) => {
        concat!(
            "SELECT ",
            $columns,
            " FROM matches INDEXED BY open_matches WHERE deadline IS NOT NULL AND ended_at IS NULL AND NOT set_aside ",
            $rest
        )
    };
}

impl Store {
    pub fn next_match_id(&self, now: Timestamp) -> Result<MatchId> {
        let highest = sql::value(&self.db, "SELECT id FROM matches ORDER BY id DESC", [])?;
        let next = highest.map_or(1, |MatchId(id)| id + 1);
        Ok(MatchId(next.max(now.as_millisecond().unsigned_abs())))
    }

    /// The channel's latest shared game or challenge, running or not.
    pub fn channel_game(&self, channel: ChannelId) -> Result<Option<Match>> {
        let query = "SELECT id FROM matches WHERE channel = ? AND format IN ('shared', 'challenge') ORDER BY id DESC";
        self.match_found_by(query, [channel])
    }

    /// The match that ended last in the channel. Of solo games, only those of `soloist` count.
    pub fn latest_finished(
        &self,
        channel: ChannelId,
        soloist: Option<PlayerId>,
        now: Timestamp,
    ) -> Result<Option<Match>> {
        // One that a wrong clock ended in the future gives way to any that began after it.
        let query = "SELECT id FROM (
                SELECT id, ended_at FROM matches WHERE channel = ? AND ended_at IS NOT NULL AND NOT set_aside
                    AND (format != 'solo' OR EXISTS (SELECT 1 FROM seats WHERE match_id = id AND player = ?))
                ORDER BY id DESC LIMIT 50
            ) ORDER BY ended_at > ? AND id < max(id) OVER (), ended_at DESC, id DESC";
        self.match_found_by(query, (channel, soloist, Millis(now)))
    }

    pub(super) fn match_found_by(&self, query: &str, params: impl Params) -> Result<Option<Match>> {
        sql::value(&self.db, query, params)?.map_or(Ok(None), |id| self.load(id))
    }

    pub(super) fn matches_found_by(&self, query: &str, params: impl Params) -> Result<Vec<Match>> {
        let ids = sql::rows(&self.db, query, params, |row| row.get(0))?;
        ids.into_iter().filter_map(|id| self.load(id).transpose()).collect()
    }

    /// Whether the offer has started a match already.
    pub fn is_taken_up(&self, origin: Origin) -> Result<bool> {
        match origin {
            Origin::Command(request) => sql::exists(&self.db, "SELECT 1 FROM matches WHERE command = ?", [request]),
            Origin::Rematch(id) => sql::exists(&self.db, "SELECT 1 FROM matches WHERE rematch_of = ?", [id]),
        }
    }

    /// The channel's open solo games, races and duels, newest first.
    pub fn open_in_channel(&self, channel: ChannelId) -> Result<Vec<MatchId>> {
        sql::rows(&self.db, open_matches!("id", "AND channel = ? ORDER BY id DESC"), [channel], |row| row.get(0))
    }

    /// Those that the player has taken part in, newest first. Being named by another does not count.
    pub fn open_of_player(&self, player: PlayerId) -> Result<Vec<MatchId>> {
        let query = open_matches!(
            "id",
            "AND EXISTS (SELECT 1 FROM seats WHERE match_id = id AND +player = ? AND name IS NOT NULL) ORDER BY id DESC"
        );
        sql::rows(&self.db, query, [player], |row| row.get(0))
    }

    /// Up to `limit` matches whose deadline has passed.
    pub fn overdue(&self, now: Timestamp, limit: usize) -> Result<Vec<Match>> {
        self.matches_found_by(open_matches!("id", "AND deadline <= ? LIMIT ?"), (Millis(now), limit))
    }

    /// Those with more time left than their format ever gives, which only a wrong clock can cause.
    pub fn with_deadline_too_far(&self, now: Timestamp, usual_limit: SignedDuration) -> Result<Vec<Match>> {
        let query = open_matches!("id", "AND deadline > ? + 60000 * coalesce(minutes, ?)");
        self.matches_found_by(query, (Millis(now + SMALLEST_JUMP), usual_limit.as_mins()))
    }

    pub fn delete_match(&mut self, id: MatchId) -> Result<()> {
        self.write(|db| sql::run(db, "DELETE FROM matches WHERE id = ?", [id]).map(drop))
    }

    /// Races and duels that are over, and whose ending is not known to have been posted.
    pub fn unannounced(&self) -> Result<Vec<MatchId>> {
        sql::rows(&self.db, "SELECT id FROM matches WHERE unannounced AND NOT set_aside", [], |row| row.get(0))
    }

    pub fn mark_announced(&mut self, id: MatchId) -> Result<()> {
        self.write(|db| sql::run(db, "UPDATE matches SET unannounced = 0 WHERE id = ?", [id]).map(drop))
    }

    pub fn set_live_message(&mut self, id: MatchId, message: MessageId) -> Result<()> {
        let statement = "UPDATE matches SET live_message = ? WHERE id = ?";
        self.require_room_in_log()?;
        self.without_waiting(|db| sql::run(db, statement, (message, id)).map(drop))
    }
}
