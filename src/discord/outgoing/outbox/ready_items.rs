//! The receiving end of one channel's queue, which gives out items in the order of their commands.

use std::collections::VecDeque;

use tokio::sync::mpsc;
use tokio::sync::oneshot::error::TryRecvError;

use super::{Item, Outbox, Turn};
use crate::ids::ChannelId;

pub(super) struct ReadyItems {
    outbox: Outbox,
    channel: ChannelId,
    turns: mpsc::UnboundedReceiver<Turn>,
    /// The next turn, which has not been filled yet.
    pending: Option<Turn>,
    /// What is left of the last turn.
    items: VecDeque<Item>,
    /// Whether the last turn's command came close behind another.
    pub is_in_burst: bool,
}

impl ReadyItems {
    pub fn new(outbox: Outbox, channel: ChannelId, turns: mpsc::UnboundedReceiver<Turn>) -> Self {
        Self { outbox, channel, turns, pending: None, items: VecDeque::new(), is_in_burst: false }
    }

    /// The next item, if it is ready and is `wanted`.
    pub fn take_if(&mut self, wanted: impl FnOnce(&Item) -> bool) -> Option<Item> {
        while self.items.is_empty() {
            let mut turn = self.pending.take().or_else(|| self.turns.try_recv().ok())?;
            match turn.items.try_recv() {
                Err(TryRecvError::Empty) => {
                    self.pending = Some(turn);
                    return None;
                }
                filled => self.unpack(filled.unwrap_or_default(), turn.is_in_burst),
            }
        }
        self.items.pop_front_if(|item| wanted(item))
    }

    /// Completes once an item is ready. The wait can be cancelled without losing one.
    pub async fn ready(&mut self) {
        while self.items.is_empty() {
            if self.pending.is_none() {
                self.pending = self.turns.recv().await;
            }
            let Some(turn) = &mut self.pending else { return };
            let items = (&mut turn.items).await.unwrap_or_default();
            let is_in_burst = turn.is_in_burst;
            self.pending = None;
            self.unpack(items, is_in_burst);
        }
    }

    /// Puts the items at the front of the queue, in their order.
    pub fn put_back(&mut self, items: impl DoubleEndedIterator<Item = Item>) {
        items.rev().for_each(|item| self.items.push_front(item));
    }

    fn unpack(&mut self, items: Vec<Item>, is_in_burst: bool) {
        self.outbox.count_as_taken(self.channel);
        self.items = items.into();
        self.is_in_burst = is_in_burst;
    }
}
