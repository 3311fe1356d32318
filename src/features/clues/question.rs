//! The cards that ask by taps: what a guess got, and which guess is to be corrected.

use super::screen::{controls, heading};
use super::sheet::Sheet;
use crate::game::{Clue, Code, Palette, Scoring};
use crate::ui::{Block, Composer, Control, Screen, Text, feedback_alone, lines, say};

/// A row has at most this many buttons, because five wrap on a narrow phone.
const MOST_IN_A_ROW: usize = 4;

/// The card for a sheet on which an answer is missing.
pub fn card(ui: &Composer, sheet: &Sheet, impossible: &[Clue]) -> Screen {
    let mut card = heading(ui, sheet.rules, &sheet.clues());
    card.state.extend(impossible_answers(ui, sheet, impossible));
    card.state.extend(question(ui, sheet));
    let replace = sheet.button_to_replace();
    if replace.is_some() {
        card.state.push(Block::Note(say!(ui, "clues-other-guess")));
    }
    let remove = sheet.unanswered().and_then(|row| sheet.button_to_remove(row));
    card.with_buttons(controls([
        (say!(ui, "button-undo"), sheet.button_to_undo()),
        (say!(ui, "button-type"), replace),
        (say!(ui, "button-leave-out"), remove),
    ]))
}

/// Says why the player is asked for answers that they have already typed.
pub fn impossible_answers(ui: &Composer, sheet: &Sheet, impossible: &[Clue]) -> Vec<Block> {
    lines(impossible.iter().map(|&clue| {
        let guess = ui.code(sheet.rules, clue.guess);
        let answer = feedback_alone(clue.feedback);
        say!(ui, "clues-impossible-answer", guess = guess, answer = answer)
    }))
}

/// Asks what the first guess without an answer got, and gives the keys to answer with.
pub fn question(ui: &Composer, sheet: &Sheet) -> Vec<Block> {
    let Some(row) = sheet.unanswered().filter(|_| sheet.has_room_for(0)) else { return Vec::new() };
    let (guess, _) = sheet.entries[row];
    let (asked, labels) =
        if sheet.rules.scoring() == Scoring::Marks { ask_for_mark(ui, sheet, guess) } else { ask_for_count(ui, sheet) };
    let keys = controls((0..).zip(labels).map(|(tap, label)| (label, sheet.button(sheet.taps.with(tap)))));
    let mut blocks = lines([say!(ui, "clues-ask", guess = ui.code(sheet.rules, guess)), asked]);
    blocks.extend(even_rows(&keys));
    blocks
}

fn ask_for_mark(ui: &Composer, sheet: &Sheet, guess: Code) -> (Text, Vec<Text>) {
    let position = sheet.taps.symbols().len();
    let symbol = ui.symbol(sheet.rules, guess.symbols()[position]);
    let asked = say!(ui, "clues-ask-mark", symbol = symbol, position = ui.position(position as u8));
    (asked, vec![say!(ui, "button-mark-placed"), say!(ui, "button-mark-elsewhere"), say!(ui, "button-mark-absent")])
}

fn ask_for_count(ui: &Composer, sheet: &Sheet) -> (Text, Vec<Text>) {
    let length = sheet.rules.length();
    let palette = if sheet.rules.palette() == Palette::Colours { "colours" } else { "digits" };
    let (asked, most) = match sheet.taps.symbols().first().copied().map(usize::from) {
        None => (say!(ui, "clues-ask-placed", palette = palette), length),
        Some(placed) => {
            (say!(ui, "clues-ask-misplaced", placed = placed, palette = palette), length.saturating_sub(placed))
        }
    };
    (asked, (0..=most).map(|count| count.to_string().into()).collect())
}

/// Asks which guess is wrong. Each guess has a button, which asks again what that guess got.
pub fn which_to_correct(ui: &Composer, sheet: &Sheet) -> Screen {
    let mut card = heading(ui, sheet.rules, &sheet.clues());
    card.state.push(Block::Line(say!(ui, "clues-which-to-correct")));
    let rows = sheet.entries.iter().enumerate();
    let guesses =
        controls(rows.map(|(row, &(guess, _))| (ui.short_code(sheet.rules, guess), sheet.button_to_ask_again(row))));
    card.state.extend(even_rows(&guesses));
    card.with_buttons(controls([(say!(ui, "button-back"), sheet.button(Code::EMPTY))]))
}

fn even_rows(buttons: &[Control]) -> impl Iterator<Item = Block> {
    let rows = buttons.len().div_ceil(MOST_IN_A_ROW).max(1);
    Block::rows_of_buttons(buttons, buttons.len().div_ceil(rows).max(1))
}
