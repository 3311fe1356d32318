//! What nobody asks for: deadlines, endings, recaps, reminders and backups. They go at a pace that leaves room for players.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Weak};
use std::time::Duration;

use tokio::time::{Instant, sleep, sleep_until};

use super::Bot;
use crate::app::App;
use crate::discord::app_thread::BATCH_GAP;
use crate::discord::connection::clock;
use crate::discord::connection::gateway::Contact;
use crate::discord::outgoing::{Item, Purpose, Unsent};
use crate::engine::{ChannelNotices, Closing, Dm, Due, Notice, Prepared, Receipt};
use crate::ids::ChannelId;
use crate::matches::Place;
use crate::ui::{Composer, Dialect};
use crate::vocabulary::LiveCard;

const LOOK_EVERY: Duration = Duration::from_secs(1);

/// The first backup waits, so that it does not slow down the start.
const FIRST_BACKUP_AFTER: Duration = Duration::from_mins(1);
const TRY_BACKUP_EVERY: Duration = Duration::from_hours(1);

/// This gap allows 30 requests a second, of the 50 that Discord allows.
const REQUEST_GAP: Duration = Duration::from_micros(33_333);

/// A channel allows about one message a second, and a player's command must find some of that left.
const CHANNEL_GAP: Duration = Duration::from_secs(2);

/// If Discord is slow, nothing more is fetched from the app while this many channels and DMs have a message unsent.
const MOST_WAITING: usize = 100;

/// Closing cards takes at most 10 requests a second.
const CLOSING_GAP: Duration = Duration::from_millis(100);

/// While this many commands wait for their answers, no card is closed.
const BUSY_BACKLOG: usize = 10;

/// A channel that was recently sent something that nobody asked for.
struct Told {
    at: Instant,
    unsent: Weak<Unsent>,
}

impl Bot {
    /// A deadline passes only once every shard has been heard from after it, so that an outage forfeits nobody.
    pub async fn pass_deadlines(&self, contact: &Contact) {
        loop {
            let mut pause = LOOK_EVERY;
            if let Some(heard_at) = contact.heard_at() {
                let passed = self.app.ask_with_time(move |app, now| {
                    app.note_reached(heard_at);
                    let has_more = app.end_matches_of_deleted_channels(now) || app.pass_deadlines(heard_at);
                    let awaits_sign_of_life = !has_more && app.is_deadline_due(now);
                    (has_more, awaits_sign_of_life)
                });
                let (has_more, awaits_sign_of_life) = passed.await.unwrap_or_default();
                if has_more {
                    pause = BATCH_GAP;
                } else if awaits_sign_of_life {
                    contact.ask_for_sign_of_life();
                }
            }
            sleep(pause).await;
        }
    }

    /// Sends whatever is due. It takes one channel's notices at a time, so that a command never waits behind a queue of
    /// them.
    pub async fn announce(&self, contact: &Contact) {
        let mut told: HashMap<ChannelId, Told> = HashMap::new();
        let unsent_dms = Arc::new(Unsent);
        loop {
            let began = Instant::now();
            told.retain(|_, told| told.at.elapsed() < CHANNEL_GAP || told.unsent.strong_count() > 0);
            let waiting_channels = told.values().filter(|told| told.unsent.strong_count() > 0).count();
            let waiting_dms = Arc::strong_count(&unsent_dms) - 1;
            let has_room = contact.heard_at().is_some() && waiting_channels + waiting_dms < MOST_WAITING;
            let due = if has_room { self.next_due(told.keys().copied().collect()).await } else { None };
            let pause = match due {
                None => LOOK_EVERY,
                Some(Due::AskAgain) => BATCH_GAP,
                Some(Due::Dm(dm)) => {
                    self.send_dm(dm, Arc::clone(&unsent_dms));
                    REQUEST_GAP
                }
                Some(Due::Channel(mut due)) => {
                    self.hand_back_overtaken_updates(&mut due, began);
                    let requests = due.notices.len() + usize::from(due.slow_notice.is_some());
                    let unsent = Arc::new(Unsent);
                    told.insert(due.place.channel, Told { at: Instant::now(), unsent: Arc::downgrade(&unsent) });
                    self.tell_channel(due, unsent);
                    REQUEST_GAP * requests as u32
                }
            };
            sleep_until(began + pause).await;
        }
    }

