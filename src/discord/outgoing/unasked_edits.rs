//! Edits that answer no request: the redraw of a private screen, and the closing of a public card.

use std::sync::Arc;

use serenity::http::{LightMethod, Route};
use serenity::model::id::MessageId as DiscordMessage;
use tokio::time::Instant;

use super::Delivery;
use super::delivery::Target;
use super::tokens::EditToken;
use crate::discord::connection::{Allowance, RestError};
use crate::ids::MessageId;
use crate::matches::Place;
use crate::ui::Screen;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Redrawn {
    Done,
    /// Asking again would get the same answer.
    Refused,
    Unknown,
}

impl Delivery {
    pub async fn redraw_by(&self, place: Place, token: &EditToken, screen: &Screen) -> Redrawn {
        let Err(error) = self.show(place, token.target(), screen).await else { return Redrawn::Done };
        // A player may dismiss their screen at any time, so a failure here is not worth a warning.
        tracing::debug!("could not draw a screen again: {error}");
        if matches!(error, RestError::Refused { .. }) { Redrawn::Refused } else { Redrawn::Unknown }
    }

    /// Posts a further private message by the same interaction, and gives the token that edits it.
    pub async fn post_privately_by(&self, place: Place, token: &EditToken, screen: &Screen) -> Option<EditToken> {
        let address = &token.address;
        if !address.has_follow_ups_left() {
            return None;
        }
        let sent = self.show(place, Target::FollowUp { address, is_private: true }, screen).await;
        let message = sent.inspect_err(|error| tracing::debug!("could not post a screen again: {error}")).ok()?.id?;
        Some(EditToken::of_follow_up(Arc::clone(address), message))
    }

    /// When the token may be used again, if its rate limit is spent.
    pub fn token_held_until(&self, token: &EditToken) -> Option<Instant> {
        let allowance = self.rest.allowance(token.address.original(), LightMethod::Patch)?;
        (allowance.remaining == 0).then_some(allowance.resets_at)
    }

    /// What is left of the channel's limit on edits. `None` when nothing is known to have been spent.
    pub fn edit_allowance(&self, place: Place) -> Option<Allowance> {
        // There is one limit for all the messages of a channel, so any id will do.
        let route = Route::ChannelMessage { channel_id: place.channel.0.into(), message_id: DiscordMessage::default() };
        self.rest.allowance(route, LightMethod::Patch)
    }

    /// Edits a card into its closed form, and tries only once. A refusal does not mark the channel as closed, since
    /// that could cost the channel a reply.
    pub async fn close_card(&self, place: Place, message: MessageId, screen: &Screen) {
        let closed = if self.channels.check_edit(place).is_ok() {
            self.show_in_channel_unnoted(place, Target::Edit(message), screen).await
        } else if let Some(token) = self.tokens.for_edit(message) {
            self.show(place, token.target(), screen).await
        } else {
            return;
        };
        if let Err(error) = closed {
            tracing::debug!("could not close a card in channel {}: {error}", place.channel);
        }
    }
}
