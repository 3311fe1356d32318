//! What is done with a post that the channel did not take.

use jiff::Timestamp;
use tokio::time::Instant;

use super::sender::Sender;
use super::{Post, Purpose};
use crate::discord::connection::{RestError, clock, error_code};
use crate::discord::gate::MOST_IN_A_CHANNEL;
use crate::discord::outgoing::Visibility;
use crate::discord::outgoing::responder::follow_up;
use crate::engine::{Announcement, Receipt};
use crate::ui::{Obstacle, Screen};
use crate::vocabulary::LiveCard;

impl Sender {
    /// Tries to show a refused post by a token. If that fails, the post waits out a rate limit, or the app keeps its
    /// news for later.
    pub(super) async fn rescue(&mut self, post: Post, error: &RestError) {
        if error.code() == Some(error_code::UNKNOWN_CHANNEL) {
            self.outbox.delivery.receipts.give(Receipt::ChannelGone(self.place));
        }
        let is_in_thread = post.purpose.responder().is_some_and(|responder| responder.is_in_thread);
        // A post that may have got through is not shown to everyone again.
        let shown =
            if error.may_have_been_done() { Visibility::NotShown } else { self.post_by_token(&post, error).await };
        if let (Visibility::NotShown, Some(Announcement::Round(round))) = (shown, post.announces) {
            self.outbox.delivery.receipts.give(Receipt::RoundCardDelayed(round.of));
        }
        match shown {
            Visibility::Shown(message) => self.note_posted(&post, message),
            Visibility::Unknown => self.note_posted(&post, None),
            Visibility::MadePrivate => self.give_up(post, Obstacle::MadePrivate),
            Visibility::NotShown => match error {
                RestError::Limited(_) => self.hold(post, obstacle(error, is_in_thread)),
                // The app offers an announcement again by itself, with the same nonce.
                _ if error.may_have_been_done() && post.announces.is_some() => {}
                _ if error.may_have_been_done() => self.give_up(Post { starts: None, ..post }, Obstacle::Other),
                _ => self.give_up(post, obstacle(error, is_in_thread)),
            },
        }
    }

    /// Tries the token of the post's own interaction, and then the channel's latest tokens.
    async fn post_by_token(&self, post: &Post, error: &RestError) -> Visibility {
        if let Some(responder) = post.purpose.responder() {
            match responder.follow_up_publicly(&post.screen).await {
                Visibility::NotShown => {}
                // A match's ending or card is the bot's own news, which need not go in the asker's name.
                Visibility::MadePrivate if post.announces.is_some() => {}
                shown => return shown,
            }
        }
        // No other token is tried under a rate limit, where the post keeps its place, or after AutoMod, which is the
        // server's own rule.
        if matches!(error, RestError::Limited(_)) || error.code() == Some(error_code::AUTOMOD) {
            return Visibility::NotShown;
        }
        let delivery = &self.outbox.delivery;
        for address in delivery.tokens.for_posts(self.place.channel) {
            let shown = follow_up(delivery, self.place, &address, &post.screen).await;
            if matches!(shown, Visibility::Shown(_) | Visibility::Unknown) {
                if let Purpose::InteractionAnswer(responder) = &post.purpose {
                    responder.point_to_channel().await;
                }
                return shown;
            }
        }
        Visibility::NotShown
    }

    fn hold(&mut self, post: Post, obstacle: Obstacle) {
        self.explain(&post, obstacle, false);
        if post.announces.is_none() && self.held.len() < 2 * MOST_IN_A_CHANNEL {
            self.held.push(Post { purpose: Purpose::Unasked, ..post });
        }
    }

    /// Gives up on a post. A match that it would have started is taken back, and any other news of a match is kept
    /// until the channel can be reached.
    pub(super) fn give_up(&mut self, post: Post, obstacle: Obstacle) {
        let receipts = &self.outbox.delivery.receipts;

        if let Some(id) = post.starts {
            receipts.give(Receipt::StartUnseen(id));
        } else if let Some(what) = post.announces {
            receipts.give_and_wait(self.place, Receipt::Unannounced(what));
        } else if let Some(id) = post.screen.about.and_then(LiveCard::match_id) {
            let missed = if post.screen.is_live() {
                Receipt::CardUnseen(id)
            } else {
                Receipt::Unannounced(Announcement::Ending(id))
            };
            receipts.give_and_wait(self.place, missed);
        }
        self.explain(&post, obstacle, post.starts.is_some());
    }

    /// Shows the asker in private what the channel was not shown, and why.
    fn explain(&self, post: &Post, obstacle: Obstacle, is_withdrawn: bool) {
        let Some(responder) = post.purpose.responder().cloned() else { return };
        let screen = if is_withdrawn {
            responder.composer().not_started(obstacle)
        } else {
            responder.composer().not_posted(Screen { ping: None, ..post.screen.clone() }, obstacle)
        };
        // The explanation replaces the asker's answer only if the post was that answer or the start of a game.
        let may_replace = post.starts.is_some() || matches!(post.purpose, Purpose::InteractionAnswer(_));
        self.outbox.tasks.spawn(async move {
            if may_replace {
                responder.privately(&screen).await;
            } else {
                responder.add_privately(&screen).await;
            }
        });
    }
}

fn obstacle(error: &RestError, is_in_thread: bool) -> Obstacle {
    match (error, error.code()) {
        (RestError::NotAMember, _) => Obstacle::NotAMember,
        (RestError::Limited(until), _) => {
            let wait = until.saturating_duration_since(Instant::now());
            Obstacle::HeldUntil(clock::now().checked_add(wait).unwrap_or(Timestamp::MAX))
        }
        (_, Some(error_code::NO_ACCESS)) if is_in_thread => Obstacle::NotInThread,
        (_, Some(error_code::NO_ACCESS)) => Obstacle::CannotView,
        (_, Some(error_code::MISSING_PERMISSION)) if is_in_thread => Obstacle::CannotSendInThreads,
        (_, Some(error_code::MISSING_PERMISSION)) => Obstacle::CannotSend,
        _ => Obstacle::Other,
    }
}

/// Gives advice on a refusal, for the host's log.
pub fn advice(error: &RestError) -> &'static str {
    match error {
        RestError::Refused { code: error_code::NO_ACCESS, .. } => {
            "A private thread must mention the bot once, which adds it. Elsewhere it needs the View Channel permission."
        }
        RestError::Refused { code: error_code::MISSING_PERMISSION, .. } => {
            "The bot needs the Send Messages permission there or, in a thread, Send Messages in Threads."
        }
        RestError::Refused { code: error_code::UNKNOWN_CHANNEL, .. } => "There is no such channel, or it was deleted.",
        RestError::Refused { code: error_code::THREAD_ARCHIVED | error_code::THREAD_LOCKED, .. } => {
            "The thread is archived or locked."
        }
        RestError::Refused { code: error_code::DMS_CLOSED | error_code::NO_SHARED_SERVER, .. } => {
            "The player does not take DMs from the bot."
        }
        RestError::Refused { code: error_code::AUTOMOD, .. } => "The server's AutoMod blocked it.",
        _ => "",
    }
}
