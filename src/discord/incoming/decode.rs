//! From Discord's messages and interactions to requests.

use jiff::Timestamp;
use serenity::model::prelude::{
    ChannelId as DiscordChannel, ChannelType, GuildId, InteractionContext, InteractionType, MessageFlags, MessageType,
    Permissions, UserId,
};
use tokio::time::Instant;

use super::event::{Field, Interaction, InteractionData, Mentioned, Message, Pressed, User};
use super::servers::{KnownServers, chosen_language, is_thread};
use super::slash;
use crate::discord::connection::ANSWER_WITHIN;
use crate::discord::outgoing::Address;
use crate::ids::{ChannelId, MessageId, PlayerId, RequestId, ServerId};
use crate::language::Language;
use crate::matches::{Audience, NotAllowed, Place, Player};
use crate::parser::{Conversation, Parsed, Setting, parse};
use crate::vocabulary::button_id;
use crate::vocabulary::{AdminChange, Button, Context, Request, Source, Via};

fn place(server: Option<GuildId>, channel: DiscordChannel, is_with_bot: bool) -> Place {
    let audience = match server {
        Some(server) => Audience::Server(ServerId(server.get())),
        None if is_with_bot => Audience::BotDm,
        None => Audience::GroupDm,
    };
    Place { audience, channel: ChannelId(channel.get()) }
}

fn player(user: &User, nick: Option<&String>) -> Player {
    let name = nick.or(user.global_name.as_ref()).or(user.username.as_ref());
    Player { id: PlayerId(user.id.get()), name: name.cloned().unwrap_or_default() }
}

fn bots<'a>(users: impl Iterator<Item = &'a Mentioned>) -> Vec<PlayerId> {
    users.filter(|user| user.bot == Some(true)).map(|user| PlayerId(user.id.get())).collect()
}

/// The channels that an admin's request names and that the server does not have.
fn foreign_channels(request: &Request, server: Option<GuildId>, servers: &KnownServers) -> Vec<ChannelId> {
    let Request::Admin(changes) = request else { return Vec::new() };
    let is_foreign = |channel: &ChannelId| !server.is_some_and(|server| servers.has_channel(server, channel.0));
    changes.iter().flat_map(AdminChange::channels).copied().filter(is_foreign).collect()
}

fn with_rights(context: Context, rights: Permissions) -> Context {
    let has = |right| rights.intersects(right | Permissions::ADMINISTRATOR);
    Context { moderator: has(Permissions::MANAGE_MESSAGES), manages_server: has(Permissions::MANAGE_GUILD), ..context }
}

/// What the bot listens for in one server.
pub struct Listener<'a> {
    pub bot: UserId,
    pub prefix: &'a str,
    pub takes_bare_guesses: bool,
}

/// `None` for anything but a person's command to this bot.
pub fn message(message: &Message, listener: &Listener, servers: &KnownServers) -> Option<(Context, Parsed)> {
    let &Listener { bot, prefix, takes_bare_guesses } = listener;
    // Notices such as "started a thread" have text too: the thread's name.
    let is_typed = matches!(message.kind, MessageType::Regular | MessageType::InlineReply);
    if message.author.bot == Some(true) || message.webhook_id.is_some() || !is_typed {
        return None;
    }
    let role = message.guild_id.and_then(|server| servers.role_of_bot(server, bot));
    let mentions: Vec<_> =
        [format!("<@{bot}>"), format!("<@!{bot}>")].into_iter().chain(role.map(|role| format!("<@&{role}>"))).collect();
    let replied_to = message.referenced_message.as_ref().and_then(|replied| replied.author.as_ref());
    let conversation = match message.guild_id {
        None => Conversation::Bot,
        Some(_) if replied_to.is_some_and(|author| author.id == bot) => Conversation::ReplyToBot,
        Some(_) if takes_bare_guesses => Conversation::GameChannel,
        Some(_) => Conversation::Channel,
    };
    let parsed = parse(&message.content, Setting { prefix, mentions: &mentions, conversation })?;

    let (author, member) = (&message.author, message.member.as_ref());
    let roles = member.and_then(|member| member.roles.as_deref()).unwrap_or_default();
    let (server, channel) = (message.guild_id, message.channel_id);
    let player = player(author, member.and_then(|member| member.nick.as_ref()));
    let context = Context {
        parent: server.and_then(|server| servers.thread_parent(server, channel)).map(|id| ChannelId(id.get())),
        bots: bots(message.mentions.iter().flatten()),
        foreign_channels: foreign_channels(&parsed.request, server, servers),
        ..Context::new(
            player,
            place(server, channel, true),
            Via::Message,
            RequestId(message.id.get()),
            Timestamp::now(),
        )
    };
    let rights = server.map(|server| servers.rights(server, channel, author.id, roles));
    Some((with_rights(context, rights.unwrap_or_default()), parsed))
}

