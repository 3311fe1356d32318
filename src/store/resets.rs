//! Starting a server's tables afresh.
//!
//! Rewriting every member's rows at once would hold up all play. So a reset is only noted, and is applied to a
//! member before their next result, or else in the background. Until then they are left out of the tables.

use jiff::civil::Date;
use rusqlite::{Connection, Params};

use super::totals::period_key;
use super::{Result, Store, sql};
use crate::ids::{PlayerId, ServerId};
use crate::standings::Period;

/// How many members one transaction deals with, so that moves go on between two.
const MEMBERS_IN_A_BATCH: usize = 20;

const STILL_TO_APPLY: &str = "SELECT server, player, number, date FROM resets CROSS JOIN members USING (server)
                              WHERE members.resets < number";

impl Store {
    /// The tallies behind players' own stats stay.
    pub fn reset_tables(&self, server: ServerId, today: Date) -> Result<()> {
        let statement =
            "INSERT INTO resets VALUES (?1, 1, ?2) ON CONFLICT DO UPDATE SET number = number + 1, date = ?2";
        self.write(|db| sql::run(db, statement, (server, today.to_string())).map(drop))
    }

    pub fn reset_player(&self, server: ServerId, player: PlayerId, today: Date) -> Result<()> {
        self.write(|db| {
            apply_all_to(db, player)?;
            clear_member(db, server, player, today)
        })
    }

    /// Says whether there was anything to do.
    pub fn apply_some_resets(&self) -> Result<bool> {
        if !sql::exists(&self.db, STILL_TO_APPLY, [])? {
            return Ok(false);
        }
        self.write(|db| apply(db, &format!("{STILL_TO_APPLY} LIMIT ?"), [MEMBERS_IN_A_BATCH]))?;
        Ok(true)
    }
}

pub(super) fn apply_all_to(db: &Connection, player: PlayerId) -> Result<()> {
    let query = "SELECT server, player, number, date FROM members CROSS JOIN resets USING (server)
                 WHERE player = ? AND members.resets < number";
    apply(db, query, [player])
}

/// The members whose rows in the server's tables are from before its latest reset.
pub(super) fn members_still_to_reset(db: &Connection, server: ServerId) -> Result<Vec<PlayerId>> {
    sql::rows(db, &format!("{STILL_TO_APPLY} AND server = ?"), [server], |row| row.get(1))
}

pub(super) fn is_still_to_reset(db: &Connection, server: ServerId, player: PlayerId) -> Result<bool> {
    sql::exists(db, &format!("{STILL_TO_APPLY} AND server = ? AND player = ?"), (server, player))
}

fn apply(db: &Connection, query: &str, params: impl Params) -> Result<()> {
    let due: Vec<(ServerId, PlayerId, usize, String)> = sql::rows(db, query, params, |row| row.try_into())?;
    for (server, player, number, date) in due {
        clear_member(db, server, player, date.parse().unwrap_or_default())?;
        sql::run(db, "UPDATE members SET resets = ? WHERE server = ? AND player = ?", (number, server, player))?;
    }
    Ok(())
}

fn clear_member(db: &Connection, server: ServerId, player: PlayerId, today: Date) -> Result<()> {
    let member = (server, player);
    sql::run(db, "DELETE FROM standings INDEXED BY standings_by_player WHERE scope = ? AND player = ?", member)?;
    sql::run(db, "DELETE FROM ratings INDEXED BY ratings_by_player WHERE server = ? AND player = ?", member)?;
    // Dailies count in every server, so this one keeps what to subtract from them.
    let [day, week, month, all] = Period::EACH.map(|period| period_key(period, today));
    sql::run(
        db,
        "INSERT INTO standings SELECT ?1, 'dailies before reset', period, mode, player, played, won, guesses
             FROM standings INDEXED BY standings_by_player
             WHERE player = ?2 AND scope = -1 AND kind = 'games' AND period IN (?3, ?4, ?5, ?6)",
        (server, player, day, week, month, all),
    )?;
    Ok(())
}
