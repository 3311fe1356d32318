//! Figures about players.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use strum::{EnumString, IntoStaticStr};

use super::{Points, Streak};
use crate::game::{Difficulty, Mode};
use crate::ids::MatchId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Period {
    Today,
    /// The calendar week, from Monday.
    Week,
    Month,
    All,
}

impl Period {
    pub const EACH: [Self; 4] = [Self::Today, Self::Week, Self::Month, Self::All];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ModeStats {
    pub played: usize,
    /// How many wins took each number of guesses.
    pub wins: BTreeMap<usize, usize>,
}

impl ModeStats {
    pub fn score(&self) -> Score {
        Score {
            played: self.played,
            won: self.wins.values().sum(),
            guesses: self.wins.iter().map(|(guesses, wins)| guesses * wins).sum(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub modes: BTreeMap<Mode, ModeStats>,
    pub unranked: usize,
    pub cracked: usize,
    pub held: usize,
    pub streak: Streak,
    pub races: ContestStats,
    pub duels: ContestStats,
    pub parties: ContestStats,
    pub puzzles: ContestStats,
    /// The most puzzles solved in one run.
    pub best_run: usize,
    pub lessons_passed: usize,
    pub against_bot: BTreeMap<Difficulty, BotScore>,
    /// The rating, or `None` before the player's first rated contest.
    pub rating: Option<Points>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BotScore {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

impl Stats {
    /// Counts the games played in every format.
    pub fn played(&self) -> usize {
        let games: usize = self.modes.values().map(|of_mode| of_mode.played).sum();
        let against_bot: usize = self.against_bot.values().map(|score| score.won + score.drawn + score.lost).sum();
        games
            + self.unranked
            + against_bot
            + self.races.played
            + self.duels.played
            + self.parties.played
            + self.puzzles.played
    }

    pub fn won(&self) -> usize {
        let games: usize = self.modes.values().map(|of_mode| of_mode.score().won).sum();
        let against_bot: usize = self.against_bot.values().map(|score| score.won).sum();
        games + against_bot + self.cracked + self.races.won + self.duels.won + self.parties.won + self.puzzles.won
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ContestStats {
    pub played: usize,
    pub won: usize,
}

impl ContestStats {
    pub fn add(&mut self, games: usize, were_won: bool) {
        self.played += games;
        self.won += if were_won { games } else { 0 };
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub played: usize,
    pub won: usize,
    /// The total number of guesses in the games that were won.
    pub guesses: usize,
}

impl Score {
    /// Gives a key that sorts the best score first: most wins, then fewest guesses in them, then fewest games.
    pub fn order(self) -> impl Ord {
        (Reverse(self.won), self.guesses, self.played)
    }

    /// What has been added to an earlier score.
    pub fn since(self, earlier: Self) -> Self {
        Self {
            played: self.played.saturating_sub(earlier.played),
            won: self.won.saturating_sub(earlier.won),
            guesses: self.guesses.saturating_sub(earlier.guesses),
        }
    }

    pub fn average(self) -> Option<f64> {
        (self.won > 0).then(|| self.guesses as f64 / self.won as f64)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rank {
    /// Places count from 1, and equal scores share one.
    pub place: usize,
    pub name: Option<String>,
    pub score: Score,
    /// The rating, which is given only in the table that is ordered by rating.
    pub rating: Option<Points>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leaderboard {
    pub top: Vec<Rank>,
    /// The asker's own rank, if they have one that is not in `top`.
    pub own: Option<Rank>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leaderboards {
    pub dailies: Leaderboard,
    /// The table of shared and solo games.
    pub games: Leaderboard,
    /// The table of races, duels and parties.
    pub contests: Leaderboard,
    /// The table of each player's best run of puzzles. A run's length stands in `Score::won`.
    pub runs: Leaderboard,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finisher {
    pub id: MatchId,
    pub name: String,
    /// How many guesses the win took, or `None` for a daily that was lost.
    pub guesses: Option<usize>,
    /// The review's score out of 100, once the game has been reviewed.
    pub skill: Option<usize>,
    /// Whether those who know the code may see the guesses.
    pub shows_guesses: bool,
}
