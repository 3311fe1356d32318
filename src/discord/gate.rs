//! Admitting a request. It is scored only if its answer can be expected soon, so nobody loses attempts unseen.
//!
//! Each channel with typed commands waiting needs a request of its own, and Discord allows few of those.
//! The limits keep them to what can be sent in a few seconds, and so before a stop.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;

use super::connection::{ANSWER_WITHIN, MOST_IN_FLIGHT, Rest};
use crate::ids::{ChannelId, ServerId};
use crate::matches::Place;
use crate::vocabulary::Context;

const WHOLE_BOT: Load = Load { channels: 120, commands: 1000 };
/// One server may fill about half a second of Discord's allowance, so another server never waits longer than that for
/// it.
const ONE_SERVER: Load = Load { channels: 20, commands: 500 };

/// How many requests of any kind may be waiting in one channel.
pub const MOST_IN_A_CHANNEL: usize = 100;

/// Slash commands and presses are answered outside Discord's allowance, so only memory bounds them.
const MOST_INTERACTIONS: usize = 4000;

/// A number of typed commands, and of the channels that they are in.
struct Load {
    channels: usize,
    commands: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnedAway {
    ChannelFull,
    /// Discord is holding back the channel's messages for a long time.
    ChannelHeld,
    /// The bot, or this server's share of it, is full.
    BotFull,
}

pub struct Gate {
    rest: Arc<Rest>,
    waiting: Mutex<Waiting>,
}

/// The requests that were admitted and have no answer yet.
#[derive(Default)]
struct Waiting {
    in_channel: HashMap<ChannelId, usize>,
    /// The server of each channel, and how many typed commands are waiting there.
    typed: HashMap<ChannelId, (Option<ServerId>, usize)>,
    interactions: usize,
    turned_away: usize,
}

/// Counts a request as waiting until it is dropped.
pub struct Pass {
    gate: Arc<Gate>,
    channel: ChannelId,
    is_typed: bool,
}

impl Gate {
    pub fn new(rest: Arc<Rest>) -> Arc<Self> {
        Arc::new(Self { rest, waiting: Mutex::default() })
    }

    pub fn admit(self: &Arc<Self>, context: &Context) -> Result<Pass, TurnedAway> {
        let mut waiting = self.waiting.lock();
        if let Err(why) = self.check(&waiting, context) {
            waiting.turned_away += 1;
            return Err(why);
        }
        let channel = context.place.channel;
        *waiting.in_channel.entry(channel).or_default() += 1;
        let is_typed = !context.is_interaction();
        if is_typed {
            let (_, commands) = waiting.typed.entry(channel).or_insert((context.place.server(), 0));
            *commands += 1;
        } else {
            waiting.interactions += 1;
        }
        Ok(Pass { gate: Arc::clone(self), channel, is_typed })
    }

    fn check(&self, waiting: &Waiting, context: &Context) -> Result<(), TurnedAway> {
        let has_room = if context.is_interaction() {
            let wait = self.rest.link.round_trip() * (waiting.interactions / MOST_IN_FLIGHT) as u32;
            waiting.interactions < MOST_INTERACTIONS && wait < ANSWER_WITHIN / 2
        } else if self.rest.posts_held_until(context.place.channel).is_some() {
            return Err(TurnedAway::ChannelHeld);
        } else {
            waiting.has_room_for_typed(context.place)
        };
        // A press on a private message is answered without the channel's queue, so a full channel does not hold it
        // back.
        let in_channel = waiting.in_channel.get(&context.place.channel).copied().unwrap_or(0);
        let is_channel_full = in_channel >= MOST_IN_A_CHANNEL && !context.is_from_private_message();
        // Telling an interaction that its channel is full takes a request, for which the bot must have room.
        let can_be_told = has_room || !context.is_interaction();
        if is_channel_full && can_be_told {
            Err(TurnedAway::ChannelFull)
        } else if has_room {
            Ok(())
        } else {
            Err(TurnedAway::BotFull)
        }
    }

