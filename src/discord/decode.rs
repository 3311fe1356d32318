//! From Discord's messages and interactions to requests.

use jiff::Timestamp;
use serenity::model::prelude::{
    ActionRowComponent, ChannelId as DiscordChannel, GuildId, Interaction, Member, MessageType, ModalInteraction, User,
    UserId,
};

use super::gateway::Message;
use super::responder::Address;
use super::servers::Servers;
use super::{custom_id, slash};
use crate::command::{Button, Challenge, Context, Form, Parsed, Refusal, Request, Via, parse};
use crate::game::Mode;
use crate::ids::{ChannelId, PlayerId, ServerId, Ticket};
use crate::record::{Place, Player};

fn context(
    event: u64,
    server: Option<GuildId>,
    channel: DiscordChannel,
    user: &User,
    nick: Option<&str>,
    via: Via,
) -> Context {
    Context {
        player: Player { id: PlayerId(user.id.get()), name: nick.unwrap_or(user.display_name()).into() },
        moderator: false,
        place: Place { server: server.map(|id| ServerId(id.get())), channel: ChannelId(channel.get()) },
        via,
        bots: Vec::new(),
        ticket: Ticket(event),
        now: Timestamp::now(),
    }
}

fn bots<'a>(users: impl IntoIterator<Item = &'a User>) -> Vec<PlayerId> {
    users.into_iter().filter(|user| user.bot).map(|user| PlayerId(user.id.get())).collect()
}

/// `None` for anything but a person's command to this bot.
pub fn message(message: &Message, prefix: &str, bot: UserId, servers: &Servers) -> Option<(Context, Parsed)> {
    // Notices such as "started a thread" have text too: the thread's name.
    let is_typed = matches!(message.kind, MessageType::Regular | MessageType::InlineReply);
    if message.author.bot || message.webhook_id.is_some() || !is_typed {
        return None;
    }
    let mut mentions = vec![format!("<@{bot}>"), format!("<@!{bot}>")];
    mentions
        .extend(message.guild_id.and_then(|server| servers.role_of_bot(server, bot)).map(|role| format!("<@&{role}>")));
    let parsed = parse(&message.content, prefix, &mentions)?;

    let (author, member) = (&message.author, message.member.as_ref());
    let nick = member.and_then(|member| member.nick.as_deref());
    let moderator = message
        .guild_id
        .zip(member)
        .is_some_and(|(server, member)| servers.moderates(server, message.channel_id, author.id, &member.roles));
    let context = context(message.id.get(), message.guild_id, message.channel_id, author, nick, Via::Message);
    Some((Context { moderator, bots: bots(&message.mentions), ..context }, parsed))
}

/// `None` for the kinds of interaction that this bot never asks for.
pub fn interaction(interaction: &Interaction, default_mode: Mode) -> Option<(Context, Request, Address)> {
    let asker = |server, channel, user, member: Option<&Member>| {
        let rights = member.and_then(|member| member.permissions).unwrap_or_default();
        let nick = member.and_then(|member| member.nick.as_deref());
        let context = context(interaction.id().get(), server, channel, user, nick, Via::Interaction);
        Context { moderator: rights.manage_messages() || rights.administrator(), ..context }
    };
    let (context, request) = match interaction {
        Interaction::Command(command) => {
            let mut context = asker(command.guild_id, command.channel_id, &command.user, command.member.as_deref());
            context.bots = bots(command.data.resolved.users.values());
            let request = slash::request(&command.data).map(|request| skip_invitation(request, &context, default_mode));
            (context, request)
        }
        Interaction::Component(press) => {
            let context = asker(press.guild_id, press.channel_id, &press.user, press.member.as_ref());
            let request = custom_id::read(&press.data.custom_id).map(|button| button.press(context.player.id));
            (context, request)
        }
        Interaction::Modal(modal) => {
            (asker(modal.guild_id, modal.channel_id, &modal.user, modal.member.as_ref()), submitted(modal))
        }
        _ => return None,
    };
    let address = Address {
        application_id: interaction.application_id(),
        id: interaction.id(),
        token: interaction.token().into(),
        opened_from_message: matches!(interaction, Interaction::Modal(modal) if modal.message.is_some()),
    };
    Some((context, request.unwrap_or(Request::Refused(Refusal::Stale)), address))
}

/// A slash command can open the form itself, so its challenge needs no button.
fn skip_invitation(request: Request, context: &Context, default_mode: Mode) -> Request {
    let Request::Challenge { options, friend } = request else { return request };
    let challenge = options.rules(default_mode).and_then(|rules| Challenge::propose(context, rules, friend.as_ref()));
    challenge.map_or_else(Request::Refused, |challenge| Request::Open(Form::Secret(challenge)))
}

fn submitted(modal: &ModalInteraction) -> Option<Request> {
    let Button::Open(form) = custom_id::read(&modal.data.custom_id)? else { return None };
    let ActionRowComponent::InputText(input) = modal.data.components.first()?.components.first()? else {
        return None;
    };
    Some(form.submit(input.value.as_deref().unwrap_or_default().into()))
}
