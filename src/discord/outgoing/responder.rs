//! Answering one interaction: once, and within Discord's 3 seconds.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serde_json::{Value, json};
use serenity::http::Route;
use serenity::model::prelude::{ApplicationId, InteractionId, MessageFlags};
use tokio::sync::Mutex;
use tokio::time::Instant;

use super::delivery::{Callback, Target};
use super::{Delivery, render};
use crate::discord::connection::{RestError, error_code};
use crate::discord::gate::Pass;
use crate::ids::MessageId;
use crate::language::Language;
use crate::matches::Place;
use crate::screen::{Composer, Dialect, Screen};
use crate::vocabulary::{Context, Form, Request};

/// A box cannot follow a defer, so it opens unchecked if the check is not back at once.
/// What is typed into it is checked in any case.
const OPEN_AFTER: Duration = Duration::from_millis(250);

pub struct Address {
    pub application_id: ApplicationId,
    pub id: InteractionId,
    pub token: String,
    pub deadline: Instant,
}

impl Address {
    pub(super) fn callback(&self) -> Route<'_> {
        Route::InteractionResponse { interaction_id: self.id, token: &self.token }
    }

    pub(super) fn original(&self) -> Route<'_> {
        Route::WebhookOriginalInteractionResponse { application_id: self.application_id, token: &self.token }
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
    /// A public message stands, and others may follow it.
    Published,
    Closed,
}

/// What became of a try at showing something.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Visibility {
    /// With the message's id, if Discord gave it.
    Shown(Option<MessageId>),
    /// It may have been shown, so it must not be posted again.
    Unknown,
    NotShown,
}

pub struct Responder {
    delivery: Arc<Delivery>,
    address: Address,
    place: Place,
    pub is_in_thread: bool,
    /// The message whose button was pressed.
    pub source: Option<MessageId>,
    /// Others can read a slash command's options behind any public message that it leads to.
    has_secret_option: bool,
    /// That of the asker's app, which holds until the app has said which they prefer.
    locale: Language,
    language: OnceLock<Language>,
    /// Held across each request, so that a late answer and the deadline cannot both be first.
    stage: Mutex<Stage>,
    /// `None` for a request that was turned away.
    _pass: Option<Pass>,
}

