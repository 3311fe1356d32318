//! Sending one screen by any route, and in a plainer form if Discord refuses it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serenity::builder::CreateAttachment;
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};
use serenity::model::channel::MessageFlags;
use serenity::model::id::{ChannelId, MessageId as DiscordMessage};

use super::card::PICTURE_FILE;
use super::emoji::Emoji;
use super::render::{Layout, Message};
use super::{Address, Channels, Receipts, Tokens, pictures};
use crate::discord::connection::{Rest, RestError, USUAL_TRIES, error_code};
use crate::ids::MessageId;
use crate::matches::Place;
use crate::ui::Screen;

/// A message with a picture gets fewer tries, because the picture may be what Discord fails on.
const TRIES_WITH_PICTURE: u32 = 2;

/// The bytes that are reserved for a request's body, which are enough for a pad.
const USUAL_BODY: usize = 4096;

/// Where a screen goes.
#[derive(Clone, Copy)]
pub enum Target<'a> {
    Post {
        nonce: &'a str,
    },
    Edit(MessageId),
    /// The first answer to an interaction, as a new message.
    FirstAnswer {
        address: &'a Address,
        is_private: bool,
    },
    /// The first answer to an interaction, in place of the message whose button was pressed.
    Redraw(&'a Address),
    /// Replaces the message that the first answer made or stood for.
    Original {
        address: &'a Address,
        is_card: bool,
    },
    /// A further message after the first answer.
    FollowUp {
        address: &'a Address,
        is_private: bool,
    },
    EditFollowUp(&'a Address, MessageId),
}

impl Target<'_> {
    /// The layouts to try, in order. A card can never be edited into a plain message.
    fn layouts(self, screen: &Screen, some_cards_went_plain: bool) -> &'static [Layout] {
        match self {
            Self::Edit(_) if some_cards_went_plain => &[Layout::Card, Layout::Plain],
            Self::Edit(_) | Self::EditFollowUp(..) | Self::Original { is_card: true, .. } => &[Layout::Card],
            Self::Redraw(address) if address.is_from_card => &[Layout::Card],
            Self::Redraw(_) | Self::Original { .. } => &[Layout::Card, Layout::Plain],
            // A screen with a ping goes as plain text, because a ping in a card gives a notification with no text.
            _ if screen.accent.is_none() || screen.ping.is_some() => &[Layout::Plain],
            Self::Post { .. } | Self::FirstAnswer { .. } | Self::FollowUp { .. } => &[Layout::Card, Layout::Plain],
        }
    }

    fn address(&self) -> Option<&Address> {
        match *self {
            Self::Post { .. } | Self::Edit(_) => None,
            Self::FirstAnswer { address, .. }
            | Self::Redraw(address)
            | Self::Original { address, .. }
            | Self::FollowUp { address, .. }
            | Self::EditFollowUp(address, _) => Some(address),
        }
    }
}

/// What Discord said of a message that it took.
#[derive(Clone, Copy, Default)]
pub struct Sent {
    pub id: Option<MessageId>,
    /// Discord makes some public answers private, and says so only here.
    pub is_private: bool,
}

/// The kinds of first answer to an interaction, by Discord's numbers.
#[derive(Clone, Copy)]
pub enum Callback {
    Message = 4,
    Thinking = 5,
    Acknowledge = 6,
    Redraw = 7,
    Modal = 9,
}

pub struct Delivery {
    pub rest: Arc<Rest>,
    pub channels: Channels,
    pub emoji: Arc<Emoji>,
    pub tokens: Tokens,
    pub receipts: Receipts,
    /// Once Discord has refused to post a card, a message that is to be edited may be a plain one.
    some_cards_went_plain: AtomicBool,
}

impl Delivery {
    pub fn new(rest: Arc<Rest>, receipts: Receipts) -> Self {
        Self {
            rest,
            channels: Channels::default(),
            emoji: Arc::default(),
            tokens: Tokens::default(),
            receipts,
            some_cards_went_plain: false.into(),
        }
    }

    /// Sends the screen, in a plainer form if need be. It makes no call to a channel that is known to be closed, and
    /// notes a channel that turns out to be.
    pub async fn show(&self, place: Place, target: Target<'_>, screen: &Screen) -> Result<Sent, RestError> {
        let may_attach = match (target, target.address()) {
            (_, Some(address)) => address.may_attach,
            (Target::Edit(_), _) => {
                self.channels.check_edit(place)?;
                self.channels.may_attach(place)
            }
            (_, None) => {
                self.channels.check_post(place)?;
                self.channels.may_attach(place)
            }
        };
        let result = self.show_in_any_form(place, target, screen, may_attach).await;
        match (&result, target) {
            (Ok(_), Target::Post { .. }) => self.receipts.note_reachable(place.channel),
            (Ok(_), Target::FollowUp { address, .. }) => address.count_follow_up(),
            (Err(error), Target::Post { .. } | Target::Edit(_)) if error.is_about_the_channel() => {
                self.channels.note_refusal(place, error.code().unwrap_or_default());
            }
            _ => {}
        }
        result
    }

