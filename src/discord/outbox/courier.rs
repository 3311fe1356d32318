//! Empties one channel's queue: in order, merged, and within the channel's rate limit.

use std::time::Duration;

use serenity::constants::MESSAGE_CODE_LIMIT;
use serenity::http::{LightMethod, Route};
use serenity::model::id::ChannelId as DiscordChannel;
use tokio::sync::mpsc;
use tokio::sync::oneshot::error::TryRecvError;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::{BURST_GAP, Outbox, Post, Slot};
use crate::discord::render;
use crate::discord::rest::Failure;
use crate::ids::ChannelId;
use crate::text::Page;

/// Discord bans an address that is refused 10,000 times in 10 minutes.
const REST_AFTER_REFUSAL: Duration = Duration::from_secs(1);

pub struct Courier {
    outbox: Outbox,
    channel: ChannelId,
    inbox: mpsc::UnboundedReceiver<Slot>,
    /// Taken from the inbox for the last message, but left for the next.
    held: Option<Held>,
}

enum Held {
    Pending(Slot),
    Ready(Box<Post>),
}

impl Courier {
    pub(super) fn new(outbox: Outbox, channel: ChannelId, inbox: mpsc::UnboundedReceiver<Slot>) -> Self {
        Self { outbox, channel, inbox, held: None }
    }

    pub async fn run(mut self) {
        while let Some((first, in_burst)) = self.next_post().await {
            // An interaction's own answer is free of the channel's limit.
            if let Some(responder) = &first.responder
                && responder.publicly(&first.page).await
            {
                continue;
            }
            self.pace(in_burst).await;
            let (page, posts) = self.merge_waiting(first);
            self.deliver(&page, posts).await;
        }
    }

    /// `None` once the channel has gone quiet and its queue is dropped.
    async fn next_post(&mut self) -> Option<(Post, bool)> {
        loop {
            let slot = match self.held.take() {
                Some(Held::Ready(post)) => return Some((*post, true)),
                Some(Held::Pending(slot)) => slot,
                None => match timeout(BURST_GAP, self.inbox.recv()).await {
                    Ok(slot) => slot?,
                    Err(_) => {
                        self.outbox.retire(self.channel);
                        continue;
                    }
                },
            };
            let post = slot.post.await;
            self.outbox.count_off(self.channel);
            if let Ok(post) = post {
                return Some((post, slot.in_burst));
            }
        }
    }

    /// Waits here rather than in serenity, so that replies which come meanwhile join the message.
    ///
    /// A burst may spend half the allowance freely. After that, each message waits for the burst to
    /// end or for its even share of the time until the reset, so one is in hand for the last guess.
    async fn pace(&self, in_burst: bool) {
        let Some(allowance) = self.outbox.rest.allowance(self.discord_channel()).await else {
            return;
        };
        if allowance.remaining == 0 {
            return sleep(allowance.resets_in).await;
        }
        if !in_burst || allowance.remaining > allowance.limit / 2 {
            return;
        }
        let share_over = Instant::now() + allowance.resets_in / (allowance.remaining + 1);
        let wake = || self.outbox.last_arrival(self.channel).map(|last| share_over.min(last + BURST_GAP));
        while let Some(wake) = wake().filter(|&wake| wake > Instant::now()) {
            sleep_until(wake).await;
        }
    }

    /// One page for `first` and as many of the replies that are ready behind it as fit.
    fn merge_waiting(&mut self, first: Post) -> (Page, Vec<Post>) {
        let mut page = first.page.clone();
        let mut posts = vec![first];
        while let Some(post) = self.ready_post() {
            let answers_itself = post.responder.as_ref().is_some_and(|responder| responder.is_waiting());
            match page.merged(&post.page, MESSAGE_CODE_LIMIT).filter(|_| !answers_itself) {
                Some(merged) => page = merged,
                None => {
                    self.held = Some(Held::Ready(Box::new(post)));
                    break;
                }
            }
            posts.push(post);
        }
        (page, posts)
    }

    fn ready_post(&mut self) -> Option<Post> {
        loop {
            let mut slot = self.inbox.try_recv().ok()?;
            let post = slot.post.try_recv();
            if let Err(TryRecvError::Empty) = post {
                self.held = Some(Held::Pending(slot));
                return None;
            }
            self.outbox.count_off(self.channel);
            if let Ok(post) = post {
                return Some(post);
            }
        }
    }

    async fn deliver(&self, page: &Page, posts: Vec<Post>) {
        let route = Route::ChannelMessages { channel_id: self.discord_channel() };
        let sent = self.outbox.rest.send(LightMethod::Post, route, Some(&render::message(page, posts[0].ticket))).await;
        let posted = sent.is_ok();
        for Post { page, responder, .. } in posts {
            if let Some(responder) = responder {
                self.outbox.tasks.spawn(async move { responder.after_posting(page, posted).await });
            }
        }
        if let Err(failure) = sent {
            tracing::warn!("could not reply in channel {}: {failure}. {}", self.channel, advice(&failure));
            sleep(REST_AFTER_REFUSAL).await;
        }
    }

    fn discord_channel(&self) -> DiscordChannel {
        DiscordChannel::new(self.channel.0)
    }
}

fn advice(failure: &Failure) -> &'static str {
    match failure {
        Failure::Refused { code: 50001, .. } => "The bot needs the View Channel permission there.",
        Failure::Refused { code: 50013, .. } => {
            "The bot needs the Send Messages permission there, or Send Messages in Threads."
        }
        Failure::Refused { code: 10003, .. } => "The channel or thread was deleted.",
        Failure::Refused { code: 50083 | 160_005, .. } => "The thread is archived or locked.",
        Failure::Refused { code: 50007 | 50278, .. } => "The player does not take DMs from the bot.",
        Failure::Refused { code: 200_000, .. } => "The server's AutoMod blocked it.",
        _ => "Any move in it is saved, and shows on the next board.",
    }
}
