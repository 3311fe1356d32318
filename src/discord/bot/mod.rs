//! The way of one request: to the app, into screens, and out.

mod interaction;
mod typed;

use std::sync::Arc;

use jiff::Timestamp;
use tokio::sync::{mpsc, oneshot};

use super::app_thread::AppThread;
use super::connection::Rest;
use super::gate::Gate;
use super::outgoing::{Deletions, Delivery, Item, Outbox, Purpose, Redraws, Reservation};
use super::tasks::Tasks;
use crate::app::{App, ChannelNotices, Handling, Recapped};
use crate::vocabulary::{Answer, Context, Effects, Receipt, Reply, Request};

pub struct Bot {
    pub app: Arc<AppThread>,
    pub delivery: Arc<Delivery>,
    pub gate: Arc<Gate>,
    outbox: Outbox,
    deletions: Arc<Deletions>,
    redraws: Redraws,
    tasks: Tasks,
}

impl Bot {
    pub fn new(rest: Arc<Rest>, app: AppThread, tasks: Tasks) -> Arc<Self> {
        let (app, delivery) = (Arc::new(app), Arc::new(Delivery::new(Arc::clone(&rest))));
        let (receipts, given) = mpsc::unbounded_channel();
        tasks.spawn(pass_on_receipts(given, Arc::clone(&app)));
        Arc::new(Self {
            outbox: Outbox::new(Arc::clone(&delivery), receipts, tasks.clone()),
            gate: Gate::new(Arc::clone(&rest)),
            deletions: Deletions::new(rest, tasks.clone()),
            redraws: Redraws::default(),
            app,
            delivery,
            tasks,
        })
    }

    /// Runs a job of the app that nobody asked for, and delivers what it has to tell.
    pub fn tell_channels(self: &Arc<Self>, job: fn(&mut App, Timestamp) -> Vec<ChannelNotices>) {
        let (due, bot) = (self.app.ask_with_time(job), Arc::clone(self));
        self.tasks.spawn(async move { bot.deliver(due.await.unwrap_or_default()) });
    }

    /// Works out and posts the next few recaps, if any are due.
    pub fn post_recaps(self: &Arc<Self>) {
        let (due, bot) = (self.app.ask_with_time(App::recaps_due), Arc::clone(self));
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
            let items = notices.iter().map(|notice| Item::notice(notice, language, Purpose::Unasked));
            self.outbox.reserve(place).fill(items.collect());
        }
    }

    fn submit(&self, context: &Context, request: Request) -> oneshot::Receiver<Handling> {
        tracing::debug!("{:?} {} in channel {}", context.via, context.request, context.place.channel);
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
        let failed = || Answer::private(Reply::Failed).into();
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

async fn pass_on_receipts(mut receipts: mpsc::UnboundedReceiver<Receipt>, app: Arc<AppThread>) {
    while let Some(receipt) = receipts.recv().await {
        app.tell(move |app| app.take_receipt(receipt));
    }
}
