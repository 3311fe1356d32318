//! Who has asked to be reminded of the daily.

use jiff::Timestamp;
use rusqlite::Row;

use super::sql::{self, Millis};
use super::{Result, Store};
use crate::ids::{ChannelId, PlayerId};
use crate::matches::Place;
use crate::standings::Reminder;

impl Store {
    pub fn has_reminder(&self, player: PlayerId) -> Result<bool> {
        sql::exists(&self.db, "SELECT 1 FROM reminders WHERE player = ?", [player])
    }

    pub fn reminder(&self, player: PlayerId) -> Result<Option<Reminder>> {
        sql::row(&self.db, "SELECT * FROM reminders WHERE player = ?", [player], read)
    }

    /// Finds the reminder that has been due longest. `in_terminal` chooses between the terminal's players and
    /// Discord's.
    pub fn due_reminder(&self, now: Timestamp, in_terminal: bool) -> Result<Option<Reminder>> {
        let query = "SELECT * FROM reminders WHERE due_at <= ? AND (channel IS ?) = ? ORDER BY due_at";
        sql::row(&self.db, query, (Millis(now), Place::TERMINAL.channel, in_terminal), read)
    }

    pub fn save_reminder(&self, reminder: Reminder) -> Result<()> {
        let Reminder { player, channel, language, minute_of_day, due_at, ignored } = reminder;
        let values = (player, channel, language, minute_of_day, Millis(due_at), ignored);
        self.write_one("INSERT OR REPLACE INTO reminders VALUES (?, ?, ?, ?, ?, ?)", values)
    }

    pub fn set_reminders_channel(&self, player: PlayerId, channel: ChannelId) -> Result<()> {
        let statement = "UPDATE reminders SET channel = ? WHERE player = ?";
        self.write_one_without_sync(statement, (channel, player))
    }

    pub fn delete_reminder(&self, player: PlayerId) -> Result<()> {
        self.write_one("DELETE FROM reminders WHERE player = ?", [player])
    }
}

fn read(row: &Row) -> rusqlite::Result<Reminder> {
    Ok(Reminder {
        player: row.get("player")?,
        channel: row.get("channel")?,
        language: row.get("language")?,
        minute_of_day: row.get("minute_of_day")?,
        due_at: row.get::<_, Millis>("due_at")?.0,
        ignored: row.get("ignored")?,
    })
}
