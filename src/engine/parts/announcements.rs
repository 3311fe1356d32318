//! Endings, the cards of new rounds, and recaps, which must each be posted once.
//!
//! The store knows which of them are due. This module remembers which are being posted now.

use std::collections::{HashMap, HashSet, VecDeque};

use jiff::{SignedDuration, Timestamp};

use super::Servers;
use crate::engine::{Announcement, Result};
use crate::ids::{ChannelId, DayId, MatchId, ServerId};
use crate::matches::{Place, RoundId};
use crate::preferences::{RecapPlace, RecapSetting};
use crate::store::Store;

/// An announcement that is not reported as posted within this time is offered again.
const OFFER_AGAIN: SignedDuration = SignedDuration::from_mins(1);

#[derive(Default)]
pub struct Announcements {
    offered_at: HashMap<Announcement, Timestamp>,
    /// Announcements that were refused once. Each gets one more try, since a refusal may be temporary.
    refused_once: HashSet<Announcement>,
    /// Announcements that were posted, but that the store could not record, as on a full disk.
    unrecorded: HashSet<Announcement>,
    day_over: Option<DayOver>,
}

/// Where the recaps of a finished day may go. That cannot change any more, so it is read from the store once.
struct DayOver {
    day: DayId,

    /// For each server, the channels that may get its recap. The first is the next to be tried.
    channels: HashMap<ServerId, VecDeque<ChannelId>>,
    /// The channels that have refused their recap.
    refusing: HashSet<ChannelId>,
}

impl DayOver {
    fn read(store: &Store, day: DayId) -> Result<Self> {
        let mut channels: HashMap<_, VecDeque<_>> = HashMap::new();
        for (server, channel) in store.busiest_daily_channels(day)? {
            channels.entry(server).or_default().push_back(channel);
        }
        Ok(Self { day, channels, refusing: HashSet::new() })
    }

    fn next_channels(&self) -> impl Iterator<Item = (ServerId, ChannelId)> {
        self.channels.iter().filter_map(|(&server, channels)| Some((server, *channels.front()?)))
    }

    /// Moves on from a channel that has refused the recap. Says whether the next one has yet to be tried.
    fn pass_to_next_channel(&mut self, server: ServerId) -> bool {
        let Some(channels) = self.channels.get_mut(&server) else { return false };
        self.refusing.extend(channels.front());
        channels.rotate_left(1);
        channels.front().is_some_and(|next| !self.refusing.contains(next))
    }
}

impl Announcements {
    pub fn note_offered(&mut self, what: Announcement, now: Timestamp) {
        self.offered_at.insert(what, now);
    }

    fn is_under_way(&self, what: Announcement, now: Timestamp) -> bool {
        self.unrecorded.contains(&what)
            || self.offered_at.get(&what).is_some_and(|&at| now.duration_since(at) < OFFER_AGAIN)
    }

    /// The oldest ending or card of a new round that is due in a free channel.
    pub fn next_of_a_match(
        &mut self,
        store: &Store,
        now: Timestamp,
        is_free: impl Fn(Place) -> bool,
    ) -> Result<Option<Announcement>> {
        let what = |id, round: Option<usize>| {
            round.map_or(Announcement::Ending(id), |round| Announcement::Round(RoundId { of: id, round }))
        };
        let next =
            store.first_unannounced(|id, round, place| is_free(place) && !self.is_under_way(what(id, round), now))?;
        let Some((id, round)) = next else { return Ok(None) };
        let announcement = what(id, round);
        self.note_offered(announcement, now);
        Ok(Some(announcement))
    }

    /// A server that is due the recap of `day`, with the channel for it.
    pub fn next_recap(
        &mut self,
        store: &Store,
        servers: &Servers,
        day: DayId,
        now: Timestamp,
        is_free: impl Fn(Place) -> bool,
    ) -> Result<Option<(ServerId, ChannelId)>> {
        self.load_day_over(store, day)?;
        let is_due = |server, channel, recap| {
            self.is_recap_due(server, recap, day, now) && is_free(Place::in_server(server, channel))
        };
        let chosen = servers.find(|server, settings| {
            let channel = settings.recap.place.chosen()?;
            is_due(server, channel, settings.recap).then_some((server, channel))
        });
        let mut played_in = self.day_over.iter().flat_map(DayOver::next_channels);
        Ok(chosen.or_else(|| {
            played_in.find(|&(server, channel)| {
                let recap = servers.settings(Some(server)).recap;
                recap.place == RecapPlace::WherePlayed && is_due(server, channel, recap)
            })
        }))
    }

    pub fn is_recap_due(&self, server: ServerId, recap: RecapSetting, day: DayId, now: Timestamp) -> bool {
        recap.place != RecapPlace::Off
            && recap.done_up_to < Some(day)
            && !self.is_under_way(Announcement::Recap(server, day), now)
    }

    fn load_day_over(&mut self, store: &Store, day: DayId) -> Result<()> {
        self.day_over.take_if(|over| over.day != day);
        if self.day_over.is_none() {
            self.day_over = Some(DayOver::read(store, day)?);
        }
        Ok(())
    }

