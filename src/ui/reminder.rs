//! Reminders of the daily.

use super::{Composer, Control, Screen, Text};
use crate::ids::DayId;
use crate::vocabulary::{Button, DmFailure};

impl Composer<'_> {
    pub fn first_reminder(&self) -> Screen {
        self.with_reminder_buttons(say!(self, "reminder-first"))
    }

    pub fn reminder(&self, day: DayId, streak: usize, is_last: bool) -> Screen {
        let mut sentences = vec![say!(self, "reminder", day = day.to_string())];
        if streak > 1 {
            sentences.push(say!(self, "reminder-streak", days = streak));
        }
        if is_last {
            sentences.push(say!(self, "reminder-last"));
        }
        self.with_reminder_buttons(Text::join(sentences, " "))
    }

    pub(super) fn dm_not_delivered(&self, why: DmFailure) -> Text {
        match why {
            DmFailure::Closed => say!(self, "dm-closed"),
            DmFailure::NoSharedServer => say!(self, "dm-no-shared-server"),
            DmFailure::Quarantined => say!(self, "dm-quarantined"),
            DmFailure::ChannelLost | DmFailure::Passing | DmFailure::Unconfirmed => say!(self, "dm-try-later"),
        }
    }

    /// It is no card, since a phone's notification would then have no text.
    fn with_reminder_buttons(&self, text: Text) -> Screen {
        let stop = Control::new(say!(self, "button-stop-reminding"), Button::Remind(false));
        Screen::from(text).with_buttons(vec![self.play_daily_button(), stop])
    }
}
