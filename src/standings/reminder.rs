//! When a player who has asked for it is reminded of the daily.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::Day;
use crate::ids::{ChannelId, PlayerId};
use crate::language::Language;

/// No reminder is sent when less than this is left of the day.
const TIME_TO_PLAY: SignedDuration = SignedDuration::from_hours(1);
/// The latest time that a player can choose is 22:30. That leaves half an hour to send a great many reminders.
const LATEST_MINUTE: i64 = 22 * 60 + 30;
const MINUTES_IN_A_DAY: i64 = 24 * 60;

const MOST_IGNORED: usize = 3;

/// Discord remembers a message's nonce for a few minutes, so a try this soon cannot show it twice.
const TRY_AGAIN_AFTER: SignedDuration = SignedDuration::from_mins(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reminder {
    pub player: PlayerId,
    /// The player's DM channel, once it has been opened.
    pub channel: Option<ChannelId>,
    pub language: Language,
    /// When the reminder is sent, in minutes after midnight in the host's time zone.
    pub minute_of_day: i64,
    pub due_at: Timestamp,
    /// How many reminders have arrived since the player last began a daily.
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
    /// Makes a reminder for this time of day. The first is due tomorrow, since today the player gets a confirming DM.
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

    /// Gives the minute of the day that is `step` minutes away. It goes round the clock, and skips the late evening.
    fn minute_after_step(&self, step: i64) -> usize {
        let mut minute = (self.minute_of_day + step).rem_euclid(MINUTES_IN_A_DAY);
        while minute > LATEST_MINUTE {
            minute = (minute + step).rem_euclid(MINUTES_IN_A_DAY);
        }
        minute as usize
    }

    /// Changes the reminder's time of day. Today's reminder moves too, unless it has been sent or its new time has
    /// passed.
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

    /// Whether so many reminders were ignored that no more are sent.
    pub fn has_run_out(&self) -> bool {
        self.ignored >= MOST_IGNORED
    }

    pub fn is_next_the_last(&self) -> bool {
        self.ignored + 1 >= MOST_IGNORED
    }

    pub fn try_again_soon(&mut self, now: Timestamp) {
        self.due_at = now + TRY_AGAIN_AFTER;
    }

    /// Moves a reminder that is due on to its next time, and says whether to send it now.
    pub fn advance(
        &mut self,
        today: Day,
        has_played: bool,
        now: Timestamp,
        zone: &TimeZone,
    ) -> Result<bool, jiff::Error> {
        // After an outage, the reminder may be left over from an earlier day, and today's time may be still to come.
        let todays_time = self.time_on(today.date, zone)?;
        if now < todays_time && todays_time < today.ends_at {
            self.due_at = todays_time;
            return Ok(false);
        }
        self.due_at = self.time_after(today, zone)?;
        Ok(!has_played && now + TIME_TO_PLAY <= today.ends_at)
    }

    /// Gives the reminder's time on the day after `day`. It is never within `day`, even if the time zone has changed.
    fn time_after(&self, day: Day, zone: &TimeZone) -> Result<Timestamp, jiff::Error> {
        Ok(self.time_on(day.date.tomorrow()?, zone)?.max(day.ends_at))
    }

    fn time_on(&self, date: Date, zone: &TimeZone) -> Result<Timestamp, jiff::Error> {
        zone.to_timestamp(date.at(0, 0, 0, 0).checked_add(SignedDuration::from_mins(self.minute_of_day))?)
    }
}
