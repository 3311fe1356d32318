//! SQLite and its migrations.

mod announcements;
mod dailies;
mod daily_cards;
mod days;
mod erase;
mod file;
mod keys;
mod lessons;
mod load;
mod log;
mod matches;
mod members;
mod migrations;
mod outages;
mod people;
mod pings;
mod ratings;
mod reader;
mod reminders;
mod resets;
mod save;
mod settings;
mod sql;
mod symbol_notes;
mod tallies;
mod totals;

use std::cell::Cell;
use std::fs::File;
use std::path::PathBuf;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, Params};

pub use file::{
    CarriedOver, FileError, NotCarried, Record, back_up_day, backup, backup_folder, backups, check, end_of_stored_day,
    games_if_in_use, hand_over, handed_over, has_been_used, require_unused, restore, status_file,
};
pub use members::Activity;
pub use reader::{Reader, TopQuery};
pub use symbol_notes::NotedBoard;

/// How long a write waits for another program's lock.
const LOCK_WAIT: Duration = Duration::from_secs(5);
/// How long a write waits for a lock when giving up is better than holding up the moves behind it.
const SHORT_LOCK_WAIT: Duration = Duration::from_millis(50);

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error("a stored match breaks its own rules")]
    Replay,
    #[error("{0} cannot be read")]
    Unreadable(&'static str),
}

pub type Result<T> = std::result::Result<T, Error>;

/// Logs a fault and gives `None`. Use it for a stored value that the answer can do without.
pub fn or_logged<T>(result: Result<T>) -> Option<T> {
    result.inspect_err(|error| tracing::error!("a stored value was left out: {error}")).ok()
}

/// The one connection that writes.
pub struct Store {
    db: Connection,
    location: PathBuf,
    /// Whether the last write failed.
    failing: Cell<bool>,
    /// Whether the log may still hold rows that were to be erased.
    is_log_to_be_emptied: Cell<bool>,
    /// Keeps a second copy of the program off this database.
    _lock: Option<File>,
}

impl Store {
    /// Commits all the writes of `work` or none of them.
    pub fn together(&self, work: impl FnOnce() -> Result<()>) -> Result<()> {
        self.write(|_| work())
    }

    /// Commits without waiting for the disk. The write gets there with the next move, so use this only for what costs
    /// little if a power cut loses it.
    fn write_without_sync<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        self.without_sync(|| self.write(work))
    }

    fn write_one(&self, statement: &str, values: impl Params) -> Result<()> {
        self.write(|db| sql::run(db, statement, values))?;
        Ok(())
    }

    fn write_one_without_sync(&self, statement: &str, values: impl Params) -> Result<()> {
        self.without_sync(|| self.write_one(statement, values))
    }

    fn without_sync<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.db.pragma_update(None, "synchronous", "NORMAL")?;
        let result = work();
        self.db.pragma_update(None, "synchronous", "FULL")?;
        result
    }

    /// Commits all of `work` or none of it, and waits until the disk has it.
    fn write<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        if !self.db.is_autocommit() {
            return work(&self.db);
        }
        // The transaction uses cached statements, since rusqlite's own would be parsed anew for every move.
        let result = sql::run(&self.db, "BEGIN IMMEDIATE", [])
            .and_then(|_| work(&self.db))
            .and_then(|value| sql::run(&self.db, "COMMIT", []).map(|_| value));
        if !self.db.is_autocommit() {
            let _ = sql::run(&self.db, "ROLLBACK", []);
        }
        // Once one write has waited in vain, those queued behind it fail fast.
        if self.failing.get() != result.is_err() {
            self.failing.set(result.is_err());
            let _ = self.db.busy_timeout(if self.failing.get() { SHORT_LOCK_WAIT } else { LOCK_WAIT });
        }
        if let Err(Error::Sqlite(error)) = &result {
            match error.sqlite_error_code() {
                // More writes to a damaged database would make what is left harder to recover.
                Some(ErrorCode::DatabaseCorrupt) => {
                    tracing::error!(
                        "the database is damaged, and no more is written to it. Stop the bot and run `mastermind restore BACKUP`"
                    );
                    let _ = self.db.pragma_update(None, "query_only", true);
                }
                Some(ErrorCode::DiskFull) => {
                    self.empty_log();
                    let _ = self.fit_log_to_disk();
                }
                _ => {}
            }
        }
        result
    }

    /// Runs `work` with a shorter wait for locks. Use it for a write that is better lost than allowed to hold up moves.
    fn waiting_at_most<T>(&self, wait: Duration, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        self.db.busy_timeout(wait)?;
        let result = work(&self.db);
        self.db.busy_timeout(if self.failing.get() { SHORT_LOCK_WAIT } else { LOCK_WAIT })?;
        result
    }

    pub fn location(&self) -> &std::path::Path {
        &self.location
    }
}
