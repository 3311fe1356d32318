//! What an interaction says of where it was made, and of who installed the app there.

use serde_json::{Value, json};

use super::permission::{
    ATTACH_FILES, EMBED_LINKS, MANAGE_MESSAGES, MANAGE_SERVER, SEND_MESSAGES, SEND_MESSAGES_IN_THREADS,
    USE_EXTERNAL_APPS, VIEW_CHANNEL,
};
use super::{Person, State};

#[derive(Clone, Copy, PartialEq)]
pub enum Dm {
    WithBot,
    WithFriend,
    Group,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Install {
    /// The bot is a member of the server, or one side of the DM.
    Bot,
    CommandsOnly,
    UserOnly,
}

/// The id of the user whose account has the app. Others may press its buttons too.
const INSTALLER: &str = "1";

const SEND: u64 = SEND_MESSAGES | SEND_MESSAGES_IN_THREADS;

impl Person<'_> {
    pub(super) fn install(&self, state: &State) -> Install {
        match self.server {
            Some(server) if state.servers.contains(&server) => Install::Bot,
            Some(server) if state.servers_with_commands_only.contains(&server) => Install::CommandsOnly,
            None if self.dm == Dm::WithBot => Install::Bot,
            _ => Install::UserOnly,
        }
    }

    pub(super) fn context(&self) -> u8 {
        match (self.server, self.dm) {
            (Some(_), _) => 0,
            (None, Dm::WithBot) => 1,
            (None, Dm::WithFriend | Dm::Group) => 2,
        }
    }

    pub(super) fn describe_place(&self, state: &State, event: &mut Value) {
        let kind = match (self.server, self.parent, self.dm) {
            (Some(_), Some(_), _) => 12,
            (Some(_), None, _) => 0,
            (None, _, Dm::Group) => 3,
            (None, ..) => 1,
        };
        let parent = self.parent.map(|parent| parent.to_string());
        event["channel"] = json!({"id": self.channel.to_string(), "type": kind, "parent_id": parent});
        event["context"] = self.context().into();
        event["authorizing_integration_owners"] = match self.install(state) {
            Install::UserOnly => json!({"1": INSTALLER}),
            Install::Bot | Install::CommandsOnly => json!({"0": self.server.unwrap_or(0).to_string()}),
        };
        event["app_permissions"] = self.app_permissions(state).to_string().into();
        if !state.sends_channel_id {
            event.as_object_mut().unwrap().remove("channel_id");
        }
    }

    /// A thread has its channel's permissions, so they do not tell of a private thread that the bot is not in.
    fn app_permissions(&self, state: &State) -> u64 {
        if self.server.is_none() || self.install(state) != Install::Bot {
            return EMBED_LINKS | ATTACH_FILES;
        }
        let denied = state.denied.get(&self.parent.unwrap_or(self.channel)).copied().unwrap_or(0);
        (VIEW_CHANNEL | SEND | EMBED_LINKS | ATTACH_FILES) & !denied
    }

    pub(super) fn permissions(&self) -> u64 {
        let by_role = u64::from(self.moderator) * MANAGE_MESSAGES + u64::from(self.is_admin) * MANAGE_SERVER;
        (VIEW_CHANNEL | SEND | ATTACH_FILES | USE_EXTERNAL_APPS | by_role | self.has) & !self.lacks
    }
}