impl Responder {
    /// Starts the clock. If no answer comes in time, it opens the box that was asked for, or else defers.
    pub fn start(
        delivery: Arc<Delivery>,
        address: Address,
        (context, request): (&Context, &Request),
        pass: Option<Pass>,
    ) -> Arc<Self> {
        let form = if let Request::OpenBox(form) = *request { Some(form) } else { None };
        let wait = defer_after(delivery.rest.link.round_trip());
        let responder = Arc::new(Self {
            delivery,
            address,
            place: context.place,
            is_in_thread: context.parent.is_some(),
            source: context.source().map(|source| source.message),
            has_secret_option: matches!(request, Request::Start { code: Some(_), .. } | Request::DailyGuess(_)),
            locale: context.locale.unwrap_or_default(),
            language: OnceLock::new(),
            stage: Mutex::new(Stage::Waiting),
            _pass: pass,
        });
        let watched = Arc::downgrade(&responder);
        tokio::spawn(async move {
            tokio::time::sleep(if form.is_some() { wait.min(OPEN_AFTER) } else { wait }).await;
            // These are boxed because they are large, and few of the many tasks that wait here need them.
            match (watched.upgrade(), form) {
                (Some(responder), Some(form)) => Box::pin(responder.open(form)).await,
                (Some(responder), None) => Box::pin(responder.defer()).await,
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
            Some(_) => self.call_back(Callback::Acknowledge, None, Stage::Acknowledged).await,
            None => {
                self.call_back(Callback::Thinking, Some(json!({"flags": MessageFlags::EPHEMERAL})), Stage::Thinking)
                    .await
            }
        }
    }

    pub async fn open(&self, form: Form) {
        self.call_back(Callback::Modal, Some(render::modal(form, &self.composer().prompt(form))), Stage::Closed).await;
        if *self.stage.lock().await != Stage::Closed {
            self.privately(&self.composer().form_offer(form)).await;
        }
    }

    /// As the first answer. If it is not shown, it must be posted in the channel instead.
    pub async fn publicly(&self, screen: &Screen) -> Visibility {
        let mut stage = self.stage.lock().await;
        if *stage != Stage::Waiting {
            return Visibility::NotShown;
        }
        let visibility =
            match self.show(Target::FirstAnswer { address: &self.address, is_private: false }, screen).await {
                Visibility::Unknown => match self.delivery.find_answer(self.place, &self.address).await {
                    Ok(message) => Visibility::Shown(message),
                    Err(RestError::Refused { code: error_code::UNKNOWN_WEBHOOK, .. }) => Visibility::NotShown,
                    Err(_) => Visibility::Unknown,
                },
                known => known,
            };
        *stage = after(visibility, Stage::Published);
        visibility
    }

    /// As a further public message, which needs no right to post in the channel.
    pub async fn follow_up_publicly(&self, screen: &Screen) -> Visibility {
        if self.has_secret_option {
            return Visibility::NotShown;
        }
        // A follow-up straight after "thinking" would take its place, and be private like it.
        self.defer().await;
        self.point_to_channel().await;
        match *self.stage.lock().await {
            Stage::Closed => Visibility::NotShown,
            _ => self.show(Target::FollowUp { address: &self.address, is_private: false }, screen).await,
        }
    }

    pub async fn privately(&self, screen: &Screen) {
        let mut stage = self.stage.lock().await;
        let (target, then) = match *stage {
            Stage::Waiting => (Target::FirstAnswer { address: &self.address, is_private: true }, Stage::Told),
            Stage::Thinking | Stage::Told => (Target::Original(&self.address), Stage::Told),
            Stage::Acknowledged | Stage::Published => {
                (Target::FollowUp { address: &self.address, is_private: true }, *stage)
            }
            Stage::Closed => return,
        };
        *stage = after(self.show(target, screen).await, then);
    }

    /// Replaces the message whose button was pressed.
    pub async fn in_place(&self, screen: &Screen) -> Visibility {
        let mut stage = self.stage.lock().await;
        if *stage == Stage::Waiting {
            match self.show(Target::Redraw(&self.address), screen).await {
                Visibility::NotShown => return Visibility::NotShown,
                shown @ Visibility::Shown(_) => {
                    *stage = Stage::Acknowledged;
                    return shown;
                }
                // The edit below does no harm if the redraw got through.
                Visibility::Unknown => *stage = Stage::Acknowledged,
            }
        }
        match *stage {
            Stage::Acknowledged => self.show(Target::Original(&self.address), screen).await,
            _ => Visibility::NotShown,
        }
    }

    /// Ends the "thinking" of a slash command whose answer is a message of its own.
    pub async fn point_to_channel(&self) {
        if *self.stage.lock().await == Stage::Thinking {
            self.privately(&self.composer().see_channel()).await;
        }
    }

    /// For what the adapter has to say to the asker.
    pub fn composer(&self) -> Composer<'static> {
        Composer::new(*self.language.get().unwrap_or(&self.locale), &Dialect::Slash, None)
    }

    async fn call_back(&self, kind: Callback, data: Option<Value>, then: Stage) {
        let mut stage = self.stage.lock().await;
        if *stage == Stage::Waiting {
            *stage = after(visibility(self.delivery.call_back(&self.address, kind, data).await.map(|()| None)), then);
        }
    }

    async fn show(&self, target: Target<'_>, screen: &Screen) -> Visibility {
        visibility(Box::pin(self.delivery.show(self.place, target, screen)).await)
    }
}

/// Leaves time for the event's way here, a new connection and the way there, which all grow with a slow link.
fn defer_after(round_trip: Duration) -> Duration {
    let spare = Duration::from_millis(2500).saturating_sub(2 * round_trip);
    spare.clamp(Duration::from_millis(100), Duration::from_secs(1))
}

/// An answer that may have got through is built on as if it had, so that nothing is left "thinking".
fn after(visibility: Visibility, then: Stage) -> Stage {
    if visibility == Visibility::NotShown { Stage::Closed } else { then }
}

fn visibility(result: Result<Option<MessageId>, RestError>) -> Visibility {
    let error = match result {
        Ok(message) => return Visibility::Shown(message),
        // A retry gets this when only the reply to the first try was lost.
        Err(RestError::Refused { code: error_code::ALREADY_ANSWERED, .. }) => return Visibility::Unknown,
        Err(error) => error,
    };
    tracing::warn!("could not answer an interaction: {error}");
    match error {
        // Discord has been seen to call an interaction unknown after taking its answer.
        RestError::Unknown(_) | RestError::Refused { code: error_code::UNKNOWN_INTERACTION, .. } => Visibility::Unknown,
        _ => Visibility::NotShown,
    }
}
