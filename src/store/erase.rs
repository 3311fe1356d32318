//! Deleting what a player takes back, and what is no longer needed.

use jiff::Timestamp;

use super::sql::{self, Millis};
use super::{Result, Store, dailies};
use crate::ids::{PlayerId, ServerId};

/// How many of a departed server's games one transaction deletes, so that moves go on meanwhile.
const PURGE_BATCH: usize = 200;

impl Store {
    pub fn forget(&mut self, player: PlayerId, now: Timestamp) -> Result<()> {
        self.write(|db| {
            dailies::mark_spent(db, player, now)?;
            for statement in [
                // Dailies and DM games have no other player, and a DM's channel would identify this one.
                "DELETE FROM games WHERE id IN (SELECT game FROM seats WHERE player = ?1) AND server IS NULL",
                "UPDATE seats SET player = NULL, name = NULL, wants_hint = 0 WHERE player = ?1",
                "DELETE FROM dailies WHERE player = ?1",
                "DELETE FROM members WHERE player = ?1",
                "DELETE FROM tallies WHERE player = ?1",
                "DELETE FROM standings WHERE player = ?1",
                "DELETE FROM pings WHERE ?1 IN (lower_player, higher_player)",
            ] {
                db.execute(statement, [player])?;
            }
            Ok(())
        })?;
        self.empty_log();
        Ok(())
    }

    /// Drops the hashes of days that are over, and pings from before `pings_since`.
    pub fn drop_expired(&mut self, now: Timestamp, pings_since: Timestamp) -> Result<()> {
        for (rows, time) in [
            ("FROM day_keys WHERE (SELECT ends_at FROM days WHERE id = day) <= ?", now),
            ("FROM pings WHERE at <= ?", pings_since),
        ] {
            // Looking first means that an idle bot never takes the write lock.
            if sql::exists(&self.db, &format!("SELECT 1 {rows}"), [Millis(time)])? {
                self.write(|db| sql::run(db, &format!("DELETE {rows}"), [Millis(time)]))?;
                self.empty_log();
            }
        }
        Ok(())
    }

    /// Deletes some data of a server that removed the bot by `left_by`. False once there is none.
    pub fn purge_some(&mut self, left_by: Timestamp) -> Result<bool> {
        let due = sql::value::<ServerId>(&self.db, "SELECT id FROM servers WHERE left_at <= ?", [Millis(left_by)])?;
        let Some(server) = due else { return Ok(false) };
        self.write(|db| {
            let games = "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE server = ? LIMIT ?)";
            if db.execute(games, (server, PURGE_BATCH))? < PURGE_BATCH {
                for statement in [
                    "DELETE FROM members WHERE server = ?",
                    "DELETE FROM tallies WHERE scope = ?",
                    "DELETE FROM standings WHERE scope = ?",
                    "DELETE FROM servers WHERE id = ?",
                ] {
                    db.execute(statement, [server])?;
                }
            }
            Ok(true)
        })
    }

    /// Deleted rows linger in the write-ahead log until it is emptied. If a backup is reading it,
    /// this gives up at once and later writes overwrite them.
    fn empty_log(&self) {
        let _ = self.db.busy_timeout(super::HASTE);
        let _ = self.db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
        let _ = self.db.busy_timeout(super::PATIENCE);
    }
}
