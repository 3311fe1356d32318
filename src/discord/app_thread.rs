//! The app on a thread of its own, so that a slow disk stalls no heartbeat and no acknowledgement.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use tokio::sync::mpsc::UnboundedSender;
use tokio::sync::{Mutex, oneshot};

use super::connection::clock;
use super::work_queue::{Requester, WorkQueue};
use crate::app::App;
use crate::engine::{Change, Finish, SharedReader, Slow, Work, finish_with};
use crate::vocabulary::Context;

const TIDY_EVERY: Duration = Duration::from_secs(60);
/// The pause between two batches of a backlog, in which moves go first.
pub const BATCH_GAP: Duration = Duration::from_millis(3);

type Job = Box<dyn FnOnce(&mut App, Timestamp) + Send>;

pub struct AppThread {
    // The reader is dropped first, so that the thread's connection to the database is the last to close.
    reader: SharedReader,
    jobs: mpsc::Sender<Job>,
    searches: WorkQueue,
    queries: WorkQueue,
    /// Slow work that nobody asked for takes these locks and so goes one piece at a time. A queue would turn it away if
    /// much of it were waiting.
    upkeep_search: Mutex<()>,
    upkeep_query: Mutex<()>,
}

impl AppThread {
    /// Starts the thread, which sends each change that a private screen may show to `changes`. The future completes
    /// when the thread has ended, which is when this handle is dropped or the thread panics.
    pub fn start(app: App, changes: UnboundedSender<Change>) -> (Self, impl Future<Output = ()>) {
        let reader = app.reader().clone();
        let (jobs, waiting) = mpsc::channel();
        let (alive, ended) = oneshot::channel::<()>();
        std::thread::spawn(move || {
            // The app is dropped first, so the database is closed by the time that the end is reported.
            run_jobs(app, &waiting, &changes);
            drop(alive);
        });
        // One core is left for moves.
        let spare_cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() - 1).clamp(1, 4);
        let searches = WorkQueue::new(spare_cores);
        let queries = WorkQueue::new(1);
        let thread =
            Self { jobs, reader, searches, queries, upkeep_search: Mutex::new(()), upkeep_query: Mutex::new(()) };
        (thread, async { drop(ended.await) })
    }

    /// Queues a job without waiting for it. Jobs run in the order in which they are queued.
    pub fn tell(&self, job: impl FnOnce(&mut App) + Send + 'static) {
        drop(self.ask(job));
    }

    pub fn tell_with_time(&self, job: impl FnOnce(&mut App, Timestamp) + Send + 'static) {
        drop(self.ask_with_time(job));
    }

    /// Queues a job and gives its result later. The job takes its place in the order now, not when the result is
    /// awaited.
    pub fn ask<T: Send + 'static>(&self, job: impl FnOnce(&mut App) -> T + Send + 'static) -> oneshot::Receiver<T> {
        self.ask_with_time(|app, _| job(app))
    }

    /// Queues a job that is given the time at which it runs.
    pub fn ask_with_time<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut App, Timestamp) -> T + Send + 'static,
    ) -> oneshot::Receiver<T> {
        let (answer, answered) = oneshot::channel();
        // If the thread has ended, the caller learns of that from the receiver.
        let _ = self.jobs.send(Box::new(move |app, now| {
            let _ = answer.send(job(app, now));
        }));
        answered
    }

    pub async fn work(&self, context: &Context, mut work: Work) -> Finish {
        let instead = work.instead.take();
        let queue = if work.is_query { &self.queries } else { &self.searches };
        let reader = self.reader.clone();
        let requester = Requester { server: context.place.server(), player: Some(context.player.id) };
        let finish = queue.run(requester, move || work.run(&reader)).await;
        finish.unwrap_or_else(|refusal| finish_with(instead.map(Into::into).ok_or(refusal.into())))
    }

    /// Does slow work that nobody asked for. If that fails it gives `None`, and the app later offers an announcement
    /// again.
    pub async fn work_out<T: Send + 'static>(&self, slow: Slow<T>) -> Option<T> {
        let (queue, turn) =
            if slow.is_query { (&self.queries, &self.upkeep_query) } else { (&self.searches, &self.upkeep_search) };
        let _turn = turn.lock().await;
        let reader = self.reader.clone();
        queue.run(Requester::UPKEEP, move || slow.run(&reader)).await.ok()?
    }
}

fn run_jobs(mut app: App, jobs: &mpsc::Receiver<Job>, changes: &UnboundedSender<Change>) {
    app.note_start(clock::now());
    let mut next_tidy = Instant::now();
    loop {
        if Instant::now() >= next_tidy {
            let has_more = app.tidy(clock::now());
            next_tidy = Instant::now() + if has_more { BATCH_GAP } else { TIDY_EVERY };
        }
        for change in app.take_changes() {
            // Nobody listens once the bot is stopping.
            let _ = changes.send(change);
        }
        match jobs.recv_timeout(next_tidy.saturating_duration_since(Instant::now())) {
            Ok(job) => job(&mut app, clock::now()),
            Err(mpsc::RecvTimeoutError::Timeout) => {}
            Err(mpsc::RecvTimeoutError::Disconnected) => return,
        }
    }
}
