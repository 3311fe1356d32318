//! From Discord's messages and interactions to requests.

use serenity::model::prelude::{
    ChannelId as DiscordChannel, ChannelType, GuildId, InteractionContext, InteractionType, MessageType, Permissions,
    UserId,
};
use tokio::time::Instant;

use super::event::{Interaction, InteractionData, Mentioned, Message, Pressed, User};
use super::servers::{KnownServer, KnownServers, TO_BAN, chosen_language, holds_messages, is_thread};
use super::slash;
use crate::discord::connection::clock;
use crate::discord::outgoing::{Address, CARD_FLAG, PRIVATE_FLAG, without_random_part};
use crate::game::Difficulty;
use crate::ids::{ChannelId, MessageId, PlayerId, RequestId, ServerId};
use crate::language::Language;
use crate::matches::{Audience, Place, Player};
use crate::parser::{Conversation, Parsed, Surroundings, parse};
use crate::vocabulary::{
    AdminChange, Arguments, Button, Context, Menu, Request, RequestRefusal, Source, Verb, Via, Who, read_id,
};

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

/// Adds what the gateway has said of the server's channels. `server` is `None` where the bot is not a member, and then
/// nothing is added.
fn with_channels(mut context: Context, request: &Request, server: Option<&KnownServer>) -> Context {
    let Some(server) = server else { return context };
    let parent_of = |channel: ChannelId| server.channel(channel)?.parent;
    let is_in_thread = server.channel(context.place.channel).is_some_and(|channel| is_thread(channel.kind));
    if is_in_thread {
        context.parent = parent_of(context.place.channel);
    }
    context.category = context.category.or_else(|| parent_of(context.parent.unwrap_or(context.place.channel)));
    if let Request::Command(_, Arguments { changes, .. }) = request {
        for &named in changes.iter().flat_map(AdminChange::channels) {
            match server.channel(named) {
                None => context.foreign_channels.push(named),
                Some(channel) if !holds_messages(channel.kind) => context.channels_without_messages.push(named),
                Some(_) => {}
            }
        }
    }
    context
}

fn with_rights(context: Context, rights: Permissions) -> Context {
    let has = |right| rights.intersects(right | Permissions::ADMINISTRATOR);
    Context {
        moderator: has(Permissions::MANAGE_MESSAGES),
        manages_server: has(Permissions::MANAGE_GUILD),
        may_ban: has(TO_BAN),
        ..context
    }
}

/// What the bot listens for in one server.
pub struct Listener<'a> {
    pub bot: UserId,
    pub prefix: &'a str,
    pub takes_bare_guesses: bool,
}

/// Reads a typed command. Gives `None` for any message that is not a person's command to this bot.
pub fn message(message: &Message, listener: &Listener, servers: &KnownServers) -> Option<(Context, Parsed)> {
    let &Listener { bot, prefix, takes_bare_guesses } = listener;
    // Notices such as "started a thread" have text too: the thread's name.
    let is_typed = matches!(message.kind, MessageType::Regular | MessageType::InlineReply);
    if message.author.bot == Some(true) || message.webhook_id.is_some() || !is_typed {
        return None;
    }
    let mut mentions = Vec::new();
    if message.content.contains("<@") {
        let role = message.guild_id.and_then(|server| servers.role_of_bot(server, bot));
        mentions.extend([format!("<@{bot}>"), format!("<@!{bot}>")]);
        mentions.extend(role.map(|role| format!("<@&{role}>")));
    }
    let replied_to = message.referenced_message.as_ref().and_then(|replied| replied.author.as_ref());
    let conversation = match message.guild_id {
        None => Conversation::Bot,
        Some(_) if replied_to.is_some_and(|author| author.id == bot) => Conversation::ReplyToBot,
        Some(_) if takes_bare_guesses => Conversation::GameChannel,
        Some(_) => Conversation::Channel,
    };
    let parsed = parse(&message.content, Surroundings { prefix, mentions: &mentions, conversation })?;

    let author = &message.author;
    let member = message.member.as_ref();
    let roles = member.and_then(|member| member.roles.as_deref()).unwrap_or_default();
    let server = message.guild_id;
    let channel = message.channel_id;
    let player = player(author, member.and_then(|member| member.nick.as_ref()));
    let context = Context {
        bots: bots(message.mentions.iter().flatten()),
        ..Context::new(player, place(server, channel, true), Via::Message, RequestId(message.id.get()), clock::now())
    };
    let context = with_channels(context, &parsed.request, servers.get(server));
    let rights = server.map(|server| servers.rights(server, channel, author.id, roles));
    Some((with_rights(context, rights.unwrap_or_default()), parsed))
}

