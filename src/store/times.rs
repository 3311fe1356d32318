//! Correcting stored times after the clock was wrong.

use jiff::{SignedDuration, Timestamp};

use super::sql::{self, Millis};
use super::{Result, Store};

impl Store {
    /// Moves the times that something is still waiting on.
    pub fn shift_times(&mut self, by: SignedDuration) -> Result<()> {
        let timed = "SELECT id FROM matches INDEXED BY open_matches
            WHERE deadline IS NOT NULL AND ended_at IS NULL AND NOT set_aside";
        let open =
            format!("{timed} UNION ALL SELECT match_id FROM dailies INDEXED BY open_dailies WHERE guesses IS NULL");
        let statements = [
            format!("UPDATE matches SET deadline = deadline + ?1 WHERE id IN ({timed})"),
            format!("UPDATE boards SET opened_at = opened_at + ?1 WHERE match_id IN ({open})"),
            format!("UPDATE guesses SET at = at + ?1 WHERE match_id IN ({open})"),
            "UPDATE servers SET left_at = left_at + ?1 WHERE left_at IS NOT NULL".into(),
            "UPDATE pings SET at = at + ?1".into(),
        ];
        let millis = by.as_millis() as i64;
        self.write(|db| statements.iter().try_for_each(|statement| Ok(db.execute(statement, [millis]).map(drop)?)))
    }

    /// A server cannot have left later than now, so its data waits no longer than it should.
    pub fn limit_departures(&mut self, now: Timestamp) -> Result<()> {
        if sql::exists(&self.db, "SELECT 1 FROM servers WHERE left_at > ?", [Millis(now)])? {
            self.write(|db| sql::run(db, "UPDATE servers SET left_at = ?1 WHERE left_at > ?1", [Millis(now)]))?;
        }
        Ok(())
    }
}
