//! Entering a code: the box to type it in, and the keypad to tap it on.

use std::sync::Arc;

use super::{bot_duel, challenge, daily, moves, own_pad};
use crate::app::parts::{Calendar, Draft, Drafts, Matches};
use crate::app::{AppError, Call, Result, Step};
use crate::game::{Code, Secret, SymbolNotes};
use crate::matches::{BoardView, Family, NotAllowed, Viewer};
use crate::typed::Typed;
use crate::vocabulary::{Answer, Effects, Form, Key, NoteKey, PadNote, RequestRefusal, Shown, TextBox};

/// One form being filled in, with the parts that any kind of form may need.
pub struct Entry<'a> {
    pub call: &'a Call<'a>,
    pub matches: &'a mut Matches,
    pub drafts: &'a mut Drafts,
    pub calendar: &'a mut Calendar,
    pub form: Form,
}

impl Entry<'_> {
    /// The check spares the player typing a code that would be refused whatever it is.
    pub fn open_box(&mut self) -> Result<Effects> {
        match self.board()? {
            Some(view) if view.outcome.is_some() => self.redraw_or_refuse(NotAllowed::Over.into()),
            view => {
                let pad = view.map(|view| own_pad::contents(self.call, self.drafts, self.form, Some(view), None));
                Ok(Answer::Box(TextBox::Code(self.form), pad).into())
            }
        }
    }

    pub fn open_pad(&mut self) -> Result<Effects> {
        let view = self.board()?;
        // A puzzle's card stays open to all, so someone who has had their try is shown how it went.
        if view.as_ref().is_some_and(|view| view.cause.is_some()) {
            return Err(NotAllowed::Over.into());
        }
        let pad = own_pad::of_form(self.call, self.drafts, self.form, view, None);
        Ok(Answer::over_private_message(self.call.context, pad).into())
    }

    pub fn tap(&mut self, key: Key, shown: Shown) -> Result<Step> {
        let (context, form, view) = (self.call.context, self.form, self.board()?);
        // After a restart, or once a draft has expired, a guess goes on from what the pad shows.
        let draft = self.drafts.get(context, form).unwrap_or(match shown {
            Shown::Guess(code) if !form.is_for_secret() => Draft { code, ..Draft::EMPTY },
            _ => Draft::EMPTY,
        });
        let code = match key {
            Key::Symbol(symbol) if own_pad::may_extend(form, view.as_ref(), draft.code, symbol) => {
                draft.code.with(symbol)
            }
            Key::Undo => draft.code.without_last(),
            Key::Symbol(_) | Key::Submit(_) => draft.code,
        };
        let draft = self.drafts.with_code(draft, code);
        let is_up_to_date = draft.shown(form) == shown;
        self.drafts.put(context, form, draft);

        let is_full = code.symbols().len() == form.rules().length();
        if let Key::Submit(rows_seen) = key
            && is_full
            && is_up_to_date
        {
            return self.submit_if_all_is_seen(&code.into(), rows_seen);
        }
        // An empty guess means that Submit was pressed twice, which needs no remark.
        let note = (matches!(key, Key::Submit(_)) && (code != Code::EMPTY || form.is_for_secret()))
            .then_some(PadNote::CheckDraft);
        Ok(Answer::in_place(own_pad::of_form(self.call, self.drafts, form, view, note)).into())
    }

    pub fn take_notes(&mut self, key: NoteKey) -> Result<Effects> {
        let (call, form, view) = (self.call, self.form, self.board()?);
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
        Ok(Answer::in_place(own_pad::of_form(call, self.drafts, form, view, note)).into())
    }

    /// A guess that was made without knowing of another's is put back on the pad, to be sent again or changed.
    pub fn submit_if_all_is_seen(&mut self, code: &Typed, rows_seen: Option<usize>) -> Result<Step> {
        let (context, form) = (self.call.context, self.form);
        if let Some(seen) = rows_seen.filter(|_| context.is_from_private_message())
            && let Ok(code) = code.guess(form.rules())
            && let Some(view) = self.board()?.filter(|view| view.outcome.is_none() && view.rows.len() > seen)
        {
            self.drafts.put(context, form, Draft { code, ..Draft::EMPTY });
            let pad = own_pad::of_form(self.call, self.drafts, form, Some(view), Some(PadNote::UnseenRow));
            return Ok(Answer::in_place(pad).into());
        }
        self.submit(code)
    }

    pub fn submit(&mut self, code: &Typed) -> Result<Step> {
        let call = self.call;
        let result = match self.form {
            Form::Guess(id, _) => {
                let played = self.matches.running(call, id);
                played.and_then(|played| moves::guess(call, self.matches, self.drafts, &played, code))
            }
            Form::GuessInRound(id, round, _) => match self.matches.running(call, id) {
                Ok(played) if played.round_id().round == round => {
                    moves::guess(call, self.matches, self.drafts, &played, code)
                }
                Ok(_) => Err(NotAllowed::Over.into()),
                Err(error) => Err(error),
            },
            Form::Daily(day, _) => daily::guess(call, self.calendar, self.matches, self.drafts, code, Some(day)),
            Form::ChallengeCode(offer) => {
                return self.set_secret(code, |matches, secret| challenge::set_code(call, matches, offer, secret));
            }
            Form::DuelCode(id, _) => {
                return self.set_secret(code, |matches, secret| super::contests::set_code(call, matches, id, secret));
            }
            Form::BotDuelCode(level, rules) => {
                let secret = self.checked_secret(code)?;
                return Ok(bot_duel::set_code(self.matches, level, rules, secret));
            }
        };
        match result {
            Err(AppError::Refused(refusal)) => self.redraw_or_refuse(refusal),
            result => result,
        }
        .map(Step::from)
    }

    fn set_secret(&mut self, code: &Typed, set: impl FnOnce(&mut Matches, Secret) -> Result<Effects>) -> Result<Step> {
        let secret = self.checked_secret(code)?;
        let effects = set(self.matches, secret)?;
        self.drafts.clear(self.call.context);
        Ok(effects.into())
    }

    fn checked_secret(&mut self, code: &Typed) -> Result<Secret> {
        self.board()?;
        let (form, rules) = (self.form, self.form.rules());
        Ok(code.secret(rules).map_err(|error| RequestRefusal::BadSecret(rules, error, Some(form)))?)
    }

    /// On a pad, a refusal is shown as a note, with the board as it now stands.
    fn redraw_or_refuse(&mut self, refusal: RequestRefusal) -> Result<Effects> {
        let (context, view) = (self.call.context, self.board()?);
        let is_owned_in_dm = context.place.is_bot_dm() && view.as_ref().is_some_and(|view| view.owner.is_some());
        if !(context.is_from_private_message() || is_owned_in_dm) {
            return Err(refusal.into());
        }
        let pad = own_pad::of_form(self.call, self.drafts, self.form, view, Some(PadNote::Refused(refusal)));
        Ok(Answer::over_own_message(context, pad).into())
    }

    /// The board that the form guesses on, running or not, and `None` for a secret that may be set.
    fn board(&mut self) -> Result<Option<BoardView>> {
        let call = self.call;
        let played = match self.form {
            Form::Guess(id, _) => {
                let mut played = self.matches.reachable(call, id)?;
                // The board is opened on a copy, since it is stored only with the try.
                if played.family() == Family::OpenPuzzle {
                    Arc::make_mut(&mut played).join(&call.context.player, call.now())?;
                }
                played
            }
            Form::GuessInRound(id, round, _) => {
                let played = self.matches.reachable(call, id)?;
                let board = played.board_in(round, call.asker()).ok_or(NotAllowed::Over)?;
                return Ok(Some(played.board_view(board, Viewer::Player(call.asker()))));
            }
            Form::Daily(day, _) => daily::of_asker(call, self.calendar, self.matches, Some(day))?.played.into(),
            Form::ChallengeCode(offer) => return challenge::may_set_code(call, self.matches, offer).map(|()| None),
            Form::BotDuelCode(..) => return bot_duel::may_set_code(call, self.matches).map(|()| None),
            Form::DuelCode(id, rules) => {
                return super::contests::may_set_code(call, self.matches, id, rules).map(|()| None);
            }
        };
        let view = played.own_board(call.asker())?;
        if view.outcome.is_none() {
            played.may_guess(call.asker())?;
        }
        Ok(Some(view))
    }
}
