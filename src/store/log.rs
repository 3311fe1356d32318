//! Keeping SQLite's write-ahead log small.

use std::time::Duration;

use super::{Store, sql};

const PAGE_BYTES: u64 = 4096;

impl Store {
    /// Limits the log to an eighth of the free space. SQLite's own limit, 1,000 pages, would fill a nearly full disk.
    pub(super) fn fit_log_to_disk(&self) -> rusqlite::Result<()> {
        // A database in memory has no disk.
        let free = fs4::available_space(&self.location).unwrap_or(u64::MAX);
        self.db.pragma_update(None, "wal_autocheckpoint", (free / 8 / PAGE_BYTES).clamp(16, 1000))
    }

    /// Empties the log, in which deleted rows linger. If a backup or a query is reading it, this gives up at once, and
    /// `empty_log_if_it_was_busy` tries again.
    pub fn empty_log(&self) {
        let is_busy = self.waiting_at_most(Duration::ZERO, |db| sql::value(db, "PRAGMA wal_checkpoint(TRUNCATE)", []));
        let is_emptied = matches!(is_busy, Ok(Some(false)));
        self.is_log_to_be_emptied.set(!is_emptied);
    }

    pub fn empty_log_if_it_was_busy(&self) {
        if self.is_log_to_be_emptied.get() {
            self.empty_log();
        }
    }
}
