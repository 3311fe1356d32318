//! Takes the gateway's events one at a time, so that their order is the order of play.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use jiff::Timestamp;
use serenity::model::id::UserId;

use super::bot::Bot;
use super::decode;
use super::gateway::Event;
use super::servers::{Change, Servers};
use crate::config::Settings;
use crate::game::Mode;
use crate::ids::{ServerId, Ticket};
use crate::text::{Dialect, Markup, Style};

/// How many of the latest commands are remembered, since Discord may deliver one twice.
const REMEMBERED: usize = 10_000;

pub struct Router {
    bot: Arc<Bot>,
    prefix: String,
    default_mode: Mode,
    /// What to suggest in reply to a message.
    dialect: Dialect,
    me: UserId,
    servers: Servers,
    seen: HashSet<Ticket>,
    seen_in_order: VecDeque<Ticket>,
}

impl Router {
    pub fn new(bot: Arc<Bot>, settings: &Settings) -> Self {
        Self {
            bot,
            prefix: settings.prefix.clone(),
            default_mode: settings.policy.default_mode,
            dialect: Dialect::Prefix(settings.prefix.clone()),
            me: UserId::default(),
            servers: Servers::default(),
            seen: HashSet::new(),
            seen_in_order: VecDeque::new(),
        }
    }

    pub fn route(&mut self, event: Event) {
        let style = |dialect| Style { markup: Markup::Discord, dialect };
        match event {
            Event::Message(message) => {
                if let Some((context, parsed)) = decode::message(&message, &self.prefix, self.me, &self.servers)
                    && self.is_new(context.ticket)
                {
                    self.bot.take_message(context, parsed, style(self.dialect.clone()));
                }
            }
            Event::Interaction(interaction) => {
                if let Some((context, request, address)) = decode::interaction(&interaction, self.default_mode)
                    && self.is_new(context.ticket)
                {
                    self.bot.take_interaction(context, request, address, style(Dialect::Slash));
                }
            }
            Event::Ready(ready, shard) => {
                let (name, servers) = (&ready.user.name, ready.guilds.len());
                tracing::info!(servers, "connected as {name} (shard {} of {})", shard.index + 1, shard.total);
                self.me = ready.user.id;
                let present: HashSet<_> = ready.guilds.iter().map(|server| server.id.get()).collect();
                let is_gone = move |ServerId(id)| shard.serves(id) && !present.contains(&id);
                self.bot.engine.tell(move |app| app.roll_call(is_gone, Timestamp::now()));
            }
            Event::Server(change) => {
                self.note_membership(&change);
                self.servers.apply(change);
            }
            Event::NoMessageContent => self.dialect = Dialect::Slash,
        }
    }

    fn note_membership(&self, change: &Change) {
        match *change {
            Change::Present(ref server) => {
                let server = ServerId(server.id.get());
                self.bot.engine.tell(move |app| app.server_present(server));
            }
            Change::Removed(server) => {
                self.bot.engine.tell(move |app| app.server_removed(ServerId(server.get()), Timestamp::now()))
            }
            _ => {}
        }
    }

    fn is_new(&mut self, ticket: Ticket) -> bool {
        if !self.seen.insert(ticket) {
            return false;
        }
        self.seen_in_order.push_back(ticket);
        if self.seen_in_order.len() > REMEMBERED
            && let Some(oldest) = self.seen_in_order.pop_front()
        {
            self.seen.remove(&oldest);
        }
        true
    }
}
