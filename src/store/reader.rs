//! The questions behind `stats`, `top` and recaps, on a second connection so that a slow one delays no move.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use jiff::civil::Date;
use rusqlite::Connection;

use super::keys::{DAILY_SCOPE, DM_SCOPE, mode_key, period_key};
use super::members::{member_name, shows_dailies};
use super::ratings::rating;
use super::{Result, Store, dailies, file, lessons, load, outages, sql, tallies};
use crate::game::Mode;
use crate::ids::{DayId, MatchId, PlayerId, ServerId};
use crate::matches::{Match, Player};
use crate::standings::{Finisher, Leaderboard, Leaderboards, Period, Points, Rank, Rating, Score, Stats, Streak};

const TOP: usize = 10;

/// A row of a table, with the rating's points where it has one.
type TableEntry = (PlayerId, Score, Option<Points>);

pub struct Reader {
    db: Connection,
}

/// Which tables `top` asks for.
#[derive(Clone, Copy)]
pub struct TopQuery {
    pub server: ServerId,
    pub period: Period,
    /// Any date in the period.
    pub date: Date,
    pub mode: Option<Mode>,
}

impl Store {
    pub fn reader(&self) -> Result<Reader> {
        Ok(Reader { db: file::read_only(&self.location)? })
    }
}

impl Reader {
    /// Lets all of `read` see the database as it was at one moment, though moves go on meanwhile.
    pub fn at_one_moment<T>(&self, read: impl FnOnce(&Self) -> T) -> T {
        let _snapshot = self.db.unchecked_transaction();
        read(self)
    }

    pub fn member(&self, server: ServerId, id: PlayerId) -> Result<Option<Player>> {
        Ok(member_name(&self.db, server, id)?.map(|name| Player { id, name }))
    }

    pub fn members(&self, server: ServerId) -> Result<Vec<Player>> {
        let query = "SELECT player, name FROM members WHERE server = ?";
        sql::rows(&self.db, query, [server], |row| Ok(Player { id: row.get(0)?, name: row.get(1)? }))
    }

    /// The player's games in one server or, given none, in DMs. Their dailies are counted too, if the asker may see those.
    pub fn stats(&self, server: Option<ServerId>, player: PlayerId, asker: PlayerId, today: DayId) -> Result<Stats> {
        let scope = server.unwrap_or(DM_SCOPE);
        let has_dailies = player == asker || shows_dailies(&self.db, scope, player)?;
        Ok(Stats {
            streak: if has_dailies { dailies::streak(&self.db, player, today)? } else { Streak::default() },
            rating: rating(&self.db, scope, None, player)?.map(Rating::points),
            lessons_passed: lessons::passed(&self.db, player)?,
            ..tallies::read(&self.db, scope, has_dailies.then_some(DAILY_SCOPE), player)?
        })
    }

    pub fn finishers(&self, server: ServerId, day: DayId) -> Result<Vec<Finisher>> {
        dailies::finishers(&self.db, server, day)
    }

    /// Loads a daily, or gives `None` if it is missing or cannot be replayed. Only the `Store` sets such a match aside.
    pub fn daily(&self, id: MatchId) -> Result<Option<Match>> {
        match load::replay(&self.db, id) {
            Err(error) if load::is_bad_data(&error) => Ok(None),
            loaded => loaded,
        }
    }

    /// The days in a row, up to `day`, on which somebody in the server cracked the daily.
    pub fn server_streak(&self, server: ServerId, day: DayId) -> Result<usize> {
        let query = format!("SELECT 1 {} AND guesses > 0", dailies::FINISHED_IN_SERVER);
        let protected = outages::protected_days(&self.db)?;
        let mut streak = 0;
        for earlier in (1..=day.0).rev().map(DayId) {
            if sql::exists(&self.db, &query, (server, earlier))? {
                streak += 1;
            } else if !protected.contains(&earlier) {
                break;
            }
        }
        Ok(streak)
    }

