//! Each player's one game at a day's code.

use jiff::Timestamp;
use jiff::civil::Date;
use ring::hmac;
use rusqlite::Connection;

use super::sql::{self, Millis};
use super::{Result, Store, outages};
use crate::ids::{DayId, MatchId, PlayerId, ServerId};
use crate::matches::{Format, Match, Role};
use crate::standings::{Finisher, Streak};

/// The end of a query for the finished dailies of day `?2` that server `?1` may see.
pub(super) const FINISHED_IN_SERVER: &str =
    "FROM members CROSS JOIN dailies USING (player) LEFT JOIN prefs USING (player)
    WHERE server = ?1 AND day = ?2 AND guesses IS NOT NULL AND coalesce(day <= last_daily_shown, 1)
        AND player NOT IN (SELECT player FROM bans WHERE server = ?1)";

impl Store {
    pub fn latest_daily(&self, player: PlayerId) -> Result<Option<Match>> {
        self.match_found_by("SELECT match_id FROM dailies WHERE player = ? ORDER BY day DESC", [player])
    }

    pub fn daily(&self, player: PlayerId, day: DayId) -> Result<Option<Match>> {
        self.match_found_by("SELECT match_id FROM dailies WHERE player = ? AND day = ?", (player, day))
    }

    /// Whether anybody whose dailies the server is shown has finished this day's.
    pub fn has_finisher(&self, server: ServerId, day: DayId) -> Result<bool> {
        sql::exists(&self.db, &format!("SELECT 1 {FINISHED_IN_SERVER}"), (server, day))
    }

    /// The streak as it stood on `day`.
    pub fn streak(&self, player: PlayerId, day: DayId) -> Result<Streak> {
        streak(&self.db, player, day)
    }

    pub fn daily_skill(&self, player: PlayerId, day: DayId) -> Result<Option<usize>> {
        sql::value(
            &self.db,
            "SELECT skill FROM dailies WHERE player = ? AND day = ? AND skill IS NOT NULL",
            (player, day),
        )
    }

    /// Stores a daily's skill score. The score can be worked out again, so the write needs no sync.
    pub fn set_daily_skill(&self, daily: MatchId, player: PlayerId, skill: usize) -> Result<()> {
        let statement = "UPDATE dailies SET skill = ? WHERE player = ? AND match_id = ?";
        self.write_one_without_sync(statement, (skill, player, daily))
    }

    /// Records that the player shared this daily, and says whether it is the first time.
    pub fn mark_shared(&self, player: PlayerId, day: DayId) -> Result<bool> {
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

/// The server's players who have finished, best first.
pub(super) fn finishers(db: &Connection, server: ServerId, day: DayId) -> Result<Vec<Finisher>> {
    let query = format!(
"SELECT match_id, name, nullif(guesses, 0), skill, shows_guesses AND hides_guesses IS NOT 1 {FINISHED_IN_SERVER}
         ORDER BY guesses = 0, guesses, skill DESC, match_id");
    sql::rows(db, &query, (server, day), |row| {
        let (id, name, guesses, skill, shows_guesses) = row.try_into()?;
        Ok(Finisher { id, name, guesses, skill, shows_guesses })
    })
}

fn player_of(daily: &Match) -> Option<PlayerId> {
    daily.person_with(Role::Starter)?.id()
}

/// Records that a daily has begun. It replaces a row only if the player's open game at this day was set aside.
pub(super) fn begin(db: &Connection, day: DayId, daily: &Match) -> Result<()> {
    sql::run(db, "UPDATE reminders SET ignored = 0 WHERE player = ?", [player_of(daily)])?;
    let statement = "INSERT OR REPLACE INTO dailies (player, day, match_id, shows_guesses) VALUES (?, ?, ?, 1)";
    sql::run(db, statement, (player_of(daily), day, daily.id)).map(drop)
}

/// If the match is a daily, records its result and gives the date of its day.
pub(super) fn finish(db: &Connection, daily: &Match) -> Result<Option<Date>> {
    let Format::Daily(day) = daily.format() else { return Ok(None) };
    let guesses = daily.boards.iter().find(|board| board.is_won()).map_or(0, |board| board.moves().len());
    sql::run(db, "UPDATE dailies SET guesses = ? WHERE player = ? AND day = ?", (guesses, player_of(daily), day))?;
    let date: Option<String> = sql::value(db, "SELECT date FROM days WHERE id = ?", [day])?;
    let date = date.and_then(|date| date.parse().ok()).ok_or(super::Error::Unreadable("the date of a daily"))?;
    Ok(Some(date))
}

pub(super) fn streak(db: &Connection, player: PlayerId, day: DayId) -> Result<Streak> {
    // A daily that ran out of time had no ending to show the streak, so it counts as a day that was missed.
    let query = "SELECT day, guesses > 0 FROM dailies WHERE player = ?1 AND day <= ?2
                     AND NOT (guesses IS 0 AND day < ?2 AND EXISTS (SELECT 1 FROM boards WHERE match_id = dailies.match_id AND stopped))
                 ORDER BY day";
    let history = sql::rows(db, query, (player, day), |row| row.try_into())?;
    Ok(Streak::of(&history, day, &outages::protected_days(db)?))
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
