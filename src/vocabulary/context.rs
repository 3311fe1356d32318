//! Who asks, where, how and when.

use std::sync::Arc;

use jiff::Timestamp;

use crate::ids::{ChannelId, MessageId, PlayerId, RequestId};
use crate::language::Language;
use crate::matches::{Audience, Place, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Via {
    /// A typed message, which everyone who reads the channel sees.
    Message,
    /// A slash command, or a box that one opened. A press whose message is not known counts as this too.
    Command,
    /// A button or a menu, or a box that a button opened.
    Button(Source),
}

/// The message that a button was on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Source {
    pub message: MessageId,
    /// Whether only the asker can see the message.
    pub is_private: bool,
}

/// How far the bot is in a place, beyond answering its interactions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    InChannel,
    /// The bot is a member of the server, but cannot see this channel.
    InServer,
    Absent,
}

#[derive(Clone, Debug)]
pub struct Context {
    pub player: Player,
    /// Whether the player has Manage Messages in the channel.
    pub moderator: bool,
    pub manages_server: bool,
    /// Whether the player may ban or time out the server's members.
    pub may_ban: bool,
    pub place: Place,
    /// If the request came from a thread, the channel that the thread belongs to.
    pub parent: Option<ChannelId>,
    pub category: Option<ChannelId>,
    pub presence: Presence,
    /// Whether others would see a public answer. In some places Discord shows it to the asker alone.
    pub can_be_seen: bool,
    pub via: Via,
    /// The bots among the users whom the request mentions.
    pub bots: Vec<PlayerId>,
    /// The channels that the request names and that are not this server's.
    pub foreign_channels: Vec<ChannelId>,
    /// The channels that the request names and that hold no messages of their own, such as a category.
    pub channels_without_messages: Vec<ChannelId>,
    /// The languages of the asker's app and of the server, which only an interaction gives.
    pub locale: Option<Language>,
    pub server_locale: Option<Language>,
    /// The link with which a player adds the app to their account, if the app allows that.
    pub account_link: Option<Arc<str>>,
    pub request: RequestId,
    pub now: Timestamp,
}

impl Context {
    /// Makes the context of a player with no special rights, of whom nothing more is known.
    pub fn new(player: Player, place: Place, via: Via, request: RequestId, now: Timestamp) -> Self {
        Self {
            player,
            moderator: false,
            manages_server: false,
            may_ban: false,
            place,
            parent: None,
            category: None,
            presence: Presence::InChannel,
            can_be_seen: true,
            via,
            bots: Vec::new(),
            foreign_channels: Vec::new(),
            channels_without_messages: Vec::new(),
            locale: None,
            server_locale: None,
            account_link: None,
            request,
            now,
        }
    }

    /// Whether nobody else reads what is typed.
    pub fn is_alone(&self) -> bool {
        match self.place.audience {
            Audience::BotDm => true,
            Audience::Terminal => self.via == Via::Message,
            Audience::Server(_) | Audience::GroupDm => false,
        }
    }

    /// Whether the request and its answer can be kept from other players.
    pub fn is_private(&self) -> bool {
        self.is_alone() || self.is_interaction()
    }

    /// Whether the request may make a move on a private board. A line typed in `chat` may not, since `chat` is a
    /// channel.
    pub fn may_play_own_board(&self) -> bool {
        self.is_interaction() || self.place.is_bot_dm()
    }

    pub fn is_interaction(&self) -> bool {
        matches!(self.via, Via::Command | Via::Button(_))
    }

    pub fn source(&self) -> Option<Source> {
        if let Via::Button(source) = self.via { Some(source) } else { None }
    }

    /// Whether the request came from a message that only the asker can see, such as their pad.
    pub fn is_from_private_message(&self) -> bool {
        self.source().is_some_and(|source| source.is_private)
    }

    pub fn is_from_public_message(&self) -> bool {
        self.source().is_some_and(|source| !source.is_private)
    }
}
