//! Finding matches.

use jiff::Timestamp;
use rusqlite::Params;

use super::sql::{self, Millis};
use super::{Result, SHORT_LOCK_WAIT, Store};
use crate::game::Code;
use crate::ids::{ChannelId, MatchId, MessageId, PlayerId, ServerId};
use crate::matches::{Match, Origin};

/// The condition of the indexes on matches that have a deadline to come. A query must repeat it to use them.
pub(super) const OPEN: &str = "deadline IS NOT NULL AND ended_at IS NULL AND NOT set_aside";

impl Store {
    pub fn next_match_id(&self, now: Timestamp) -> Result<MatchId> {
        let highest = sql::value(&self.db, "SELECT id FROM matches ORDER BY id DESC", [])?;
        let next = highest.map_or(1, |MatchId(id)| id + 1);
        Ok(MatchId(next.max(now.as_millisecond().unsigned_abs())))
    }

    /// The channel's latest shared game or challenge, running or not.
    pub fn channel_game(&self, channel: ChannelId) -> Result<Option<Match>> {
        let query = "SELECT id FROM matches WHERE channel = ? AND kind = 'channel' ORDER BY id DESC";
        self.match_found_by(query, [channel])
    }

    /// Finds the match that ended last in the channel. Private games count only if they are `soloist`'s, and runs never
    /// do.
    pub fn latest_finished(&self, channel: ChannelId, soloist: PlayerId) -> Result<Option<Match>> {
        let query = "SELECT id FROM (
                SELECT id, ended_at FROM matches WHERE channel = ? AND ended_at IS NOT NULL AND NOT set_aside
                    AND format != 'run'
                    AND (kind != 'private' OR EXISTS (SELECT 1 FROM seats WHERE match_id = id AND player = ?))
                ORDER BY id DESC LIMIT 50
            ) ORDER BY ended_at DESC, id DESC";
        self.match_found_by(query, (channel, soloist))
    }

    /// The channel's latest puzzles, and the latest anywhere that have one of these codes.
    pub fn puzzles_here_or_with(&self, channel: ChannelId, codes: &[Code]) -> Result<Vec<MatchId>> {
        let query = |column| {
            format!("SELECT id FROM matches WHERE kind = 'open_puzzle' AND {column} = ? ORDER BY id DESC LIMIT 10")
        };
        let mut found = self.ids(&query("channel"), [channel])?;
        for code in codes {
            found.extend(self.ids(&query("details ->> '$.open_puzzle.secret'"), [code])?);
        }
        Ok(found)
    }

    /// Gives the latest `most` puzzles of the player's runs, newest first. With no server, it looks in DMs.
    pub fn latest_of_run(&self, server: Option<ServerId>, player: PlayerId, most: usize) -> Result<Vec<MatchId>> {
        let query = "SELECT id FROM seats INDEXED BY seats_by_player CROSS JOIN matches ON id = match_id
                     WHERE player = ? AND format = 'run' AND server IS ? AND NOT set_aside ORDER BY match_id DESC LIMIT ?";
        self.ids(query, (player, server, most))
    }

    pub(super) fn match_found_by(&self, query: &str, params: impl Params) -> Result<Option<Match>> {
        match sql::value(&self.db, query, params)? {
            Some(id) => self.load(id),
            None => Ok(None),
        }
    }

    fn ids(&self, query: &str, params: impl Params) -> Result<Vec<MatchId>> {
        sql::rows(&self.db, query, params, |row| row.get(0))
    }

    /// Whether the offer has started a match already.
    pub fn is_taken_up(&self, origin: Origin) -> Result<bool> {
        Ok(self.match_from(origin)?.is_some())
    }

    pub fn match_from(&self, origin: Origin) -> Result<Option<MatchId>> {
        match origin {
            Origin::Command(request) => sql::value(&self.db, "SELECT id FROM matches WHERE command = ?", [request]),
            Origin::Rematch(id) => sql::value(&self.db, "SELECT id FROM matches WHERE rematch_of = ?", [id]),
        }
    }

    /// Gives the contests that are running in the channel, newest first.
    pub fn open_contests(&self, channel: ChannelId) -> Result<Vec<MatchId>> {
        let query = format!(
            "SELECT id FROM matches INDEXED BY open_contests
             WHERE {OPEN} AND kind = 'contest' AND channel = ? ORDER BY id DESC"
        );
        self.ids(&query, [channel])
    }

    /// The parties in every channel that are playing a round which may be a puzzle or an open table.
    pub fn parties_in_a_round(&self) -> Result<Vec<MatchId>> {
        let query = format!(
            "SELECT id FROM matches INDEXED BY open_contests
             WHERE {OPEN} AND kind = 'contest' AND format = 'party'
                 AND details ->> '$.contest.phase' = 'round' AND details ->> '$.contest.has_mixed_rounds'"
        );
        self.ids(&query, [])
    }

    /// The running matches in channels in which the player has a seat, newest first. Puzzles are left out.
    pub fn running_with(&self, player: PlayerId) -> Result<Vec<MatchId>> {
        let query =
            "SELECT match_id FROM seats INDEXED BY open_seats WHERE is_open AND player = ? ORDER BY match_id DESC";
        self.ids(query, [player])
    }

    /// Up to `limit` matches that are running in the channel or in its threads. Puzzles are left out.
    pub fn running_under(&self, channel: ChannelId, limit: usize) -> Result<Vec<MatchId>> {
        let query =
            "SELECT id FROM matches WHERE (channel = ?1 OR parent_channel = ?1) AND ended_at IS NULL AND NOT set_aside
                         AND EXISTS (SELECT 1 FROM seats WHERE match_id = id AND is_open) LIMIT ?2";
        self.ids(query, (channel, limit))
    }

    /// Up to `limit` matches whose deadline has passed.
    pub fn overdue(&self, now: Timestamp, limit: usize) -> Result<Vec<MatchId>> {
        let query = format!("SELECT id FROM matches INDEXED BY open_matches WHERE {OPEN} AND deadline <= ? LIMIT ?");
        self.ids(&query, (Millis(now), limit))
    }

    pub fn delete_match(&self, id: MatchId) -> Result<()> {
        self.write_one("DELETE FROM matches WHERE id = ?", [id])
    }

    /// How many guesses the first board had when the match's live message was posted.
    pub fn guesses_on_live_message(&self, id: MatchId) -> Result<usize> {
        Ok(sql::value(&self.db, "SELECT guesses_on_live_message FROM matches WHERE id = ?", [id])?.unwrap_or(0))
    }

    pub fn set_live_message(&self, played: &Match, message: Option<MessageId>) -> Result<()> {
        let statement = "UPDATE matches SET live_message = ?, guesses_on_live_message = ? WHERE id = ?";
        let guesses = played.boards.first().map_or(0, |board| board.moves().len());
        self.without_sync(|| {
            self.waiting_at_most(SHORT_LOCK_WAIT, |db| sql::run(db, statement, (message, guesses, played.id)).map(drop))
        })
    }
}
