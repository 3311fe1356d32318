//! The boxes in which a player types clues of their own.

use super::id_parts::{self, IdParts, InId, id_table};
use super::{Options, PackedClues};

id_table! {
    pub enum CluesBox {
        /// Starts afresh. The rules that the options leave open are worked out from the clues.
        New(options: Options),
        /// Adds to these clues, under their rules.
        Add(clues: PackedClues) = "add",
        /// Takes the place of the first of these guesses that has no answer.
        Replace(clues: PackedClues) = "for",
    }
}

impl CluesBox {
    /// The clues that the player has already given.
    pub fn clues(self) -> Option<PackedClues> {
        match self {
            Self::New(_) => None,
            Self::Add(clues) | Self::Replace(clues) => Some(clues),
        }
    }
}