    /// Sends the screen by the channel's route. Unlike with `show`, a refusal does not mark the channel as closed.
    pub(super) async fn show_in_channel_unnoted(
        &self,
        place: Place,
        target: Target<'_>,
        screen: &Screen,
    ) -> Result<Sent, RestError> {
        self.show_in_any_form(place, target, screen, self.channels.may_attach(place)).await
    }

    /// Tries the whole message first, and then the forms without its picture.
    async fn show_in_any_form(
        &self,
        place: Place,
        target: Target<'_>,
        screen: &Screen,
        may_attach: bool,
    ) -> Result<Sent, RestError> {
        let png = match screen.picture() {
            Some(picture) if may_attach => pictures::png(picture).await,
            _ => None,
        };
        let layouts = target.layouts(screen, self.some_cards_went_plain.load(Ordering::Relaxed));
        let mut picture_error = None;
        if png.is_some() && layouts[0] == Layout::Card {
            let whole = self.with_emoji(screen, true).unwrap_or_else(|| Message::new(screen, Layout::Card, true));
            match self.send(place, target, whole, png).await {
                Err(error) if may_be_about_the_picture(&error, target) => picture_error = Some(error),
                result => return result,
            }
        }
        let result = self.show_without_picture(place, target, screen, layouts).await;
        match (result, picture_error) {
            // Only now is it certain that the picture was the cause.
            (Ok(sent), Some(error)) => {
                tracing::info!("a message in channel {} went without its picture: {error}", place.channel);
                if target.address().is_none()
                    && let Some(code) = error.code()
                {
                    self.channels.note_refused_upload(place, code);
                }
                Ok(sent)
            }
            // The try with the picture may have got through, whatever became of the last.
            (Err(_), Some(doubt @ RestError::Unknown(_))) => Err(doubt),
            (result, _) => result,
        }
    }

    /// Tries a card with emoji, then a card with text, and then a plain message, as far as `layouts` allows.
    async fn show_without_picture(
        &self,
        place: Place,
        target: Target<'_>,
        screen: &Screen,
        layouts: &[Layout],
    ) -> Result<Sent, RestError> {
        if layouts[0] == Layout::Card
            && let Some(message) = self.with_emoji(screen, false)
        {
            match self.send(place, target, message, None).await {
                Err(refusal) if refusal.may_be_about_the_body() => self.emoji.doubt(),
                result => return result,
            }
        }
        let mut result = self.send(place, target, Message::new(screen, layouts[0], false), None).await;
        if let (Err(refusal), Some(&plainer)) = (&result, layouts.get(1))
            && refusal.may_be_about_the_body()
        {
            tracing::warn!("Discord refused a card, so it goes as plain text: {refusal}");
            result = self.send(place, target, Message::new(screen, plainer, false), None).await;
            if result.is_ok() {
                self.some_cards_went_plain.store(true, Ordering::Relaxed);
            }
        }
        result
    }

    fn with_emoji(&self, screen: &Screen, has_picture: bool) -> Option<Message> {
        let emoji = self.emoji.uploaded()?;
        Message::with_emoji(screen, has_picture, &emoji)
    }

    /// Sends the message as it is, with no plainer form to fall back on.
    pub(super) async fn send(
        &self,
        place: Place,
        target: Target<'_>,
        message: Message,
        png: Option<Vec<u8>>,
    ) -> Result<Sent, RestError> {
        let tries = if png.is_some() { TRIES_WITH_PICTURE } else { USUAL_TRIES };
        let request = request(place, target, message, png);
        let answer = match target {
            Target::FirstAnswer { address, .. } | Target::Redraw(address) => {
                self.rest.call_back(&request, address.deadline(), tries).await
            }
            _ => self.rest.send(&request, tries).await,
        };
        Ok(read_sent(&answer?))
    }

    /// Asks Discord for the message that answered the interaction. It refuses if there was no answer.
    pub async fn find_answer(&self, address: &Address) -> Result<Sent, RestError> {
        let request = Request::new(address.original(), LightMethod::Get);
        Ok(read_sent(&self.rest.send(&request, USUAL_TRIES).await?))
    }

