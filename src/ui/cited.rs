//! The rows that a card cites. They are lettered, so that no numeral in its sentences is anything but a symbol.

use super::pegs::{Look, feedback_alone};
use super::{Block, Composer, Pegs, Row, Text};
use crate::game::{Clue, Code, Feedback, MAX_LENGTH, Rules};

pub fn letter(place: usize) -> String {
    char::from(b'A' + (place % 26) as u8).into()
}

impl Composer<'_> {
    pub fn letters(&self, rows: usize) -> Text {
        self.all_of((0..rows).map(|place| letter(place).into()).collect())
    }

    /// With nothing pointed at.
    pub fn cited_rows(&self, rules: Rules, clues: &[Clue], rounds: &[usize]) -> Option<Block> {
        let row = |(place, &round): (usize, &usize)| self.cited_row(rules, place, clues[round], None);
        (!rounds.is_empty()).then(|| Block::Board(rounds.iter().enumerate().map(row).collect()))
    }

    pub fn cited_row(&self, rules: Rules, place: usize, clue: Clue, looks: Option<[Look; MAX_LENGTH]>) -> Row {
        if !self.words {
            let pegs = Pegs { looks, ..Pegs::new(rules, clue.guess, Some(clue.feedback)) };
            return Row::Guess { round: letter(place), pegs, label: Text::default() };
        }
        let guess = self.code(rules, clue.guess);
        let feedback = self.feedback_in_words(rules, clue);
        let mut sentences = vec![say!(self, "cited-in-words", row = letter(place), guess = guess, feedback = feedback)];
        let pieces = clue.guess.symbols().iter().zip(looks.into_iter().flatten());
        let standing_out: Vec<_> =
            pieces.filter(|&(_, look)| look == Look::StandsOut).map(|(&symbol, _)| symbol).collect();
        if (1..rules.length()).contains(&standing_out.len()) {
            sentences.push(say!(self, "cited-look-at", symbols = self.all_symbols(rules, standing_out)));
        }
        Row::Sentence(Text::join(sentences, " "))
    }

    fn feedback_in_words(&self, rules: Rules, clue: Clue) -> Text {
        let Feedback::Counts { placed, misplaced } = clue.feedback else { return self.feedback_sentence(rules, clue) };
        let placed = say!(self, "amount-placed", count = placed, number = self.number(placed));
        let misplaced = say!(self, "amount-misplaced", count = misplaced, number = self.number(misplaced));
        say!(self, "cited-counts", placed = placed, misplaced = misplaced)
    }

    /// The code beside the first row that it does not fit. Nothing if it fits them all.
    pub fn misfit(&self, rules: Rules, clues: &[Clue], code: Code) -> Vec<Block> {
        let Some(&clue) = clues.iter().find(|clue| !clue.allows(rules, code)) else { return Vec::new() };
        let shared = |other: Code| {
            Some(std::array::from_fn(|position| match other.symbols().get(position) {
                Some(&symbol) if code.contains(symbol) && clue.guess.contains(symbol) => Look::StandsOut,
                _ => Look::Dimmed,
            }))
        };
        // Marks are on the pieces, so none of those may be dimmed.
        let has_counts = matches!(clue.feedback, Feedback::Counts { .. });
        let mut rows = vec![self.cited_row(rules, 0, clue, shared(clue.guess).filter(|_| has_counts))];
        let would_get = Clue { feedback: rules.score(code, clue.guess), ..clue };
        let mut feedback = self.feedback_in_words(rules, would_get);
        if !self.words {
            let pegs = Pegs { looks: shared(code).filter(|_| has_counts), ..Pegs::new(rules, code, None) };
            rows.push(Row::Guess { round: "?".into(), pegs, label: Text::default() });
            feedback = feedback_alone(would_get.feedback);
        }
        let why = say!(self, "misfit", code = self.code(rules, code), row = letter(0), feedback = feedback);
        vec![Block::Board(rows), Block::Line(why)]
    }
}
