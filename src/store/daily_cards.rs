//! The messages that show who has finished a day's daily, and the channels in which it is played from them.

use jiff::Timestamp;
use rusqlite::Row;

use super::load::read_place;
use super::sql::{self, Millis};
use super::{Result, Store};
use crate::ids::{ChannelId, DayId, MessageId, PlayerId, ServerId};
use crate::matches::{Audience, Place};
use crate::vocabulary::DailyCard;

impl Store {
    /// Stores the channel's daily card, in place of any earlier one.
    pub fn set_daily_card(&self, place: Place, card: DailyCard, message: MessageId) -> Result<()> {
        let Some(server) = place.server() else { return Ok(()) };
        let values = (place.channel, server, place.audience == Audience::GroupDm, card.day, message, card.recap_of);
        self.write_one_without_sync("INSERT OR REPLACE INTO daily_cards VALUES (?, ?, ?, ?, ?, ?)", values)
    }

    pub fn daily_card(&self, channel: ChannelId) -> Result<Option<(DailyCard, MessageId)>> {
        sql::row(&self.db, "SELECT * FROM daily_cards WHERE channel = ?", [channel], read_card)
    }

    /// Finds the first card of a day that has ended whose place is `wanted`.
    pub fn daily_card_of_an_ended_day(
        &self,
        now: Timestamp,
        wanted: impl Fn(Place) -> bool,
    ) -> Result<Option<(Place, DailyCard, MessageId)>> {
        let query = "SELECT daily_cards.* FROM daily_cards JOIN days ON days.id = day WHERE ends_at <= ?";
        let read = |row: &Row| Ok((read_place(row)?, read_card(row)?));
        for row in self.db.prepare_cached(query)?.query_map([Millis(now)], read)? {
            if let (Some(place), (card, message)) = row?
                && wanted(place)
            {
                return Ok(Some((place, card, message)));
            }
        }
        Ok(None)
    }

    pub fn drop_daily_card(&self, channel: ChannelId, message: MessageId) -> Result<()> {
        self.write_one_without_sync("DELETE FROM daily_cards WHERE channel = ? AND message = ?", (channel, message))
    }

    pub fn count_daily_player(&self, day: DayId, server: ServerId, channel: ChannelId) -> Result<()> {
        let statement =
            "INSERT INTO daily_channels VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET players = players + 1";
        self.write_one_without_sync(statement, (day, server, channel))
    }

    /// Gives the channels in which at least two players began that day's daily, with the busiest first.
    pub fn busiest_daily_channels(&self, day: DayId) -> Result<Vec<(ServerId, ChannelId)>> {
        let query = "SELECT server, channel FROM daily_channels WHERE day = ? AND players >= 2 ORDER BY players DESC";
        sql::rows(&self.db, query, [day], |row| Ok((row.get(0)?, row.get(1)?)))
    }

    /// Gives the places that have a card of this day, in the servers that are shown the player's dailies.
    pub fn places_with_daily_card_naming(&self, player: PlayerId, day: DayId) -> Result<Vec<Place>> {
        let query = "SELECT daily_cards.* FROM members CROSS JOIN daily_cards USING (server) 
                     WHERE player = ? AND day = ? AND last_daily_shown IS NULL";
        let cards = sql::rows(&self.db, query, (player, day), read_place)?;
        Ok(cards.into_iter().flatten().collect())
    }
}

fn read_card(row: &Row) -> rusqlite::Result<(DailyCard, MessageId)> {
    Ok((DailyCard { day: row.get("day")?, recap_of: row.get("recap_of")? }, row.get("message")?))
}
