//! Deleting what a player takes back, and what is no longer needed.

use jiff::Timestamp;

use super::file::marks;
use super::sql::{self, Millis};
use super::{Result, Store, dailies};
use crate::ids::{PlayerId, ServerId};

/// How many of a departed server's games one transaction deletes, so that moves go on meanwhile.
const PURGE_BATCH: usize = 200;

impl Store {
    /// Erases the player's data. Call `empty_log` after the commit, since the log still holds the deleted rows.
    pub fn forget(&self, player: PlayerId, now: Timestamp) -> Result<()> {
        self.write(|db| {
            dailies::mark_spent(db, player, now)?;
            marks::set(db, marks::IS_COMPACTED, 0)?;
            for statement in [
                // Dailies, solo games and DM games have no other player, and a DM's channel would identify this one.
                "DELETE FROM matches WHERE id IN (SELECT match_id FROM seats WHERE player = ?1)
                     AND (server IS NULL OR kind = 'private')",
                "UPDATE seats SET player = NULL, name = NULL, wants_hint = 0 WHERE player = ?1",
                "DELETE FROM dailies WHERE player = ?1",
                "DELETE FROM members WHERE player = ?1",
                "DELETE FROM tallies WHERE player = ?1",
                "DELETE FROM standings WHERE player = ?1",
                "DELETE FROM dailies_before_reset WHERE player = ?1",
                "DELETE FROM ratings WHERE player = ?1",
                "DELETE FROM duel_wins WHERE winner = ?1 OR loser = ?1",
                // Player 0 stands for all who were forgotten, so that the limit on rated contests still holds.
                "INSERT INTO meetings SELECT date, server, 0, iif(lower_player = ?1, higher_player, lower_player), contests
                 FROM meetings WHERE lower_player = ?1 OR higher_player = ?1 AND lower_player != 0
                 ON CONFLICT DO UPDATE SET contests = max(contests, excluded.contests)",
                "DELETE FROM meetings WHERE lower_player = ?1 OR higher_player = ?1",
                "DELETE FROM invitations WHERE sender = ?1 OR friend = ?1",
                "DELETE FROM prefs WHERE player = ?1",
                "DELETE FROM lessons WHERE player = ?1",
                "DELETE FROM reminders WHERE player = ?1",
                "DELETE FROM symbol_notes WHERE player = ?1",
                "DELETE FROM pings WHERE lower_player = ?1 OR higher_player = ?1",
            ] {
                db.execute(statement, [player])?;
            }
            Ok(())
        })
    }

    /// Rewrites the file if anybody's data was deleted since it was last rewritten. SQLite overwrites a deleted row,
    /// but not the copies that it left behind when it moved rows between pages. Moves wait meanwhile, so a running bot
    /// does this at most once a day.
    pub fn compact(&self) {
        let rewrite = || -> Result<()> {
            if marks::get(&self.db, marks::IS_COMPACTED)? != Some(1) {
                self.db.execute_batch("VACUUM")?;
                marks::set(&self.db, marks::IS_COMPACTED, 1)?;
            }
            Ok(())
        };
        if let Err(error) = rewrite() {
            tracing::warn!("could not clear the traces of deleted data from {}: {error}", self.location.display());
        }
        self.empty_log();
    }

    /// Drops the hashes and cards of days that are over.
    pub fn drop_what_days_left(&self, now: Timestamp) -> Result<()> {
        // Only the latest day that has ended can still get a recap.
        self.drop_until("FROM daily_channels WHERE day < (SELECT max(id) FROM days WHERE ends_at <= ?)", now)?;
        self.drop_until("FROM day_keys WHERE day NOT IN (SELECT id FROM days WHERE ends_at > ?)", now)?;
        // A card's row is usually dropped when the card is closed. This drops those that could not be closed within a
        // day.
        self.drop_until("FROM daily_cards WHERE day NOT IN (SELECT id FROM days WHERE ends_at + 86400000 > ?)", now)
    }

    /// Deletes the rows that `rows` selects. It is the end of a query, from `FROM` on, and its one parameter is `time`.
    pub(super) fn drop_until(&self, rows: &str, time: Timestamp) -> Result<()> {
        // Looking first means that an idle bot never takes the write lock.
        if sql::exists(&self.db, &format!("SELECT 1 {rows}"), [Millis(time)])? {
            self.write_one(&format!("DELETE {rows}"), [Millis(time)])?;
            self.empty_log();
        }
        Ok(())
    }

    /// Deletes some data of a server that has had no bot since `left_by` and no use since `used_by`.
    /// Gives the server, if there is one.
    pub fn purge_some(&self, left_by: Timestamp, used_by: Timestamp) -> Result<Option<ServerId>> {
        let query = "SELECT id FROM servers WHERE left_at <= ? AND coalesce(last_used_at <= ?, 1)";
        let due = sql::value::<ServerId>(&self.db, query, [Millis(left_by), Millis(used_by)])?;
        let Some(server) = due else { return Ok(None) };
        self.write(|db| {
            marks::set(db, marks::IS_COMPACTED, 0)?;
            let games = "DELETE FROM matches WHERE id IN (SELECT id FROM matches WHERE server = ? LIMIT ?)";
            if db.execute(games, (server, PURGE_BATCH))? < PURGE_BATCH {
                for statement in [
                    "DELETE FROM members WHERE server = ?",
                    "DELETE FROM tallies WHERE scope = ?",
                    "DELETE FROM standings WHERE scope = ?",
                    "DELETE FROM dailies_before_reset WHERE server = ?",
                    "DELETE FROM ratings WHERE server = ?",
                    "DELETE FROM duel_wins WHERE server = ?",
                    "DELETE FROM server_settings WHERE server = ?",
                    "DELETE FROM server_channels WHERE server = ?",
                    "DELETE FROM bans WHERE server = ?",
                    "DELETE FROM daily_channels WHERE server = ?",
                    "DELETE FROM servers WHERE id = ?",
                ] {
                    db.execute(statement, [server])?;
                }
            }
            Ok(Some(server))
        })
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.compact();
    }
}