    async fn next_due(&self, busy: HashSet<ChannelId>) -> Option<Due> {
        let is_free = move |place: Place| !busy.contains(&place.channel);
        self.app.ask_with_time(|app, now| app.next_due(now, false, is_free)).await.ok()?
    }

    /// Drops the card updates that a newer command may have overtaken, and asks the app for fresh ones.
    ///
    /// A command that came after `asked_at` is ahead of these updates in the channel's queue, but its move may be later
    /// than what they show. Sent after its answer, they would turn the card back.
    fn hand_back_overtaken_updates(&self, due: &mut ChannelNotices, asked_at: Instant) {
        let place = due.place;
        if self.outbox.last_arrival(place.channel).is_none_or(|arrival| arrival < asked_at) {
            return;
        }
        due.notices.retain(|notice| match notice {
            Notice::Update { id: LiveCard::Match(round), .. } => {
                self.delivery.receipts.give(Receipt::UpdateOvertaken(round.of, place));
                false
            }
            _ => true,
        });
    }

    /// Queues the notices for their channel. A slow notice is worked out in a task of its own, so that no other channel
    /// waits for it.
    fn tell_channel(&self, due: ChannelNotices, unsent: Arc<Unsent>) {
        let ChannelNotices { place, language, notices, slow_notice } = due;
        let item =
            move |notice: &Notice| Item::notice(notice, language, Purpose::Paced { _unsent: Arc::clone(&unsent) });
        if !notices.is_empty() {
            self.outbox.reserve(place).fill(notices.iter().map(&item).collect());
        }
        let Some(slow_notice) = slow_notice else { return };
        let app = Arc::clone(&self.app);
        let outbox = self.outbox.clone();
        self.tasks.spawn(async move {
            if let Some(notice) = app.work_out(slow_notice).await {
                outbox.reserve(place).fill(vec![item(&notice)]);
            }
        });
    }

    fn send_dm(&self, dm: Dm, unsent: Arc<Unsent>) {
        let delivery = Arc::clone(&self.delivery);
        self.tasks.spawn(async move {
            let result = delivery.send_dm(&dm).await;
            delivery.receipts.give(Receipt::ReminderSent(dm.player, result));
            drop(unsent);
        });
    }

    /// Closes cards one at a time, and only where that can delay no reply and no update.
    pub async fn close_cards(&self, contact: &Contact) {
        loop {
            let has_room = contact.heard_at().is_some() && self.gate.backlog() < BUSY_BACKLOG;
            let has_closed_one = has_room && self.close_a_card().await.is_some();
            sleep(if has_closed_one { CLOSING_GAP } else { LOOK_EVERY }).await;
        }
    }

    async fn close_a_card(&self) -> Option<()> {
        let outbox = self.outbox.clone();
        let delivery = Arc::clone(&self.delivery);
        let is_quiet = move |place: Place| {
            let has_spare_edits = delivery.edit_allowance(place).is_none_or(|left| left.fair_wait().is_zero());
            outbox.is_idle(place.channel) && has_spare_edits
        };
        let closing = self.app.ask_with_time(|app, now| app.next_card_to_close(now, is_quiet)).await.ok()??;
        let Closing { place, language, message, card } = closing;
        let reply = match card {
            Prepared::Ready(reply) => reply,
            Prepared::Slow(slow) => self.app.work_out(slow).await?,
        };
        let screen = reply.screen(&Composer::new(language, &Dialect::Slash, clock::now()));
        self.delivery.close_card(place, message, &screen).await;
        Some(())
    }

    /// Posts the menu in this channel of a server that has just added the bot.
    pub fn welcome(self: &Arc<Self>, place: Place) {
        let welcome = self.app.ask(move |app| app.welcome(place));
        let bot = Arc::clone(self);
        self.tasks.spawn(async move {
            if let Ok(Some(welcome)) = welcome.await {
                bot.tell_channel(welcome, Arc::new(Unsent));
            }
        });
    }

    pub async fn keep_backups(&self) {
        sleep(FIRST_BACKUP_AFTER).await;
        loop {
            if let Ok(Some(backup)) = self.app.ask_with_time(App::daily_backup).await {
                let _ = tokio::task::spawn_blocking(|| backup.make_unless_made()).await;
            }
            sleep(TRY_BACKUP_EVERY).await;
        }
    }

    pub async fn drop_expired(&self) {
        loop {
            sleep(Duration::from_secs(60)).await;
            self.delivery.channels.drop_expired();
            self.delivery.tokens.drop_expired();
            self.screens.drop_expired();
        }
    }
}
