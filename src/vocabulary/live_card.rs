//! Public messages that are kept up to date.

use crate::ids::{DayId, MatchId};
use crate::matches::RoundId;

/// The subject of a public message that is kept up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LiveCard {
    Match(RoundId),
    Daily(DailyCard),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DailyCard {
    pub day: DayId,
    /// The earlier day whose recap is in the same message, if there is one.
    pub recap_of: Option<DayId>,
}

/// What a new message is to the earlier card of the same match or day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CardRole {
    /// The message stands beside the card, which stays as it is.
    #[default]
    Beside,
    /// The message replaces the card, and later changes edit it.
    Live,
    /// The message replaces the card, and nothing changes after it.
    Last,
}

impl LiveCard {
    pub fn match_id(self) -> Option<MatchId> {
        match self {
            Self::Match(round) => Some(round.of),
            Self::Daily(_) => None,
        }
    }
}
