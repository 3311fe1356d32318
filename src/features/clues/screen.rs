//! The card that says which codes fit a player's own clues.

use super::question::question;
use super::sheet::Sheet;
use crate::game::{Clue, Code, Rules};
use crate::solver::{Fit, Hint};
use crate::ui::{Accent, Block, Composer, Control, Screen, Text, lines, say};
use crate::vocabulary::{Button, CluesBox, Options, PackedClues, TextBox};

/// What the solver made of a sheet on which every guess has its answer.
#[derive(Clone, Debug, PartialEq)]
pub struct CluesCard {
    pub sheet: Sheet,
    pub fit: Fit,
    /// The clues for the Explain button. This is `None` if there is nothing to explain, or if a button cannot hold all
    /// the clues that are needed.
    pub to_explain: Option<PackedClues>,
    /// Whether the clues are from a running game, which they have turned into a practice game.
    pub made_practice: bool,
}

/// The start of every card: the rules, and the clues as a board.
pub fn heading(ui: &Composer, rules: Rules, clues: &[Clue]) -> Screen {
    let shape = ui.secret_shape(rules);
    let shape = if rules.secret_repeats() { say!(ui, "clues-with-repeats", shape = shape) } else { shape };
    let mut state = vec![Block::Banner(say!(ui, "box-clues")), Block::Note(shape)];
    if !clues.is_empty() {
        state.push(Block::Board(ui.given_rows(rules, clues)));
        state.extend(ui.legend(rules));
    }
    Screen::card(Accent::Playing, Vec::new(), state)
}

/// Makes a control for each label that has a button, and leaves out the other labels.
pub fn controls(labelled: impl IntoIterator<Item = (Text, Option<Button>)>) -> Vec<Control> {
    labelled.into_iter().filter_map(|(label, button)| Some(Control::new(label, button?))).collect()
}

pub fn what_fits(ui: &Composer, card: &CluesCard) -> Screen {
    let sheet = &card.sheet;
    let rules = sheet.rules;
    let clues = sheet.clues();
    // A contradiction shows only the rows that cause it.
    let mut screen = heading(ui, rules, if matches!(card.fit, Fit::None(_)) { &[] } else { &clues });
    if card.made_practice {
        screen.state.push(Block::Note(say!(ui, "clues-made-practice")));
    }
    let mut own_guess = None;
    match &card.fit {
        Fit::None(rows) => {
            screen.state.extend(ui.cited_rows(rules, &clues, rows));
            let count = rows.len();
            screen.state.extend(lines([say!(ui, "clues-contradict", count = count, rows = ui.letters(count))]));
            screen.accent = Some(Accent::Lost);
        }
        Fit::One(code) => {
            screen.state.extend(lines([say!(ui, "clues-one", code = ui.code(rules, *code))]));
            screen.accent = Some(Accent::Won);
        }
        Fit::Several { some, hint } => {
            screen.state.extend(next_guess(ui, sheet, some, hint));
            own_guess = sheet.button_to_add();
        }
    }
    if own_guess.is_some() {
        screen.state.push(Block::Note(say!(ui, "clues-other-guess")));
    }
    let explain = |packed| Control::main(say!(ui, "button-explain"), Button::StartExplainingClues(packed));
    let start_afresh = Button::Box(TextBox::Clues(CluesBox::New(Options::default())));
    let mut buttons = Vec::from_iter(card.to_explain.map(explain));
    buttons.extend(controls([
        (say!(ui, "button-type"), own_guess),
        (say!(ui, "button-undo"), sheet.button_to_undo()),
        (say!(ui, "button-correct"), sheet.button_to_correct()),
        (say!(ui, "button-paste-riddle"), clues.is_empty().then_some(start_afresh)),
    ]));
    screen.with_buttons(buttons)
}

/// Suggests a guess, and asks what it got.
fn next_guess(ui: &Composer, sheet: &Sheet, some_that_fit: &[Code], hint: &Hint) -> Vec<Block> {
    let mut examples = Text::default();
    if !sheet.entries.is_empty() {
        let codes = some_that_fit.iter().map(|&code| ui.short_code(sheet.rules, code));
        let codes = Text::join(codes, if ui.words { "; " } else { " " });
        examples = Text::join([codes, ui.and_more(hint.possible, some_that_fit.len())], " ");
    }
    let mut blocks = ui.best_guess(sheet.rules, hint, examples);
    let mut with_guess = sheet.clone();
    with_guess.entries.push((hint.guess, None));
    blocks.extend(question(ui, &with_guess));
    blocks
}