    pub fn leaderboards(&self, top: TopQuery, asker: PlayerId) -> Result<Leaderboards> {
        let games = "SELECT player, played, won, guesses, NULL, NULL FROM standings
                     WHERE scope = ? AND kind = 'games' AND period = ? AND mode = ?";
        let contests = "SELECT player, played, won, guesses, mean, uncertainty FROM standings
                        LEFT JOIN (SELECT * FROM ratings WHERE server = ?1 AND ?2 = 'all') USING (mode, player)
                        WHERE scope = ?1 AND kind = 'contests' AND period = ?2 AND mode = ?3";
        let runs = "SELECT player, played, won, guesses, NULL, NULL FROM standings
                    WHERE scope = ? AND kind = 'runs' AND period = ? AND mode = ?";
        Ok(Leaderboards {
            runs: self.leaderboard(self.entries(runs, top)?, top, Some(asker))?,
            dailies: self.daily_leaderboard(top, Some(asker))?,
            games: self.leaderboard(self.entries(games, top)?, top, Some(asker))?,
            contests: self.leaderboard(self.entries(contests, top)?, top, Some(asker))?,
        })
    }

    pub fn daily_leaderboard(&self, top: TopQuery, asker: Option<PlayerId>) -> Result<Leaderboard> {
        let totals = "SELECT player, played, won, guesses, NULL, NULL FROM members CROSS JOIN standings USING (player)
                      WHERE server = ?1 AND last_daily_shown IS NULL
                          AND scope = -1 AND kind = 'games' AND period = ?2 AND mode = ?3
                      UNION ALL SELECT player, played, won, guesses, NULL, NULL FROM standings
                      WHERE scope = ?1 AND kind = 'dailies' AND period = ?2 AND mode = ?3";
        // Totals from before a reset are read apart. Most servers have none, and a join would cost a search for each
        // member.
        let before_reset = "SELECT player, played, won, guesses, NULL, NULL FROM dailies_before_reset
                            WHERE server = ? AND period = ? AND mode = ?";
        let before_reset: HashMap<_, _> =
            self.entries(before_reset, top)?.into_iter().map(|(player, score, _)| (player, score)).collect();
        let mut entries = self.entries(totals, top)?;
        for (player, score, _) in &mut entries {
            if let Some(&earlier) = before_reset.get(player) {
                *score = score.since(earlier);
            }
        }
        self.leaderboard(entries, top, asker)
    }

    fn entries(&self, query: &str, top: TopQuery) -> Result<Vec<TableEntry>> {
        let values = (top.server, period_key(top.period, top.date), mode_key(top.mode));
        sql::rows(&self.db, query, values, |row| {
            let mean: Option<f64> = row.get(4)?;
            let uncertainty: Option<f64> = row.get(5)?;
            let rating = mean.zip(uncertainty).map(|(mean, uncertainty)| Rating { mean, uncertainty });
            let score = Score { played: row.get(1)?, won: row.get(2)?, guesses: row.get(3)? };
            Ok((row.get(0)?, score, rating.map(Rating::points)))
        })
    }

    /// Ranks the entries by rating where they have one, and otherwise by score.
    fn leaderboard(&self, mut entries: Vec<TableEntry>, top: TopQuery, asker: Option<PlayerId>) -> Result<Leaderboard> {
        let banned = sql::rows(&self.db, "SELECT player FROM bans WHERE server = ?", [top.server], |row| row.get(0))?;
        let left_out = HashSet::<PlayerId>::from_iter(banned);
        entries.retain(|(player, score, _)| score.played > 0 && !left_out.contains(player));
        let order = |&(_, score, rating): &TableEntry| (Reverse(rating), score.order());
        entries.sort_unstable_by_key(|entry| (order(entry), entry.0));
        let rank = |entry @ &(player, score, rating): &TableEntry| -> Result<Rank> {
            let ahead = entries.partition_point(|other| order(other) < order(entry));
            Ok(Rank { place: ahead + 1, name: member_name(&self.db, top.server, player)?, score, rating })
        };
        Ok(Leaderboard {
            top: entries.iter().take(TOP).map(rank).collect::<Result<_>>()?,
            own: entries.iter().skip(TOP).find(|entry| Some(entry.0) == asker).map(rank).transpose()?,
        })
    }
}
