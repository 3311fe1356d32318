//! Empties one channel's queue: in order, merged, and within the channel's rate limits.

use std::collections::HashMap;
use std::time::Duration;

use tokio::time::{Instant, sleep, sleep_until};

use super::edits::Edits;
use super::ready_items::ReadyItems;
use super::{BURST_GAP, Item, Outbox, Post, Purpose, Update, advice};
use crate::discord::connection::{LONGEST_SHORT_WAIT, RestError};
use crate::discord::outgoing::delivery::Target;
use crate::discord::outgoing::{Visibility, render};
use crate::engine::{Announcement, PostedCard, Receipt};
use crate::ids::MessageId;
use crate::matches::{Place, RoundId};
use crate::ui::{Obstacle, Screen};
use crate::vocabulary::{CardRole, LiveCard};

/// The sender pauses after a refusal, because Discord bans an address that is refused 10,000 times in 10 minutes.
const REST_AFTER_REFUSAL: Duration = Duration::from_secs(1);

pub struct Sender {
    pub(super) outbox: Outbox,
    pub(super) place: Place,
    ready_items: ReadyItems,
    /// Posts that wait for the end of a long rate limit. Interactions are answered meanwhile.
    pub(super) held: Vec<Post>,
    edits: Edits,
    /// Live messages that were posted since the app made the updates that are in the queue.
    live: HashMap<LiveCard, MessageId>,
}

impl Sender {
    pub(super) fn new(outbox: Outbox, place: Place, ready_items: ReadyItems) -> Self {
        let edits = Edits::new(outbox.clone(), place);
        Self { outbox, place, ready_items, held: Vec::new(), edits, live: HashMap::new() }
    }

    pub async fn run(mut self) {
        loop {
            if self.held_until().is_none() {
                self.ready_items.put_back(self.held.drain(..).map(Item::Post));
            }
            while let Some(Item::Update(update)) = self.ready_items.take_if(|item| matches!(item, Item::Update(_))) {
                self.take_update(update).await;
            }
            if self.edits.has_finished_one() {
                let uneditable = self.edits.wait_for_work().await;
                self.post_anew(uneditable).await;
            }
            self.edits.begin_if_due(|update| self.live.get(&update.id).copied().or(update.message));
            if let Some(Item::Post(post)) = self.ready_items.take_if(|item| matches!(item, Item::Post(_))) {
                self.take_post(post).await;
                continue;
            }
            let is_idle = self.held.is_empty() && self.edits.is_idle();
            let release = if self.held.is_empty() { None } else { self.held_until() };
            tokio::select! {
                () = self.ready_items.ready() => {}
                uneditable = self.edits.wait_for_work() => self.post_anew(uneditable).await,
                () = sleep_until(release.unwrap_or(Instant::now() + BURST_GAP)) => {
                    if is_idle && self.outbox.close_if_empty(self.place.channel) {
                        return;
                    }
                }
            }
        }
    }

    fn held_until(&self) -> Option<Instant> {
        self.outbox.delivery.rest.posts_held_until(self.place.channel)
    }

