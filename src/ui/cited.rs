//! The rows that the coach points at. They are lettered, so that a numeral in a sentence is always a symbol.

use super::pegs::{Look, feedback_alone};
use super::{Block, Composer, Pegs, Row, Text};
use crate::game::{Clue, Code, MAX_LENGTH, Rules, Scoring};

/// The rows of a board are A to Z, and then AA, AB and so on.
pub fn letter(row: usize) -> String {
    let last = char::from(b'A' + (row % 26) as u8);
    let first = (row / 26).checked_sub(1).map(letter).unwrap_or_default();
    format!("{first}{last}")
}

impl Composer<'_> {
    /// The letters of a board with so many rows, as a list.
    pub fn letters(&self, rows: usize) -> Text {
        self.all_of((0..rows).map(|row| letter(row).into()).collect())
    }

    /// Some of the clues as a board of their own, which is lettered from A.
    pub fn cited_rows(&self, rules: Rules, clues: &[Clue], rows: &[usize]) -> Option<Block> {
        let cited: Vec<_> = rows.iter().map(|&row| clues[row]).collect();
        (!cited.is_empty()).then(|| Block::Board(self.lettered_rows(rules, &cited)))
    }

    pub fn lettered_rows(&self, rules: Rules, clues: &[Clue]) -> Vec<Row> {
        clues.iter().enumerate().map(|(row, &clue)| self.lettered_row(rules, row, clue, None)).collect()
    }

    pub fn lettered_row(&self, rules: Rules, row: usize, clue: Clue, looks: Option<[Look; MAX_LENGTH]>) -> Row {
        if self.words {
            let guess = self.code(rules, clue.guess);
            let feedback = self.feedback_sentence(rules, clue);
            return Row::Sentence(say!(self, "cited-in-words", row = letter(row), guess = guess, feedback = feedback));
        }
        // Marks are drawn on the pieces themselves, so those pieces keep their usual look.
        let looks = looks.filter(|_| rules.scoring() != Scoring::Marks);
        let pegs = Pegs { looks, ..Pegs::new(rules, clue.guess, Some(clue.feedback)) };
        Row::Guess { letter: Some(letter(row)), pegs, label: Text::default() }
    }

    /// Shows the code under the first row that it does not fit, and says why it does not. Gives nothing if it fits
    /// every row.
    pub fn misfit(&self, rules: Rules, clues: &[Clue], code: Code) -> Vec<Block> {
        let Some(row) = clues.iter().position(|clue| !clue.allows(rules, code)) else { return Vec::new() };
        vec![self.code_under_row(rules, clues, row, code), Block::Line(self.why_misfit(rules, clues, row, code))]
    }

    pub fn code_under_row(&self, rules: Rules, clues: &[Clue], row: usize, code: Code) -> Block {
        let mut rows = vec![self.lettered_row(rules, row, clues[row], None)];
        if !self.words {
            rows.push(Row::Guess {
                letter: Some("?".into()),
                pegs: Pegs::new(rules, code, None),
                label: Text::default(),
            });
        }
        Block::Board(rows)
    }

    pub fn why_misfit(&self, rules: Rules, clues: &[Clue], row: usize, code: Code) -> Text {
        let got = clues[row];
        let would_get = Clue { feedback: rules.score(code, got.guess), ..got };
        let code = self.code(rules, code);
        if self.words {
            let [feedback, got] = [would_get, got].map(|clue| self.feedback_sentence(rules, clue));
            return say!(self, "misfit-in-words", code = code, row = letter(row), feedback = feedback, got = got);
        }
        let [feedback, got] = [would_get, got].map(|clue| feedback_alone(clue.feedback));
        say!(self, "misfit", code = code, row = letter(row), feedback = feedback, got = got)
    }
}
