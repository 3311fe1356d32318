//! Putting a backup in the database's place.

use std::path::{Path, PathBuf};
use std::{fs, io};

use rusqlite::Connection;

use super::error::{FileError, FileErrorKind, about};
use super::owner::give_to_owner;
use super::side_files::{LOCK, LOG, LOG_INDEX, lock, require_own_folder};
use super::{has_stale_log, inspect};
use crate::files::{self, PARTIAL, beside};

/// Gives the path at which the old database was kept, if there was one.
pub fn restore(database: &Path, backup: &Path) -> Result<Option<PathBuf>, FileError> {
    let database = &fs::canonicalize(database).unwrap_or_else(|_| database.into());
    let _lock = about(database, || {
        require_own_folder(database)?;
        lock(database)
            .map_err(|kind| if matches!(kind, FileErrorKind::InUse) { FileErrorKind::InUseByBot } else { kind })
    })?;
    let staged = beside(database, PARTIAL);
    let kept = about(database, || Ok(give_to_owner(database, &beside(database, LOCK))?))
        .and_then(|()| about(backup, || stage(backup, &staged)))
        .and_then(|()| about(database, || replace(database, &staged)));
    remove_with_side_files(&staged);
    kept
}

/// The backup is checked as a copy, so that it is never changed and may be anywhere, even in the database's place.
fn stage(backup: &Path, staged: &Path) -> Result<(), FileErrorKind> {
    if backup.extension().is_some_and(|extension| extension == &PARTIAL[1..]) {
        return Err(FileErrorKind::BadBackup("it was never finished".into()));
    }
    if !backup.is_file() {
        return Err(FileErrorKind::BadBackup("there is no such file".into()));
    }
    remove_with_side_files(staged);
    copy_private(backup, staged)?;
    if beside(backup, LOG).exists() && !has_stale_log(backup) {
        copy_private(&beside(backup, LOG), &beside(staged, LOG))?;
    }
    let staged = fs::canonicalize(staged)?;
    let format =
        inspect(&staged, true).and_then(|db| Ok(db.pragma_query_value(None, "user_version", |row| row.get(0))?));
    match format {
        Ok(0) => Err(FileErrorKind::BadBackup("it is empty".into())),
        Ok(_) => Ok(Connection::open(&staged)?.execute_batch("PRAGMA journal_mode = DELETE")?),
        Err(FileErrorKind::Damaged(cause)) => Err(FileErrorKind::BadBackup(cause)),
        Err(FileErrorKind::Foreign) => Err(FileErrorKind::BadBackup("it is another program's database".into())),
        Err(other) => Err(other),
    }
}

/// The old database is copied whole before anything of it is removed, so a stop at any point loses nothing.
fn replace(database: &Path, staged: &Path) -> Result<Option<PathBuf>, FileErrorKind> {
    give_to_owner(database, staged)?;
    let mut names = (1..).map(|number| beside(database, &format!(".before-restore-{number}")));
    let kept = names.find(|name| !name.exists()).filter(|_| database.exists());
    if let Some(kept) = &kept {
        remove_with_side_files(kept);
        // The log comes first, so that the database never has its name without it.
        let mut parts = [LOG, ""].into_iter().filter(|part| beside(database, part).exists());
        let copied = parts.try_for_each(|part| copy_whole(&beside(database, part), &beside(kept, part)));
        copied.inspect_err(|_| remove_with_side_files(kept))?;
    }
    fs::rename(staged, database)?;
    // A stop just here leaves the old log, which the bot notices. Removed first, it would be missed by nobody.
    for part in [LOG, LOG_INDEX] {
        fs::remove_file(beside(database, part)).or_else(ignore_missing)?;
    }
    Ok(kept)
}

fn copy_whole(from: &Path, to: &Path) -> io::Result<()> {
    files::write_whole(to, |partial| copy_over(from, partial))
}

fn copy_private(from: &Path, to: &Path) -> io::Result<()> {
    files::create_private(to)?;
    copy_over(from, to)
}

/// Unlike `fs::copy`, it leaves the rights of `to` as they are.
fn copy_over(from: &Path, to: &Path) -> io::Result<()> {
    let (mut from, mut to) = (fs::File::open(from)?, fs::File::create(to)?);
    io::copy(&mut from, &mut to)?;
    to.sync_all()
}

fn remove_with_side_files(path: &Path) {
    for part in ["", LOG, LOG_INDEX] {
        let _ = fs::remove_file(beside(path, part));
    }
}

fn ignore_missing(error: io::Error) -> io::Result<()> {
    if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) }
}