    async fn take_post(&mut self, first: Post) {
        self.drop_edits_outdated_by(&first.screen);
        // An interaction's own answer does not count towards the channel's limit, so it does not wait.
        if let Purpose::InteractionAnswer(responder) = &first.purpose {
            match responder.publicly(&first.screen).await {
                Visibility::Shown(message) => return self.note_posted(&first, message),
                Visibility::Unknown => return,
                // Posting it by another route would get around the server's own rules.
                Visibility::MadePrivate => return self.give_up(first, Obstacle::MadePrivate),
                Visibility::NotShown if !responder.can_be_seen => return self.give_up(first, Obstacle::MadePrivate),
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
        let Some(allowance) = self.outbox.delivery.rest.post_allowance(self.place.channel) else { return };
        // Under a long rate limit the post is refused at once, and then held.
        if self.held_until().is_some() {
            return;
        }
        let share_over = Instant::now() + allowance.fair_wait().min(LONGEST_SHORT_WAIT);
        if allowance.remaining == 0 {
            return sleep_until(share_over).await;
        }
        if !self.ready_items.is_in_burst {
            return;
        }
        while let Some(last_arrival) = self.outbox.last_arrival(self.place.channel) {
            let wake = share_over.min(last_arrival + BURST_GAP);
            if wake <= Instant::now() {
                return;
            }
            sleep_until(wake).await;
        }
    }

    /// Takes the replies that are ready behind `first`, as far as they fit in one message. Gives their merged screen,
    /// which is `None` if `first` goes alone, and all the posts in it.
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
                (Some(Item::Update(update)), _) => self.edits.queue(update),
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
            Ok(sent) => {
                self.note_new_message(screen, sent.id);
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

    /// Reports a post that was shown by an interaction's token.
    pub(super) fn note_posted(&mut self, post: &Post, message: Option<MessageId>) {
        self.note_new_message(&post.screen, message);
        self.note_announced(post.announces);
    }

    fn note_announced(&self, what: Option<Announcement>) {
        if let Some(what) = what {
            self.outbox.delivery.receipts.give(Receipt::Announced(what));
        }
    }

    fn note_new_message(&mut self, screen: &Screen, message: Option<MessageId>) {
        if let Some(posted) = message.and_then(|message| PostedCard::of(screen, self.place, message)) {
            self.outbox.delivery.receipts.give(Receipt::CardPosted(posted));
        }
        self.note_shown(screen, message);
    }

    fn note_shown(&mut self, screen: &Screen, message: Option<MessageId>) {
        // A held post keeps its news, but its board would now be out of date.
        for held in self.held.iter_mut().filter(|held| screen.about.is_some() && held.screen.about == screen.about) {
            held.screen = Screen { news: std::mem::take(&mut held.screen.news), ..Screen::default() };
        }
        self.held.retain(|held| held.screen.blocks().next().is_some());
        match screen.about.zip(message) {
            Some((id, message)) if screen.is_live() => {
                self.live.insert(id, message);

                // The message went as plain text, so that its ping had words. An edit now turns it into a card.
                if screen.ping.is_some() && !self.edits.is_waiting(id) {
                    self.edits.queue(Update::new(id, Some(message), Screen { ping: None, ..screen.clone() }));
                }
            }
            Some((id, _)) if !self.edits.is_waiting(id) => {
                self.live.remove(&id);
            }
            _ => {}
        }
    }

    /// Drops the waiting edits of a card that this screen replaces. They are older than the screen, and would turn it
    /// back.
    fn drop_edits_outdated_by(&mut self, screen: &Screen) {
        if let Some(id) = screen.about.filter(|_| screen.role != CardRole::Beside) {
            self.edits.drop_outdated(id);
        }
    }

    /// Queues an update. If it answers a press, the pressed board is redrawn by that interaction, which does not count
    /// towards the channel's limit.
    async fn take_update(&mut self, mut update: Update) {
        if let Some(responder) = update.responder.take() {
            let pressed = responder.pressed_message();
            let live = self.live.get(&update.id).copied().or(update.message);
            if !matches!(responder.in_place(&update.screen).await, Visibility::Shown(_)) {
                responder.defer().await;
            } else if live.is_none_or(|live| Some(live) == pressed) {
                self.edits.drop_outdated(update.id);
                self.note_shown(&update.screen, pressed);
                // An older edit that is on its way could land after this one.
                if !self.edits.is_in_flight(update.id) {
                    return;
                }
            }
        }
        self.edits.queue(update);
    }

    /// Posts an update that no edit can show as a new message. A match that is over needs none, since its ending is
    /// posted, and nor does a round that a later round's card has followed. The daily needs none either, since nobody
    /// plays on its card.
    async fn post_anew(&mut self, update: Option<Update>) {
        let Some(update) = update else { return };
        let LiveCard::Match(round) = update.id else { return };
        if update.screen.is_live() && !self.has_posted_round_after(round) {
            self.wait_to_post().await;
            self.post(None, vec![Post::new(update.screen, update.nonce)]).await;
        }
    }

    fn has_posted_round_after(&self, earlier: RoundId) -> bool {
        self.live.keys().any(|card| match card {
            LiveCard::Match(posted) => posted.of == earlier.of && posted.round > earlier.round,
            LiveCard::Daily(_) => false,
        })
    }

    async fn report(&self, error: &RestError) {
        // A rate limit was logged when it was met. For a closed channel, or one without the bot, no request was made.
        if !matches!(error, RestError::Limited(_) | RestError::KnownClosed(_) | RestError::NotAMember) {
            tracing::warn!("could not reply in channel {}: {error}. {}", self.place.channel, advice(error));
            sleep(REST_AFTER_REFUSAL).await;
        }
    }
}
