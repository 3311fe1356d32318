//! The people in a match.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use crate::ids::PlayerId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
}

/// What is known of someone in a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Person {
    Known(Player),
    /// Named by another player. Their name is not kept until they take part.
    Invited(PlayerId),
    Forgotten,
}

impl Person {
    pub fn invited(&self) -> Option<PlayerId> {
        if let Self::Invited(id) = *self { Some(id) } else { None }
    }

    pub fn id(&self) -> Option<PlayerId> {
        match *self {
            Self::Known(Player { id, .. }) | Self::Invited(id) => Some(id),
            Self::Forgotten => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    /// Began the match. In a challenge, they set its code.
    Starter,
    /// Named by the starter of a challenge or a duel.
    Friend,
    /// Joined in unasked.
    Joiner,
}

/// A seat's place in its match's list of seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SeatId(pub usize);

/// Guesses belong to seats, not to players, so that a match stays whole when a player is forgotten.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub role: Role,
    pub person: Person,
    /// A vote that lapses at the next guess.
    pub wants_hint: bool,
    /// Its player was banned or forgotten while the match ran, or has left a party.
    pub has_left: bool,
}

impl Seat {
    pub fn new(role: Role, person: Person) -> Self {
        Self { role, person, wants_hint: false, has_left: false }
    }
}
