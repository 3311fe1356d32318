//! Entering a code: the box to type it in, and the keypad to tap it on.

use rand::RngExt;

use super::drafts::Draft;
use super::{App, AppError, Handled};
use crate::game::Code;
use crate::matches::NotAllowed;
use crate::matches::{BoardView, Format, Match};
use crate::typed::Typed;
use crate::vocabulary::{Answer, Confidential, Context, Form, Key, Keypad, Pad, PadNote, RequestRefusal, Shown, Tap};

impl App {
    /// The check spares the player typing a code that would be refused whatever it is.
    pub(super) fn open_box(&mut self, context: &Context, form: Form) -> Handled {
        match self.board_behind(context, form)? {
            Some(view) if view.outcome.is_some() => self.redraw_or_refuse(context, form, NotAllowed::Over.into()),
            _ => Ok(Answer::Form(form).into()),
        }
    }

    pub(super) fn open_pad(&mut self, context: &Context, form: Form) -> Handled {
        let view = self.board_behind(context, form)?;
        // A puzzle's card stays open to all, so someone who has had their try is shown how it went.
        if view.as_ref().is_some_and(|view| view.outcome.is_some() && view.cause.is_some()) {
            return Err(NotAllowed::Over.into());
        }
        if let Form::Guess(id, _) = form {
            self.adopt_pressed_message(context, id);
        }
        let pad = self.pad_for(context, form, view, None);
        Ok(Answer::over_private_message(context, pad).into())
    }

    pub(super) fn tap(&mut self, context: &Context, Tap { form, key, shown }: Tap) -> Handled {
        let view = self.board_behind(context, form)?;
        // After a restart, or once a draft has expired, a guess goes on from what the pad shows.
        let mut draft = self.drafts.get(context, form).unwrap_or(match shown {
            Shown::Guess(code) if !form.is_for_secret() => Draft { code, ..Draft::EMPTY },
            _ => Draft::EMPTY,
        });
        let code = match key {
            Key::Symbol(symbol) if may_extend(form, view.as_ref(), draft.code, symbol) => draft.code.with(symbol),
            Key::Undo => draft.code.without_last(),
            Key::Symbol(_) | Key::Submit => draft.code,
        };
        if code != draft.code {
            draft = Draft { code, stamp: draft.stamp.wrapping_add(self.rng.random_range(1..=u16::MAX)), ..draft };
        }
        let is_up_to_date = draft.shown(form) == shown;
        self.drafts.put(context, form, draft);

        let is_full = code.symbols().len() == form.rules().length();
        if key == Key::Submit && is_full && is_up_to_date {
            return self.submit(context, form, &code.into());
        }
        // An empty guess means that Submit was pressed twice, which needs no remark.
        let is_remarkable = key == Key::Submit && (code != Code::EMPTY || form.is_for_secret());
        Ok(Answer::in_place(self.pad_for(context, form, view, is_remarkable.then_some(PadNote::CheckDraft))).into())
    }

    pub(super) fn submit(&mut self, context: &Context, form: Form, code: &Typed) -> Handled {
        let result = match form {
            Form::Guess(id, _) => self.running_here(context, id).and_then(|played| self.guess(context, &played, code)),
            Form::Daily(day, _) => self.daily_guess(context, code, Some(day)),
            Form::ChallengeCode(challenge) => return self.set_challenge_code(context, challenge, code),
            Form::DuelCode(id, _) => return self.set_duel_code(context, id, code),
        };
        match result {
            Err(AppError::Refused(refusal)) => self.redraw_or_refuse(context, form, refusal),
            result => result,
        }
    }

    /// On a pad, a refusal is shown as a note, with the board as it now stands.
    fn redraw_or_refuse(&mut self, context: &Context, form: Form, refusal: RequestRefusal) -> Handled {
        let view = self.board_behind(context, form)?;
        let is_owned_in_dm = context.place.is_bot_dm() && view.as_ref().is_some_and(|view| view.owner.is_some());
        if !(context.is_from_private_message() || is_owned_in_dm) {
            return Err(refusal.into());
        }
        Ok(Answer::over_own_message(context, self.pad_for(context, form, view, Some(PadNote::Refused(refusal)))).into())
    }

    /// The board that the form guesses on, running or not, and `None` for a secret that may be set.
    fn board_behind(&mut self, context: &Context, form: Form) -> Handled<Option<BoardView>> {
        let player = context.player.id;
        match form {
            Form::Guess(id, _) => {
                let mut played = self.match_here(context, id)?;
                if let Format::Puzzle(_) = played.format {
                    std::sync::Arc::make_mut(&mut played).join(&context.player, context.now)?;
                }
                let view = played.own_board(player)?;
                if view.outcome.is_none() {
                    played.may_guess(player)?;
                }
                Ok(Some(view))
            }
            Form::Daily(day, _) => Ok(Some(self.daily_of_day(context, Some(day))?.played.own_board(player)?)),
            Form::ChallengeCode(challenge) => self.may_set_challenge_code(context, challenge).map(|()| None),
            Form::DuelCode(id, _) => self.duel_to_set_code_in(context, id).map(|_| None),
        }
    }

    /// The asker's pad for a match, in place of their private message if the request came from one.
    pub(super) fn own_pad(&self, context: &Context, played: &Match, note: Option<PadNote>) -> Handled<Answer> {
        Ok(Answer::over_own_message(context, self.pad(context, played, note)?))
    }

    pub(super) fn pad(&self, context: &Context, played: &Match, note: Option<PadNote>) -> Handled<Confidential> {
        let form = match played.format {
            Format::Daily(day) => Form::Daily(day, played.rules),
            _ => Form::Guess(played.id, played.rules),
        };
        Ok(self.pad_for(context, form, Some(played.own_board(context.player.id)?), note))
    }

    fn pad_for(&self, context: &Context, form: Form, view: Option<BoardView>, note: Option<PadNote>) -> Confidential {
        let is_over = view.as_ref().is_some_and(|view| view.outcome.is_some());
        let draft = self.drafts.get(context, form).unwrap_or(Draft::EMPTY);
        let note = note.or(draft.advice.clone().map(PadNote::Advice));
        let keypad = (!is_over).then(|| {
            let allowed = form.rules().symbols().filter(|&symbol| may_extend(form, view.as_ref(), draft.code, symbol));
            Keypad { draft: draft.code, shown: draft.shown(form), allowed: allowed.collect() }
        });
        // The guess is committed by now, so a fault here must cost no more than the streak's line.
        let streak = match form {
            Form::Daily(day, _) if is_over => {
                self.store.streak(context.player.id, day).ok().map(|streak| streak.current)
            }
            _ => None,
        };
        Confidential::Pad(Box::new(Pad { form, view, keypad, note, streak }))
    }
}

/// A puzzle's answer must be a possible secret, like a code that is being set.
fn may_extend(form: Form, view: Option<&BoardView>, start: Code, symbol: u8) -> bool {
    match view.filter(|view| view.given.is_empty()) {
        Some(view) => form.rules().may_extend_guess(&view.clues(), start, symbol),
        None => form.rules().may_extend_secret(start, symbol),
    }
}
