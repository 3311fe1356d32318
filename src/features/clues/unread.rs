//! The card that names the lines that could not be read.

use super::question::impossible_answers;
use super::read::{MissingColour, Problem, Reading, StandIn, UnreadLine};
use super::screen::heading;
use crate::game::{Code, CodeError, Rules};
use crate::ui::{Block, Composer, Control, LONGEST_NAME, Row, Screen, Text, say};
use crate::vocabulary::{Button, CluesBox, TextBox};

/// The card keeps the clues that were read, and solves nothing until the player has chosen how to go on.
pub fn card(ui: &Composer, reading: &Reading, typed_in: CluesBox) -> Screen {
    let Reading { sheet, unread, impossible } = reading;
    let mut card = heading(ui, sheet.rules, &sheet.clues());
    card.state.push(Block::Line(say!(ui, "clues-unread", count = unread.len())));
    card.state.push(Block::List(unread.iter().map(|line| Row::Sentence(named(ui, sheet.rules, line))).collect()));

    let is_sheet_unchanged = sheet.entries == typed_in.clues().map(|clues| clues.entries()).unwrap_or_default();
    let add = if is_sheet_unchanged { Some(Button::Box(TextBox::Clues(typed_in))) } else { sheet.button_to_add() };
    let Some(add) = add else {
        card.state.push(Block::Line(say!(ui, "clues-send-again")));
        return card;
    };
    let mut buttons = vec![Control::main(say!(ui, "button-type"), add)];
    card.state.push(Block::Line(say!(ui, "clues-type-again", count = unread.len())));
    card.state.extend(impossible_answers(ui, sheet, impossible));
    if let Some(go_on) = sheet.button(Code::EMPTY).filter(|_| !sheet.entries.is_empty()) {
        buttons.push(Control::new(say!(ui, "button-go-on-without", count = unread.len()), go_on));
    }
    card.with_buttons(buttons)
}

fn named(ui: &Composer, rules: Rules, line: &UnreadLine) -> Text {
    let problem = match &line.problem {
        Problem::Word(word) => say!(ui, "clues-unknown-word", word = quoted(ui, word)),
        Problem::Guess(guess, CodeError::TooShort(_)) => say!(ui, "clues-too-short", guess = quoted(ui, guess)),
        Problem::Guess(guess, CodeError::TooLong(_)) => say!(ui, "clues-too-long", guess = quoted(ui, guess)),
        Problem::Guess(_, error) => ui.fault_of_guess(*error),
        Problem::MissingColours(stand_ins) => {
            Text::join(stand_ins.iter().map(|stand_in| colour_to_use(ui, rules, stand_in)), " ")
        }
        Problem::Answer => say!(ui, "clues-unreadable-answer"),
    };
    say!(ui, "clues-unread-line", line = quoted(ui, &line.text), problem = problem)
}

fn colour_to_use(ui: &Composer, rules: Rules, stand_in: &StandIn) -> Text {
    let missing = match &stand_in.missing {
        MissingColour::Named(name) => quoted(ui, name),
        MissingColour::Numbered(number) => ui.colour(*number),
    };
    match stand_in.colour {
        Some(colour) => say!(ui, "clues-use-colour", missing = missing, colour = ui.colour(colour)),
        None => say!(ui, "clues-no-colour-left", missing = missing, count = rules.symbols().count()),
    }
}

/// A player's text is shown as a name is: cut short, and unable to format, link or ping.
fn quoted(ui: &Composer, text: &str) -> Text {
    ui.name(Some(text), LONGEST_NAME)
}
