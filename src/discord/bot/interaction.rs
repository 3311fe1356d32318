//! Handling a slash command, a press or a filled-in box, from its arrival to its answer.

use std::sync::Arc;

use tokio::time::Instant;

use super::Bot;
use crate::discord::gate::TurnedAway;
use crate::discord::outgoing::{Address, EditToken, Item, Purpose, Redraw, Reservation, Responder, Visibility};
use crate::engine::{Destination, Effects, Seen};
use crate::ui::{Composer, Dialect};
use crate::vocabulary::{Button, Context, Request, RequestRefusal};

impl Bot {
    pub fn take_interaction(self: &Arc<Self>, context: Context, request: Request, address: Address) {
        let asked_at = address.received_at;
        let respond = |pass| Responder::start(Arc::clone(&self.delivery), address, &context, &request, pass);
        let responder = match self.gate.admit(&context) {
            Ok(pass) => respond(Some(pass)),
            // Discord itself tells the player of an interaction that gets no answer.
            Err(TurnedAway::BotFull) => return,
            Err(TurnedAway::ChannelFull | TurnedAway::ChannelHeld) => {
                let responder = respond(None);
                let screen = responder.composer().refusal(&RequestRefusal::Flooded);
                self.tasks.spawn(async move { responder.privately(&screen).await });
                return;
            }
        };
        // A key that only changes a draft has nothing to tell the channel, so it needs no place in its queue.
        let reservation = (!request.only_changes_draft()).then(|| self.outbox.reserve(context.place));
        let pad = context.source().filter(|source| {
            source.is_private || context.place.is_bot_dm() || matches!(request, Request::Press(Button::Tap(..)))
        });
        let redraw = pad.map(|pad| self.redraws.next(pad.message)).unwrap_or_default();
        let step = self.submit(&context, request);
        let bot = Arc::clone(self);
        self.tasks.spawn(async move {
            let (effects, reservation) = bot.settle(&context, step, reservation).await;
            bot.answer(Arc::new(context), asked_at, effects, responder, reservation, redraw).await;
        });
    }

    async fn answer(
        self: &Arc<Self>,
        context: Arc<Context>,
        asked_at: Instant,
        effects: Effects,
        responder: Arc<Responder>,
        reservation: Option<Reservation>,
        mut redraw: Redraw,
    ) {
        let Effects { answer, notices, style, .. } = effects;
        let (destination, language) = answer.route(&context, style);
        let composer = Composer::for_asker(language, &Dialect::Slash, style.words, &context);
        responder.note_decided(style, matches!(destination, Destination::Channel(_)));

        let mut items = Vec::new();
        if let Destination::Channel(answer) = &destination {
            let purpose = Purpose::InteractionAnswer(Arc::clone(&responder));
            items.push(Item::answer(&context, answer.screen(&composer), purpose));
        }
        for (number, notice) in notices.iter().enumerate() {
            let is_the_answer = number == 0 && matches!(destination, Destination::ByUpdate);
            let purpose = if is_the_answer { Purpose::InteractionAnswer } else { Purpose::BesideAnswer };
            items.push(Item::notice(notice, style.channel, purpose(Arc::clone(&responder))));
        }
        let is_code_set = !matches!(destination, Destination::Channel(_)) && items.iter().any(Item::starts_a_match);
        let tell_channel = || {
            if let Some(reservation) = reservation {
                reservation.fill(items);
            }
        };

        // The asker is answered first in two cases. A closed channel is reached by this interaction's token, which
        // works only after its first answer. And if a new game cannot be posted, that news must replace the answer to
        // its setter.
        let is_channel_closed = self.delivery.channels.check_post(context.place).is_err();
        let shown = if is_code_set || is_channel_closed {
            let shown = tell_asker(&destination, &composer, &responder, &mut redraw).await;
            tell_channel();
            shown
        } else {
            tell_channel();
            tell_asker(&destination, &composer, &responder, &mut redraw).await
        };
        if let Some((token, seen)) = shown {
            self.note_screen(Arc::clone(&context), asked_at, token, seen, language);
        }
        // An answer that redrew nothing still keeps later redraws behind the earlier ones.
        redraw.wait_for_earlier_ones().await;
    }
}

/// Shows the asker their own part of the answer. If that is a message, gives it with the token that edits it.
async fn tell_asker<'a>(
    destination: &'a Destination,
    composer: &Composer<'_>,
    responder: &Responder,
    redraw: &mut Redraw,
) -> Option<(EditToken, &'a Seen)> {
    match destination {
        Destination::Channel(_) | Destination::ByUpdate => {}
        Destination::Nowhere => responder.defer().await,
        Destination::Box(text_box, pad) => responder.open(*text_box, pad.as_deref()).await,
        Destination::Asker(seen) => return Some((responder.privately(&seen.screen(composer)).await?, seen)),
        Destination::PressedMessage(seen) => {
            redraw.wait_for_earlier_ones().await;
            let screen = seen.screen(composer);
            let token = match responder.in_place(&screen).await {
                Visibility::NotShown => responder.privately(&screen).await?,
                _ => responder.token_of_original(responder.pressed_message()?),
            };
            return Some((token, seen));
        }
    }
    None
}
