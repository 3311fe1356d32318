//! Putting a backup in the database's place. A kill at any step leaves the old database or the new one, whole.

use std::path::{Path, PathBuf};
use std::{fs, io};

use rusqlite::Connection;

use super::carry_over::{CarriedOver, carry_over};
use super::error::{FileError, FileErrorKind, about};
use super::inspect::{has_stale_log, inspect};
use super::owner::give_to_owner;
use super::side_files::{JOURNAL, LOCK, LOG, lock, remove_sqlite_side_files, require_own_folder};
use crate::files::{self, PARTIAL, beside, real_path};

/// The suffixes of the files that hold a database's data. The main file comes last, so that a copy never has its name
/// without the rest.
const DATA_SUFFIXES: [&str; 3] = [LOG, JOURNAL, ""];

pub struct Restored {
    /// Where the old database was kept, if there was one.
    pub kept: Option<PathBuf>,
    pub carried_over: CarriedOver,
}

pub fn restore(database: &Path, backup: &Path) -> Result<Restored, FileError> {
    let database = &real_path(database);
    let _lock = about(database, || {
        require_own_folder(database)?;
        let lock = match lock(database) {
            Err(FileErrorKind::InUse) => return Err(FileErrorKind::InUseByBot),
            locked => locked?,
        };
        give_to_owner(database, &beside(database, LOCK))?;
        Ok(lock)
    })?;
    let staged = beside(database, PARTIAL);
    let restored =
        about(backup, || stage(backup, &staged)).and_then(|()| about(database, || replace(database, &staged)));
    remove_with_side_files(&staged);
    restored
}

/// Copies the backup to `staged` and checks the copy. So the backup is never changed, and may even be the database
/// itself.
fn stage(backup: &Path, staged: &Path) -> Result<(), FileErrorKind> {
    let bad_backup = |cause: &str| Err(FileErrorKind::BadBackup(cause.into()));
    if backup.to_string_lossy().ends_with(PARTIAL) {
        return bad_backup("it was never finished");
    }
    if !backup.is_file() {
        return bad_backup("there is no such file");
    }
    remove_with_side_files(staged);
    copy_data_files(backup, staged)?;
    let staged = fs::canonicalize(staged)?;
    if has_stale_log(&staged) {
        fs::remove_file(beside(&staged, LOG))?;
    }
    let format: i32 = match inspect(&staged, true) {
        Err(FileErrorKind::Damaged(cause)) => return bad_backup(&cause),
        Err(FileErrorKind::Foreign) => return bad_backup("it is another program's database"),
        inspected => inspected?.pragma_query_value(None, "user_version", |row| row.get(0))?,
    };
    if format == 0 {
        return bad_backup("it is empty");
    }
    fold_in_log(&staged)
}

fn replace(database: &Path, staged: &Path) -> Result<Restored, FileErrorKind> {
    give_to_owner(database, staged)?;
    let kept = keep_aside(database)?;
    let carried_over = carry_over(database, staged)?;
    // The old log must be gone before the new file is there, so it is first folded into the old file, which stays
    // whole. A database that cannot be read has nothing to lose by skipping this.
    if inspect(database, false).is_ok() {
        match fold_in_log(database) {
            Ok(()) | Err(FileErrorKind::Damaged(_) | FileErrorKind::Unusable(_)) => {}
            Err(passing) => return Err(passing),
        }
    }
    remove_sqlite_side_files(database)?;
    let database = &std::path::absolute(database)?;
    files::sync_folder_of(database);
    fs::rename(staged, database)?;
    files::sync_folder_of(database);
    Ok(Restored { kept: kept.exists().then_some(kept), carried_over })
}

/// Copies whatever is there of the database to a name that is not taken.
fn keep_aside(database: &Path) -> io::Result<PathBuf> {
    let is_free = |name: &PathBuf| DATA_SUFFIXES.iter().all(|suffix| !beside(name, suffix).exists());
    let mut names = (1..).map(|number| beside(database, &format!(".before-restore-{number}")));
    let kept = names.find(is_free).unwrap_or_default();
    copy_data_files(database, &kept).inspect_err(|_| remove_with_side_files(&kept))?;
    Ok(kept)
}

fn copy_data_files(from: &Path, to: &Path) -> io::Result<()> {
    for suffix in DATA_SUFFIXES {
        if beside(from, suffix).exists() {
            // `fs::copy` would give the copy the rights of the original.
            let mut original = fs::File::open(beside(from, suffix))?;
            files::write_whole(&beside(to, suffix), |partial| {
                io::copy(&mut original, &mut fs::File::create(partial)?).map(drop)
            })?;
        }
    }
    Ok(())
}

/// Moves the log's contents into the main file, which then holds all the data.
fn fold_in_log(database: &Path) -> Result<(), FileErrorKind> {
    Ok(Connection::open(database)?.execute_batch("PRAGMA journal_mode = DELETE")?)
}

fn remove_with_side_files(database: &Path) {
    let _ = fs::remove_file(database);
    let _ = remove_sqlite_side_files(database);
}
