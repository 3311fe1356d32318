//! The database as a file: opening, checking and copying it.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode, MAIN_DB, OpenFlags};
use rusqlite_migration::{M, Migrations};

use super::{PATIENCE, Store};

/// Never edit one that has been released: add another, and a fixture of its version.
const MIGRATIONS: &[M] = &[M::up(include_str!("migrations/001_first.sql"))];

const APPLICATION_ID: i32 = 0x4d4d_4e44;

/// A larger file has only its header and schema checked on opening, so start-up does not grow with history.
const CHECKED_ON_OPENING: u64 = 1 << 20;

#[derive(Debug, thiserror::Error)]
#[error("{}: {problem}", path.display())]
pub struct FileError {
    path: PathBuf,
    problem: Problem,
}

#[derive(Debug, thiserror::Error)]
enum Problem {
    #[error("the database is damaged ({0}) and was left untouched. Restore a backup, or move it away to start afresh.")]
    Damaged(String),
    #[error("the database was written by a newer mastermind (format {0}; this one reads up to {known}) \
         and was left untouched. Upgrade the program.", known = MIGRATIONS.len())]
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

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        Self::Unusable(error.to_string())
    }
}

impl From<rusqlite::Error> for Problem {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged(error.to_string()),
            _ => Self::Unusable(error.to_string()),
        }
    }
}

fn about<T>(path: &Path, work: impl FnOnce() -> Result<T, Problem>) -> Result<T, FileError> {
    work().map_err(|problem| FileError { path: path.to_owned(), problem })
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

    fn connect(location: PathBuf, lock: Option<File>) -> Result<Self, Problem> {
        let mut db = Connection::open(&location)?;
        if db.is_readonly(MAIN_DB)? {
            return Err(Problem::Unusable("it is read-only".into()));
        }
        db.busy_timeout(PATIENCE)?;
        db.set_prepared_statement_cache_capacity(48);
        // `secure_delete` overwrites what a player asked to have forgotten.
        db.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
             PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;",
        )?;
        Migrations::from_slice(MIGRATIONS).to_latest(&mut db).map_err(|error| match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => Problem::Unusable(other.to_string()),
        })?;
        Ok(Self { db, location, failing: false, _lock: lock })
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
            return Err(Problem::Missing);
        }
        inspect(&fs::canonicalize(path)?, true)
    })?;
    about(copy, || {
        create_private(copy).map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => Problem::Exists,
            _ => error.into(),
        })?;
        let name = fs::canonicalize(copy)?;
        let copied = match name.to_str() {
            Some(name) => db.execute("VACUUM INTO ?", [name]).map_err(Problem::from),
            None => Err(Problem::Unusable("its name is not valid Unicode".into())),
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
fn inspect(path: &Path, every_page: bool) -> Result<Connection, Problem> {
    if path.is_dir() {
        return Err(Problem::Unusable("it is a folder".into()));
    }
    let db = read_only(path)?;
    let has_tables: bool = db.query_row("SELECT count(*) > 0 FROM sqlite_schema", [], |row| row.get(0))?;
    let number = |pragma| db.pragma_query_value(None, pragma, |row| row.get::<_, i32>(0));
    let version = number("user_version")?.unsigned_abs() as usize;
    if has_tables && number("application_id")? != APPLICATION_ID {
        return Err(Problem::Foreign);
    }
    if version > MIGRATIONS.len() {
        return Err(Problem::Newer(version));
    }
    if every_page {
        let verdict: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        if verdict != "ok" {
            return Err(Problem::Damaged(verdict.replace('\n', " ")));
        }
    }
    Ok(db)
}

/// Locks a file beside the database, since a lock on the database itself would get in SQLite's way.
/// The system releases it however the process ends.
fn lock(path: &Path) -> Result<File, Problem> {
    let file = File::create(path.with_added_extension("lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(Problem::InUse),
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
