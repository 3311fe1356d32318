//! Endings and recaps, which must be posted once. The store says which are due, and this which are under way.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use jiff::{SignedDuration, Timestamp};

use super::Servers;
use crate::app::Result;
use crate::ids::{ChannelId, DayId, MatchId, ServerId};
use crate::store::Store;
use crate::vocabulary::Announcement;

/// One that is not reported as posted in this time is offered again.
const OFFER_AGAIN: SignedDuration = SignedDuration::from_mins(1);

#[derive(Default)]
pub struct Announcements {
    offered_at: HashMap<Announcement, Timestamp>,
    /// How many guesses the bot takes at one day's code, which every server's recap tells.
    bot_guesses: Option<(DayId, Arc<OnceLock<usize>>)>,
}

impl Announcements {
    pub fn note_offered(&mut self, what: Announcement, now: Timestamp) {
        self.offered_at.insert(what, now);
    }

    fn is_under_way(&self, what: Announcement, now: Timestamp) -> bool {
        self.offered_at.get(&what).is_some_and(|&at| now.duration_since(at).abs() < OFFER_AGAIN)
    }

    /// The oldest ending that is due in a free channel.
    pub fn next_ending(
        &mut self,
        store: &Store,
        now: Timestamp,
        is_free: impl Fn(ChannelId) -> bool,
    ) -> Result<Option<MatchId>> {
        let next = store
            .first_unannounced(|id, channel| is_free(channel) && !self.is_under_way(Announcement::Ending(id), now))?;
        Ok(next.inspect(|&id| self.note_offered(Announcement::Ending(id), now)))
    }

    /// A server that is due the recap of `day`, with the channel for it.
    pub fn next_recap(&mut self, servers: &Servers, day: DayId, now: Timestamp) -> Option<(ServerId, ChannelId)> {
        let (server, channel) = servers.find(|server, settings| {
            let recap = settings.recap.filter(|recap| !recap.has_failed)?;
            // A mark that is past even the next day was made by a clock that was ahead.
            let is_done = (day.0..=day.0 + 1).contains(&recap.done_up_to.0);
            (!is_done && !self.is_under_way(Announcement::Recap(server, day), now)).then_some((server, recap.channel))
        })?;
        self.note_offered(Announcement::Recap(server, day), now);
        Some((server, channel))
    }

    /// The first recap of the day fills it in.
    pub fn bot_guesses(&mut self, day: DayId) -> Arc<OnceLock<usize>> {
        self.bot_guesses.take_if(|(known, _)| *known != day);
        Arc::clone(&self.bot_guesses.get_or_insert_with(|| (day, Arc::default())).1)
    }

    pub fn settle(
        &mut self,
        store: &Store,
        servers: &Servers,
        what: Announcement,
        is_channel_closed: bool,
    ) -> Result<()> {
        match what {
            Announcement::Ending(id) => store.mark_announced(id)?,
            Announcement::Recap(server, day) => servers.change(store, server, |settings| {
                if let Some(recap) = &mut settings.recap {
                    recap.done_up_to = day;
                    recap.has_failed = is_channel_closed;
                }
            })?,
        }
        self.offered_at.remove(&what);
        Ok(())
    }

    pub fn drop_expired(&mut self, now: Timestamp) {
        self.offered_at.retain(|_, at| now.duration_since(*at).abs() < OFFER_AGAIN);
    }
}
