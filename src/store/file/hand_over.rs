//! Moving the database to the folder of a service.

use std::fs;
use std::path::{Path, PathBuf};

use super::copies::write_copy;
use super::error::{FileError, FileErrorKind, about};
use super::inspect;
use super::owner::give_to_owner;
use super::side_files::{LOCK, is_locked, lock, remove_sqlite_side_files};
use crate::files::beside;

/// Where a database is kept once a service has taken it over.
pub fn handed_over(database: &Path) -> PathBuf {
    beside(database, ".before-service")
}

/// Whether a bot has run on this database, even if the file itself is gone.
pub fn has_been_used(database: &Path) -> bool {
    database.exists() || beside(database, LOCK).exists()
}

pub fn require_unused(database: &Path) -> Result<(), FileError> {
    about(database, || if is_locked(&fs::canonicalize(database)?)? { Err(FileErrorKind::InUse) } else { Ok(()) })
}

/// Moves the database to `to`. The old one is kept under another name, so that no bot plays on in it by mistake. This
/// fails if a bot is using it now.
pub fn hand_over(database: &Path, to: &Path) -> Result<(), FileError> {
    let (real, _lock, db) = about(database, || {
        let real = fs::canonicalize(database)?;
        Ok((real.clone(), lock(&real)?, inspect(&real, true)?))
    })?;
    about(to, || {
        write_copy(&db, to, None)?;
        Ok(give_to_owner(to, to)?)
    })?;
    about(database, || {
        write_copy(&db, &handed_over(database), None)?;
        give_to_owner(&real, &handed_over(database))?;
        drop(db);
        fs::remove_file(&real)?;
        remove_sqlite_side_files(&real)?;
        fs::remove_file(beside(&real, LOCK))?;
        Ok(())
    })
}
