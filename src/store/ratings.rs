//! Moving the ratings of a contest's players.

use std::collections::HashSet;

use jiff::civil::Date;
use rusqlite::Connection;

use super::keys::mode_key;
use super::{Result, Store, sql};
use crate::game::Mode;
use crate::ids::{MatchId, PlayerId, ServerId};
use crate::matches::{Credit, Match, SeatId};
use crate::standings::Rating;

/// How many contests between the same two players are rated each day. More would let a second account feed the first.
const RATED_MEETINGS_IN_A_DAY: usize = 3;
const EXPIRY_BATCH: usize = 500;

struct RatedPlayer {
    seat: SeatId,
    player: PlayerId,
    place: usize,
}

pub(super) fn rate(
    db: &Connection,
    played: &Match,
    server: ServerId,
    credits: &[(SeatId, Credit)],
    date: Date,
) -> Result<()> {
    let rated = |&(seat, credit): &(SeatId, Credit)| match credit {
        Credit::Placed { place, .. } => Some(RatedPlayer { seat, player: played.person_in(seat).id()?, place }),
        _ => None,
    };
    let rated_players: Vec<_> = credits.iter().filter_map(rated).collect();
    let met_too_often = note_meetings(db, server, date, &rated_players)?;
    let counts_against = |own: &RatedPlayer, rival: &RatedPlayer| {
        let pair = (own.player.min(rival.player), own.player.max(rival.player));
        own.seat != rival.seat && !met_too_often.contains(&pair)
    };
    for mode in [None, Some(played.rules.mode())] {
        let mut before = Vec::new();
        for rated in &rated_players {
            before.push((rated, rating(db, server, mode, rated.player)?.unwrap_or_default()));
        }
        for &(own, old) in &before {
            let rivals = before.iter().filter(|(rival, _)| counts_against(own, rival));
            let rivals: Vec<_> = rivals.map(|&(rival, rating)| (rating, rival.place)).collect();
            if rivals.is_empty() {
                continue;
            }
            let new = old.after(own.place, &rivals);
            let values = (server, mode_key(mode), own.player, new.mean, new.uncertainty);
            sql::run(db, "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?)", values)?;
            if mode.is_none() {
                let change = new.points().value as i64 - old.points().value as i64;
                sql::run(
                    db,
                    "UPDATE seats SET rating_change = ? WHERE match_id = ? AND seat = ?",
                    (change, played.id, own.seat),
                )?;
            }
        }
    }
    Ok(())
}

/// Counts a meeting for each pair of players. Gives the pairs, lower id first, who are now over the day's limit.
fn note_meetings(
    db: &Connection,
    server: ServerId,
    date: Date,
    rated_players: &[RatedPlayer],
) -> Result<HashSet<(PlayerId, PlayerId)>> {
    // A new pair's count starts from the meetings that either had with a forgotten player, since the other may be that
    // player come back.
    let statement = "INSERT INTO meetings
        SELECT ?1, ?2, ?3, ?4, 1 + coalesce(max(contests), 0) FROM meetings
        WHERE date = ?1 AND server = ?2 AND lower_player = 0 AND higher_player IN (?3, ?4)
        ON CONFLICT DO UPDATE SET contests = contests + 1 RETURNING contests";
    let players = || rated_players.iter().map(|rated| rated.player);
    let date = date.to_string();
    let mut too_often = HashSet::new();
    for lower in players() {
        for higher in players().filter(|&other| other > lower) {
            let meetings: usize = sql::value(db, statement, (&date, server, lower, higher))?.unwrap_or(0);
            if meetings > RATED_MEETINGS_IN_A_DAY {
                too_often.insert((lower, higher));
            }
        }
    }
    Ok(too_often)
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

impl Store {
    /// Gives the change in rating points for each player for whom the contest was rated.
    pub fn rating_changes(&self, id: MatchId) -> Result<Vec<(PlayerId, i64)>> {
        let query = "SELECT player, rating_change FROM seats WHERE match_id = ? AND player IS NOT NULL AND rating_change IS NOT NULL";
        sql::rows(&self.db, query, [id], |row| row.try_into())
    }

    /// Deletes one batch of the meetings before this date, and says whether there were any.
    pub fn drop_some_meetings_before(&self, date: Date) -> Result<bool> {
        let old = "SELECT date, server, lower_player, higher_player FROM meetings WHERE date < ? LIMIT ?";
        let values = || (date.to_string(), EXPIRY_BATCH);
        if !sql::exists(&self.db, old, values())? {
            return Ok(false);
        }
        let statement = format!("DELETE FROM meetings WHERE (date, server, lower_player, higher_player) IN ({old})");
        self.write_one(&statement, values())?;
        Ok(true)
    }
}
