//! Servers' settings.

use std::collections::{BTreeSet, HashMap};

use rusqlite::{Connection, Row, ToSql, params};

use super::{Result, Store, sql};
use crate::ids::ServerId;
use crate::language::Language;
use crate::preferences::{RecapPlace, RecapSetting, ServerSettings};

impl Store {
    pub fn all_settings(&self) -> Result<HashMap<ServerId, ServerSettings>> {
        let rows =
            sql::rows(&self.db, "SELECT * FROM server_settings", [], |row| Ok((row.get("server")?, read(row)?)))?;
        let mut all: HashMap<_, ServerSettings> = rows.into_iter().collect();
        for (server, channel) in
            sql::rows(&self.db, "SELECT server, channel FROM server_channels", [], |row| row.try_into())?
        {
            all.entry(server).or_default().channels.insert(channel);
        }
        for (server, player) in sql::rows(&self.db, "SELECT server, player FROM bans", [], |row| row.try_into())? {
            all.entry(server).or_default().banned.insert(player);
        }
        Ok(all)
    }

    pub fn save_settings(&self, server: ServerId, before: &ServerSettings, after: &ServerSettings) -> Result<()> {
        self.write(|db| {
            let recap = after.recap;
            sql::run(
                db,
                "INSERT OR REPLACE INTO server_settings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                params![
                    server,
                    after.mode,
                    after.prefix,
                    after.language,
                    after.locale.map_or("", Language::tag),
                    after.takes_bare_guesses,
                    recap.place.chosen(),
                    recap.done_up_to,
                    recap.has_failed,
                    recap.place == RecapPlace::Off,
                ],
            )?;
            save_set(db, server, ("server_channels", "channel"), &before.channels, &after.channels)?;
            save_set(db, server, ("bans", "player"), &before.banned, &after.banned)
        })
    }
}

/// Reads a server's settings. An unreadable mode or language is left out, so that it cannot keep the bot from starting.
fn read(row: &Row) -> rusqlite::Result<ServerSettings> {
    let has_locale = !row.get::<_, String>("locale")?.is_empty();
    let place = match row.get("recap_channel")? {
        Some(channel) => RecapPlace::Chosen(channel),
        None if row.get("recap_is_off")? => RecapPlace::Off,
        None => RecapPlace::WherePlayed,
    };
    Ok(ServerSettings {
        mode: unless_unreadable(row, "mode"),
        prefix: row.get("prefix")?,
        language: unless_unreadable(row, "language"),
        locale: if has_locale { unless_unreadable(row, "locale") } else { None },
        takes_bare_guesses: row.get("bare")?,
        recap: RecapSetting { place, done_up_to: row.get("recap_done_up_to")?, has_failed: row.get("recap_failed")? },
        ..ServerSettings::default()
    })
}

fn unless_unreadable<T: rusqlite::types::FromSql>(row: &Row, column: &str) -> Option<T> {
    let stored: Result<Option<T>> = row.get(column).map_err(Into::into);
    super::or_logged(stored).flatten()
}

fn save_set<T: Ord + ToSql>(
    db: &Connection,
    server: ServerId,
    (table, column): (&str, &str),
    before: &BTreeSet<T>,
    after: &BTreeSet<T>,
) -> Result<()> {
    for gone in before.difference(after) {
        db.execute(&format!("DELETE FROM {table} WHERE server = ? AND {column} = ?"), (server, gone))?;
    }
    for new in after.difference(before) {
        db.execute(&format!("INSERT OR IGNORE INTO {table} VALUES (?, ?)"), (server, new))?;
    }
    Ok(())
}
