//! The way of a slash command, a press or a filled-in box.

use std::sync::Arc;

use super::Bot;
use crate::discord::gate::TurnedAway;
use crate::discord::outgoing::{Address, Item, Purpose, Redraw, Reservation, Responder, Visibility};
use crate::screen::{Composer, Dialect};
use crate::vocabulary::{Answer, Context, Effects, Key, Reply, Request, RequestRefusal};

impl Bot {
    pub fn take_interaction(self: &Arc<Self>, context: Context, request: Request, address: Address) {
        let respond = |pass| Responder::start(Arc::clone(&self.delivery), address, (&context, &request), pass);
        let responder = match self.gate.admit(&context) {
            Ok(pass) => respond(Some(pass)),
            // Discord itself tells the player of an interaction that gets no answer.
            Err(TurnedAway::BotFull) => return,
            Err(TurnedAway::ChannelFull | TurnedAway::ChannelHeld) => {
                let responder = respond(None);
                let screen = responder.composer().compose(&Reply::Refused(RequestRefusal::Flooded));
                self.tasks.spawn(async move { responder.privately(&screen).await });
                return;
            }
        };
        // A key that only changes a draft has nothing to tell the channel, so it needs no place in its queue.
        let is_draft_key = matches!(request, Request::Tap(tap) if tap.key != Key::Submit);
        let reservation = (!is_draft_key).then(|| self.outbox.reserve(context.place));
        let pad = context.source().filter(|source| source.is_private || matches!(request, Request::Tap(_)));
        let redraw = pad.map(|pad| self.redraws.next(pad.message));
        let (handling, bot) = (self.submit(&context, request), Arc::clone(self));
        self.tasks.spawn(async move {
            let (effects, reservation) = bot.settle(&context, handling, reservation).await;
            answer(&context, &effects, responder, reservation, redraw).await;
        });
    }
}

async fn answer(
    context: &Context,
    effects: &Effects,
    responder: Arc<Responder>,
    reservation: Option<Reservation>,
    mut redraw: Option<Redraw>,
) {
    let composer = Composer::new(effects.language(context), &Dialect::Slash, Some(context));
    let composer = Composer { words: effects.style.words, ..composer };
    responder.set_language(effects.style.own);
    let as_answer = || Purpose::InteractionAnswer(Arc::clone(&responder));
    let mut items = Vec::new();
    if let Answer::Public(reply) = &effects.answer {
        items.push(Item::answer(context, reply, composer.compose(reply), as_answer()));
    }
    let mut first_purpose = (effects.answer == Answer::ByUpdate).then(as_answer);
    for notice in &effects.notices {
        let purpose = first_purpose.take().unwrap_or_else(|| Purpose::BesideAnswer(Arc::clone(&responder)));
        items.push(Item::notice(notice, effects.style.channel, purpose));
    }
    // If the game cannot be posted, its setter is told so in place of their answer, which must come first.
    let is_answered_first = effects.answer.reply() == Some(&Reply::CodeIsSet);
    let mut unsent = reservation.map(|reservation| || reservation.fill(items));
    unsent.take_if(|_| !is_answered_first).into_iter().for_each(|send| send());

    match &effects.answer {
        Answer::Public(_) | Answer::ByUpdate => {}
        Answer::Silence => responder.defer().await,
        Answer::Form(form) => responder.open(*form).await,
        Answer::Private(reply) => responder.privately(&composer.compose(reply)).await,
        Answer::InPlace(reply) => {
            if let Some(redraw) = &mut redraw {
                redraw.wait_for_earlier_ones().await;
            }
            let screen = composer.compose(reply);
            if responder.in_place(&screen).await == Visibility::NotShown {
                responder.privately(&screen).await;
            }
        }
    }
    unsent.into_iter().for_each(|send| send());
    // An answer that redrew nothing still keeps later redraws behind the earlier ones.
    if let Some(redraw) = &mut redraw {
        redraw.wait_for_earlier_ones().await;
    }
}
