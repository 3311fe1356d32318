//! A reply in words, still in parts, so that it can be merged with others and cut to a limit.

use super::board::Board;
use crate::command::Button;
use crate::ids::{GameId, PlayerId};

/// Replies are merged only while this many rows of the board still fit.
const FEWEST_ROWS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Control {
    pub label: &'static str,
    pub button: Button,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Page {
    /// What happened. It is never dropped.
    pub(super) head: String,
    pub(super) board: Option<Board>,
    /// What to do next. A later page of the same game replaces it.
    pub(super) foot: String,
    /// The game that the board, foot and controls are about.
    pub(super) game: Option<GameId>,
    /// The first is the one to press.
    pub controls: Vec<Control>,
    pub ping: Option<PlayerId>,
}

impl<T: Into<String>> From<T> for Page {
    fn from(head: T) -> Self {
        Self { head: head.into(), ..Self::default() }
    }
}

impl Page {
    pub fn add_note(&mut self, note: &str) {
        self.head = format!("{}\n{note}", self.head);
    }

    /// The whole text, with as many of the board's latest rows as `limit` leaves room for.
    pub fn text(&self, limit: usize) -> String {
        let rows = self.board.as_ref().map_or(0, Board::len);
        let fitting = (1..=rows).rev().map(|rows| self.with_rows(rows)).find(|text| length(text) <= limit);
        fitting.unwrap_or_else(|| self.with_rows(0))
    }

    fn with_rows(&self, rows: usize) -> String {
        let board = self.board.as_ref().filter(|_| rows > 0).map(|board| board.latest(rows)).unwrap_or_default();
        let parts = [self.head.as_str(), &board, &self.foot];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
    }

    /// Both pages as one, with every result and one board. `None` if something would be lost.
    pub fn merged(&self, next: &Self, limit: usize) -> Option<Self> {
        let is_plain = |page: &Self| page.game.is_none() && page.controls.is_empty();
        let same_game = self.game.is_some() && self.game == next.game;
        if !(is_plain(self) || is_plain(next) || same_game) {
            return None;
        }
        let latest = if is_plain(next) { self } else { next };
        let merged =
            Self { head: format!("{}\n\n{}", self.head, next.head), ping: self.ping.or(next.ping), ..latest.clone() };
        (length(&merged.with_rows(FEWEST_ROWS)) <= limit).then_some(merged)
    }
}

/// In UTF-16 units, the most cautious reading of Discord's "characters".
fn length(text: &str) -> usize {
    text.encode_utf16().count()
}
