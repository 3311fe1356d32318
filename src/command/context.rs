//! Who asks, where, how and when.

use jiff::Timestamp;

use crate::ids::{PlayerId, Ticket};
use crate::record::{Place, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Via {
    Message,
    /// A slash command, button or modal, whose answer can be shown to the asker alone.
    Interaction,
    Terminal,
}

#[derive(Clone, Debug)]
pub struct Context {
    pub player: Player,
    pub moderator: bool,
    pub place: Place,
    pub via: Via,
    /// The bots among those that the request mentions.
    pub bots: Vec<PlayerId>,
    /// Unique to the message or interaction.
    pub ticket: Ticket,
    pub now: Timestamp,
}

impl Context {
    /// Whether nobody else is watching the channel.
    pub fn is_alone(&self) -> bool {
        self.via == Via::Terminal || self.place.server.is_none()
    }

    /// Whether the request and its answer can be kept from other players.
    pub fn is_private(&self) -> bool {
        self.is_alone() || self.via == Via::Interaction
    }
}
