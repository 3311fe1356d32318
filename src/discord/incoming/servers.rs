//! Each server's channels and roles, as far as they are needed to tell a member's rights. A typed message does not
//! carry those.

use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;
use serenity::model::prelude::{ChannelId, ChannelType, GenericId, GuildId, Permissions, RoleId, UserId};

use crate::discord::connection::{Unreadable, read_json};
use crate::ids;
use crate::language::Language;

/// Either of these permissions lets a member ban players from the game.
pub const TO_BAN: Permissions = Permissions::BAN_MEMBERS.union(Permissions::MODERATE_MEMBERS);

/// Discord replays what happened during an outage, and a welcome that comes later than this would be odd.
const JUST_JOINED: SignedDuration = SignedDuration::from_mins(5);

pub enum ServerChange {
    /// The bot has joined, or the server is back or has changed.
    Present(ServerData),
    Removed(GuildId),
    Role(GuildId, ServerRole),
    RoleGone(GuildId, RoleId),
    Channels(GuildId, Vec<Channel>),
    ChannelGone(GuildId, ChannelId),
}

#[derive(Deserialize)]
pub struct ServerData {
    pub id: GuildId,
    preferred_locale: Option<String>,
    features: Option<Vec<String>>,
    owner_id: Option<UserId>,
    system_channel_id: Option<ChannelId>,
    /// When the bot was added to the server. An update of the server leaves this out.
    joined_at: Option<String>,
    #[serde(default)]
    roles: Vec<ServerRole>,
    #[serde(default)]
    channels: Vec<Channel>,
    #[serde(default)]
    threads: Vec<Channel>,
}

#[derive(Deserialize)]
pub struct ServerRole {
    id: RoleId,
    permissions: Permissions,
    tags: Option<RoleTags>,
}

#[derive(Deserialize)]
struct RoleTags {
    bot_id: Option<UserId>,
}

#[derive(Deserialize)]
pub struct Channel {
    id: ChannelId,
    guild_id: Option<GuildId>,
    #[serde(rename = "type")]
    kind: ChannelType,
    parent_id: Option<ChannelId>,
    permission_overwrites: Option<Vec<Overwrite>>,
}

#[derive(Deserialize)]
struct Overwrite {
    /// The id of a role or of a member. Ids are unique across both kinds, so the kind need not be read.
    id: GenericId,
    allow: Permissions,
    deny: Permissions,
}

#[derive(Deserialize)]
struct Departure {
    id: GuildId,
    unavailable: Option<bool>,
}

/// Gives the language that a server has chosen. Only a Community server can choose one, and any other reports `en-US`.
pub fn chosen_language(locale: Option<&str>, features: Option<&[String]>) -> Option<Language> {
    let is_community = features.unwrap_or_default().iter().any(|feature| feature == "COMMUNITY");
    locale.filter(|&locale| is_community || locale != "en-US").map(Language::for_locale)
}

impl ServerData {
    /// Says whether the server's list of channels lacks this one. An update of the server has no such list, and so
    /// lacks none.
    pub fn leaves_out(&self, ids::ChannelId(id): ids::ChannelId) -> bool {
        !self.channels.is_empty() && !self.channels.iter().chain(&self.threads).any(|channel| channel.id == id)
    }

    /// The server's system channel, if the bot was added only a moment ago.
    pub fn channel_to_greet(&self, now: Timestamp) -> Option<ids::ChannelId> {
        let joined_at: Timestamp = self.joined_at.as_ref()?.parse().ok()?;
        let channel = self.system_channel_id.filter(|_| now.duration_since(joined_at) < JUST_JOINED)?;
        Some(ids::ChannelId(channel.get()))
    }

    pub fn language(&self) -> Option<Language> {
        chosen_language(self.preferred_locale.as_deref(), self.features.as_deref())
    }
}

