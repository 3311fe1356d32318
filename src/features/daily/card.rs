//! A channel's card of the daily. The morning's message is one too, with the recap of an earlier day below.

use jiff::Timestamp;

use super::recap::{self, RecapQuery};
use super::screen::{self, CardState, DailyOverview};
use crate::engine::{Announcement, Notice, Parts, Prepared, ReplacedCard, Reply, Result, Slow};
use crate::ids::{MessageId, ServerId};
use crate::matches::Place;
use crate::standings::Day;
use crate::store::{self, Reader, Store};
use crate::vocabulary::{DailyCard, LiveCard};

/// A card that is still to be worked out. Listing who has finished takes longer in a larger server, so it is done off
/// the app's thread.
struct CardQuery {
    server: ServerId,
    day: Day,
    recap: Option<RecapQuery>,
}

impl CardQuery {
    /// Gives `None` outside a server, and for a day whose code was never drawn.
    fn of(store: &Store, parts: &mut Parts, place: Place, card: DailyCard) -> Result<Option<Self>> {
        let (Some(server), Some(day)) = (place.server(), store.day(card.day)?) else { return Ok(None) };
        let recapped = card.recap_of.map(|earlier| store.day(earlier)).transpose()?.flatten();
        let recap = recapped.map(|earlier| RecapQuery::new(parts, earlier));
        Ok(Some(Self { server, day, recap }))
    }

    fn read(&self, reader: &Reader, state: CardState) -> store::Result<Reply> {
        let overview = DailyOverview::new(self.day, Some(reader.finishers(self.server, self.day.id)?));
        let recap = self.recap.as_ref().map(|recap| recap.read(reader, self.server)).transpose()?;
        Ok(Reply::new(move |ui| {
            let mut card = screen::card(ui, &overview, state, recap.as_ref().map(|recap| recap.day));
            if let Some(recap) = &recap {
                card.state.extend(recap::blocks(ui, recap, overview.day));
            }
            card
        }))
    }

    fn close(self, state: CardState) -> Prepared<Reply> {
        Prepared::Slow(Slow::query(move |reader| self.read(reader, state)))
    }
}

/// The morning's message, still to be worked out: today's card, with the recap of an earlier day below it.
pub struct MorningQuery {
    card: CardQuery,
    announcement: Announcement,
}

impl MorningQuery {
    /// Takes up the recap of `earlier`, which is due in this place. Gives `None` if nobody here played that day.
    pub fn new(store: &Store, parts: &mut Parts, place: Place, earlier: Day, now: Timestamp) -> Result<Option<Self>> {
        let Some(server) = place.server() else { return Ok(None) };
        let announcement = Announcement::Recap(server, earlier.id);
        parts.announcements.note_offered(announcement, now);
        if !store.has_finisher(server, earlier.id)? {
            parts.announcements.note_posted(store, &parts.servers, announcement)?;
            return Ok(None);
        }
        let day = parts.calendar.today(store, now)?;
        parts.calendar.note_card_on_its_way(place.channel, now);
        let card = CardQuery { server, day, recap: Some(RecapQuery::new(parts, earlier)) };
        Ok(Some(Self { card, announcement }))
    }

    /// Gives the message as an announcement, so that it is posted once whatever happens to the bot.
    pub fn read(&self, reader: &Reader) -> store::Result<Notice> {
        Ok(Notice::Announce { what: self.announcement, reply: self.card.read(reader, CardState::Live)? })
    }
}

pub fn morning_message(
    store: &Store,
    parts: &mut Parts,
    place: Place,
    earlier: Day,
    now: Timestamp,
) -> Result<Option<Slow<Notice>>> {
    let query = MorningQuery::new(store, parts, place, earlier, now)?;
    Ok(query.map(|query| Slow::query(move |reader| query.read(reader))))
}

/// Gives the edit that adds a new finisher to this place's card, or `None` if the place has no card.
pub fn update(store: &Store, parts: &mut Parts, place: Place) -> Result<Option<Slow<Notice>>> {
    let Some((card, message)) = store.daily_card(place.channel)? else { return Ok(None) };
    let Some(query) = CardQuery::of(store, parts, place, card)? else { return Ok(None) };
    Ok(Some(Slow::query(move |reader| {
        let reply = query.read(reader, CardState::Live)?;
        Ok(Notice::Update { id: LiveCard::Daily(card), message: Some(message), reply })
    })))
}

pub fn note_posted(store: &Store, parts: &mut Parts, place: Place, message: MessageId, card: DailyCard) -> Result<()> {
    if let Some((replaced, earlier)) = store.daily_card(place.channel)?.filter(|&(_, earlier)| earlier != message) {
        parts.cards.close(place, earlier, ReplacedCard::Daily(replaced));
    }
    store.set_daily_card(place, card, message)?;
    parts.calendar.note_card_posted(place);
    Ok(())
}

pub fn close_replaced(
    store: &Store,
    parts: &mut Parts,
    place: Place,
    card: DailyCard,
    now: Timestamp,
) -> Result<Option<Prepared<Reply>>> {
    let Some(query) = CardQuery::of(store, parts, place, card)? else { return Ok(None) };
    let state = if now < query.day.ends_at { CardState::Replaced } else { CardState::Ended { offers_today: false } };
    Ok(Some(query.close(state)))
}

/// Gives the next card whose day is over, in its closed form. Its channel has no newer card, so this one keeps a button
/// for today's daily.
pub fn close_one_of_an_ended_day(
    store: &Store,
    parts: &mut Parts,
    now: Timestamp,
    is_quiet: impl Fn(Place) -> bool,
) -> Result<Option<(Place, MessageId, Prepared<Reply>)>> {
    let Some((place, card, message)) = store.daily_card_of_an_ended_day(now, is_quiet)? else { return Ok(None) };
    store.drop_daily_card(place.channel, message)?;
    let query = CardQuery::of(store, parts, place, card)?;
    Ok(query.map(|query| (place, message, query.close(CardState::Ended { offers_today: true }))))
}
