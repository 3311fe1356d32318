//! Answering one interaction: once, and within Discord's 3 seconds.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serde_json::{Value, json};
use serenity::http::Route;
use serenity::model::prelude::{ApplicationId, InteractionId, MessageFlags};
use tokio::sync::Mutex;

use super::delivery::{Callback, Target};
use super::{Delivery, render};
use crate::discord::connection::{RestError, error_code};
use crate::ids::MessageId;
use crate::language::Language;
use crate::matches::Place;
use crate::screen::{Composer, Dialect, Screen};
use crate::vocabulary::{Context, Form};

/// Half of the 3 seconds; the other half is for the way there and a retry.
const DEFER_AFTER: Duration = Duration::from_millis(1500);

/// A box cannot follow a defer, so it opens unchecked if the check is not back at once.
/// What is typed into it is checked in any case.
const OPEN_AFTER: Duration = Duration::from_millis(250);

pub struct Address {
    pub application_id: ApplicationId,
    pub id: InteractionId,
    pub token: String,
}

impl Address {
    pub(super) fn callback(&self) -> Route<'_> {
        Route::InteractionResponse { interaction_id: self.id, token: &self.token }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Waiting,
    /// A private "thinking" message stands, and must be replaced.
    Thinking,
    /// A private message stands, and may be replaced.
    Told,
    /// The press was acknowledged, and the message that it was on may be replaced.
    Acknowledged,
    Closed,
}

pub struct Responder {
    delivery: Arc<Delivery>,
    address: Address,
    place: Place,
    /// The message whose button was pressed.
    pub source: Option<MessageId>,
    /// That of the asker's app, which holds until the app has said which they prefer.
    locale: Language,
    language: OnceLock<Language>,
    /// Held across each request, so that a late answer and the deadline cannot both be first.
    stage: Mutex<Stage>,
}

impl Responder {
    /// Starts the clock. If no answer comes in time, it opens `form` or else defers.
    pub fn start(delivery: Arc<Delivery>, address: Address, context: &Context, form: Option<Form>) -> Arc<Self> {
        let (place, source) = (context.place, context.source().map(|source| source.message));
        let responder = Arc::new(Self {
            delivery,
            address,
            place,
            source,
            locale: context.locale.unwrap_or_default(),
            language: OnceLock::new(),
            stage: Mutex::new(Stage::Waiting),
        });
        let watched = Arc::downgrade(&responder);
        tokio::spawn(async move {
            tokio::time::sleep(if form.is_some() { OPEN_AFTER } else { DEFER_AFTER }).await;
            match (watched.upgrade(), form) {
                (Some(responder), Some(form)) => responder.open(form).await,
                (Some(responder), None) => responder.defer().await,
                (None, _) => {}
            }
        });
        responder
    }

    pub fn set_language(&self, language: Language) {
        let _ = self.language.set(language);
    }

    pub fn is_waiting(&self) -> bool {
        self.stage.try_lock().is_ok_and(|stage| *stage == Stage::Waiting)
    }

    /// A press needs nothing more after this. A slash command shows that the bot is thinking.
    pub async fn defer(&self) {
        match self.source {
            Some(_) => self.call_back(Callback::Acknowledge, Value::Null, Stage::Acknowledged).await,
            None => {
                self.call_back(Callback::Thinking, json!({"flags": MessageFlags::EPHEMERAL}), Stage::Thinking).await
            }
        }
    }

    pub async fn open(&self, form: Form) {
        self.call_back(Callback::Modal, render::modal(form, &self.composer().prompt(form)), Stage::Closed).await;
        if *self.stage.lock().await != Stage::Closed {
            self.privately(&self.composer().form_offer(form)).await;
        }
    }

    /// The message's id if Discord gave it, or `Err` if the answer must be posted in the channel instead.
    pub async fn publicly(&self, screen: &Screen) -> Result<Option<MessageId>, ()> {
        let mut stage = self.stage.lock().await;
        if *stage != Stage::Waiting {
            return Err(());
        }
        *stage = Stage::Closed;
        self.show(Target::Answer { address: &self.address, is_private: false }, screen).await
    }

    pub async fn privately(&self, screen: &Screen) {
        let mut stage = self.stage.lock().await;
        let (target, then) = match *stage {
            Stage::Waiting => (Target::Answer { address: &self.address, is_private: true }, Stage::Told),
            Stage::Thinking | Stage::Told => (Target::Original(&self.address), Stage::Told),
            Stage::Acknowledged => (Target::FollowUp(&self.address), Stage::Acknowledged),
            Stage::Closed => return,
        };
        *stage = if self.show(target, screen).await.is_ok() { then } else { Stage::Closed };
    }

    /// Replaces the message whose button was pressed, and says whether that worked.
    pub async fn in_place(&self, screen: &Screen) -> bool {
        let mut stage = self.stage.lock().await;
        let target = match *stage {
            Stage::Waiting => Target::Redraw(&self.address),
            Stage::Acknowledged => Target::Original(&self.address),
            Stage::Thinking | Stage::Told | Stage::Closed => return false,
        };
        let is_shown = self.show(target, screen).await.is_ok();
        if is_shown {
            *stage = Stage::Acknowledged;
        }
        is_shown
    }

    /// Follows a try at posting the answer in the channel. If that failed, the asker at least sees it.
    pub async fn after_posting(&self, mut screen: Screen, is_posted: bool) {
        if !is_posted {
            screen.news.push(self.composer().cannot_post());
            self.privately(&screen).await;
        } else if *self.stage.lock().await == Stage::Thinking {
            self.privately(&self.composer().see_channel()).await;
        }
    }

    fn composer(&self) -> Composer<'static> {
        Composer {
            language: *self.language.get().unwrap_or(&self.locale),
            dialect: &Dialect::Slash,
            words: false,
            asker: None,
            now: jiff::Timestamp::now(),
        }
    }

    async fn call_back(&self, kind: Callback, data: Value, then: Stage) {
        let mut stage = self.stage.lock().await;
        if *stage == Stage::Waiting {
            let result = self.delivery.call_back(&self.address, kind, data).await.map(|()| None);
            *stage = if taken(result).is_ok() { then } else { Stage::Closed };
        }
    }

    async fn show(&self, target: Target<'_>, screen: &Screen) -> Result<Option<MessageId>, ()> {
        taken(self.delivery.show(self.place, target, screen).await)
    }
}

fn taken(result: Result<Option<MessageId>, RestError>) -> Result<Option<MessageId>, ()> {
    match result {
        // A retry gets this when only the reply to the first try was lost.
        Err(RestError::Refused { code: error_code::ALREADY_ANSWERED, .. }) => Ok(None),
        result => result.map_err(|error| tracing::warn!("could not answer an interaction: {error}")),
    }
}
