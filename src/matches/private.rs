//! Matches on one player's own board, of which the channel sees nothing.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::bot_duel::BotDuel;
use super::run::RunPuzzle;
use super::{Cause, Credit, Format, Match, NotAllowed, SeatId, credit, run};
use crate::game::Rules;
use crate::ids::DayId;

/// After its day ends, a daily stays open this long from its last guess.
const GRACE: SignedDuration = SignedDuration::from_hours(1);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Private {
    Solo,
    /// It follows its player from channel to channel.
    Daily(DayId),
    Run(RunPuzzle),
    BotDuel(BotDuel),
}

impl Private {
    pub(super) fn format(&self) -> Format {
        match *self {
            Self::Solo => Format::Solo,
            Self::Daily(day) => Format::Daily(day),
            Self::Run(_) => Format::Run,
            Self::BotDuel(_) => Format::BotDuel,
        }
    }

    pub(super) fn allows_hints(&self) -> Result<(), NotAllowed> {
        match self {
            Self::Solo => Ok(()),
            Self::Daily(_) => Err(NotAllowed::NoHintsInDaily),
            Self::Run(_) => Err(NotAllowed::NoHintsInPuzzle),
            Self::BotDuel(_) => Err(NotAllowed::NoHintsInContest),
        }
    }

    pub(super) fn is_over(&self, played: &Match) -> bool {
        played.are_boards_finished() || matches!(self, Self::BotDuel(duel) if duel.has_bot_won(played))
    }

    pub(super) fn is_possible(&self, rules: Rules) -> bool {
        match self {
            Self::Solo | Self::Daily(_) => true,
            Self::Run(puzzle) => puzzle.riddle.is_possible(rules),
            Self::BotDuel(duel) => rules.allows(duel.secret, &duel.guesses),
        }
    }

    pub(super) fn credits(&self, played: &Match) -> Vec<(SeatId, Credit)> {
        match self {
            Self::Solo | Self::Daily(_) => credit::of_one_board(played),
            Self::Run(_) => run::credits(played),
            Self::BotDuel(duel) => duel.credits(played),
        }
    }
}

/// A daily of a day that is over, as lost, if its player has walked away from it.
pub fn lapsed_daily(daily: &Match, now: Timestamp) -> Option<Match> {
    if !daily.is_running() || now.duration_since(daily.last_move_at()) < GRACE {
        return None;
    }
    let mut lapsed = daily.clone();
    lapsed.end(Cause::RanItsCourse, now.min(daily.last_move_at() + GRACE));
    Some(lapsed)
}
