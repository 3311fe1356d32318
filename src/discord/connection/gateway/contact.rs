//! When Discord was last heard from. A connection can die with no notice, so being connected proves nothing.

use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp};
use parking_lot::Mutex;
use tokio::sync::Notify;

use super::ShardNumber;
use crate::discord::connection::clock;

#[derive(Default)]
pub struct Contact {
    state: Mutex<State>,
    sign_of_life_wanted: Notify,
}

#[derive(Default)]
struct State {
    shards: u32,
    /// When each connected shard last had an event.
    heard_at: HashMap<u32, Timestamp>,
    /// The last sign of life before the present outage.
    lost_at: Option<Timestamp>,
}

impl Contact {
    /// The last time by which every player's commands have arrived. `None` while a shard is not connected.
    pub fn heard_at(&self) -> Option<Timestamp> {
        self.state.lock().heard_at()
    }

    /// Notes that a shard is connected. If that ends an outage, gives the outage's length.
    pub fn note_connected(&self, shard: ShardNumber) -> Option<SignedDuration> {
        let mut state = self.state.lock();
        let was_cut_off = state.heard_at().is_none();
        state.shards = shard.total;
        state.heard_at.insert(shard.index, clock::now());
        let is_back = was_cut_off && state.heard_at().is_some();
        if !is_back {
            return None;
        }
        match state.lost_at.take() {
            Some(lost_at) => Some(clock::now().duration_since(lost_at)),
            None => Some(SignedDuration::ZERO),
        }
    }

    pub fn note_heard(&self, shard: ShardNumber) {
        if let Some(at) = self.state.lock().heard_at.get_mut(&shard.index) {
            *at = clock::now();
        }
    }

    pub fn note_disconnected(&self, shard: ShardNumber) {
        let mut state = self.state.lock();
        let Some(last_heard) = state.heard_at.remove(&shard.index) else { return };
        if state.lost_at.is_none_or(|lost_at| last_heard < lost_at) {
            state.lost_at = Some(last_heard);
        }
    }

    /// Makes each shard send a heartbeat now. Discord allows a shard two frames a second.
    pub fn ask_for_sign_of_life(&self) {
        self.sign_of_life_wanted.notify_waiters();
    }

    pub(super) async fn sign_of_life_wanted(&self) {
        self.sign_of_life_wanted.notified().await;
    }
}

impl State {
    fn heard_at(&self) -> Option<Timestamp> {
        // A shard that is not connected has no time, which makes the whole list `None`.
        let times: Option<Vec<Timestamp>> = (0..self.shards).map(|shard| self.heard_at.get(&shard).copied()).collect();
        times?.into_iter().min()
    }
}
