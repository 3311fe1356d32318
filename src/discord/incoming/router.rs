//! Takes the gateway's events one at a time, so that their order is the order of play.

use std::collections::{HashSet, VecDeque};
use std::sync::{Arc, mpsc};
use std::time::Instant;

use serenity::model::id::UserId;

use super::decode::{self, Listener};
use super::event::{Event, Interaction, Message};
use super::servers::{KnownServers, ServerChange};
use crate::discord::bot::Bot;
use crate::discord::connection::clock;
use crate::discord::connection::gateway::{Contact, GatewayEvent, Ready, ShardNumber};
use crate::discord::status::Status;
use crate::engine::{Policy, Receipt, Servers};
use crate::ids::{ChannelId, RequestId, ServerId};
use crate::matches::Place;
use crate::ui::Dialect;

/// How many of the latest commands are remembered, since Discord may deliver one twice.
const REMEMBERED: usize = 10_000;

pub struct Router {
    bot: Arc<Bot>,
    policy: Policy,
    server_settings: Servers,
    /// Whether the bot has the Message Content intent, without which it is not shown what people type in servers.
    reads_messages: bool,
    me: UserId,
    account_link: Option<Arc<str>>,
    servers: KnownServers,
    seen: HashSet<RequestId>,
    seen_in_order: VecDeque<RequestId>,
    contact: Arc<Contact>,
    /// Since when every shard has been connected, so that every player can reach the bot.
    reachable_since: Option<Instant>,
    status: mpsc::Sender<Status>,
}

impl Router {
    pub fn new(
        bot: Arc<Bot>,
        contact: Arc<Contact>,
        policy: Policy,
        server_settings: Servers,
        account_link: Option<String>,
        status: mpsc::Sender<Status>,
    ) -> Self {
        Self {
            bot,
            policy,
            server_settings,
            reads_messages: true,
            me: UserId::default(),
            account_link: account_link.map(Arc::from),
            servers: KnownServers::default(),
            seen: HashSet::new(),
            seen_in_order: VecDeque::new(),
            contact,
            reachable_since: None,
            status,
        }
    }

    pub fn route(&mut self, event: GatewayEvent) {
        match event {
            GatewayEvent::Ready(ready, shard) => self.ready(&ready, shard),
            GatewayEvent::Dispatch { kind, data, shard } => {
                self.dispatch(&kind, data.get(), shard);
                self.contact.note_heard(shard);
            }
            GatewayEvent::Alive(shard) => self.contact.note_heard(shard),
            GatewayEvent::Disconnected(shard) => {
                self.contact.note_disconnected(shard);
                self.reachable_since = None;
                self.report_status();
            }
            GatewayEvent::NoMessageContent => self.reads_messages = false,
        }
    }

    fn dispatch(&mut self, kind: &str, data: &str, shard: ShardNumber) {
        match Event::read(kind, data) {
            Ok(Some(Event::Message(message))) => self.message(&message),
            Ok(Some(Event::Interaction(interaction))) => self.interaction(&interaction),
            Ok(Some(Event::Resumed)) => self.connected(shard),
            Ok(Some(Event::Server(change))) => self.server_changed(change),
            Ok(None) => {}
            Err(cause) => tracing::warn!("skipped a {kind} event from Discord: {cause}"),
        }
    }

    pub fn tick(&self) {
        self.bot.gate.log_turned_away();
        self.report_status();
    }

    /// Sends the status by way of the app's thread, so that each report shows that both threads are alive.
    fn report_status(&self) {
        let status = Status {
            connected_since: self.reachable_since,
            servers: self.servers.count(),
            backlog: self.bot.gate.backlog(),
        };
        let listener = self.status.clone();
        self.bot.app.tell(move |_| {
            let _ = listener.send(status);
        });
    }

