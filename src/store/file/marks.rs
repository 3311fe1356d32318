//! What is known of the file itself, such as when a backup was made. It is kept in the file, so that it survives copying.
//!
//! The table is no part of any format, since a backup keeps the format of its original.

use rusqlite::{Connection, OptionalExtension};

const TABLE: &str = "CREATE TABLE IF NOT EXISTS file_marks (name TEXT PRIMARY KEY, value INTEGER NOT NULL)";

/// This mark holds the time at which a backup was made, in seconds since 1970.
pub(super) const BACKED_UP_AT: &str = "backed up at";

/// This mark is 1 if nobody's data has been deleted since the file was last rewritten.
pub(in crate::store) const IS_COMPACTED: &str = "is compacted";

pub(in crate::store) fn set(db: &Connection, name: &str, value: i64) -> rusqlite::Result<()> {
    db.execute_batch(TABLE)?;
    db.execute("INSERT OR REPLACE INTO file_marks VALUES (?, ?)", (name, value))?;
    Ok(())
}

pub(in crate::store) fn get(db: &Connection, name: &str) -> rusqlite::Result<Option<i64>> {
    if !db.table_exists(None, "file_marks")? {
        return Ok(None);
    }
    db.query_row("SELECT value FROM file_marks WHERE name = ?", [name], |row| row.get(0)).optional()
}
