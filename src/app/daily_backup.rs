//! The backup that the running bot makes each day.

use std::path::PathBuf;

use jiff::{Timestamp, ZonedDateTime};

use super::App;
use crate::store;

/// A backup that is still to be made. Making it takes a while, so that is done off the app's thread.
pub struct DailyBackup {
    database: PathBuf,
    now: ZonedDateTime,
    kept: usize,
}

impl App {
    /// Gives the backup to make, or `None` if the host wants no backups. In both cases the day's first call compacts
    /// the database, which clears the last traces of forgotten players.
    pub fn daily_backup(&mut self, now: Timestamp) -> Option<DailyBackup> {
        let now = now.to_zoned_datetime(self.policy.time_zone.clone());
        if self.compacted_on != Some(now.date()) {
            self.compacted_on = Some(now.date());
            self.store.compact();
        }
        let kept = self.policy.backups;
        (kept > 0).then(|| DailyBackup { database: self.store.location().into(), now, kept })
    }
}

impl DailyBackup {
    pub fn make_unless_made(self) {
        match store::back_up_day(&self.database, &self.now, self.kept) {
            Ok(Some(copy)) => tracing::info!("made today's backup, {}", copy.display()),
            Ok(None) => {}
            Err(error) => tracing::warn!("could not make today's backup, and will try again in an hour. {error}"),
        }
    }
}
