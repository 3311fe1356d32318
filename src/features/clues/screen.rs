//! What fits the clues that a player brings.

use super::taps::Sheet;
use crate::game::{Clue, Rules};
use crate::solver::Fit;
use crate::ui::{Accent, Block, Composer, Control, Screen, Text, lines, say};
use crate::vocabulary::{Button, Options, PackedClues, TextBox, answered};

/// What is made of the clues that a player brought.
#[derive(Clone, Debug, PartialEq)]
pub struct CluesCard {
    pub sheet: Sheet,
    pub fit: Fit,
    /// `None` if there is nothing to explain, or too many clues are needed for it.
    pub to_explain: Option<PackedClues>,
    /// They are from a running game, which is practice from now on.
    pub made_practice: bool,
}

/// The rules, and the clues by the numbers that an error would give them.
pub fn heading(ui: &Composer, rules: Rules, clues: &[Clue]) -> Screen {
    let shape = ui.secret_shape(rules);
    let shape = if rules.secret_repeats() { say!(ui, "clues-with-repeats", shape = shape) } else { shape };
    let mut state = vec![Block::Banner(say!(ui, "box-clues")), Block::Note(shape)];
    if !clues.is_empty() {
        let row = |(number, &clue)| ui.row(rules, number, clues.len(), clue, Text::default());
        state.push(Block::Board((1..).zip(clues).map(row).collect()));
        state.extend(ui.legend(rules));
    }
    Screen::card(Accent::Playing, Vec::new(), state)
}

/// `options` are for the box in which other clues can be typed.
pub fn what_fits(ui: &Composer, card: &CluesCard, options: Options) -> Screen {
    let mut sheet = card.sheet.clone();
    let rules = sheet.rules;
    let clues = answered(&sheet.entries);
    let undo = sheet.undo_button(ui);
    let mut screen = heading(ui, rules, if matches!(card.fit, Fit::None(_)) { &[] } else { &clues });
    if card.made_practice {
        screen.state.push(Block::Note(say!(ui, "clues-made-practice")));
    }
    match &card.fit {
        Fit::None(rounds) => {
            screen.state.extend(ui.cited_rows(rules, &clues, rounds));
            let count = rounds.len();
            screen.state.extend(lines([say!(ui, "clues-contradict", count = count, rows = ui.letters(count))]));
            screen.accent = Some(Accent::Lost);
        }
        Fit::One(code) => {
            screen.state.extend(lines([say!(ui, "clues-one", code = ui.code(rules, *code))]));
            screen.accent = Some(Accent::Won);
        }
        Fit::Several { some, hint } => {
            let more = ui.and_more(hint.possible, some.len());
            let codes =
                Text::join(some.iter().map(|&code| ui.short_code(rules, code)), if ui.words { "; " } else { " " });
            let examples = if clues.is_empty() { Text::default() } else { Text::join([codes, more], " ") };
            screen.state.extend(ui.best_guess(rules, hint, examples));
            sheet.entries.push((hint.guess, None));
            screen.state.extend(sheet.question(ui));
        }
    }
    let explain = |packed| Control::main(say!(ui, "button-explain"), Button::StartExplainingClues(packed));
    let mut controls: Vec<_> = card.to_explain.map(explain).into_iter().chain(undo).collect();
    if clues.is_empty() {
        screen.state.push(Block::Note(ui.how_to_write_clues()));
        controls.push(Control::new(say!(ui, "button-type"), Button::Box(TextBox::Clues(options))));
    }
    screen.with_buttons(controls)
}
