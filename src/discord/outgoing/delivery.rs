//! Sending one screen by any route, and in a plainer form if Discord refuses it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serenity::builder::CreateAttachment;
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};
use serenity::model::id::{ChannelId, MessageId as DiscordMessage};

use super::Address;
use super::pictures::Pictures;
use super::render::{Layout, Message, PICTURE_FILE};
use crate::discord::connection::{Rest, RestError, error_code};
use crate::ids::MessageId;
use crate::matches::Place;
use crate::screen::Screen;

/// In bytes, enough for a pad.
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
    Original(&'a Address),
    /// A further message after the first answer.
    FollowUp {
        address: &'a Address,
        is_private: bool,
    },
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
    pub pictures: Pictures,
}

impl Delivery {
    pub fn new(rest: Arc<Rest>) -> Self {
        Self { rest, pictures: Pictures::new() }
    }

    /// Gives the id of the message, where Discord's answer has it.
    pub async fn show(
        &self,
        place: Place,
        target: Target<'_>,
        screen: &Screen,
    ) -> Result<Option<MessageId>, RestError> {
        // A card can never be edited back into a plain message, so every edit is a card.
        let is_edit = matches!(target, Target::Edit(_) | Target::Redraw(_) | Target::Original(_));
        let mut layout = if is_edit || screen.accent.is_some() { Layout::Card } else { Layout::Plain };
        let mut png = match screen.picture() {
            Some(picture) => self.pictures.png(place, picture).await,
            None => None,
        };
        let mut was_picture_refused = false;
        loop {
            let message = Message::new(screen, layout, png.is_some());
            match self.send(place, target, message, png.clone()).await {
                Err(RestError::Refused { code: error_code::MISSING_PERMISSION, .. }) if png.is_some() => {
                    (png, was_picture_refused) = (None, true);
                }
                Err(refusal) if layout == Layout::Card && refusal.is_about_the_body() => {
                    tracing::warn!("Discord refused a card, so it goes as plain text: {refusal}");
                    (layout, png) = (Layout::Plain, None);
                }
                Err(error) => return Err(error),
                Ok(message) => {
                    // Only now is it certain that the missing permission was not the one to post at all.
                    if was_picture_refused {
                        self.pictures.note_permission(place, false);
                    }
                    return Ok(message);
                }
            }
        }
    }

    /// Sends it as it is, with nothing plainer to fall back on.
    pub(super) async fn send(
        &self,
        place: Place,
        target: Target<'_>,
        message: Message,
        png: Option<Vec<u8>>,
    ) -> Result<Option<MessageId>, RestError> {
        let request = request(place, target, message, png);
        let answer = match target {
            Target::FirstAnswer { address, .. } | Target::Redraw(address) => {
                self.rest.call_back(&request, address.deadline).await
            }
            _ => self.rest.send(&request, place.into()).await,
        };
        Ok(message_id(&answer?))
    }

    /// Asks Discord for the message that answered the interaction. It refuses if there was no answer.
    pub async fn find_answer(&self, place: Place, address: &Address) -> Result<Option<MessageId>, RestError> {
        Ok(message_id(&self.rest.send(&Request::new(address.original(), LightMethod::Get), place.into()).await?))
    }

    /// A first answer that is not a message.
    pub async fn call_back(&self, address: &Address, kind: Callback, data: Option<Value>) -> Result<(), RestError> {
        let request = Request::new(address.callback(), LightMethod::Post).body(Some(callback(kind, data).into_bytes()));
        self.rest.call_back(&request, address.deadline).await.map(drop)
    }
}

fn request(place: Place, target: Target<'_>, message: Message, png: Option<Vec<u8>>) -> Request<'_> {
    let channel_id = ChannelId::new(place.channel.0);
    let (post, patch) =
        (|route| Request::new(route, LightMethod::Post), |route| Request::new(route, LightMethod::Patch));
    let (request, body) = match target {
        Target::Post { nonce } => (post(Route::ChannelMessages { channel_id }), json(message.with_nonce(nonce))),
        Target::Edit(MessageId(id)) => (
            patch(Route::ChannelMessage { channel_id, message_id: DiscordMessage::new(id.max(1)) }),
            json(message.for_edit()),
        ),
        Target::FirstAnswer { address, is_private: true } => {
            (post(address.callback()), callback(Callback::Message, Some(message.private())))
        }
        Target::FirstAnswer { address, is_private: false } => {
            // Discord tells the id of the message only if it is asked, and later moves edit the message by its id.
            let request = post(address.callback()).params(Some(vec![("with_response", "true".into())]));
            (request, callback(Callback::Message, Some(message)))
        }
        Target::Redraw(address) => (post(address.callback()), callback(Callback::Redraw, Some(message.for_edit()))),
        Target::Original(address) => (patch(address.original()), json(message.for_edit())),
        Target::FollowUp { address: Address { application_id, token, .. }, is_private } => (
            post(Route::WebhookFollowupMessages { application_id: *application_id, token }),
            json(if is_private { message.private() } else { message }),
        ),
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

/// Writing these types cannot fail. If it did, Discord would refuse the empty body, and that is logged.
fn json(body: impl Serialize) -> String {
    let mut bytes = Vec::with_capacity(USUAL_BODY);
    serde_json::to_writer(&mut bytes, &body).ok().and_then(|()| String::from_utf8(bytes).ok()).unwrap_or_default()
}

/// A post is answered with its message, and a callback with a resource that holds one.
fn message_id(answer: &[u8]) -> Option<MessageId> {
    #[derive(Deserialize)]
    struct Created {
        id: Option<DiscordMessage>,
        resource: Option<Box<Created>>,
        message: Option<Box<Created>>,
    }

    let created: Created = serde_json::from_slice(answer).ok()?;
    created.id.or_else(|| created.resource?.message?.id).map(|id| MessageId(id.get()))
}
