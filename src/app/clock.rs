//! Living with a host's clock that is sometimes wrong, in either direction.

use std::time::Instant;

use jiff::{SignedDuration, Timestamp};

use super::App;
use super::memory::Memory;
use crate::matches::SMALLEST_JUMP;

/// After the clock has jumped, what cannot be undone waits this long in case it jumps back.
const DOUBT: SignedDuration = SignedDuration::from_mins(10);

/// A start this far from the latest daily may be a jump that happened while the bot was stopped.
const DOUBTFUL_GAP: SignedDuration = SignedDuration::from_hours(7 * 24);

/// Notices jumps of the wall clock, by comparing it with the steady one.
pub struct Clock {
    wall: Timestamp,
    steady: Instant,
}

impl Clock {
    pub fn start(app: &mut App) -> Self {
        let clock = Self { wall: Timestamp::now(), steady: Instant::now() };
        app.judge_clock_at_start(clock.wall);
        clock
    }

    /// The time. If it has jumped since it was last read, the app is told first.
    pub fn read(&mut self, app: &mut App) -> Timestamp {
        let now = Self { wall: Timestamp::now(), steady: Instant::now() };
        let passed = SignedDuration::try_from(now.steady - self.steady).unwrap_or_default();
        let (time, jump) = (now.wall, now.wall.duration_since(self.wall) - passed);
        // If the app could not allow for it, it is told again next time.
        if jump.abs() < SMALLEST_JUMP || app.allow_for_clock_jump(jump, time) {
            *self = now;
        }
        time
    }
}

impl App {
    pub(super) fn judge_clock_at_start(&mut self, now: Timestamp) {
        let latest = self.quietly(|app| Ok(app.store.latest_day()?));
        if latest.is_some_and(|day| now.duration_since(day.ends_at).abs() > DOUBTFUL_GAP) {
            self.clock_doubted_since = Some(now);
        }
    }

    /// Every open match keeps the time that it had left. Says whether that could be stored.
    pub(super) fn allow_for_clock_jump(&mut self, jump: SignedDuration, now: Timestamp) -> bool {
        self.clock_doubted_since = Some(now);
        self.quietly(|app| {
            app.store.shift_times(jump)?;
            tracing::warn!(
                "the clock jumped by {:#}. Open games keep the time that they had left",
                SignedDuration::from_secs(jump.as_secs())
            );
            app.memory = Memory::default();
            app.shown_daily.clear();
            Ok(true)
        })
    }

    /// While it is not, no daily lapses, no recap gives a code away, and nothing expires.
    pub(super) fn is_clock_trusted(&self, now: Timestamp) -> bool {
        self.clock_doubted_since.is_none_or(|since| now.duration_since(since).abs() >= DOUBT)
    }
}
