//! When a player who has asked for it is reminded of the daily.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::Day;
use crate::ids::{ChannelId, PlayerId};
use crate::language::Language;

/// None is sent in the last hour of a day.
const TIME_TO_PLAY: SignedDuration = SignedDuration::from_hours(1);
/// Half past ten leaves half an hour to send a great many before that.
const LATEST_MINUTE: i64 = 22 * 60 + 30;
const MINUTES_IN_A_DAY: i64 = 24 * 60;

const MOST_IGNORED: usize = 3;

/// Discord remembers a message's nonce for a few minutes, so a try this soon cannot show it twice.
const TRY_AGAIN_AFTER: SignedDuration = SignedDuration::from_mins(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reminder {
    pub player: PlayerId,
    /// Their DM, once it has been opened.
    pub channel: Option<ChannelId>,
    pub language: Language,
    /// In the host's time zone.
    pub minute_of_day: i64,
    pub due_at: Timestamp,
    /// How many have arrived since the player last began a daily.
    pub ignored: usize,
}

/// When a reminder comes, and the minutes of the day that are one step before and after that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReminderTime {
    pub next: Timestamp,
    pub earlier_minute: usize,
    pub later_minute: usize,
}

impl Reminder {
    /// The DM that confirms it is that day's, so the first is due the day after.
    pub fn new(
        player: PlayerId,
        language: Language,
        today: Day,
        now: Timestamp,
        zone: &TimeZone,
    ) -> Result<Self, jiff::Error> {
        let time = zone.to_datetime(now);
        let minute_of_day = (60 * i64::from(time.hour()) + i64::from(time.minute())).min(LATEST_MINUTE);
        let mut new = Self { player, channel: None, language, minute_of_day, due_at: now, ignored: 0 };
        new.due_at = new.time_after(today, zone)?;
        Ok(new)
    }

    pub fn time(&self, zone: &TimeZone) -> Result<ReminderTime, jiff::Error> {
        let next = self.time_on(zone.to_datetime(self.due_at).date(), zone)?;
        Ok(ReminderTime { next, earlier_minute: self.minute_after_step(-60), later_minute: self.minute_after_step(60) })
    }

    /// A step goes round the clock, and passes over the end of the day, when no reminder is sent.
    fn minute_after_step(&self, step: i64) -> usize {
        let mut minute = (self.minute_of_day + step).rem_euclid(MINUTES_IN_A_DAY);
        while minute > LATEST_MINUTE {
            minute = (minute + step).rem_euclid(MINUTES_IN_A_DAY);
        }
        minute as usize
    }

    /// Today's reminder moves too, unless it has been sent or its new time has passed.
    pub fn move_to(
        &mut self,
        minute_of_day: usize,
        today: Day,
        now: Timestamp,
        zone: &TimeZone,
    ) -> Result<(), jiff::Error> {
        self.minute_of_day = minute_of_day.min(LATEST_MINUTE as usize) as i64;
        let todays_time = self.time_on(today.date, zone)?;
        let is_still_to_come_today = self.due_at < today.ends_at && now < todays_time;
        self.due_at = if is_still_to_come_today { todays_time } else { self.time_after(today, zone)? };
        Ok(())
    }

    /// Whether so many were ignored that no more are sent.
    pub fn has_run_out(&self) -> bool {
        self.ignored >= MOST_IGNORED
    }

    pub fn is_next_the_last(&self) -> bool {
        self.ignored + 1 >= MOST_IGNORED
    }

    pub fn try_again_soon(&mut self, now: Timestamp) {
        self.due_at = now + TRY_AGAIN_AFTER;
    }

    /// Moves one that is due on to its next time, and says whether it is to be sent now.
    pub fn advance(
        &mut self,
        today: Day,
        has_played: bool,
        now: Timestamp,
        zone: &TimeZone,
    ) -> Result<bool, jiff::Error> {
        // After an outage it may be left over from a day that is over.
        let todays_time = self.time_on(today.date, zone)?;
        if now < todays_time && todays_time < today.ends_at {
            self.due_at = todays_time;
            return Ok(false);
        }
        self.due_at = self.time_after(today, zone)?;
        Ok(!has_played && now + TIME_TO_PLAY <= today.ends_at)
    }

    /// It is never within that day, even if the host's time zone has changed.
    fn time_after(&self, day: Day, zone: &TimeZone) -> Result<Timestamp, jiff::Error> {
        Ok(self.time_on(day.date.tomorrow()?, zone)?.max(day.ends_at))
    }

    fn time_on(&self, date: Date, zone: &TimeZone) -> Result<Timestamp, jiff::Error> {
        zone.to_timestamp(date.at(0, 0, 0, 0).checked_add(SignedDuration::from_mins(self.minute_of_day))?)
    }
}
