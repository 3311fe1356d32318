//! Answering one interaction: once, and within Discord's 3 seconds.

use std::sync::Arc;
use std::time::Duration;

use serenity::builder::{CreateInteractionResponse as Response, CreateInteractionResponseMessage};
use serenity::http::{LightMethod, Route};
use serenity::model::id::{ApplicationId, InteractionId};
use tokio::sync::Mutex;

use super::render;
use super::rest::{Failure, Rest};
use crate::command::Form;
use crate::text::{self, Page};

/// Half of the 3 seconds; the other half is for the way there and a retry.
const DEFER_AFTER: Duration = Duration::from_millis(1500);

/// A modal cannot follow a defer, so it opens unchecked if the check is not back at once.
/// What is typed into it is checked in any case.
const OPEN_AFTER: Duration = Duration::from_millis(250);

const ALREADY_ANSWERED: isize = 40060;

pub struct Address {
    pub application_id: ApplicationId,
    pub id: InteractionId,
    pub token: String,
    /// A modal that a button opened, whose answer may replace that button's message.
    pub opened_from_message: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Waiting,
    /// A private "thinking" message stands, and must be replaced.
    Deferred,
    /// A private message stands, and may be replaced.
    Told,
    Closed,
}

pub struct Responder {
    rest: Arc<Rest>,
    address: Address,
    /// Held across each request, so that a late answer and the deadline cannot both be first.
    stage: Mutex<Stage>,
}

impl Responder {
    /// Starts the clock. If no answer comes in time, it opens `form` or else defers in private.
    pub fn start(rest: Arc<Rest>, address: Address, form: Option<Form>) -> Arc<Self> {
        let responder = Arc::new(Self { rest, address, stage: Mutex::new(Stage::Waiting) });
        let watched = Arc::downgrade(&responder);
        tokio::spawn(async move {
            tokio::time::sleep(if form.is_some() { OPEN_AFTER } else { DEFER_AFTER }).await;
            match (watched.upgrade(), form) {
                (Some(responder), Some(form)) => responder.open(form).await,
                (Some(responder), None) => {
                    let defer = Response::Defer(CreateInteractionResponseMessage::new().ephemeral(true));
                    responder.answer_first(defer, Stage::Deferred).await;
                }
                (None, _) => {}
            }
        });
        responder
    }

    pub fn is_waiting(&self) -> bool {
        self.stage.try_lock().is_ok_and(|stage| *stage == Stage::Waiting)
    }

    pub async fn open(&self, form: Form) {
        self.answer_first(Response::Modal(render::modal(form)), Stage::Closed).await;
    }

    /// False if it is too late for a public answer, which must then be a message in the channel.
    pub async fn publicly(&self, page: &Page) -> bool {
        self.answer_first(Response::Message(render::response(page)), Stage::Closed).await
    }

    pub async fn privately(&self, page: &Page) {
        if !self.answer_first(Response::Message(render::response(page).ephemeral(true)), Stage::Told).await {
            self.replace(page).await;
        }
    }

    /// Updates the private message whose button led here, or else answers with a new one.
    pub async fn in_place(&self, page: &Page) {
        let update = Response::UpdateMessage(render::response(page));
        if !(self.address.opened_from_message && self.answer_first(update, Stage::Closed).await) {
            self.privately(page).await;
        }
    }

    /// Follows a try at posting the answer in the channel. If that failed, the asker at least sees it.
    pub async fn after_posting(&self, mut page: Page, posted: bool) {
        if !posted {
            page.add_note(text::CANNOT_POST);
            self.replace(&page).await;
        } else if *self.stage.lock().await == Stage::Deferred {
            self.replace(&text::SEE_CHANNEL.into()).await;
        }
    }

    /// Whether this was the first answer, and Discord took it.
    async fn answer_first(&self, response: Response, then: Stage) -> bool {
        let mut stage = self.stage.lock().await;
        if *stage != Stage::Waiting {
            return false;
        }
        let route = Route::InteractionResponse { interaction_id: self.address.id, token: &self.address.token };
        let taken = match self.rest.send(LightMethod::Post, route, Some(&response)).await {
            // A retry gets this when only the reply to the first try was lost.
            Ok(()) | Err(Failure::Refused { code: ALREADY_ANSWERED, .. }) => true,
            Err(failure) => {
                tracing::warn!("could not answer an interaction: {failure}");
                false
            }
        };
        *stage = if taken { then } else { Stage::Closed };
        taken
    }

    async fn replace(&self, page: &Page) {
        let mut stage = self.stage.lock().await;
        if matches!(*stage, Stage::Deferred | Stage::Told) {
            let Address { application_id, ref token, .. } = self.address;
            let route = Route::WebhookOriginalInteractionResponse { application_id, token };
            if let Err(failure) = self.rest.send(LightMethod::Patch, route, Some(&render::edit(page))).await {
                tracing::warn!("could not update the answer to an interaction: {failure}");
            }
            *stage = Stage::Told;
        }
    }
}
