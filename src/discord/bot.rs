//! The way of one request: to the app, into screens, and out.

use std::sync::Arc;

use jiff::Timestamp;
use serenity::http::{LightMethod, Request as HttpRequest, Route};
use serenity::model::id::{ChannelId, MessageId};
use tokio::sync::{Mutex, oneshot};

use super::app_thread::AppThread;
use super::connection::{Rest, RestError, error_code};
use super::outgoing::{
    Address, Admission, Delivery, Item, Outbox, Post, Redraw, Redraws, Reservation, Responder, Update,
};
use super::tasks::Tasks;
use crate::app::{App, ChannelNotices, Handling, Recapped};
use crate::language::Language;
use crate::parser::Parsed;
use crate::screen::{Composer, Dialect, Screen};
use crate::vocabulary::{
    Announcement, Answer, Certainty, Context, Effects, Key, Notice, Reply, Request, RequestRefusal,
};

pub struct Bot {
    pub app: Arc<AppThread>,
    pub delivery: Arc<Delivery>,
    outbox: Outbox,
    redraws: Redraws,
    tasks: Tasks,
}

impl Bot {
    pub fn new(rest: Arc<Rest>, app: AppThread, tasks: Tasks) -> Arc<Self> {
        let (app, delivery) = (Arc::new(app), Arc::new(Delivery::new(rest)));
        let outbox = Outbox::new(Arc::clone(&delivery), Arc::clone(&app), tasks.clone());
        Arc::new(Self { app, delivery, outbox, redraws: Redraws::default(), tasks })
    }

    /// Takes the message's place in both the app's order and the channel's before it returns.
    pub fn take_message(self: &Arc<Self>, context: Context, parsed: Parsed, dialect: Dialect, language: Language) {
        let may_be_talk =
            matches!(parsed.request, Request::BareGuess { certainty, .. } if certainty != Certainty::Sure);
        let reservation = match self.outbox.admit(context.place, !may_be_talk) {
            Admission::Accepted(reservation) => reservation,
            Admission::Flooded(None) => return,
            Admission::Flooded(Some(reservation)) => {
                tracing::warn!("channel {} is flooded with commands; skipping some", context.place.channel);
                let screen =
                    composer(language, &dialect, Some(&context)).compose(&Reply::Refused(RequestRefusal::Flooded));
                return reservation.fill(vec![answer_post(&context, screen, None)]);
            }
        };
        let handling = self.submit(&context, parsed.request);
        let deletion = (parsed.holds_code && !context.is_private()).then(|| {
            self.tasks.spawn(delete(
                Arc::clone(&self.delivery.rest),
                context.clone(),
                Arc::clone(&reservation.deleting),
            ))
        });
        let bot = Arc::clone(self);
        self.tasks.spawn(async move {
            let (effects, reservation) = bot.settle(&context, handling, Some(reservation)).await;
            let composer = Composer {
                words: effects.style.words,
                ..composer(effects.language(&context), &dialect, Some(&context))
            };
            let mut items = Vec::new();
            if let Some(reply) = effects.answer.reply() {
                let mut screen = composer.compose(reply);
                if let Some(deletion) = deletion {
                    screen.news.push(composer.code_note(reply, deletion.await.unwrap_or(false)));
                }
                items.push(answer_post(&context, screen, None));
            }
            items.extend(effects.notices.iter().map(|notice| item(notice, effects.style.channel, None)));
            if let Some(reservation) = reservation {
                reservation.fill(items);
            }
        });
    }

    pub fn take_interaction(self: &Arc<Self>, context: Context, request: Request, address: Address) {
        let form = if let Request::OpenBox(form) = request { Some(form) } else { None };
        let responder = Responder::start(Arc::clone(&self.delivery), address, &context, form);
        // A key that only changes a draft has nothing to tell the channel, so it needs no place in its queue.
        let is_draft_key = matches!(request, Request::Tap(tap) if tap.key != Key::Submit);
        let reservation = match (!is_draft_key).then(|| self.outbox.admit(context.place, false)) {
            None => None,
            Some(Admission::Accepted(reservation)) => Some(reservation),
            Some(Admission::Flooded(_)) => {
                let screen = composer(context.locale.unwrap_or_default(), &Dialect::Slash, Some(&context))
                    .compose(&Reply::Refused(RequestRefusal::Flooded));
                self.tasks.spawn(async move { responder.privately(&screen).await });
                return;
            }
        };
        let pad = context.source().filter(|source| source.is_private || matches!(request, Request::Tap(_)));
        let redraw = pad.map(|pad| self.redraws.next(pad.message));
        let handling = self.submit(&context, request);
        let bot = Arc::clone(self);
        self.tasks.spawn(async move {
            let (effects, reservation) = bot.settle(&context, handling, reservation).await;
            answer_interaction(&context, &effects, responder, reservation, redraw).await;
        });
    }

    /// Runs a job of the app that nobody asked for, and delivers what it has to tell.
    pub fn tell_channels(self: &Arc<Self>, job: impl FnOnce(&mut App) -> Vec<ChannelNotices> + Send + 'static) {
        let (due, bot) = (self.app.ask(job), Arc::clone(self));
        self.tasks.spawn(async move { bot.deliver(due.await.unwrap_or_default()) });
    }

