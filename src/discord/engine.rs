//! The app on a thread of its own, so that a slow disk stalls no heartbeat and no acknowledgement.

use std::sync::{Mutex, PoisonError, mpsc};
use std::time::{Duration, Instant};

use jiff::Timestamp;
use tokio::sync::{Semaphore, oneshot};

use crate::app::{App, Finding, Query, Search};
use crate::command::{Refusal, Reply};
use crate::ids::PlayerId;

const TIDY_EVERY: Duration = Duration::from_secs(60);
/// While there is a backlog to delete.
const TIDY_AGAIN: Duration = Duration::from_millis(200);

/// How much slow work may be waiting in a lane, and how much of it for one player.
const WAITING: usize = 32;
const WAITING_EACH: usize = 3;

type Job = Box<dyn FnOnce(&mut App) + Send>;

pub struct Engine {
    jobs: mpsc::Sender<Job>,
    searches: Lane,
    queries: Lane,
}

impl Engine {
    /// The future completes when the thread has ended: once the engine is dropped, or by a panic.
    pub fn start(mut app: App) -> (Self, impl Future<Output = ()>) {
        let (jobs, inbox) = mpsc::channel::<Job>();
        let (alive, ended) = oneshot::channel::<()>();
        std::thread::spawn(move || {
            let mut next_tidy = Instant::now();
            loop {
                if Instant::now() >= next_tidy {
                    let more = app.tidy(Timestamp::now());
                    next_tidy = Instant::now() + if more { TIDY_AGAIN } else { TIDY_EVERY };
                }
                match inbox.recv_timeout(next_tidy.saturating_duration_since(Instant::now())) {
                    Ok(job) => job(&mut app),
                    Err(mpsc::RecvTimeoutError::Timeout) => {}
                    Err(mpsc::RecvTimeoutError::Disconnected) => break,
                }
            }
            drop(app);
            drop(alive);
        });
        // One core is left for moves.
        let spare_cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() - 1).clamp(1, 4);
        (Self { jobs, searches: Lane::new(spare_cores), queries: Lane::new(1) }, async { drop(ended.await) })
    }

    /// Jobs run in the order of these calls.
    pub fn tell(&self, job: impl FnOnce(&mut App) + Send + 'static) {
        let _ = self.jobs.send(Box::new(job));
    }

    /// The job takes its place in the order now, not when the answer is awaited.
    pub fn ask<T: Send + 'static>(&self, job: impl FnOnce(&mut App) -> T + Send + 'static) -> oneshot::Receiver<T> {
        let (answer, answered) = oneshot::channel();
        self.tell(move |app| drop(answer.send(job(app))));
        answered
    }

    /// Off both the async thread and the app's, like [`query`](Self::query).
    pub async fn search(&self, player: PlayerId, search: Search) -> Finding {
        let finding = self.searches.run(player, || search.run()).await;
        finding.unwrap_or_else(|undone| Finding::Reply(Box::new(undone.into())))
    }

    pub async fn query(&self, player: PlayerId, query: Query) -> Reply {
        self.queries.run(player, || query.run()).await.unwrap_or_else(Reply::from)
    }
}

#[derive(Debug, PartialEq, Eq)]
enum Undone {
    Busy,
    Crashed,
}

impl From<Undone> for Reply {
    fn from(undone: Undone) -> Self {
        match undone {
            Undone::Busy => Self::Refused(Refusal::Busy),
            Undone::Crashed => Self::Failed,
        }
    }
}

/// Slow work of one kind: a few at a time, with a bounded line.
struct Lane {
    running: Semaphore,
    line: Mutex<Vec<PlayerId>>,
}

impl Lane {
    fn new(at_once: usize) -> Self {
        Self { running: Semaphore::new(at_once), line: Mutex::default() }
    }

    async fn run<T: Send + 'static>(
        &self,
        player: PlayerId,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Undone> {
        let line = || self.line.lock().unwrap_or_else(PoisonError::into_inner);
        {
            let mut line = line();
            if line.len() >= WAITING || line.iter().filter(|&&other| other == player).count() >= WAITING_EACH {
                return Err(Undone::Busy);
            }
            line.push(player);
        }
        let _turn = self.running.acquire().await;
        let result = tokio::task::spawn_blocking(work).await;
        let mut line = line();
        if let Some(place) = line.iter().position(|&other| other == player) {
            line.swap_remove(place);
        }
        result.map_err(|_| Undone::Crashed)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn a_lane_refuses_one_past_each_limit_and_then_recovers() {
        let lane = Lane::new(1);
        for (players, allowed) in [(vec![7; WAITING_EACH + 1], WAITING_EACH), ((0..=WAITING as u64).collect(), WAITING)]
        {
            let held = lane.running.acquire().await;
            let mut all = std::pin::pin!(futures_util::future::maybe_done(join_all(
                players.iter().map(|&player| lane.run(PlayerId(player), || ()))
            )));
            // Everyone gets in line before any work can start.
            tokio::select! {
                biased;
                () = &mut all => unreachable!("the lane is held"),
                () = tokio::task::yield_now() => drop(held),
            }
            all.as_mut().await;
            let results = all.take_output().unwrap();
            assert_eq!(results.iter().filter(|result| result.is_ok()).count(), allowed);
            assert_eq!(results.iter().filter(|&result| *result == Err(Undone::Busy)).count(), 1);
        }
    }
}
