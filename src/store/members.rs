//! Who uses the bot in each server, and whose dailies the server is shown.
//!
//! A daily belongs to no server. It is shown where its player has played something, until they stay away for long.

use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp};
use rusqlite::Connection;

use super::keys::period_key;
use super::sql::{self, Millis};
use super::{Result, Store};
use crate::ids::{PlayerId, ServerId};
use crate::matches::Player;
use crate::standings::Period;

/// A server is shown no new dailies of a member who has not used the bot there for this long.
const LONGEST_ABSENCE: SignedDuration = SignedDuration::from_hours(90 * 24);

/// How many absent members one transaction deals with, so that moves go on between two.
const MEMBERS_IN_A_BATCH: usize = 25;

/// What a player has just done in a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    UsedTheBot,
    Played,
}

impl Store {
    /// Records a member's name and activity. Says whether this makes the server begin to be shown their dailies.
    pub fn note_member(&self, server: ServerId, player: &Player, activity: Activity, now: Timestamp) -> Result<bool> {
        let member = (server, player.id);
        let played_at = (activity == Activity::Played).then_some(Millis(now));
        self.write_without_sync(|db| {
            let save = "INSERT INTO members (server, player, name, last_played_at, last_daily_shown) VALUES (?1, ?2, ?3, ?4, 0)
                        ON CONFLICT DO UPDATE SET name = ?3, last_played_at = coalesce(?4, last_played_at)";
            sql::run(db, save, (server, player.id, &player.name, played_at))?;
            let note_use = "UPDATE members SET last_used_at = ? WHERE server = ? AND player = ? AND last_played_at IS NOT NULL";
            let has_ever_played = sql::run(db, note_use, (Millis(now), server, player.id))? > 0;
            if !has_ever_played || shows_dailies(db, server, player.id)? {
                return Ok(false);
            }
            sql::run(db, "UPDATE members SET last_daily_shown = NULL WHERE server = ? AND player = ?", member)?;
            sql::run(db, "DELETE FROM standings WHERE scope = ? AND kind = 'dailies' AND player = ?", member)?;
            Ok(true)
        })
    }

    /// Finds the server in which the player last played. A server counts only if it is shown their dailies and somebody
    /// else's, and has not banned them.
    pub fn last_played_with_others(&self, player: PlayerId) -> Result<Option<ServerId>> {
        let query = "SELECT server FROM members AS own WHERE player = ?1 AND last_daily_shown IS NULL
                         AND NOT EXISTS (SELECT 1 FROM bans WHERE server = own.server AND player = ?1)
                         AND EXISTS (SELECT 1 FROM members WHERE server = own.server AND player != ?1 AND last_daily_shown IS NULL)
                     ORDER BY last_played_at DESC";
        sql::value(&self.db, query, [player])
    }

    /// Stops showing servers the new dailies of some members who have stayed away. Says whether there were any.
    ///
    /// Each server gets a copy of the member's totals, so that the results in its tables stay.
    pub fn stop_showing_some_absent_members(&self, now: Timestamp, today: Date) -> Result<bool> {
        let query = "SELECT server, player FROM members INDEXED BY members_showing_dailies
                     WHERE last_daily_shown IS NULL AND last_used_at <= ? LIMIT ?";
        let absent: Vec<(ServerId, PlayerId)> =
            sql::rows(&self.db, query, (Millis(now - LONGEST_ABSENCE), MEMBERS_IN_A_BATCH), |row| row.try_into())?;
        if absent.is_empty() {
            return Ok(false);
        }
        let copy_totals =
            "INSERT OR REPLACE INTO standings SELECT ?1, 'dailies', period, mode, player, played, won, guesses
                           FROM standings INDEXED BY standings_by_player
                           WHERE player = ?2 AND scope = -1 AND kind = 'games' AND period = ?3";
        let stop = "UPDATE members SET last_daily_shown =
                        (SELECT coalesce(max(day), 0) FROM dailies WHERE player = ?2 AND guesses IS NOT NULL)
                    WHERE server = ?1 AND player = ?2";
        // Yesterday's week is still needed for its recap.
        let mut periods = Period::EACH.map(|period| period_key(period, today)).to_vec();
        periods.extend(today.yesterday().map(|yesterday| period_key(Period::Week, yesterday)));
        self.write_without_sync(|db| {
            for (server, player) in absent {
                for period in &periods {
                    sql::run(db, copy_totals, (server, player, period))?;
                }
                sql::run(db, stop, (server, player))?;
            }
            Ok(true)
        })
    }
}

pub(super) fn shows_dailies(db: &Connection, server: ServerId, player: PlayerId) -> Result<bool> {
    let query = "SELECT 1 FROM members WHERE server = ? AND player = ? AND last_daily_shown IS NULL";
    sql::exists(db, query, (server, player))
}

pub(super) fn member_name(db: &Connection, server: ServerId, player: PlayerId) -> Result<Option<String>> {
    sql::value(db, "SELECT name FROM members WHERE server = ? AND player = ?", (server, player))
}
