//! Keeps the redraws of each pad in the order of its taps.
//!
//! Each redraw is a request of its own, so a later one could land first and the pad would show an old draft.

use std::collections::HashMap;

use parking_lot::Mutex;
use tokio::sync::oneshot::error::TryRecvError;
use tokio::sync::oneshot::{self};

use crate::ids::MessageId;

/// For each pad, a receiver that completes when its latest redraw is done.
#[derive(Default)]
pub struct Redraws(Mutex<HashMap<MessageId, oneshot::Receiver<()>>>);

/// A place in one pad's order. Dropping it lets the next redraw go.
#[derive(Default)]
pub struct Redraw {
    previous: Option<oneshot::Receiver<()>>,
    _done: Option<oneshot::Sender<()>>,
}

impl Redraws {
    pub fn next(&self, pad: MessageId) -> Redraw {
        let mut latest = self.0.lock();
        latest.retain(|_, done| done.try_recv() == Err(TryRecvError::Empty));
        let (sender, done) = oneshot::channel();
        Redraw { previous: latest.insert(pad, done), _done: Some(sender) }
    }
}

impl Redraw {
    pub async fn wait_for_earlier_ones(&mut self) {
        if let Some(previous) = self.previous.take() {
            let _ = previous.await;
        }
    }
}
