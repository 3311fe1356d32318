//! Entering a code: the box to type it in, and the keypad to tap it on.

use std::sync::Arc;

use super::{boards, unseen_rows};
use crate::engine::{Answer, AppError, Call, Draft, Result, Step, pad};
use crate::features::channel_game::challenge;
use crate::features::{self, bot_duel, contest, daily};
use crate::game::{Code, Secret, SymbolNotes};
use crate::ids::RequestId;
use crate::matches::{BoardView, Family, NotAllowed, Origin, RoundId, Viewer};
use crate::typed::Typed;
use crate::vocabulary::{Form, Key, NoteKey, PadNote, RequestRefusal, Shown, TextBox};

/// Opens the box for a code. The board is checked first, so that nobody types a code that is sure to be refused.
pub fn open_box(call: &mut Call, form: Form) -> Result<Step> {
    let view = board(call, form)?;
    if let Some(finished) = view.as_ref().filter(|view| view.outcome.is_some()) {
        let why = if finished.cause.is_some() { NotAllowed::Over } else { NotAllowed::BoardFinished };
        return redraw_or_refuse(call, form, why.into());
    }
    let pad = view.map(|view| Box::new(pad::contents(call, form, Some(view))));
    Ok(Answer::Box(TextBox::Code(form).opened_by(call.context.request), pad).into())
}

pub fn open_pad(call: &mut Call, form: Form) -> Result<Step> {
    let pad = match board(call, form)? {
        // A puzzle's card stays open to all, so someone who has had their try is shown how it went.
        Some(view) if view.cause.is_some() => return Err(NotAllowed::Over.into()),
        Some(view) => features::pad(call, view, None)?,
        None => pad::open(call, form, None, None),
    };
    Ok(Answer::over_private_message(call.context, pad).into())
}

pub fn tap(call: &mut Call, form: Form, key: Key, shown: Shown) -> Result<Step> {
    let view = board(call, form)?;
    let drafts = &mut call.parts.drafts;
    // After a restart, or once a draft has expired, a guess goes on from what the pad shows.
    let draft = drafts.get(call.context, form).unwrap_or(match shown {
        Shown::Guess(code) if !form.is_for_secret() => Draft { code, ..Draft::EMPTY },
        _ => Draft::EMPTY,
    });
    let code = match key {
        Key::Symbol(symbol) if pad::may_extend(form, view.as_ref(), draft.code, symbol) => draft.code.with(symbol),
        Key::Undo => draft.code.without_last(),
        Key::Symbol(_) | Key::Submit(_) => draft.code,
    };
    let draft = drafts.with_code(draft, code);
    let is_up_to_date = draft.shown(form) == shown;
    drafts.put(call.context, form, draft);

    let Key::Submit(rows_seen) = key else { return redraw(call, form, view, None) };
    if code.symbols().len() == form.rules().length() && is_up_to_date {
        return submit(call, form, &code.into(), rows_seen);
    }
    // An empty draft means that Submit was pressed twice, which needs no remark.
    if code == Code::EMPTY
        && let Form::BotDuelCode(level, rules) = form
        && let Some(begun) = bot_duel::open_one(call, level, rules, None)?
    {
        return Ok(begun.into());
    }
    let note = match code {
        Code::EMPTY if !form.is_for_secret() => None,
        _ if is_up_to_date => Some(PadNote::DraftTooShort),
        _ => Some(PadNote::CheckDraft),
    };
    redraw(call, form, view, note)
}

pub fn take_notes(call: &mut Call, form: Form, key: NoteKey) -> Result<Step> {
    let view = board(call, form)?;
    let board = pad::noted_board(form).ok_or(RequestRefusal::Unknown)?;
    let changed = match key {
        NoteKey::Set(symbol, note) => Some(pad::symbol_notes(call, form)?.with(symbol, note)),
        NoteKey::Clear => Some(SymbolNotes::NONE),
        NoteKey::Open | NoteKey::Close => None,
    };
    if let Some(notes) = changed {
        call.store.set_symbol_notes(call.asker(), board, notes, call.now())?;
    }
    redraw(call, form, view, (key != NoteKey::Close).then_some(PadNote::TakingNotes))
}

/// Plays or sets the code. On a board that others play too, `rows_seen` is how many rows the pad or the box showed.
pub fn submit(call: &mut Call, form: Form, code: &Typed, rows_seen: Option<usize>) -> Result<Step> {
    match enter(call, form, code, rows_seen) {
        Err(AppError::Refused(refusal)) if !form.is_for_secret() => redraw_or_refuse(call, form, refusal),
        result => result,
    }
}

