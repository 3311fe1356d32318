//! Reminders of the daily: turning them on and off, and the DMs that they lead to.

use jiff::Timestamp;

use super::{Call, Dm, Due, Parts, Policy, Reply, Result};
use crate::ids::PlayerId;
use crate::matches::Audience;
use crate::standings::{Reminder, ReminderTime};
use crate::store::Store;
use crate::vocabulary::DmFailure;

/// How many reminders are looked at in one call, so that moves can be played between two calls.
const BATCH: usize = 10;

/// Turns the asker's reminder on or off. Turning it on gives a DM to send at once, which shows whether their DMs are
/// open.
pub fn switch(call: &mut Call, is_on: bool) -> Result<Option<Dm>> {
    let player = call.asker();
    if !is_on {
        call.store.delete_reminder(player)?;
        return Ok(None);
    }
    if let Some(reminder) = call.store.reminder(player)? {
        call.store.save_reminder(Reminder { ignored: 0, ..reminder })?;
        return Ok(None);
    }
    let is_in_dm = matches!(call.context.place.audience, Audience::BotDm | Audience::Terminal);
    let channel = is_in_dm.then_some(call.channel());
    let language = call.style.own;
    let reminder = Reminder::new(player, language, call.today()?, call.now(), &call.policy.time_zone)?;
    call.store.save_reminder(Reminder { channel, ..reminder })?;
    let time = reminder.time(&call.policy.time_zone)?;
    Ok(Some(Dm { player, channel, language, day: None, reply: Reply::new(move |ui| ui.reminder_time(time)) }))
}

/// Moves the asker's reminder if a minute of the day is given, and gives its time. `None` if reminders are off.
pub fn time(call: &mut Call, new_minute: Option<usize>) -> Result<Option<ReminderTime>> {
    let Some(mut reminder) = call.store.reminder(call.asker())? else { return Ok(None) };
    if let Some(minute) = new_minute {
        reminder.move_to(minute, call.today()?, call.now(), &call.policy.time_zone)?;
        call.store.save_reminder(reminder)?;
    }
    Ok(Some(reminder.time(&call.policy.time_zone)?))
}

/// Gives the next reminder that is due. It is noted as sent before it is handed out, so that a restart never sends one
/// twice.
pub fn next(
    store: &Store,
    parts: &mut Parts,
    policy: &Policy,
    now: Timestamp,
    in_terminal: bool,
) -> Result<Option<Due>> {
    for _ in 0..BATCH {
        let Some(mut reminder) = store.due_reminder(now, in_terminal)? else { return Ok(None) };
        let Reminder { player, channel, .. } = reminder;
        if reminder.has_run_out() {
            store.delete_reminder(player)?;
            continue;
        }
        let today = parts.calendar.today(store, now)?;
        let has_played = store.daily(player, today.id)?.is_some() || store.is_daily_spent(player, today.id)?;
        let is_sent = reminder.advance(today, has_played, now, &policy.time_zone)?;
        store.save_reminder(reminder)?;
        if is_sent {
            let streak = store.streak(player, today.id)?.current;
            let language = store.prefs(player)?.language.unwrap_or(reminder.language);
            let reply = Reply::new(move |ui| ui.reminder(today.id, streak, reminder.is_next_the_last()));
            return Ok(Some(Due::Dm(Dm { player, channel, language, day: Some(today.id), reply })));
        }
    }
    Ok(Some(Due::AskAgain))
}

/// Notes what became of a reminder. It counts as ignored only if it arrived, and is tried again only if it surely did
/// not.
pub fn note_sent(
    store: &Store,
    player: PlayerId,
    result: std::result::Result<(), DmFailure>,
    now: Timestamp,
) -> Result<()> {
    let Some(mut reminder) = store.reminder(player)? else { return Ok(()) };
    match result {
        Ok(()) => reminder.ignored += 1,
        Err(DmFailure::Passing) => reminder.try_again_soon(now),
        Err(DmFailure::Quarantined | DmFailure::Unconfirmed) => return Ok(()),
        Err(DmFailure::Closed | DmFailure::NoSharedServer | DmFailure::ChannelLost) => {
            return Ok(store.delete_reminder(player)?);
        }
    }
    Ok(store.save_reminder(reminder)?)
}
