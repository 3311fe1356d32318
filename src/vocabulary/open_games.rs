//! Games that are open, as they are listed for one player.

use crate::game::Mode;
use crate::ids::ChannelId;
use crate::matches::{Family, Format, Person, RoundId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenGames {
    pub games: Vec<OpenGame>,
    /// How many more open games there are than the list shows.
    pub more: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenGame {
    pub ways_to_end: Endings,
    pub mode: Mode,
    /// The first player in the game other than the asker.
    pub rival: Option<Person>,
    pub whereabouts: Whereabouts,
    pub may_play: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    Here,
    /// The game is in another channel of the same server.
    Channel(ChannelId),
    Elsewhere,
}

/// The ways in which the asker may end a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Endings {
    pub round: RoundId,
    pub family: Family,
    pub format: Format,
    pub may_give_up: bool,
    pub may_call_off: bool,
}

/// How many matches with a deadline may be open at once. Solo games do not count against a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenLimit {
    Player,
    Channel,
}

impl OpenLimit {
    pub fn most(self) -> usize {
        match self {
            Self::Player => 10,
            Self::Channel => 100,
        }
    }
}
