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
    /// A player whom another has invited. Their name is not kept until they take part.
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
    /// The player who began the match. In a challenge, they set its code.
    Starter,
    /// The player whom the starter of a challenge or a duel named.
    Friend,
    /// A player who joined without an invitation.
    Joiner,
}

/// The index of a seat in `Match::seats`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SeatId(pub usize);

/// Guesses belong to seats, not to players, so that a match stays whole when a player is forgotten.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub role: Role,
    pub person: Person,
    /// Whether this seat has voted for a hint. The next guess clears the vote.
    pub wants_hint: bool,
    /// Whether the seat's player has left a party, or was banned or forgotten while the match ran.
    pub has_left: bool,
}

impl Seat {
    pub fn new(role: Role, person: Person) -> Self {
        Self { role, person, wants_hint: false, has_left: false }
    }
}
