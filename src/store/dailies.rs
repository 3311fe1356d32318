//! Days, and each player's one game at them.

use jiff::Timestamp;
use jiff::civil::Date;
use ring::hmac;
use rusqlite::types::FromSqlError;
use rusqlite::{Connection, Row, params};

use super::sql::{self, Millis};
use super::{Result, Store, load};
use crate::ids::{DayId, PlayerId, ServerId};
use crate::matches::{Match, Role};
use crate::standings::{Day, Finisher, Streak};

impl Store {
    pub fn latest_day(&self) -> Result<Option<Day>> {
        sql::row(&self.db, "SELECT * FROM days ORDER BY id DESC", [], read_day)
    }

    pub fn add_day(&mut self, day: &Day) -> Result<()> {
        let values = params![day.id, day.date.to_string(), day.rules, day.secret.expose(), Millis(day.ends_at)];
        self.write(|db| sql::run(db, "INSERT INTO days VALUES (?, ?, ?, ?, ?)", values).map(drop))
    }

    pub fn latest_daily(&self, player: PlayerId) -> Result<Option<Match>> {
        self.match_found_by("SELECT match_id FROM dailies WHERE player = ? ORDER BY day DESC", [player])
    }

    pub fn daily(&self, player: PlayerId, day: DayId) -> Result<Option<Match>> {
        self.match_found_by("SELECT match_id FROM dailies WHERE player = ? AND day = ?", (player, day))
    }

    /// Open dailies whose day is over at `now` and that have had no guess after `quiet_since`.
    pub fn lapsed_dailies(&self, now: Timestamp, quiet_since: Timestamp) -> Result<Vec<Match>> {
        self.matches_found_by(
            "SELECT match_id FROM dailies INDEXED BY open_dailies
             WHERE guesses IS NULL
               AND day <= (SELECT id FROM days WHERE ends_at <= ? ORDER BY id DESC)
               AND (SELECT max(at) FROM guesses WHERE guesses.match_id = dailies.match_id) <= ?",
            (Millis(now), Millis(quiet_since)),
        )
    }

    /// The latest day that has ended, unless somebody can still finish it.
    pub fn latest_day_over(&self, now: Timestamp) -> Result<Option<Day>> {
        let ended =
            sql::row(&self.db, "SELECT * FROM days WHERE ends_at <= ? ORDER BY id DESC", [Millis(now)], read_day)?;
        let open = "SELECT 1 FROM dailies INDEXED BY open_dailies CROSS JOIN matches ON id = match_id
                    WHERE guesses IS NULL AND dailies.day = ? AND NOT set_aside";
        match ended {
            Some(day) if sql::exists(&self.db, open, [day.id])? => Ok(None),
            ended => Ok(ended),
        }
    }

    pub fn finishers(&self, server: ServerId, day: DayId) -> Result<Vec<Finisher>> {
        finishers(&self.db, server, day)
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

    /// Whether the player has had their game at this day, even if it is now forgotten or set aside.
    pub fn is_daily_spent(&self, player: PlayerId, day: DayId) -> Result<bool> {
        let finished = "SELECT 1 FROM dailies WHERE player = ? AND day = ? AND guesses IS NOT NULL";
        if sql::exists(&self.db, finished, (player, day))? {
            return Ok(true);
        }
        let Some(hash) = keyed_hash(&self.db, player, day)? else { return Ok(false) };
        sql::exists(&self.db, "SELECT 1 FROM spent_dailies WHERE day = ? AND hash = ?", (day, hash))
    }
}

fn read_day(row: &Row) -> rusqlite::Result<Day> {
    let rules = row.get("rules")?;
    Ok(Day {
        id: row.get("id")?,
        date: row.get::<_, String>("date")?.parse().map_err(FromSqlError::other)?,
        rules,
        secret: load::secret(rules, row.get("secret")?)?,
        ends_at: row.get::<_, Millis>("ends_at")?.0,
    })
}

/// The server's players who have finished, best first.
pub(super) fn finishers(db: &Connection, server: ServerId, day: DayId) -> Result<Vec<Finisher>> {
    sql::rows(
        db,
        "SELECT match_id, name, nullif(guesses, 0) FROM members CROSS JOIN dailies USING (player)
         WHERE server = ?1 AND day = ?2 AND guesses IS NOT NULL
             AND player NOT IN (SELECT player FROM bans WHERE server = ?1)
         ORDER BY guesses = 0, guesses, match_id",
        (server, day),
        |row| Ok(Finisher { id: row.get(0)?, name: row.get(1)?, guesses: row.get(2)? }),
    )
}

fn player_of(daily: &Match) -> Option<PlayerId> {
    daily.person_with(Role::Starter)?.id()
}

/// There is a row to replace only if the player's open game at this day was set aside.
pub(super) fn begin(db: &Connection, day: DayId, daily: &Match) -> Result<()> {
    let statement = "INSERT OR REPLACE INTO dailies (player, day, match_id) VALUES (?, ?, ?)";
    sql::run(db, statement, (player_of(daily), day, daily.id)).map(drop)
}

/// Records the result, and gives the date of the day.
pub(super) fn finish(db: &Connection, day: DayId, daily: &Match) -> Result<Option<Date>> {
    let guesses = daily.boards.iter().find(|board| board.is_won()).map_or(0, |board| board.moves().len());
    sql::run(db, "UPDATE dailies SET guesses = ? WHERE player = ? AND day = ?", (guesses, player_of(daily), day))?;
    let date: Option<String> = sql::value(db, "SELECT date FROM days WHERE id = ?", [day])?;
    Ok(date.and_then(|date| date.parse().ok()))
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
