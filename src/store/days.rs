//! The days of the daily code.

use jiff::Timestamp;
use rusqlite::types::FromSqlError;
use rusqlite::{Row, params};

use super::sql::{self, Millis};
use super::{Result, Store};
use crate::ids::DayId;
use crate::standings::Day;

impl Store {
    /// The one with the highest number.
    pub fn latest_day(&self) -> Result<Option<Day>> {
        Ok(self.latest_two_days()?.first().copied())
    }

    pub fn latest_two_days(&self) -> Result<Vec<Day>> {
        sql::rows(&self.db, "SELECT * FROM days ORDER BY id DESC LIMIT 2", [], read_day)
    }

    pub fn latest_day_ended(&self, now: Timestamp) -> Result<Option<Day>> {
        sql::row(&self.db, "SELECT * FROM days WHERE ends_at <= ? ORDER BY id DESC", [Millis(now)], read_day)
    }

    /// The latest day that has ended, unless somebody can still finish it.
    pub fn latest_day_over(&self, now: Timestamp) -> Result<Option<Day>> {
        let open = "SELECT 1 FROM dailies INDEXED BY open_dailies CROSS JOIN matches ON id = match_id
                    WHERE guesses IS NULL AND dailies.day = ? AND NOT set_aside";
        match self.latest_day_ended(now)? {
            Some(day) if sql::exists(&self.db, open, [day.id])? => Ok(None),
            ended => Ok(ended),
        }
    }

    /// Of the days with a higher number, the one that ends first.
    pub fn day_after(&self, day: Option<DayId>) -> Result<Option<Day>> {
        sql::row(&self.db, "SELECT * FROM days WHERE id > ? ORDER BY ends_at", [day.unwrap_or(DayId(0))], read_day)
    }

    /// Whether all its games began before any of the two played days before it, as under a clock that was ahead.
    /// One such day would not prove it, since a clock that was behind for a moment can leave one.
    pub fn was_played_early(&self, day: DayId) -> Result<bool> {
        let query = "SELECT count(*) = 2
            FROM (SELECT min(match_id) AS first FROM dailies WHERE day < ?1 GROUP BY day ORDER BY day DESC LIMIT 2)
            WHERE first > (SELECT max(match_id) FROM dailies WHERE day = ?1)";
        Ok(sql::value(&self.db, query, [day])? == Some(true))
    }

    pub fn add_day(&self, day: &Day) -> Result<()> {
        let values = params![day.id, day.date.to_string(), day.rules, day.secret.expose(), Millis(day.ends_at)];
        self.write(|db| sql::run(db, "INSERT INTO days VALUES (?, ?, ?, ?, ?)", values).map(drop))
    }

    /// With its games. What they added to the totals stays.
    pub fn drop_day(&self, day: DayId) -> Result<()> {
        let statements = [
            "DELETE FROM matches WHERE day = ?",
            "DELETE FROM dailies WHERE day = ?",
            "DELETE FROM day_keys WHERE day = ?",
            "DELETE FROM days WHERE id = ?",
        ];
        self.write(|db| statements.iter().try_for_each(|statement| Ok(db.execute(statement, [day]).map(drop)?)))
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
