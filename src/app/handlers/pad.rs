//! Entering a code: the box to type it in, and the keypad to tap it on.

use std::sync::Arc;

use super::{bot_duel, challenge, daily, moves, own_pad};
use crate::engine::{Answer, AppError, Call, Draft, Effects, Result, Step};
use crate::game::{Code, Secret, SymbolNotes};
use crate::matches::{BoardView, Family, NotAllowed, Viewer};
use crate::typed::Typed;
use crate::vocabulary::{Form, Key, NoteKey, PadNote, RequestRefusal, Shown, TextBox};

/// The check spares the player typing a code that would be refused whatever it is.
pub fn open_box(call: &mut Call, form: Form) -> Result<Effects> {
    match board(call, form)? {
        Some(view) if view.outcome.is_some() => redraw_or_refuse(call, form, NotAllowed::Over.into()),
        view => {
            let pad = view.map(|view| own_pad::contents(call, form, Some(view), None));
            Ok(Answer::Box(TextBox::Code(form), pad).into())
        }
    }
}

pub fn open_pad(call: &mut Call, form: Form) -> Result<Effects> {
    let view = board(call, form)?;
    // A puzzle's card stays open to all, so someone who has had their try is shown how it went.
    if view.as_ref().is_some_and(|view| view.cause.is_some()) {
        return Err(NotAllowed::Over.into());
    }
    let pad = own_pad::of_form(call, form, view, None);
    Ok(Answer::over_private_message(call.context, pad).into())
}

pub fn tap(call: &mut Call, form: Form, key: Key, shown: Shown) -> Result<Step> {
    let context = call.context;
    let view = board(call, form)?;
    // After a restart, or once a draft has expired, a guess goes on from what the pad shows.
    let draft = call.parts.drafts.get(context, form).unwrap_or(match shown {
        Shown::Guess(code) if !form.is_for_secret() => Draft { code, ..Draft::EMPTY },
        _ => Draft::EMPTY,
    });
    let code = match key {
        Key::Symbol(symbol) if own_pad::may_extend(form, view.as_ref(), draft.code, symbol) => draft.code.with(symbol),
        Key::Undo => draft.code.without_last(),
        Key::Symbol(_) | Key::Submit(_) => draft.code,
    };
    let draft = call.parts.drafts.with_code(draft, code);
    let is_up_to_date = draft.shown(form) == shown;
    call.parts.drafts.put(context, form, draft);

    let is_full = code.symbols().len() == form.rules().length();
    if let Key::Submit(rows_seen) = key
        && is_full
        && is_up_to_date
    {
        return submit_if_all_is_seen(call, form, &code.into(), rows_seen);
    }
    // An empty guess means that Submit was pressed twice, which needs no remark.
    let note =
        (matches!(key, Key::Submit(_)) && (code != Code::EMPTY || form.is_for_secret())).then_some(PadNote::CheckDraft);
    Ok(Answer::in_place(own_pad::of_form(call, form, view, note)).into())
}

pub fn take_notes(call: &mut Call, form: Form, key: NoteKey) -> Result<Effects> {
    let view = board(call, form)?;
    let board = own_pad::noted_board(form).ok_or(NotAllowed::Over)?;
    let changed = match key {
        NoteKey::Set(symbol, note) => Some(own_pad::symbol_notes(call, form)?.with(symbol, note)),
        NoteKey::Clear => Some(SymbolNotes::NONE),
        NoteKey::Open | NoteKey::Close => None,
    };
    if let Some(notes) = changed {
        call.store.set_symbol_notes(call.asker(), board, notes, call.now())?;
    }
    let note = (key != NoteKey::Close).then_some(PadNote::TakingNotes);
    Ok(Answer::in_place(own_pad::of_form(call, form, view, note)).into())
}

/// A guess that was made without knowing of another's is put back on the pad, to be sent again or changed.
pub fn submit_if_all_is_seen(call: &mut Call, form: Form, code: &Typed, rows_seen: Option<usize>) -> Result<Step> {
    let context = call.context;
    if let Some(seen) = rows_seen.filter(|_| context.is_from_private_message())
        && let Ok(code) = code.guess(form.rules())
        && let Some(view) = board(call, form)?.filter(|view| view.outcome.is_none() && view.rows.len() > seen)
    {
        call.parts.drafts.put(context, form, Draft { code, ..Draft::EMPTY });
        let pad = own_pad::of_form(call, form, Some(view), Some(PadNote::UnseenRow));
        return Ok(Answer::in_place(pad).into());
    }
    submit(call, form, code)
}

