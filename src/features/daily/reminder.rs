//! The buttons that turn a reminder on and off, and move its time.

use crate::engine::{Answer, Call, Effects, Reply, Result, reminders};
use crate::standings::ReminderTime;
use crate::ui::{Control, Screen, say};
use crate::vocabulary::Button;

pub fn switch(call: &mut Call, is_on: bool) -> Result<Effects> {
    let dm = reminders::switch(call, is_on)?;
    // In their own DM the player has just been sent the same words.
    let answer = if dm.is_some() && call.context.place.is_bot_dm() {
        Answer::Silence
    } else {
        Answer::private(card(reminders::time(call, None)?))
    };
    Ok(Effects { dm, ..answer.into() })
}

/// Moves the reminder to this minute of the day. If no minute is given, a new message shows the present time.
pub fn change_time(call: &mut Call, minute_of_day: Option<usize>) -> Result<Effects> {
    let card = card(reminders::time(call, minute_of_day)?);
    let answer =
        if minute_of_day.is_some() { Answer::over_own_message(call.context, card) } else { Answer::private(card) };
    Ok(answer.into())
}

fn card(time: Option<ReminderTime>) -> Reply {
    Reply::new(move |ui| match time {
        Some(time) => ui.reminder_time(time),
        None => {
            let undo = Control::new(say!(ui, "button-remind"), Button::Remind(true));
            Screen::from(say!(ui, "reminders-stopped")).with_buttons(vec![undo])
        }
    })
}
