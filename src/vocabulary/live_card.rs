//! Messages that are kept up to date.

use crate::ids::{DayId, MatchId};
use crate::matches::RoundId;

/// What a message shows that is kept up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LiveCard {
    Match(RoundId),
    Daily(DayId),
}

impl LiveCard {
    pub fn match_id(self) -> Option<MatchId> {
        match self {
            Self::Match(round) => Some(round.of),
            Self::Daily(_) => None,
        }
    }
}