    fn message(&mut self, message: &Message) {
        let settings = self.server_settings.settings(message.guild_id.map(|server| ServerId(server.get())));
        let prefix = settings.prefix.clone().unwrap_or_else(|| self.policy.prefix.clone());
        let listener = Listener { bot: self.me, prefix: &prefix, takes_bare_guesses: settings.takes_bare_guesses };
        if let Some((mut context, parsed)) = decode::message(message, &listener, &self.servers)
            && self.is_new(context.request)
        {
            context.account_link.clone_from(&self.account_link);
            self.bot.delivery.channels.note_typed(context.place);
            let dialect = if self.reads_messages { Dialect::Prefix(prefix) } else { Dialect::Slash };
            let language = settings.language_in(context.place.audience, None, self.policy.language);
            self.bot.take_message(context, parsed, dialect, language);
        }
    }

    fn interaction(&mut self, interaction: &Interaction) {
        if let Some((mut context, request, address)) = decode::interaction(interaction, &self.servers)
            && self.is_new(context.request)
        {
            context.account_link.clone_from(&self.account_link);
            let channels = &self.bot.delivery.channels;
            if let Some(rights) = interaction.app_permissions {
                channels.note_permissions(context.place, rights, context.parent.is_some());
            }
            context.presence = channels.presence(context.place);
            self.bot.take_interaction(context, request, address);
        }
    }

    fn ready(&mut self, ready: &Ready, shard: ShardNumber) {
        let name = ready.user.username.as_deref().unwrap_or_default();
        let servers = ready.guilds.len();
        tracing::info!(servers, "connected as {name} (shard {} of {})", shard.index + 1, shard.total);
        self.me = ready.user.id;
        let present: HashSet<_> = ready.guilds.iter().map(|server| server.id.get()).collect();
        present.iter().for_each(|&server| self.bot.delivery.channels.note_member(ServerId(server), true));
        let is_gone = move |ServerId(id)| shard.serves(id) && !present.contains(&id);
        self.bot.app.tell_with_time(move |app, now| app.note_missing_servers(is_gone, now));
        self.connected(shard);
    }

    fn connected(&mut self, shard: ShardNumber) {
        if let Some(outage) = self.contact.note_connected(shard) {
            let back_at = clock::now();
            self.reachable_since = Some(Instant::now());
            self.bot.app.tell(move |app| {
                app.note_outage(outage, back_at);
                app.note_reached(back_at);
            });
            self.report_status();
        }
    }

    fn server_changed(&mut self, change: ServerChange) {
        let app = &self.bot.app;
        let delivery = &self.bot.delivery;
        match change {
            ServerChange::Present(ref data) => {
                let server = ServerId(data.id.get());
                let locale = data.language();
                // A session begins with a list of all the bot's servers, so only one that has just added it is new.
                let is_new = !delivery.channels.is_member(server);
                delivery.channels.note_member(server, true);
                app.tell(move |app| app.server_present(server, locale));
                if is_new && let Some(channel) = data.channel_to_greet(clock::now()) {
                    self.bot.welcome(Place::in_server(server, channel));
                }
                let settings = self.server_settings.settings(Some(server));
                for channel in settings.chosen_channels().filter(|&channel| data.leaves_out(channel)) {
                    self.bot.check_whether_deleted(Place::in_server(server, channel));
                }
            }
            ServerChange::Removed(server) => {
                let server = ServerId(server.get());
                delivery.channels.note_member(server, false);
                app.tell_with_time(move |app, now| app.server_removed(server, now));
            }
            ServerChange::ChannelGone(server, channel) => {
                let place = Place::in_server(ServerId(server.get()), ChannelId(channel.get()));
                delivery.receipts.give(Receipt::ChannelGone(place));
            }
            // A change to a role or a channel may have given the bot back its right to post.
            ServerChange::Role(server, _) | ServerChange::RoleGone(server, _) | ServerChange::Channels(server, _) => {
                delivery.channels.forget_refusals(ServerId(server.get()));
                delivery.receipts.note_server_changed(ServerId(server.get()));
            }
        }
        self.servers.apply(change);
    }

    fn is_new(&mut self, request: RequestId) -> bool {
        if !self.seen.insert(request) {
            return false;
        }
        self.seen_in_order.push_back(request);
        if self.seen_in_order.len() > REMEMBERED
            && let Some(oldest) = self.seen_in_order.pop_front()
        {
            self.seen.remove(&oldest);
        }
        true
    }
}