    /// Works out and posts the next few recaps, if any are due.
    pub fn post_recaps(self: &Arc<Self>) {
        let (due, bot) = (self.app.ask(|app| app.recaps_due(Timestamp::now())), Arc::clone(self));
        self.tasks.spawn(async move {
            if let Ok(Some(recaps)) = due.await {
                let Recapped { posts, quiet } = bot.app.recaps(recaps).await;
                bot.app.tell(|app| quiet.into_iter().for_each(|what| app.mark_announced(what, false)));
                bot.deliver(posts);
            }
        });
    }

    fn deliver(&self, all: Vec<ChannelNotices>) {
        for ChannelNotices { place, language, notices } in all {
            self.outbox.reserve(place).fill(notices.iter().map(|notice| item(notice, language, None)).collect());
        }
    }

    fn submit(&self, context: &Context, request: Request) -> oneshot::Receiver<Handling> {
        tracing::debug!("{:?} {} in channel {}", context.via, context.request, context.place.channel);
        if let Request::Tap(tap) = request
            && let Some(effects) = self.app.if_idle(|app| app.tap_at_once(context, tap))
        {
            let (sender, done) = oneshot::channel();
            let _ = sender.send(Handling::Done(effects));
            return done;
        }
        let context = context.clone();
        self.app.ask(move |app| app.handle(&context, request))
    }

    /// Slow work gives up its place in the queue, so that the guesses behind it are answered meanwhile.
    async fn settle(
        &self,
        context: &Context,
        handling: oneshot::Receiver<Handling>,
        reservation: Option<Reservation>,
    ) -> (Effects, Option<Reservation>) {
        let failed = || Answer::Private(Reply::Failed).into();
        match handling.await {
            Ok(Handling::Done(effects)) => (effects, reservation),
            Ok(Handling::Query(query)) => {
                drop(reservation);
                (self.app.query(context.player.id, query).await, Some(self.outbox.reserve(context.place)))
            }
            Ok(Handling::Search(search)) => {
                drop(reservation);
                let (finding, context) = (self.app.search(context.player.id, search).await, context.clone());
                // Both places are taken at once, so a hint is never shown after a later guess.
                let reservation = self.outbox.reserve(context.place);
                let effects = self.app.ask(move |app| app.conclude(&context, finding));
                (effects.await.unwrap_or_else(|_| failed()), Some(reservation))
            }
            Err(_) => (failed(), reservation),
        }
    }
}

fn composer<'a>(language: Language, dialect: &'a Dialect, asker: Option<&'a Context>) -> Composer<'a> {
    Composer { language, dialect, words: false, asker, now: Timestamp::now() }
}

async fn answer_interaction(
    context: &Context,
    effects: &Effects,
    responder: Arc<Responder>,
    reservation: Option<Reservation>,
    mut redraw: Option<Redraw>,
) {
    let composer =
        Composer { words: effects.style.words, ..composer(effects.language(context), &Dialect::Slash, Some(context)) };
    responder.set_language(effects.style.own);
    let mut items = Vec::new();
    if let Answer::Public(reply) = &effects.answer {
        items.push(answer_post(context, composer.compose(reply), Some(Arc::clone(&responder))));
    }
    // If the game cannot be posted, its setter is shown it in place of their answer, which must come first.
    let is_answered_first = effects.answer.reply() == Some(&Reply::CodeIsSet);
    let mut to_answer = (is_answered_first || effects.answer == Answer::ByUpdate).then(|| Arc::clone(&responder));
    items.extend(effects.notices.iter().map(|notice| item(notice, effects.style.channel, to_answer.take())));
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
            if !responder.in_place(&screen).await {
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

fn answer_post(context: &Context, screen: Screen, responder: Option<Arc<Responder>>) -> Item {
    Item::Post(Post { screen, nonce: context.request.to_string(), responder, announces: None })
}

/// Notices are for everyone, so they take none of a player's own settings.
fn item(notice: &Notice, language: Language, responder: Option<Arc<Responder>>) -> Item {
    let (composer, nonce) = (composer(language, &Dialect::Slash, None), rand::random::<u64>().to_string());
    match *notice {
        Notice::Post(ref reply) => {
            Item::Post(Post { screen: composer.compose(reply), nonce, responder, announces: None })
        }
        Notice::Update { id, message, ref reply } => {
            Item::Update(Update { id, message, screen: composer.compose(reply), nonce, responder })
        }
        Notice::Announce { what, ref reply } => Item::Post(Post {
            screen: composer.compose(reply),
            nonce: nonce_of(what),
            responder,
            announces: Some(what),
        }),
    }
}

/// The same each time, so that Discord drops a second copy. It may have 25 characters.
fn nonce_of(what: Announcement) -> String {
    match what {
        Announcement::Ending(id) => format!("end-{id}"),
        Announcement::Recap(server, day) => format!("r{:x}-{:x}", server.0, day.0),
    }
}

/// Deletes the message that the context came from, and says whether it is gone.
async fn delete(rest: Arc<Rest>, context: Context, one_at_a_time: Arc<Mutex<()>>) -> bool {
    let _deleting = one_at_a_time.lock().await;
    let channel = context.place.channel;
    let route =
        Route::ChannelMessage { channel_id: ChannelId::new(channel.0), message_id: MessageId::new(context.request.0) };
    match rest.send(&HttpRequest::new(route, LightMethod::Delete)).await {
        Ok(_) | Err(RestError::Refused { code: error_code::UNKNOWN_MESSAGE, .. }) => true,
        Err(error) => {
            tracing::warn!(
                "could not delete a code in channel {channel}: {error}. That needs the Manage Messages permission."
            );
            false
        }
    }
}
