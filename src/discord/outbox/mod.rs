//! One queue for each active channel, which keeps replies in the order of their commands.

mod courier;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::Instant;

use self::courier::Courier;
use super::responder::Responder;
use super::rest::Rest;
use super::tasks::Tasks;
use crate::ids::{ChannelId, Ticket};
use crate::text::Page;

/// How many commands may wait for their answer in one channel.
const QUEUE_LIMIT: usize = 100;

/// Commands closer together than this are a burst.
const BURST_GAP: Duration = Duration::from_millis(300);

pub struct Post {
    pub page: Page,
    pub ticket: Ticket,
    /// The interaction that this answers, if any.
    pub responder: Option<Arc<Responder>>,
}

/// A place in a channel's queue. Dropping it gives the place up.
pub struct Turn {
    post: oneshot::Sender<Post>,
    /// Held while deleting, so that one channel's deletions take one of the bot's requests at a time.
    pub deleting: Arc<tokio::sync::Mutex<()>>,
}

impl Turn {
    pub fn fill(self, post: Post) {
        let _ = self.post.send(post);
    }
}

pub enum Admission {
    Accepted(Turn),
    /// The queue is full. The first command to find it so gets a turn in which to say that.
    Flooded(Option<Turn>),
}

struct Slot {
    post: oneshot::Receiver<Post>,
    in_burst: bool,
}

struct Queue {
    slots: mpsc::UnboundedSender<Slot>,
    waiting: usize,
    last_arrival: Option<Instant>,
    flooded: bool,
    deleting: Arc<tokio::sync::Mutex<()>>,
}

impl Queue {
    fn push(&mut self) -> Turn {
        let (sender, post) = oneshot::channel();
        let in_burst = self.last_arrival.replace(Instant::now()).is_some_and(|last| last.elapsed() < BURST_GAP);
        self.waiting += 1;
        let _ = self.slots.send(Slot { post, in_burst });
        Turn { post: sender, deleting: Arc::clone(&self.deleting) }
    }
}

#[derive(Clone)]
pub struct Outbox {
    rest: Arc<Rest>,
    tasks: Tasks,
    queues: Arc<Mutex<HashMap<ChannelId, Queue>>>,
}

impl Outbox {
    pub fn new(rest: Arc<Rest>, tasks: Tasks) -> Self {
        Self { rest, tasks, queues: Arc::default() }
    }

    /// `wants_notice` is false for a command that can be told of a flood in private.
    pub fn admit(&self, channel: ChannelId, wants_notice: bool) -> Admission {
        self.with_queue(channel, |queue| {
            if queue.waiting < QUEUE_LIMIT {
                return Admission::Accepted(queue.push());
            }
            let is_first = wants_notice && !std::mem::replace(&mut queue.flooded, true);
            Admission::Flooded(is_first.then(|| queue.push()))
        })
    }

    /// A turn at the back for a command that was admitted, and stepped aside for slow work.
    pub fn rejoin(&self, channel: ChannelId) -> Turn {
        self.with_queue(channel, Queue::push)
    }

    fn with_queue<T>(&self, channel: ChannelId, work: impl FnOnce(&mut Queue) -> T) -> T {
        work(self.queues().entry(channel).or_insert_with(|| {
            let (slots, inbox) = mpsc::unbounded_channel();
            self.tasks.spawn(Courier::new(self.clone(), channel, inbox).run());
            Queue { slots, waiting: 0, last_arrival: None, flooded: false, deleting: Arc::default() }
        }))
    }

    fn queues(&self) -> MutexGuard<'_, HashMap<ChannelId, Queue>> {
        self.queues.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn count_off(&self, channel: ChannelId) {
        if let Some(queue) = self.queues().get_mut(&channel) {
            queue.waiting -= 1;
            queue.flooded &= queue.waiting > 0;
        }
    }

    fn last_arrival(&self, channel: ChannelId) -> Option<Instant> {
        self.queues().get(&channel)?.last_arrival
    }

    /// Drops the queue, unless something has just joined it.
    fn retire(&self, channel: ChannelId) {
        let mut queues = self.queues();
        if queues.get(&channel).is_some_and(|queue| queue.waiting == 0) {
            queues.remove(&channel);
        }
    }
}