impl ServerChange {
    pub fn read(kind: &str, data: &str) -> Result<Option<Self>, Unreadable> {
        #[derive(Deserialize)]
        struct RoleOrThreads {
            guild_id: GuildId,
            role: Option<ServerRole>,
            role_id: Option<RoleId>,
            threads: Option<Vec<Channel>>,
        }

        Ok(match kind {
            "GUILD_CREATE" | "GUILD_UPDATE" => Some(Self::Present(read_json(data)?)),
            "GUILD_DELETE" => {
                // An outage is not a removal.
                let server: Departure = read_json(data)?;
                (server.unavailable != Some(true)).then_some(Self::Removed(server.id))
            }
            "GUILD_ROLE_CREATE" | "GUILD_ROLE_UPDATE" | "GUILD_ROLE_DELETE" | "THREAD_LIST_SYNC" => {
                let RoleOrThreads { guild_id, role, role_id, threads } = read_json(data)?;
                match (role, role_id, threads) {
                    (Some(role), _, _) => Some(Self::Role(guild_id, role)),
                    (_, Some(role_id), _) => Some(Self::RoleGone(guild_id, role_id)),
                    (_, _, Some(threads)) => Some(Self::Channels(guild_id, threads)),
                    (None, None, None) => None,
                }
            }
            "CHANNEL_CREATE" | "CHANNEL_UPDATE" | "THREAD_CREATE" | "THREAD_UPDATE" => {
                let channel: Channel = read_json(data)?;
                channel.guild_id.map(|server| Self::Channels(server, vec![channel]))
            }
            "CHANNEL_DELETE" | "THREAD_DELETE" => {
                let channel: Channel = read_json(data)?;
                channel.guild_id.map(|server| Self::ChannelGone(server, channel.id))
            }
            _ => None,
        })
    }
}

#[derive(Default)]
pub struct KnownServers(HashMap<GuildId, KnownServer>);

/// What is known of one server. To save memory, only the roles and overwrites that matter for moderating or managing it
/// are kept.
#[derive(Default)]
pub struct KnownServer {
    owner: Option<UserId>,
    roles: HashMap<RoleId, Permissions>,
    bot_roles: HashMap<UserId, RoleId>,
    overwrites: HashMap<ChannelId, Vec<Overwrite>>,
    /// The server's channels and threads.
    channels: HashMap<ids::ChannelId, KnownChannel>,
}

pub struct KnownChannel {
    pub kind: ChannelType,
    /// A thread's channel, or a channel's category.
    pub parent: Option<ids::ChannelId>,
}