pub fn submit(call: &mut Call, form: Form, code: &Typed) -> Result<Step> {
    let result = match form {
        Form::Guess(id, _) => {
            let played = call.running(id);
            played.and_then(|played| moves::guess(call, &played, code))
        }
        Form::GuessInRound(id, round, _) => match call.running(id) {
            Ok(played) if played.round_id().round == round => moves::guess(call, &played, code),
            Ok(_) => Err(NotAllowed::Over.into()),
            Err(error) => Err(error),
        },
        Form::Daily(day, _) => daily::guess(call, code, Some(day)),
        Form::ChallengeCode(offer) => {
            return set_secret(call, form, code, |call, secret| challenge::set_code(call, offer, secret));
        }
        Form::DuelCode(id, _) => {
            return set_secret(call, form, code, |call, secret| super::contests::set_code(call, id, secret));
        }
        Form::BotDuelCode(level, rules) => {
            let secret = checked_secret(call, form, code)?;
            return Ok(bot_duel::set_code(call, level, rules, secret));
        }
    };
    match result {
        Err(AppError::Refused(refusal)) => redraw_or_refuse(call, form, refusal),
        result => result,
    }
    .map(Step::from)
}

fn set_secret(
    call: &mut Call,
    form: Form,
    code: &Typed,
    set: impl FnOnce(&mut Call, Secret) -> Result<Effects>,
) -> Result<Step> {
    let secret = checked_secret(call, form, code)?;
    let effects = set(call, secret)?;
    call.parts.drafts.clear(call.context);
    Ok(effects.into())
}

fn checked_secret(call: &mut Call, form: Form, code: &Typed) -> Result<Secret> {
    board(call, form)?;
    let rules = form.rules();
    Ok(code.secret(rules).map_err(|error| RequestRefusal::BadSecret(rules, error, Some(form)))?)
}

/// On a pad, a refusal is shown as a note, with the board as it now stands.
fn redraw_or_refuse(call: &mut Call, form: Form, refusal: RequestRefusal) -> Result<Effects> {
    let (context, view) = (call.context, board(call, form)?);
    let is_owned_in_dm = context.place.is_bot_dm() && view.as_ref().is_some_and(|view| view.owner.is_some());
    if !(context.is_from_private_message() || is_owned_in_dm) {
        return Err(refusal.into());
    }
    let pad = own_pad::of_form(call, form, view, Some(PadNote::Refused(refusal)));
    Ok(Answer::over_own_message(context, pad).into())
}

/// The board that the form guesses on, running or not, and `None` for a secret that may be set.
fn board(call: &mut Call, form: Form) -> Result<Option<BoardView>> {
    let played = match form {
        Form::Guess(id, _) => {
            let mut played = call.reachable(id)?;
            // The board is opened on a copy, since it is stored only with the try.
            if played.family() == Family::OpenPuzzle {
                Arc::make_mut(&mut played).join(&call.context.player, call.now())?;
            }
            played
        }
        Form::GuessInRound(id, round, _) => {
            let played = call.reachable(id)?;
            let board = played.board_in(round, call.asker()).ok_or(NotAllowed::Over)?;
            return Ok(Some(played.board_view(board, Viewer::Player(call.asker()))));
        }
        Form::Daily(day, _) => daily::of_asker(call, Some(day))?.played.into(),
        Form::ChallengeCode(offer) => return challenge::may_set_code(call, offer).map(|()| None),
        Form::BotDuelCode(..) => return bot_duel::may_set_code(call).map(|()| None),
        Form::DuelCode(id, rules) => {
            return super::contests::may_set_code(call, id, rules).map(|()| None);
        }
    };
    let view = played.own_board(call.asker())?;
    if view.outcome.is_none() {
        played.may_guess(call.asker())?;
    }
    Ok(Some(view))
}
