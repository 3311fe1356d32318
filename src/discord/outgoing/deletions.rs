//! Deleting players' messages that hold a code: one at a time in each channel, and apart from its replies.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use parking_lot::Mutex;
use serenity::http::{LightMethod, Request, Route};
use serenity::model::id::{ChannelId as DiscordChannel, MessageId};
use tokio::sync::{Semaphore, oneshot};
use tokio::time::sleep_until;
use tokio_util::task::TaskTracker;

use crate::discord::connection::{Rest, RestError, USUAL_TRIES, error_code};
use crate::ids::{ChannelId, RequestId};
use crate::matches::Place;
use crate::screen::Deletion;

/// Over half an hour of Discord's allowance.
const MOST_WAITING: usize = 100_000;

/// How many deletions that no reply is waiting for may be in line with the replies for Discord's allowance.
const UNWATCHED_AT_ONCE: usize = 20;

pub struct Deletions {
    rest: Arc<Rest>,
    tasks: TaskTracker,
    state: Mutex<State>,
    unwatched: Semaphore,
}

#[derive(Default)]
struct State {
    channels: HashMap<ChannelId, VecDeque<Job>>,
    waiting: usize,
}

struct Job {
    message: RequestId,
    watcher: Option<oneshot::Sender<Deletion>>,
}

impl Deletions {
    pub fn new(rest: Arc<Rest>, tasks: TaskTracker) -> Arc<Self> {
        Arc::new(Self { rest, tasks, state: Mutex::default(), unwatched: Semaphore::new(UNWATCHED_AT_ONCE) })
    }

    /// The watcher is told how it went. If the deletion has to wait for a rate limit, it is dropped instead.
    pub fn delete(self: &Arc<Self>, place: Place, message: RequestId, watcher: Option<oneshot::Sender<Deletion>>) {
        let watcher = watcher.filter(|_| {
            self.rest.allowance(route(place, message), LightMethod::Delete).is_none_or(|left| left.remaining > 0)
        });
        let mut state = self.state.lock();
        if state.waiting >= MOST_WAITING {
            return tracing::warn!(
                "too many codes are waiting to be deleted, so one stays in channel {}",
                place.channel
            );
        }
        state.waiting += 1;
        let jobs = state.channels.entry(place.channel).or_insert_with(|| {
            self.tasks.spawn(Arc::clone(self).work_through(place));
            VecDeque::new()
        });
        jobs.push_back(Job { message, watcher });
    }

    async fn work_through(self: Arc<Self>, place: Place) {
        while let Some(Job { message, mut watcher }) = self.next_job(place.channel) {
            let deletion = loop {
                let permit = if watcher.is_none() { self.unwatched.acquire().await.ok() } else { None };
                // The request is boxed because it is large, and thousands of channels may be waiting above.
                let request = async {
                    self.rest.send(&Request::new(route(place, message), LightMethod::Delete), USUAL_TRIES).await
                };
                match Box::pin(request).await {
                    Ok(_) | Err(RestError::Refused { code: error_code::UNKNOWN_MESSAGE, .. }) => break Deletion::Done,
                    Err(RestError::Limited(until)) => {
                        drop((permit, watcher.take()));
                        self.state
                            .lock()
                            .channels
                            .get_mut(&place.channel)
                            .into_iter()
                            .flatten()
                            .for_each(|job| job.watcher = None);
                        sleep_until(until).await;
                    }
                    Err(error) => break report(place.channel, &error),
                }
            };
            if let Some(watcher) = watcher {
                let _ = watcher.send(deletion);
            }
        }
    }

    fn next_job(&self, channel: ChannelId) -> Option<Job> {
        let mut state = self.state.lock();
        let job = state.channels.get_mut(&channel).and_then(VecDeque::pop_front);
        match job {
            Some(_) => state.waiting -= 1,
            None => {
                state.channels.remove(&channel);
            }
        }
        job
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
