//! Bringing a channel's card of the daily up to date, when one of its players has finished.

use super::screen::{self, DailyOverview};
use crate::engine::{Notice, Reply, SlowNotice};
use crate::ids::MessageId;
use crate::matches::Place;
use crate::standings::Day;
use crate::vocabulary::LiveCard;

/// Finding who has finished takes longer in a larger server, so it is a query.
pub fn update(place: Place, message: MessageId, day: Day) -> Option<SlowNotice> {
    let server = place.server()?;
    Some(SlowNotice::query(move |reader| {
        let finishers = Some(reader.finishers(server, day.id)?);
        let overview = DailyOverview { day: day.id, rules: day.rules, ends_at: day.ends_at, finishers };
        let reply = Reply::new(move |ui| screen::overview(ui, &overview, None));
        Ok(Notice::Update { id: LiveCard::Daily(day.id), message: Some(message), reply })
    }))
}