    pub fn note_posted(&mut self, store: &Store, servers: &Servers, what: Announcement) -> Result<()> {
        self.unrecorded.insert(what);
        match what {
            Announcement::Ending(id) => store.mark_announced(id)?,
            Announcement::Round(RoundId { of: id, round }) => store.mark_round_announced(id, round)?,
            // A record that comes late must not make a later day's recap due again.
            Announcement::Recap(server, day) if servers.settings(Some(server)).recap.done_up_to > Some(day) => {}
            Announcement::Recap(server, day) => note_recap_done(store, servers, server, day)?,
        }
        self.unrecorded.remove(&what);
        self.offered_at.remove(&what);
        self.refused_once.remove(&what);
        Ok(())
    }

    /// Tries again to record the announcements that were posted while the store was failing.
    pub fn record_posted(&mut self, store: &Store, servers: &Servers) -> Result<()> {
        for what in self.unrecorded.clone() {
            self.note_posted(store, servers, what)?;
        }
        Ok(())
    }

    /// Notes that an announcement could not be posted. It gets a second try a minute later, and after that it is kept
    /// until its channel can be reached.
    pub fn note_unposted(
        &mut self,
        store: &Store,
        servers: &Servers,
        what: Announcement,
        now: Timestamp,
    ) -> Result<()> {
        if let Announcement::Recap(server, day) = what
            && servers.settings(Some(server)).recap.place == RecapPlace::WherePlayed
            && let Some(over) = self.day_over.as_mut().filter(|over| over.day == day)
            && over.pass_to_next_channel(server)
        {
            self.offered_at.remove(&what);
            return Ok(());
        }
        let is_second_try = self.refused_once.contains(&what);
        match what {
            Announcement::Ending(id) => store.keep_news(id, true)?,
            Announcement::Round(RoundId { of: id, .. }) => store.keep_news(id, false)?,
            Announcement::Recap(server, day) => note_recap_failed(store, servers, server, day)?,
        }
        if is_second_try {
            self.refused_once.remove(&what);
            self.offered_at.remove(&what);
        } else {
            self.refused_once.insert(what);
            self.note_offered(what, now);
        }
        Ok(())
    }

    /// Makes one refused announcement due again, if the time for its second try has come.
    pub fn release_for_second_tries(&mut self, store: &Store, servers: &Servers, now: Timestamp) -> Result<()> {
        let is_time = |what: &Announcement| self.offered_at.contains_key(what) && !self.is_under_way(*what, now);
        let Some(what) = self.refused_once.iter().copied().find(is_time) else { return Ok(()) };
        self.offered_at.remove(&what);
        match what {
            Announcement::Ending(id) | Announcement::Round(RoundId { of: id, .. }) => Ok(store.release_ending(id)?),
            Announcement::Recap(server, _) => retry_failed_recap(store, servers, server),
        }
    }

    /// Makes all the news that was kept for the place due again. Gives the matches that missed only an update of their
    /// card.
    pub fn release(&mut self, store: &Store, servers: &Servers, place: Place) -> Result<Vec<MatchId>> {
        let released = store.release_news(place.channel)?;
        for &(id, _) in &released {
            self.offered_at.retain(|what, _| what.match_id() != Some(id));
        }
        let recap = servers.settings(place.server()).recap;
        if let Some((server, day)) = place.server().zip(recap.done_up_to)
            && recap.has_failed
            && recap.place.chosen().is_none_or(|chosen| chosen == place.channel)
        {
            self.offered_at.remove(&Announcement::Recap(server, day));
            retry_failed_recap(store, servers, server)?;
        }
        Ok(released.into_iter().filter(|&(_, is_ending)| !is_ending).map(|(id, _)| id).collect())
    }

    pub fn drop_expired(&mut self, now: Timestamp) {
        let refused = &self.refused_once;
        self.offered_at.retain(|what, at| refused.contains(what) || now.duration_since(*at) < OFFER_AGAIN);
    }
}

fn note_recap_done(store: &Store, servers: &Servers, server: ServerId, day: DayId) -> Result<()> {
    servers.change(store, server, |settings| {
        settings.recap.done_up_to = Some(day);
        settings.recap.has_failed = false;
    })
}

/// A failed recap is not due any more, until `retry_failed_recap` is called for it.
fn note_recap_failed(store: &Store, servers: &Servers, server: ServerId, day: DayId) -> Result<()> {
    servers.change(store, server, |settings| {
        settings.recap.done_up_to = Some(day);
        settings.recap.has_failed = true;
    })
}

/// Makes the server's latest recap due again, if it could not be posted.
fn retry_failed_recap(store: &Store, servers: &Servers, server: ServerId) -> Result<()> {
    let RecapSetting { done_up_to: Some(failed_day), has_failed: true, .. } = servers.settings(Some(server)).recap
    else {
        return Ok(());
    };
    // A recap is due for any day after the last one that is done.
    let day_before = DayId(failed_day.0.saturating_sub(1));
    note_recap_done(store, servers, server, day_before)
}
