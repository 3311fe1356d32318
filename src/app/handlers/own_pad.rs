//! What a player's pad shows.
use crate::engine::{Answer, Call, Confidential, Draft, Result};
use crate::game::{Code, SymbolNotes};
use crate::matches::{BoardView, Format, Match};
use crate::store;
use crate::store::NotedBoard;
use crate::vocabulary::{Form, Keypad, Pad, PadNote, first_game};

/// The asker's pad for a match, in place of their private message if the request came from one.
pub fn show(call: &Call, played: &Match, note: Option<PadNote>) -> Result<Answer> {
    Ok(Answer::over_own_message(call.context, of_match(call, played, note)?))
}

pub fn of_match(call: &Call, played: &Match, note: Option<PadNote>) -> Result<Confidential> {
    let form = match played.format() {
        Format::Daily(day) => Form::Daily(day, played.rules),
        _ => Form::guess(played.round_id(), played.rules),
    };
    Ok(of_form(call, form, Some(played.own_board(call.asker())?), note))
}

/// `view` is `None` while a secret is being set.
pub fn of_form(call: &Call, form: Form, view: Option<BoardView>, note: Option<PadNote>) -> Confidential {
    Confidential::Pad(contents(call, form, view, note))
}

pub fn contents(call: &Call, form: Form, view: Option<BoardView>, note: Option<PadNote>) -> Box<Pad> {
    let is_over = view.as_ref().is_some_and(|view| view.outcome.is_some());
    let draft = call.parts.drafts.get(call.context, form).unwrap_or(Draft::EMPTY);
    let note = note.or(draft.advice.clone().map(PadNote::Advice));
    let keypad = (!is_over).then(|| {
        let allowed = form.rules().symbols().filter(|&symbol| may_extend(form, view.as_ref(), draft.code, symbol));
        // A move may be committed by now, so a fault here must cost no more than the notes.
        let symbol_notes = store::or_logged(symbol_notes(call, form)).unwrap_or(SymbolNotes::NONE);
        let offers_lesson =
            form.rules() != first_game() && store::or_logged(call.store.has_ever_guessed(call.asker())) == Some(false);
        Keypad { draft: draft.code, shown: draft.shown(form), allowed: allowed.collect(), symbol_notes, offers_lesson }
    });
    // The guess is committed by now, so a fault here must cost no more than the streak's line.
    let streak = match form {
        Form::Daily(day, _) if is_over => {
            store::or_logged(call.store.streak(call.asker(), day)).map(|streak| streak.current)
        }
        _ => None,
    };
    Box::new(Pad { form, view, keypad, note, streak })
}

/// A puzzle's answer must be a possible secret, like a code that is being set.
pub fn may_extend(form: Form, view: Option<&BoardView>, start: Code, symbol: u8) -> bool {
    match view.filter(|view| view.given.is_empty()) {
        Some(view) => form.rules().may_extend_guess(&view.clues(), start, symbol),
        None => form.rules().may_extend_secret(start, symbol),
    }
}

/// `None` for a secret, about which there is nothing to work out.
pub fn noted_board(form: Form) -> Option<NotedBoard> {
    match form {
        Form::Guess(id, _) => Some(NotedBoard::Match(id)),
        Form::GuessInRound(id, round, _) => Some(NotedBoard::PartyRound(id, round)),
        Form::Daily(day, _) => Some(NotedBoard::Daily(day)),
        Form::ChallengeCode(_) | Form::DuelCode(..) | Form::BotDuelCode(..) => None,
    }
}

pub fn symbol_notes(call: &Call, form: Form) -> store::Result<SymbolNotes> {
    match noted_board(form) {
        Some(board) => call.store.symbol_notes(call.asker(), board),
        None => Ok(SymbolNotes::NONE),
    }
}
