//! How much each server has asked of the bot lately, by which Discord's allowance is shared out.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::Instant;

use crate::ids::{ChannelId, ServerId};
use crate::matches::Place;

/// A command counts for between one and two of these.
const PERIOD: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ServerOrDm {
    Server(ServerId),
    Dm(ChannelId),
}

impl From<Place> for ServerOrDm {
    fn from(place: Place) -> Self {
        place.server.map_or(Self::Dm(place.channel), Self::Server)
    }
}

pub struct Demand(Mutex<Counts>);

struct Counts {
    current: HashMap<ServerOrDm, usize>,
    previous: HashMap<ServerOrDm, usize>,
    since: Instant,
}

impl Demand {
    pub fn new() -> Self {
        Self(Mutex::new(Counts { current: HashMap::new(), previous: HashMap::new(), since: Instant::now() }))
    }

    /// Skipped commands count too, since they are what tells a flood from ordinary play.
    pub fn count_command(&self, asker: ServerOrDm) {
        *self.counts().current.entry(asker).or_default() += 1;
    }

    pub fn of(&self, asker: ServerOrDm) -> usize {
        let counts = self.counts();
        counts.current.get(&asker).into_iter().chain(counts.previous.get(&asker)).sum()
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        let mut counts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let age = counts.since.elapsed();
        if age >= PERIOD {
            let ended = std::mem::take(&mut counts.current);
            (counts.previous, counts.since) = (if age < 2 * PERIOD { ended } else { HashMap::new() }, Instant::now());
        }
        counts
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_command_counts_for_one_more_period_and_is_then_forgotten() {
        let (demand, server) = (Demand::new(), ServerOrDm::Server(ServerId(1)));
        demand.count_command(server);
        for expected in [1, 1, 0] {
            assert_eq!((demand.of(server), demand.of(ServerOrDm::Dm(ChannelId(1)))), (expected, 0));
            tokio::time::advance(PERIOD).await;
        }
    }
}
