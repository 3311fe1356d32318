//! Correcting stored times after the clock was wrong.

use jiff::{SignedDuration, Timestamp};

use super::matches::OPEN;
use super::sql::{self, Millis};
use super::{Result, Store};

impl Store {
    /// Moves the times that something is still waiting on.
    pub fn shift_times(&self, by: SignedDuration) -> Result<()> {
        let timed = format!("SELECT id FROM matches INDEXED BY open_matches WHERE {OPEN}");
        let open =
            format!("{timed} UNION ALL SELECT match_id FROM dailies INDEXED BY open_dailies WHERE guesses IS NULL");
        let statements = [
            format!("UPDATE matches SET deadline = deadline + ?1 WHERE id IN ({timed})"),
            format!("UPDATE boards SET opened_at = opened_at + ?1 WHERE match_id IN ({open})"),
            format!("UPDATE guesses SET at = at + ?1 WHERE match_id IN ({open})"),
            "UPDATE servers SET left_at = left_at + ?1, last_used_at = last_used_at + ?1 WHERE left_at IS NOT NULL"
                .into(),
            "UPDATE pings SET at = at + ?1".into(),
            "UPDATE invitations SET pinged_at = pinged_at + ?1, declined_at = declined_at + ?1".into(),
        ];
        let millis = by.as_millis() as i64;
        self.write(|db| statements.iter().try_for_each(|statement| Ok(db.execute(statement, [millis]).map(drop)?)))
    }

    /// A server cannot have left later than now, so its data waits no longer than it should.
    pub fn limit_departures(&self, now: Timestamp) -> Result<()> {
        if sql::exists(&self.db, "SELECT 1 FROM servers WHERE left_at > ?1 OR last_used_at > ?1", [Millis(now)])? {
            self.write(|db| sql::run(db, "UPDATE servers SET left_at = min(left_at, ?1), last_used_at = min(last_used_at, ?1) WHERE left_at > ?1 OR last_used_at > ?1", [Millis(now)]))?;
        }
        Ok(())
    }
}
