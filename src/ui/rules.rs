//! The rules, in words.

use super::pegs::{mark_sign, symbol_tile};
use super::{Block, Composer, Text};
use crate::game::{COLOURS, Mark, Palette, Rules, Scoring};
use crate::matches::{BoardView, Practice};
use crate::picture::Tile;

impl Composer<'_> {
    /// What a secret looks like: `4 different digits from 0 to 8`.
    pub fn secret_shape(&self, rules: Rules) -> Text {
        self.shape(rules, rules.secret_repeats())
    }

    pub fn guess_shape(&self, rules: Rules) -> Text {
        self.shape(rules, rules.guess_repeats())
    }

    fn shape(&self, rules: Rules, repeats: bool) -> Text {
        let length = rules.length();
        let highest = usize::from(*rules.symbols().end());
        match (rules.palette(), repeats) {
            (Palette::Digits, true) => say!(self, "shape-digits", length = length, highest = highest),
            (Palette::Digits, false) => say!(self, "shape-different-digits", length = length, highest = highest),
            (Palette::Colours, true) => say!(self, "shape-colours", length = length, highest = highest),
            (Palette::Colours, false) => say!(self, "shape-different-colours", length = length, highest = highest),
        }
    }

    pub fn rules_summary(&self, rules: Rules) -> Text {
        say!(self, "rules-summary", shape = self.secret_shape(rules), attempts = rules.attempts())
    }

    /// All that a player must know before their first guess, in small print.
    pub fn rules_notes(&self, rules: Rules) -> Vec<Block> {
        let hard = rules.is_hard().then(|| say!(self, "rules-hard"));
        [self.rules_summary(rules)].into_iter().chain(hard).map(Block::Note).collect()
    }

    /// Gives a note after the first guess that repeats a symbol, since "different digits" sounds as if such a guess
    /// were not allowed.
    pub fn first_repeat_note(&self, view: &BoardView) -> Option<Block> {
        let rules = view.rules;
        let clues = view.clues();
        let first_with_repeat = clues.iter().position(|clue| clue.guess.has_repeats())?;
        let is_latest = first_with_repeat + 1 == clues.len();
        let is_due = is_latest && !rules.secret_repeats() && view.outcome.is_none();
        is_due.then(|| Block::Note(say!(self, "rules-guess-repeats", palette = rules.palette().name())))
    }

    /// Which digit stands for which colour. `None` in a game of digits.
    pub fn colour_key(&self, rules: Rules) -> Option<Text> {
        let entry = |(number, circle): (u8, char)| {
            if self.words {
                Text::join([number.to_string().into(), self.colour(number)], " ")
            } else {
                symbol_tile(rules, number, format!("{circle}{number}").into())
            }
        };
        let entries = rules.symbols().zip(COLOURS).map(entry);
        (rules.palette() == Palette::Colours).then(|| Text::join(entries, if self.words { ", " } else { " " }))
    }

    pub fn colour(&self, number: u8) -> Text {
        say!(self, "colour", number = usize::from(number))
    }

    pub fn scoring(&self, rules: Rules) -> Text {
        match rules.scoring() {
            Scoring::Pieces => say!(self, "scoring-pieces", palette = rules.palette().name()),
            Scoring::Bulls => say!(self, "scoring-bulls"),
            Scoring::Marks => say!(self, "scoring-marks"),
        }
    }

    /// What the signs on a board mean. `None` where the board is in words.
    pub fn legend(&self, rules: Rules) -> Option<Block> {
        let placed = Text::tiles([Tile::Placed(1)], "●".into());
        let misplaced = Text::tiles([Tile::Misplaced(1)], "○".into());
        let marked = |mark| Text::tiles([Tile::Marked(1, mark)], mark_sign(mark).to_string().into());
        let legend = match rules.scoring() {
            Scoring::Marks => {
                let [placed, elsewhere, absent] = Mark::ALL.map(marked);
                say!(self, "legend-marks", placed = placed, elsewhere = elsewhere, absent = absent)
            }
            Scoring::Pieces | Scoring::Bulls => self.counts_legend(rules, placed, misplaced),
        };
        (!self.words).then_some(Block::Note(legend))
    }

    fn counts_legend(&self, rules: Rules, placed: Text, misplaced: Text) -> Text {
        if rules.scoring() == Scoring::Bulls {
            say!(self, "legend-bulls", placed = placed, misplaced = misplaced)
        } else {
            say!(self, "legend-pieces", placed = placed, misplaced = misplaced)
        }
    }

    pub fn practice(&self, practice: Option<Practice>) -> Option<Block> {
        if self.is_bare() {
            return None;
        }
        Some(Block::Note(match practice? {
            // A challenge's card says who set the code, so it needs no further note.
            Practice::SetCode => return None,
            Practice::EasierRules => say!(self, "practice-easier"),
            Practice::Hinted => say!(self, "practice-hinted"),
        }))
    }
}
