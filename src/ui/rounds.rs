//! How each kind of a party's round goes, and how it scores.

use super::{Composer, Text};
use crate::game::Mode;
use crate::matches::contest::RoundKind;

impl Composer<'_> {
    pub fn how_round_goes(&self, kind: &RoundKind) -> Text {
        match *kind {
            RoundKind::Race => say!(self, "round-race"),
            RoundKind::Puzzle(_) => say!(self, "round-puzzle"),
            RoundKind::FriendsCode { ref setter, .. } => say!(self, "round-friends-code", name = self.person(setter)),
            RoundKind::OpenTable { attempts_each, .. } => say!(self, "round-open-table", attempts = attempts_each),
        }
    }

    pub fn how_round_scores(&self, kind: &RoundKind, mode: Mode) -> Text {
        match *kind {
            RoundKind::Race => say!(self, "round-race-points"),
            RoundKind::Puzzle(_) => say!(self, "round-puzzle-points"),
            RoundKind::FriendsCode { ref setter, .. } => {
                say!(self, "round-friends-code-points", name = self.person(setter), guesses = mode.usual_guesses())
            }
            RoundKind::OpenTable { players, .. } => say!(self, "round-open-table-points", points = players),
        }
    }
}
