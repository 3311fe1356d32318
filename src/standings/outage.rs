//! The days on which the bot could not be reached, and which therefore break nobody's streak.

use jiff::{SignedDuration, Timestamp};

use super::Day;

/// A shorter silence is only a restart or a reconnection.
pub const SHORTEST_OUTAGE: SignedDuration = SignedDuration::from_mins(5);

const LONG_OUTAGE: SignedDuration = SignedDuration::from_hours(6);
const LAST_HOUR: SignedDuration = SignedDuration::from_hours(1);

/// How much of one day the bot could not be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Downtime {
    pub length: SignedDuration,
    pub is_in_last_hour: bool,
}

impl Downtime {
    /// The part of an outage that falls in `day`. `from` must be within that day.
    pub fn within(day: Day, from: Timestamp, until: Timestamp) -> Self {
        let length = until.min(day.ends_at).duration_since(from);
        Self { length, is_in_last_hour: until > day.ends_at - LAST_HOUR }
    }

    pub fn protects_streaks(self) -> bool {
        self.length >= LONG_OUTAGE || self.is_in_last_hour
    }
}
