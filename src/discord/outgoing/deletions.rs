//! Deleting players' messages that hold a code: one at a time in each channel, and apart from its replies.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use serenity::http::{LightMethod, Request, Route};
use serenity::model::id::{ChannelId as DiscordChannel, MessageId};
use tokio::sync::Semaphore;
use tokio::task::JoinHandle;
use tokio::time::sleep_until;
use tokio_util::task::TaskTracker;

use crate::discord::connection::{Rest, RestError, USUAL_TRIES, error_code};
use crate::ids::{ChannelId, RequestId};
use crate::matches::Place;
use crate::ui::Deletion;

/// How many deletions may be waiting. This many take about four minutes of Discord's allowance.
const MOST_WAITING: usize = 10_000;
/// Only this many deletions compete with the replies for Discord's allowance, so a flood of codes delays no reply for
/// long.
const AT_ONCE: usize = 10;

pub struct Deletions {
    rest: Arc<Rest>,
    tasks: TaskTracker,
    waiting: Semaphore,
    sending: Semaphore,
    /// Each channel's deletions take turns, since Discord says what is left of their limit only in an answer.
    turns: Mutex<HashMap<ChannelId, Weak<Semaphore>>>,
}

impl Deletions {
    pub fn new(rest: Arc<Rest>, tasks: TaskTracker) -> Arc<Self> {
        let waiting = Semaphore::new(MOST_WAITING);
        Arc::new(Self { rest, tasks, waiting, sending: Semaphore::new(AT_ONCE), turns: Mutex::default() })
    }

    /// Starts deleting the message. The deletion goes on whether or not the caller waits for its result.
    pub fn delete(self: &Arc<Self>, place: Place, message: RequestId) -> JoinHandle<Deletion> {
        let deletions = Arc::clone(self);
        self.tasks.spawn(async move {
            let Ok(_waiting) = deletions.waiting.try_acquire() else {
                tracing::warn!("too many codes are waiting to be deleted, so one stays in channel {}", place.channel);
                return Deletion::NotYet;
            };
            let turns = deletions.turns_in(place.channel);
            let _turn = turns.acquire().await;
            loop {
                let sending = deletions.sending.acquire().await;
                // The request is boxed because it is large, and thousands of deletions may be waiting above.
                let result = Box::pin(deletions.send(place, message)).await;
                drop(sending);
                match result {
                    Ok(_) | Err(RestError::Refused { code: error_code::UNKNOWN_MESSAGE, .. }) => return Deletion::Done,
                    Err(RestError::Limited(until)) => sleep_until(until).await,
                    Err(error) => return report(place.channel, &error),
                }
            }
        })
    }

    fn turns_in(&self, channel: ChannelId) -> Arc<Semaphore> {
        let mut all = self.turns.lock();
        if let Some(turns) = all.get(&channel).and_then(Weak::upgrade) {
            return turns;
        }
        all.retain(|_, turns| turns.strong_count() > 0);
        let turns = Arc::new(Semaphore::new(1));
        all.insert(channel, Arc::downgrade(&turns));
        turns
    }

    async fn send(&self, place: Place, message: RequestId) -> Result<Vec<u8>, RestError> {
        self.rest.send(&Request::new(route(place, message), LightMethod::Delete), USUAL_TRIES).await
    }
}

fn route(place: Place, message: RequestId) -> Route<'static> {
    Route::ChannelMessage { channel_id: DiscordChannel::new(place.channel.0), message_id: MessageId::new(message.0) }
}

fn report(channel: ChannelId, error: &RestError) -> Deletion {
    let is_refused = matches!(error, RestError::Refused { .. });
    let advice = match error {
        RestError::Refused { code: error_code::NEEDS_TWO_FACTOR, .. } => {
            " That server requires two-factor authentication of moderators, so turn it on for the account that owns the bot."
        }
        RestError::Refused { .. } => " That needs the Manage Messages permission.",
        _ => "",
    };
    tracing::warn!("could not delete a code in channel {channel}: {error}.{advice}");
    if is_refused { Deletion::Refused } else { Deletion::NotYet }
}
