//! Bringing a channel's card of the daily up to date, when one of its players has finished.

use super::screen::{self, DailyOverview};
use crate::engine::{ChannelNotices, Notice, Reply, SharedReader};
use crate::ids::MessageId;
use crate::language::Language;
use crate::matches::Place;
use crate::standings::Day;
use crate::vocabulary::LiveCard;

/// Finding who has finished takes longer in a larger server, so it is done away from the app.
pub struct DueDailyCard {
    pub place: Place,
    pub message: MessageId,
    pub day: Day,
    pub language: Language,
}

impl DueDailyCard {
    pub fn run(self, reader: &SharedReader) -> Option<ChannelNotices> {
        let Self { place, message, day, language } = &self;
        let server = self.place.server()?;
        let finishers = reader.read(|reader| reader.finishers(server, day.id));
        let finishers =
            finishers.inspect_err(|error| tracing::warn!("could not update a daily's card: {error}")).ok()?;
        let overview =
            DailyOverview { day: day.id, rules: day.rules, ends_at: day.ends_at, finishers: Some(finishers) };
        let update = Notice::Update {
            id: LiveCard::Daily(day.id),
            message: Some(*message),
            reply: Reply::new(move |ui| screen::overview(ui, &overview, None)),
        };
        Some(ChannelNotices { place: *place, language: *language, notices: vec![update] })
    }
}
