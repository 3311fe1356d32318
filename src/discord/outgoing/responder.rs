//! Answering one interaction: once, and within Discord's 3 seconds.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serde_json::{Value, json};
use serenity::model::prelude::MessageFlags;
use tokio::sync::Mutex;

use super::delivery::{Callback, Sent, Target};
use super::tokens::EditToken;
use super::{Address, Delivery, modal};
use crate::discord::connection::{RestError, clock, error_code};
use crate::discord::gate::Pass;
use crate::engine::Style;
use crate::ids::MessageId;
use crate::language::Language;
use crate::matches::Place;
use crate::ui::{Composer, Dialect, Screen};
use crate::vocabulary::{Arguments, Button, Context, Form, Pad, Request, Source, TextBox, Verb};

/// A box cannot follow a defer, so it opens unchecked if the app has not answered within this time. What is typed into
/// it is checked in any case.
const OPEN_AFTER: Duration = Duration::from_millis(250);

/// How far the interaction has been answered, which decides what Discord allows next.
#[derive(Clone, Copy, PartialEq, Eq)]
enum AnswerState {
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
    /// The screen was shown. This holds the message's id, if Discord gave it.
    Shown(Option<MessageId>),
    /// The screen may have been shown, so it must not be posted again.
    Unknown,
    /// The screen was meant for everyone, but Discord showed it only to the asker.
    MadePrivate,
    NotShown,
}

impl Visibility {
    fn message(self) -> Option<MessageId> {
        if let Self::Shown(message) = self { message } else { None }
    }
}

pub struct Responder {
    delivery: Arc<Delivery>,
    address: Arc<Address>,
    place: Place,
    pub is_in_thread: bool,
    source: Option<Source>,
    /// Whether Discord will show the asker's public answers to others, as far as their permissions say.
    pub can_be_seen: bool,
    /// Whether the command had a code among its options. Others can read those behind any public message that the
    /// command leads to.
    has_code_option: bool,
    /// The language of the asker's Discord app. It is used until `decided` holds their style.
    locale: Language,
    /// The asker's style, and whether their answer is public.
    decided: OnceLock<(Style, bool)>,
    /// This lock is held across each request, so that a late answer and the defer cannot both be the first answer.
    state: Mutex<AnswerState>,
    /// The gate's pass, or `None` for a request that was turned away.
    _pass: Option<Pass>,
}

impl Responder {
    /// Starts the timer for the first answer. If none comes in time, the responder opens the box that was asked for, or
    /// else defers.
    pub fn start(
        delivery: Arc<Delivery>,
        address: Address,
        context: &Context,
        request: &Request,
        pass: Option<Pass>,
    ) -> Arc<Self> {
        let text_box = match *request {
            // Only its setter may see the box for a challenge's code, even unchecked.
            Request::Press(Button::Box(TextBox::Code(Form::ChallengeCode(challenge))))
                if challenge.setter != context.player.id =>
            {
                None
            }
            Request::Press(Button::Box(text_box)) => Some(text_box.opened_by(context.request)),
            _ => None,
        };
        let wait = defer_after(delivery.rest.link.round_trip());
        let responder = Arc::new(Self {
            delivery,
            address: Arc::new(address),
            place: context.place,
            is_in_thread: context.parent.is_some(),
            source: context.source(),
            can_be_seen: context.can_be_seen,
            has_code_option: matches!(
                request,
                Request::Command(
                    Verb::Start | Verb::Daily | Verb::Guess | Verb::Solve,
                    Arguments { code: Some(_), .. }
                )
            ),
            locale: context.locale.unwrap_or_default(),
            decided: OnceLock::new(),
            state: Mutex::new(AnswerState::Waiting),
            _pass: pass,
        });
        let watched = Arc::downgrade(&responder);
        tokio::spawn(async move {
            tokio::time::sleep(if text_box.is_some() { wait.min(OPEN_AFTER) } else { wait }).await;
            // These futures are boxed because they are large, and few of the many tasks that wait here need them.
            match (watched.upgrade(), text_box) {
                (Some(responder), Some(text_box)) => Box::pin(responder.open(text_box, None)).await,
                (Some(responder), None) => Box::pin(responder.defer()).await,
                (None, _) => {}
            }
        });
        responder
    }

    pub fn note_decided(&self, style: Style, is_answer_public: bool) {
        let _ = self.decided.set((style, is_answer_public));
    }

