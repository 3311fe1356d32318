//! Admitting a request. It is scored only if its answer can be expected soon, so nobody loses attempts unseen.
//!
//! Each channel with typed commands waiting needs a request of its own, and Discord allows few of those.
//! The limits keep them to what can be sent in a few seconds, and so before a stop.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;

use super::connection::{ANSWER_WITHIN, MOST_IN_FLIGHT, Rest, ServerOrDm};
use crate::ids::{ChannelId, PlayerId};
use crate::vocabulary::Context;

const WHOLE_BOT: Load = Load { channels: 120, commands: 1000 };
const KEPT_FOR_QUIET: Load = Load { channels: 20, commands: 100 };
const ONE_PLAYER: Load = Load { channels: 10, commands: 200 };

/// Requests of any kind.
pub const MOST_IN_A_CHANNEL: usize = 100;

/// Slash commands and presses are answered outside Discord's allowance, so only memory bounds them.
const MOST_INTERACTIONS: usize = 4000;

/// A number of typed commands, and of the channels that they are in.
#[derive(Clone, Copy, Default)]
struct Load {
    channels: usize,
    commands: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnedAway {
    ChannelFull,
    /// Discord is holding back the channel's messages for a long time.
    ChannelHeld,
    /// The bot, or this server's or player's share of it, is full.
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
    /// The author of each typed command, with the channel's server.
    typed: HashMap<ChannelId, (ServerOrDm, Vec<PlayerId>)>,
    interactions: usize,
    turned_away: usize,
}

/// Counts a request as waiting until it is dropped.
pub struct Pass {
    gate: Arc<Gate>,
    channel: ChannelId,
    typed_by: Option<PlayerId>,
}

impl Gate {
    pub fn new(rest: Arc<Rest>) -> Arc<Self> {
        Arc::new(Self { rest, waiting: Mutex::default() })
    }

    pub fn admit(self: &Arc<Self>, context: &Context) -> Result<Pass, TurnedAway> {
        let (server, channel) = (ServerOrDm::from(context.place), context.place.channel);
        self.rest.demand.count_command(server);
        let mut waiting = self.waiting.lock();
        self.check(&waiting, context).inspect_err(|_| waiting.turned_away += 1)?;

        *waiting.in_channel.entry(channel).or_default() += 1;
        let typed_by = (!context.is_interaction()).then_some(context.player.id);
        match typed_by {
            Some(player) => waiting.typed.entry(channel).or_insert((server, Vec::new())).1.push(player),
            None => waiting.interactions += 1,
        }
        Ok(Pass { gate: Arc::clone(self), channel, typed_by })
    }

    fn check(&self, waiting: &Waiting, context: &Context) -> Result<(), TurnedAway> {
        let has_room = if context.is_interaction() {
            let wait = self.rest.link.round_trip() * (waiting.interactions / MOST_IN_FLIGHT) as u32;
            waiting.interactions < MOST_INTERACTIONS && wait < ANSWER_WITHIN / 2
        } else if self.rest.posts_held_until(context.place.channel).is_some() {
            return Err(TurnedAway::ChannelHeld);
        } else {
            waiting.has_room_for_typed(context, self.rest.demand.is_quiet(context.place.into()))
        };
        // A pad is redrawn without the channel's help.
        let in_channel = waiting.in_channel.get(&context.place.channel).filter(|_| !context.is_from_private_message());
        match in_channel {
            Some(MOST_IN_A_CHANNEL..) if has_room || !context.is_interaction() => Err(TurnedAway::ChannelFull),
            _ if has_room => Ok(()),
            _ => Err(TurnedAway::BotFull),
        }
    }

    /// How many requests are waiting for their answer.
    pub fn backlog(&self) -> usize {
        self.waiting.lock().in_channel.values().sum()
    }

