//! How each kind of a party's round goes, and how it scores.

use super::{Composer, Text};
use crate::game::Mode;
use crate::matches::contest::{Edition, RoundKind, RoundName, Stakes};

impl Composer<'_> {
    pub fn round_name(&self, name: RoundName) -> Text {
        match name {
            RoundName::Race => say!(self, "round-name-race"),
            RoundName::Puzzle => say!(self, "round-name-puzzle"),
            RoundName::OpenTable => say!(self, "round-name-open-table"),
            RoundName::FriendsCode => say!(self, "round-name-friends-code"),
        }
    }

    pub fn how_round_goes(&self, kind: &RoundKind) -> Text {
        match kind {
            RoundKind::Race => say!(self, "round-race"),
            RoundKind::Puzzle(_) => say!(self, "round-puzzle"),
            RoundKind::FriendsCode { setter, .. } => say!(self, "round-friends-code", name = self.person(setter)),
            RoundKind::SwappedCodes { setters: [first, second], .. } => {
                say!(self, "round-swap", first = self.person(first), second = self.person(second))
            }
            RoundKind::OpenTable { attempts_each, edition } => {
                let table = say!(self, "round-open-table", attempts = *attempts_each);
                match edition {
                    Edition::First => table,
                    Edition::Second => Text::join([table, say!(self, "round-good-try")], " "),
                }
            }
        }
    }

    /// Gives the points as they will be paid, so those of a round that counts double are doubled already.
    pub fn how_round_scores(&self, kind: &RoundKind, stakes: Stakes, mode: Mode) -> Text {
        let each = stakes.multiplier;
        let points = self.points(each);
        let guesses = mode.usual_guesses();
        let as_in_race = say!(self, "round-race-points", points = points.clone(), each = each);
        match kind {
            RoundKind::Race | RoundKind::SwappedCodes { .. } => as_in_race,
            RoundKind::Puzzle(_) => say!(self, "round-puzzle-points", points = points, each = each),
            RoundKind::FriendsCode { setter, .. } => {
                let name = self.person(setter);
                let for_setter = say!(self, "round-setter-points", name = name, each = each, guesses = guesses);
                Text::join([as_in_race, for_setter], " ")
            }
            RoundKind::OpenTable { .. } => {
                let prize = self.points(stakes.table_prize);
                match stakes.edition {
                    Edition::First => say!(self, "round-halving-points", prize = prize, each = each),
                    Edition::Second => say!(self, "round-open-table-points", prize = prize, each = each),
                }
            }
        }
    }

    pub fn points(&self, count: usize) -> Text {
        say!(self, "party-points", count = count)
    }
}
