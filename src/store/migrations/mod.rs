//! The steps from each format of the database to the next.
//!
//! Never edit one that has been released: add another, and a fixture of its format.

use rusqlite::{Connection, Transaction};
use rusqlite_migration::{HookResult, M, Migrations};

/// The format that this version writes.
pub const FORMAT: usize = 6;

/// How many games are copied between two lines of the log.
const BATCH: usize = 50_000;

/// Brings the database up to `FORMAT`. All the steps are one transaction, so a kill half-way changes nothing.
pub fn migrate(db: &mut Connection) -> rusqlite_migration::Result<()> {
    let steps: [M; FORMAT] = [
        M::up(include_str!("001_first.sql")),
        M::up_with_hook(include_str!("002_matches/1_create.sql"), games_to_matches),
        M::up(include_str!("003_places_and_seats.sql")),
        M::up(include_str!("004_coach.sql")),
        M::up(include_str!("005_kinds.sql")),
        M::up(include_str!("006_outages_and_cards.sql")),
    ];
    Migrations::new(steps.into()).to_latest(db)
}

fn games_to_matches(db: &Transaction) -> HookResult {
    let total: usize = db.query_row("SELECT count(*) FROM games", [], |row| row.get(0))?;
    for done in (0..total).step_by(BATCH) {
        tracing::info!("upgrading the database to format 2: {done} of {total} games. It is safe to stop");
        db.execute_batch("DELETE FROM batch")?;
        db.execute(
            "INSERT INTO batch SELECT min(id), max(id) FROM (SELECT id FROM games ORDER BY id LIMIT ? OFFSET ?)",
            [BATCH, done],
        )?;
        db.execute_batch(include_str!("002_matches/2_copy.sql"))?;
    }
    if total > 0 {
        tracing::info!("upgrading the database to format 2: all {total} games copied, now indexing them");
    }
    Ok(db.execute_batch(include_str!("002_matches/3_finish.sql"))?)
}
