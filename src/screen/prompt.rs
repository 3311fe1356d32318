//! The box to type a code in.

use super::{Block, Composer, Screen};
use crate::vocabulary::{Form, Pad};

/// More would push the field off a phone's screen.
const MOST_ROWS: usize = 12;

/// The words of a box.
pub struct Prompt {
    pub title: String,
    /// Gives the rules.
    pub label: String,
    pub description: Option<String>,
    pub placeholder: String,
}

impl Composer<'_> {
    pub fn prompt(&self, form: Form) -> Prompt {
        let rules = form.rules();
        let example = say!(self, "box-example", example = rules.example().to_string());
        let (title, label, placeholder) = match form {
            Form::Guess(..) | Form::PartyGuess(..) => (say!(self, "box-guess"), self.guess_shape(rules), example),
            Form::Daily(day, _) => (say!(self, "box-daily", day = day.to_string()), self.guess_shape(rules), example),
            Form::ChallengeCode(_) | Form::DuelCode(..) | Form::BotDuelCode(..) => {
                (say!(self, "box-secret"), self.secret_shape(rules), say!(self, "box-private"))
            }
        };
        let description = self.colour_key(rules).map(|key| key.plain());
        Prompt { title: title.plain(), label: label.plain(), description, placeholder: placeholder.plain() }
    }

    /// The board so far. `None` while there is nothing on it.
    pub fn above_field(&self, pad: &Pad) -> Option<Screen> {
        let (view, keypad) = (pad.view.as_ref()?, pad.keypad.as_ref()?);
        let mut rows = [self.given_rows(view.rules, &view.given), self.rows(view)].concat();
        if rows.is_empty() {
            return None;
        }
        rows.drain(..view.rows.len().saturating_sub(MOST_ROWS));
        let mut state = vec![Block::Board(rows), Block::Note(self.attempts_left(view))];
        state.extend(self.symbol_notes(view.rules, keypad.symbol_notes));
        Some(Screen { state, ..Screen::default() })
    }
}
