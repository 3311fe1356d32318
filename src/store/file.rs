//! The database as a file: opening, checking and copying it.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode, MAIN_DB, OpenFlags};

use super::migrations::{FORMAT, migrate};
use super::{LOCK_WAIT, Store};

const APPLICATION_ID: i32 = 0x4d4d_4e44;

/// A larger file has only its header and schema checked on opening, so start-up does not grow with history.
const CHECKED_ON_OPENING: u64 = 1 << 20;

#[derive(Debug, thiserror::Error)]
#[error("{}: {kind}", path.display())]
pub struct FileError {
    path: PathBuf,
    kind: FileErrorKind,
}

#[derive(Debug, thiserror::Error)]
enum FileErrorKind {
    #[error("the database is damaged ({0}) and was left untouched. Restore a backup, or move it away to start afresh.")]
    Damaged(String),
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
    #[error("there is no database here. Name the bot's with --database.")]
    Missing,
    #[error("this file exists, and a backup never overwrites one. Choose a new name.")]
    Exists,
    #[error(
        "cannot use this file ({0}). \
         Check that its folder exists, that this user may write there, and that the disk is not full."
    )]
    Unusable(String),
}

impl From<io::Error> for FileErrorKind {
    fn from(error: io::Error) -> Self {
        Self::Unusable(error.to_string())
    }
}

impl From<rusqlite::Error> for FileErrorKind {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged(error.to_string()),
            _ => Self::Unusable(error.to_string()),
        }
    }
}

fn about<T>(path: &Path, work: impl FnOnce() -> Result<T, FileErrorKind>) -> Result<T, FileError> {
    work().map_err(|kind| FileError { path: path.to_owned(), kind })
}

impl Store {
    /// Opens the file, creating or migrating it as needed.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        about(path, || {
            if !path.exists() {
                create_private(path)?;
            }
            // An absolute path also keeps SQLite from reading the name as a URI.
            let path = fs::canonicalize(path)?;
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
        // `secure_delete` overwrites what a player asked to have forgotten.
        db.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
             PRAGMA foreign_keys = OFF; PRAGMA secure_delete = ON;",
        )?;
        migrate(&mut db).map_err(|error| match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => FileErrorKind::Unusable(other.to_string()),
        })?;
        // Foreign keys come on only now, since a migration must copy even a row that breaks one.
        db.execute_batch("PRAGMA foreign_keys = ON")?;
        let store = Self { db, location, failing: false, _lock: lock };
        // A migration leaves a log as large as the database.
        store.empty_log();
        Ok(store)
    }
}

/// Reads every page, and changes nothing. It works beside a running bot.
pub fn check(path: &Path) -> Result<(), FileError> {
    about(path, || {
        if !path.exists() {
            create_private(path)?;
            return Ok(fs::remove_file(path)?);
        }
        OpenOptions::new().append(true).open(path)?;
        inspect(&fs::canonicalize(path)?, true).map(drop)
    })
}

/// Makes a consistent copy. It works beside a running bot.
pub fn backup(path: &Path, copy: &Path) -> Result<(), FileError> {
    let db = about(path, || {
        if !path.exists() {
            return Err(FileErrorKind::Missing);
        }
        inspect(&fs::canonicalize(path)?, true)
    })?;
    about(copy, || {
        create_private(copy).map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => FileErrorKind::Exists,
            _ => error.into(),
        })?;
        let name = fs::canonicalize(copy)?;
        let copied = match name.to_str() {
            Some(name) => db.execute("VACUUM INTO ?", [name]).map_err(FileErrorKind::from),
            None => Err(FileErrorKind::Unusable("its name is not valid Unicode".into())),
        };
        if copied.is_err() {
            let _ = fs::remove_file(copy);
        }
        copied.map(drop)
    })
}

pub(super) fn read_only(location: &Path) -> rusqlite::Result<Connection> {
    Connection::open_with_flags(location, OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI)
}

/// Makes sure, through a connection that cannot write, that this program may use the file.
fn inspect(path: &Path, every_page: bool) -> Result<Connection, FileErrorKind> {
    if path.is_dir() {
        return Err(FileErrorKind::Unusable("it is a folder".into()));
    }
    let db = read_only(path)?;
    let has_tables: bool = db.query_row("SELECT count(*) > 0 FROM sqlite_schema", [], |row| row.get(0))?;
    let number = |pragma| db.pragma_query_value(None, pragma, |row| row.get::<_, i32>(0));
    let version = number("user_version")?.unsigned_abs() as usize;
    if has_tables && number("application_id")? != APPLICATION_ID {
        return Err(FileErrorKind::Foreign);
    }
    if version > FORMAT {
        return Err(FileErrorKind::Newer(version));
    }
    if every_page {
        let verdict: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        if verdict != "ok" {
            return Err(FileErrorKind::Damaged(verdict.replace('\n', " ")));
        }
    }
    Ok(db)
}

/// Locks a file beside the database, since a lock on the database itself would get in SQLite's way.
/// The system releases it however the process ends.
fn lock(path: &Path) -> Result<File, FileErrorKind> {
    let file = File::create(path.with_added_extension("lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(FileErrorKind::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

fn create_private(path: &Path) -> io::Result<()> {
    let mut options = OpenOptions::new();
    options.write(true).create_new(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.open(path).map(drop)
}

/// A restored copy may have been given wider rights. Some file systems have none to set.
fn make_private(path: &Path) {
    #[cfg(unix)]
    for suffix in ["", "-wal", "-shm"] {
        let mut file = path.as_os_str().to_owned();
        file.push(suffix);
        let _ = fs::set_permissions(file, std::os::unix::fs::PermissionsExt::from_mode(0o600));
    }
    #[cfg(not(unix))]
    let _ = path;
}
