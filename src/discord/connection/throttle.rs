//! Discord's limit of 50 requests a second for the whole bot, shared out among servers.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::oneshot;
use tokio::time::{Instant, sleep};

use super::demand::{Demand, ServerOrDm};

/// A little under the limit, for `mastermind check` or a restart within the same second.
const PER_SECOND: usize = 45;

/// So many of those are kept for servers that have sent no more than `QUIET` commands lately.
const KEPT_FOR_QUIET: usize = 5;
const QUIET: usize = 20;

/// A request goes ahead of those of a server that has asked twice as much, unless they have waited this much longer.
const HEAD_START: Duration = Duration::from_secs(2);

pub struct Throttle {
    demand: Arc<Demand>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    in_use: usize,
    waiting: Vec<Waiter>,
}

struct Waiter {
    /// `None` for the bot's own needs.
    asker: Option<ServerOrDm>,
    since: Instant,
    grant: oneshot::Sender<Slot>,
}

/// One of the requests of a second. Dropping it unused gives it back at once.
pub struct Slot(Arc<Throttle>);

impl Throttle {
    pub fn new(demand: Arc<Demand>) -> Arc<Self> {
        Arc::new(Self { demand, state: Mutex::default() })
    }

    pub async fn slot(self: &Arc<Self>, asker: Option<ServerOrDm>) -> Option<Slot> {
        let (grant, granted) = oneshot::channel();
        self.state().waiting.push(Waiter { asker, since: Instant::now(), grant });
        self.grant_next();
        granted.await.ok()
    }

    fn grant_next(self: &Arc<Self>) {
        let mut state = self.state();
        let free = PER_SECOND - state.in_use;
        let rank = |(index, waiter): (usize, &Waiter)| {
            let demand = waiter.asker.map_or(0, |asker| self.demand.of(asker));
            let may_go = free > if demand > QUIET { KEPT_FOR_QUIET } else { 0 };
            may_go.then(|| (waiter.since + HEAD_START.mul_f64((demand.max(1) as f64).log2()), index))
        };
        let Some((_, index)) = state.waiting.iter().enumerate().filter_map(rank).min() else { return };
        let waiter = state.waiting.remove(index);
        state.in_use += 1;
        // If the waiter has gone, the slot is dropped here, which takes the lock again.
        drop(state);
        let _ = waiter.grant.send(Slot(Arc::clone(self)));
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Slot {
    /// Keeps it taken until a second after its answer, so that no delay on the way can bunch requests up.
    pub fn spend(self) {
        tokio::spawn(async move {
            sleep(Duration::from_secs(1)).await;
            drop(self);
        });
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        self.0.state().in_use -= 1;
        self.0.grant_next();
    }
}

#[cfg(test)]
mod tests {
    use tokio::task::JoinHandle;

    use super::*;
    use crate::ids::ServerId;

    /// Each gives the whole seconds that it waited.
    fn ask(throttle: &Arc<Throttle>, server: u64, commands: usize, requests: usize) -> Vec<JoinHandle<u64>> {
        let (server, began) = (ServerOrDm::Server(ServerId(server)), Instant::now());
        (0..commands).for_each(|_| throttle.demand.count_command(server));
        let request = |throttle: Arc<Throttle>| async move {
            throttle.slot(Some(server)).await.unwrap().spend();
            began.elapsed().as_secs()
        };
        (0..requests).map(|_| tokio::spawn(request(Arc::clone(throttle)))).collect()
    }

    async fn waits(requests: Vec<JoinHandle<u64>>) -> Vec<u64> {
        futures_util::future::try_join_all(requests).await.unwrap()
    }

    #[tokio::test(start_paused = true)]
    async fn a_flood_leaves_room_for_a_quiet_server_and_gives_way_to_a_busy_one() {
        let throttle = Throttle::new(Arc::new(Demand::new()));
        let (flood, quiet, busy) =
            (ask(&throttle, 1, 5000, 200), ask(&throttle, 2, QUIET, 5), ask(&throttle, 3, 100, 10));
        assert_eq!(waits(quiet).await, [0; 5]);
        assert_eq!(waits(busy).await, [1; 10]);
        let flood = waits(flood).await;
        assert_eq!(flood.iter().filter(|&&wait| wait == 0).count(), PER_SECOND - KEPT_FOR_QUIET);
        assert!(flood.is_sorted());
    }

    #[tokio::test(start_paused = true)]
    async fn the_busiest_server_is_not_kept_waiting_for_ever() {
        let throttle = Throttle::new(Arc::new(Demand::new()));
        ask(&throttle, 2, QUIET + 1, 100);
        let busiest = ask(&throttle, 1, 4 * (QUIET + 1), 1);
        for _ in 0..20 {
            ask(&throttle, 2, 0, 40);
            sleep(Duration::from_secs(1)).await;
        }
        assert!((4..10).contains(&waits(busiest).await[0]));
    }
}
