//! What fits the clues that a player brings.

use crate::game::{Clue, Rules};
use crate::solver::Fit;
use crate::ui::{Accent, Block, Composer, Control, Screen, Text, lines, say};
use crate::vocabulary::{Button, PackedClues};

/// What is made of the clues that a player brought.
#[derive(Clone, Debug, PartialEq)]
pub struct CluesCard {
    pub rules: Rules,
    pub clues: Vec<Clue>,
    pub fit: Fit,
    /// `None` if there is nothing to explain, or too many clues are needed for it.
    pub to_explain: Option<PackedClues>,
    /// They are from a running game, which is practice from now on.
    pub made_practice: bool,
}

pub fn what_fits(ui: &Composer, card: &CluesCard) -> Screen {
    let CluesCard { rules, ref clues, ref fit, .. } = *card;
    let shape = ui.secret_shape(rules);
    let shape = if rules.secret_repeats() { say!(ui, "clues-with-repeats", shape = shape) } else { shape };
    let mut state = vec![Block::Banner(say!(ui, "box-clues")), Block::Note(shape)];
    let shown = if let Fit::None(rounds) = fit { rounds.clone() } else { (0..clues.len()).collect() };
    state.extend(ui.cited_rows(rules, clues, &shown));
    state.extend(ui.legend(rules));
    let accent = match fit {
        Fit::None(rounds) => {
            state.extend(lines([say!(ui, "clues-contradict", count = rounds.len(), rows = ui.letters(rounds.len()))]));
            Accent::Lost
        }
        Fit::One(code) => {
            state.extend(lines([say!(ui, "clues-one", code = ui.code(rules, *code))]));
            Accent::Won
        }
        Fit::Several { some, hint } => {
            let more = ui.and_more(hint.possible, some.len());
            let codes =
                Text::join(some.iter().map(|&code| ui.short_code(rules, code)), if ui.words { "; " } else { " " });
            state.extend(ui.best_guess(rules, hint, Text::join([codes, more], " ")));
            Accent::Playing
        }
    };
    if card.made_practice {
        state.push(Block::Note(say!(ui, "clues-made-practice")));
    }
    let explain = |packed| Control::main(say!(ui, "button-explain"), Button::ExplainClues(0, packed));
    Screen::card(accent, Vec::new(), state).with_buttons(Vec::from_iter(card.to_explain.map(explain)))
}
