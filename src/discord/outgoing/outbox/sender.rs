//! Empties one channel's queue: in order, merged, and within the channel's rate limits.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use serenity::http::Route;
use serenity::model::id::{ChannelId as DiscordChannel, MessageId as DiscordMessage};
use tokio::time::{Instant, sleep, sleep_until, timeout_at};

use super::inbox::Inbox;
use super::{BURST_GAP, Item, Outbox, Post, Update};
use crate::discord::connection::{Allowance, RestError, error_code};
use crate::discord::outgoing::delivery::Target;
use crate::discord::outgoing::render;
use crate::ids::{MatchId, MessageId};
use crate::matches::Place;
use crate::screen::Screen;

/// Discord bans an address that is refused 10,000 times in 10 minutes.
const REST_AFTER_REFUSAL: Duration = Duration::from_secs(1);

pub struct Sender {
    outbox: Outbox,
    place: Place,
    inbox: Inbox,
    /// The latest update of each match that is waiting for the limit on edits. Posts do not wait for these.
    edits: VecDeque<Update>,
    next_edit: Option<Instant>,
    /// Live messages that were posted since the app made the updates that are in the queue.
    live: HashMap<MatchId, MessageId>,
}

impl Sender {
    pub(super) fn new(outbox: Outbox, place: Place, inbox: Inbox) -> Self {
        Self { outbox, place, inbox, edits: VecDeque::new(), next_edit: None, live: HashMap::new() }
    }

    pub async fn run(mut self) {
        loop {
            while let Some(Item::Update(update)) = self.inbox.take_if(|item| matches!(item, Item::Update(_))) {
                self.take_update(update).await;
            }
            self.edit_if_due().await;
            if let Some(Item::Post(post)) = self.inbox.take_if(|item| matches!(item, Item::Post(_))) {
                self.take_post(post).await;
                continue;
            }
            let wake = if self.edits.is_empty() {
                Instant::now() + BURST_GAP
            } else {
                self.next_edit.unwrap_or_else(Instant::now)
            };
            let is_quiet = timeout_at(wake, self.inbox.ready()).await.is_err();
            if is_quiet && self.edits.is_empty() && self.outbox.close_if_empty(self.place.channel) {
                return;
            }
        }
    }

    async fn take_post(&mut self, first: Post) {
        self.drop_edits_outdated_by(&first.screen);
        // An interaction's own answer is free of the channel's limit.
        if let Some(responder) = &first.responder
            && let Ok(message) = responder.publicly(&first.screen).await
        {
            return self.note_shown(&first.screen, message);
        }
        self.wait_to_post().await;
        let (merged, posts) = self.merge_waiting(first);
        self.post(merged, posts).await;
    }

    /// Waits here rather than in serenity, so that replies which come meanwhile join the message.
    ///
    /// A burst may use half of the allowance at once. After that, each message waits until the burst
    /// pauses or until its share of the time has passed. So the burst's last guess finds a message left.
    async fn wait_to_post(&self) {
        let channel_id = DiscordChannel::new(self.place.channel.0);
        let Some(allowance) = self.outbox.delivery.rest.allowance(Route::ChannelMessages { channel_id }).await else {
            return;
        };
        let share_over = Instant::now() + fair_wait(&allowance);
        if allowance.remaining == 0 {
            return sleep_until(share_over).await;
        }
        let pause = || self.outbox.last_arrival(self.place.channel).filter(|_| self.inbox.is_in_burst);
        while let Some(wake) =
            pause().map(|last| share_over.min(last + BURST_GAP)).filter(|&wake| wake > Instant::now())
        {
            sleep_until(wake).await;
        }
    }

    /// One screen for `first` and as many of the replies ready behind it as fit, or `None` if it goes alone.
    fn merge_waiting(&mut self, first: Post) -> (Option<Screen>, Vec<Post>) {
        let mut screen: Option<Screen> = None;
        // An announcement may be sent again after a restart, and is known by its own nonce, so it goes alone.
        let goes_alone = first.announces.is_some();
        let mut posts = vec![first];
        loop {
            let mut merged = None;
            let next = self.inbox.take_if(|item| match item {
                Item::Update(update) => update.responder.is_none(),
                Item::Post(post) => {
                    let answers_itself = post.responder.as_ref().is_some_and(|responder| responder.is_waiting());
                    if !(goes_alone || answers_itself || post.announces.is_some()) {
                        let so_far = screen.as_ref().unwrap_or(&posts[0].screen);
                        merged = so_far.merged(&post.screen).filter(render::has_room);
                    }
                    merged.is_some()
                }
            });
            match (next, merged) {
                (Some(Item::Update(update)), _) => self.queue_edit(update),
                (Some(Item::Post(post)), Some(merged)) => {
                    self.drop_edits_outdated_by(&post.screen);
                    screen = Some(merged);
                    posts.push(post);
                }
                _ => return (screen, posts),
            }
        }
    }

