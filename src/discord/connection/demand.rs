//! How much each server has asked of the bot lately, by which Discord's allowance is shared out.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::{Mutex, MutexGuard};
use tokio::time::Instant;

use crate::ids::{ChannelId, ServerId};
use crate::matches::Place;

/// Each count is halved this often.
const HALF_LIFE: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ServerOrDm {
    Server(ServerId),
    Dm(ChannelId),
}

impl From<Place> for ServerOrDm {
    fn from(place: Place) -> Self {
        place.server().map_or(Self::Dm(place.channel), Self::Server)
    }
}

pub struct Demand(Mutex<Counts>);

struct Counts {
    commands: HashMap<ServerOrDm, u64>,
    sum: u64,
    sum_of_squares: u64,
    halved_at: Instant,
}

impl Demand {
    pub fn new() -> Self {
        Self(Mutex::new(Counts { commands: HashMap::new(), sum: 0, sum_of_squares: 0, halved_at: Instant::now() }))
    }

    /// Skipped commands count too, since they are what tells a flood from ordinary play.
    pub fn count_command(&self, asker: ServerOrDm) {
        let counts = &mut *self.counts();
        let commands = counts.commands.entry(asker).or_default();
        counts.sum += 1;
        counts.sum_of_squares += 2 * *commands + 1;
        *commands += 1;
    }

    /// Whether it has asked under half as much as the server of an average command has.
    pub fn is_quiet(&self, asker: ServerOrDm) -> bool {
        let counts = self.counts();
        let own = counts.commands.get(&asker).copied().unwrap_or(0);
        2 * own * counts.sum < counts.sum_of_squares
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        let mut counts = self.0.lock();
        while counts.halved_at.elapsed() >= HALF_LIFE {
            counts.halved_at += HALF_LIFE;
            counts.commands.retain(|_, commands| {
                *commands /= 2;
                *commands > 0
            });
            counts.sum = counts.commands.values().sum();
            counts.sum_of_squares = counts.commands.values().map(|commands| commands * commands).sum();
        }
        counts
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_server_is_quiet_only_beside_busier_ones_and_a_flood_is_forgotten() {
        let demand = Demand::new();
        let [flood, friends] = [1, 2].map(|id| ServerOrDm::Server(ServerId(id)));
        (0..10).for_each(|_| demand.count_command(friends));
        assert!(!demand.is_quiet(friends));
        (0..1000).for_each(|_| demand.count_command(flood));
        assert_eq!([flood, friends].map(|server| demand.is_quiet(server)), [false, true]);
        tokio::time::advance(10 * HALF_LIFE).await;
        (0..10).for_each(|_| demand.count_command(friends));
        assert_eq!([flood, friends].map(|server| demand.is_quiet(server)), [true, false]);
    }
}
