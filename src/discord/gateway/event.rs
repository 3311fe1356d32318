//! The gateway events that the bot uses, with only the fields that it reads.

use serde::Deserialize;
use serde_json::from_str;
use serenity::model::prelude::{
    ChannelId, GuildId, Interaction, MessageId, MessageType, RoleId, UnavailableGuild, User, WebhookId,
};

use crate::discord::servers::Change;

pub enum Event {
    Ready(Box<Ready>, ShardNumber),
    Message(Box<Message>),
    Interaction(Box<Interaction>),
    Server(Change),
    /// The bot runs without the intent that shows it what people type in servers.
    NoMessageContent,
}

#[derive(Clone, Copy)]
pub struct ShardNumber {
    pub index: u32,
    pub total: u32,
}

impl ShardNumber {
    pub fn serves(self, server: u64) -> bool {
        (server >> 22) % u64::from(self.total) == u64::from(self.index)
    }
}

#[derive(Deserialize)]
pub struct Ready {
    pub user: User,
    pub guilds: Vec<UnavailableGuild>,
    pub session_id: String,
    pub resume_gateway_url: String,
}

/// serenity's own type fails whole on any part that it does not know, such as a new kind of
/// component in the message being replied to, and the move would be lost.
#[derive(Deserialize)]
pub struct Message {
    pub id: MessageId,
    pub channel_id: ChannelId,
    pub guild_id: Option<GuildId>,
    pub author: User,
    pub member: Option<Member>,
    pub content: String,
    #[serde(default)]
    pub mentions: Vec<User>,
    pub webhook_id: Option<WebhookId>,
    #[serde(rename = "type")]
    pub kind: MessageType,
}

#[derive(Deserialize)]
pub struct Member {
    pub nick: Option<String>,
    pub roles: Vec<RoleId>,
}

impl Event {
    /// `None` for the kinds that are of no use here.
    pub(super) fn read(kind: &str, data: &str, shard: ShardNumber) -> serde_json::Result<Option<Self>> {
        Ok(match kind {
            "READY" => Some(Self::Ready(from_str(data)?, shard)),
            "MESSAGE_CREATE" => Some(Self::Message(from_str(data)?)),
            "INTERACTION_CREATE" => Some(Self::Interaction(from_str(data)?)),
            _ => Change::read(kind, data)?.map(Self::Server),
        })
    }
}
