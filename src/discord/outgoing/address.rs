//! An interaction's token, and what may be done with it.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use serenity::http::Route;
use serenity::model::id::{ApplicationId, InteractionId, MessageId as DiscordMessage};
use tokio::time::Instant;

use crate::discord::connection::ANSWER_WITHIN;
use crate::ids::MessageId;

/// Discord lets a token live 15 minutes. The bot stops using it a little earlier, since a request takes a while.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60 + 30);

/// Discord allows this many follow-ups where only a user has installed the app. Elsewhere the bot needs no more.
const MOST_FOLLOW_UPS: usize = 5;

pub struct Address {
    pub application_id: ApplicationId,
    pub id: InteractionId,
    pub token: String,
    pub received_at: Instant,
    /// Whether the button was on a card, which can never be edited into a plain message.
    pub is_from_card: bool,
    /// Whether the answer may have a file. It may not where a file would make a public answer private.
    pub may_attach: bool,
    pub follow_ups: AtomicUsize,
}

impl Address {
    /// Gives the time by which Discord must have the first answer.
    pub(super) fn deadline(&self) -> Instant {
        self.received_at + ANSWER_WITHIN
    }

    pub(super) fn is_live(&self) -> bool {
        self.received_at.elapsed() < TOKEN_LIFE
    }

    pub(super) fn has_follow_ups_left(&self) -> bool {
        self.is_live() && self.follow_ups.load(Ordering::Relaxed) < MOST_FOLLOW_UPS
    }

    pub(super) fn count_follow_up(&self) {
        self.follow_ups.fetch_add(1, Ordering::Relaxed);
    }

    pub(super) fn use_up_follow_ups(&self) {
        self.follow_ups.store(MOST_FOLLOW_UPS, Ordering::Relaxed);
    }

    pub(super) fn callback(&self) -> Route<'_> {
        Route::InteractionResponse { interaction_id: self.id, token: &self.token }
    }

    pub(super) fn original(&self) -> Route<'_> {
        Route::WebhookOriginalInteractionResponse { application_id: self.application_id, token: &self.token }
    }

    pub(super) fn new_follow_up(&self) -> Route<'_> {
        Route::WebhookFollowupMessages { application_id: self.application_id, token: &self.token }
    }

    pub(super) fn follow_up(&self, MessageId(id): MessageId) -> Route<'_> {
        let application_id = self.application_id;
        let message_id = DiscordMessage::new(id.max(1));
        Route::WebhookFollowupMessage { application_id, token: &self.token, message_id }
    }
}
