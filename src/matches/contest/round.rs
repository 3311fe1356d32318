//! A round says where its code comes from and who has a board. Each kind of round is one such combination.

use serde::{Deserialize, Serialize};

use super::friends_code::Swap;
use super::open_table::OpenTable;
use crate::game::{Rules, Secret};
use crate::matches::puzzle::Riddle;
use crate::matches::{Match, SeatId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub code: CodeSource,
    pub boards: Boards,
    /// The players who were still thinking about the puzzle when its round ended.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) out_of_time: Vec<SeatId>,
}

/// Where a round's code comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CodeSource {
    Drawn(Secret),
    /// The starter and their friend each set a code for the other.
    SetByEachOther,
    Riddle(Riddle),
    /// Whoever is last when the round begins is to set the code. The spare secret is used if they do not.
    LastPlace(Secret),
    /// The round has begun, and waits for this seat to set the code. The spare secret is used if they do not.
    AwaitedFrom(SeatId, Secret),
    SetBy(SeatId, Secret),
    /// Two players each set a code for the other. `LastPlace` becomes this in a party of two.
    Swapped(Swap),
}

/// Who has a board in a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Boards {
    /// Whoever asks gets a board, and their time counts from then.
    OnJoining,
    /// Everyone who has a seat gets a board. A latecomer's time counts from the start of the round.
    ForEachMember,
    /// Everyone who has a seat gets a board, and all the boards are shown as one.
    OpenTable(OpenTable),
}

impl CodeSource {
    /// Gives the code that was drawn or set, or else the spare one. A duel has neither.
    pub(super) fn any_secret(&self) -> Option<Secret> {
        match *self {
            Self::Drawn(secret) | Self::LastPlace(secret) | Self::AwaitedFrom(_, secret) | Self::SetBy(_, secret) => {
                Some(secret)
            }
            Self::Riddle(ref riddle) => Some(riddle.secret),
            Self::Swapped(swap) => Some(swap.spare),
            Self::SetByEachOther => None,
        }
    }

    /// Gives the code that all the round's boards share, once it is settled.
    pub fn secret(&self) -> Option<Secret> {
        match self {
            Self::LastPlace(_) | Self::AwaitedFrom(..) | Self::Swapped(_) => None,
            _ => self.any_secret(),
        }
    }

    /// The code that a player is to find. There is none while it is being chosen, and none for its setter.
    pub(super) fn secret_for(&self, guesser: Option<SeatId>) -> Option<Secret> {
        match *self {
            Self::Swapped(swap) if swap.is_settled => Some(swap.setter_for(guesser).code.unwrap_or(swap.spare)),
            Self::SetBy(setter, _) if guesser == Some(setter) => None,
            _ => self.secret(),
        }
    }

    /// The player who sets the code for all the others, and so does not guess.
    pub(super) fn lone_setter(&self) -> Option<SeatId> {
        if let Self::AwaitedFrom(seat, _) | Self::SetBy(seat, _) = *self { Some(seat) } else { None }
    }

    /// Everyone who is asked for a code in this round, whether they have set it or not.
    pub(super) fn setters(&self) -> Vec<SeatId> {
        match self {
            Self::Swapped(swap) => swap.setters().map(|setter| setter.seat).into(),
            _ => Vec::from_iter(self.lone_setter()),
        }
    }

    /// The setters who have given their code.
    pub fn code_makers(&self) -> Vec<SeatId> {
        self.setters().into_iter().filter(|&seat| self.code_set_by(seat).is_some()).collect()
    }

    pub(super) fn code_set_by(&self, seat: SeatId) -> Option<Secret> {
        match *self {
            Self::SetBy(setter, secret) if setter == seat => Some(secret),
            Self::Swapped(swap) => swap.setters().into_iter().find(|setter| setter.seat == seat)?.code,
            _ => None,
        }
    }

    pub(super) fn is_being_chosen(&self) -> bool {
        matches!(self, Self::AwaitedFrom(..) | Self::Swapped(Swap { is_settled: false, .. }))
    }

    pub(super) fn awaited_setters(&self) -> Vec<SeatId> {
        let mut setters = self.setters();
        setters.retain(|&seat| self.is_being_chosen() && self.code_set_by(seat).is_none());
        setters
    }

    /// Gives the source as it is once an awaited setter has given their code.
    pub(super) fn with_code(&self, setter: SeatId, secret: Secret) -> Self {
        match self {
            Self::Swapped(swap) => Self::Swapped(swap.with_code(setter, secret)),
            _ => Self::SetBy(setter, secret),
        }
    }

    /// Gives the source as it is once the choosing is cut short. The spare code stands in for any that is missing.
    pub(super) fn with_spare(&self) -> Self {
        match *self {
            Self::AwaitedFrom(_, spare) => Self::Drawn(spare),
            Self::Swapped(swap) if swap.setters().iter().all(|setter| setter.code.is_none()) => Self::Drawn(swap.spare),
            Self::Swapped(swap) => Self::Swapped(Swap { is_settled: true, ..swap }),
            _ => self.clone(),
        }
    }
}

impl Round {
    pub const fn new(code: CodeSource, boards: Boards) -> Self {
        Self { code, boards, out_of_time: Vec::new() }
    }

    pub fn race(secret: Secret) -> Self {
        Self::new(CodeSource::Drawn(secret), Boards::ForEachMember)
    }

    /// Makes a party's round with this number, counting from 1. If `riddle` gives none, a race takes the puzzle's
    /// place.
    pub fn of_party(number: usize, secret: Secret, riddle: impl FnOnce() -> Option<Riddle>) -> Self {
        let race = Self::race(secret);
        match number % 4 {
            1 => race,
            2 => Self { code: riddle().map_or(race.code, CodeSource::Riddle), ..race },
            3 => Self { boards: Boards::OpenTable(OpenTable::default()), ..race },
            _ => Self { code: CodeSource::LastPlace(secret), ..race },
        }
    }

    pub fn riddle(&self) -> Option<&Riddle> {
        if let CodeSource::Riddle(riddle) = &self.code { Some(riddle) } else { None }
    }

    pub fn open_table(&self) -> Option<&OpenTable> {
        if let Boards::OpenTable(table) = &self.boards { Some(table) } else { None }
    }

    /// Gives the rules of each board in this round. `usual` is the match's rules.
    pub(in crate::matches) fn rules(&self, usual: Rules) -> Rules {
        if self.riddle().is_some() {
            return usual.with_attempts(1);
        }
        self.open_table().map_or(usual, |table| usual.with_attempts(table.attempts_each))
    }

    pub(super) fn is_possible(&self, played: &Match) -> bool {
        let given = self.riddle().map_or(&[][..], |riddle| &riddle.given);
        let has_code = match self.code.any_secret() {
            Some(secret) => played.rules.allows(secret, given),
            // A duel's codes are on its boards, of which each player has at most one.
            None => played.boards.len() <= 2,
        };
        let is_possible_setter = |setter: SeatId| {
            let code = self.code.code_set_by(setter);
            setter.0 < played.seats.len() && code.is_none_or(|code| played.rules.allows(code, &[]))
        };
        has_code && self.code.setters().into_iter().all(is_possible_setter)
    }
}
