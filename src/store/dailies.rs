//! Days, and each player's one game at them.

use jiff::Timestamp;
use jiff::civil::Date;
use ring::hmac;
use rusqlite::types::FromSqlError;
use rusqlite::{Connection, Row, params};

use super::sql::{self, Millis};
use super::{Result, Store};
use crate::game::Mode;
use crate::ids::{DayId, GameId, PlayerId, ServerId};
use crate::record::{Day, Finisher, STARTER, Streak, Table};

impl Store {
    pub fn latest_day(&self) -> Result<Option<Day>> {
        sql::row(&self.db, "SELECT * FROM days ORDER BY id DESC", [], read_day)
    }

    pub fn add_day(&mut self, day: &Day) -> Result<()> {
        let values =
            params![day.id, day.date.to_string(), day.mode, day.secret.expose().to_string(), Millis(day.ends_at)];
        self.write(|db| sql::run(db, "INSERT INTO days VALUES (?, ?, ?, ?, ?)", values).map(drop))
    }

    pub fn latest_daily(&self, player: PlayerId) -> Result<Option<Table>> {
        self.table_found_by("SELECT game FROM dailies WHERE player = ? ORDER BY day DESC", [player])
    }

    pub fn daily(&self, player: PlayerId, day: DayId) -> Result<Option<Table>> {
        self.table_found_by("SELECT game FROM dailies WHERE player = ? AND day = ?", (player, day))
    }

    /// Open dailies whose day is over at `now` and that have had no guess after `quiet_since`.
    pub fn lapsed_dailies(&self, now: Timestamp, quiet_since: Timestamp) -> Result<Vec<Table>> {
        let ids: Vec<GameId> = sql::rows(
            &self.db,
            "SELECT game FROM dailies INDEXED BY open_dailies
             WHERE guesses IS NULL
               AND day <= (SELECT id FROM days WHERE ends_at <= ? ORDER BY id DESC)
               AND (SELECT max(at) FROM guesses WHERE guesses.game = dailies.game) <= ?",
            (Millis(now), Millis(quiet_since)),
            |row| row.get(0),
        )?;
        ids.into_iter().filter_map(|id| self.table(id).transpose()).collect()
    }

    /// The server's players who have finished, best first.
    pub fn finishers(&self, server: ServerId, day: DayId) -> Result<Vec<Finisher>> {
        sql::rows(
            &self.db,
            "SELECT name, nullif(guesses, 0) FROM dailies CROSS JOIN members USING (player)
             WHERE server = ? AND day = ? AND guesses IS NOT NULL ORDER BY guesses = 0, guesses, game",
            (server, day),
            |row| Ok(Finisher { name: row.get(0)?, guesses: row.get(1)? }),
        )
    }

    /// The streak as it stood on `day`.
    pub fn streak(&self, player: PlayerId, day: DayId) -> Result<Streak> {
        streak(&self.db, player, day)
    }

    /// Whether this is the first time.
    pub fn mark_shared(&mut self, player: PlayerId, day: DayId) -> Result<bool> {
        let statement = "UPDATE dailies SET shared = 1 WHERE player = ? AND day = ? AND NOT shared";
        self.write(|db| Ok(sql::run(db, statement, (player, day))? > 0))
    }

    /// Whether the player began this daily and was then forgotten.
    pub fn is_daily_spent(&self, player: PlayerId, day: DayId) -> Result<bool> {
        let Some(hash) = keyed_hash(&self.db, player, day)? else { return Ok(false) };
        sql::exists(&self.db, "SELECT 1 FROM spent_dailies WHERE day = ? AND hash = ?", (day, hash))
    }
}

fn read_day(row: &Row) -> rusqlite::Result<Day> {
    let mode: Mode = row.get("mode")?;
    let secret = mode.rules().read_secret(&row.get::<_, String>("secret")?.as_str().into());
    Ok(Day {
        id: row.get("id")?,
        date: row.get::<_, String>("date")?.parse().map_err(FromSqlError::other)?,
        mode,
        secret: secret.map_err(|_| FromSqlError::InvalidType)?,
        ends_at: row.get::<_, Millis>("ends_at")?.0,
    })
}

pub(super) fn begin(db: &Connection, day: DayId, table: &Table) -> Result<()> {
    let statement = "INSERT INTO dailies (player, day, game) VALUES (?, ?, ?)";
    sql::run(db, statement, (table.player_in(STARTER), day, table.id)).map(drop)
}

/// Records the result, and gives the date that it counts for.
pub(super) fn finish(db: &Connection, day: DayId, table: &Table) -> Result<Date> {
    let guesses = table.winner().map_or(0, |_| table.turns().len());
    let statement = "UPDATE dailies SET guesses = ? WHERE player = ? AND day = ?";
    sql::run(db, statement, (guesses, table.player_in(STARTER), day))?;
    let day = sql::row(db, "SELECT * FROM days WHERE id = ?", [day], read_day)?;
    Ok(day.ok_or(super::Error::Replay(table.id))?.date)
}

pub(super) fn streak(db: &Connection, player: PlayerId, day: DayId) -> Result<Streak> {
    let query = "SELECT day, guesses > 0 FROM dailies WHERE player = ? AND day <= ? ORDER BY day";
    let history = sql::rows(db, query, (player, day), |row| row.try_into())?;
    Ok(Streak::of(&history, day))
}

/// Remembers, without the player's id, that today's daily was begun.
pub(super) fn mark_spent(db: &Connection, player: PlayerId, now: Timestamp) -> Result<()> {
    let query = "SELECT day FROM dailies JOIN days ON id = day WHERE player = ? AND ends_at > ?";
    let Some(day) = sql::value::<DayId>(db, query, (player, Millis(now)))? else { return Ok(()) };
    sql::run(db, "INSERT OR IGNORE INTO day_keys VALUES (?, ?)", (day, rand::random::<[u8; 32]>()))?;
    let hash = keyed_hash(db, player, day)?;
    sql::run(db, "INSERT OR IGNORE INTO spent_dailies VALUES (?, ?)", (day, hash)).map(drop)
}

fn keyed_hash(db: &Connection, player: PlayerId, day: DayId) -> Result<Option<Vec<u8>>> {
    let key: Option<Vec<u8>> = sql::value(db, "SELECT key FROM day_keys WHERE day = ?", [day])?;
    let hash = |key: Vec<u8>| hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, &key), &player.0.to_be_bytes());
    Ok(key.map(|key| hash(key).as_ref().to_vec()))
}
