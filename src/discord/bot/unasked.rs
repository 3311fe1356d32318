//! What nobody asks for: deadlines, endings, recaps, reminders and backups. They go at a pace that leaves room for players.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Weak};
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep, sleep_until};

use super::Bot;
use crate::app::App;
use crate::discord::app_thread::BATCH_GAP;
use crate::discord::connection::gateway::Contact;
use crate::discord::outgoing::{Item, Purpose, Unsent};
use crate::engine::reminders::DueReminder;
use crate::engine::{ChannelNotices, Receipt};
use crate::features::daily::Recapped;
use crate::ids::ChannelId;

const LOOK_EVERY: Duration = Duration::from_secs(1);

/// Starting up comes first.
const FIRST_BACKUP_AFTER: Duration = Duration::from_mins(1);
const TRY_BACKUP_EVERY: Duration = Duration::from_hours(1);

/// 30 requests a second, of the 50 that Discord allows.
const REQUEST_GAP: Duration = Duration::from_micros(33_333);

/// A channel allows about one message a second, and a player's command must find some of that left.
const CHANNEL_GAP: Duration = Duration::from_secs(2);

/// If Discord is slow, no more is handed out than this many channels are waiting for.
const MOST_CHANNELS: usize = 100;

/// A channel that was lately told something unasked.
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
                    (has_more, !has_more && app.is_deadline_due(now))
                });
                match passed.await.unwrap_or_default() {
                    (true, _) => pause = BATCH_GAP,
                    (false, true) => contact.ask_for_sign_of_life(),
                    (false, false) => {}
                }
            }
            sleep(pause).await;
        }
    }

    /// Hands out one channel's notices at a time, so that no queue of them is ever ahead of a command.
    pub async fn announce(&self, contact: &Contact) {
        let mut told: HashMap<ChannelId, Told> = HashMap::new();
        let dms_under_way = Arc::new(Semaphore::new(MOST_CHANNELS));
        loop {
            let began = Instant::now();
            told.retain(|_, told| told.at.elapsed() < CHANNEL_GAP || told.unsent.strong_count() > 0);
            let waiting = told.values().filter(|told| told.unsent.strong_count() > 0).count();
            let has_room = contact.heard_at().is_some() && waiting < MOST_CHANNELS;
            let due = if has_room { self.next_due(told.keys().copied().collect()).await } else { None };
            let Some(ChannelNotices { place, language, notices }) = due else {
                let has_more = has_room && self.remind(&dms_under_way).await;
                sleep_until(began + if has_more { REQUEST_GAP } else { LOOK_EVERY }).await;
                continue;
            };
            let unsent = Arc::new(Unsent);
            told.insert(place.channel, Told { at: Instant::now(), unsent: Arc::downgrade(&unsent) });
            let item = |notice| Item::notice(notice, language, Purpose::Paced { _unsent: Arc::clone(&unsent) });
            self.outbox.reserve(place).fill(notices.iter().map(item).collect());
            drop(unsent);
            sleep_until(began + REQUEST_GAP * notices.len() as u32).await;
        }
    }

    /// Sends the next reminder, if one is due. Says whether there may be more.
    async fn remind(&self, under_way: &Arc<Semaphore>) -> bool {
        let Ok(permit) = Arc::clone(under_way).try_acquire_owned() else { return false };
        let due = self.app.ask_with_time(|app, now| app.next_reminder(now, false)).await.ok().flatten();
        let Some(DueReminder::Send(dm)) = due else { return due.is_some() };
        let delivery = Arc::clone(&self.delivery);
        self.tasks.spawn(async move {
            match delivery.send_dm(&dm).await {
                Err(refusal) if refusal.is_about_the_channel() => delivery.receipts.give(Receipt::DmRefused(dm.player)),
                Err(error) => tracing::warn!("could not send a reminder: {error}"),
                Ok(()) => {}
            }
            drop(permit);
        });
        true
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
        }
    }

    /// Endings go first, then the daily's cards, and then recaps.
    async fn next_due(&self, busy: HashSet<ChannelId>) -> Option<ChannelNotices> {
        let due = self.app.ask_with_time(move |app, now| {
            let is_free = |channel| !busy.contains(&channel);
            let notices = app.next_notices(now, is_free);
            let card = if notices.is_none() { app.next_daily_card(is_free) } else { None };
            (notices, card)
        });
        match due.await.ok()? {
            (Some(notices), _) => return self.app.prepared(notices).await,
            (None, Some(card)) => return self.app.daily_card(card).await,
            (None, None) => {}
        }
        loop {
            match self.app.recap(self.app.ask_with_time(App::next_recap).await.ok()??).await {
                Recapped::Post(notices) => return Some(notices),
                Recapped::Quiet(what) => {
                    self.app.tell_with_time(move |app, now| app.take_receipt(Receipt::Announced(what), now))
                }
                Recapped::Unread => return None,
            }
        }
    }
}
