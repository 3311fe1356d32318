//! Loading a match by replaying its guesses through the checks of live play.

use rusqlite::{Connection, Row};

use super::sql::{self, Millis};
use super::{Error, Result, Store};
use crate::game::{Fact, Game};
use crate::ids::MatchId;
use crate::matches::{Audience, Board, Cause, End, Hints, Match, Move, Origin, Person, Place, Player, Seat};

impl Store {
    /// Loads a match. One that cannot be replayed is set aside with its rows kept, so that it holds up nothing else.
    pub fn load(&self, id: MatchId) -> Result<Option<Match>> {
        match replay(&self.db, id) {
            Err(error) if is_bad_data(&error) => {
                sql::run(&self.db, "UPDATE matches SET set_aside = 1 WHERE id = ?", [id])?;
                tracing::error!("stored match {id} cannot be replayed, and is set aside. Its rows are kept");
                Ok(None)
            }
            loaded => loaded,
        }
    }
}

/// Whether the rows are at fault, and not the disk.
pub(super) fn is_bad_data(error: &Error) -> bool {
    use rusqlite::Error::{FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType, Utf8Error};
    matches!(
        error,
        Error::Replay
            | Error::Sqlite(
                FromSqlConversionFailure(..) | IntegralValueOutOfRange(..) | InvalidColumnType(..) | Utf8Error(..)
            )
    )
}

pub(super) fn replay(db: &Connection, id: MatchId) -> Result<Option<Match>> {
    let Some(mut loaded) = sql::row(db, "SELECT * FROM matches WHERE id = ? AND NOT set_aside", [id], read_match)?
    else {
        return Ok(None);
    };
    let query = "SELECT role, player, name, wants_hint, has_left FROM seats WHERE match_id = ? ORDER BY seat";
    loaded.seats = sql::rows(db, query, [id], read_seat)?;
    let query = "SELECT owner, secret, opened_at, first_hint, latest_hint, stopped, told, pointed_in, board FROM boards
                 WHERE match_id = ? ORDER BY board";
    let mut boards = sql::rows(db, query, [id], |row| {
        let board = read_board(row, &loaded)?;
        let is_stopped: bool = row.get(5)?;
        Ok((board, is_stopped))
    })?;
    let query = "SELECT board, seat, at, code FROM guesses WHERE match_id = ? ORDER BY board, round";
    let guesses: Vec<(usize, _, Millis, _)> = sql::rows(db, query, [id], |row| row.try_into())?;
    for (index, seat, Millis(at), code) in guesses {
        let (board, _) = boards.get_mut(index).ok_or(Error::Replay)?;
        board.guess(Move { seat, at }, code).map_err(|_| Error::Replay)?;
    }
    for (mut board, is_stopped) in boards {
        if is_stopped {
            board.stop();
        }
        loaded.boards.push(board);
    }
    if loaded.is_consistent() { Ok(Some(loaded)) } else { Err(Error::Replay) }
}

/// Reads a match without its seats and boards.
fn read_match(row: &Row) -> rusqlite::Result<Match> {
    let time = |column| Ok::<_, rusqlite::Error>(row.get::<_, Option<Millis>>(column)?.map(|Millis(at)| at));
    let cause = match (row.get_ref("cause")?.as_str_or_null()?, row.get("stopped_by")?) {
        (Some("stopped"), seat) => Cause::Stopped(seat),
        (Some("called off"), seat) => Cause::CalledOff(seat),
        (Some("left"), Some(seat)) => Cause::Left(seat),
        (None, _) => Cause::RanItsCourse,
        _ => return Err(rusqlite::types::FromSqlError::InvalidType.into()),
    };
    let command = row.get::<_, Option<_>>("command")?.map(Origin::Command);
    let rematch = row.get::<_, Option<_>>("rematch_of")?.map(Origin::Rematch);
    Ok(Match {
        id: row.get("id")?,
        kind: row.get("details")?,
        rules: row.get("rules")?,
        easier_rules: row.get("easier_rules")?,
        place: read_place(row)?,
        parent_channel: row.get("parent_channel")?,
        origin: command.or(rematch),
        started_at: row.get::<_, Millis>("started_at")?.0,
        deadline: time("deadline")?,
        live_message: row.get("live_message")?,
        seats: Vec::new(),
        boards: Vec::new(),
        end: time("ended_at")?.map(|at| End { at, cause }),
    })
}

pub(super) fn read_place(row: &Row) -> rusqlite::Result<Option<Place>> {
    let Some(channel) = row.get("channel")? else { return Ok(None) };
    Ok(Some(match row.get("server")? {
        None => Place { audience: Audience::BotDm, channel },
        Some(_) if row.get("is_group_dm")? => Place { audience: Audience::GroupDm, channel },
        Some(server) => Place::in_server(server, channel),
    }))
}

fn read_seat(row: &Row) -> rusqlite::Result<Seat> {
    let person = match (row.get(1)?, row.get(2)?) {
        (Some(id), Some(name)) => Person::Known(Player { id, name }),
        (Some(id), None) => Person::Invited(id),
        (None, _) => Person::Forgotten,
    };
    Ok(Seat { role: row.get(0)?, person, wants_hint: row.get(3)?, has_left: row.get(4)? })
}

/// Reads a board as it was before its first guess.
fn read_board(row: &Row, of: &Match) -> rusqlite::Result<Board> {
    let rules = of.rules_in(of.round_of_board(row.get("board")?));
    let game = Game::new(rules, sql::read_secret(rules, row.get(1)?)?);
    let mut board = Board::new(row.get(0)?, game, row.get::<_, Millis>(2)?.0);
    let first_hint: Option<usize> = row.get(3)?;
    let latest_hint: Option<usize> = row.get(4)?;
    board.hints = first_hint.zip(latest_hint).map(|(first, latest)| Hints { first, latest });
    board.told = sql::read_spaced(row.get(6)?, |fact| Fact::from_stored(rules, fact))?;
    board.pointed_in = row.get(7)?;
    Ok(board)
}
