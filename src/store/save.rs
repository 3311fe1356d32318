//! Writing what has changed in a match.

use jiff::tz::TimeZone;
use rusqlite::{Connection, params};

use super::sql::{self, Millis, spaced};
use super::{Result, Store, dailies, totals};
use crate::game::Outcome;
use crate::ids::MatchId;
use crate::matches::{Audience, Board, Cause, End, Family, Format, Match, Origin, Person};

impl Store {
    /// Writes the match's changes since its earlier state, with all that follows from its end if it has ended.
    /// `zone` decides which day, week and month that counts for.
    pub fn save(&self, before: Option<&Match>, after: &Match, zone: &TimeZone) -> Result<()> {
        self.write(|db| save(db, before, after, zone))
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
    if before.is_some_and(|before| before.rules != after.rules) {
        let statement = "UPDATE matches SET rules = ?, easier_rules = ? WHERE id = ?";
        sql::run(db, statement, (after.rules, after.easier_rules, after.id))?;
    }
    if let Some(before) = before.filter(|before| before.kind != after.kind) {
        save_kind(db, before, after)?;
    }
    let is_open = after.is_running() && after.place.is_some() && after.family() != Family::OpenPuzzle;
    for (number, seat) in after.seats.iter().enumerate() {
        if before.and_then(|before| before.seats.get(number)) != Some(seat) {
            let name = if let Person::Known(player) = &seat.person { Some(&player.name) } else { None };
            sql::run(
                db,
                "INSERT OR REPLACE INTO seats (match_id, seat, role, player, name, wants_hint, has_left, is_open)
                 VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                params![after.id, number, seat.role, seat.person.id(), name, seat.wants_hint, seat.has_left, is_open],
            )?;
        }
    }
    for (number, board) in after.boards.iter().enumerate() {
        save_board(db, after.id, number, before.and_then(|before| before.boards.get(number)), board)?;
    }
    let mut counts_for = None;
    let was_running = before.is_none_or(Match::is_running);
    if was_running && let Some(end) = after.end {
        save_end(db, after, end)?;
        // A daily counts for its own day, even if it is finished after midnight.
        let date_of_daily = dailies::finish(db, after)?;
        let date_of_end = zone.to_datetime(end.at).date();
        counts_for = Some(date_of_daily.unwrap_or(date_of_end));
    }
    totals::count(db, after, &after.credits_since(before), counts_for)
}

fn save_kind(db: &Connection, before: &Match, after: &Match) -> Result<()> {
    sql::run(db, "UPDATE matches SET details = ? WHERE id = ?", (&after.kind, after.id))?;
    if before.round_id() != after.round_id() {
        let statement = "UPDATE matches SET round_with_card_due = ?, is_kept = 0, live_message = NULL WHERE id = ?";
        sql::run(db, statement, (after.round_id().round, after.id))?;
    }
    Ok(())
}

fn save_end(db: &Connection, ended: &Match, end: End) -> Result<()> {
    let cause = match end.cause {
        Cause::RanItsCourse => None,
        Cause::Stopped(_) => Some("stopped"),
        Cause::CalledOff(_) => Some("called off"),
        Cause::Left(_) => Some("left"),
    };
    let statement = "UPDATE matches SET is_kept = 0, ended_at = ?, cause = ?, stopped_by = ?, is_ending_due = ?,
                     round_with_card_due = NULL WHERE id = ?";
    sql::run(db, statement, params![Millis(end.at), cause, ended.ended_by(), ended.is_ending_announced(), ended.id])?;
    sql::run(db, "UPDATE seats SET is_open = 0 WHERE match_id = ?", [ended.id])?;
    totals::count_duel(db, ended)
}

fn save_board(db: &Connection, id: MatchId, number: usize, before: Option<&Board>, after: &Board) -> Result<()> {
    let state = |board: &Board| {
        (board.hints, board.told.len(), board.pointed_in, board.game().outcome() == Some(Outcome::Stopped))
    };
    if before.is_none_or(|before| state(before) != state(after) || before.opened_at != after.opened_at) {
        let (hints, _, pointed_in, stopped) = state(after);
        let (first, latest) = hints.map(|hints| (hints.first, hints.latest)).unzip();
        let secret = after.game().secret().expose();
        let opened_at = Millis(after.opened_at);
        let told = spaced(&after.told);
        let values = params![id, number, after.owner, secret, opened_at, first, latest, stopped, told, pointed_in];
        sql::run(db, "INSERT OR REPLACE INTO boards VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values)?;
    }
    let guesses = after.moves().iter().zip(after.game().clues()).enumerate();
    let already_saved = before.map_or(0, |before| before.moves().len());
    for (index, (made, clue)) in guesses.skip(already_saved) {
        let values = params![id, number, index, made.seat, clue.guess, Millis(made.at)];
        sql::run(db, "INSERT INTO guesses VALUES (?, ?, ?, ?, ?, ?)", values)?;
    }
    Ok(())
}

fn insert(db: &Connection, new: &Match) -> Result<()> {
    let day = if let Format::Daily(day) = new.format() { Some(day) } else { None };
    let (command, rematch_of) = match new.origin {
        Some(Origin::Command(request)) => (Some(request), None),
        Some(Origin::Rematch(id)) => (None, Some(id)),
        None => (None, None),
    };
    sql::run(
        db,
        "INSERT INTO matches (id, kind, format, details, rules, easier_rules, server, channel, is_group_dm, parent_channel,
                              day, command, rematch_of, started_at, deadline)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            new.id,
            <&str>::from(new.family()),
            <&str>::from(new.format()),
            new.kind,
            new.rules,
            new.easier_rules,
            new.place.and_then(|place| place.server()),
            new.place.map(|place| place.channel),
            new.place.is_some_and(|place| place.audience == Audience::GroupDm),
            new.parent_channel,
            day,
            command,
            rematch_of,
            Millis(new.started_at),
            new.deadline.map(Millis),
        ],
    )?;
    if let Some(day) = day {
        dailies::begin(db, day, new)?;
    }
    Ok(())
}
