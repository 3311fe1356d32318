//! A round says where its code comes from and who has a board. Each kind of round is one such combination.

use serde::{Deserialize, Serialize};

use super::open_table::OpenTable;
use crate::game::{Rules, Secret};
use crate::matches::puzzle::Riddle;
use crate::matches::{Match, SeatId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub code: Source,
    pub boards: Boards,
}

/// Where a round's code comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Drawn(Secret),
    /// The starter and their friend each set one for the other.
    SetByEachOther,
    Riddle(Riddle),
    /// Whoever is last when the round begins is to set it. This one is kept in case they do not.
    LastPlace(Secret),
    /// The same, once the round has begun.
    AwaitedFrom(SeatId, Secret),
    SetBy(SeatId, Secret),
}

/// Who has a board in a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Boards {
    /// Whoever asks for one. Their time counts from then.
    OnJoining,
    /// Everyone who has a seat. A latecomer's time counts from the start of the round.
    ForEachMember,
    /// The same, but all see them as one.
    OpenTable(OpenTable),
}

impl Source {
    /// Drawn or set, or still in reserve. A duel has none for all.
    pub(super) fn any_secret(&self) -> Option<Secret> {
        match *self {
            Self::Drawn(secret) | Self::LastPlace(secret) | Self::AwaitedFrom(_, secret) | Self::SetBy(_, secret) => {
                Some(secret)
            }
            Self::Riddle(ref riddle) => Some(riddle.secret),
            Self::SetByEachOther => None,
        }
    }

    /// The one that all boards have, once that is settled.
    pub fn secret(&self) -> Option<Secret> {
        self.any_secret().filter(|_| !matches!(self, Self::LastPlace(_) | Self::AwaitedFrom(..)))
    }

    pub fn setter(&self) -> Option<SeatId> {
        if let Self::AwaitedFrom(seat, _) | Self::SetBy(seat, _) = *self { Some(seat) } else { None }
    }
}

impl Round {
    pub fn race(secret: Secret) -> Self {
        Self { code: Source::Drawn(secret), boards: Boards::ForEachMember }
    }

    /// A party's round with this number, from 1. Without a riddle, a puzzle's turn goes to a race.
    pub fn of_party(number: usize, secret: Secret, riddle: impl FnOnce() -> Option<Riddle>) -> Self {
        let race = Self::race(secret);
        match number % 4 {
            1 => race,
            2 => Self { code: riddle().map_or(race.code, Source::Riddle), ..race },
            3 => Self { code: Source::LastPlace(secret), ..race },
            _ => Self { boards: Boards::OpenTable(OpenTable::default()), ..race },
        }
    }

    pub fn riddle(&self) -> Option<&Riddle> {
        if let Source::Riddle(riddle) = &self.code { Some(riddle) } else { None }
    }

    pub fn open_table(&self) -> Option<&OpenTable> {
        if let Boards::OpenTable(table) = &self.boards { Some(table) } else { None }
    }

    /// Those of each board, given the match's.
    pub(in crate::matches) fn rules(&self, usual: Rules) -> Rules {
        if self.riddle().is_some() {
            return usual.with_attempts(1);
        }
        self.open_table().map_or(usual, |table| usual.with_attempts(table.attempts_each))
    }

    pub(super) fn is_possible(&self, played: &Match) -> bool {
        let given = self.riddle().map_or(&[][..], |riddle| &riddle.given);
        let has_code =
            self.code.any_secret().map_or(played.boards.len() <= 2, |secret| played.rules.allows(secret, given));
        has_code && self.code.setter().is_none_or(|setter| setter.0 < played.seats.len())
    }
}
