//! Writing to a player who has asked for it.

use serde::Deserialize;
use serenity::http::{LightMethod, Request, Route};
use serenity::model::id::ChannelId as DiscordChannel;

use super::Delivery;
use super::delivery::Target;
use crate::discord::connection::{RestError, clock, error_code};
use crate::engine::{Dm, Receipt};
use crate::ids::{ChannelId, PlayerId};
use crate::matches::{Audience, Place};
use crate::ui::{Composer, Dialect};
use crate::vocabulary::DmFailure;

/// Discord's code for a bot that it has marked as spam.
const QUARANTINED: isize = 20026;

impl Delivery {
    pub async fn send_dm(&self, dm: &Dm) -> Result<(), DmFailure> {
        let Err(error) = self.post_dm(dm).await else { return Ok(()) };
        let why = cause_of(&error);
        match why {
            DmFailure::Closed | DmFailure::NoSharedServer => tracing::info!("a player takes no reminders: {error}"),
            DmFailure::ChannelLost | DmFailure::Passing | DmFailure::Unconfirmed => {
                tracing::warn!("could not send a reminder: {error}")
            }
            DmFailure::Quarantined => tracing::error!(
                "Discord has quarantined this bot as spam, so it can send no reminders: {error}. \
                 Appeal at https://dis.gd/app-quarantine"
            ),
        }
        Err(why)
    }

    async fn post_dm(&self, dm: &Dm) -> Result<(), RestError> {
        let channel = match dm.channel {
            Some(channel) => channel,
            None => self.open_dm(dm.player).await?,
        };
        let place = Place { audience: Audience::BotDm, channel };
        // A player who asks again may have opened their DMs since the last was refused.
        self.channels.forget_closure(channel);
        let screen = dm.reply.screen(&Composer::new(dm.language, &Dialect::Slash, clock::now()));
        // Each try at one day's reminder has the same nonce, so that Discord drops a second copy.
        let nonce = match dm.day {
            Some(day) => format!("d{:x}-{:x}", dm.player.0, day.0),
            None => rand::random::<u64>().to_string(),
        };
        self.show(place, Target::Post { nonce: &nonce }, &screen).await.map(drop)
    }

    /// Opens the player's DM channel. The app stores its id, since Discord blocks a bot that opens many.
    async fn open_dm(&self, player: PlayerId) -> Result<ChannelId, RestError> {
        #[derive(Deserialize)]
        struct Opened {
            id: DiscordChannel,
        }

        let body = serde_json::json!({"recipient_id": player.to_string()}).to_string();
        let request = Request::new(Route::UserMeDmChannels, LightMethod::Post).body(Some(body.into_bytes()));
        // This request sends no message, so even if its fate is unknown the DM is known to be unsent.
        let opened: Opened = self.rest.ask(&request).await.map_err(|error| match error {
            RestError::Unknown(cause) => RestError::Unsent(cause),
            other => other,
        })?;
        let channel = ChannelId(opened.id.get());
        self.receipts.give(Receipt::DmOpened(player, channel));
        Ok(channel)
    }
}

fn cause_of(error: &RestError) -> DmFailure {
    match (error, error.code()) {
        (_, Some(error_code::NO_SHARED_SERVER)) => DmFailure::NoSharedServer,
        (_, Some(error_code::DMS_CLOSED)) => DmFailure::Closed,
        (_, Some(QUARANTINED)) => DmFailure::Quarantined,
        (RestError::Unknown(_), _) => DmFailure::Unconfirmed,

        _ if error.is_about_the_channel() => DmFailure::ChannelLost,
        _ => DmFailure::Passing,
    }
}