    pub fn pressed_message(&self) -> Option<MessageId> {
        self.source.map(|source| source.message)
    }

    /// Gives the token that edits the message which the first answer made or stood for.
    pub fn token_of_original(&self, message: MessageId) -> EditToken {
        EditToken::of_original(Arc::clone(&self.address), message)
    }

    fn may_speak_publicly(&self) -> bool {
        let is_answer_public = self.decided.get().is_some_and(|&(_, is_public)| is_public);
        let would_show_code = self.has_code_option && !is_answer_public;
        self.can_be_seen && !would_show_code
    }

    pub fn is_waiting(&self) -> bool {
        self.state.try_lock().is_ok_and(|state| *state == AnswerState::Waiting)
    }

    /// Gives a first answer with no content. A press needs nothing more after this, and a slash command shows that the
    /// bot is thinking.
    pub async fn defer(&self) {
        match self.source {
            Some(_) => self.call_back(Callback::Acknowledge, None, AnswerState::Acknowledged).await,
            None => self.think_privately().await,
        }
    }

    async fn think_privately(&self) {
        self.call_back(Callback::Thinking, Some(json!({"flags": MessageFlags::EPHEMERAL})), AnswerState::Thinking)
            .await;
    }

    /// Says whether the screen has a picture to upload. That can take longer than Discord waits, so such a screen is
    /// never the first answer.
    fn needs_upload(&self, screen: &Screen) -> bool {
        self.address.may_attach && screen.picture().is_some()
    }

    /// Opens a box. If it is too late for that, the asker gets a button that opens one.
    pub async fn open(&self, text_box: TextBox, pad: Option<&Pad>) {
        let bodies = modal::bodies(&self.composer(), text_box, pad, self.delivery.emoji.uploaded().as_deref());
        let mut state = self.state.lock().await;
        if *state == AnswerState::Waiting {
            for body in bodies {
                let result = self.delivery.call_back(&self.address, Callback::Modal, Some(body)).await;
                let may_be_plainer = result.as_ref().is_err_and(RestError::may_be_about_the_body);
                if visibility(result, false) != Visibility::NotShown || !may_be_plainer {
                    *state = AnswerState::Closed;
                    break;
                }
            }
        }
        drop(state);
        if *self.state.lock().await != AnswerState::Closed {
            self.privately(&self.composer().box_offer(text_box)).await;
        }
    }

    /// Shows the screen to everyone as the first answer. After `NotShown`, the caller must post it in the channel
    /// instead.
    pub async fn publicly(&self, screen: &Screen) -> Visibility {
        let mut state = self.state.lock().await;
        if *state != AnswerState::Waiting || !self.can_be_seen {
            return Visibility::NotShown;
        }
        let shown = if self.needs_upload(screen) {
            self.publish_after_thinking(&mut state, screen).await
        } else {
            self.publish_at_once(screen).await
        };
        match shown {
            Visibility::MadePrivate => *state = AnswerState::Told,
            // A refused answer leaves the interaction open, so that the asker can be pointed to the post in the
            // channel.
            Visibility::NotShown => {}
            Visibility::Shown(_) | Visibility::Unknown => self.advance(&mut state, shown, AnswerState::Published),
        }
        if let Visibility::Shown(Some(message)) = shown {
            self.delivery.tokens.keep_for_edits(self.token_of_original(message));
        }
        shown
    }

    async fn publish_at_once(&self, screen: &Screen) -> Visibility {
        let target = Target::FirstAnswer { address: &self.address, is_private: false };
        let shown = visibility(self.show(target, screen).await, true);
        if shown != Visibility::Unknown {
            return shown;
        }
        match self.delivery.find_answer(&self.address).await {
            Ok(sent) => visibility(Ok(sent), true),
            Err(error) if is_token_dead(&error) => Visibility::NotShown,
            Err(_) => Visibility::Unknown,
        }
    }

    /// Shows everyone that the bot is thinking, and then puts the screen in the place of that message.
    async fn publish_after_thinking(&self, state: &mut AnswerState, screen: &Screen) -> Visibility {
        let thinking = self.delivery.call_back(&self.address, Callback::Thinking, None).await;
        if visibility(thinking, false) == Visibility::NotShown {
            return Visibility::NotShown;
        }
        let original = Target::Original { address: &self.address, is_card: false };
        match self.show(original, screen).await {
            Ok(sent) => visibility(Ok(sent), true),
            Err(error) if is_token_dead(&error) => Visibility::NotShown,
            Err(error) => {
                tracing::warn!("could not answer an interaction: {error}");
                // The screen is posted in the channel instead, and the bot must not be left thinking.
                let pointer = self.show(original, &self.composer().see_channel()).await;
                self.advance(state, visibility(pointer, false), AnswerState::Published);
                Visibility::NotShown
            }
        }
    }

