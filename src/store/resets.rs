//! Starting a server's tables afresh. The tallies behind players' own stats stay.

use jiff::civil::Date;

use super::keys::period_key;
use super::{Result, Store, sql};
use crate::ids::{PlayerId, ServerId};
use crate::standings::Period;

impl Store {
    /// Resets the server's tables for one player, or for everyone if `player` is `None`.
    pub fn reset_tables(&self, server: ServerId, player: Option<PlayerId>, today: Date) -> Result<()> {
        let [day, week, month, all] = Period::EACH.map(|period| period_key(period, today));
        let whose = if player.is_some() { "player = ?2" } else { "?2 IS NULL" };
        self.write(|db| {
            sql::run(db, &format!("DELETE FROM standings WHERE scope = ?1 AND {whose}"), (server, player))?;
            sql::run(db, &format!("DELETE FROM ratings WHERE server = ?1 AND {whose}"), (server, player))?;
            sql::run(db, &format!("DELETE FROM dailies_before_reset WHERE server = ?1 AND {whose}"), (server, player))?;
            // A daily counts in every server, so its totals cannot be deleted. This server keeps what to subtract from
            // them.
            let statement = format!(
                "INSERT INTO dailies_before_reset SELECT ?1, period, mode, player, played, won, guesses
                 FROM standings WHERE scope = -1 AND kind = 'games' AND period IN (?3, ?4, ?5, ?6)
                     AND +player IN (SELECT player FROM members WHERE server = ?1 AND {whose})"
            );
            sql::run(db, &statement, (server, player, day, week, month, all))?;
            Ok(())
        })
    }
}
