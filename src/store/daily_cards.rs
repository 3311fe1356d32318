//! The messages that show who has finished a day's daily.

use super::load::read_place;
use super::{Result, Store, sql};
use crate::ids::{DayId, MessageId, PlayerId};
use crate::matches::{Audience, Place};

impl Store {
    /// It takes the place of the channel's earlier one.
    pub fn set_daily_card(&self, place: Place, day: DayId, message: MessageId) -> Result<()> {
        let Some(server) = place.server() else { return Ok(()) };
        let values = (place.channel, server, place.audience == Audience::GroupDm, day, message);
        self.write_without_sync(|db| {
            sql::run(db, "INSERT OR REPLACE INTO daily_cards VALUES (?, ?, ?, ?, ?)", values).map(drop)
        })
    }

    /// Those of the servers whose tables the player is in.
    pub fn daily_cards_naming(&self, player: PlayerId, day: DayId) -> Result<Vec<(Place, MessageId)>> {
        let query =
            "SELECT daily_cards.* FROM members CROSS JOIN daily_cards USING (server) WHERE player = ? AND day = ?";
        let cards = sql::rows(&self.db, query, (player, day), |row| Ok(read_place(row)?.zip(row.get("message")?)))?;
        Ok(cards.into_iter().flatten().collect())
    }
}
