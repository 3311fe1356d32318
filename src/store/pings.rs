//! Who has lately pinged whom with an invitation, and who has declined one.

use jiff::{SignedDuration, Timestamp};

use super::sql::{self, Millis};
use super::{Result, Store};
use crate::ids::PlayerId;

/// Within this time, a pair of players gets one ping, and one player sends at most `MOST_FROM_ONE_SENDER`.
const PING_WINDOW: SignedDuration = SignedDuration::from_mins(10);
const MOST_FROM_ONE_SENDER: usize = 5;
const QUIET_AFTER_DECLINE: SignedDuration = SignedDuration::from_hours(24);

impl Store {
    /// Says whether the invitation may ping the friend, and records the ping if it may.
    pub fn claim_ping(&self, sender: PlayerId, friend: PlayerId, now: Timestamp) -> Result<bool> {
        let since = Millis(now - PING_WINDOW);
        let at = Millis(now);
        self.write_without_sync(|db| {
            let declined = "SELECT 1 FROM invitations WHERE sender = ? AND friend = ? AND declined_at > ?";
            let sent = "SELECT count(*) FROM invitations WHERE sender = ? AND pinged_at > ?";
            if sql::exists(db, declined, (sender, friend, Millis(now - QUIET_AFTER_DECLINE)))? {
                return Ok(false);
            }
            let pings_sent: usize = sql::value(db, sent, (sender, &since))?.unwrap_or(0);
            if pings_sent >= MOST_FROM_ONE_SENDER {
                return Ok(false);
            }
            let pair = "INSERT INTO pings VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET at = ?3 WHERE at <= ?4";
            if sql::run(db, pair, (sender.min(friend), sender.max(friend), &at, &since))? == 0 {
                return Ok(false);
            }
            sql::run(db, "INSERT OR REPLACE INTO invitations VALUES (?, ?, ?, NULL)", (sender, friend, &at))?;
            Ok(true)
        })
    }

    pub fn note_declined(&self, sender: PlayerId, friend: PlayerId, now: Timestamp) -> Result<()> {
        let statement = "INSERT INTO invitations VALUES (?1, ?2, NULL, ?3) ON CONFLICT DO UPDATE SET declined_at = ?3";
        self.write_one(statement, (sender, friend, Millis(now)))
    }

    pub fn drop_old_pings(&self, now: Timestamp) -> Result<()> {
        self.drop_until("FROM pings WHERE at <= ?", now - PING_WINDOW)?;
        self.drop_until("FROM invitations WHERE declined_at IS NULL AND pinged_at <= ?", now - PING_WINDOW)?;
        self.drop_until("FROM invitations WHERE declined_at <= ?", now - QUIET_AFTER_DECLINE)
    }
}
