//! When the bot was last reached, and the days on which it could not be.

use std::collections::BTreeSet;

use jiff::{SignedDuration, Timestamp};
use rusqlite::Connection;

use super::sql::{self, Millis};
use super::{Result, Store};
use crate::ids::DayId;
use crate::standings::Downtime;

impl Store {
    pub fn last_reached(&self) -> Result<Option<Timestamp>> {
        let stored = sql::value(&self.db, "SELECT at FROM last_reached", [])?;
        Ok(stored.map(|Millis(at)| at))
    }

    /// Records that the bot was reached, and the outage that this ends. They are one write, so no outage is counted
    /// twice.
    pub fn note_reached(&self, at: Timestamp, outage: &[(DayId, Downtime)]) -> Result<()> {
        let add_downtime = "INSERT INTO days_with_outages VALUES (?1, ?2, ?3)
                            ON CONFLICT DO UPDATE SET seconds = seconds + ?2, is_in_last_hour = is_in_last_hour OR ?3";
        self.write_without_sync(|db| {
            for (day, downtime) in outage {
                sql::run(db, add_downtime, (day, downtime.length.as_secs(), downtime.is_in_last_hour))?;
            }
            sql::run(db, "INSERT OR REPLACE INTO last_reached VALUES (1, ?)", [Millis(at)])?;
            Ok(())
        })
    }
}

/// The days that break nobody's streak.
pub(super) fn protected_days(db: &Connection) -> Result<BTreeSet<DayId>> {
    let query = "SELECT day, seconds, is_in_last_hour FROM days_with_outages";
    let mut days = BTreeSet::new();
    for (day, seconds, is_in_last_hour) in sql::rows(db, query, [], |row| row.try_into())? {
        let downtime = Downtime { length: SignedDuration::from_secs(seconds), is_in_last_hour };
        if downtime.protects_streaks() {
            days.insert(day);
        }
    }
    Ok(days)
}
