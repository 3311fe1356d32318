//! Empties one channel's queue: in order, merged, and within the channel's rate limits.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use serenity::http::{LightMethod, Route};
use serenity::model::id::{ChannelId as DiscordChannel, MessageId as DiscordMessage};
use tokio::time::{Instant, sleep, sleep_until, timeout_at};

use super::ready_items::ReadyItems;
use super::{BURST_GAP, Item, Outbox, Post, Purpose, Update, advice};
use crate::discord::connection::{Allowance, LONGEST_SHORT_WAIT, RestError, error_code};
use crate::discord::outgoing::delivery::Target;
use crate::discord::outgoing::{Visibility, render};
use crate::ids::{MatchId, MessageId};
use crate::matches::Place;
use crate::screen::Screen;
use crate::vocabulary::{Announcement, Receipt};

/// Discord bans an address that is refused 10,000 times in 10 minutes.
const REST_AFTER_REFUSAL: Duration = Duration::from_secs(1);

pub struct Sender {
    pub(super) outbox: Outbox,
    place: Place,
    ready_items: ReadyItems,
    /// Posts that wait for the end of a long rate limit. Interactions are answered meanwhile.
    pub(super) held: Vec<Post>,
    /// The latest update of each match that is waiting for the limit on edits. Posts do not wait for these.
    edits: VecDeque<Update>,
    next_edit: Option<Instant>,
    /// Live messages that were posted since the app made the updates that are in the queue.
    live: HashMap<MatchId, MessageId>,
}

impl Sender {
    pub(super) fn new(outbox: Outbox, place: Place, ready_items: ReadyItems) -> Self {
        Self {
            outbox,
            place,
            ready_items,
            held: Vec::new(),
            edits: VecDeque::new(),
            next_edit: None,
            live: HashMap::new(),
        }
    }

    pub async fn run(mut self) {
        loop {
            if self.held_until().is_none() {
                self.ready_items.put_back(self.held.drain(..).map(Item::Post));
            }
            while let Some(Item::Update(update)) = self.ready_items.take_if(|item| matches!(item, Item::Update(_))) {
                self.take_update(update).await;
            }
            self.edit_if_due().await;
            if let Some(Item::Post(post)) = self.ready_items.take_if(|item| matches!(item, Item::Post(_))) {
                self.take_post(post).await;
                continue;
            }
            let next_edit = (!self.edits.is_empty()).then(|| self.next_edit.unwrap_or_else(Instant::now));
            let release = (!self.held.is_empty()).then(|| self.held_until().unwrap_or_else(Instant::now));
            let due = next_edit.into_iter().chain(release).min();
            let is_quiet =
                timeout_at(due.unwrap_or(Instant::now() + BURST_GAP), self.ready_items.ready()).await.is_err();
            if is_quiet && due.is_none() && self.outbox.close_if_empty(self.place.channel) {
                return;
            }
        }
    }

    fn held_until(&self) -> Option<Instant> {
        self.outbox.delivery.rest.posts_held_until(self.place.channel)
    }

    async fn take_post(&mut self, first: Post) {
        self.drop_edits_outdated_by(&first.screen);
        // An interaction's own answer is free of the channel's limit.
        if let Purpose::InteractionAnswer(responder) = &first.purpose {
            match responder.publicly(&first.screen).await {
                Visibility::Shown(message) => return self.note_posted(&first, message),
                Visibility::Unknown => return,
                Visibility::NotShown => {}
            }
        }
        self.wait_to_post().await;
        let (merged, posts) = self.merge_waiting(first);
        self.post(merged, posts).await;
    }

    /// Waits before the request is made, so that replies which come meanwhile join the message.
    ///
    /// A burst may use half of the allowance at once. After that, each message waits until the burst
    /// pauses or until its share of the time has passed. So the burst's last guess finds a message left.
    async fn wait_to_post(&self) {
        let Some(allowance) =
            self.outbox.delivery.rest.post_allowance(self.place.channel).filter(|_| self.held_until().is_none())
        else {
            return;
        };
        let share_over = Instant::now() + fair_wait(allowance).min(LONGEST_SHORT_WAIT);
        if allowance.remaining == 0 {
            return sleep_until(share_over).await;
        }
        let pause = || self.outbox.last_arrival(self.place.channel).filter(|_| self.ready_items.is_in_burst);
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
            let next = self.ready_items.take_if(|item| match item {
                Item::Update(update) => update.responder.is_none(),
                Item::Post(post) => {
                    let answers_itself =
                        matches!(&post.purpose, Purpose::InteractionAnswer(asker) if asker.is_waiting());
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
        match sent {
            Ok(message) => {
                self.note_shown(screen, message);
                for Post { purpose, announces, .. } in posts {
                    self.note_announced(announces);
                    if let Purpose::InteractionAnswer(responder) = purpose {
                        self.outbox.tasks.spawn(async move { responder.point_to_channel().await });
                    }
                }
            }
            Err(error) => {
                for post in posts {
                    Box::pin(self.rescue(post, &error)).await;
                }
                self.report(&error).await;
            }
        }
    }

    /// For a post that was shown through its interaction.
    pub(super) fn note_posted(&mut self, post: &Post, message: Option<MessageId>) {
        self.note_shown(&post.screen, message);
        self.note_announced(post.announces);
    }

    fn note_announced(&self, what: Option<Announcement>) {
        if let Some(what) = what {
            self.outbox.give_receipt(Receipt::Announced(what));
        }
    }

    fn note_shown(&mut self, screen: &Screen, message: Option<MessageId>) {
        // A held post keeps its news, but its board would now be out of date.
        for held in self.held.iter_mut().filter(|held| screen.about.is_some() && held.screen.about == screen.about) {
            held.screen = Screen { news: std::mem::take(&mut held.screen.news), ..Screen::default() };
        }
        self.held.retain(|held| held.screen.blocks().next().is_some());
        match screen.about.zip(message) {
            Some((id, message)) if screen.is_live => {
                self.live.insert(id, message);
                self.outbox.give_receipt(Receipt::LiveMessage(id, message));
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
            if !matches!(responder.in_place(&update.screen).await, Visibility::Shown(_)) {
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
                // There is one limit for all the messages of a channel, so any id will do.
                let (channel_id, message_id) = (DiscordChannel::new(self.place.channel.0), DiscordMessage::default());
                let route = Route::ChannelMessage { channel_id, message_id };
                Instant::now()
                    + self.outbox.delivery.rest.allowance(route, LightMethod::Patch).map_or(Duration::ZERO, fair_wait)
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
                Err(RestError::Limited(_)) => return self.edits.push_front(update),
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
            self.post(None, vec![Post::new(update.screen, update.nonce)]).await;
        }
    }

    async fn report(&self, error: &RestError) {
        // A rate limit was logged when it was met.
        if !matches!(error, RestError::Limited(_)) {
            tracing::warn!("could not reply in channel {}: {error}. {}", self.place.channel, advice(error));
            sleep(REST_AFTER_REFUSAL).await;
        }
    }
}

/// Nothing while over half of the allowance is left, and then an even share of the time until it is reset.
fn fair_wait(allowance: Allowance) -> Duration {
    if allowance.remaining > allowance.limit / 2 {
        Duration::ZERO
    } else {
        allowance.resets_at.saturating_duration_since(Instant::now()) / (allowance.remaining + 1)
    }
}
