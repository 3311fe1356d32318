//! Slow work, kept off both the network thread and the app's.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::Semaphore;

use crate::ids::PlayerId;
use crate::vocabulary::RequestRefusal;

/// How much work may be waiting in a queue, and how much of it for one player.
const WAITING: usize = 32;
const WAITING_EACH: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Requester {
    Player(PlayerId),
    Upkeep,
}

/// Slow work of one kind: a few at a time, with a bound on how much may wait.
///
/// A requester's next piece joins the line only when their last is done, so nobody waits behind two of another's.
pub struct WorkQueue {
    running: Semaphore,
    /// Each piece of work, with the turn that it shares with the others of its requester.
    line: Mutex<Vec<(Requester, Arc<Semaphore>)>>,
}

impl WorkQueue {
    pub fn new(at_once: usize) -> Self {
        Self { running: Semaphore::new(at_once), line: Mutex::default() }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        requester: Requester,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, RequestRefusal> {
        let turn = {
            let mut line = self.line.lock();
            let own: Vec<_> = line.iter().filter(|(other, _)| *other == requester).collect();
            if line.len() >= WAITING || own.len() >= WAITING_EACH {
                return Err(RequestRefusal::Busy);
            }
            let turn = own.first().map_or_else(|| Arc::new(Semaphore::new(1)), |(_, turn)| Arc::clone(turn));
            line.push((requester, Arc::clone(&turn)));
            turn
        };
        let _turn = turn.acquire().await;
        let _running = self.running.acquire().await;
        let result = tokio::task::spawn_blocking(work).await;
        let mut line = self.line.lock();
        if let Some(place) = line.iter().position(|(other, _)| *other == requester) {
            line.swap_remove(place);
        }
        result.map_err(|_| RequestRefusal::Failed)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn nobody_waits_behind_more_than_one_piece_of_another_player() {
        let (queue, order) = (WorkQueue::new(1), Arc::new(Mutex::new(Vec::new())));
        let piece = |player| {
            let order = Arc::clone(&order);
            queue.run(Requester::Player(PlayerId(player)), move || order.lock().push(player))
        };
        join_all([1, 1, 1, 2].map(piece)).await;
        assert_eq!(*order.lock(), [1, 2, 1, 1]);
    }

    #[tokio::test]
    async fn a_queue_refuses_one_past_each_limit_and_then_recovers() {
        let queue = WorkQueue::new(1);
        for (players, allowed) in [(vec![7; WAITING_EACH + 1], WAITING_EACH), ((0..=WAITING as u64).collect(), WAITING)]
        {
            let held = queue.running.acquire().await;
            let mut all = std::pin::pin!(futures_util::future::maybe_done(join_all(
                players.iter().map(|&player| queue.run(Requester::Player(PlayerId(player)), || ()))
            )));
            // Everyone gets in line before any work can start.
            tokio::select! {
                biased;
                () = &mut all => unreachable!("the queue is held"),
                () = tokio::task::yield_now() => drop(held),
            }
            all.as_mut().await;
            let results = all.take_output().unwrap();
            assert_eq!(results.iter().filter(|result| result.is_ok()).count(), allowed);
            assert_eq!(results.iter().filter(|&result| *result == Err(RequestRefusal::Busy)).count(), 1);
        }
    }
}
