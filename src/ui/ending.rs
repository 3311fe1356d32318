//! The end of a game with one board.

use super::{Accent, Block, Composer, Screen, Text};
use crate::game::{Code, Outcome, Rules, Scoring};
use crate::matches::{BoardView, Format};
use crate::picture::{Panel, Picture};

impl Composer<'_> {
    pub fn code_was(&self, rules: Rules, code: Code) -> Text {
        say!(self, "ending-code", code = self.code(rules, code))
    }

    /// Gives the banner of a finished game, and the code if it was not found.
    pub fn outcome(&self, view: &BoardView) -> Vec<Block> {
        let placed = view.rows.last().map_or(0, |row| row.feedback.placed());
        let banner = match (view.outcome, view.rules.scoring(), placed) {
            (None | Some(Outcome::Stopped), ..) => None,
            (Some(Outcome::Won), Scoring::Marks, _) => Some(say!(self, "banner-marks-won")),
            (Some(Outcome::Won), ..) => Some(say!(self, "banner-won")),
            (Some(Outcome::Lost), Scoring::Marks, 0) => Some(say!(self, "banner-marks-far")),
            (Some(Outcome::Lost), Scoring::Marks, 1 | 2) => Some(say!(self, "banner-marks-closer")),
            (Some(Outcome::Lost), Scoring::Marks, _) => Some(say!(self, "banner-marks-close")),
            (Some(Outcome::Lost), ..) if matches!(view.format, Format::Daily(_)) => {
                Some(say!(self, "banner-daily-lost"))
            }
            (Some(Outcome::Lost), ..) => Some(say!(self, "banner-lost")),
        };
        let secret = view.secret.filter(|_| !view.is_won());
        let code = secret.map(|secret| self.code_was(view.rules, secret));
        banner.map(Block::Banner).into_iter().chain(code.map(Block::Line)).collect()
    }

    /// Shows a finished board as a picture. `board` is used instead wherever a picture cannot be.
    pub fn final_board(&self, view: &BoardView, board: Vec<Block>) -> Vec<Block> {
        let Some(secret) = view.secret.filter(|_| !view.rows.is_empty() && !self.words) else { return board };
        let code = Composer { words: true, ..*self }.code(view.rules, secret);
        let description = say!(self, "picture-board", guesses = view.rows.len(), code = code).plain();
        let picture = Picture::new(view.rules, vec![panel(view)]);
        vec![Block::Picture { picture, description, caption: None, instead: board }]
    }

    /// The end of a game that one player had to themselves.
    pub fn own_ending(&self, view: &BoardView) -> Screen {
        let mut state = self.final_board(view, self.board(view));
        state.extend(self.practice(view.practice));
        Screen::card(accent(view), self.outcome(view), state)
    }
}

pub fn accent(view: &BoardView) -> Accent {
    match view.outcome {
        None => Accent::Playing,
        Some(Outcome::Won) => Accent::Won,
        Some(Outcome::Lost) => Accent::Lost,
        Some(Outcome::Stopped) => Accent::Quiet,
    }
}

pub fn panel(view: &BoardView) -> Panel {
    Panel::new(view.clues(), view.secret.filter(|_| !view.is_won()))
}
