//! Which day's code is today's, even after a wrong clock has drawn days out of order.
//!
//! A clock that was ahead and is now right looks just like one that was right and is now behind. So the day
//! is always found by the time, and one that lies ahead is kept for when it comes.

use jiff::Timestamp;

use super::{App, Handled};
use crate::ids::DayId;
use crate::standings::{Day, LONGEST_DAY};

impl App {
    /// The day that `now` falls in.
    pub(super) fn today(&mut self, now: Timestamp) -> Handled<Day> {
        if let Some(day) = self.today.filter(|day| day.surely_holds(now)) {
            return Ok(day);
        }
        self.drop_day_drawn_behind(now)?;
        let day = self.find_or_draw_day(now)?;
        self.today = Some(day);
        Ok(day)
    }

    fn find_or_draw_day(&mut self, now: Timestamp) -> Handled<Day> {
        let previous = self.store.latest_day_ended(now)?;
        let rules = self.policy.daily_mode.rules();
        let mut new = Day::following(previous.as_ref(), now, &self.policy.time_zone, rules, &mut self.rng)?;
        // Only a day that follows another can have been made long by a change of time zone.
        let may_be_long = |day: &Day| previous.is_some() || day.date <= new.date;
        match self.store.day_after(previous.map(|day| day.id))? {
            Some(next) if next.surely_holds(now) || (new.id >= next.id && next.may_hold(now) && may_be_long(&next)) => {
                if !self.store.was_played_early(next.id)? {
                    return Ok(next);
                }
                // Its players know its code, and have long since moved on.
                self.store.drop_day(next.id)?;
                new = Day { secret: next.rules.draw(&mut self.rng), ..next };
            }
            // No number is free before the days that lie ahead.
            Some(next) if new.id >= next.id => {
                new.id = DayId(self.store.latest_day()?.map_or(0, |latest| latest.id.0) + 1);
            }
            _ => {}
        }
        self.store.add_day(&new)?;
        Ok(new)
    }

    /// A clock that was behind every day drew one with the highest number. Counting on from it would skip many.
    fn drop_day_drawn_behind(&mut self, now: Timestamp) -> Handled<()> {
        let [latest, before] = self.store.latest_two_days()?[..] else { return Ok(()) };
        // If they are only a day apart, it may as well be `before` that a wrong clock drew, until that is over.
        let is_far_behind = latest.ends_at + LONGEST_DAY < before.ends_at;
        if latest.ends_at < before.ends_at && (before.ends_at <= now || is_far_behind && before.may_hold(now)) {
            self.store.drop_day(latest.id)?;
        }
        Ok(())
    }
}
