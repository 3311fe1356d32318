//! The live tokens of recent interactions, by which a channel that is closed to the bot can still be told things.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use parking_lot::Mutex;

use super::Address;
use super::delivery::Target;
use crate::ids::{ChannelId, MessageId};

const KEPT_FOR_A_CHANNEL: usize = 4;

#[derive(Default)]
pub struct Tokens(Mutex<State>);

#[derive(Default)]
struct State {
    /// The interactions that may post a public follow-up in each channel, newest first.
    for_posts: HashMap<ChannelId, VecDeque<Arc<Address>>>,
    for_edits: HashMap<MessageId, EditToken>,
}

/// A token can edit only its own messages, and the one whose button was pressed if its first answer was an update.
#[derive(Clone)]
pub struct EditToken {
    pub(super) address: Arc<Address>,
    pub message: MessageId,
    is_follow_up: bool,
}

impl EditToken {
    /// Makes the token for the message that the first answer made or stood for.
    pub fn of_original(address: Arc<Address>, message: MessageId) -> Self {
        Self { address, message, is_follow_up: false }
    }

    pub fn of_follow_up(address: Arc<Address>, message: MessageId) -> Self {
        Self { address, message, is_follow_up: true }
    }

    pub fn target(&self) -> Target<'_> {
        if self.is_follow_up {
            Target::EditFollowUp(&self.address, self.message)
        } else {
            Target::Original { address: &self.address, is_card: true }
        }
    }

    pub fn is_live(&self) -> bool {
        self.address.is_live()
    }
}

impl Tokens {
    pub fn keep_for_posts(&self, channel: ChannelId, address: &Arc<Address>) {
        let mut state = self.0.lock();
        let kept = state.for_posts.entry(channel).or_default();
        if !kept.iter().any(|other| Arc::ptr_eq(other, address)) {
            kept.push_front(Arc::clone(address));
            kept.truncate(KEPT_FOR_A_CHANNEL);
        }
    }

    /// Gives the channel's interactions that can still post a follow-up, newest first.
    pub fn for_posts(&self, channel: ChannelId) -> Vec<Arc<Address>> {
        let state = self.0.lock();
        state
            .for_posts
            .get(&channel)
            .into_iter()
            .flatten()
            .filter(|address| address.has_follow_ups_left())
            .cloned()
            .collect()
    }

    pub fn keep_for_edits(&self, token: EditToken) {
        self.0.lock().for_edits.insert(token.message, token);
    }

    pub fn for_edit(&self, message: MessageId) -> Option<EditToken> {
        self.0.lock().for_edits.get(&message).filter(|token| token.is_live()).cloned()
    }

    pub fn drop_for_edits(&self, message: MessageId) {
        self.0.lock().for_edits.remove(&message);
    }

    pub fn drop_expired(&self) {
        let mut state = self.0.lock();
        state.for_edits.retain(|_, token| token.is_live());
        state.for_posts.retain(|_, kept| kept.iter().any(|address| address.is_live()));
    }
}
