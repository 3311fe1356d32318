//! What a player's pad shows.

use super::live_screen::{BoardState, PadState};
use super::{Followed, LiveScreen, Reply};
use crate::engine::{Call, Confidential, Draft};
use crate::game::{Code, SymbolNotes};
use crate::matches::BoardView;
use crate::store::{self, NotedBoard};
use crate::ui::{Block, Composer, Screen, say};
use crate::vocabulary::{Form, Pad, PadNote, first_game};

/// Gives the pad of a board that still takes guesses. A finished board gets the screen that `ending` draws.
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
    let state = state_of(call, form, Some(&view), note);
    let note = state.note.clone();
    let finished = Reply::new(move |ui| {
        let mut screen = ending(ui, &view);
        if matches!(note, Some(PadNote::Refused(_))) {
            screen.news.push(Block::Note(say!(ui, "pad-too-late")));
        }
        screen.news.splice(..0, ui.pad_heading(Some(&view), note.as_ref()));
        screen
    });
    kept_up(finished, state)
}

/// Gives a pad with its keys. `view` is `None` while a secret is being set.
pub fn open(call: &Call, form: Form, view: Option<BoardView>, note: Option<PadNote>) -> Confidential {
    open_with(call, form, view, note, |_| Vec::new())
}

/// Gives a pad with its keys, and with the blocks from `above` over its board.
pub fn open_with(
    call: &Call,
    form: Form,
    view: Option<BoardView>,
    note: Option<PadNote>,
    above: impl Fn(&Composer) -> Vec<Block> + Send + Sync + 'static,
) -> Confidential {
    let state = state_of(call, form, view.as_ref(), note);
    let pad = contents_of(call, &state, view);
    let reply = Reply::new(move |ui| {
        let mut screen = ui.pad(&pad);
        screen.state.splice(..0, above(ui));
        screen
    });
    kept_up(reply, state)
}

fn kept_up(reply: Reply, state: PadState) -> Confidential {
    let form = state.form;
    let live = Followed::of_form(form).map(|follows| LiveScreen { follows, pad: Some(state) });
    Confidential::new(reply, Reply::new(move |ui| ui.in_place_of_pad(form))).kept_up(live)
}

/// A pad that is drawn again keeps its draft, and whichever note still holds.
fn state_of(call: &Call, form: Form, view: Option<&BoardView>, note: Option<PadNote>) -> PadState {
    let board = BoardState::of(view);
    if let Some(redrawn) = call.redrawn {
        return match redrawn.pad.as_ref().filter(|pad| pad.form == form) {
            Some(pad) => pad.for_board(board),
            None => PadState { form, draft: Draft::EMPTY, note: None, board },
        };
    }
    let draft = match note {
        Some(PadNote::UnseenRow(code)) => Draft { code, ..Draft::EMPTY },
        _ => call.parts.drafts.get(call.context, form).unwrap_or(Draft::EMPTY),
    };
    PadState { form, draft, note, board }
}

pub fn contents(call: &Call, form: Form, view: Option<BoardView>) -> Pad {
    contents_of(call, &state_of(call, form, view.as_ref(), None), view)
}

fn contents_of(call: &Call, state: &PadState, view: Option<BoardView>) -> Pad {
    let PadState { form, draft, note, .. } = state.clone();
    let rules = form.rules();
    let allowed = rules.symbols().filter(|&symbol| may_extend(form, view.as_ref(), draft.code, symbol)).collect();
    // A move may be committed by now, so a fault here must cost no more than the notes.
    let symbol_notes = store::or_logged(symbol_notes(call, form)).unwrap_or(SymbolNotes::NONE);
    let current = view.as_ref().map(|view| view.id);
    let offers_lesson =
        rules != first_game() && store::or_logged(call.store.has_guessed_outside(call.asker(), current)) == Some(false);
    let shown = draft.shown(form);
    let note = note.or(draft.advice.map(PadNote::Advice));
    Pad { form, view, draft: draft.code, shown, allowed, symbol_notes, offers_lesson, note }
}

/// Says whether the symbol may be tapped next. A puzzle's answer must be a possible secret, like a code that is being
/// set.
pub fn may_extend(form: Form, view: Option<&BoardView>, start: Code, symbol: u8) -> bool {
    match view.filter(|view| view.given.is_empty()) {
        Some(view) => form.rules().may_extend_guess(&view.clues(), start, symbol),
        None => form.rules().may_extend_secret(start, symbol),
    }
}

/// Gives the board that the form's notes belong to. A secret that is being set has no notes, so it gives `None`.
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