    /// Shows the screen to everyone as a follow-up, which needs no right to post in the channel.
    pub async fn follow_up_publicly(&self, screen: &Screen) -> Visibility {
        if !self.may_speak_publicly() {
            return Visibility::NotShown;
        }
        // A follow-up straight after "thinking" would take its place, and be private like it.
        self.point_to_channel().await;
        let state = self.state.lock().await;
        if *state == AnswerState::Closed || !self.address.has_follow_ups_left() {
            return Visibility::NotShown;
        }
        follow_up(&self.delivery, self.place, &self.address, screen).await
    }

    /// Shows the screen to the asker alone. Gives the token that edits the message, if Discord has told its id.
    pub async fn privately(&self, screen: &Screen) -> Option<EditToken> {
        // Where the bot cannot edit in the channel, only this token can edit the pressed card, and only if its first
        // answer acknowledges the press.
        if self.source.is_some_and(|source| !source.is_private)
            && self.delivery.channels.check_edit(self.place).is_err()
        {
            self.defer().await;
        }
        if self.needs_upload(screen) {
            self.think_privately().await;
        }
        let address = &*self.address;
        if let Some(shown) =
            self.answer_first(Target::FirstAnswer { address, is_private: true }, screen, AnswerState::Told).await
        {
            return Some(self.token_of_original(shown.message()?));
        }
        let mut state = self.state.lock().await;
        let (target, then) = match *state {
            AnswerState::Thinking | AnswerState::Told => {
                (Target::Original { address, is_card: *state == AnswerState::Told }, AnswerState::Told)
            }
            AnswerState::Acknowledged | AnswerState::Published => {
                (Target::FollowUp { address, is_private: true }, *state)
            }
            AnswerState::Waiting | AnswerState::Closed => return None,
        };
        let shown = visibility(self.show(target, screen).await, false);
        self.advance(&mut state, shown, then);
        Some(match target {
            Target::FollowUp { .. } => EditToken::of_follow_up(Arc::clone(&self.address), shown.message()?),
            _ => self.token_of_original(shown.message()?),
        })
    }

    /// Sends the screen as the first answer, and gives `None` if it did not become that. After a refusal the
    /// interaction is deferred, which opens the other routes.
    async fn answer_first(&self, target: Target<'_>, screen: &Screen, then: AnswerState) -> Option<Visibility> {
        let mut state = self.state.lock().await;
        if *state != AnswerState::Waiting {
            return None;
        }
        let result = self.show(target, screen).await;
        let has_failed = matches!(result, Err(RestError::ServerError(_)));
        let shown = visibility(result, false);
        if has_failed || shown == Visibility::NotShown {
            drop(state);
            self.defer().await;
            return None;
        }
        self.advance(&mut state, shown, then);
        Some(shown)
    }

    /// Shows the screen to the asker as a further private message, and leaves the answer as it is.
    pub async fn add_privately(&self, screen: &Screen) {
        let state = self.state.lock().await;
        if matches!(*state, AnswerState::Told | AnswerState::Acknowledged | AnswerState::Published) {
            visibility(self.show(Target::FollowUp { address: &self.address, is_private: true }, screen).await, false);
        }
    }

    /// Replaces the message whose button was pressed.
    pub async fn in_place(&self, screen: &Screen) -> Visibility {
        if self.needs_upload(screen) {
            self.defer().await;
        }
        // If the fate of this first answer is unknown, the edit below repeats it, which does no harm.
        let first = self.answer_first(Target::Redraw(&self.address), screen, AnswerState::Acknowledged).await;
        if let Some(shown @ Visibility::Shown(_)) = first {
            return shown;
        }
        let mut state = self.state.lock().await;
        if *state != AnswerState::Acknowledged {
            return Visibility::NotShown;
        }
        let original = Target::Original { address: &self.address, is_card: self.address.is_from_card };
        let result = self.show(original, screen).await;
        if result.as_ref().is_err_and(is_token_dead) {
            *state = AnswerState::Closed;
        }
        match result {
            // Each try was answered with a failure, so a new message is worth the small risk of a second copy.
            Err(RestError::ServerError(_)) => Visibility::NotShown,
            result => visibility(result, false),
        }
    }

