//! The days of the daily code.

use jiff::Timestamp;
use rusqlite::types::FromSqlError;
use rusqlite::{Row, params};

use super::sql::{self, Millis};
use super::{Result, Store};
use crate::ids::DayId;
use crate::standings::Day;

impl Store {
    pub fn day(&self, id: DayId) -> Result<Option<Day>> {
        sql::row(&self.db, "SELECT * FROM days WHERE id = ?", [id], read_day)
    }

    pub fn latest_day(&self) -> Result<Option<Day>> {
        sql::row(&self.db, "SELECT * FROM days ORDER BY id DESC", [], read_day)
    }

    pub fn latest_day_ended(&self, now: Timestamp) -> Result<Option<Day>> {
        sql::row(&self.db, "SELECT * FROM days WHERE ends_at <= ? ORDER BY id DESC", [Millis(now)], read_day)
    }

    /// Gives the latest day that has ended, or `None` if somebody can still finish its daily.
    pub fn latest_day_over(&self, now: Timestamp) -> Result<Option<Day>> {
        match self.latest_day_ended(now)? {
            Some(day) if self.is_day_over(day.id, now)? => Ok(Some(day)),
            _ => Ok(None),
        }
    }

    /// Whether the day has ended, and nobody can still finish its daily.
    pub fn is_day_over(&self, day: DayId, now: Timestamp) -> Result<bool> {
        let ended = "SELECT 1 FROM days WHERE id = ? AND ends_at <= ?";
        let open = "SELECT 1 FROM dailies INDEXED BY open_dailies CROSS JOIN matches ON id = match_id
                    WHERE guesses IS NULL AND dailies.day = ? AND NOT set_aside";
        Ok(sql::exists(&self.db, ended, (day, Millis(now)))? && !sql::exists(&self.db, open, [day])?)
    }

    /// Gives the day that ends first, of those that have not ended.
    pub fn first_day_to_end(&self, now: Timestamp) -> Result<Option<Day>> {
        sql::row(&self.db, "SELECT * FROM days WHERE ends_at > ? ORDER BY ends_at", [Millis(now)], read_day)
    }

    pub fn first_free_day_number(&self, mut from: DayId) -> Result<DayId> {
        while sql::exists(&self.db, "SELECT 1 FROM days WHERE id = ?", [from])? {
            from.0 += 1;
        }
        Ok(from)
    }

    pub fn add_day(&self, day: &Day) -> Result<()> {
        let values = params![day.id, day.date.to_string(), day.rules, day.secret.expose(), Millis(day.ends_at)];
        self.write_one("INSERT INTO days VALUES (?, ?, ?, ?, ?)", values)
    }
}

fn read_day(row: &Row) -> rusqlite::Result<Day> {
    let rules = row.get("rules")?;
    Ok(Day {
        id: row.get("id")?,
        date: row.get::<_, String>("date")?.parse().map_err(FromSqlError::other)?,
        rules,
        secret: sql::read_secret(rules, row.get("secret")?)?,
        ends_at: row.get::<_, Millis>("ends_at")?.0,
    })
}
