//! Reminders of the daily.

use super::{Composer, Control, Screen, Span, Text};
use crate::ids::DayId;
use crate::standings::ReminderTime;
use crate::vocabulary::{Button, DmFailure};

impl Composer<'_> {
    /// Says when reminders come, with the buttons that move that time.
    pub fn reminder_time(&self, time: ReminderTime) -> Screen {
        let in_utc = time.next.strftime("%H:%M UTC").to_string();
        let line = say!(self, "reminder-time", time = Text::from(Span::TimeOfDay(time.next, in_utc)));
        let steps = vec![
            Control::new(say!(self, "button-earlier"), Button::ReminderTime(Some(time.earlier_minute))),
            Control::new(say!(self, "button-later"), Button::ReminderTime(Some(time.later_minute))),
        ];
        Screen::from(line).with_buttons(steps).with_buttons(vec![self.stop_reminding_button()])
    }

    pub fn change_time_button(&self) -> Control {
        Control::new(say!(self, "button-change-time"), Button::ReminderTime(None))
    }

    fn stop_reminding_button(&self) -> Control {
        Control::new(say!(self, "button-stop-reminding"), Button::Remind(false))
    }

    pub fn reminder(&self, day: DayId, streak: usize, is_last: bool) -> Screen {
        let mut sentences = vec![say!(self, "reminder", day = day.to_string())];
        if streak > 1 {
            sentences.push(say!(self, "reminder-streak", days = streak));
        }
        if is_last {
            sentences.push(say!(self, "reminder-last"));
        }
        // A reminder is not sent as a card, since a phone's notification would then have no text.
        let controls = vec![self.play_daily_button(), self.change_time_button(), self.stop_reminding_button()];
        Screen::from(Text::join(sentences, " ")).with_buttons(controls)
    }

    pub(super) fn dm_not_delivered(&self, why: DmFailure) -> Text {
        match why {
            DmFailure::Closed => say!(self, "dm-closed"),
            DmFailure::NoSharedServer => say!(self, "dm-no-shared-server"),
            DmFailure::Quarantined => say!(self, "dm-quarantined"),
            DmFailure::ChannelLost | DmFailure::Passing | DmFailure::Unconfirmed => say!(self, "dm-try-later"),
        }
    }
}
