//! The servers that the bot is in, and players' own settings.

use jiff::Timestamp;

use super::sql::{self, Millis};
use super::{Result, Store};
use crate::ids::{MatchId, PlayerId, ServerId};

use crate::preferences::Prefs;

impl Store {
    /// Whether the player has made a guess in any match but the current one.
    pub fn has_guessed_outside(&self, player: PlayerId, current: Option<MatchId>) -> Result<bool> {
        sql::exists(
            &self.db,
            "SELECT 1 FROM seats CROSS JOIN guesses USING (match_id, seat) WHERE player = ? AND match_id IS NOT ?",
            (player, current),
        )
    }

    pub fn prefs(&self, player: PlayerId) -> Result<Prefs> {
        let read =
            |row: &rusqlite::Row| Ok(Prefs { words: row.get(0)?, language: row.get(1)?, hides_guesses: row.get(2)? });
        let query = "SELECT words, language, hides_guesses FROM prefs WHERE player = ?";
        let stored = sql::row(&self.db, query, [player], read)?;
        Ok(stored.unwrap_or_default())
    }

    pub fn set_prefs(&self, player: PlayerId, prefs: Prefs) -> Result<()> {
        let statement = "INSERT OR REPLACE INTO prefs (player, words, language, hides_guesses) VALUES (?, ?, ?, ?)";
        self.write_one(statement, (player, prefs.words, prefs.language, prefs.hides_guesses))
    }

    /// The servers that the bot is in, as far as it knows.
    pub fn servers(&self) -> Result<Vec<ServerId>> {
        sql::rows(&self.db, "SELECT id FROM servers WHERE left_at IS NULL", [], |row| row.get(0))
    }

    pub fn note_present(&self, server: ServerId) -> Result<()> {
        if sql::exists(&self.db, "SELECT 1 FROM servers WHERE id = ? AND left_at IS NULL", [server])? {
            return Ok(());
        }
        self.write_one_without_sync("INSERT OR REPLACE INTO servers (id) VALUES (?)", [server])
    }

    /// Records that the app was used in a place that has no bot. It writes at most once a day for each place.
    pub fn note_used(&self, server: ServerId, now: Timestamp) -> Result<()> {
        let recently = "SELECT 1 FROM servers WHERE id = ?1 AND last_used_at BETWEEN ?2 - 86400000 AND ?2";
        if sql::exists(&self.db, recently, (server, Millis(now)))? {
            return Ok(());
        }
        let statement = "INSERT INTO servers VALUES (?1, ?2, ?2)
                         ON CONFLICT DO UPDATE SET left_at = coalesce(left_at, ?2), last_used_at = ?2";
        self.write_one_without_sync(statement, (server, Millis(now)))
    }

    pub fn note_removed(&self, server: ServerId, now: Timestamp) -> Result<()> {
        let statement = "INSERT INTO servers (id, left_at) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET left_at = coalesce(left_at, ?2)";
        self.write_one(statement, (server, Millis(now)))
    }
}
