//! `prefs` and `forget`: a player's own settings and data.

mod screen;
#[cfg(test)]
mod tests;

use crate::engine::{Answer, Call, Effects, Reply, Result, reminders};
use crate::matches::Leaving;
use crate::preferences::Prefs;
use crate::store;
use crate::ui::say;
use crate::vocabulary::Arguments;

pub fn change(call: &mut Call, given: &Arguments) -> Result<Effects> {
    let before = of_asker(call);
    let after = Prefs {
        words: given.words.unwrap_or(before.words),
        language: given.language.unwrap_or(before.language),
        hides_guesses: given.hide.unwrap_or(before.hides_guesses),
    };
    if after != before {
        call.parts.players.set_prefs(call.store, call.asker(), after)?;
    }
    let dm = match given.remind {
        Some(is_on) => reminders::switch(call, is_on)?,
        None => None,
    };
    let card = card(call)?;
    Ok(Effects { dm, ..Answer::over_own_message(call.context, card).into() })
}

pub fn forget(call: &mut Call) -> Result<Effects> {
    let player = call.asker();
    // The daily's cards that name the player must be found before the player's data is deleted.
    call.note_daily_result();
    // The player leaves their matches first, so that nobody is left waiting for their boards.
    let left = call.parts.matches.without_player(call.store, player, Leaving::Forgotten, call.now())?;
    call.parts.matches.commit_unasked(call.store, &left, || call.store.forget(player, call.context.now))?;
    call.store.empty_log();
    call.parts.matches.unload(|played| played.seat_of(player).is_some());
    call.parts.calendar.forget(player);
    call.parts.drafts.forget(player);
    call.parts.players.forget(player);
    Ok(Answer::private(Reply::new(move |ui| say!(ui, "forget-done").into())).into())
}

pub fn explain_forgetting() -> Answer {
    Answer::private(Reply::new(screen::forget_explained))
}

/// Shows the player's settings in a new message, so that the menu that led to them stays.
pub fn show(call: &mut Call) -> Result<Effects> {
    Ok(Answer::private(card(call)?).into())
}

fn card(call: &mut Call) -> Result<Reply> {
    let prefs = of_asker(call);
    let is_reminded = call.store.has_reminder(call.asker())?;
    Ok(Reply::new(move |ui| screen::prefs(ui, prefs, is_reminded)))
}

fn of_asker(call: &mut Call) -> Prefs {
    store::or_logged(call.parts.players.prefs(call.store, call.asker())).unwrap_or_default()
}
