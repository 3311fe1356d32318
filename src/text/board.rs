//! Codes, feedback and the board, readable with no colour at all.

use super::style::name_in_block;
use super::{Voice, count};
use crate::command::View;
use crate::game::{Alphabet, COLOURS, Clue, Code, Feedback, Mark, Rules, Scoring};

/// About what a phone shows of a block before it wraps the line.
const WIDTH: usize = 34;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Board {
    rows: Vec<String>,
    fence: [&'static str; 2],
    caption: String,
}

impl Board {
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn latest(&self, rows: usize) -> String {
        let (hidden, shown) = self.rows.split_at(self.rows.len().saturating_sub(rows));
        let gap = if hidden.is_empty() { String::new() } else { format!("… {} earlier\n", hidden.len()) };
        format!("{}{gap}{}{}\n{}", self.fence[0], shown.join("\n"), self.fence[1], self.caption)
    }
}

impl Voice<'_> {
    pub(super) fn board(&self, view: &View, with_names: bool) -> Option<Board> {
        let rules = view.rules;
        let digits = view.rows.len().checked_sub(1)?.to_string().len();
        let indent = if self.style.has_buttons() { "" } else { "  " };
        let circles = if rules.alphabet == Alphabet::Colours { 2 * rules.length() + 1 } else { 0 };
        let name_width = WIDTH.saturating_sub(digits + circles + 2 * rules.length() + 6).max(6);
        let rows = view.rows.iter().enumerate().map(|(round, row)| {
            let name = if with_names { name_in_block(row.player.as_deref(), name_width) } else { String::new() };
            let (guess, pegs) = (shown(rules, row.clue.guess), pegs(row.clue));
            format!("{indent}{round:>digits$}  {guess}  {pegs}  {name}").trim_end().to_owned()
        });
        let caption = format!("{}{}", legend(rules), if view.hinted { " · hinted" } else { "" });
        Some(Board {
            rows: rows.collect(),
            fence: self.style.fence(),
            caption: format!("{indent}{}", self.style.small(&caption)),
        })
    }

    /// A code for running text.
    pub(super) fn code(&self, rules: Rules, code: Code) -> String {
        format!("{}{}", circles(rules, code), self.style.mono(&code.to_string()))
    }

    /// The answer to a guess, on lines of its own.
    pub(super) fn feedback(&self, rules: Rules, clue: Clue) -> String {
        match (clue.feedback, rules.scoring) {
            (Feedback::Marks(_), _) => self.style.block(&[clue.guess.to_string(), pegs(clue)]),
            (Feedback::Counts { .. }, Scoring::Bulls) => self.feedback_in_a_phrase(rules, clue),
            (Feedback::Counts { placed, misplaced }, _) => {
                format!("Well placed pieces: {placed}\nMisplaced pieces: {misplaced}")
            }
        }
    }

    pub(super) fn feedback_in_a_phrase(&self, rules: Rules, clue: Clue) -> String {
        match (clue.feedback, rules.scoring) {
            (Feedback::Marks(_), _) => self.style.mono(&pegs(clue)),
            (Feedback::Counts { placed, misplaced }, Scoring::Bulls) => {
                format!("{} and {}", count(placed, "bull"), count(misplaced, "cow"))
            }
            (Feedback::Counts { placed, misplaced }, _) => {
                format!("{placed} well placed, {misplaced} misplaced")
            }
        }
    }
}

/// A code for a block: colours as circles, with their digits beside them.
pub(super) fn shown(rules: Rules, code: Code) -> String {
    format!("{}{code}", circles(rules, code))
}

/// Nothing for digits; for colours, their circles and a space.
pub(super) fn circles(rules: Rules, code: Code) -> String {
    if rules.alphabet != Alphabet::Colours {
        return String::new();
    }
    let colours = code.symbols().iter().filter_map(|&symbol| COLOURS.get(usize::from(symbol).checked_sub(1)?));
    colours.map(|colour| colour.circle).chain([' ']).collect()
}

/// Feedback as one sign for each piece. It holds no digit of the guess.
pub(super) fn pegs(clue: Clue) -> String {
    match clue.feedback {
        Feedback::Counts { placed, misplaced } => {
            let rest = clue.guess.symbols().len() - placed - misplaced;
            ["●".repeat(placed), "○".repeat(misplaced), "·".repeat(rest)].concat()
        }
        Feedback::Marks(marks) => {
            let sign = |mark| match mark {
                Mark::Placed => '!',
                Mark::Elsewhere => '?',
                Mark::Absent => 'x',
            };
            marks.into_iter().flatten().map(sign).collect()
        }
    }
}

pub(super) fn legend(rules: Rules) -> &'static str {
    match rules.scoring {
        Scoring::Pieces => "● well placed  ○ misplaced",
        Scoring::Bulls => "● bull  ○ cow",
        Scoring::Marks => "! right place  ? elsewhere  x not in it",
    }
}
