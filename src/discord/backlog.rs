//! The bound on what the whole bot has taken on and not yet answered. What is past it is never scored.
//!
//! Each channel with typed commands waiting needs a request of its own, and Discord allows few of those.
//! The bounds keep the backlog to what can be sent in a few seconds, and so before a stop.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::connection::{Demand, ServerOrDm};
use crate::ids::{ChannelId, PlayerId};
use crate::matches::Place;

const WHOLE_BOT: Load = Load { channels: 120, commands: 1000 };
const ONE_PLAYER: Load = Load { channels: 10, commands: 200 };
/// This part of the whole is only for a server that has asked far less lately than those that are waiting.
const KEPT_FOR_QUIET: Load = Load { channels: 20, commands: 100 };

/// Slash commands and presses are answered outside Discord's allowance, so only memory bounds them.
const MOST_INTERACTIONS: usize = 4000;

/// Typed commands that are waiting, and the channels that they are in.
#[derive(Clone, Copy, Default)]
struct Load {
    channels: usize,
    commands: usize,
}

struct Channel {
    server: ServerOrDm,
    /// The author of each waiting command.
    players: Vec<PlayerId>,
}

pub struct Backlog {
    demand: Arc<Demand>,
    channels: Mutex<HashMap<ChannelId, Channel>>,
    interactions: Arc<Semaphore>,
}

/// One typed command's part of the backlog, until it is dropped.
pub struct Claim {
    backlog: Arc<Backlog>,
    channel: ChannelId,
    player: PlayerId,
}

impl Backlog {
    pub fn new(demand: Arc<Demand>) -> Arc<Self> {
        Arc::new(Self { demand, channels: Mutex::default(), interactions: Arc::new(Semaphore::new(MOST_INTERACTIONS)) })
    }

    pub fn admit_typed(self: &Arc<Self>, place: Place, player: PlayerId) -> Option<Claim> {
        let (server, mut channels) = (ServerOrDm::from(place), self.channels());
        self.demand.count_command(server);
        let all = load(&channels, |channel| channel.players.len());
        let servers = load(&channels, |channel| if channel.server == server { channel.players.len() } else { 0 });
        // A server may hold no more than is still free, so however many flood, each comes to an equal share.
        let has_room = |kept: Load| {
            servers.channels + all.channels + kept.channels < WHOLE_BOT.channels
                && servers.commands + all.commands + kept.commands < WHOLE_BOT.commands
        };
        if !(has_room(KEPT_FOR_QUIET) || has_room(Load::default()) && self.demand.is_quiet(server)) {
            return None;
        }
        let own = load(&channels, |channel| channel.players.iter().filter(|&&other| other == player).count());
        if own.channels >= ONE_PLAYER.channels || own.commands >= ONE_PLAYER.commands {
            return None;
        }
        channels.entry(place.channel).or_insert_with(|| Channel { server, players: Vec::new() }).players.push(player);
        Some(Claim { backlog: Arc::clone(self), channel: place.channel, player })
    }

    pub fn admit_interaction(&self, place: Place) -> Option<OwnedSemaphorePermit> {
        self.demand.count_command(place.into());
        Arc::clone(&self.interactions).try_acquire_owned().ok()
    }

    /// How many commands of either kind are waiting for their answer.
    pub fn size(&self) -> usize {
        let typed = load(&self.channels(), |channel| channel.players.len()).commands;
        typed + MOST_INTERACTIONS - self.interactions.available_permits()
    }

    fn channels(&self) -> MutexGuard<'_, HashMap<ChannelId, Channel>> {
        self.channels.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn load(channels: &HashMap<ChannelId, Channel>, commands: impl Fn(&Channel) -> usize) -> Load {
    channels.values().map(commands).fold(Load::default(), |sum, commands| Load {
        channels: sum.channels + usize::from(commands > 0),
        commands: sum.commands + commands,
    })
}

impl Drop for Claim {
    fn drop(&mut self) {
        let mut channels = self.backlog.channels();
        let Some(Channel { players, .. }) = channels.get_mut(&self.channel) else { return };
        if let Some(index) = players.iter().position(|&player| player == self.player) {
            players.swap_remove(index);
        }
        if players.is_empty() {
            channels.remove(&self.channel);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ids::ServerId;

    /// Each command is its server, its channel and its player.
    fn admit(backlog: &Arc<Backlog>, commands: impl IntoIterator<Item = (u64, u64, u64)>) -> Vec<Claim> {
        let admit = |(server, channel, player)| {
            backlog.admit_typed(Place { server: Some(ServerId(server)), channel: ChannelId(channel) }, PlayerId(player))
        };
        commands.into_iter().filter_map(admit).collect()
    }

    fn backlog() -> Arc<Backlog> {
        Backlog::new(Arc::new(Demand::new()))
    }

    #[test]
    fn one_player_gets_a_small_part_wherever_they_type() {
        let backlog = backlog();
        assert_eq!(admit(&backlog, (0..1000).map(|n| (n, n, 7))).len(), ONE_PLAYER.channels);
        let held = admit(&backlog, (0..1000).map(|n| (1, n % 5, 7)));
        assert_eq!((held.len(), admit(&backlog, [(1, 1, 8)]).len()), (ONE_PLAYER.commands, 1));
        drop(held);
        assert!(backlog.size() == 0 && backlog.channels().is_empty());
    }

    #[test]
    fn servers_that_flood_come_to_equal_shares() {
        let backlog = backlog();
        let mut held = admit(&backlog, (0..1000).map(|n| (1, n, n)));
        assert_eq!(held.len(), 50);
        // The first server always asks first, and the oldest command is always the next to be answered.
        for n in 0..500 {
            held.extend(admit(&backlog, [(1, 1000 + n, n), (2, 2000 + n, n)]));
            held.remove(0);
            held.extend(admit(&backlog, [(1, 3000 + n, n), (2, 4000 + n, n)]));
        }
        let second =
            backlog.channels().values().filter(|channel| channel.server == ServerOrDm::Server(ServerId(2))).count();
        assert!(second.abs_diff(held.len() - second) <= 2, "{second} of {}", held.len());
    }

    #[test]
    fn a_quiet_server_gets_in_however_many_others_flood() {
        for servers in [1, 20, 2000] {
            let backlog = backlog();
            let flood = admit(&backlog, (0..20_000).map(|n| (n % servers, n % 2000, n)));
            let quiet = admit(&backlog, [(9999, 9999, 1), (9999, 9999, 2)]);
            assert_eq!((quiet.len(), backlog.size()), (2, flood.len() + 2), "beside {servers}");
            assert!(backlog.size() <= WHOLE_BOT.commands && backlog.channels().len() <= WHOLE_BOT.channels);
        }
    }

    #[test]
    fn interactions_are_refused_one_past_their_limit() {
        let backlog = backlog();
        let held: Vec<_> = (0..=MOST_INTERACTIONS).filter_map(|_| backlog.admit_interaction(Place::TERMINAL)).collect();
        assert_eq!((held.len(), backlog.size()), (MOST_INTERACTIONS, MOST_INTERACTIONS));
    }
}
