//! The app on a thread of its own, so that a slow disk stalls no heartbeat and no acknowledgement.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError, Weak, mpsc};
use std::time::{Duration, Instant};

use jiff::Timestamp;
use tokio::sync::oneshot;

use super::work_queue::WorkQueue;
use crate::app::{App, Clock, Finding, Query, Recapped, Recaps, Search};
use crate::ids::PlayerId;
use crate::vocabulary::{Answer, Effects};

const TIDY_EVERY: Duration = Duration::from_secs(60);
/// While there is a backlog to delete.
const TIDY_AGAIN: Duration = Duration::from_millis(200);

type Job = Box<dyn FnOnce(&mut App, Timestamp) + Send>;

struct Shared {
    app: Mutex<App>,
    jobs_waiting: AtomicUsize,
}

pub struct AppThread {
    jobs: mpsc::Sender<Job>,
    /// The thread owns the app, so the database is closed by the time that the thread ends.
    shared: Weak<Shared>,
    searches: WorkQueue,
    queries: WorkQueue,
}

impl AppThread {
    /// The future completes when the thread has ended: once this handle is dropped, or by a panic.
    pub fn start(app: App) -> (Self, impl Future<Output = ()>) {
        let (jobs, inbox) = mpsc::channel();
        let (alive, ended) = oneshot::channel::<()>();
        let owned = Arc::new(Shared { app: Mutex::new(app), jobs_waiting: AtomicUsize::new(0) });
        let shared = Arc::downgrade(&owned);
        std::thread::spawn(move || {
            run_jobs(&owned, &inbox);
            drop(owned);
            drop(alive);
        });
        // One core is left for moves.
        let spare_cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() - 1).clamp(1, 4);
        let (searches, queries) = (WorkQueue::new(spare_cores), WorkQueue::new(1));
        (Self { jobs, shared, searches, queries }, async { drop(ended.await) })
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
        if let Some(shared) = self.shared.upgrade() {
            shared.jobs_waiting.fetch_add(1, Ordering::SeqCst);
            let _ = self.jobs.send(Box::new(move |app, now| drop(answer.send(job(app, now)))));
        }
        answered
    }

    /// Runs a job on the caller's thread if none is ahead of it, which saves waking two threads.
    /// The job must not touch the disk.
    pub fn if_idle<T>(&self, job: impl FnOnce(&mut App) -> Option<T>) -> Option<T> {
        let shared = self.shared.upgrade().filter(|shared| shared.jobs_waiting.load(Ordering::SeqCst) == 0)?;
        let mut app = shared.app.try_lock().ok()?;
        job(&mut app)
    }

    pub async fn search(&self, player: PlayerId, search: Search) -> Finding {
        let finding = self.searches.run(player, || search.run()).await;
        finding.unwrap_or_else(|error| Answer::Private(error.into()).into())
    }

    /// They wait with the queries, under an id that no player has.
    pub async fn recaps(&self, recaps: Recaps) -> Recapped {
        self.queries.run(PlayerId(0), || recaps.run()).await.unwrap_or_default()
    }

    pub async fn query(&self, player: PlayerId, query: Query) -> Effects {
        self.queries.run(player, || query.run()).await.unwrap_or_else(|error| Answer::Private(error.into()).into())
    }
}

fn run_jobs(shared: &Shared, inbox: &mpsc::Receiver<Job>) {
    let app = || shared.app.lock().unwrap_or_else(PoisonError::into_inner);
    let (mut clock, mut next_tidy) = (Clock::start(&mut app()), Instant::now());
    loop {
        if Instant::now() >= next_tidy {
            let now = clock.read(&mut app());
            let has_more = app().tidy(now);
            next_tidy = Instant::now() + if has_more { TIDY_AGAIN } else { TIDY_EVERY };
        }
        match inbox.recv_timeout(next_tidy.saturating_duration_since(Instant::now())) {
            Ok(job) => {
                let now = clock.read(&mut app());
                job(&mut app(), now);
                shared.jobs_waiting.fetch_sub(1, Ordering::SeqCst);
            }
            Err(mpsc::RecvTimeoutError::Timeout) => {}
            Err(mpsc::RecvTimeoutError::Disconnected) => return,
        }
    }
}
