//! The way of one request: to the app, into words, and out.

use std::sync::Arc;

use serenity::http::{LightMethod, Route};
use serenity::model::id::{ChannelId, MessageId};
use tokio::sync::{Mutex, oneshot};

use super::engine::Engine;
use super::outbox::{Admission, Outbox, Post, Turn};
use super::responder::{Address, Responder};
use super::rest::{Failure, Rest};
use super::tasks::Tasks;
use crate::app::Step;
use crate::command::{Audience, Context, Parsed, Refusal, Reply, Request};
use crate::text::{self, Page, Style, Voice};

const UNKNOWN_MESSAGE: isize = 10008;

pub struct Bot {
    pub engine: Engine,
    rest: Arc<Rest>,
    outbox: Outbox,
    tasks: Tasks,
}

impl Bot {
    pub fn new(rest: Arc<Rest>, engine: Engine, tasks: Tasks) -> Arc<Self> {
        Arc::new(Self { engine, outbox: Outbox::new(Arc::clone(&rest), tasks.clone()), rest, tasks })
    }

    /// Takes the message's place in both the app's order and the channel's before it returns.
    pub fn take_message(self: &Arc<Self>, context: Context, parsed: Parsed, style: Style) {
        let ticket = context.ticket;
        let turn = match self.outbox.admit(context.place.channel, true) {
            Admission::Accepted(turn) => turn,
            Admission::Flooded(None) => return,
            Admission::Flooded(Some(turn)) => {
                tracing::warn!("channel {} is flooded with commands; skipping some", context.place.channel);
                let page = Voice { style: &style, context: &context }.say(&Reply::Refused(Refusal::Flooded));
                return turn.fill(Post { page, ticket, responder: None });
            }
        };
        let step = self.submit(&context, parsed.request);
        let deletion = (parsed.holds_code && !context.is_private())
            .then(|| self.tasks.spawn(delete(Arc::clone(&self.rest), context.clone(), Arc::clone(&turn.deleting))));
        let bot = Arc::clone(self);
        self.tasks.spawn(async move {
            let (reply, turn) = bot.reply(&context, step, turn).await;
            let mut page = Voice { style: &style, context: &context }.say(&reply);
            if let Some(deletion) = deletion {
                page.add_note(&text::code_note(&style, &reply, deletion.await.unwrap_or(false)));
            }
            turn.fill(Post { page, ticket, responder: None });
        });
    }

    pub fn take_interaction(self: &Arc<Self>, context: Context, request: Request, address: Address, style: Style) {
        let form = if let Request::Open(form) = request { Some(form) } else { None };
        let responder = Responder::start(Arc::clone(&self.rest), address, form);
        let Admission::Accepted(turn) = self.outbox.admit(context.place.channel, false) else {
            let page = Voice { style: &style, context: &context }.say(&Reply::Refused(Refusal::Flooded));
            self.tasks.spawn(async move { responder.privately(&page).await });
            return;
        };
        let holds_secret = matches!(request, Request::Start { code: Some(_), .. } | Request::SetCode(..));
        let step = self.submit(&context, request);
        let bot = Arc::clone(self);
        self.tasks.spawn(async move {
            let (reply, turn) = bot.reply(&context, step, turn).await;
            let page = Voice { style: &style, context: &context }.say(&reply);
            if reply.audience() == Audience::Asker {
                drop(turn);
                return answer_asker(&responder, &reply, &page).await;
            }
            // Others can read the options behind a public answer, so the game gets a message of its own.
            if holds_secret {
                responder.privately(&text::CODE_IS_SET.into()).await;
            }
            turn.fill(Post { page, ticket: context.ticket, responder: Some(responder) });
        });
    }

    fn submit(&self, context: &Context, request: Request) -> oneshot::Receiver<Step> {
        tracing::debug!("{:?} {} in channel {}", context.via, context.ticket, context.place.channel);
        let context = context.clone();
        self.engine.ask(move |app| app.handle(&context, request))
    }

    /// Slow work gives up its turn, so that the guesses behind it are answered meanwhile.
    async fn reply(&self, context: &Context, step: oneshot::Receiver<Step>, turn: Turn) -> (Reply, Turn) {
        let (player, channel) = (context.player.id, context.place.channel);
        match step.await {
            Ok(Step::Done(reply)) => (reply, turn),
            Ok(Step::Query(query)) => {
                drop(turn);
                (self.engine.query(player, query).await, self.outbox.rejoin(channel))
            }
            Ok(Step::Search(search)) => {
                drop(turn);
                let (finding, context) = (self.engine.search(player, search).await, context.clone());
                // Both places are taken at once, so a hint is never shown after a later guess.
                let turn = self.outbox.rejoin(channel);
                let reply = self.engine.ask(move |app| app.conclude(&context, finding));
                (reply.await.unwrap_or(Reply::Failed), turn)
            }
            Err(_) => (Reply::Failed, turn),
        }
    }
}

async fn answer_asker(responder: &Responder, reply: &Reply, page: &Page) {
    match reply {
        Reply::Form(form) => responder.open(*form).await,
        Reply::DailyGuessed(_) => responder.in_place(page).await,
        _ => responder.privately(page).await,
    }
}

/// Deletes the message that the context came from, and says whether it is gone.
async fn delete(rest: Arc<Rest>, context: Context, one_at_a_time: Arc<Mutex<()>>) -> bool {
    let _deleting = one_at_a_time.lock().await;
    let channel = context.place.channel;
    let route =
        Route::ChannelMessage { channel_id: ChannelId::new(channel.0), message_id: MessageId::new(context.ticket.0) };
    match rest.send(LightMethod::Delete, route, None::<&()>).await {
        Ok(()) | Err(Failure::Refused { code: UNKNOWN_MESSAGE, .. }) => true,
        Err(failure) => {
            tracing::warn!(
                "could not delete a code in channel {channel}: {failure}. That needs the Manage Messages permission."
            );
            false
        }
    }
}
