//! Copies of the database: a host's backup, and the one that is made before an upgrade.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, io};

use jiff::Timestamp;
use rusqlite::Connection;

use super::error::{FileError, FileErrorKind, about};
use super::inspect;
use super::side_files::beside;
use crate::private_file;
use crate::store::Store;
use crate::store::migrations::FORMAT;

/// It holds what players have since asked to have forgotten, so it is not kept long.
const UPGRADE_COPY_DAYS: u64 = 7;

/// Makes a consistent copy. It works beside a running bot.
pub fn backup(path: &Path, copy: &Path) -> Result<(), FileError> {
    let db = about(path, || {
        if !path.exists() {
            return Err(FileErrorKind::Missing);
        }
        inspect(&fs::canonicalize(path)?, true)
    })?;
    about(copy, || write_copy(&db, copy))
}

fn write_copy(db: &Connection, copy: &Path) -> Result<(), FileErrorKind> {
    private_file::create(copy).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => FileErrorKind::Exists,
        _ => error.into(),
    })?;
    let name = fs::canonicalize(copy)?;
    let copied = match name.to_str() {
        Some(name) => db.execute("VACUUM INTO ?", [name]).map_err(FileErrorKind::from),
        None => Err(FileErrorKind::Unusable("its name is not valid Unicode".into())),
    };
    // SQLite does not wait for the disk to have such a copy.
    let copied = copied.and_then(|_| Ok(fs::File::options().append(true).open(copy)?.sync_all()?));
    if copied.is_err() {
        let _ = fs::remove_file(copy);
    }
    copied
}

fn upgrade_copy(database: &Path, format: usize) -> PathBuf {
    beside(database, &format!(".format-{format}"))
}

/// Does nothing if the database is new or needs no migration.
pub(super) fn copy_before_upgrade(db: &Connection, database: &Path) -> Result<(), FileErrorKind> {
    let format: usize = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if !(1..FORMAT).contains(&format) {
        return Ok(());
    }
    // It gets its name only once it is whole.
    let (copy, partial) = (upgrade_copy(database, format), beside(database, ".partial"));
    tracing::info!("keeping a copy of the database as {} for {UPGRADE_COPY_DAYS} days", copy.display());
    let _ = fs::remove_file(&partial);
    write_copy(db, &partial)?;
    Ok(fs::rename(partial, copy)?)
}

impl Store {
    pub fn drop_old_upgrade_copies(&self, now: Timestamp) {
        let Ok(now) = SystemTime::try_from(now) else { return };
        for copy in (1..FORMAT).map(|format| upgrade_copy(&self.location, format)) {
            let Ok(made) = fs::metadata(&copy).and_then(|file| file.modified()) else { continue };
            let done = match now.duration_since(made) {
                Ok(age) if age < Duration::from_hours(24 * UPGRADE_COPY_DAYS) => Ok(()),
                Ok(_) => fs::remove_file(&copy),
                // The clock was ahead when it was made, so its days are counted from now.
                Err(_) => fs::File::options().append(true).open(&copy).and_then(|file| file.set_modified(now)),
            };
            if let Err(error) = done {
                tracing::warn!("could not expire {}: {error}", copy.display());
            }
        }
    }
}
