//! The database as a file: opening it, and what the host's commands do with it.

mod backups;
mod carry_over;
mod copies;
mod error;
mod hand_over;
mod inspect;
pub(super) mod marks;
mod owner;
mod restore;
mod side_files;

use std::fs::{self, File, OpenOptions};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, MAIN_DB, OpenFlags};

pub use self::backups::{back_up_day, backup, backup_folder, backups};
pub use self::carry_over::{CarriedOver, NotCarried, Record};
pub use self::error::FileError;
pub use self::hand_over::{hand_over, handed_over, has_been_used, require_unused};
pub use self::restore::restore;
use self::side_files::LOG;
pub use self::side_files::status_file;

use self::error::{FileErrorKind, about};
use self::inspect::inspect;
use self::side_files::{LOG_INDEX, lock, require_own_folder};
use super::migrations::migrate;
use super::sql::Millis;
use super::{LOCK_WAIT, Store};
use crate::files::{self, PARTIAL, beside};

/// A file of up to this many bytes has every page checked on opening. A larger one has only its header and schema
/// checked, so that start-up does not grow with history.
const CHECKED_ON_OPENING: u64 = 1 << 20;

impl Store {
    /// Opens the file, creating or migrating it as needed.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        about(path, || {
            if !path.exists() {
                files::create_private(path)?;
            }
            // An absolute path also keeps SQLite from reading the name as a URI.
            let path = fs::canonicalize(path)?;
            require_own_folder(&path)?;
            inspect(&path, fs::metadata(&path)?.len() <= CHECKED_ON_OPENING)?;
            let lock = lock(&path)?;
            make_private(&path);
            Self::connect(path, Some(lock))
        })
    }

    pub fn in_memory() -> Result<Self, FileError> {
        // A name in the `memdb` file system lets a `Reader` open the same database.
        let name = PathBuf::from(format!("file:/{}?vfs=memdb", rand::random::<u64>()));
        about(&name, || Self::connect(name.clone(), None))
    }

    fn connect(location: PathBuf, lock: Option<File>) -> Result<Self, FileErrorKind> {
        let mut db = Connection::open(&location)?;
        if db.is_readonly(MAIN_DB)? {
            return Err(FileErrorKind::Unusable("it is read-only".into()));
        }
        db.busy_timeout(LOCK_WAIT)?;
        db.set_prepared_statement_cache_capacity(64);
        // Without this, SQLite plans some cached statements anew for each value, one of them at every move.
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        // `FULL` puts each commit on the disk, and on macOS only with `fullfsync`. `secure_delete` overwrites deleted rows.
        db.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
             PRAGMA foreign_keys = OFF; PRAGMA secure_delete = ON;",
        )?;
        copies::copy_before_upgrade(&db, &location)?;
        migrate(&mut db).map_err(|error| match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => FileErrorKind::Unusable(other.to_string()),
        })?;
        // Foreign keys come on only now, since a migration must copy even a row that breaks one.
        db.execute_batch("PRAGMA foreign_keys = ON")?;
        let store = Self { db, location, failing: false.into(), is_log_to_be_emptied: false.into(), _lock: lock };
        store.fit_log_to_disk()?;
        // A migration leaves a log as large as the database.
        store.empty_log();
        Ok(store)
    }
}

/// Checks every page of the database, and changes nothing. This is safe while a bot runs.
pub fn check(path: &Path) -> Result<(), FileError> {
    about(path, || {
        if !path.exists() {
            // Creating a trial file shows whether the database could be created.
            let trial = beside(path, &format!(".{}{PARTIAL}", std::process::id()));
            files::create_private(&trial)?;
            return Ok(fs::remove_file(trial)?);
        }
        require_own_folder(path)?;
        OpenOptions::new().append(true).open(path)?;
        inspect(&fs::canonicalize(path)?, true).map(drop)
    })
}

/// Counts the matches that began at or after `since`. Gives `None` unless a running program holds the database.
pub fn games_if_in_use(path: &Path, since: Timestamp) -> Result<Option<usize>, FileError> {
    about(path, || {
        if !path.try_exists()? {
            return Ok(None);
        }
        let path = fs::canonicalize(path)?;
        if !side_files::is_locked(&path)? {
            return Ok(None);
        }
        // A match's id is never below its start time, so this reads only recent rows. A failure counts as 0, since an
        // upgrade may be under way.
        let query = "SELECT count(*) FROM matches WHERE id >= ?1 AND started_at >= ?1";
        Ok(Some(read_only(&path)?.query_row(query, [Millis(since)], |row| row.get(0)).unwrap_or(0)))
    })
}

/// When the day that `now` falls in ends, if the database can be read and that day has been drawn.
pub fn end_of_stored_day(path: &Path, now: Timestamp) -> Option<Timestamp> {
    let db = read_only(&fs::canonicalize(path).ok()?).ok()?;
    // Only the end is read, since the database may still be in an older format.
    let query = "SELECT ends_at FROM days WHERE ends_at > ? ORDER BY ends_at";
    let Millis(end) = db.query_row(query, [Millis(now)], |row| row.get(0)).ok()?;
    // `chat` on a machine with a wrong clock may have drawn a day that is far off.
    (end.duration_since(now).as_hours() < 48).then_some(end)
}

pub(super) fn read_only(location: &Path) -> rusqlite::Result<Connection> {
    Connection::open_with_flags(location, OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI)
}

/// Lets only the owner read the database, since a restored copy may have wider rights. Errors are ignored, since some
/// file systems have no rights to set.
fn make_private(path: &Path) {
    for suffix in ["", LOG, LOG_INDEX] {
        let _ = files::set_mode(&beside(path, suffix), 0o600);
    }
}
