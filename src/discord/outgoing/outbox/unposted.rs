//! What is done with a post that the channel did not take.

use jiff::Timestamp;
use tokio::time::Instant;

use super::sender::Sender;
use super::{Post, Purpose};
use crate::discord::connection::{RestError, error_code};
use crate::discord::gate::MOST_IN_A_CHANNEL;
use crate::discord::outgoing::{Responder, Visibility};
use crate::screen::{Obstacle, Screen};
use crate::vocabulary::Receipt;

impl Sender {
    /// Shows it through its interaction if it has one. Failing that, it waits out a rate limit or is given up.
    pub(super) async fn rescue(&mut self, post: Post, error: &RestError) {
        // What may have been posted is never shown to everyone again.
        let is_unposted = !matches!(error, RestError::Unknown(_));
        if let Some(responder) = post.purpose.responder().filter(|_| is_unposted) {
            match responder.follow_up_publicly(&post.screen).await {
                Visibility::Shown(message) => return self.note_posted(&post, message),
                Visibility::Unknown => return self.note_posted(&post, None),
                Visibility::NotShown => {}
            }
        }
        let is_lost = is_unposted && !matches!(error, RestError::Limited(_));
        let withdrawn = post.starts.filter(|_| is_lost);
        if let Some(id) = withdrawn {
            self.outbox.give_receipt(Receipt::StartUnseen(id));
        }
        if let Some(responder) = post.purpose.responder().cloned() {
            let screen = explained(&responder, &post, error, withdrawn.is_some());
            self.outbox.tasks.spawn(async move { responder.privately(&screen).await });
        }
        match (error, post.announces) {
            (_, Some(what)) if error.is_about_the_channel() => self.outbox.give_receipt(Receipt::ChannelClosed(what)),
            (RestError::Refused { .. }, Some(what)) => self.outbox.give_receipt(Receipt::Announced(what)),
            // The app offers an announcement again by itself.
            (RestError::Limited(_), None) if self.held.len() < 2 * MOST_IN_A_CHANNEL => {
                self.held.push(Post { purpose: Purpose::UNASKED, ..post });
            }
            _ => {}
        }
    }
}

/// What the asker is shown in private instead.
fn explained(responder: &Responder, post: &Post, error: &RestError, is_withdrawn: bool) -> Screen {
    let obstacle = match (error, responder.is_in_thread) {
        (RestError::Refused { code: error_code::NO_ACCESS, .. }, true) => Obstacle::NotInThread,
        (RestError::Refused { code: error_code::NO_ACCESS, .. }, false) => Obstacle::CannotView,
        (RestError::Refused { code: error_code::MISSING_PERMISSION, .. }, true) => Obstacle::CannotSendInThreads,
        (RestError::Refused { code: error_code::MISSING_PERMISSION, .. }, false) => Obstacle::CannotSend,
        (RestError::Limited(until), _) => {
            let wait = until.saturating_duration_since(Instant::now());
            Obstacle::HeldUntil(Timestamp::now().checked_add(wait).unwrap_or(Timestamp::MAX))
        }
        _ => Obstacle::Other,
    };
    let composer = responder.composer();
    if is_withdrawn { composer.not_started(obstacle) } else { composer.not_posted(post.screen.clone(), obstacle) }
}

/// For the host's log.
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
        RestError::Refused { code: 50007 | 50278, .. } => "The player does not take DMs from the bot.",
        RestError::Refused { code: 200_000, .. } => "The server's AutoMod blocked it.",
        _ => "",
    }
}
