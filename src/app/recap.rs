//! The morning recap of the daily, for each server that has asked for it.

use std::sync::{Arc, OnceLock};

use jiff::civil::Weekday;

use crate::engine::{Announcement, ChannelNotices, Notice, Recap, Reply, SharedReader};
use crate::ids::{ChannelId, ServerId};
use crate::language::Language;
use crate::matches::Place;
use crate::solver::crack;
use crate::standings::{Day, Period};
use crate::store::{self, Reader, TopQuery};

/// More grids than this would be too small to read on a phone.
const GRIDS: usize = 10;

/// A recap that is still to be worked out, away from the app.
pub struct DueRecap {
    pub(super) server: ServerId,
    pub(super) channel: ChannelId,
    pub(super) language: Language,
    pub(super) day: Day,
    pub(super) bot_guesses: Arc<OnceLock<usize>>,
}

pub enum Recapped {
    Post(ChannelNotices),
    /// Nobody there played, so it is done with no post.
    Quiet(Announcement),
    /// It comes up again later.
    Unread,
}

impl DueRecap {
    pub fn run(self, reader: &SharedReader) -> Recapped {
        let what = Announcement::Recap(self.server, self.day.id);
        match reader.read(|reader| self.recap(reader)) {
            Ok(Some(recap)) => Recapped::Post(ChannelNotices {
                place: Place::in_server(self.server, self.channel),
                language: self.language,
                notices: vec![Notice::Announce { what, reply: Reply::Recap(Box::new(recap)) }],
            }),
            Ok(None) => Recapped::Quiet(what),
            Err(error) => {
                tracing::warn!("could not work out the recap of server {}: {error}", self.server);
                Recapped::Unread
            }
        }
    }

    fn recap(&self, reader: &Reader) -> store::Result<Option<Recap>> {
        let (server, Day { id: day, date, rules, secret, .. }) = (self.server, self.day);
        let bot_guesses =
            *self.bot_guesses.get_or_init(|| crack(rules, |guess| rules.score(secret.expose(), guess)).len());
        let finishers = reader.finishers(server, day)?;
        if finishers.is_empty() {
            return Ok(None);
        }
        let mut grids = Vec::new();
        for finisher in finishers.iter().take(GRIDS) {
            let view = reader.daily(finisher.id)?.and_then(|played| played.public_board().ok());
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
