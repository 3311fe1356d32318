//! Slow work, kept off both the network thread and the app's.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, mpsc};

use parking_lot::Mutex;
use tokio::sync::{Semaphore, oneshot};

use crate::ids::{PlayerId, ServerId};
use crate::vocabulary::RequestRefusal;

/// How much work may be waiting in a queue: in all, for one server, and for one player.
const WAITING: usize = 64;
const WAITING_IN_A_SERVER: usize = 32;
const WAITING_EACH: usize = 3;

/// Whom a piece of work is for. All the DMs count as one server, and the bot's own upkeep as one more player there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Requester {
    pub server: Option<ServerId>,
    pub player: Option<PlayerId>,
}

impl Requester {
    pub const UPKEEP: Self = Self { server: None, player: None };
}

/// One piece of work, with the turns that it shares with the others of its player and of its server.
#[derive(Clone)]
struct Waiter {
    requester: Requester,
    players_turn: Arc<Semaphore>,
    servers_turn: Arc<Semaphore>,
}

type Job = Box<dyn FnOnce() + Send>;

/// Slow work of one kind: a few at a time, with a bound on how much may wait.
///
/// A server's next piece joins the line only when its last is done, so nobody waits behind two of another server's.
/// Within a server, players take turns in the same way.
pub struct WorkQueue {
    jobs: mpsc::Sender<Job>,
    waiting: Mutex<Vec<Waiter>>,
}

impl WorkQueue {
    /// A queue has threads of its own, because the allocator keeps a search's memory for each thread that has run one.
    pub fn new(threads: usize) -> Self {
        let (jobs, line) = mpsc::channel::<Job>();
        let line = Arc::new(Mutex::new(line));
        for _ in 0..threads {
            let line = Arc::clone(&line);
            std::thread::spawn(move || {
                let next = || line.lock().recv();
                while let Ok(job) = next() {
                    // If a job panics, its requester gets no result and reports a failure.
                    let _ = catch_unwind(AssertUnwindSafe(job));
                }
            });
        }
        Self { jobs, waiting: Mutex::default() }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        requester: Requester,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, RequestRefusal> {
        let waiter = self.admit(requester)?;
        let _players_turn = waiter.players_turn.acquire().await;
        let _servers_turn = waiter.servers_turn.acquire().await;
        let (sender, result) = oneshot::channel();
        let _ = self.jobs.send(Box::new(move || {
            let _ = sender.send(work());
        }));
        let result = result.await;
        let mut waiting = self.waiting.lock();
        if let Some(place) = waiting.iter().position(|other| other.requester == requester) {
            waiting.swap_remove(place);
        }
        result.map_err(|_| RequestRefusal::Failed)
    }

    fn admit(&self, requester: Requester) -> Result<Waiter, RequestRefusal> {
        let mut waiting = self.waiting.lock();
        let of_server: Vec<_> = waiting.iter().filter(|other| other.requester.server == requester.server).collect();
        let of_player: Vec<_> = waiting.iter().filter(|other| other.requester.player == requester.player).collect();
        if waiting.len() >= WAITING || of_server.len() >= WAITING_IN_A_SERVER || of_player.len() >= WAITING_EACH {
            return Err(RequestRefusal::Busy);
        }
        let new_turn = || Arc::new(Semaphore::new(1));
        let waiter = Waiter {
            requester,
            players_turn: of_player.first().map_or_else(new_turn, |other| Arc::clone(&other.players_turn)),
            servers_turn: of_server.first().map_or_else(new_turn, |other| Arc::clone(&other.servers_turn)),
        };
        waiting.push(waiter.clone());
        Ok(waiter)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use futures_util::future::join_all;

    use super::*;

    /// Queues one piece of work for each pair of a server and a player before any is run. Gives the players in the
    /// order in which their work ran.
    async fn run_all(queue: &WorkQueue, requesters: &[(u64, u64)]) -> Vec<u64> {
        let (release, held) = mpsc::channel::<()>();
        queue.jobs.send(Box::new(move || held.recv().unwrap())).unwrap();
        let order = Arc::new(Mutex::new(Vec::new()));
        let piece = |&(server, player)| {
            let order = Arc::clone(&order);
            let requester = Requester { server: Some(ServerId(server)), player: Some(PlayerId(player)) };
            queue.run(requester, move || order.lock().push(player))
        };
        let mut all = std::pin::pin!(join_all(requesters.iter().map(piece)));
        assert!(tokio::task::unconstrained(&mut all).now_or_never().is_none());
        release.send(()).unwrap();
        assert!(all.await.iter().all(|result| matches!(result, Ok(()) | Err(RequestRefusal::Busy))));
        order.lock().clone()
    }

    #[tokio::test]
    async fn nobody_waits_behind_more_than_one_piece_of_another_player_or_server() {
        let queue = WorkQueue::new(1);
        assert_eq!(run_all(&queue, &[(1, 1), (1, 1), (1, 1), (1, 2)]).await, [1, 2, 1, 1]);
        assert_eq!(run_all(&queue, &[(1, 1), (1, 2), (1, 3), (2, 4)]).await, [1, 4, 2, 3]);
    }

    #[tokio::test]
    async fn a_queue_refuses_one_past_each_limit_and_then_recovers() {
        let queue = WorkQueue::new(1);
        let one_past =
            |limit: usize, requester: fn(u64) -> (u64, u64)| Vec::from_iter((0..=limit as u64).map(requester));
        for requesters in [
            one_past(WAITING_EACH, |nth| (nth, 7)),
            one_past(WAITING_IN_A_SERVER, |nth| (7, nth)),
            one_past(WAITING, |nth| (nth, nth)),
        ] {
            assert_eq!(run_all(&queue, &requesters).await.len(), requesters.len() - 1);
        }
    }
}
