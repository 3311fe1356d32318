//! One queue for each active channel, which keeps replies in the order of their commands.

mod inbox;
mod sender;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::Instant;

use self::inbox::Inbox;
use self::sender::Sender;
use super::{Delivery, Responder};
use crate::discord::app_thread::AppThread;
use crate::discord::tasks::Tasks;
use crate::ids::{ChannelId, MatchId, MessageId};
use crate::matches::Place;
use crate::screen::Screen;
use crate::vocabulary::Announcement;

/// How many commands may wait for their answer in one channel.
const QUEUE_LIMIT: usize = 100;

/// Commands closer together than this are a burst.
const BURST_GAP: Duration = Duration::from_millis(300);

pub enum Item {
    Post(Post),
    Update(Update),
}

pub struct Post {
    pub screen: Screen,
    pub nonce: String,
    /// The interaction that this answers, if any.
    pub responder: Option<Arc<Responder>>,
    pub announces: Option<Announcement>,
}

/// A change to a match's live message.
pub struct Update {
    pub id: MatchId,
    pub message: Option<MessageId>,
    pub screen: Screen,
    /// For the new message, should the old one be gone.
    pub nonce: String,
    /// The press that this answers, if it was on a public board.
    pub responder: Option<Arc<Responder>>,
}

/// A place in a channel's queue. Dropping it gives the place up.
pub struct Reservation {
    items: oneshot::Sender<Vec<Item>>,
    /// Held while deleting, so that one channel's deletions take one of the bot's requests at a time.
    pub deleting: Arc<tokio::sync::Mutex<()>>,
}

impl Reservation {
    pub fn fill(self, items: Vec<Item>) {
        let _ = self.items.send(items);
    }
}

pub enum Admission {
    Accepted(Reservation),
    /// The queue is full. The first command to find it so gets a place in which to say that.
    Flooded(Option<Reservation>),
}

/// The sender's end of a reservation.
struct Slot {
    items: oneshot::Receiver<Vec<Item>>,
    is_in_burst: bool,
}

struct Queue {
    slots: mpsc::UnboundedSender<Slot>,
    waiting: usize,
    last_arrival: Option<Instant>,
    is_flooded: bool,
    deleting: Arc<tokio::sync::Mutex<()>>,
}

impl Queue {
    fn push(&mut self) -> Reservation {
        let (sender, items) = oneshot::channel();
        let is_in_burst = self.last_arrival.replace(Instant::now()).is_some_and(|last| last.elapsed() < BURST_GAP);
        self.waiting += 1;
        let _ = self.slots.send(Slot { items, is_in_burst });
        Reservation { items: sender, deleting: Arc::clone(&self.deleting) }
    }
}

#[derive(Clone)]
pub struct Outbox {
    delivery: Arc<Delivery>,
    app: Arc<AppThread>,
    tasks: Tasks,
    queues: Arc<Mutex<HashMap<ChannelId, Queue>>>,
}

impl Outbox {
    pub fn new(delivery: Arc<Delivery>, app: Arc<AppThread>, tasks: Tasks) -> Self {
        Self { delivery, app, tasks, queues: Arc::default() }
    }

    /// `wants_notice` is false for a command that can be told of a flood in private, or need not be told.
    pub fn admit(&self, place: Place, wants_notice: bool) -> Admission {
        self.with_queue(place, |queue| {
            if queue.waiting < QUEUE_LIMIT {
                return Admission::Accepted(queue.push());
            }
            let is_first = wants_notice && !std::mem::replace(&mut queue.is_flooded, true);
            Admission::Flooded(is_first.then(|| queue.push()))
        })
    }

    /// A place at the back, whatever the limit: for a deadline, or a command that stepped aside for slow work.
    pub fn reserve(&self, place: Place) -> Reservation {
        self.with_queue(place, Queue::push)
    }

    fn with_queue<T>(&self, place: Place, work: impl FnOnce(&mut Queue) -> T) -> T {
        work(self.queues().entry(place.channel).or_insert_with(|| {
            let (slots, receiver) = mpsc::unbounded_channel();
            self.tasks.spawn(Sender::new(self.clone(), place, Inbox::new(self.clone(), place.channel, receiver)).run());
            Queue { slots, waiting: 0, last_arrival: None, is_flooded: false, deleting: Arc::default() }
        }))
    }

    fn queues(&self) -> MutexGuard<'_, HashMap<ChannelId, Queue>> {
        self.queues.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn count_as_taken(&self, channel: ChannelId) {
        if let Some(queue) = self.queues().get_mut(&channel) {
            queue.waiting -= 1;
            queue.is_flooded &= queue.waiting > 0;
        }
    }

    fn last_arrival(&self, channel: ChannelId) -> Option<Instant> {
        self.queues().get(&channel)?.last_arrival
    }

    /// Drops the queue unless something is waiting in it, and says whether it did.
    fn close_if_empty(&self, channel: ChannelId) -> bool {
        let mut queues = self.queues();
        let is_empty = queues.get(&channel).is_none_or(|queue| queue.waiting == 0);
        if is_empty {
            queues.remove(&channel);
        }
        is_empty
    }
}
