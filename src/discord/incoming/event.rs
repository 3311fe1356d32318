//! The events that the bot uses, with only the fields that it reads.
//!
//! serenity's own types fail entirely on any field that they do not expect, such as a new kind of avatar, and the move
//! would then be lost.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;
use serenity::model::prelude::{
    ApplicationId, ChannelId, ChannelType, GuildId, InteractionContext, InteractionId, InteractionType, MessageId,
    MessageType, Permissions, RoleId, UserId,
};

use super::servers::ServerChange;
use crate::discord::connection::{Unreadable, read_json};

pub enum Event {
    Resumed,
    Message(Box<Message>),
    Interaction(Box<Interaction>),
    Server(ServerChange),
}

impl Event {
    /// Reads an event. Gives `None` for the kinds that the bot does not use.
    pub fn read(kind: &str, data: &str) -> Result<Option<Self>, Unreadable> {
        Ok(match kind {
            "RESUMED" => Some(Self::Resumed),
            "MESSAGE_CREATE" => Some(Self::Message(read_json(data)?)),
            "INTERACTION_CREATE" => Some(Self::Interaction(read_json(data)?)),
            _ => ServerChange::read(kind, data)?.map(Self::Server),
        })
    }
}

/// An object of which only the id is needed.
#[derive(Deserialize)]
pub struct WithId<T> {
    pub id: T,
}

#[derive(Deserialize)]
pub struct User {
    pub id: UserId,
    pub username: Option<String>,
    pub global_name: Option<String>,
    pub bot: Option<bool>,
}

/// Someone who is only mentioned, and whose name is not needed.
#[derive(Deserialize)]
pub struct Mentioned {
    pub id: UserId,
    pub bot: Option<bool>,
}

#[derive(Deserialize)]
pub struct Message {
    pub id: MessageId,
    pub channel_id: ChannelId,
    pub guild_id: Option<GuildId>,
    pub author: User,
    pub member: Option<Author>,
    pub content: String,
    pub mentions: Option<Vec<Mentioned>>,
    pub referenced_message: Option<RepliedTo>,
    pub webhook_id: Option<serde::de::IgnoredAny>,
    #[serde(rename = "type")]
    pub kind: MessageType,
}

/// The author of a message, as a member of its server.
#[derive(Deserialize)]
pub struct Author {
    pub nick: Option<String>,
    pub roles: Option<Vec<RoleId>>,
}

#[derive(Deserialize)]
pub struct RepliedTo {
    pub author: Option<WithId<UserId>>,
}

#[derive(Deserialize)]
pub struct Interaction {
    pub id: InteractionId,
    pub application_id: ApplicationId,
    pub token: String,
    #[serde(rename = "type")]
    pub kind: InteractionType,
    pub data: Option<InteractionData>,
    pub guild_id: Option<GuildId>,
    pub channel_id: Option<ChannelId>,
    pub channel: Option<InteractionChannel>,
    pub context: Option<InteractionContext>,
    pub locale: Option<String>,
    pub guild_locale: Option<String>,
    pub guild: Option<InteractionServer>,
    /// Who made the interaction, if it was in a server.
    pub member: Option<Member>,
    /// Who made the interaction, if it was in a DM.
    pub user: Option<User>,
    /// The message whose button was pressed.
    pub message: Option<Pressed>,
    /// The keys are the kinds of install that made this interaction possible.
    pub authorizing_integration_owners: Option<HashMap<String, serde::de::IgnoredAny>>,
    /// The bot's own permissions in this channel.
    pub app_permissions: Option<Permissions>,
}

#[derive(Deserialize)]
pub struct InteractionServer {
    pub features: Option<Vec<String>>,
}

#[derive(Deserialize)]
pub struct InteractionChannel {
    pub id: Option<ChannelId>,
    #[serde(rename = "type")]
    pub kind: Option<ChannelType>,
    pub parent_id: Option<ChannelId>,
}

#[derive(Deserialize)]
pub struct Member {
    pub user: User,
    pub nick: Option<String>,
    pub permissions: Option<Permissions>,
}

#[derive(Deserialize)]
pub struct Pressed {
    pub id: MessageId,
    /// The flags are kept as a number, since serenity does not know the flag of a card.
    pub flags: Option<u32>,
    components: Option<Vec<Component>>,
}

/// A button or a menu, or a component that holds some.
#[derive(Deserialize)]
struct Component {
    custom_id: Option<String>,
    accessory: Option<Box<Component>>,
    components: Option<Vec<Component>>,
}

impl Pressed {
    /// Says whether the message has a wanted button or menu. Discord does not promise to send the components, and
    /// without them the answer is yes.
    pub fn has_control(&self, wanted: &impl Fn(&str) -> bool) -> bool {
        self.components.as_ref().is_none_or(|all| all.iter().any(|control| control.has(wanted)))
    }
}

impl Component {
    fn has(&self, wanted: &impl Fn(&str) -> bool) -> bool {
        let mut inner = self.accessory.as_deref().into_iter().chain(self.components.iter().flatten());
        self.custom_id.as_deref().is_some_and(wanted) || inner.any(|control| control.has(wanted))
    }
}

#[derive(Deserialize)]
pub struct InteractionData {
    /// The name of a slash command.
    pub name: Option<String>,
    pub options: Option<Vec<CommandOption>>,
    /// The id of a button, a menu or a box.
    pub custom_id: Option<String>,
    /// What was picked from a menu.
    pub values: Option<Vec<String>>,
    /// The parts of a box.
    pub components: Option<Vec<Field>>,
    pub resolved: Option<Resolved>,
}

#[derive(Deserialize)]
pub struct CommandOption {
    pub name: String,
    /// The option's value. A subcommand has none.
    pub value: Option<Value>,
    pub options: Option<Vec<CommandOption>>,
}

#[derive(Deserialize)]
pub struct Resolved {
    pub users: Option<HashMap<String, Mentioned>>,
}

/// A part of a box. The one that is a label holds the text input.
#[derive(Deserialize)]
pub struct Field {
    pub component: Option<TextInput>,
}

#[derive(Deserialize)]
pub struct TextInput {
    pub value: Option<String>,
}
