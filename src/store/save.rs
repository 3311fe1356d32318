//! Writing what has changed in a match.

use jiff::tz::TimeZone;
use rusqlite::{Connection, params};

use super::sql::{self, Millis};
use super::{Result, Store, dailies, totals};
use crate::game::{Difficulty, Outcome};
use crate::ids::MatchId;
use crate::matches::{Audience, Board, Format, Match, Origin, Person};

impl Store {
    /// Writes each match's changes since its earlier state, all in one transaction.
    /// `zone` decides which day, week and month a finished match counts for.
    pub fn save(&mut self, changes: &[(Option<&Match>, &Match)], zone: &TimeZone) -> Result<()> {
        self.write(|db| changes.iter().try_for_each(|&(before, after)| save(db, before, after, zone)))
    }
}

fn save(db: &Connection, before: Option<&Match>, after: &Match, zone: &TimeZone) -> Result<()> {
    match before {
        None => insert(db, after)?,
        Some(before) if before.deadline == after.deadline => {}
        Some(_) => {
            sql::run(db, "UPDATE matches SET deadline = ? WHERE id = ?", (after.deadline.map(Millis), after.id))?;
        }
    }
    for (number, seat) in after.seats.iter().enumerate() {
        if before.and_then(|before| before.seats.get(number)) != Some(seat) {
            let name = if let Person::Known(player) = &seat.person { Some(&player.name) } else { None };
            let values = params![after.id, number, seat.role, seat.person.id(), name, seat.wants_hint];
            sql::run(
                db,
                "INSERT OR REPLACE INTO seats (match_id, seat, role, player, name, wants_hint) VALUES (?, ?, ?, ?, ?, ?)",
                values,
            )?;
        }
    }
    for (number, board) in after.boards.iter().enumerate() {
        let earlier = before.and_then(|before| before.boards.get(number));
        save_board(db, after.id, number, earlier, board)?;
        if matches!(after.format, Format::Puzzle(_)) && !board.is_running() && earlier.is_none_or(Board::is_running) {
            totals::count_puzzle_try(db, after, board)?;
        }
    }
    if let Some(end) = after.end.filter(|_| before.is_none_or(Match::is_running)) {
        let statement = "UPDATE matches SET ended_at = ?, stopped_by = ?, unannounced = ? WHERE id = ?";
        sql::run(db, statement, params![Millis(end.at), end.stopped_by, after.format.is_contest(), after.id])?;
        let date = match after.format {
            Format::Daily(day) => dailies::finish(db, day, after)?,
            _ => None,
        };
        totals::count(db, after, date.unwrap_or_else(|| zone.to_datetime(end.at).date()))?;
    }
    Ok(())
}

fn save_board(db: &Connection, id: MatchId, number: usize, before: Option<&Board>, after: &Board) -> Result<()> {
    let state = |board: &Board| (board.hints, board.told.len(), board.game().outcome() == Some(Outcome::Stopped));
    if before.map(state) != Some(state(after)) {
        let (hints, _, stopped) = state(after);
        let (first, latest) = hints.map(|hints| (hints.first, hints.latest)).unzip();
        let (secret, opened_at, told) = (after.game().secret().expose(), Millis(after.opened_at), spaced(&after.told));
        let values = params![id, number, after.owner, secret, opened_at, first, latest, stopped, told];
        sql::run(db, "INSERT OR REPLACE INTO boards VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", values)?;
    }
    let guesses = after.moves().iter().zip(after.game().clues()).enumerate();
    for (round, (made, clue)) in guesses.skip(before.map_or(0, |before| before.moves().len())) {
        let values = params![id, number, round, made.seat, clue.guess, Millis(made.at)];
        sql::run(db, "INSERT INTO guesses VALUES (?, ?, ?, ?, ?, ?)", values)?;
    }
    Ok(())
}

fn spaced(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn insert(db: &Connection, new: &Match) -> Result<()> {
    let (format, day, minutes) = match new.format {
        Format::Shared => ("shared", None, None),
        Format::Challenge => ("challenge", None, None),
        Format::Daily(day) => ("daily", Some(day), None),
        Format::Solo => ("solo", None, None),
        Format::Race { minutes } => ("race", None, Some(minutes)),
        Format::Duel => ("duel", None, None),
        Format::Puzzle(Difficulty::Easy) => ("easy puzzle", None, None),
        Format::Puzzle(Difficulty::Hard) => ("hard puzzle", None, None),
    };
    let (command, rematch_of) = match new.origin {
        Some(Origin::Command(request)) => (Some(request), None),
        Some(Origin::Rematch(id)) => (None, Some(id)),
        None => (None, None),
    };
    sql::run(
        db,
        "INSERT INTO matches (id, format, rules, easier_rules, server, channel, is_group_dm, day, minutes, common_secret,
                              given, command, rematch_of, started_at, deadline)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            new.id,
            format,
            new.rules,
            new.easier_rules,
            new.place.and_then(|place| place.server()),
            new.place.map(|place| place.channel),
            new.place.is_some_and(|place| place.audience == Audience::GroupDm),
            day,
            minutes,
            new.common_secret.map(|secret| secret.expose()),
            (!new.given.is_empty()).then(|| spaced(&new.given)),
            command,
            rematch_of,
            Millis(new.started_at),
            new.deadline.map(Millis),
        ],
    )?;
    day.map_or(Ok(()), |day| dailies::begin(db, day, new))
}
