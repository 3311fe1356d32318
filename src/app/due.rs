//! Finding the next thing that the bot has to send unasked.

use jiff::Timestamp;

use super::{App, cards};
use crate::engine::{Announcement, ChannelNotices, Due, Notice, Parts, Result, Slow, reminders};
use crate::features::{self, contest, daily, menu};
use crate::matches::Place;
use crate::store::Store;

impl App {
    /// Gives the next thing to send. News of matches comes first, then the daily's cards, recaps and reminders.
    ///
    /// `is_free` says which channels can be told something now. With `in_terminal` the reminders are those of the
    /// terminal's players, and without it those of Discord's.
    pub fn next_due(&mut self, now: Timestamp, in_terminal: bool, is_free: impl Fn(Place) -> bool) -> Option<Due> {
        self.next_of_a_match(now, &is_free)
            .or_else(|| self.next_daily_card(&is_free))
            .or_else(|| self.next_recap(now, &is_free))
            .or_else(|| self.next_reminder(now, in_terminal))
    }

    /// Gives the menu for a server that has just added the bot, or `None` if its admins keep the bot out of that
    /// channel.
    pub fn welcome(&self, place: Place) -> Option<ChannelNotices> {
        let settings = self.parts.servers.settings(place.server());
        if !settings.plays_in([Some(place.channel), None, None]) {
            return None;
        }
        let notices = vec![Notice::Post(menu::welcome(settings.mode.unwrap_or(self.policy.default_mode)))];
        Some(ChannelNotices { place, language: self.channel_language(place, None), notices, slow_notice: None })
    }

    /// Gives the next ending or new round to announce, or else the update of a card that is out of date.
    fn next_of_a_match(&mut self, now: Timestamp, is_free: impl Fn(Place) -> bool) -> Option<Due> {
        let (place, notices, slow_notice) = self.quietly(|store, parts| {
            parts.announcements.release_for_second_tries(store, &parts.servers, now)?;
            loop {
                let due = parts.announcements.next_of_a_match(store, now, &is_free)?;
                let announced_match = due.and_then(Announcement::match_id);
                let id = announced_match.or_else(|| parts.matches.changes.take_outdated_card(&is_free));
                let Some(id) = id else { return Ok(None) };
                let Some(played) = store.load(id)? else { continue };

                // An ending or a new round is posted only when `due` names it. If an update brought it along too, it
                // could be posted twice.
                let (notices, podium) = match due {
                    Some(Announcement::Round(_)) => (Vec::from_iter(contest::new_round(&played)), None),
                    Some(_) => {
                        let mut notices = Vec::from_iter(cards::update(parts, &played));
                        notices.extend(features::ending(store, &played));
                        (notices, contest::podium(store, &played))
                    }
                    None => {
                        let Some(update) = cards::update(parts, &played) else { continue };
                        (vec![update], None)
                    }
                };
                return Ok(played.place.map(|place| (place, notices, podium)));
            }
        })?;
        Some(self.due_in(place, notices, slow_notice))
    }

    fn next_daily_card(&mut self, is_free: impl Fn(Place) -> bool) -> Option<Due> {
        let place = self.parts.calendar.take_outdated_card(is_free)?;
        let update = self.quietly(|store, parts| daily::card::update(store, parts, place));
        Some(self.due_in(place, Vec::new(), update))
    }

    fn next_recap(&mut self, now: Timestamp, is_free: impl Fn(Place) -> bool) -> Option<Due> {
        match self.quietly(|store, parts| next_recap(store, parts, now, is_free))? {
            (place, Some(recap)) => Some(self.due_in(place, Vec::new(), Some(recap))),
            (_, None) => Some(Due::AskAgain),
        }
    }

    fn next_reminder(&mut self, now: Timestamp, in_terminal: bool) -> Option<Due> {
        let policy = self.policy.clone();
        self.quietly(|store, parts| reminders::next(store, parts, &policy, now, in_terminal))
    }

    fn due_in(&self, place: Place, notices: Vec<Notice>, slow_notice: Option<Slow<Notice>>) -> Due {
        Due::Channel(ChannelNotices { place, language: self.channel_language(place, None), notices, slow_notice })
    }
}

/// Gives the next place that is due a recap, with the recap unless nobody played there. Only the latest day gets a
/// recap, so an outage leaves no backlog.
fn next_recap(
    store: &Store,
    parts: &mut Parts,
    now: Timestamp,
    is_free: impl Fn(Place) -> bool,
) -> Result<Option<(Place, Option<Slow<Notice>>)>> {
    let Some(day) = store.latest_day_over(now)? else { return Ok(None) };
    let next = parts.announcements.next_recap(store, &parts.servers, day.id, now, is_free)?;
    let Some((server, channel)) = next else { return Ok(None) };
    let place = Place::in_server(server, channel);
    Ok(Some((place, daily::card::morning_message(store, parts, place, day, now)?)))
}