    /// How many requests are waiting for their answer.
    pub fn backlog(&self) -> usize {
        self.waiting.lock().in_channel.values().sum()
    }

    /// Logs one line for all the commands that were turned away, since a line for each would flood the log.
    pub fn log_turned_away(&self) {
        let skipped = std::mem::take(&mut self.waiting.lock().turned_away);
        if skipped > 0 {
            tracing::warn!("skipped {skipped} commands that could not have been answered soon. None was scored");
        }
    }
}

impl Waiting {
    fn has_room_for_typed(&self, place: Place) -> bool {
        let is_in_server = |server: Option<ServerId>| server.is_some() && server == place.server();
        self.is_under(WHOLE_BOT, |_| true) && self.is_under(ONE_SERVER, is_in_server)
    }

    fn is_under(&self, most: Load, is_counted: impl Fn(Option<ServerId>) -> bool) -> bool {
        let counted = self.typed.values().filter(|&&(server, _)| is_counted(server));
        let commands: usize = counted.clone().map(|(_, commands)| commands).sum();
        counted.count() < most.channels && commands < most.commands
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut waiting = self.gate.waiting.lock();
        if let Some(requests @ 2..) = waiting.in_channel.get_mut(&self.channel) {
            *requests -= 1;
        } else {
            waiting.in_channel.remove(&self.channel);
        }
        if !self.is_typed {
            waiting.interactions -= 1;
        } else if let Some((_, commands @ 2..)) = waiting.typed.get_mut(&self.channel) {
            *commands -= 1;
        } else {
            waiting.typed.remove(&self.channel);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Token;
    use crate::testing::context;
    use crate::vocabulary::Via;

    fn gate() -> Arc<Gate> {
        Gate::new(Arc::new(Rest::new(&Token::read("a.b.c").unwrap()).unwrap()))
    }

    fn request((server, channel): (u64, u64)) -> Context {
        Context { place: Place::in_server(ServerId(server), ChannelId(channel + 1)), ..context("ann") }
    }

    /// Gives the passes of the commands that are admitted. Each command is given as its server and its channel.
    fn admit(gate: &Arc<Gate>, commands: impl IntoIterator<Item = (u64, u64)>) -> Vec<Pass> {
        commands.into_iter().filter_map(|command| gate.admit(&request(command)).ok()).collect()
    }

    #[test]
    fn a_server_that_floods_leaves_room_for_the_others() {
        let gate = gate();
        for (channels, admitted) in [(2000, ONE_SERVER.channels), (10, ONE_SERVER.commands)] {
            let flood = admit(&gate, (0..2000).map(|n| (2, n % channels)));
            assert_eq!(flood.len(), admitted);
            assert_eq!(admit(&gate, [(3, 9999)]).len(), 1);
        }
        assert!(gate.backlog() == 0 && gate.waiting.lock().typed.is_empty());
    }

    #[test]
    fn the_whole_bot_takes_no_more_than_its_limits() {
        let gate = gate();
        assert_eq!(admit(&gate, (0..2000).map(|n| (n, n))).len(), WHOLE_BOT.channels);
        assert_eq!(admit(&gate, (0..2000).map(|n| (n % 50, n % 50))).len(), WHOLE_BOT.commands);
    }

    #[test]
    fn interactions_are_turned_away_one_past_each_limit() {
        let gate = gate();
        let slash = |channel| gate.admit(&Context { via: Via::Command, ..request((1, channel)) });
        let mut held: Vec<_> = (0..MOST_IN_A_CHANNEL).map(|_| slash(0).unwrap()).collect();
        assert_eq!(slash(0).err(), Some(TurnedAway::ChannelFull));
        held.extend((held.len()..MOST_INTERACTIONS).map(|channel| slash(channel as u64).unwrap()));
        assert_eq!(slash(1).err(), Some(TurnedAway::BotFull));
    }
}
