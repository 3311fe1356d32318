//! When a daily that was left unfinished is lost.

use jiff::{SignedDuration, Timestamp};

use super::{Cause, Match};

/// After its day ends, a daily stays open this long from its last guess.
const GRACE: SignedDuration = SignedDuration::from_hours(1);

/// A daily of a day that is over, as lost, if its player has walked away from it.
pub fn lapsed(daily: &Match, now: Timestamp) -> Option<Match> {
    if !daily.is_running() || now.duration_since(daily.last_move_at()) < GRACE {
        return None;
    }
    let mut lapsed = daily.clone();
    lapsed.end(Cause::RanItsCourse, now.min(daily.last_move_at() + GRACE));
    Some(lapsed)
}
