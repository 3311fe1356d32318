//! One queue for each active channel, which keeps replies in the order of their commands.

mod edits;
mod item;
mod ready_items;
mod sender;
mod unposted;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot};
use tokio::time::Instant;
use tokio_util::task::TaskTracker;

pub use self::item::{Item, Purpose, Unsent};
use self::item::{Post, Update};
use self::ready_items::ReadyItems;
use self::sender::Sender;
pub use self::unposted::advice;
use super::Delivery;
use crate::discord::gate::TurnedAway;
use crate::ids::ChannelId;
use crate::matches::Place;

/// Commands closer together than this are a burst.
const BURST_GAP: Duration = Duration::from_millis(300);

/// Saying that a command was skipped can take a request of its own, so the whole bot does that at most once in this
/// time.
const SKIP_NOTICE_GAP: Duration = Duration::from_secs(1);

/// A place in a channel's queue. Dropping it gives the place up.
pub struct Reservation {
    items: oneshot::Sender<Vec<Item>>,
}

impl Reservation {
    pub fn fill(self, items: Vec<Item>) {
        let _ = self.items.send(items);
    }
}

/// The sender's end of a reservation.
struct Turn {
    items: oneshot::Receiver<Vec<Item>>,
    is_in_burst: bool,
}

struct Queue {
    turns: mpsc::UnboundedSender<Turn>,
    waiting: usize,
    last_arrival: Option<Instant>,
    /// Whether the channel has been told that commands were skipped. It is told once, until it goes quiet and its queue
    /// is dropped.
    is_told_of_skip: bool,
}

impl Queue {
    fn push(&mut self) -> Reservation {
        let (sender, items) = oneshot::channel();
        let is_in_burst = self.last_arrival.is_some_and(|last| last.elapsed() < BURST_GAP);
        self.last_arrival = Some(Instant::now());
        self.waiting += 1;
        let _ = self.turns.send(Turn { items, is_in_burst });
        Reservation { items: sender }
    }
}

#[derive(Clone)]
pub struct Outbox {
    delivery: Arc<Delivery>,
    tasks: TaskTracker,
    queues: Arc<Mutex<HashMap<ChannelId, Queue>>>,
    next_skip_notice: Arc<Mutex<Instant>>,
}

impl Outbox {
    pub fn new(delivery: Arc<Delivery>, tasks: TaskTracker) -> Self {
        Self { delivery, tasks, queues: Arc::default(), next_skip_notice: Arc::new(Mutex::new(Instant::now())) }
    }

    /// Reserves a place in which to say that commands were skipped. Gives `None` if that has been said, or would add to
    /// a flood.
    pub fn reserve_for_skip_notice(&self, place: Place, why: TurnedAway) -> Option<Reservation> {
        match why {
            // Replies are piling up there anyway, and the notice joins them.
            TurnedAway::ChannelFull => {}
            TurnedAway::ChannelHeld if self.queues.lock().contains_key(&place.channel) => {}
            TurnedAway::ChannelHeld => return None,
            TurnedAway::BotFull => {
                let mut next = self.next_skip_notice.lock();
                if Instant::now() < *next {
                    return None;
                }
                *next = Instant::now() + SKIP_NOTICE_GAP;
            }
        }
        self.with_queue(place, |queue| {
            if queue.is_told_of_skip {
                return None;
            }
            queue.is_told_of_skip = true;
            Some(queue.push())
        })
    }

    /// Reserves a place at the back of the channel's queue.
    pub fn reserve(&self, place: Place) -> Reservation {
        self.with_queue(place, Queue::push)
    }

    /// Whether the channel has nothing waiting or on its way, and has had no command for a moment.
    pub fn is_idle(&self, channel: ChannelId) -> bool {
        !self.queues.lock().contains_key(&channel)
    }

    fn with_queue<T>(&self, place: Place, work: impl FnOnce(&mut Queue) -> T) -> T {
        let mut queues = self.queues.lock();
        let queue = queues.entry(place.channel).or_insert_with(|| self.start_queue(place));
        work(queue)
    }

    /// Makes an empty queue, and starts the task that sends what is put in it.
    fn start_queue(&self, place: Place) -> Queue {
        let (turns, receiver) = mpsc::unbounded_channel();
        let ready_items = ReadyItems::new(self.clone(), place.channel, receiver);
        self.tasks.spawn(Sender::new(self.clone(), place, ready_items).run());
        Queue { turns, waiting: 0, last_arrival: None, is_told_of_skip: false }
    }

    fn count_as_taken(&self, channel: ChannelId) {
        if let Some(queue) = self.queues.lock().get_mut(&channel) {
            queue.waiting -= 1;
        }
    }

    /// When the latest place in the queue of the channel was reserved, if it has a queue.
    pub fn last_arrival(&self, channel: ChannelId) -> Option<Instant> {
        self.queues.lock().get(&channel)?.last_arrival
    }

    /// Drops the queue unless something is waiting in it, and says whether it did.
    fn close_if_empty(&self, channel: ChannelId) -> bool {
        let mut queues = self.queues.lock();
        let is_empty = queues.get(&channel).is_none_or(|queue| queue.waiting == 0);
        if is_empty {
            queues.remove(&channel);
        }
        is_empty
    }
}
