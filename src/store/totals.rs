//! Adding a finished match to the running totals.

use jiff::civil::Date;
use rusqlite::{Connection, params};

use super::keys::{DAILY_SCOPE, DM_SCOPE, mode_key, period_key};
use super::{Result, Store, ratings, sql, tallies};
use crate::game::{Difficulty, Mode};
use crate::ids::{PlayerId, ServerId};
use crate::matches::{Credit, Match, SeatId, contest};
use crate::standings::{BotScore, Period};

/// Adds the credits to the tallies, the tables and the ratings. `date` is the day that a finished match counts for.
/// Without one, only the tallies change.
pub(super) fn count(db: &Connection, played: &Match, credits: &[(SeatId, Credit)], date: Option<Date>) -> Result<()> {
    let scope = scope_of(played);
    let mode = played.rules.mode();
    for &(seat, credit) in credits {
        let Some(player) = played.person_in(seat).id() else { continue };
        tallies::add(db, scope, player, played, credit)?;
        if scope != DM_SCOPE
            && let Some(date) = date
        {
            add_to_standings(db, scope, player, credit, mode, date)?;
        }
    }
    if let Some(date) = date {
        ratings::rate(db, played, scope, credits, date)?;
    }
    Ok(())
}

fn scope_of(played: &Match) -> ServerId {
    played.place.map_or(DAILY_SCOPE, |place| place.server().unwrap_or(DM_SCOPE))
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
        Credit::RunReached { solved } => return raise_best_run(db, scope, player, solved, date),
        Credit::Unranked | Credit::Cracked | Credit::Held | Credit::AgainstBot(..) | Credit::Tried { .. } => {
            return Ok(());
        }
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

/// Records a run if it is the player's best. Its length is stored as `won`, so that its table sorts like the others.
fn raise_best_run(db: &Connection, scope: ServerId, player: PlayerId, solved: usize, date: Date) -> Result<()> {
    let statement = "INSERT INTO standings VALUES (?, 'runs', ?, '', ?, 1, ?, 0)
                     ON CONFLICT DO UPDATE SET won = max(won, excluded.won)";
    for period in Period::EACH {
        sql::run(db, statement, (scope, period_key(period, date), player, solved))?;
    }
    Ok(())
}

/// Adds a duel's win to the running score of its two players. Practice duels count too.
pub(super) fn count_duel(db: &Connection, ended: &Match) -> Result<()> {
    let Some([starter, friend]) = contest::duellists(ended) else { return Ok(()) };
    let Some(seat) = ended.contest().and_then(|duel| duel.winner(ended)) else { return Ok(()) };
    let (winner, loser) = if ended.seat_of(starter) == Some(seat) { (starter, friend) } else { (friend, starter) };
    let statement = "INSERT INTO duel_wins VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET wins = wins + 1";
    sql::run(db, statement, (scope_of(ended), winner, loser)).map(drop)
}

impl Store {
    /// Gives the player's best run in one server, or in DMs if `server` is `None`.
    pub fn best_run(&self, server: Option<ServerId>, player: PlayerId) -> Result<usize> {
        let query =
            "SELECT guesses FROM tallies WHERE scope = ? AND player = ? AND credit = 'run' ORDER BY guesses DESC";
        Ok(sql::value(&self.db, query, (server.unwrap_or(DM_SCOPE), player))?.unwrap_or(0))
    }

    /// Gives the player's score against the bot in one server, or in DMs if `server` is `None`.
    pub fn score_against_bot(&self, server: Option<ServerId>, player: PlayerId, level: Difficulty) -> Result<BotScore> {
        let stats = tallies::read(&self.db, server.unwrap_or(DM_SCOPE), None, player)?;
        Ok(stats.against_bot.get(&level).copied().unwrap_or_default())
    }

    pub fn duel_wins(&self, server: ServerId, winner: PlayerId, loser: PlayerId) -> Result<usize> {
        let query = "SELECT wins FROM duel_wins WHERE server = ? AND winner = ? AND loser = ?";
        Ok(sql::value(&self.db, query, (server, winner, loser))?.unwrap_or(0))
    }
}
