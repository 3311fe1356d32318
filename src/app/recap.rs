//! The morning recap of the daily, for each server that has asked for it.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use jiff::Timestamp;
use jiff::civil::Weekday;

use super::{App, ChannelNotices, Handled};
use crate::ids::{DayId, ServerId};
use crate::language::Language;
use crate::matches::{Place, Viewer};
use crate::solver::crack;
use crate::standings::{Day, Period};
use crate::store::{self, Reader, TopQuery};
use crate::vocabulary::{Announcement, Notice, Recap, Reply};

/// How many recaps are under way at once. Asked for once a second, they take a ninth of Discord's allowance.
const AT_ONCE: usize = 5;

/// More grids than this would be too small to read on a phone.
const GRIDS: usize = 10;

/// Slow work that needs no access to the app, like a [`Query`](super::Query).
pub struct Recaps {
    reader: Arc<Mutex<Reader>>,
    day: Day,
    bot_guesses: Arc<OnceLock<usize>>,
    places: Vec<(ServerId, Place, Language)>,
}

/// What became of each recap: something to post, or nothing because nobody there played.
#[derive(Default)]
pub struct Recapped {
    pub posts: Vec<ChannelNotices>,
    pub quiet: Vec<Announcement>,
}

impl App {
    /// A few of the recaps that are due. Only the latest day gets one, so an outage leaves no backlog.
    pub fn recaps_due(&mut self, now: Timestamp) -> Option<Recaps> {
        let wanted =
            self.servers.find(|server, settings| Some((server, settings.recap.filter(|recap| !recap.has_failed)?)));
        if wanted.is_empty() || !self.is_clock_trusted(now) {
            return None;
        }
        let day = self.quietly(|app| Ok(app.store.latest_day_over(now)?))?;
        // A mark that is past even the next day was made by a clock that was ahead.
        let is_due = |done_up_to: DayId| !(day.id.0..=day.id.0 + 1).contains(&done_up_to.0);

        let under_way = self.announcing.keys().filter(|what| matches!(what, Announcement::Recap(..))).count();
        let mut places = Vec::new();
        for (server, recap) in wanted.into_iter().filter(|(_, recap)| is_due(recap.done_up_to)) {
            let (what, place) = (Announcement::Recap(server, day.id), Place::in_server(server, recap.channel));
            if under_way + places.len() < AT_ONCE && !self.announcing.contains_key(&what) {
                self.announcing.insert(what, now);
                places.push((server, place, self.channel_language(place, None)));
            }
        }
        if self.bot_daily.0 != day.id {
            self.bot_daily = (day.id, Arc::default());
        }
        let (reader, bot_guesses) = (Arc::clone(&self.reader), Arc::clone(&self.bot_daily.1));
        (!places.is_empty()).then_some(Recaps { reader, day, bot_guesses, places })
    }

    pub(super) fn note_recap(&mut self, server: ServerId, day: DayId, has_failed: bool) -> Handled<()> {
        self.change_settings(server, |settings| {
            if let Some(recap) = &mut settings.recap {
                (recap.done_up_to, recap.has_failed) = (day, has_failed);
            }
        })
    }
}

impl Recaps {
    /// A recap that cannot be read is left out, and comes up again later.
    pub fn run(self) -> Recapped {
        let mut all = Recapped::default();
        for &(server, place, language) in &self.places {
            let what = Announcement::Recap(server, self.day.id);
            match self.recap(server) {
                Ok(Some(recap)) => {
                    let notices = vec![Notice::Announce { what, reply: Reply::Recap(Box::new(recap)) }];
                    all.posts.push(ChannelNotices { place, language, notices });
                }
                Ok(None) => all.quiet.push(what),
                Err(error) => tracing::warn!("could not work out the recap of server {server}: {error}"),
            }
        }
        all
    }

    fn recap(&self, server: ServerId) -> store::Result<Option<Recap>> {
        let Day { id: day, date, rules, secret, .. } = self.day;
        let bot_guesses =
            *self.bot_guesses.get_or_init(|| crack(rules, |guess| rules.score(secret.expose(), guess)).len());
        let reader = self.reader.lock().unwrap_or_else(PoisonError::into_inner);
        let finishers = reader.finishers(server, day)?;
        if finishers.is_empty() {
            return Ok(None);
        }
        let mut grids = Vec::new();
        for finisher in finishers.iter().take(GRIDS) {
            let played = reader.daily(finisher.id)?;
            let view =
                played.as_ref().and_then(|played| Some(played.board_view(played.boards.first()?, Viewer::Channel)));
            grids.push(view.map(|view| view.rows.iter().map(|row| row.feedback).collect()).unwrap_or_default());
        }
        let mut champions = Vec::new();
        if date.weekday() == Weekday::Sunday {
            champions =
                reader.daily_leaderboard(TopQuery { server, period: Period::Week, date, mode: None }, None)?.top;
            champions.retain(|rank| rank.place == 1 && rank.score.won > 0);
        }
        let streak = reader.server_streak(server, day)?;
        // Nobody can play this day any more, so its code is no secret.
        Ok(Some(Recap { day, rules, code: secret.expose(), finishers, grids, streak, bot_guesses, champions }))
    }
}
