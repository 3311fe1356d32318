//! Saving and loading games.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use rusqlite::{Connection, Row, params};

use super::sql::{self, Millis};
use super::{Error, Result, Store, dailies, standings};
use crate::game::{Game, Mode};
use crate::ids::{ChannelId, GameId, Ticket};
use crate::record::{End, Hints, Home, Place, Seat, Table, Turn};

impl Store {
    pub fn next_game_id(&self, now: Timestamp) -> Result<GameId> {
        let highest = sql::value(&self.db, "SELECT id FROM games ORDER BY id DESC", [])?;
        let next = highest.map_or(1, |GameId(id)| id + 1);
        Ok(GameId(next.max(now.as_millisecond().unsigned_abs())))
    }

    /// Writes each table's changes since its earlier state, all in one transaction.
    /// `zone` decides which week and month a finished game counts for.
    pub fn save(&mut self, changes: &[(Option<&Table>, &Table)], zone: &TimeZone) -> Result<()> {
        self.write(|db| changes.iter().try_for_each(|&(before, table)| save(db, before, table, zone)))
    }

    pub fn latest_table(&self, channel: ChannelId) -> Result<Option<Table>> {
        self.table_found_by("SELECT id FROM games WHERE channel = ? ORDER BY id DESC", [channel])
    }

    pub fn latest_finished_table(&self, channel: ChannelId) -> Result<Option<Table>> {
        let query = "SELECT id FROM games WHERE channel = ? AND ended_at IS NOT NULL ORDER BY id DESC";
        self.table_found_by(query, [channel])
    }

    pub(super) fn table_found_by(&self, query: &str, params: impl rusqlite::Params) -> Result<Option<Table>> {
        sql::value(&self.db, query, params)?.map_or(Ok(None), |id| self.table(id))
    }

    pub fn is_ticket_used(&self, ticket: Ticket) -> Result<bool> {
        sql::exists(&self.db, "SELECT 1 FROM games WHERE ticket = ?", [ticket])
    }

    /// Loads a game by replaying its guesses through the checks of live play.
    pub fn table(&self, id: GameId) -> Result<Option<Table>> {
        let Some(started) = sql::row(&self.db, "SELECT * FROM games WHERE id = ?", [id], started_table)? else {
            return Ok(None);
        };
        let (mut table, end) = started.ok_or(Error::Replay(id))?;
        let query = "SELECT player, name, wants_hint FROM seats WHERE game = ? ORDER BY seat";
        table.seats = sql::rows(&self.db, query, [id], |row| {
            Ok(Seat { player: row.get(0)?, name: row.get(1)?, wants_hint: row.get(2)? })
        })?;
        let query = "SELECT seat, at, code FROM guesses WHERE game = ? ORDER BY round";
        let guesses = sql::rows(&self.db, query, [id], |row| {
            Ok((Turn { seat: row.get(0)?, at: row.get::<_, Millis>(1)?.0 }, row.get::<_, String>(2)?))
        })?;
        for (turn, code) in guesses {
            table.guess(turn, &code.as_str().into()).map_err(|_| Error::Replay(id))?;
        }
        if let Some(end) = end {
            table.stop(end);
        }
        Ok(Some(table))
    }
}

/// The table before its first guess, and its end. `None` if the row breaks the rules.
fn started_table(row: &Row) -> rusqlite::Result<Option<(Table, Option<End>)>> {
    let (length, attempts) = (row.get("length")?, row.get("attempts")?);
    let rules = row.get::<_, Mode>("mode")?.rules().with_length(length);
    let secret: String = row.get("secret")?;
    let Ok(rules) = rules.and_then(|rules| rules.with_attempts(attempts)) else { return Ok(None) };
    let Ok(secret) = rules.read_secret(&secret.as_str().into()) else { return Ok(None) };
    let home = match row.get("day")? {
        Some(day) => Home::Daily(day),
        None => Home::Channel(Place { server: row.get("server")?, channel: row.get("channel")? }),
    };
    let Millis(started_at) = row.get("started_at")?;
    let mut table = Table::new(row.get("id")?, home, Game::new(rules, secret), started_at);
    table.origin = row.get("origin")?;
    table.ticket = row.get("ticket")?;
    let hints = row.get::<_, Option<_>>("first_hint")?.zip(row.get("latest_hint")?);
    table.hints = hints.map(|(first, latest)| Hints { first, latest });
    let stopped_by_starter = row.get("stopped_by_starter")?;
    let end = row.get::<_, Option<Millis>>("ended_at")?.map(|Millis(at)| End { at, stopped_by_starter });
    Ok(Some((table, end)))
}

fn save(db: &Connection, before: Option<&Table>, table: &Table, zone: &TimeZone) -> Result<()> {
    if before.is_none() {
        insert(db, table)?;
    }
    for (number, seat) in table.seats.iter().enumerate() {
        if before.and_then(|before| before.seats.get(number)) != Some(seat) {
            let statement = "INSERT OR REPLACE INTO seats VALUES (?, ?, ?, ?, ?)";
            sql::run(db, statement, params![table.id, number, seat.player, seat.name, seat.wants_hint])?;
        }
    }
    let guesses = table.turns().iter().zip(table.game().clues()).enumerate();
    for (round, (turn, clue)) in guesses.skip(before.map_or(0, |before| before.turns().len())) {
        let guess = params![table.id, round, turn.seat, clue.guess.to_string(), Millis(turn.at)];
        sql::run(db, "INSERT INTO guesses VALUES (?, ?, ?, ?, ?)", guess)?;
    }
    if let Some(hints) = table.hints.filter(|_| before.is_none_or(|before| before.hints != table.hints)) {
        let statement = "UPDATE games SET first_hint = ?, latest_hint = ? WHERE id = ?";
        sql::run(db, statement, params![hints.first, hints.latest, table.id])?;
    }
    if let Some(end) = table.end().filter(|_| before.is_none_or(Table::is_running)) {
        let statement = "UPDATE games SET ended_at = ?, stopped_by_starter = ? WHERE id = ?";
        sql::run(db, statement, params![Millis(end.at), end.stopped_by_starter, table.id])?;
        let date = match table.home {
            Home::Channel(_) => zone.to_datetime(end.at).date(),
            Home::Daily(day) => dailies::finish(db, day, table)?,
        };
        standings::count(db, table, date)?;
    }
    Ok(())
}

fn insert(db: &Connection, table: &Table) -> Result<()> {
    let (server, channel, day) = match table.home {
        Home::Channel(place) => (place.server, Some(place.channel), None),
        Home::Daily(day) => (None, None, Some(day)),
    };
    let rules = table.game().rules();
    sql::run(
        db,
        "INSERT INTO games (id, server, channel, day, mode, length, attempts, secret, origin, ticket, started_at)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            table.id,
            server,
            channel,
            day,
            rules.mode,
            rules.length(),
            rules.attempts(),
            table.game().secret().expose().to_string(),
            table.origin,
            table.ticket,
            Millis(table.started_at),
        ],
    )?;
    day.map_or(Ok(()), |day| dailies::begin(db, day, table))
}
