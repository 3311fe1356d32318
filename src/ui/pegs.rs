//! A guess with its feedback, as tiles or as text.

use super::{Span, Text};
use crate::game::{COLOURS, Code, Feedback, MAX_LENGTH, Mark, Palette, Rules};
use crate::picture::Tile;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pegs {
    pub rules: Rules,
    /// The guess. While it is being entered, it is shorter than the rules ask.
    pub code: Code,
    pub feedback: Option<Feedback>,
    /// How each position is drawn, if a step of reasoning cites this row.
    pub looks: Option<[Look; MAX_LENGTH]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    StandsOut,
    Dimmed,
    /// The symbol is known not to be in the code.
    Out,
}

impl Pegs {
    pub fn new(rules: Rules, code: Code, feedback: Option<Feedback>) -> Self {
        Self { rules, code, feedback, looks: None }
    }

    pub fn code_tiles(&self) -> impl Iterator<Item = Tile> {
        let usual = Tile::of_code(self.rules.palette(), &self.code, self.feedback);
        let tiles = usual.zip(self.code.symbols()).enumerate().map(|(position, (usual, &symbol))| {
            match self.looks.map(|looks| looks[position]) {
                None | Some(Look::StandsOut) => usual,
                Some(Look::Dimmed) => Tile::Dimmed(symbol),
                Some(Look::Out) => Tile::Marked(symbol, Mark::Absent),
            }
        });
        tiles.chain(std::iter::repeat_n(Tile::Blank, self.unfilled()))
    }

    pub fn count_tiles(&self) -> impl Iterator<Item = Tile> {
        self.feedback.and_then(Tile::of_counts).into_iter().flatten()
    }

    /// Gives the code as coloured circles. The text is empty in a game of digits.
    pub fn circles(&self) -> String {
        let blank = if self.rules.palette() == Palette::Colours { "▫️" } else { "" };
        circles(self.rules, self.code) + &blank.repeat(self.unfilled())
    }

    pub fn digits(&self) -> String {
        let Some(looks) = self.looks else { return format!("{}{}", self.code, "-".repeat(self.unfilled())) };
        let piece = |(symbol, look)| match look {
            Look::StandsOut => format!("({symbol})"),
            Look::Dimmed => format!(" {symbol} "),
            Look::Out => format!(" {symbol}×"),
        };
        self.code.symbols().iter().zip(looks).map(piece).collect()
    }

    fn unfilled(&self) -> usize {
        self.rules.length().saturating_sub(self.code.symbols().len())
    }
}

pub fn circle(rules: Rules, symbol: u8) -> Option<char> {
    match rules.palette() {
        Palette::Colours => COLOURS.get(usize::from(symbol).checked_sub(1)?).copied(),
        Palette::Digits => None,
    }
}

pub fn circles(rules: Rules, code: Code) -> String {
    code.symbols().iter().filter_map(|&symbol| circle(rules, symbol)).collect()
}

/// Writes feedback as two counts, or as one mark for each position. The text holds no digit of the guess.
pub fn signs(feedback: Feedback) -> String {
    match feedback {
        Feedback::Counts { placed, misplaced } => format!("●{placed} ○{misplaced}"),
        Feedback::Marks(marks) => marks.into_iter().flatten().map(mark_sign).collect(),
    }
}

pub fn mark_sign(mark: Mark) -> char {
    match mark {
        Mark::Placed => '!',
        Mark::Elsewhere => '?',
        Mark::Absent => 'x',
    }
}

/// Writes feedback without its guess, for use within a sentence.
pub fn feedback_alone(feedback: Feedback) -> Text {
    match Tile::of_counts(feedback) {
        Some(counts) => Text::tiles(counts, signs(feedback).into()),
        None => Span::Mono(signs(feedback)).into(),
    }
}

/// Gives a symbol's tile. `as_text` is shown where tiles cannot be.
pub fn symbol_tile(rules: Rules, symbol: u8, as_text: Text) -> Text {
    Text::tiles([Tile::of_symbol(rules.palette(), symbol)], as_text)
}
