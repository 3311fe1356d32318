//! Making a copy of the database, and the one that is kept from before an upgrade.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use rusqlite::Connection;

use super::error::FileErrorKind;
use super::{inspect, marks};
use crate::files::{self, beside};
use crate::store::Store;
use crate::store::migrations::FORMAT;

/// How long the copy from before an upgrade is kept. The time is short, since players may since have been forgotten.
const UPGRADE_COPY_DAYS: u64 = 7;

/// The file time of a new copy, which is in the year 2100. An upgrade comes before Discord has said what time it is, so
/// `drop_old_upgrade_copies` sets the real time later.
const NOT_YET_DATED: Duration = Duration::from_hours(131 * 365 * 24);

/// Makes a consistent copy, and checks it.
pub(super) fn write_copy(db: &Connection, copy: &Path, backed_up_at: Option<Timestamp>) -> Result<(), FileErrorKind> {
    files::write_whole(copy, |partial| {
        let name = partial.to_str().ok_or_else(|| FileErrorKind::Unusable("its name is not valid Unicode".into()))?;
        db.execute("VACUUM INTO ?", [name])?;
        if let Some(time) = backed_up_at {
            let copied = Connection::open(partial)?;
            // A partial copy is thrown away whole, so it needs no journal.
            copied.execute_batch("PRAGMA journal_mode = MEMORY")?;
            marks::set(&copied, marks::BACKED_UP_AT, time.as_second())?;
        }
        inspect(partial, true)?;
        Ok(())
    })
}

fn upgrade_copy(database: &Path, format: usize) -> PathBuf {
    beside(database, &format!(".format-{format}"))
}

/// Keeps a copy of a database that is about to be migrated. Does nothing if it is new or needs no migration.
pub(super) fn copy_before_upgrade(db: &Connection, database: &Path) -> Result<(), FileErrorKind> {
    let format: usize = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if !(1..FORMAT).contains(&format) {
        return Ok(());
    }
    let copy = upgrade_copy(database, format);
    tracing::info!("keeping a copy of the database as {} for {UPGRADE_COPY_DAYS} days", copy.display());
    write_copy(db, &copy, None)?;
    Ok(set_time(&copy, SystemTime::UNIX_EPOCH + NOT_YET_DATED)?)
}

fn set_time(file: &Path, time: SystemTime) -> std::io::Result<()> {
    fs::File::options().append(true).open(file)?.set_modified(time)
}

impl Store {
    pub fn drop_old_upgrade_copies(&self, now: Timestamp) {
        let Ok(now) = SystemTime::try_from(now) else { return };
        for copy in (1..FORMAT).map(|format| upgrade_copy(&self.location, format)) {
            let Ok(made) = fs::metadata(&copy).and_then(|file| file.modified()) else { continue };
            let done = match now.duration_since(made) {
                Ok(age) if age < Duration::from_hours(24 * UPGRADE_COPY_DAYS) => Ok(()),
                Ok(_) => fs::remove_file(&copy),
                Err(_) => set_time(&copy, now),
            };
            if let Err(error) = done {
                tracing::warn!("could not expire {}: {error}", copy.display());
            }
        }
    }
}
