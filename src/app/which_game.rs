//! A guess that could be for several games. It is played on none until its player has picked one.

use std::sync::Arc;

use crate::engine::{Answer, Call, Confidential, Reply, Result};
use crate::game::Code;
use crate::matches::{BoardView, Family, Match, NotAllowed};
use crate::typed::Typed;
use crate::ui::{Block, Composer, Control, Row, Screen, Text, say};
use crate::vocabulary::{Button, Form, Key, Shown};

const BUTTONS_IN_A_ROW: usize = 4;

/// Asks which game the guess is for. Each button is the Submit key of a pad that holds the guess, so the bot has
/// nothing to remember.
pub fn ask(call: &Call, games: &[Arc<Match>], code: &Typed) -> Result<Answer> {
    let mut choices = Vec::new();
    for played in games {
        let guess = code.guess(played.rules).map_err(|error| NotAllowed::BadGuess(played.rules, error))?;
        choices.push((played.own_board(call.asker())?, guess));
    }
    let question = Reply::new(move |ui| screen(ui, &choices));
    let offer = Reply::new(|ui| ui.addressed(say!(ui, "guess-which")));
    Ok(Answer::private(Confidential::new(question, offer)))
}

fn screen(ui: &Composer, choices: &[(BoardView, Code)]) -> Screen {
    let mut rows = Vec::new();
    let mut controls = Vec::new();
    for (number, (view, guess)) in (1_usize..).zip(choices) {
        let title = if view.family == Family::Channel { say!(ui, "guess-which-channel") } else { ui.pad_title(view) };
        rows.push(Row::Sentence(Text::dotted([Text::from(number.to_string()).bold(), title, ui.attempts_left(view)])));
        let submit = Button::Tap(Key::Submit(None), Shown::Guess(*guess), Form::of_board(view));
        controls.push(Control::main(say!(ui, "button-play-number", number = number), submit));
    }
    let mut state = vec![Block::List(rows)];
    state.extend(Block::rows_of_buttons(&controls, BUTTONS_IN_A_ROW));
    Screen { state, ..say!(ui, "guess-which").into() }
}
