//! What the app does unasked. Each call does only a little, so that moves can be played between two calls.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::{App, cards};
use crate::engine::{Announcement, Change, Followed, Parts, Receipt, Result, reminders};
use crate::ids::ServerId;
use crate::language::Language;
use crate::matches::Place;
use crate::store::Store;

/// How long a server's data outlives the bot's removal, in case that was a mistake.
const SERVER_GRACE: SignedDuration = SignedDuration::from_hours(30 * 24);

/// How long the data of a place without the bot outlives its last use.
const UNUSED_PLACE_GRACE: SignedDuration = SignedDuration::from_hours(180 * 24);

impl App {
    /// Notes that the bot has started. Nobody could play while it was stopped, so a start counts as the end of an
    /// outage.
    pub fn note_start(&mut self, now: Timestamp) {
        self.note_outage(SignedDuration::ZERO, now);
    }

    /// Notes that players can reach the bot again, after an outage of this length.
    pub fn note_outage(&mut self, length: SignedDuration, now: Timestamp) {
        self.parts.deadlines.note_outage(length, now);
    }

    /// Notes that players could reach the bot at this time. The terminal never calls this, since it has no outages to
    /// make up for.
    pub fn note_reached(&mut self, at: Timestamp) {
        self.quietly(|store, parts| parts.calendar.note_reached(store, at));
    }

    /// Ends or extends some of the overdue matches, and says whether there may be more. `heard_at` is when players were
    /// last known to reach the bot.
    pub fn pass_deadlines(&mut self, heard_at: Timestamp) -> bool {
        self.quietly(|store, parts| parts.deadlines.pass(store, &mut parts.matches, heard_at))
    }

    pub fn is_deadline_due(&mut self, now: Timestamp) -> bool {
        self.quietly(|store, _| Ok(!store.overdue(now, 1)?.is_empty()))
    }

    pub fn take_receipt(&mut self, receipt: Receipt, now: Timestamp) {
        self.quietly(|store, parts| {
            let Parts { announcements, matches, servers, .. } = parts;
            match receipt {
                Receipt::CardPosted(posted) => cards::note_posted(store, parts, posted, now)?,
                Receipt::CardDeleted(place, message) => store.drop_daily_card(place.channel, message)?,
                Receipt::UpdateOvertaken(id, place) => matches.changes.note_outdated_card(id, place),
                Receipt::StartUnseen(id) => matches.withdraw_unseen(store, id)?,
                Receipt::CardUnseen(id) => store.keep_news(id, false)?,
                Receipt::Announced(what) => {
                    announcements.note_posted(store, servers, what)?;
                    if let Announcement::Round(round) = what {
                        matches.note_round_shown(store, round, now)?;
                    }
                }
                Receipt::Unannounced(what) => {
                    if let Announcement::Round(round) = what {
                        matches.changes.note_round_announced(round.of, None);
                    }
                    announcements.note_unposted(store, servers, what, now)?;
                }
                Receipt::RoundCardDelayed(id) => matches.changes.note_round_announced(id, None),
                Receipt::Reachable(place) => {
                    for id in announcements.release(store, servers, place)? {
                        matches.changes.note_outdated_card(id, place);
                    }
                }
                Receipt::DmOpened(player, channel) => store.set_reminders_channel(player, channel)?,
                Receipt::FirstDmFailed(player) => store.delete_reminder(player)?,
                Receipt::ReminderSent(player, result) => reminders::note_sent(store, player, result, now)?,
                Receipt::ChannelGone(place) => {
                    matches.note_deleted_channel(place.channel);
                    if let Some(server) = place.server() {
                        servers.change(store, server, |settings| settings.forget_channel(place.channel))?;
                    }
                }
            }
            Ok(())
        });
    }

    /// Gives the places that missed some news. The adapter must send [`Receipt::Reachable`] once it can post in one.
    pub fn places_with_kept_news(&mut self) -> Vec<Place> {
        let mut places = self.quietly(|store, _| Ok(store.places_with_kept_news()?));
        places.extend(self.parts.servers.with_failed_recaps());
        places
    }

    /// Calls off some of the matches whose channel is gone, and says whether there may be more.
    pub fn end_matches_of_deleted_channels(&mut self, now: Timestamp) -> bool {
        self.quietly(|store, parts| parts.matches.end_some_in_deleted_channels(store, now))
    }

    pub fn server_present(&mut self, server: ServerId, locale: Option<Language>) {
        self.quietly(|store, parts| {
            store.note_present(server)?;
            parts.servers.change(store, server, |settings| settings.locale = locale)
        });
    }

    pub fn server_removed(&mut self, server: ServerId, now: Timestamp) {
        self.quietly(|store, _| Ok(store.note_removed(server, now)?));
    }

    /// Notices the servers that removed the bot while it was away.
    pub fn note_missing_servers(&mut self, is_gone: impl Fn(ServerId) -> bool, now: Timestamp) {
        self.quietly(|store, _| {
            for server in store.servers()? {
                if is_gone(server) {
                    store.note_removed(server, now)?;
                }
            }
            Ok(())
        });
    }

    /// Does a little housekeeping, and says whether more is waiting.
    pub fn tidy(&mut self, now: Timestamp) -> bool {
        let today = self.policy.time_zone.to_datetime(now).date();
        if self.quietly(|store, parts| work_on_backlog(store, parts, now, today)) {
            return true;
        }
        self.quietly(|store, parts| parts.announcements.record_posted(store, &parts.servers));
        self.quietly(|store, parts| drop_expired(store, parts, now));
        false
    }

    /// Runs a piece of upkeep and only logs a fault, because nobody is waiting for it and it will be tried again.
    pub(super) fn quietly<T: Default>(&mut self, work: impl FnOnce(&Store, &mut Parts) -> Result<T>) -> T {
        work(&self.store, &mut self.parts).unwrap_or_else(|fault| {
            tracing::warn!("upkeep failed. Database {}: {fault}", self.store.location().display());
            T::default()
        })
    }
}

/// Does one batch of the first kind of clean-up that has work waiting. Says whether it found any.
fn work_on_backlog(store: &Store, parts: &mut Parts, now: Timestamp, today: Date) -> Result<bool> {
    if store.stop_showing_some_absent_members(now, today)? {
        return Ok(true);
    }
    // Any date before this one is over in every time zone.
    let two_days_ago = TimeZone::UTC.to_datetime(now - SignedDuration::from_hours(48)).date();
    if store.drop_some_old_symbol_notes(now)? || store.drop_some_meetings_before(two_days_ago)? {
        return Ok(true);
    }
    let Some(purged) = store.purge_some(now - SERVER_GRACE, now - UNUSED_PLACE_GRACE)? else { return Ok(false) };
    parts.servers.note_purged(purged);
    Ok(true)
}

fn drop_expired(store: &Store, parts: &mut Parts, now: Timestamp) -> Result<()> {
    parts.announcements.drop_expired(now);
    if let Some(ended) = parts.calendar.take_ended_day(now) {
        parts.matches.changes.note_for_screens(Change::of(Followed::Day(ended)));
    }
    parts.calendar.drop_expired(now);
    parts.cards.drop_expired(now);
    parts.drafts.drop_expired(now);
    parts.matches.unload_unused(now);
    parts.players.drop_unused();
    store.empty_log_if_it_was_busy();
    store.drop_old_upgrade_copies(now);
    store.drop_what_days_left(now)?;
    store.drop_old_pings(now)?;
    Ok(())
}