impl KnownServers {
    pub fn apply(&mut self, change: ServerChange) {
        match change {
            ServerChange::Present(data) => {
                let server = self.server(data.id);
                server.owner = data.owner_id.or(server.owner);
                if !data.roles.is_empty() {
                    server.roles.clear();
                }
                for role in &data.roles {
                    server.put_role(role);
                }
                data.channels.into_iter().chain(data.threads).for_each(|channel| server.put_channel(channel));
            }
            ServerChange::Removed(id) => {
                self.0.remove(&id);
            }
            ServerChange::Role(id, role) => self.server(id).put_role(&role),
            ServerChange::RoleGone(id, role) => {
                self.server(id).roles.remove(&role);
            }
            ServerChange::Channels(id, channels) => {
                for channel in channels {
                    self.server(id).put_channel(channel);
                }
            }
            ServerChange::ChannelGone(id, channel) => {
                self.server(id).overwrites.remove(&channel);
                self.server(id).channels.remove(&ids::ChannelId(channel.get()));
            }
        }
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    fn server(&mut self, id: GuildId) -> &mut KnownServer {
        self.0.entry(id).or_default()
    }

    /// The role with the bot's name, which the mention picker often inserts instead of the bot.
    pub fn role_of_bot(&self, server: GuildId, bot: UserId) -> Option<RoleId> {
        self.0.get(&server)?.bot_roles.get(&bot).copied()
    }

    pub fn get(&self, server: Option<GuildId>) -> Option<&KnownServer> {
        self.0.get(&server?)
    }

    /// Gives the member's rights in the channel. Only the rights to moderate, manage and ban can be relied on.
    pub fn rights(&self, id: GuildId, channel: ChannelId, user: UserId, roles: &[RoleId]) -> Permissions {
        let Some(server) = self.0.get(&id) else { return Permissions::empty() };
        let everyone = id.everyone_role();
        let mut rights: Permissions =
            roles.iter().chain([&everyone]).filter_map(|role| server.roles.get(role).copied()).collect();
        if server.owner == Some(user) || rights.administrator() {
            return Permissions::all();
        }
        // No channel can give or take a right over the whole server.
        let server_wide = rights & (Permissions::MANAGE_GUILD | TO_BAN);
        let thread = server.channel(ids::ChannelId(channel.get())).filter(|known| is_thread(known.kind));
        // A thread has the overwrites of its channel.
        let channel = match thread.and_then(|thread| thread.parent) {
            Some(parent) => parent.0.into(),
            None => channel,
        };
        let overwrites = server.overwrites.get(&channel).map_or(&[][..], Vec::as_slice);
        // Each layer overrides the one before: everyone, then the member's roles, then the member.
        let layer_of = |overwrite: &Overwrite| match overwrite.id.get() {
            id if id == everyone.get() => Some(0),
            id if roles.iter().any(|role| role.get() == id) => Some(1),
            id => (id == user.get()).then_some(2),
        };
        for layer in 0..3 {
            let applying = overwrites.iter().filter(|overwrite| layer_of(overwrite) == Some(layer));
            rights.remove(applying.clone().map(|overwrite| overwrite.deny).collect());
            rights.insert(applying.map(|overwrite| overwrite.allow).collect());
        }
        let in_channel = rights & Permissions::MANAGE_MESSAGES;
        in_channel | server_wide
    }
}

pub fn is_thread(kind: ChannelType) -> bool {
    matches!(kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
}

/// Says whether messages can be posted in this kind of channel. A forum or a media channel holds only threads. serenity
/// has no name for a media channel, which is kind 16.
pub fn holds_messages(kind: ChannelType) -> bool {
    !matches!(kind, ChannelType::Category | ChannelType::Directory | ChannelType::Forum | ChannelType::Unknown(16))
}

impl KnownServer {
    pub fn channel(&self, id: ids::ChannelId) -> Option<&KnownChannel> {
        self.channels.get(&id)
    }

    fn put_role(&mut self, role: &ServerRole) {
        if let Some(bot) = role.tags.as_ref().and_then(|tags| tags.bot_id) {
            self.bot_roles.insert(bot, role.id);
        }
        self.roles.remove(&role.id);
        if role
            .permissions
            .intersects(Permissions::ADMINISTRATOR | Permissions::MANAGE_GUILD | Permissions::MANAGE_MESSAGES | TO_BAN)
        {
            self.roles.insert(role.id, role.permissions);
        }
    }

    fn put_channel(&mut self, channel: Channel) {
        let parent = channel.parent_id.map(|parent| ids::ChannelId(parent.get()));
        self.channels.insert(ids::ChannelId(channel.id.get()), KnownChannel { kind: channel.kind, parent });
        let mut overwrites = channel.permission_overwrites.unwrap_or_default();
        overwrites.retain(|overwrite| (overwrite.allow | overwrite.deny).manage_messages());
        self.overwrites.remove(&channel.id);
        if !overwrites.is_empty() {
            self.overwrites.insert(channel.id, overwrites);
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn apply(servers: &mut KnownServers, kind: &str, data: &Value) {
        servers.apply(ServerChange::read(kind, &data.to_string()).unwrap().unwrap());
    }

    #[test]
    fn moderators_follow_roles_overwrites_threads_and_changes() {
        let overwrite =
            |id: &str, kind, allow: &str, deny: &str| json!({"id": id, "type": kind, "allow": allow, "deny": deny});
        let mut servers = KnownServers::default();
        let server = json!({
            "id": "1", "owner_id": "10",
            "roles": [
                {"id": "1", "permissions": "0"}, {"id": "2", "permissions": "8192"}, {"id": "3", "permissions": "8"},
            ],
            "channels": [
                {"id": "20", "type": 0},
                {"id": "21", "type": 0, "permission_overwrites": [
                    overwrite("1", 0, "0", "8192"), overwrite("4", 0, "8192", "0"), overwrite("12", 1, "0", "8192"),
                ]},
            ],
        });
        apply(&mut servers, "GUILD_CREATE", &server);
        apply(&mut servers, "THREAD_CREATE", &json!({"id": "22", "guild_id": "1", "type": 11, "parent_id": "21"}));
        let moderates = |servers: &KnownServers, user, role| {
            [20, 21, 22].map(|channel| {
                servers
                    .rights(GuildId::new(1), ChannelId::new(channel), UserId::new(user), &[RoleId::new(role)])
                    .manage_messages()
            })
        };
        assert_eq!(moderates(&servers, 10, 9), [true; 3], "the owner");
        assert_eq!(moderates(&servers, 11, 3), [true; 3], "an administrator");
        assert_eq!(moderates(&servers, 11, 9), [false; 3], "a member");
        assert_eq!(moderates(&servers, 11, 2), [true, false, false], "denied to everyone in a channel");
        assert_eq!(moderates(&servers, 11, 4), [false, true, true], "allowed to a role in a channel");
        assert_eq!(moderates(&servers, 12, 4), [false; 3], "denied to one member");

        apply(&mut servers, "GUILD_ROLE_UPDATE", &json!({"guild_id": "1", "role": {"id": "2", "permissions": "0"}}));
        apply(&mut servers, "GUILD_ROLE_DELETE", &json!({"guild_id": "1", "role_id": "3"}));
        apply(
            &mut servers,
            "CHANNEL_UPDATE",
            &json!({"id": "21", "guild_id": "1", "type": 0, "permission_overwrites": []}),
        );
        assert_eq!([2, 3, 4].map(|role| moderates(&servers, 11, role)), [[false; 3]; 3]);
    }
}
