//! Adding a finished match to the running totals.

use jiff::civil::Date;
use rusqlite::{Connection, params};

use super::{Result, Store, sql};
use crate::game::Mode;
use crate::ids::{PlayerId, ServerId};
use crate::matches::{Board, Credit, Format, Match, Role};
use crate::standings::{Period, Rating};

pub(super) const DM_SCOPE: ServerId = ServerId(0);
pub(super) const DAILY_SCOPE: ServerId = ServerId(u64::MAX);

pub(super) fn period_key(period: Period, date: Date) -> String {
    match period {
        Period::Today => date.to_string(),
        Period::Week => date.strftime("%G-W%V").to_string(),
        Period::Month => date.strftime("%Y-%m").to_string(),
        Period::All => "all".into(),
    }
}

/// `None` stands for all modes together.
pub(super) fn mode_key(mode: Option<Mode>) -> &'static str {
    mode.map_or("", Mode::name)
}

pub(super) fn count(db: &Connection, finished: &Match, date: Date) -> Result<()> {
    let (scope, mode, is_duel) = (scope_of(finished), finished.rules.mode(), finished.format == Format::Duel);
    let credits = finished.credits();
    for &(player, credit) in &credits {
        let (name, guesses) = match credit {
            Credit::Won { guesses } => ("won", guesses),
            Credit::Lost => ("lost", 0),
            Credit::Unranked => ("unranked", 0),
            Credit::Cracked => ("cracked", 0),
            Credit::Held => ("held", 0),
            Credit::Placed { won: true, .. } => (if is_duel { "duel won" } else { "race won" }, 0),
            Credit::Placed { won: false, .. } => (if is_duel { "duel played" } else { "race played" }, 0),
        };
        tally(db, finished, player, name, guesses)?;
        if scope != DM_SCOPE {
            add_to_standings(db, scope, player, credit, mode, date)?;
        }
    }
    for mode in [None, Some(mode)] {
        rate(db, scope, mode, &credits)?;
    }
    if is_duel { count_duel(db, scope, finished) } else { Ok(()) }
}

/// A puzzle never ends, so each try counts as it is made.
pub(super) fn count_puzzle_try(db: &Connection, puzzle: &Match, board: &Board) -> Result<()> {
    let player = board.owner.and_then(|seat| puzzle.person_in(seat).id());
    let credit = if board.is_won() { "puzzle won" } else { "puzzle played" };
    player.map_or(Ok(()), |player| tally(db, puzzle, player, credit, 0))
}

fn scope_of(played: &Match) -> ServerId {
    played.place.map_or(DAILY_SCOPE, |place| place.server().unwrap_or(DM_SCOPE))
}

fn tally(db: &Connection, played: &Match, player: PlayerId, credit: &str, guesses: usize) -> Result<()> {
    let statement = "INSERT INTO tallies VALUES (?, ?, ?, ?, ?, 1) ON CONFLICT DO UPDATE SET games = games + 1";
    sql::run(db, statement, params![scope_of(played), player, played.rules.mode(), credit, guesses]).map(drop)
}

fn add_to_standings(
    db: &Connection,
    scope: ServerId,
    player: PlayerId,
    credit: Credit,
    mode: Mode,
    date: Date,
) -> Result<()> {
    let (kind, won_in) = match credit {
        Credit::Won { guesses } => ("games", Some(guesses)),
        Credit::Lost => ("games", None),
        Credit::Placed { won, guesses, .. } => ("contests", won.then_some(guesses)),
        Credit::Unranked | Credit::Cracked | Credit::Held => return Ok(()),
    };
    for period in Period::EACH.map(|period| period_key(period, date)) {
        for mode in [None, Some(mode)].map(mode_key) {
            sql::run(
                db,
                "INSERT INTO standings VALUES (?, ?, ?, ?, ?, 1, ?, ?) ON CONFLICT DO UPDATE
                 SET played = played + 1, won = won + excluded.won, guesses = guesses + excluded.guesses",
                params![scope, kind, period, mode, player, won_in.is_some(), won_in.unwrap_or(0)],
            )?;
        }
    }
    Ok(())
}

pub(super) fn rating(
    db: &Connection,
    server: ServerId,
    mode: Option<Mode>,
    player: PlayerId,
) -> Result<Option<Rating>> {
    let query = "SELECT mean, uncertainty FROM ratings WHERE server = ? AND mode = ? AND player = ?";
    sql::row(db, query, (server, mode_key(mode), player), |row| {
        Ok(Rating { mean: row.get(0)?, uncertainty: row.get(1)? })
    })
}

fn rate(db: &Connection, server: ServerId, mode: Option<Mode>, credits: &[(PlayerId, Credit)]) -> Result<()> {
    let (mut players, mut results) = (Vec::new(), Vec::new());
    for &(player, credit) in credits {
        if let Credit::Placed { place, .. } = credit {
            players.push(player);
            results.push((rating(db, server, mode, player)?.unwrap_or_default(), place));
        }
    }
    if players.len() < 2 {
        return Ok(());
    }
    for (player, new) in players.into_iter().zip(Rating::after(&results)) {
        let values = (server, mode_key(mode), player, new.mean, new.uncertainty);
        sql::run(db, "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?)", values)?;
    }
    Ok(())
}

/// The running score of two friends includes their practice duels.
fn count_duel(db: &Connection, server: ServerId, duel: &Match) -> Result<()> {
    let winner = duel.winning_board().and_then(|board| duel.person_in(board.owner?).id());
    let mut players = [Role::Starter, Role::Friend].into_iter().filter_map(|role| duel.person_with(role)?.id());
    if let Some((winner, loser)) = winner.zip(players.find(|&player| Some(player) != winner)) {
        let statement = "INSERT INTO duel_wins VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET wins = wins + 1";
        sql::run(db, statement, (server, winner, loser))?;
    }
    Ok(())
}

/// Starts the server's tables afresh. The tallies behind players' own stats stay.
pub(super) fn reset(db: &Connection, server: ServerId, today: Date) -> Result<()> {
    db.execute("DELETE FROM standings WHERE scope = ?", [server])?;
    db.execute("DELETE FROM ratings WHERE server = ?", [server])?;
    for period in Period::EACH.map(|period| period_key(period, today)) {
        for mode in Mode::ALL.map(Some).into_iter().chain([None]).map(mode_key) {
            sql::run(
                db,
                "INSERT INTO standings SELECT server, 'dailies before reset', period, mode, player, played, won, guesses
                 FROM members CROSS JOIN standings USING (player)
                 WHERE server = ? AND scope = -1 AND kind = 'games' AND period = ? AND mode = ?",
                (server, &period, mode),
            )?;
        }
    }
    Ok(())
}

impl Store {
    pub fn duel_wins(&self, server: ServerId, winner: PlayerId, loser: PlayerId) -> Result<usize> {
        let query = "SELECT wins FROM duel_wins WHERE server = ? AND winner = ? AND loser = ?";
        Ok(sql::value(&self.db, query, (server, winner, loser))?.unwrap_or(0))
    }
}
