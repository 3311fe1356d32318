//! Taking each request to the app, and its answer back to Discord.

mod interaction;
mod screens;
mod typed;
mod unasked;

use std::sync::Arc;

use tokio::sync::{mpsc, oneshot};
use tokio_util::task::TaskTracker;

use super::app_thread::AppThread;
use super::connection::Rest;
use super::gate::Gate;
use super::outgoing::{Deletions, Delivery, LiveScreens, Outbox, Receipts, Redraws, Reservation};
use crate::engine::{Answer, Effects, Receipt, Step};
use crate::matches::Place;
use crate::vocabulary::{Context, Request, RequestRefusal};

pub struct Bot {
    pub app: Arc<AppThread>,
    pub delivery: Arc<Delivery>,
    pub gate: Arc<Gate>,
    outbox: Outbox,
    deletions: Arc<Deletions>,
    redraws: Redraws,
    screens: LiveScreens,
    tasks: TaskTracker,
}

impl Bot {
    /// `waiting` lists the places that missed some news before the bot was started.
    pub fn new(rest: Arc<Rest>, app: AppThread, waiting: Vec<Place>, tasks: TaskTracker) -> Arc<Self> {
        let app = Arc::new(app);
        let (receipts, given) = Receipts::new(waiting);
        let delivery = Arc::new(Delivery::new(Arc::clone(&rest), receipts));
        tasks.spawn(pass_on_receipts(given, Arc::clone(&app)));
        Arc::new(Self {
            outbox: Outbox::new(Arc::clone(&delivery), tasks.clone()),
            gate: Gate::new(Arc::clone(&rest)),
            deletions: Deletions::new(rest, tasks.clone()),
            redraws: Redraws::default(),
            screens: LiveScreens::default(),
            app,
            delivery,
            tasks,
        })
    }

    /// Asks Discord about a channel that its server no longer lists. It was either deleted while the bot was away, or
    /// is an archived thread.
    pub fn check_whether_deleted(&self, place: Place) {
        let delivery = Arc::clone(&self.delivery);
        self.tasks.spawn(async move {
            if delivery.is_deleted(place).await {
                delivery.receipts.give(Receipt::ChannelGone(place));
            }
        });
    }

    fn submit(&self, context: &Context, request: Request) -> oneshot::Receiver<Step> {
        tracing::debug!("{:?} {} in channel {}", context.via, context.request, context.place.channel);
        let context = context.clone();
        self.app.ask(move |app| app.handle(&context, request))
    }

    /// Finishes a request's slow work or its DM, and gives the effects. Meanwhile the request gives up its place in the
    /// channel's queue, so that the guesses behind it are answered.
    async fn settle(
        &self,
        context: &Context,
        step: oneshot::Receiver<Step>,
        reservation: Option<Reservation>,
    ) -> (Effects, Option<Reservation>) {
        let failed = || Answer::Refused(RequestRefusal::Failed).into();
        match step.await {
            Ok(Step::Done(mut effects)) => {
                let Some(dm) = effects.dm.take() else { return (effects, reservation) };
                drop(reservation);
                if let Err(why) = self.delivery.send_dm(&dm).await {
                    let _ = self
                        .app
                        .ask_with_time(move |app, now| app.take_receipt(Receipt::FirstDmFailed(dm.player), now))
                        .await;
                    effects.answer = Answer::Refused(RequestRefusal::DmNotDelivered(why));
                }
                (effects, Some(self.outbox.reserve(context.place)))
            }
            Ok(Step::Work(work)) => {
                drop(reservation);
                let finish = self.app.work(context, work).await;
                // The places in the channel's queue and in the app's are taken together, so a hint is never shown after
                // a later guess.
                let reservation = self.outbox.reserve(context.place);
                let context = context.clone();
                let effects = self.app.ask(move |app| app.conclude(&context, finish));
                (effects.await.unwrap_or_else(|_| failed()), Some(reservation))
            }
            Err(_) => (failed(), reservation),
        }
    }
}

async fn pass_on_receipts(mut receipts: mpsc::UnboundedReceiver<Receipt>, app: Arc<AppThread>) {
    while let Some(receipt) = receipts.recv().await {
        app.tell_with_time(move |app, now| app.take_receipt(receipt, now));
    }
}