    /// One line for all of them, since a line each would be a flood of its own.
    pub fn log_turned_away(&self) {
        let skipped = std::mem::take(&mut self.waiting.lock().turned_away);
        if skipped > 0 {
            tracing::warn!("skipped {skipped} commands that could not have been answered soon. None was scored");
        }
    }
}

impl Waiting {
    fn has_room_for_typed(&self, context: &Context, is_quiet: bool) -> bool {
        let (mut all, mut of_server, mut of_player) = (Load::default(), Load::default(), Load::default());
        for (server, players) in self.typed.values() {
            all.add_channel(players.len());
            if *server == ServerOrDm::from(context.place) {
                of_server.add_channel(players.len());
            }
            of_player.add_channel(players.iter().filter(|&&player| player == context.player.id).count());
        }
        let kept = if is_quiet { Load::default() } else { KEPT_FOR_QUIET };
        // A server may hold no more than is still free, so however many flood, each comes to an equal share.
        of_server.channels + all.channels + kept.channels < WHOLE_BOT.channels
            && of_server.commands + all.commands + kept.commands < WHOLE_BOT.commands
            && of_player.channels < ONE_PLAYER.channels
            && of_player.commands < ONE_PLAYER.commands
    }
}

impl Load {
    fn add_channel(&mut self, commands: usize) {
        self.channels += usize::from(commands > 0);
        self.commands += commands;
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut waiting = self.gate.waiting.lock();
        match waiting.in_channel.get_mut(&self.channel) {
            Some(count @ 2..) => *count -= 1,
            _ => _ = waiting.in_channel.remove(&self.channel),
        }
        let Some(player) = self.typed_by else {
            waiting.interactions -= 1;
            return;
        };
        let Some((_, players)) = waiting.typed.get_mut(&self.channel) else { return };
        if let Some(index) = players.iter().position(|&other| other == player) {
            players.swap_remove(index);
        }
        if players.is_empty() {
            waiting.typed.remove(&self.channel);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Token;
    use crate::ids::ServerId;
    use crate::matches::Place;
    use crate::testing::context;
    use crate::vocabulary::Via;

    fn gate() -> Arc<Gate> {
        Gate::new(Arc::new(Rest::new(&Token::read("a.b.c").unwrap()).unwrap()))
    }

    fn request((server, channel, player): (u64, u64, u64)) -> Context {
        let mut context = context("ann");
        context.place = Place::in_server(ServerId(server), ChannelId(channel + 1));
        context.player.id = PlayerId(player);
        context
    }

    /// Each command is its server, its channel and its player.
    fn admit(gate: &Arc<Gate>, commands: impl IntoIterator<Item = (u64, u64, u64)>) -> Vec<Pass> {
        commands.into_iter().filter_map(|command| gate.admit(&request(command)).ok()).collect()
    }

    #[test]
    fn one_player_gets_a_small_part_wherever_they_type() {
        let gate = gate();
        assert_eq!(admit(&gate, (0..1000).map(|n| (n, n, 7))).len(), ONE_PLAYER.channels);
        let held = admit(&gate, (0..1000).map(|n| (1, n % 5, 7)));
        assert_eq!((held.len(), admit(&gate, [(1, 1, 8)]).len()), (ONE_PLAYER.commands, 1));
        drop(held);
        assert!(gate.backlog() == 0 && gate.waiting.lock().typed.is_empty());
    }

    #[test]
    fn servers_that_flood_come_to_equal_shares() {
        let gate = gate();
        let mut held = admit(&gate, (0..1000).map(|n| (1, n, n)));
        assert_eq!(held.len(), 50);
        // The first server always asks first, and the oldest command is always the next to be answered.
        for n in 0..1000 {
            held.extend(admit(&gate, [(1, 1000 + n, n), (2, 2000 + n, n)]));
            held.remove(0);
            held.extend(admit(&gate, [(1, 3000 + n, n), (2, 4000 + n, n)]));
        }
        let second =
            gate.waiting.lock().typed.values().filter(|(server, _)| *server == ServerOrDm::Server(ServerId(2))).count();
        assert!(second.abs_diff(held.len() - second) <= 2, "{second} of {}", held.len());
    }

    #[test]
    fn a_quiet_server_gets_in_however_many_others_flood() {
        for servers in [1, 20, 2000] {
            let gate = gate();
            let flood = admit(&gate, (0..20_000).map(|n| (n % servers, n % 2000, n)));
            let quiet = admit(&gate, [(9999, 9999, 1), (9999, 9999, 2)]);
            assert_eq!((quiet.len(), gate.backlog()), (2, flood.len() + 2), "beside {servers}");
            assert!(gate.backlog() <= WHOLE_BOT.commands && gate.waiting.lock().typed.len() <= WHOLE_BOT.channels);
        }
    }

    #[test]
    fn interactions_are_turned_away_one_past_each_limit() {
        let gate = gate();
        let slash = |channel| gate.admit(&Context { via: Via::Command, ..request((1, channel, 1)) });
        let mut held: Vec<_> = (0..MOST_IN_A_CHANNEL).map(|_| slash(0).unwrap()).collect();
        assert_eq!(slash(0).err(), Some(TurnedAway::ChannelFull));
        held.extend((held.len()..MOST_INTERACTIONS).map(|channel| slash(channel as u64).unwrap()));
        assert_eq!(slash(1).err(), Some(TurnedAway::BotFull));
    }
}
