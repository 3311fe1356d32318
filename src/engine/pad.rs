//! What a player's pad shows.

use super::Reply;
use crate::engine::{Call, Confidential, Draft};
use crate::game::{Code, SymbolNotes};
use crate::matches::BoardView;
use crate::store::{self, NotedBoard};
use crate::ui::{Block, Composer, Screen, say};
use crate::vocabulary::{Form, Pad, PadNote, first_game};

/// The pad of a board that takes guesses, and `ending` for one that takes no more.
pub fn of_board(
    call: &Call,
    view: BoardView,
    note: Option<PadNote>,
    ending: impl Fn(&Composer, &BoardView) -> Screen + Send + Sync + 'static,
) -> Confidential {
    let form = Form::of_board(&view);
    if view.outcome.is_none() {
        return open(call, form, Some(view), note);
    }
    let finished = Reply::new(move |ui| {
        let mut screen = ending(ui, &view);
        if matches!(note, Some(PadNote::Refused(_))) {
            screen.news.push(Block::Note(say!(ui, "pad-too-late")));
        }
        screen.news.splice(..0, ui.pad_heading(Some(&view), note.as_ref()));
        screen
    });
    Confidential::new(finished, Reply::new(move |ui| ui.in_place_of_pad(form)))
}

/// `view` is `None` while a secret is being set.
pub fn open(call: &Call, form: Form, view: Option<BoardView>, note: Option<PadNote>) -> Confidential {
    let pad = contents(call, form, view, note);
    Confidential::new(Reply::new(move |ui| ui.pad(&pad)), Reply::new(move |ui| ui.in_place_of_pad(form)))
}

pub fn contents(call: &Call, form: Form, view: Option<BoardView>, note: Option<PadNote>) -> Pad {
    let draft = call.parts.drafts.get(call.context, form).unwrap_or(Draft::EMPTY);
    let rules = form.rules();
    let allowed = rules.symbols().filter(|&symbol| may_extend(form, view.as_ref(), draft.code, symbol)).collect();
    // A move may be committed by now, so a fault here must cost no more than the notes.
    let symbol_notes = store::or_logged(symbol_notes(call, form)).unwrap_or(SymbolNotes::NONE);
    let offers_lesson =
        rules != first_game() && store::or_logged(call.store.has_ever_guessed(call.asker())) == Some(false);
    let shown = draft.shown(form);
    let note = note.or(draft.advice.map(PadNote::Advice));
    Pad { form, view, draft: draft.code, shown, allowed, symbol_notes, offers_lesson, note }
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
        Form::ChallengeCode(_) | Form::DuelCode(..) | Form::RoundCode(..) | Form::BotDuelCode(..) => None,
    }
}

pub fn symbol_notes(call: &Call, form: Form) -> store::Result<SymbolNotes> {
    match noted_board(form) {
        Some(board) => call.store.symbol_notes(call.asker(), board),
        None => Ok(SymbolNotes::NONE),
    }
}
