//! The time as Discord has it, so that a wrong clock on this machine does no harm.
//!
//! Every response gives the time in its `Date` header, and the monotonic clock counts on between responses. A `Date`
//! can be wrong too, as when a proxy rewrites it. So the clock jumps only when fresh responses confirm the new time.

use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use jiff::fmt::rfc2822::DateTimeParser;
use jiff::{SignedDuration, Timestamp};
use parking_lot::Mutex;
use reqwest::header::{AGE, DATE, HeaderMap};
use serde::de::IgnoredAny;
use serenity::http::Route;
use tokio::sync::Notify;
use tokio::time::sleep;

use super::{Backoff, Error, Rest, describe_wait, until_reached};

/// `Date` is cut to whole seconds, and Discord's servers may differ a little.
const LEEWAY: SignedDuration = SignedDuration::from_secs(2);

/// How many further responses in a row must agree with a jump before it is believed.
const CONFIRMATIONS: u32 = 3;

/// The machine's own time is only a first guess. The bot does nothing until Discord has confirmed or corrected it.
static CLOCK: LazyLock<Mutex<WallClock>> =
    LazyLock::new(|| Mutex::new(WallClock::new(Timestamp::now(), Instant::now())));

static JUMP_SUGGESTED: Notify = Notify::const_new();

pub fn now() -> Timestamp {
    CLOCK.lock().believed.time_at(Instant::now())
}

/// Asks Discord for fresh responses until any jump that has been suggested is confirmed or refuted.
pub async fn settle(rest: &Rest) -> Result<(), Error> {
    let is_in_doubt = || CLOCK.lock().jump.is_some();
    let mut backoff = Backoff::new(Duration::from_secs(1), Duration::from_secs(120));
    let mut requests = 0;
    while is_in_doubt() {
        if requests > 2 * CONFIRMATIONS {
            let wait = backoff.wait();
            tracing::warn!("Discord's responses disagree about the time. Waiting {}", describe_wait(wait));
            sleep(wait).await;
        }
        // This route needs the token, so no cache can answer it.
        until_reached(|| rest.get::<IgnoredAny>(Route::UserMe)).await?;
        requests += 1;
    }
    Ok(())
}

/// Settles each jump as soon as a response suggests it. It returns if the token is refused, which also stops the bot in
/// `discord::run`.
pub async fn keep_settled(rest: Arc<Rest>) {
    while settle(&rest).await.is_ok() {
        JUMP_SUGGESTED.notified().await;
    }
}

/// Checks the clock against a response's `Date`. `asked_at` is when the request was sent.
pub(super) fn note_response(headers: &HeaderMap, asked_at: Instant) {
    // A response from a cache may have an old date.
    if !headers.contains_key(AGE)
        && let Some(date) = headers.get(DATE)
        && let Ok(date) = DateTimeParser::new().parse_timestamp(date)
    {
        let mut clock = CLOCK.lock();
        clock.note(TimeAtInstant { time: date, at: Instant::now() }, asked_at);
        if clock.jump.is_some() {
            JUMP_SUGGESTED.notify_one();
        }
    }
}

/// What time it was at one instant of the monotonic clock.
#[derive(Clone, Copy)]
struct TimeAtInstant {
    time: Timestamp,
    at: Instant,
}

impl TimeAtInstant {
    fn time_at(self, instant: Instant) -> Timestamp {
        self.time.checked_add(instant.duration_since(self.at)).unwrap_or(self.time)
    }

    /// A response may have been dated at any moment between its request and its arrival.
    fn agrees_with(self, response: Self, asked_at: Instant) -> bool {
        let is_too_early = self.time_at(asked_at).duration_since(response.time) > LEEWAY;
        let is_too_late = response.time.duration_since(self.time_at(response.at)) > LEEWAY;
        !is_too_early && !is_too_late
    }
}

struct WallClock {
    believed: TimeAtInstant,
    jump: Option<SuggestedJump>,
}

/// A time that differs from the clock's, and is not believed yet.
#[derive(Clone, Copy)]
struct SuggestedJump {
    /// The latest response that gave this time.
    latest: TimeAtInstant,
    confirmations: u32,
}

impl WallClock {
    fn new(time: Timestamp, at: Instant) -> Self {
        Self { believed: TimeAtInstant { time, at }, jump: None }
    }

    fn note(&mut self, response: TimeAtInstant, asked_at: Instant) {
        // Requests that were in flight together may have met the same fault, so only a later one is fresh evidence.
        if self.jump.is_some_and(|jump| asked_at < jump.latest.at) {
            return;
        }
        let own_time = self.believed.time_at(response.at);
        let earlier_jump = self.jump.take();
        if self.believed.agrees_with(response, asked_at) {
            if let Some(jump) = earlier_jump {
                tracing::warn!("ignored a response dated {}, since the next did not agree with it", jump.latest.time);
            }
            // The clock is never set back for a small difference, which may be only the speed of the link.
            if response.time > own_time {
                self.believed = response;
            }
            return;
        }
        let confirmed_jump = earlier_jump.filter(|jump| jump.latest.agrees_with(response, asked_at));
        let confirmations = confirmed_jump.map_or(0, |jump| jump.confirmations + 1);
        if confirmations < CONFIRMATIONS {
            self.jump = Some(SuggestedJump { latest: response, confirmations });
            return;
        }
        tracing::warn!("the bot's clock jumps from {own_time:.0} to {}, which is Discord's time", response.time);
        self.believed = response;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DAY: i64 = 86_400;

    /// Each response is given as when it was asked for, when it came, and how far its date is from the clock's first
    /// setting, all in seconds. The result is how far the clock has then moved.
    fn moved_by(responses: &[(u64, u64, i64)]) -> i64 {
        let start = TimeAtInstant { time: "2027-01-04T12:00Z".parse().unwrap(), at: Instant::now() };
        let after = |seconds| start.at + Duration::from_secs(seconds);
        let mut clock = WallClock::new(start.time, start.at);
        for &(asked, came, error) in responses {
            let time = start.time_at(after(came)) + SignedDuration::from_secs(error);
            clock.note(TimeAtInstant { time, at: after(came) }, after(asked));
        }
        let later = after(1000);
        clock.believed.time_at(later).duration_since(start.time_at(later)).as_secs()
    }

    fn one_after_another(errors: &[i64]) -> i64 {
        let responses: Vec<_> = (0..).zip(errors).map(|(second, &error)| (second, second + 1, error)).collect();
        moved_by(&responses)
    }

    #[test]
    fn the_clock_jumps_either_way_only_when_four_responses_in_a_row_agree() {
        for error in [400 * DAY, 600, 10, -10, -600, -400 * DAY] {
            assert_eq!(one_after_another(&[error; 3]), 0);
            assert_eq!(one_after_another(&[error; 4]), error);
            assert_eq!(one_after_another(&[error, error, 0, error, error]), 0);
            assert_eq!(one_after_another(&[error, error, 2 * error, 2 * error, error]), 0);
        }
    }

    #[test]
    fn requests_that_were_in_flight_together_do_not_confirm_each_other() {
        assert_eq!(moved_by(&[1, 2, 3, 4, 5].map(|came| (0, came, DAY))), 0);
    }

    #[test]
    fn a_slow_link_never_sets_the_clock_back_and_a_small_lag_is_made_up_at_once() {
        assert_eq!(moved_by(&[0, 30, 60, 90, 120].map(|asked| (asked, asked + 30, -25))), 0);
        assert_eq!(one_after_another(&[1]), 1);
    }
}
