//! Running totals, and the questions that they answer.

use jiff::civil::Date;
use rusqlite::{Connection, params};

use super::people::member_name;
use super::{Result, Store, dailies, file, sql};
use crate::ids::{DayId, PlayerId, ServerId};
use crate::record::{Credit, Home, Ladder, Period, Player, Rank, Score, Stats, Table};

const DM_SCOPE: ServerId = ServerId(0);
const DAILY_SCOPE: ServerId = ServerId(u64::MAX);

const TOP: usize = 10;

fn period_key(period: Period, date: Date) -> String {
    match period {
        Period::Week => date.strftime("%G-W%V").to_string(),
        Period::Month => date.strftime("%Y-%m").to_string(),
        Period::All => "all".into(),
    }
}

/// Adds a finished game to the totals.
pub(super) fn count(db: &Connection, table: &Table, date: Date) -> Result<()> {
    let scope = match table.home {
        Home::Channel(place) => place.server.unwrap_or(DM_SCOPE),
        Home::Daily(_) => DAILY_SCOPE,
    };
    for (player, credit) in table.credits() {
        let (name, guesses) = match credit {
            Credit::Won { guesses } => ("won", guesses),
            Credit::Lost => ("lost", 0),
            Credit::Unranked => ("unranked", 0),
            Credit::Cracked => ("cracked", 0),
            Credit::Held => ("held", 0),
        };
        sql::run(
            db,
            "INSERT INTO tallies VALUES (?, ?, ?, ?, ?, 1) ON CONFLICT DO UPDATE SET games = games + 1",
            params![scope, player, table.game().rules().mode, name, guesses],
        )?;
        if scope == DM_SCOPE || !matches!(credit, Credit::Won { .. } | Credit::Lost) {
            continue;
        }
        for period in Period::EACH {
            sql::run(
                db,
                "INSERT INTO standings VALUES (?, ?, ?, 1, ?, ?) ON CONFLICT DO UPDATE
                 SET played = played + 1, won = won + excluded.won, guesses = guesses + excluded.guesses",
                params![scope, period_key(period, date), player, guesses > 0, guesses],
            )?;
        }
    }
    Ok(())
}

/// A second connection, so that a slow question delays no move.
pub struct Reader {
    db: Connection,
}

impl Store {
    pub fn reader(&self) -> Result<Reader> {
        Ok(Reader { db: file::read_only(&self.location)? })
    }
}

impl Reader {
    pub fn member(&self, server: ServerId, id: PlayerId) -> Result<Option<Player>> {
        Ok(member_name(&self.db, server, id)?.map(|name| Player { id, name }))
    }

    pub fn members(&self, server: ServerId) -> Result<Vec<Player>> {
        let query = "SELECT player, name FROM members WHERE server = ?";
        sql::rows(&self.db, query, [server], |row| Ok(Player { id: row.get(0)?, name: row.get(1)? }))
    }

    /// The player's dailies, with their games in one server or, given none, in DMs.
    pub fn stats(&self, server: Option<ServerId>, player: PlayerId, today: DayId) -> Result<Stats> {
        let tallies: Vec<(_, String, usize, usize)> = sql::rows(
            &self.db,
            "SELECT mode, credit, guesses, games FROM tallies WHERE scope IN (?, ?) AND player = ?",
            (server.unwrap_or(DM_SCOPE), DAILY_SCOPE, player),
            |row| row.try_into(),
        )?;
        let mut stats = Stats { streak: dailies::streak(&self.db, player, today)?, ..Stats::default() };
        for (mode, credit, guesses, games) in tallies {
            match credit.as_str() {
                "cracked" => stats.cracked += games,
                "held" => stats.held += games,
                played => {
                    let of_mode = stats.modes.entry(mode).or_default();
                    of_mode.played += games;
                    match played {
                        "won" => *of_mode.wins.entry(guesses).or_default() += games,
                        "unranked" => stats.unranked += games,
                        _ => {}
                    }
                }
            }
        }
        Ok(stats)
    }

    /// The server's tables of dailies and of channel games, for the period round `date`.
    pub fn ladders(&self, server: ServerId, period: Period, date: Date, asker: PlayerId) -> Result<[Ladder; 2]> {
        let period = period_key(period, date);
        let dailies = "SELECT player, played, won, guesses FROM members CROSS JOIN standings USING (player)
                       WHERE server = ? AND scope = -1 AND period = ?";
        let games = "SELECT player, played, won, guesses FROM standings WHERE scope = ? AND period = ?";
        Ok([self.ladder(dailies, server, &period, asker)?, self.ladder(games, server, &period, asker)?])
    }

    fn ladder(&self, query: &str, server: ServerId, period: &str, asker: PlayerId) -> Result<Ladder> {
        let mut scores: Vec<(PlayerId, Score)> = sql::rows(&self.db, query, (server, period), |row| {
            Ok((row.get(0)?, Score { played: row.get(1)?, won: row.get(2)?, guesses: row.get(3)? }))
        })?;
        scores.sort_unstable_by_key(|&(player, score)| (score.order(), player));
        let rank = |&(player, score): &(PlayerId, Score)| -> Result<Rank> {
            let ahead = scores.partition_point(|(_, other)| other.order() < score.order());
            Ok(Rank { place: ahead + 1, name: member_name(&self.db, server, player)?, score })
        };
        Ok(Ladder {
            top: scores.iter().take(TOP).map(rank).collect::<Result<_>>()?,
            own: scores.iter().skip(TOP).find(|(player, _)| *player == asker).map(rank).transpose()?,
        })
    }
}