/// `None` for the kinds of interaction that this bot never asks for.
pub fn interaction(interaction: &Interaction, servers: &KnownServers) -> Option<(Context, Request, Address)> {
    let (data, member) = (interaction.data.as_ref()?, interaction.member.as_ref());
    let user = member.map(|member| &member.user).or(interaction.user.as_ref())?;
    let player = player(user, member.and_then(|member| member.nick.as_ref()));
    let request = match interaction.kind {
        InteractionType::Command => slash::request(data),
        InteractionType::Component => pressed(data, player.id),
        InteractionType::Modal => submitted(data),
        _ => return None,
    };
    // Only the context tells the bot's DM from that of two people, though Discord does not promise to give it.
    let is_with_bot = match interaction.context {
        Some(context) => context == InteractionContext::BotDm,
        None => interaction.channel.as_ref().is_none_or(|channel| channel.kind != Some(ChannelType::GroupDm)),
    };
    let source = interaction
        .message
        .as_ref()
        .and_then(|pressed| source(pressed, data, player.id, interaction.guild_id.is_none() && is_with_bot));
    let request = request.unwrap_or(Request::Refused(NotAllowed::Over.into()));
    let (server, channel, via) =
        (interaction.guild_id, interaction.channel_id, source.map_or(Via::Command, Via::Button));
    // The bot is not told of a private thread that it has not joined, but the interaction describes it.
    let thread = interaction.channel.as_ref().filter(|channel| channel.kind.is_some_and(is_thread));
    let parent = thread.and_then(|thread| thread.parent_id).or_else(|| servers.thread_parent(server?, channel));
    let context = Context {
        parent: parent.map(|id| ChannelId(id.get())),
        bots: bots(data.resolved.iter().flat_map(|resolved| &resolved.users).flat_map(|users| users.values())),
        foreign_channels: foreign_channels(&request, server, servers),
        locale: interaction.locale.as_deref().map(Language::for_locale),
        server_locale: chosen_language(
            interaction.guild_locale.as_deref(),
            interaction.guild.as_ref().and_then(|server| server.features.as_deref()),
        ),
        ..Context::new(
            player,
            place(server, channel, is_with_bot),
            via,
            RequestId(interaction.id.get()),
            Timestamp::now(),
        )
    };
    let context = with_rights(context, member.and_then(|member| member.permissions).unwrap_or_default());
    let address = Address {
        application_id: interaction.application_id,
        id: interaction.id,
        token: interaction.token.clone(),
        deadline: Instant::now() + ANSWER_WITHIN,
    };
    Some((context, request, address))
}

/// `None` if a public message has neither the button nor another of its match, so that an altered id cannot
/// redraw what everyone sees.
fn source(pressed: &Pressed, data: &InteractionData, presser: PlayerId, is_in_bot_dm: bool) -> Option<Source> {
    let id = data.custom_id.as_deref()?;
    let match_of = |id: &str| button_id::read(id)?.press(presser).subject().match_id();
    let is_related = |other: &str| other == id || match_of(id).is_some() && match_of(id) == match_of(other);
    let is_private = pressed.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    let is_believed = is_private || is_in_bot_dm || pressed.has_control(&is_related);
    is_believed.then_some(Source { message: MessageId(pressed.id.get()), is_private })
}

fn pressed(data: &InteractionData, player: PlayerId) -> Option<Request> {
    let id = data.custom_id.as_deref()?;
    match button_id::read_menu(id) {
        Some(menu) => menu.pick(data.values.as_ref()?),
        None => Some(button_id::read(id)?.press(player)),
    }
}

fn submitted(data: &InteractionData) -> Option<Request> {
    let Button::Box(form) = button_id::read(data.custom_id.as_deref()?)? else { return None };
    let text = data.components.iter().flatten().find_map(Field::text);
    Some(Request::Submit(form, text.unwrap_or_default().into()))
}