    /// Ends the "thinking" of a slash command whose answer is a message of its own.
    pub async fn point_to_channel(&self) {
        self.defer().await;
        if *self.state.lock().await == AnswerState::Thinking {
            self.privately(&self.composer().see_channel()).await;
        }
    }

    /// Gives a composer for what the adapter itself has to say to the asker.
    pub fn composer(&self) -> Composer<'static> {
        let (language, words) = self.decided.get().map_or((self.locale, false), |(style, _)| (style.own, style.words));
        Composer { words, ..Composer::new(language, &Dialect::Slash, clock::now()) }
    }

    async fn call_back(&self, kind: Callback, data: Option<Value>, then: AnswerState) {
        let mut state = self.state.lock().await;
        if *state == AnswerState::Waiting {
            let result = self.delivery.call_back(&self.address, kind, data).await;
            self.advance(&mut state, visibility(result, false), then);
        }
    }

    /// Moves on to the state `then` after an answer. An answer that may have got through counts as shown, so that
    /// nothing is left "thinking". From then on the token is kept for whatever else the channel is to be told.
    fn advance(&self, state: &mut AnswerState, shown: Visibility, then: AnswerState) {
        *state = if shown == Visibility::NotShown { AnswerState::Closed } else { then };
        if *state == AnswerState::Acknowledged
            && let Some(source) = self.source
            && !source.is_private
        {
            self.delivery.tokens.keep_for_edits(self.token_of_original(source.message));
        }
        if matches!(state, AnswerState::Told | AnswerState::Acknowledged | AnswerState::Published)
            && self.may_speak_publicly()
        {
            self.delivery.tokens.keep_for_posts(self.place.channel, &self.address);
            self.delivery.receipts.note_reachable(self.place.channel);
        }
    }

    async fn show(&self, target: Target<'_>, screen: &Screen) -> Result<Sent, RestError> {
        Box::pin(self.delivery.show(self.place, target, screen)).await
    }
}

/// Posts in public by the token of an interaction that has had its first answer.
pub async fn follow_up(delivery: &Delivery, place: Place, address: &Arc<Address>, screen: &Screen) -> Visibility {
    let result = Box::pin(delivery.show(place, Target::FollowUp { address, is_private: false }, screen)).await;
    let shown = match result {
        // Each try was answered with a failure, so another token is worth the small risk of a second copy.
        Err(RestError::ServerError(_)) => Visibility::NotShown,
        result => visibility(result, true),
    };
    match shown {
        Visibility::Shown(Some(message)) => {
            delivery.tokens.keep_for_edits(EditToken::of_follow_up(Arc::clone(address), message));
        }
        Visibility::MadePrivate | Visibility::NotShown => address.use_up_follow_ups(),
        Visibility::Shown(None) | Visibility::Unknown => {}
    }
    shown
}

/// Whether Discord never got a first answer in time, so that the token can do nothing more.
fn is_token_dead(error: &RestError) -> bool {
    error.code() == Some(error_code::UNKNOWN_WEBHOOK)
}

/// Gives how long to wait for the app before deferring. It leaves time for the event to arrive, a connection to open
/// and the answer to travel, which all take longer on a slow link.
fn defer_after(round_trip: Duration) -> Duration {
    let spare = Duration::from_millis(2500).saturating_sub(2 * round_trip);
    spare.clamp(Duration::from_millis(100), Duration::from_secs(1))
}

fn visibility(result: Result<Sent, RestError>, is_for_everyone: bool) -> Visibility {
    let error = match result {
        Ok(sent) if sent.is_private && is_for_everyone => return Visibility::MadePrivate,
        Ok(sent) => return Visibility::Shown(sent.id),
        // A retry is refused with this code if the first try got through and only its response was lost.
        Err(RestError::Refused { code: error_code::ALREADY_ANSWERED, .. }) => return Visibility::Unknown,
        Err(error) => error,
    };
    tracing::warn!("could not answer an interaction: {error}");
    // Discord has been seen to call an interaction unknown after taking its answer.
    if error.may_have_been_done() || error.code() == Some(error_code::UNKNOWN_INTERACTION) {
        Visibility::Unknown
    } else {
        Visibility::NotShown
    }
}
