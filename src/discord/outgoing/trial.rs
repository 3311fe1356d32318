//! Posting one message of each kind and deleting it again, so that a host learns what Discord refuses.

use serenity::http::{LightMethod, Request, Route};
use serenity::model::id::{ChannelId as DiscordChannel, MessageId as DiscordMessage};
use tokio::time::sleep_until;

use super::delivery::{Delivery, Target};
use super::outbox::advice;
use super::render::{Layout, Message};
use crate::discord::connection::{LONGEST_SHORT_WAIT, RestError, USUAL_TRIES, error_code};
use crate::ids::{ChannelId, MessageId};
use crate::matches::{Audience, Place};
use crate::ui::Screen;

pub struct Samples {
    pub text: Screen,
    pub card: Screen,
    pub edited_card: Screen,
    pub with_picture: Screen,
}

/// Posts the samples, and gives each step with its result. An error holds Discord's reason, and the fix if one is
/// known.
pub async fn post_samples(
    delivery: &Delivery,
    channel: ChannelId,
    samples: &Samples,
) -> Vec<(&'static str, Result<String, String>)> {
    let place = Place { audience: Audience::BotDm, channel };
    let post = async |screen: &Screen, layout| {
        let png = screen.picture().and_then(|picture| picture.png());
        let nonce = rand::random::<u64>().to_string();
        delivery.send(place, Target::Post { nonce: &nonce }, Message::new(screen, layout, png.is_some()), png).await
    };
    let text = post(&samples.text, Layout::Plain).await;
    let card = post(&samples.card, Layout::Card).await;
    let picture = post(&samples.with_picture, Layout::Card).await;
    let posted: Vec<_> = [&card, &text, &picture].into_iter().flatten().filter_map(|sent| sent.id).collect();

    let mut report = vec![("text", told(&text, "posted")), ("card", told(&card, "posted"))];
    report.push((
        "picture",
        match picture {
            Err(error @ RestError::Refused { code: error_code::MISSING_PERMISSION, .. }) if text.is_ok() => {
                Err(format!("{error}. The bot needs the Attach Files permission there."))
            }
            other => told(&other, "posted"),
        },
    ));
    let Some(&first) = posted.first() else { return report };
    let edited = Message::new(&samples.edited_card, Layout::Card, false);
    report.push(("edit", told(&delivery.send(place, Target::Edit(first), edited, None).await, "edited a message")));
    let mut deleted = Ok(());
    for &message in &posted {
        deleted = delete(delivery, place, message).await.and(deleted);
    }
    report.push(("delete", told(&deleted, "deleted them again")));
    report
}

async fn delete(delivery: &Delivery, place: Place, MessageId(id): MessageId) -> Result<(), RestError> {
    let channel_id = DiscordChannel::new(place.channel.0);
    let message_id = DiscordMessage::new(id);
    let request = Request::new(Route::ChannelMessage { channel_id, message_id }, LightMethod::Delete);
    loop {
        match delivery.rest.send(&request, USUAL_TRIES).await {
            Err(RestError::Limited(until)) if until < tokio::time::Instant::now() + LONGEST_SHORT_WAIT => {
                sleep_until(until).await
            }
            result => return result.map(drop),
        }
    }
}

fn told<T>(result: &Result<T, RestError>, done: &str) -> Result<String, String> {
    match result {
        Ok(_) => Ok(done.into()),
        Err(error) => Err(format!("{error}. {}", advice(error)).trim().into()),
    }
}
