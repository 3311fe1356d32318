//! The formats: what each allows, when it ends, and what it counts for.

mod contest;
mod single;

use std::ops::RangeInclusive;

use jiff::SignedDuration;

use super::{Board, Match};
use crate::game::Difficulty;
use crate::ids::{DayId, PlayerId};

pub const RACE_MINUTES: RangeInclusive<usize> = 1..=1440;
const RACE_PLAYERS: usize = 50;

/// How long a solo game or a duel waits for the next move.
pub const MOVE_LIMIT: SignedDuration = SignedDuration::from_hours(24);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A drawn code on the channel's board.
    Shared,
    /// A code that the starter set, on the channel's board. If there is a friend, only they may guess.
    Challenge,
    /// The day's code on one player's own board.
    Daily(DayId),
    /// A drawn code on one player's own board.
    Solo,
    /// One drawn code, and a board for each player who joins.
    Race { minutes: usize },
    /// Two players, each with a board for the code that the other set.
    Duel,
    /// Given clues that one code fits, and a board with one attempt for each player who tries. It never ends.
    Puzzle(Difficulty),
}

impl Format {
    /// Whether it is the one game of its channel, which `!guess` plays.
    pub fn is_channel_game(self) -> bool {
        matches!(self, Self::Shared | Self::Challenge)
    }

    /// Whether players compete on boards of their own.
    pub fn is_contest(self) -> bool {
        matches!(self, Self::Race { .. } | Self::Duel)
    }

    pub fn time_limit(self) -> Option<SignedDuration> {
        match self {
            Self::Race { minutes } => Some(SignedDuration::from_mins(minutes as i64)),
            Self::Solo | Self::Duel => Some(MOVE_LIMIT),
            Self::Shared | Self::Challenge | Self::Daily(_) | Self::Puzzle(_) => None,
        }
    }

    /// Whether each move starts the time limit afresh.
    pub fn is_limit_for_each_move(self) -> bool {
        matches!(self, Self::Solo | Self::Duel)
    }

    /// How long players get after an outage during which the deadline passed.
    pub fn grace(self) -> SignedDuration {
        match self {
            Self::Race { minutes } => SignedDuration::from_mins(minutes.min(10) as i64),
            _ => SignedDuration::from_hours(12),
        }
    }
}

/// Why a match is not ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Practice {
    SetCode,
    EasierRules,
    Hinted,
}

/// What one player takes from a finished match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Credit {
    Won {
        guesses: usize,
    },
    Lost,
    /// Played, and neither won nor lost.
    Unranked,
    /// Found a code that another player set.
    Cracked,
    /// Set a code that others could not find.
    Held,
    /// Ran in a race or a duel against others. Places count from 1, and can be shared.
    Placed {
        place: usize,
        won: bool,
        guesses: usize,
    },
}

impl Match {
    pub fn practice(&self) -> Option<Practice> {
        if self.format == Format::Challenge {
            Some(Practice::SetCode)
        } else if self.easier_rules {
            Some(Practice::EasierRules)
        } else {
            self.boards.iter().any(|board| board.hints.is_some()).then_some(Practice::Hinted)
        }
    }

    /// Whether nobody has anything left to play for. A player who was forgotten is not waited for.
    pub(super) fn is_played_out(&self) -> bool {
        let is_left = |board: &Board| board.owner.is_some_and(|owner| self.person_in(owner).id().is_none());
        let fewest_boards = match self.format {
            Format::Puzzle(_) => return false,
            Format::Race { .. } | Format::Duel => 2,
            _ => 1,
        };
        self.boards.len() >= fewest_boards && self.boards.iter().all(|board| !board.is_running() || is_left(board))
    }

    /// What each player takes from the match, once it is over.
    pub fn credits(&self) -> Vec<(PlayerId, Credit)> {
        let credits = if self.format.is_contest() { contest::credits(self) } else { single::credits(self) };
        credits.into_iter().filter_map(|(seat, credit)| Some((self.person_in(seat).id()?, credit))).collect()
    }
}
