//! What can be wrong with a database file, each with its fix.

use std::io;
use std::path::{Path, PathBuf};

use rusqlite::ErrorCode;

use super::owner::{OtherOwner, other_owner_in_the_way};
use crate::store::migrations::FORMAT;

/// If a file cannot be used and fewer bytes than this are free, the disk is reported as full.
const NEARLY_FULL: u64 = 256 << 10;

#[derive(Debug, thiserror::Error)]
#[error("{}: {kind}", path.display())]
pub struct FileError {
    path: PathBuf,
    kind: FileErrorKind,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum FileErrorKind {
    #[error(
        "the database is damaged ({0}) and was left untouched. \
         Run `mastermind restore` to pick a backup, or move it and its -wal file away to start afresh."
    )]
    Damaged(String),
    #[error(
        "a backup was copied over this database, but the -wal file beside it is still the old database's, and would \
         damage it or undo the restore. Run `mastermind restore BACKUP`; this file itself will do as the backup."
    )]
    StaleLog,
    #[error(
        "only the database file is mounted here, not its folder. The latest games are kept in a -wal file beside it, \
         and would vanish with the container. Mount the whole folder instead."
    )]
    MountedAlone,
    #[error("this is not a sound backup ({0}), so nothing was changed. Try another.")]
    BadBackup(String),
    #[error(
        "the database was written by a newer mastermind (format {0}; this one reads up to {FORMAT}) \
         and was left untouched. Upgrade the program."
    )]
    Newer(usize),
    #[error("this is another program's database, and was left untouched. Choose another file with --database.")]
    Foreign,
    #[error(
        "another copy of mastermind is using this database, and two would answer every command twice. \
         Stop the other one first."
    )]
    InUse,
    #[error("the bot is using this database. Stop it before you restore.")]
    InUseByBot,
    #[error("another program has locked the database.")]
    Locked,
    #[error("the disk is full. Free some space there.")]
    Full,
    #[error("there is no database here. Name the bot's with --database.")]
    Missing,
    #[error("this file exists, and a backup never overwrites one. Choose a new name.")]
    Exists,
    #[error(
        "cannot use this file ({0}). \
         Check that its folder exists, that this user may write there, and that the disk is not full."
    )]
    Unusable(String),
    #[error(
        "this program runs as uid {user} and is denied access to {path}, which belongs to uid {owner}. \
         If that is meant for the bot alone, give it to this user: sudo chown -R {user} '{path}' \
         (for a container, run that on the host's side of the mount). Otherwise choose another folder.",
        user = .0.user, owner = .0.owner, path = .0.path.display()
    )]
    OtherOwner(OtherOwner),
}

impl FileError {
    pub fn is_locked(&self) -> bool {
        matches!(self.kind, FileErrorKind::Locked)
    }

    /// Whether the same command may work later, with no change to its settings.
    pub fn may_pass(&self) -> bool {
        matches!(self.kind, FileErrorKind::Locked | FileErrorKind::Full)
    }
}

impl From<io::Error> for FileErrorKind {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::Full,
            _ => Self::Unusable(error.to_string()),
        }
    }
}

impl From<rusqlite::Error> for FileErrorKind {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged(error.to_string()),
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Locked,
            Some(ErrorCode::DiskFull) => Self::Full,
            _ => Self::Unusable(error.to_string()),
        }
    }
}

/// Names the file in any error of the work.
pub(super) fn about<T>(path: &Path, work: impl FnOnce() -> Result<T, FileErrorKind>) -> Result<T, FileError> {
    let kind = match work() {
        Ok(value) => return Ok(value),
        // SQLite reports a side file that it cannot grow as a fault of the disk.
        Err(FileErrorKind::Unusable(_))
            if fs4::available_space(path).is_ok_and(|free| free < NEARLY_FULL) && path.is_file() =>
        {
            FileErrorKind::Full
        }
        Err(unusable @ FileErrorKind::Unusable(_)) => {
            other_owner_in_the_way(path).map_or(unusable, FileErrorKind::OtherOwner)
        }
        Err(kind) => kind,
    };
    Err(FileError { path: path.to_owned(), kind })
}
