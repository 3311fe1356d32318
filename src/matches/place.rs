//! Where a match is played, and who is watching there.

use crate::ids::{ChannelId, ServerId};

/// Who can read a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Server(ServerId),
    /// One player's DM with the bot. Nobody else can read it.
    BotDm,
    /// A DM among people, two or more. It is as public as a server's channel.
    GroupDm,
    Terminal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub audience: Audience,
    pub channel: ChannelId,
}

/// The terminal's id as a server. Discord has no id this small.
const TERMINAL_SERVER: ServerId = ServerId(1);

impl Place {
    /// The one channel of `chat` and `play`.
    pub const TERMINAL: Self = Self { audience: Audience::Terminal, channel: ChannelId(1) };

    pub const fn in_server(server: ServerId, channel: ChannelId) -> Self {
        let audience = if server.0 == TERMINAL_SERVER.0 { Audience::Terminal } else { Audience::Server(server) };
        Self { audience, channel }
    }

    /// Gives the server whose settings and standings hold here. A group DM and the terminal each count as a server.
    pub fn server(self) -> Option<ServerId> {
        match self.audience {
            Audience::Server(server) => Some(server),
            Audience::GroupDm => Some(ServerId(self.channel.0)),
            Audience::Terminal => Some(TERMINAL_SERVER),
            Audience::BotDm => None,
        }
    }

    pub fn is_bot_dm(self) -> bool {
        self.audience == Audience::BotDm
    }
}