/// Reads an interaction. Gives `None` for the kinds that this bot never asks for.
pub fn interaction(interaction: &Interaction, servers: &KnownServers) -> Option<(Context, Request, Address)> {
    let data = interaction.data.as_ref()?;
    let member = interaction.member.as_ref();
    let user = member.map(|member| &member.user).or(interaction.user.as_ref())?;
    let player = player(user, member.and_then(|member| member.nick.as_ref()));
    let request = match interaction.kind {
        InteractionType::Command => slash::request(data),
        InteractionType::Component => pressed(data),
        InteractionType::Modal => submitted(data),
        _ => return None,
    };
    // Only `context` distinguishes a DM with the bot from a DM between two people, but Discord does not promise to send
    // it.
    let is_with_bot = match interaction.context {
        Some(context) => context == InteractionContext::BotDm,
        None => interaction.channel.as_ref().is_none_or(|channel| channel.kind != Some(ChannelType::GroupDm)),
    };
    let source = interaction
        .message
        .as_ref()
        .and_then(|pressed| source(pressed, data, interaction.guild_id.is_none() && is_with_bot));
    let mut request = request.unwrap_or(Request::Refused(RequestRefusal::Unknown));
    // A bot's user has the id of its application.
    if let Request::Command(Verb::Duel, arguments) = &mut request
        && arguments.who == Some(Who::Mentioned(PlayerId(interaction.application_id.get())))
    {
        arguments.bot.get_or_insert(Difficulty::USUAL_FOR_BOT);
    }
    let server = interaction.guild_id;
    let described = interaction.channel.as_ref();
    let place = place(server, interaction.channel_id.or_else(|| described?.id)?, is_with_bot);
    // The bot is not told of a private thread that it has not joined, but the interaction describes it.
    let is_in_thread = described.is_some_and(|channel| channel.kind.is_some_and(is_thread));
    let above = described.and_then(|channel| channel.parent_id).map(|id| ChannelId(id.get()));
    let features = interaction.guild.as_ref().and_then(|server| server.features.as_deref());
    let to_send = if is_in_thread { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES };
    let via = source.map_or(Via::Command, Via::Button);
    let named_users = data.resolved.as_ref().and_then(|resolved| resolved.users.as_ref());
    let context = Context {
        parent: above.filter(|_| is_in_thread),
        category: above.filter(|_| !is_in_thread),
        can_be_seen: may_answer_with(interaction, to_send | Permissions::USE_EXTERNAL_APPS),
        bots: bots(named_users.into_iter().flat_map(|users| users.values())),
        locale: interaction.locale.as_deref().map(Language::for_locale),
        server_locale: chosen_language(interaction.guild_locale.as_deref(), features),
        ..Context::new(player, place, via, RequestId(interaction.id.get()), clock::now())
    };
    let context = with_channels(context, &request, servers.get(server));
    let context = with_rights(context, member.and_then(|member| member.permissions).unwrap_or_default());
    let flags = interaction.message.as_ref().and_then(|pressed| pressed.flags).unwrap_or_default();
    let address = Address {
        application_id: interaction.application_id,
        id: interaction.id,
        token: interaction.token.clone(),
        received_at: Instant::now(),
        is_from_card: flags & CARD_FLAG != 0,
        may_attach: may_answer_with(interaction, Permissions::ATTACH_FILES),
        follow_ups: 0.into(),
    };
    Some((context, request, address))
}

/// Says whether an answer has these permissions. In a server that has not installed the app, the app answers with the
/// permissions of its user.
fn may_answer_with(interaction: &Interaction, needed: Permissions) -> bool {
    let is_users_alone =
        interaction.authorizing_integration_owners.as_ref().is_some_and(|installs| !installs.contains_key("0"));
    match interaction.member.as_ref().and_then(|member| member.permissions) {
        Some(rights) if is_users_alone => rights.contains(needed) || rights.administrator(),
        _ => true,
    }
}

/// Gives the message that was pressed. It gives `None` if a public message has neither that button nor another of the
/// same match, so that an altered id cannot redraw what everyone sees.
fn source(pressed: &Pressed, data: &InteractionData, is_in_bot_dm: bool) -> Option<Source> {
    let id = without_random_part(data.custom_id.as_deref()?);
    let match_of = |id: &str| read_id::<Button>(id)?.subject().match_id();
    let is_of_same_match = |other: &str| match_of(id).is_some() && match_of(id) == match_of(other);
    let is_related = |other: &str| other == id || is_of_same_match(other);
    let is_private = pressed.flags.is_some_and(|flags| flags & PRIVATE_FLAG != 0);
    let is_believed = is_private || is_in_bot_dm || pressed.has_control(&is_related);
    is_believed.then_some(Source { message: MessageId(pressed.id.get()), is_private })
}

fn pressed(data: &InteractionData) -> Option<Request> {
    let id = data.custom_id.as_deref()?;
    match &data.values {
        Some(values) if let Some(menu) = read_id::<Menu>(id) => menu.pick(values),
        _ => read_id(id).map(Request::Press),
    }
}

fn submitted(data: &InteractionData) -> Option<Request> {
    let input = data.components.iter().flatten().find_map(|field| field.component.as_ref())?;
    Some(Request::Submit(
        read_id(without_random_part(data.custom_id.as_deref()?))?,
        input.value.as_deref().unwrap_or_default().into(),
    ))
}
