//! Players' notes on their pads.

use jiff::{SignedDuration, Timestamp};

use super::sql::{self, Millis};
use super::{Result, Store};
use crate::game::SymbolNotes;
use crate::ids::{DayId, MatchId, PlayerId};

/// How long notes are kept after their last change.
const NOTES_KEPT_FOR: SignedDuration = SignedDuration::from_hours(30 * 24);
const EXPIRY_BATCH: usize = 200;

#[derive(Clone, Copy)]
pub enum NotedBoard {
    Match(MatchId),
    PartyRound(MatchId, usize),
    Daily(DayId),
}

impl NotedBoard {
    fn key(self) -> String {
        match self {
            Self::Match(id) => format!("match {id}"),
            Self::PartyRound(id, round) => format!("match {id} round {round}"),
            Self::Daily(day) => format!("daily {day}"),
        }
    }
}

impl Store {
    pub fn symbol_notes(&self, player: PlayerId, board: NotedBoard) -> Result<SymbolNotes> {
        let query = "SELECT letters FROM symbol_notes WHERE player = ? AND board = ?";
        let letters: Option<String> = sql::value(&self.db, query, (player, board.key()))?;
        SymbolNotes::from_letters(&letters.unwrap_or_default()).ok_or(super::Error::Unreadable("a pad's notes"))
    }

    pub fn set_symbol_notes(
        &self,
        player: PlayerId,
        board: NotedBoard,
        notes: SymbolNotes,
        now: Timestamp,
    ) -> Result<()> {
        let values = (player, board.key(), notes.letters(), Millis(now));
        self.write_one("INSERT OR REPLACE INTO symbol_notes VALUES (?, ?, ?, ?)", values)
    }

    /// Deletes one batch of expired notes, and says whether there were any.
    pub fn drop_some_old_symbol_notes(&self, now: Timestamp) -> Result<bool> {
        let old = "SELECT player, board FROM symbol_notes WHERE changed_at <= ? LIMIT ?";
        let values = || (Millis(now - NOTES_KEPT_FOR), EXPIRY_BATCH);
        if !sql::exists(&self.db, old, values())? {
            return Ok(false);
        }
        self.write_one(&format!("DELETE FROM symbol_notes WHERE (player, board) IN ({old})"), values())?;
        Ok(true)
    }
}
