//! The app on a thread of its own, so that a slow disk stalls no heartbeat and no acknowledgement.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use tokio::sync::oneshot;

use super::work_queue::WorkQueue;
use crate::app::{App, Clock, Finding, Query, Recapped, Recaps, Search};
use crate::ids::PlayerId;
use crate::vocabulary::{Answer, Effects, Reply};

const TIDY_EVERY: Duration = Duration::from_secs(60);
/// While there is a backlog to delete.
const TIDY_AGAIN: Duration = Duration::from_millis(200);

type Job = Box<dyn FnOnce(&mut App, Timestamp) + Send>;

pub struct AppThread {
    jobs: mpsc::Sender<Job>,
    searches: WorkQueue,
    queries: WorkQueue,
}

impl AppThread {
    /// The future completes when the thread has ended: once this handle is dropped, or by a panic.
    pub fn start(app: App) -> (Self, impl Future<Output = ()>) {
        let (jobs, waiting) = mpsc::channel();
        let (alive, ended) = oneshot::channel::<()>();
        std::thread::spawn(move || {
            // The app is dropped first, so the database is closed by the time that the end is reported.
            run_jobs(app, &waiting);
            drop(alive);
        });
        // One core is left for moves.
        let spare_cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() - 1).clamp(1, 4);
        let (searches, queries) = (WorkQueue::new(spare_cores), WorkQueue::new(1));
        (Self { jobs, searches, queries }, async { drop(ended.await) })
    }

    /// Jobs run in the order of these calls.
    pub fn tell(&self, job: impl FnOnce(&mut App) + Send + 'static) {
        drop(self.ask(job));
    }

    /// The job takes its place in the order now, not when the answer is awaited.
    pub fn ask<T: Send + 'static>(&self, job: impl FnOnce(&mut App) -> T + Send + 'static) -> oneshot::Receiver<T> {
        self.ask_with_time(|app, _| job(app))
    }

    /// The job is given the time at which it runs, after the app has been told of any jump of the clock.
    pub fn ask_with_time<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut App, Timestamp) -> T + Send + 'static,
    ) -> oneshot::Receiver<T> {
        let (answer, answered) = oneshot::channel();
        // If the thread has ended, the receiver says so.
        let _ = self.jobs.send(Box::new(move |app, now| {
            let _ = answer.send(job(app, now));
        }));
        answered
    }

    pub async fn search(&self, player: PlayerId, search: Search) -> Finding {
        let finding = self.searches.run(player, || search.run()).await;
        finding.unwrap_or_else(|error| Answer::private(Reply::from(error)).into())
    }

    /// They wait with the queries, under an id that no player has.
    pub async fn recaps(&self, recaps: Recaps) -> Recapped {
        self.queries.run(PlayerId(0), || recaps.run()).await.unwrap_or_default()
    }

    pub async fn query(&self, player: PlayerId, query: Query) -> Effects {
        self.queries
            .run(player, || query.run())
            .await
            .unwrap_or_else(|error| Answer::private(Reply::from(error)).into())
    }
}

fn run_jobs(mut app: App, jobs: &mpsc::Receiver<Job>) {
    let mut clock = Clock::start(&mut app);
    let mut next_tidy = Instant::now();
    loop {
        if Instant::now() >= next_tidy {
            let now = clock.read(&mut app);
            let has_more = app.tidy(now);
            next_tidy = Instant::now() + if has_more { TIDY_AGAIN } else { TIDY_EVERY };
        }
        match jobs.recv_timeout(next_tidy.saturating_duration_since(Instant::now())) {
            Ok(job) => {
                let now = clock.read(&mut app);
                job(&mut app, now);
            }
            Err(mpsc::RecvTimeoutError::Timeout) => {}
            Err(mpsc::RecvTimeoutError::Disconnected) => return,
        }
    }
}
