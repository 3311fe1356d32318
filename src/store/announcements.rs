//! What the channels of matches have still to be told: a match's ending, or the card of a party's new round.

use super::load::read_place;
use super::{Result, Store, sql};
use crate::ids::{ChannelId, MatchId};
use crate::matches::Place;

impl Store {
    /// Finds the first `wanted` match that has an announcement which is not known to have been posted. It also gives
    /// the round whose card is due, or `None` if the ending is.
    pub fn first_unannounced(
        &self,
        wanted: impl Fn(MatchId, Option<usize>, Place) -> bool,
    ) -> Result<Option<(MatchId, Option<usize>)>> {
        let query = "SELECT id, round_with_card_due, server, channel, is_group_dm
                     FROM matches INDEXED BY unannounced_matches
                     WHERE (is_ending_due OR round_with_card_due) AND NOT is_kept AND NOT set_aside";
        let read = |row: &rusqlite::Row| Ok((row.get(0)?, row.get(1)?, read_place(row)?));
        for row in self.db.prepare_cached(query)?.query_map([], read)? {
            let (id, round, place) = row?;
            if place.is_some_and(|place| wanted(id, round, place)) {
                return Ok(Some((id, round)));
            }
        }
        Ok(None)
    }

    /// Records that this round's card was posted. If the party has moved on since, its newer announcement stays due.
    pub fn mark_round_announced(&self, id: MatchId, round: usize) -> Result<()> {
        let statement =
            "UPDATE matches SET round_with_card_due = NULL, is_kept = 0 WHERE id = ? AND round_with_card_due = ?";
        self.write_one(statement, (id, round))
    }

    pub fn mark_announced(&self, id: MatchId) -> Result<()> {
        self.write_one("UPDATE matches SET is_ending_due = 0, is_kept = 0 WHERE id = ?", [id])
    }

    /// Records that a match's channel missed its ending or an update, and cannot be told now. The news is kept for
    /// later.
    pub fn keep_news(&self, id: MatchId, is_ending: bool) -> Result<()> {
        let statement = "UPDATE matches SET is_kept = 1, is_ending_due = max(is_ending_due, ? AND ended_at IS NOT NULL) WHERE id = ?";
        self.write_one(statement, (is_ending, id))
    }

    /// Makes the channel's kept endings due again. Gives each kept match, and whether its ending was missed.
    pub fn release_news(&self, channel: ChannelId) -> Result<Vec<(MatchId, bool)>> {
        self.write(|db| {
            let query =
                "SELECT id, is_ending_due OR round_with_card_due IS NOT NULL FROM matches INDEXED BY kept_matches
                         WHERE is_kept AND channel = ?";
            let kept = sql::rows(db, query, [channel], |row| row.try_into())?;
            sql::run(
                db,
                "UPDATE matches INDEXED BY kept_matches SET is_kept = 0 WHERE is_kept AND channel = ?",
                [channel],
            )?;
            Ok(kept)
        })
    }

    pub fn release_ending(&self, id: MatchId) -> Result<()> {
        self.write_one("UPDATE matches SET is_kept = 0 WHERE id = ?", [id])
    }

    pub fn places_with_kept_news(&self) -> Result<Vec<Place>> {
        let query = "SELECT DISTINCT server, channel, is_group_dm FROM matches INDEXED BY kept_matches WHERE is_kept";
        Ok(sql::rows(&self.db, query, [], read_place)?.into_iter().flatten().collect())
    }
}
