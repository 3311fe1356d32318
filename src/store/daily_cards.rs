//! The messages that show who has finished a day's daily, and the channels in which it is played from them.

use super::load::read_place;
use super::{Result, Store, sql};
use crate::ids::{ChannelId, DayId, MessageId, PlayerId, ServerId};
use crate::matches::{Audience, Place};

impl Store {
    /// It takes the place of the channel's earlier one.
    pub fn set_daily_card(&self, place: Place, day: DayId, message: MessageId) -> Result<()> {
        let Some(server) = place.server() else { return Ok(()) };
        let values = (place.channel, server, place.audience == Audience::GroupDm, day, message);
        self.write_one_without_sync("INSERT OR REPLACE INTO daily_cards VALUES (?, ?, ?, ?, ?, NULL)", values)
    }

    pub fn count_daily_player(&self, day: DayId, server: ServerId, channel: ChannelId) -> Result<()> {
        let statement =
            "INSERT INTO daily_channels VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET players = players + 1";
        self.write_one_without_sync(statement, (day, server, channel))
    }

    /// The channels in which at least two began that day's daily, with the busiest first.
    pub fn busiest_daily_channels(&self, day: DayId) -> Result<Vec<(ServerId, ChannelId)>> {
        let query = "SELECT server, channel FROM daily_channels WHERE day = ? AND players >= 2 ORDER BY players DESC";
        sql::rows(&self.db, query, [day], |row| Ok((row.get(0)?, row.get(1)?)))
    }

    /// Those of the servers whose tables the player is in.
    pub fn daily_cards_naming(&self, player: PlayerId, day: DayId) -> Result<Vec<(Place, MessageId)>> {
        let query = "SELECT daily_cards.* FROM members CROSS JOIN daily_cards USING (server) 
                     WHERE player = ? AND day = ? AND last_daily_shown IS NULL";
        let cards = sql::rows(&self.db, query, (player, day), |row| Ok(read_place(row)?.zip(row.get("message")?)))?;
        Ok(cards.into_iter().flatten().collect())
    }
}