    async fn post(&mut self, merged: Option<Screen>, posts: Vec<Post>) {
        let screen = merged.as_ref().unwrap_or(&posts[0].screen);
        let sent = self.outbox.delivery.show(self.place, Target::Post { nonce: &posts[0].nonce }, screen).await;
        let is_posted = sent.is_ok();
        if let Ok(message) = sent {
            self.note_shown(screen, message);
        }
        for Post { screen, responder, announces, .. } in posts {
            if let Some(responder) = responder {
                self.outbox.tasks.spawn(async move { responder.after_posting(screen, is_posted).await });
            }
            if let Some(what) = announces.filter(|_| matches!(sent, Ok(_) | Err(RestError::Refused { .. }))) {
                let is_channel_closed = sent.as_ref().is_err_and(RestError::is_about_the_channel);
                self.outbox.app.tell(move |app| app.mark_announced(what, is_channel_closed));
            }
        }
        if let Err(error) = sent {
            self.report(&error).await;
        }
    }

    fn note_shown(&mut self, screen: &Screen, message: Option<MessageId>) {
        match screen.about.zip(message) {
            Some((id, message)) if screen.is_live => {
                self.live.insert(id, message);
                self.outbox.app.tell(move |app| app.set_live_message(id, message));
            }
            Some((id, _)) if !self.edits.iter().any(|edit| edit.id == id) => drop(self.live.remove(&id)),
            _ => {}
        }
    }

    /// A new live board is later than any edit that is waiting, which would turn it back.
    fn drop_edits_outdated_by(&mut self, screen: &Screen) {
        self.edits.retain(|edit| !(screen.is_live && screen.about == Some(edit.id)));
    }

    fn message_of(&self, update: &Update) -> Option<MessageId> {
        self.live.get(&update.id).copied().or(update.message)
    }

    /// The board that was pressed is redrawn through its interaction, which is free of the channel's limit.
    async fn take_update(&mut self, mut update: Update) {
        if let Some(responder) = update.responder.take() {
            if !responder.in_place(&update.screen).await {
                responder.defer().await;
            } else if self.message_of(&update).is_none_or(|live| Some(live) == responder.source) {
                self.edits.retain(|edit| edit.id != update.id);
                return self.note_shown(&update.screen, responder.source);
            }
        }
        self.queue_edit(update);
    }

    fn queue_edit(&mut self, update: Update) {
        match self.edits.iter_mut().find(|edit| edit.id == update.id) {
            Some(earlier) => *earlier = update,
            None => self.edits.push_back(update),
        }
    }

    async fn edit_if_due(&mut self) {
        if self.edits.is_empty() {
            self.next_edit = None;
            return;
        }
        let due = match self.next_edit {
            Some(due) => due,
            None => {
                // serenity keeps one limit for all the messages of a channel, so any id will do.
                let (channel_id, message_id) = (DiscordChannel::new(self.place.channel.0), DiscordMessage::default());
                let allowance =
                    self.outbox.delivery.rest.allowance(Route::ChannelMessage { channel_id, message_id }).await;
                Instant::now() + allowance.as_ref().map_or(Duration::ZERO, fair_wait)
            }
        };
        self.next_edit = Some(due);
        if due <= Instant::now()
            && let Some(update) = self.edits.pop_front()
        {
            self.next_edit = None;
            self.edit(update).await;
        }
    }

    async fn edit(&mut self, update: Update) {
        if let Some(message) = self.message_of(&update) {
            match self.outbox.delivery.show(self.place, Target::Edit(message), &update.screen).await {
                Ok(_) => return,
                Err(error) if error.is_about_the_body() => {}
                Err(RestError::Refused {
                    code: error_code::UNKNOWN_MESSAGE | error_code::TOO_MANY_OLD_EDITS, ..
                }) => {}
                Err(error) => return self.report(&error).await,
            }
        }
        // The message is gone or cannot be edited. A match that is over needs no new one, since its ending is posted.
        if update.screen.is_live {
            self.wait_to_post().await;
            let post = Post { screen: update.screen, nonce: update.nonce, responder: None, announces: None };
            self.post(None, vec![post]).await;
        }
    }

    async fn report(&self, error: &RestError) {
        tracing::warn!("could not reply in channel {}: {error}. {}", self.place.channel, advice(error));
        sleep(REST_AFTER_REFUSAL).await;
    }
}

/// Nothing while over half of the allowance is left, and then an even share of the time until it is reset.
fn fair_wait(allowance: &Allowance) -> Duration {
    if allowance.remaining > allowance.limit / 2 {
        Duration::ZERO
    } else {
        allowance.resets_in / (allowance.remaining + 1)
    }
}

fn advice(error: &RestError) -> &'static str {
    match error {
        RestError::Refused { code: error_code::NO_ACCESS, .. } => "The bot needs the View Channel permission there.",
        RestError::Refused { code: error_code::MISSING_PERMISSION, .. } => {
            "The bot needs the Send Messages permission there, or Send Messages in Threads."
        }
        RestError::Refused { code: error_code::UNKNOWN_CHANNEL, .. } => "The channel or thread was deleted.",
        RestError::Refused { code: error_code::THREAD_ARCHIVED | error_code::THREAD_LOCKED, .. } => {
            "The thread is archived or locked."
        }
        RestError::Refused { code: 50007 | 50278, .. } => "The player does not take DMs from the bot.",
        RestError::Refused { code: 200_000, .. } => "The server's AutoMod blocked it.",
        _ => "Any move in it is saved, and shows on the next board.",
    }
}
