//! Keeping SQLite's write-ahead log small, and in proportion to the space that is free.

use std::time::Duration;

use super::file::LOG;
use super::{Error, Result, Store, sql};
use crate::files::beside;

/// The log is looked at after so many writes.
const CHECK_EVERY: u32 = 32;

const PAGE: u64 = 4096;
/// The log is folded into the database at an eighth of the free space, within these bounds.
const FEWEST_PAGES: u64 = 16;
const MOST_PAGES: u64 = 1000;

/// A reader keeps the log from being folded. Moves are refused once it is this large, or half of the free space.
const LARGEST: u64 = 256 << 20;

impl Store {
    pub(super) fn require_room_in_log(&self) -> Result<()> {
        if let Some(left) = self.writes_before_log_check.get().checked_sub(1) {
            self.writes_before_log_check.set(left);
            return Ok(());
        }
        // A database in memory has no disk.
        if let Ok(free) = fs4::available_space(&self.location) {
            let room = free + self.log_size();
            let pages = (room / 8 / PAGE).clamp(FEWEST_PAGES, MOST_PAGES);
            self.db.pragma_update(None, "wal_autocheckpoint", pages)?;
            // Twice its usual size, so that it is cut back only after it has been larger than usual.
            self.db.pragma_update(None, "journal_size_limit", 2 * pages * PAGE)?;
            let is_too_large = |store: &Self| store.log_size() > LARGEST.min(room / 2);
            if is_too_large(self) {
                self.empty_log();
                if is_too_large(self) {
                    return Err(Error::LogFull);
                }
            }
        }
        self.writes_before_log_check.set(CHECK_EVERY);
        Ok(())
    }

    /// Deleted rows linger in the log until it is emptied. While a backup or a query reads it, this gives up at once.
    pub fn empty_log(&self) {
        let is_busy = self.waiting_at_most(Duration::ZERO, |db| sql::value(db, "PRAGMA wal_checkpoint(TRUNCATE)", []));
        self.is_log_to_be_emptied.set(!matches!(is_busy, Ok(Some(false))));
    }

    pub fn empty_log_if_it_was_busy(&self) {
        if self.is_log_to_be_emptied.get() {
            self.empty_log();
        }
    }

    fn log_size(&self) -> u64 {
        std::fs::metadata(beside(&self.location, LOG)).map_or(0, |log| log.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ids::ServerId;

    #[test]
    fn writes_are_refused_while_a_reader_keeps_a_log_that_is_too_large() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("test.db")).unwrap();
        store.note_present(ServerId(1)).unwrap();
        let reader = rusqlite::Connection::open(store.location()).unwrap();
        reader.execute_batch("BEGIN; SELECT count(*) FROM servers").unwrap();
        // SQLite ignores the zeros, which take no space.
        let log = std::fs::File::options().append(true).open(beside(store.location(), LOG)).unwrap();
        log.set_len(LARGEST + 1).unwrap();
        let refused = (2..).take(CHECK_EVERY as usize + 1).find_map(|id| store.note_present(ServerId(id)).err());
        assert!(matches!(refused, Some(Error::LogFull)));

        drop(reader);
        store.note_present(ServerId(99)).unwrap();
        assert!(store.log_size() < 100_000);
    }
}
