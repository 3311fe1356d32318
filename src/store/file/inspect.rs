//! Making sure that this program may use a file, before anything is written to it.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use rusqlite::Connection;

use super::error::FileErrorKind;
use super::read_only;
use super::side_files::{JOURNAL, LOG};
use crate::files::beside;
use crate::store::migrations::FORMAT;

const APPLICATION_ID: i32 = 0x4d4d_4e44;
const PAGE_BYTES: u64 = 4096;
/// The offset of the byte in SQLite's file header that tells whether the file is in WAL mode.
const WRITE_VERSION_IN_HEADER: usize = 18;
const APPLICATION_ID_IN_HEADER: std::ops::Range<usize> = 68..72;

/// Checks that the file is a database which this version can use, and gives a connection that cannot write.
pub(super) fn inspect(path: &Path, every_page: bool) -> Result<Connection, FileErrorKind> {
    if path.is_dir() {
        return Err(FileErrorKind::Unusable("it is a folder".into()));
    }
    if has_stale_log(path) {
        return Err(FileErrorKind::StaleLog);
    }
    clear_journal(path)?;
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

/// Whether the log beside the file is another database's, which SQLite would apply all the same. A backup is not in WAL
/// mode, so it never has a log of its own.
pub(super) fn has_stale_log(path: &Path) -> bool {
    const NOT_WAL_MODE: u8 = 1;
    let has_log = fs::metadata(beside(path, LOG)).is_ok_and(|log| log.len() > 0);
    has_log && header(path).is_some_and(|header| header[WRITE_VERSION_IN_HEADER] == NOT_WAL_MODE)
}

/// Deals with a journal that a crash left. While there is one, SQLite reads nothing through a read-only connection.
fn clear_journal(path: &Path) -> Result<(), FileErrorKind> {
    let Ok(journal) = fs::metadata(beside(path, JOURNAL)) else { return Ok(()) };
    let is_new = fs::metadata(path)?.len() <= PAGE_BYTES;
    let is_ours = header(path).is_some_and(|header| header[APPLICATION_ID_IN_HEADER] == APPLICATION_ID.to_be_bytes());
    if !is_new && !is_ours {
        return Err(FileErrorKind::Foreign);
    }
    if journal.len() < 2 * PAGE_BYTES {
        // A journal this small is from the change to WAL mode, which alters only the header, so the file is whole
        // without it. It may also belong to a file that has since been replaced, and replaying it would ruin this one.
        fs::remove_file(beside(path, JOURNAL))?;
    } else {
        // A connection that may write undoes the unfinished change as soon as it reads.
        Connection::open(path)?.execute_batch("PRAGMA schema_version")?;
    }
    Ok(())
}

fn header(path: &Path) -> Option<[u8; 100]> {
    let mut header = [0; 100];
    File::open(path).ok()?.read_exact(&mut header).ok()?;
    Some(header)
}
