//! How often each player has had each kind of result, which is what `stats` shows.

use rusqlite::{Connection, params};

use super::{Error, Result, sql};
use crate::game::Mode;
use crate::ids::{PlayerId, ServerId};
use crate::matches::bot_duel::DuelResult;
use crate::matches::{Credit, Match};
use crate::standings::Stats;

pub(super) fn add(db: &Connection, scope: ServerId, player: PlayerId, played: &Match, credit: Credit) -> Result<()> {
    let format = <&str>::from(played.format());
    let (name, guesses) = match credit {
        Credit::Won { guesses } => ("won".into(), guesses),
        Credit::Lost => ("lost".into(), 0),
        Credit::Unranked => ("unranked".into(), 0),
        Credit::Cracked => ("cracked".into(), 0),
        Credit::Held => ("held".into(), 0),
        Credit::RunReached { solved } => ("run".into(), solved),
        Credit::AgainstBot(level, result) => (format!("{} bot {}", level.name(), <&str>::from(result)), 0),
        Credit::Placed { won: true, .. } | Credit::Tried { won: true } => (format!("{format} won"), 0),
        Credit::Placed { won: false, .. } | Credit::Tried { won: false } => (format!("{format} played"), 0),
    };
    let statement = "INSERT INTO tallies VALUES (?, ?, ?, ?, ?, 1) ON CONFLICT DO UPDATE SET games = games + 1";
    sql::run(db, statement, params![scope, player, played.rules.mode(), name, guesses])?;
    Ok(())
}

/// Reads a player's tallies in one scope, or in two together.
pub(super) fn read(db: &Connection, scope: ServerId, other_scope: Option<ServerId>, player: PlayerId) -> Result<Stats> {
    let query = "SELECT mode, credit, guesses, games FROM tallies WHERE scope IN (?, ?) AND player = ?";
    let rows: Vec<(_, String, usize, usize)> =
        sql::rows(db, query, (scope, other_scope, player), |row| row.try_into())?;
    let mut stats = Stats::default();
    for (mode, credit, guesses, games) in rows {
        read_into(&mut stats, mode, &credit, guesses, games)?;
    }
    Ok(stats)
}

/// Adds one row to the stats.
fn read_into(stats: &mut Stats, mode: Mode, name: &str, guesses: usize, games: usize) -> Result<()> {
    let unreadable = || Error::Unreadable("a tally");
    let words: Vec<_> = name.split(' ').collect();
    match words[..] {
        ["cracked"] => stats.cracked += games,
        ["held"] => stats.held += games,
        ["run"] => stats.best_run = stats.best_run.max(guesses),
        ["unranked"] => stats.unranked += games,
        [result @ ("won" | "lost")] => {
            let of_mode = stats.modes.entry(mode).or_default();
            of_mode.played += games;
            if result == "won" {
                *of_mode.wins.entry(guesses).or_default() += games;
            }
        }
        [format, result @ ("won" | "played")] => {
            let score = match format {
                "race" => &mut stats.races,
                "duel" => &mut stats.duels,
                "party" => &mut stats.parties,
                "puzzle" => &mut stats.puzzles,
                _ => return Err(unreadable()),
            };
            score.add(games, result == "won");
        }
        [level, "bot", result] => {
            let score = stats.against_bot.entry(level.parse().map_err(|_| unreadable())?).or_default();
            match result.parse().map_err(|_| unreadable())? {
                DuelResult::Won => score.won += games,
                DuelResult::Drawn => score.drawn += games,
                DuelResult::Lost => score.lost += games,
            }
        }
        _ => return Err(unreadable()),
    }
    Ok(())
}
