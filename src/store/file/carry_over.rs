//! What a restore keeps from the database that it replaces, because players would notice if it went back.
//!
//! The backup stays in its own format, since restoring one is also how a host goes back to an older version of the bot.
//! So each table is copied by the columns that both databases have.

use std::path::Path;

use rusqlite::types::Value;
use rusqlite::{Connection, OptionalExtension, params_from_iter};
use strum::VariantArray;

use super::error::FileErrorKind;
use super::inspect::inspect;

/// One kind of thing that a restore carries over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Record {
    Prefs,
    Reminders,
    Days,
    Recaps,
}

/// Why something has gone back to the backup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotCarried {
    NoDatabase,
    Unreadable,
    /// The replaced database lacks the backup's latest day, so it is older than the backup, or was started afresh.
    NotLater,
    OlderFormat,
}

/// What became of each kind of record.
pub type CarriedOver = Vec<(Record, Result<(), NotCarried>)>;

/// Copies the records from `database` into `staged`, the copy of the backup, and writes to nothing else. Damage in
/// `database` is reported for each record, and is not an error. A full disk or a lock is.
pub(super) fn carry_over(database: &Path, staged: &Path) -> Result<CarriedOver, FileErrorKind> {
    let nothing = |why| Ok(Record::VARIANTS.iter().map(|&record| (record, Err(why))).collect());
    if !database.exists() {
        return nothing(NotCarried::NoDatabase);
    }
    let mut backup = Connection::open(staged)?;
    // A staged copy that is cut short is thrown away whole, so it needs no journal on the disk.
    backup.execute_batch("PRAGMA journal_mode = MEMORY; PRAGMA secure_delete = ON")?;
    let Some(replaced) = if_readable(inspect(database, false))? else { return nothing(NotCarried::Unreadable) };
    match if_readable(has_latest_day_of(&replaced, &backup))? {
        Some(true) => {}
        Some(false) => return nothing(NotCarried::NotLater),
        None => return nothing(NotCarried::Unreadable),
    }

    let mut outcomes = Vec::new();
    for &record in Record::VARIANTS {
        // Each record has its own transaction, so damage to one table costs nothing in the others.
        let transaction = backup.transaction()?;
        let outcome = if_readable(carry(record, &replaced, &transaction))?.unwrap_or(Err(NotCarried::Unreadable));
        if outcome.is_ok() {
            transaction.commit()?;
        }
        outcomes.push((record, outcome));
    }
    Ok(outcomes)
}

/// Turns a fault that trying again would not mend into `None`, and passes on one that may pass.
fn if_readable<T>(result: Result<T, impl Into<FileErrorKind>>) -> Result<Option<T>, FileErrorKind> {
    match result.map_err(Into::into) {
        Ok(value) => Ok(Some(value)),
        Err(passing @ (FileErrorKind::Full | FileErrorKind::Locked)) => Err(passing),
        Err(_) => Ok(None),
    }
}

/// Whether `replaced` is a later state of the backup. Days are never deleted, so it then has the backup's latest day.
fn has_latest_day_of(replaced: &Connection, backup: &Connection) -> rusqlite::Result<bool> {
    let query = "SELECT id, date, secret FROM days ORDER BY id DESC";
    let latest: Option<(Value, Value, Value)> = backup.query_row(query, [], |row| row.try_into()).optional()?;
    let Some(latest) = latest else { return Ok(true) };
    replaced.prepare("SELECT 1 FROM days WHERE id = ? AND date = ? AND secret = ?")?.exists(latest)
}

fn carry(record: Record, replaced: &Connection, backup: &Connection) -> rusqlite::Result<Result<(), NotCarried>> {
    let table = match record {
        Record::Prefs => "prefs",
        Record::Reminders => "reminders",
        Record::Days => "days",
        Record::Recaps => "server_settings",
    };
    let columns = shared_columns(table, replaced, backup)?;
    // In the first format, a day's rules were spread over other columns.
    let lacks_rules = record == Record::Days && !columns.iter().any(|column| column == "rules");
    if columns.is_empty() || lacks_rules {
        return Ok(Err(NotCarried::OlderFormat));
    }
    match record {
        // A player who was forgotten since keeps the backup's prefs, which may hide the guesses that come back with them.
        Record::Prefs | Record::Days => copy_rows(table, &columns, replaced, backup)?,
        // A reminder that is missing was stopped, or its player was forgotten, so it must not come back.
        Record::Reminders => {
            backup.execute("DELETE FROM reminders", [])?;
            copy_rows(table, &columns, replaced, backup)?;
        }
        Record::Recaps => copy_posted_recaps(replaced, backup)?,
    }
    Ok(Ok(()))
}

fn shared_columns(table: &str, replaced: &Connection, backup: &Connection) -> rusqlite::Result<Vec<String>> {
    let columns_in = |db: &Connection| -> rusqlite::Result<Vec<String>> {
        db.prepare("SELECT name FROM pragma_table_info(?)")?.query_map([table], |row| row.get(0))?.collect()
    };
    let in_replaced = columns_in(replaced)?;
    let mut columns = columns_in(backup)?;
    columns.retain(|column| in_replaced.contains(column));
    Ok(columns)
}

/// Adds each row to the backup, or updates the row that has its key.
fn copy_rows(table: &str, columns: &[String], replaced: &Connection, backup: &Connection) -> rusqlite::Result<()> {
    let names = columns.join(", ");
    let values = Vec::from_iter((1..=columns.len()).map(|number| format!("?{number}"))).join(", ");
    let mut write = backup.prepare(&format!(
        "INSERT INTO {table} ({names}) VALUES ({values}) ON CONFLICT DO UPDATE SET ({names}) = ({values})"
    ))?;
    let mut read = replaced.prepare(&format!("SELECT {names} FROM {table}"))?;
    let mut rows = read.query([])?;
    while let Some(row) = rows.next()? {
        let values: rusqlite::Result<Vec<Value>> = (0..columns.len()).map(|index| row.get(index)).collect();
        write.execute(params_from_iter(values?))?;
    }
    Ok(())
}

/// Copies which recaps were posted. A server's other settings go back to the backup, since they may be the reason for
/// the restore.
fn copy_posted_recaps(replaced: &Connection, backup: &Connection) -> rusqlite::Result<()> {
    let mut write = backup.prepare(
        "INSERT INTO server_settings (server, recap_done_up_to, recap_failed, locale, bare) VALUES (?1, ?2, ?3, '', 0)
         ON CONFLICT DO UPDATE SET recap_done_up_to = ?2, recap_failed = ?3",
    )?;
    let mut read = replaced
        .prepare("SELECT server, recap_done_up_to, recap_failed FROM server_settings WHERE recap_done_up_to NOTNULL")?;
    for posted in read.query_map([], |row| <(Value, Value, Value)>::try_from(row))? {
        write.execute(posted?)?;
    }
    Ok(())
}
