//! Comparing stored times with a clock that may have been wrong.

use jiff::{SignedDuration, Timestamp};

/// A smaller correction of the clock is not worth acting on.
pub const SMALLEST_JUMP: SignedDuration = SignedDuration::from_secs(5);

/// The time since a stored instant. One that is well ahead was stored by a wrong clock, and counts as long ago.
pub fn time_since(then: Timestamp, now: Timestamp) -> SignedDuration {
    match now.duration_since(then) {
        passed if passed > -SMALLEST_JUMP => passed.max(SignedDuration::ZERO),
        _ => SignedDuration::MAX,
    }
}