/// Starts a duel with the bot from a box. A phone can send the same box again, with another code or much later, and the
/// player then gets back the duel that the box began.
pub fn submit_once(call: &mut Call, opened_by: RequestId, form: Form, code: &Typed) -> Result<Step> {
    let Form::BotDuelCode(level, rules) = form else { return Err(RequestRefusal::Unknown.into()) };
    let origin = Some(Origin::Command(opened_by));
    if let Some(begun) = bot_duel::begun_by(call, origin)? {
        return Ok(begun.into());
    }
    let secret = checked_secret(call, form, code)?;
    Ok(bot_duel::set_code(call, level, rules, secret, origin))
}

fn enter(call: &mut Call, form: Form, code: &Typed, rows_seen: Option<usize>) -> Result<Step> {
    let effects = match form {
        Form::Guess(of, _) => return guess_in(call, RoundId { of, round: 0 }, code, rows_seen),
        Form::GuessInRound(of, round, _) => return guess_in(call, RoundId { of, round }, code, rows_seen),
        Form::Daily(day, _) => return boards::daily_guess(call, code, Some(day)),
        Form::BotDuelCode(level, rules) => {
            let secret = checked_secret(call, form, code)?;
            return Ok(bot_duel::set_code(call, level, rules, secret, None));
        }
        Form::ChallengeCode(offer) => {
            let secret = checked_secret(call, form, code)?;
            challenge::set_code(call, offer, secret)?
        }
        Form::RoundCode(id, ..) => {
            let secret = checked_secret(call, form, code)?;
            contest::set_round_code(call, id, secret)?
        }
        Form::DuelCode(id, _) => {
            let secret = checked_secret(call, form, code)?;
            contest::set_code(call, id, secret)?
        }
    };
    call.parts.drafts.clear(call.context);
    Ok(effects.into())
}

fn guess_in(call: &mut Call, round: RoundId, code: &Typed, rows_seen: Option<usize>) -> Result<Step> {
    let played = call.running(round.of)?;
    if played.round_id() != round {
        return Err(NotAllowed::RoundOver(round.of).into());
    }
    match unseen_rows::hold_back(call, &played, code, rows_seen)? {
        Some(held_back) => Ok(held_back),
        None => boards::guess(call, &played, code),
    }
}

fn checked_secret(call: &mut Call, form: Form, code: &Typed) -> Result<Secret> {
    board(call, form)?;
    let rules = form.rules();
    Ok(code.secret(rules).map_err(|error| RequestRefusal::BadSecret(rules, error, Some(form)))?)
}

fn redraw(call: &mut Call, form: Form, view: Option<BoardView>, note: Option<PadNote>) -> Result<Step> {
    match view {
        Some(view) => boards::show(call, view, note),
        None => Ok(Answer::in_place(pad::open(call, form, None, note)).into()),
    }
}

/// Shows a refusal as a note on the player's pad, with the board as it now stands. A request that came from no pad gets
/// an ordinary refusal.
fn redraw_or_refuse(call: &mut Call, form: Form, refusal: RequestRefusal) -> Result<Step> {
    let view = board(call, form)?;
    let is_owned_in_dm = call.context.place.is_bot_dm() && view.as_ref().is_some_and(|view| view.owner.is_some());
    if !call.context.is_from_private_message() && !is_owned_in_dm {
        return Err(refusal.into());
    }
    redraw(call, form, view, Some(PadNote::Refused(refusal)))
}

/// Gives the board that the form guesses on, running or not. For a form that sets a secret, it checks that the asker
/// may do so and gives `None`.
fn board(call: &mut Call, form: Form) -> Result<Option<BoardView>> {
    let played = match form {
        Form::Guess(id, _) => {
            let mut played = call.reachable(id)?;
            // A puzzle's board is stored only when its answer is sent, so here it is opened on a copy of the match.
            if played.family() == Family::OpenPuzzle {
                Arc::make_mut(&mut played).join(&call.context.player, call.now())?;
            }
            played
        }
        Form::GuessInRound(id, round, _) => {
            let played = call.reachable(id)?;
            let Some(board) = played.board_in(round, call.asker()) else {
                played.may_guess(call.asker())?;
                return Err(NotAllowed::NoBoard.into());
            };
            return Ok(Some(played.board_view(board, Viewer::Player(call.asker()))));
        }
        Form::Daily(day, _) => daily::of_asker(call, Some(day))?.played.into(),
        Form::ChallengeCode(offer) => return challenge::may_set_code(call, offer).map(|()| None),
        Form::BotDuelCode(..) => return bot_duel::may_set_code(call).map(|()| None),
        Form::RoundCode(of, round, rules) => {
            return contest::may_set_round_code(call, RoundId { of, round }, rules).map(|()| None);
        }
        Form::DuelCode(id, rules) => {
            return contest::may_set_code(call, id, rules).map(|()| None);
        }
    };
    let view = played.own_board(call.asker())?;
    if view.outcome.is_none() {
        played.may_guess(call.asker())?;
    }
    Ok(Some(view))
}
