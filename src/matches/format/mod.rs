//! The formats. Each has its rules in a file of its own, and `questions` puts every question to the right one.

pub mod bot_duel;
pub mod challenge;
mod contest;
pub mod daily;
pub mod duel;
mod one_board;
pub mod party;
pub(super) mod party_points;
pub mod puzzle;
mod questions;
pub mod race;
pub mod run;
pub mod shared;

use jiff::SignedDuration;

pub use self::questions::{Coaching, Leaving};
use crate::ids::DayId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Format {
    Shared,
    Challenge,
    Daily(DayId),
    /// A drawn code on one player's own board. It has no rules of its own.
    Solo,
    Race(race::Race),
    Duel,
    BotDuel(bot_duel::BotDuel),
    Party(party::Party),
    Puzzle(puzzle::Riddle),
    Run(run::RunPuzzle),
}

/// A format without its secrets, which anyone may be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormatKind {
    Shared,
    Challenge,
    Daily(DayId),
    Solo,
    Contest(ContestKind),
    BotDuel,
    Party,
    Puzzle,
    Run,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContestKind {
    Race,
    Duel,
}

/// What a channel sees of a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Its one board. A channel has one such game at a time, which `!guess` plays.
    ChannelGame,
    /// Nothing.
    Private,
    /// A card with each player's progress, and an ending with their boards.
    Contest,
    /// A card that anyone may answer in private. It never ends.
    Puzzle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeLimit {
    pub length: SignedDuration,
    pub restarts_with_each_move: bool,
    /// How long players get after an outage.
    pub grace: SignedDuration,
}

impl TimeLimit {
    const A_DAY_FOR_EACH_MOVE: Self = Self {
        length: SignedDuration::from_hours(24),
        restarts_with_each_move: true,
        grace: SignedDuration::from_hours(12),
    };
}

impl Format {
    pub fn kind(&self) -> FormatKind {
        match *self {
            Self::Shared => FormatKind::Shared,
            Self::Challenge => FormatKind::Challenge,
            Self::Daily(day) => FormatKind::Daily(day),
            Self::Solo => FormatKind::Solo,
            Self::Race(_) => FormatKind::Contest(ContestKind::Race),
            Self::Duel => FormatKind::Contest(ContestKind::Duel),
            Self::BotDuel(_) => FormatKind::BotDuel,
            Self::Party(_) => FormatKind::Party,
            Self::Puzzle(_) => FormatKind::Puzzle,
            Self::Run(_) => FormatKind::Run,
        }
    }

    /// The clues that are given from the start, in a format that has any.
    pub fn riddle(&self) -> Option<&puzzle::Riddle> {
        match self {
            Self::Puzzle(riddle) | Self::Run(run::RunPuzzle { riddle, .. }) => Some(riddle),
            _ => None,
        }
    }

    pub fn time_limit(&self) -> Option<TimeLimit> {
        match self {
            Self::Race(race) => Some(race.time_limit()),
            Self::Party(party) => Some(party.time_limit()),
            Self::Solo | Self::Duel | Self::BotDuel(_) | Self::Run(_) => Some(TimeLimit::A_DAY_FOR_EACH_MOVE),
            Self::Shared | Self::Challenge | Self::Daily(_) | Self::Puzzle(_) => None,
        }
    }
}

impl FormatKind {
    pub fn family(self) -> Family {
        match self {
            Self::Shared | Self::Challenge => Family::ChannelGame,
            Self::Daily(_) | Self::Solo | Self::BotDuel | Self::Run => Family::Private,
            Self::Contest(_) | Self::Party => Family::Contest,
            Self::Puzzle => Family::Puzzle,
        }
    }

    pub fn is_channel_game(self) -> bool {
        self.family() == Family::ChannelGame
    }

    pub fn is_contest(self) -> bool {
        self.family() == Family::Contest
    }
}
