//! The time as Discord has it, so that a wrong clock on this machine does no harm.
//!
//! Every response says it in `Date`. Between two of them, the monotonic clock counts on.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use jiff::fmt::rfc2822::DateTimeParser;
use parking_lot::Mutex;
use reqwest::header::{AGE, DATE, HeaderMap};

/// `Date` is cut to whole seconds, and Discord's servers may differ a little.
const LEEWAY: Duration = Duration::from_secs(2);

/// The machine's own time is only a first guess. The bot does nothing before the first response has checked it.
static CLOCK: LazyLock<Mutex<Clock>> = LazyLock::new(|| Mutex::new(Clock::set_to(Timestamp::now())));

pub fn now() -> Timestamp {
    CLOCK.lock().now()
}

/// `asked_at` is when the request was sent.
pub(super) fn note_response(headers: &HeaderMap, asked_at: Instant) {
    // A response from a cache may have an old date.
    if !headers.contains_key(AGE)
        && let Some(date) = headers.get(DATE)
        && let Ok(date) = DateTimeParser::new().parse_timestamp(date)
    {
        CLOCK.lock().correct(date, asked_at.elapsed());
    }
}

struct Clock {
    time: Timestamp,
    set_at: Instant,
}

impl Clock {
    fn set_to(time: Timestamp) -> Self {
        Self { time, set_at: Instant::now() }
    }

    fn now(&self) -> Timestamp {
        self.time.checked_add(self.set_at.elapsed()).unwrap_or(self.time)
    }

    /// A clock that agrees with the date is left alone, so that it does not jump about with the speed of the link.
    fn correct(&mut self, date: Timestamp, round_trip: Duration) {
        let ahead_by = self.now().duration_since(date);
        if ahead_by.is_negative() || ahead_by.unsigned_abs() > round_trip + LEEWAY {
            *self = Self::set_to(date);
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::SignedDuration;

    use super::*;

    #[test]
    fn only_a_date_that_the_clock_cannot_agree_with_moves_it() {
        let date: Timestamp = "2027-01-04T12:00Z".parse().unwrap();
        for (ahead_by, is_moved) in [(-3 * 86_400, true), (-600, true), (0, false), (25, false), (60, true)] {
            let before = date + SignedDuration::from_secs(ahead_by);
            let mut clock = Clock::set_to(before);
            clock.correct(date, Duration::from_secs(30));
            assert_eq!(clock.time, if is_moved { date } else { before }, "{ahead_by}");
        }
    }
}
