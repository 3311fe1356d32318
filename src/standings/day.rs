//! The calendar of the daily code.

use std::collections::BTreeSet;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use rand::Rng;

use crate::game::{Rules, Secret};
use crate::ids::DayId;

/// The first day in a new time zone can last this long, if the clocks also go back in it.
const LONGEST_DAY: SignedDuration = SignedDuration::from_hours(37);

/// One day of the daily code. It is fixed when it is first asked for, so a change of settings never alters it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    pub id: DayId,
    pub date: Date,
    pub rules: Rules,
    pub secret: Secret,
    pub ends_at: Timestamp,
}

impl Day {
    /// Whether `now` may fall in this day. A day's start is not stored, so the longest possible day is assumed.
    pub fn may_hold(&self, now: Timestamp) -> bool {
        now < self.ends_at && self.ends_at.duration_since(now) <= LONGEST_DAY
    }

    /// Makes the day that `now` falls in. `latest` is the latest day so far, which must be over.
    pub fn following(
        latest: Option<&Day>,
        now: Timestamp,
        zone: &TimeZone,
        rules: Rules,
        rng: &mut impl Rng,
    ) -> Result<Self, jiff::Error> {
        let date_of = |instant: Timestamp| zone.to_datetime(instant).date();
        let (id, date) = match latest {
            None => (DayId(1), date_of(now)),
            Some(latest) => {
                // The host may have changed the time zone. Taking the date 12 hours after the last day
                // ended keeps this day long enough to play, and skips no number, which would break streaks.
                let next = date_of(latest.ends_at.checked_add(SignedDuration::from_hours(12))?);
                let date = date_of(now).max(next);
                let missed = date.duration_since(next).as_hours().unsigned_abs() / 24;
                (DayId(latest.id.0 + 1 + missed), date)
            }
        };
        let ends_at = zone.to_timestamp(date.tomorrow()?.into())?;
        Ok(Self { id, date, rules, secret: rules.draw(rng), ends_at })
    }
}

/// Days won in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: usize,
    pub best: usize,
    /// If the latest game ended a streak, or is the first since one ended, the length of the streak that ended.
    pub ended_at: usize,
    /// Whether the latest game took this streak past every earlier one.
    pub is_new_best: bool,
}

impl Streak {
    const MILESTONES: [usize; 5] = [3, 7, 30, 100, 365];

    /// Works out a streak. `history` is in order of day, and says whether each daily was won, with `None` for one that
    /// is still open. A `protected` day breaks no streak, even if it was missed or lost.
    pub fn of(history: &[(DayId, Option<bool>)], today: DayId, protected: &BTreeSet<DayId>) -> Self {
        let is_any_missed = |mut days: std::ops::Range<u64>| days.any(|day| !protected.contains(&DayId(day)));
        let mut streak = Self::default();
        let mut best_of_earlier = 0;
        let mut next = 0;
        for &(DayId(day), won) in history {
            streak.ended_at = 0;
            let is_lost = won == Some(false) && !protected.contains(&DayId(day));
            if is_lost || is_any_missed(next..day) {
                streak.ended_at = std::mem::take(&mut streak.current);
                best_of_earlier = streak.best;
            }
            if won == Some(true) {
                streak.current += 1;
            }
            streak.is_new_best = best_of_earlier > 0 && streak.current == best_of_earlier + 1;
            streak.best = streak.best.max(streak.current);
            next = day + 1;
        }
        if is_any_missed(next..today.0) {
            streak.current = 0;
        }
        streak
    }

    pub fn is_milestone(self) -> bool {
        Self::MILESTONES.contains(&self.current)
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::game::Mode;

    fn day(latest: Option<&Day>, now: Timestamp, zone: &str) -> Day {
        let zone = TimeZone::get(zone).unwrap();
        Day::following(latest, now, &zone, Mode::Classic.rules(), &mut StdRng::seed_from_u64(1)).unwrap()
    }

    #[test]
    fn every_day_of_a_year_advances_the_number_by_one() {
        // Santiago changes its clocks at midnight, so one of its days has no 00:00.
        for zone in ["Europe/Berlin", "America/Santiago"] {
            let mut latest = day(None, "2027-01-01T12:00Z".parse().unwrap(), zone);
            let mut odd_lengths = Vec::new();
            for number in 2..=365 {
                let next = day(Some(&latest), latest.ends_at, zone);
                assert_eq!(next.id, DayId(number));
                odd_lengths
                    .extend(Some(next.ends_at.duration_since(latest.ends_at).as_hours()).filter(|&hours| hours != 24));
                latest = next;
            }
            odd_lengths.sort();
            assert_eq!(odd_lengths, [23, 25], "{zone}");
        }
    }

    #[test]
    fn days_that_nobody_played_still_count() {
        let first = day(None, "2027-03-26T12:00Z".parse().unwrap(), "Europe/Berlin");
        assert_eq!(day(Some(&first), "2027-03-30T21:59Z".parse().unwrap(), "Europe/Berlin").id, DayId(5));
    }

    #[test]
    fn a_change_of_zone_skips_no_number_and_leaves_time_to_play() {
        let zones = ["Etc/GMT+12", "America/New_York", "Atlantic/Azores", "UTC", "Asia/Kolkata", "Pacific/Kiritimati"];
        for from in zones {
            for to in zones {
                let first = day(None, "2027-01-10T12:00Z".parse().unwrap(), from);
                let next = day(Some(&first), first.ends_at, to);
                assert_eq!(next.id, DayId(2));
                assert!((12..=36).contains(&next.ends_at.duration_since(first.ends_at).as_hours()), "{from} to {to}");
            }
        }
    }

    #[test]
    fn a_streak_waits_for_today_and_ends_with_a_missed_or_lost_day() {
        let streak = |history: &[(u64, Option<bool>)], today| {
            let history: Vec<_> = history.iter().map(|&(day, won)| (DayId(day), won)).collect();
            let Streak { current, best, .. } = Streak::of(&history, DayId(today), &BTreeSet::new());
            (current, best)
        };
        let (won, lost) = (Some(true), Some(false));
        assert_eq!(streak(&[(1, won), (2, won)], 3), (2, 2));
        assert_eq!(streak(&[(1, won), (2, won)], 4), (0, 2));
        assert_eq!(streak(&[(1, won), (2, won), (3, lost)], 3), (0, 2));
        assert_eq!(streak(&[(1, won), (2, won), (4, won)], 4), (1, 2));
        assert_eq!(streak(&[(1, won), (2, None)], 3), (1, 1));
    }
}
