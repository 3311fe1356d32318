//! One channel's edits of live messages. They go one at a time, and posts never wait for them.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep_until};

use super::{Outbox, Update};
use crate::discord::connection::{Allowance, RestError, error_code};
use crate::discord::outgoing::Delivery;
use crate::discord::outgoing::delivery::Target;
use crate::engine::Receipt;
use crate::ids::MessageId;
use crate::matches::Place;
use crate::vocabulary::LiveCard;

/// Edits by a token keep this gap, because Discord does not say what is left of a token's limit until it is spent.
const GAP_BY_TOKEN: Duration = Duration::from_millis(500);

pub struct Edits {
    outbox: Outbox,
    place: Place,
    /// The latest update of each card.
    waiting: VecDeque<Update>,
    next_at: Option<Instant>,
    last_began: Option<Instant>,
    in_flight: Option<InFlight>,
}

struct InFlight {
    id: LiveCard,
    done: JoinHandle<(Update, Edited)>,
    /// Whether a newer message shows the match, so that this edit no longer matters.
    is_outdated: bool,
}

enum Edited {
    Done,
    /// A rate limit is in the way.
    Later,
    /// The message is gone, or nothing can edit it.
    Never,
}

impl Edits {
    pub fn new(outbox: Outbox, place: Place) -> Self {
        Self { outbox, place, waiting: VecDeque::new(), next_at: None, last_began: None, in_flight: None }
    }

    pub fn is_idle(&self) -> bool {
        self.waiting.is_empty() && self.in_flight.is_none()
    }

    pub fn is_waiting(&self, id: LiveCard) -> bool {
        self.waiting.iter().any(|update| update.id == id)
    }

    pub fn is_in_flight(&self, id: LiveCard) -> bool {
        self.in_flight.as_ref().is_some_and(|edit| edit.id == id)
    }

    pub fn has_finished_one(&self) -> bool {
        self.in_flight.as_ref().is_some_and(|edit| edit.done.is_finished())
    }

    pub fn queue(&mut self, update: Update) {
        match self.waiting.iter_mut().find(|earlier| earlier.id == update.id) {
            Some(earlier) => *earlier = update,
            None => self.waiting.push_back(update),
        }
    }

    pub fn drop_outdated(&mut self, id: LiveCard) {
        self.waiting.retain(|update| update.id != id);
        if let Some(edit) = self.in_flight.as_mut().filter(|edit| edit.id == id) {
            edit.is_outdated = true;
        }
    }

    /// Begins the next edit if its time has come. `message_of` gives the message that now holds an update's card.
    pub fn begin_if_due(&mut self, message_of: impl Fn(&Update) -> Option<MessageId>) {
        if self.in_flight.is_some() || self.waiting.is_empty() {
            return;
        }
        let due = self.next_at.unwrap_or_else(|| self.next_time());
        if due > Instant::now() {
            self.next_at = Some(due);
            return;
        }
        self.next_at = None;
        let Some(mut update) = self.waiting.pop_front() else { return };
        update.message = message_of(&update);
        let id = update.id;
        let delivery = Arc::clone(&self.outbox.delivery);
        let place = self.place;
        let done = self.outbox.tasks.spawn(async move {
            let edited = edit(&delivery, place, &update).await;
            (update, edited)
        });
        self.last_began = Some(Instant::now());
        self.in_flight = Some(InFlight { id, done, is_outdated: false });
    }

    fn next_time(&self) -> Instant {
        let delivery = &self.outbox.delivery;
        if delivery.channels.check_edit(self.place).is_err() {
            return self.last_began.map_or_else(Instant::now, |last| last + GAP_BY_TOKEN);
        }
        Instant::now() + delivery.edit_allowance(self.place).map_or(Duration::ZERO, Allowance::fair_wait)
    }

    /// Completes when there is something more to do. If an update could not be shown by any edit, it gives that update.
    /// The wait can be cancelled without losing one.
    pub async fn wait_for_work(&mut self) -> Option<Update> {
        let Some(edit) = &mut self.in_flight else {
            if self.waiting.is_empty() {
                return std::future::pending().await;
            }
            if let Some(due) = self.next_at {
                sleep_until(due).await;
            }
            return None;
        };
        let result = (&mut edit.done).await;
        let is_outdated = edit.is_outdated;
        self.in_flight = None;
        let (update, edited) = result.ok()?;
        // What became of this edit does not matter once there is something newer to show.
        if is_outdated || self.is_waiting(update.id) {
            return None;
        }
        match edited {
            Edited::Done => None,
            Edited::Later => {
                self.waiting.push_front(update);
                None
            }
            Edited::Never => Some(update),
        }
    }
}

/// Edits the message by the channel's route, or else by an interaction's token.
async fn edit(delivery: &Delivery, place: Place, update: &Update) -> Edited {
    let Some(message) = update.message else { return Edited::Never };
    match delivery.show(place, Target::Edit(message), &update.screen).await {
        Ok(_) => return Edited::Done,
        Err(RestError::Limited(_)) => return Edited::Later,
        Err(RestError::KnownClosed(_) | RestError::NotAMember) => {}
        Err(error) => {
            tracing::info!("could not edit a message in channel {}: {error}", place.channel);
            if error.code() == Some(error_code::UNKNOWN_MESSAGE) {
                delivery.receipts.give(Receipt::CardDeleted(place, message));
            }
        }
    }
    let Some(token) = delivery.tokens.for_edit(message) else { return Edited::Never };
    if let Err(error) = delivery.show(place, token.target(), &update.screen).await {
        tracing::info!("could not edit a message in channel {} by a token: {error}", place.channel);
        delivery.tokens.drop_for_edits(message);
        return Edited::Never;
    }
    Edited::Done
}
