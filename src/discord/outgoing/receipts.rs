//! Reporting back what became of messages, and when a channel that missed some can be told again.

use std::collections::HashMap;

use parking_lot::Mutex;
use tokio::sync::mpsc;

use crate::engine::Receipt;
use crate::ids::{ChannelId, ServerId};
use crate::matches::Place;

pub struct Receipts {
    given: mpsc::UnboundedSender<Receipt>,
    /// The places for which the app is keeping news. Only these are reported when they can be reached again.
    waiting: Mutex<HashMap<ChannelId, Place>>,
}

impl Receipts {
    pub fn new(waiting: Vec<Place>) -> (Self, mpsc::UnboundedReceiver<Receipt>) {
        let (given, receiver) = mpsc::unbounded_channel();
        let waiting = waiting.into_iter().map(|place| (place.channel, place)).collect();
        (Self { given, waiting: Mutex::new(waiting) }, receiver)
    }

    pub fn give(&self, receipt: Receipt) {
        // Nobody listens once the bot is stopping for a fault.
        let _ = self.given.send(receipt);
    }

    /// Gives a receipt that makes the app keep news for the place, and watches for the place to become reachable.
    pub fn give_and_wait(&self, place: Place, receipt: Receipt) {
        self.waiting.lock().insert(place.channel, place);
        self.give(receipt);
    }

    pub fn note_reachable(&self, channel: ChannelId) {
        let waiting = self.waiting.lock().remove(&channel);
        if let Some(place) = waiting {
            self.give(Receipt::Reachable(place));
        }
    }

    /// Gives each of the server's waiting channels another try.
    pub fn note_server_changed(&self, server: ServerId) {
        for (_, place) in self.waiting.lock().extract_if(|_, place| place.server() == Some(server)) {
            self.give(Receipt::Reachable(place));
        }
    }
}