    pub async fn is_deleted(&self, place: Place) -> bool {
        let request = Request::new(Route::Channel { channel_id: ChannelId::new(place.channel.0) }, LightMethod::Get);
        let answer = self.rest.send(&request, USUAL_TRIES).await;
        answer.is_err_and(|error| error.code() == Some(error_code::UNKNOWN_CHANNEL))
    }

    /// Sends a first answer that is not a message, such as a defer or a box.
    pub async fn call_back(&self, address: &Address, kind: Callback, data: Option<Value>) -> Result<Sent, RestError> {
        let request = Request::new(address.callback(), LightMethod::Post).body(Some(callback(kind, data).into_bytes()));
        self.rest.call_back(&request, address.deadline(), USUAL_TRIES).await.map(|_| Sent::default())
    }
}

fn may_be_about_the_picture(error: &RestError, target: Target) -> bool {
    match error {
        RestError::Refused { code: error_code::MISSING_PERMISSION, .. } | RestError::ServerError(_) => true,
        // A follow-up has no nonce, so it might be shown twice.
        RestError::Unknown(_) => !matches!(target, Target::FollowUp { .. }),
        _ => error.may_be_about_the_body(),
    }
}

fn request(place: Place, target: Target<'_>, message: Message, png: Option<Vec<u8>>) -> Request<'_> {
    let channel_id = ChannelId::new(place.channel.0);
    let post = |route| Request::new(route, LightMethod::Post);
    let patch = |route| Request::new(route, LightMethod::Patch);
    let (request, body) = match target {
        Target::Post { nonce } => (post(Route::ChannelMessages { channel_id }), json(message.with_nonce(nonce))),
        Target::Edit(MessageId(id)) => (
            patch(Route::ChannelMessage { channel_id, message_id: DiscordMessage::new(id.max(1)) }),
            json(message.for_edit()),
        ),
        Target::FirstAnswer { address, is_private } => {
            // Discord tells the id of the message only if it is asked, and later moves edit the message by its id.
            let request = post(address.callback()).params(Some(vec![("with_response", "true".into())]));
            (request, callback(Callback::Message, Some(if is_private { message.private() } else { message })))
        }
        Target::Redraw(address) => (post(address.callback()), callback(Callback::Redraw, Some(message.for_edit()))),
        Target::Original { address, .. } => (patch(address.original()), json(message.for_edit())),
        Target::FollowUp { address, is_private } => {
            (post(address.new_follow_up()), json(if is_private { message.private() } else { message }))
        }
        Target::EditFollowUp(address, id) => (patch(address.follow_up(id)), json(message.for_edit())),
    };
    let Some(png) = png else { return request.body(Some(body.into_bytes())) };
    let upload = MultipartUpload::Attachments(vec![CreateAttachment::bytes(png, PICTURE_FILE)]);
    request.multipart(Some(Multipart { upload, fields: Vec::new(), payload_json: Some(body) }))
}

fn callback(kind: Callback, data: Option<impl Serialize>) -> String {
    #[derive(Serialize)]
    struct Body<T> {
        r#type: u8,
        #[serde(skip_serializing_if = "Option::is_none")]
        data: Option<T>,
    }

    json(Body { r#type: kind as u8, data })
}

/// Writes a body as JSON. That cannot fail for these types. If it did, Discord would refuse the empty body, and that is
/// logged.
fn json(body: impl Serialize) -> String {
    let mut bytes = Vec::with_capacity(USUAL_BODY);
    if serde_json::to_writer(&mut bytes, &body).is_err() {
        return String::new();
    }
    String::from_utf8(bytes).unwrap_or_default()
}

/// Reads Discord's answer. A post is answered with its message, and a callback with a resource that holds the message.
fn read_sent(answer: &[u8]) -> Sent {
    #[derive(Default, Deserialize)]
    struct Created {
        id: Option<DiscordMessage>,
        flags: Option<MessageFlags>,
        response_message_ephemeral: Option<bool>,
        interaction: Option<Box<Created>>,
        resource: Option<Box<Created>>,
        message: Option<Box<Created>>,
    }

    let mut created: Created = serde_json::from_slice(answer).unwrap_or_default();
    let is_said_private =
        created.interaction.take().is_some_and(|answered| answered.response_message_ephemeral == Some(true));
    let message = match created.resource.take().and_then(|resource| resource.message) {
        Some(message) => *message,
        None => created,
    };
    let is_private = is_said_private || message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    Sent { id: message.id.map(|id| MessageId(id.get())), is_private }
}
