//! Writing to a player who has asked for it.

use serde::Deserialize;
use serenity::http::{LightMethod, Request, Route};
use serenity::model::id::ChannelId as DiscordChannel;

use super::Delivery;
use super::delivery::Target;
use crate::discord::connection::{RestError, clock};
use crate::engine::{Dm, Receipt};
use crate::ids::{ChannelId, PlayerId};
use crate::matches::{Audience, Place};
use crate::ui::{Composer, Dialect};

impl Delivery {
    pub async fn send_dm(&self, dm: &Dm) -> Result<(), RestError> {
        let channel = match dm.channel {
            Some(channel) => channel,
            None => self.open_dm(dm.player).await?,
        };
        let place = Place { audience: Audience::BotDm, channel };
        // A player who asks again may have opened their DMs since the last was refused.
        self.channels.forget_closure(channel);
        let screen = dm.reply.screen(&Composer::new(dm.language, &Dialect::Slash, clock::now()));
        let nonce = rand::random::<u64>().to_string();
        self.show(place, Target::Post { nonce: &nonce }, &screen).await.map(drop)
    }

    /// The channel is kept, since Discord blocks a bot that opens many.
    async fn open_dm(&self, player: PlayerId) -> Result<ChannelId, RestError> {
        #[derive(Deserialize)]
        struct Opened {
            id: DiscordChannel,
        }

        let body = serde_json::json!({"recipient_id": player.to_string()}).to_string();
        let request = Request::new(Route::UserMeDmChannels, LightMethod::Post).body(Some(body.into_bytes()));
        let opened: Opened = self.rest.ask(&request).await?;
        let channel = ChannelId(opened.id.get());
        self.receipts.give(Receipt::DmOpened(player, channel));
        Ok(channel)
    }
}
