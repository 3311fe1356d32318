//! The boxes to type in, and the buttons that open them.

use super::composer::typed;
use super::{Block, Composer, Control, Dialect, Screen, Text};
use crate::vocabulary::{Button, Form, PackedClues, Pad, TextBox, Verb};

/// A box shows at most this many rows, since more would push its field off a phone's screen.
const MOST_ROWS: usize = 12;
const SOME_CLUES: &str = "682 1 0, 614 0 1, 206 0 2";

/// The words of a box.
pub struct Prompt {
    pub title: String,
    /// The field's label, which gives the rules.
    pub label: String,
    pub description: Option<String>,
    pub placeholder: String,
}

impl Composer<'_> {
    /// Gives the buttons for both ways to enter the form's code: the box and the keypad.
    pub fn form_buttons(&self, form: Form) -> Vec<Control> {
        let (by_typing, by_keypad) = if form.is_for_secret() {
            (say!(self, "button-set-by-typing"), say!(self, "button-set-by-keypad"))
        } else {
            (say!(self, "button-type"), say!(self, "button-keypad"))
        };
        vec![Control::main(by_typing, Button::Box(TextBox::Code(form))), Control::new(by_keypad, Button::Pad(form))]
    }

    /// Offers a button that opens the box, for when the box cannot be opened in answer to this request.
    pub fn box_offer(&self, text_box: TextBox) -> Screen {
        if let Some(form) = text_box.form() {
            return Screen::from(say!(self, "box-late")).with_buttons(self.form_buttons(form));
        }
        let open = Control::main(say!(self, "button-type"), Button::Box(text_box));
        let what_to_type = match text_box.clues() {
            Some(earlier) => say!(self, "clues-type-guess", shape = self.guess_shape(earlier.rules())),
            None => self.how_to_write_clues(),
        };
        self.addressed(what_to_type).with_buttons(vec![open])
    }

    pub fn how_to_write_clues(&self) -> Text {
        let example = if *self.dialect == Dialect::Slash {
            typed(SOME_CLUES)
        } else {
            self.command_with(Verb::Clues, SOME_CLUES)
        };
        say!(self, "clues-how", example = example)
    }

    pub fn prompt(&self, text_box: TextBox) -> Prompt {
        let Some(form) = text_box.form() else { return self.clues_prompt(text_box.clues()) };
        let rules = form.rules();
        let example = say!(self, "box-example", example = rules.example().to_string());
        let (title, label, placeholder) = match form {
            Form::Guess(..) | Form::GuessInRound(..) => (say!(self, "box-guess"), self.guess_shape(rules), example),
            Form::Daily(day, _) => (say!(self, "box-daily", day = day.to_string()), self.guess_shape(rules), example),
            Form::ChallengeCode(_) | Form::DuelCode(..) | Form::RoundCode(..) | Form::BotDuelCode(..) => {
                (say!(self, "box-secret"), self.secret_shape(rules), say!(self, "box-private"))
            }
        };
        let description = self.colour_key(rules).map(|key| key.plain());
        Prompt { title: title.plain(), label: label.plain(), description, placeholder: placeholder.plain() }
    }

    /// Words the box for clues. If it adds to earlier clues, it gives their rules.
    fn clues_prompt(&self, earlier: Option<PackedClues>) -> Prompt {
        let Some(rules) = earlier.map(PackedClues::rules) else {
            return Prompt {
                title: say!(self, "box-clues").plain(),
                label: say!(self, "box-clues-lines").plain(),
                description: Some(say!(self, "clues-what-to-paste").plain()),
                placeholder: SOME_CLUES.replace(", ", "\n"),
            };
        };
        Prompt {
            title: say!(self, "box-guess").plain(),
            label: self.guess_shape(rules).plain(),
            description: self.colour_key(rules).map(|key| key.plain()),
            placeholder: say!(self, "box-example", example = rules.example().to_string()).plain(),
        }
    }

    /// Draws the board so far above a box's field. Gives `None` while there is nothing on the board.
    pub fn above_field(&self, pad: &Pad) -> Option<Screen> {
        let view = pad.view.as_ref()?;
        let mut rows = [self.given_rows(view.rules, &view.given), self.rows(view)].concat();
        if rows.is_empty() {
            return None;
        }
        rows.drain(..view.rows.len().saturating_sub(MOST_ROWS));
        let mut state = vec![Block::Board(rows), Block::Note(self.attempts_left(view))];
        state.extend(self.symbol_notes(view.rules, pad.symbol_notes));
        Some(Screen { state, ..Screen::default() })
    }
}
