//! The Discord adapter: decode, call the app once, render.
//!
//! ```text
//! connection ─ incoming ─ bot ─┬─ app_thread
//!                              └─ outgoing ─ connection
//! ```

mod app_thread;
mod bot;
mod connection;
mod gate;
mod incoming;
mod inquiry;
mod outgoing;
mod status;
mod work_queue;

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::MissedTickBehavior;
use tokio_util::task::TaskTracker;

use self::app_thread::AppThread;
use self::bot::Bot;
use self::connection::{Rest, clock, gateway, until_reached};
use self::incoming::Router;
use crate::app::App;
use crate::config::Token;

pub use connection::{
    Application, ApplicationChange, Backoff, CODE_GRANT_ADVICE, ENDPOINT_ADVICE, Error, INTENT_ADVICE,
    USER_INSTALL_ADVICE, describe_wait,
};
pub use inquiry::Inquiry;
pub use outgoing::Samples;
pub use status::Status;

/// How long accepted moves get to be answered once the bot is told to stop. Docker waits 10 seconds.
const SHUTDOWN_WAIT: Duration = Duration::from_secs(8);

/// How long the gateway gets to close its connections once the bot is told to stop.
const GATEWAY_CLOSE_WAIT: Duration = Duration::from_millis(500);
const REPORT_EVERY: Duration = Duration::from_secs(1);

/// Runs the bot until `stop` completes, then finishes the moves that it has accepted.
pub async fn run(
    token: Token,
    mut app: App,
    status: std::sync::mpsc::Sender<Status>,
    stop: impl Future<Output = ()>,
) -> Result<(), Error> {
    let mut stop = pin!(stop);
    let rest = Arc::new(Rest::new(&token)?);
    // The app does nothing until Discord has confirmed or corrected the time.
    let first_contact = async {
        let application = until_reached(|| Application::fetch(&rest)).await?;
        clock::settle(&rest).await?;
        Ok::<_, Error>(application)
    };
    let application = tokio::select! {
        found = first_contact => found?,
        () = &mut stop => return Ok(()),
    };
    tracing::info!("invite the bot with {}", application.invite_link());
    if application.has_endpoint() {
        tracing::warn!("{ENDPOINT_ADVICE}");
    }
    if application.bot_require_code_grant == Some(true) {
        tracing::warn!("{CODE_GRANT_ADVICE}");
    }
    tokio::spawn(incoming::register(Arc::clone(&rest), application.id, application.allows_user_installs()));
    tokio::spawn(Arc::clone(&rest).keep_warm());
    tokio::spawn(clock::keep_settled(Arc::clone(&rest)));

    let tasks = TaskTracker::new();
    let policy = app.policy().clone();
    let server_settings = app.servers().clone();
    let waiting = app.places_with_kept_news();
    let (change_sender, changes) = mpsc::unbounded_channel();
    let (app, app_ended) = AppThread::start(app, change_sender);
    let bot = Bot::new(Arc::clone(&rest), app, waiting, tasks.clone());
    let contact = Arc::new(gateway::Contact::default());
    tokio::spawn(Arc::clone(&bot.delivery.emoji).keep_uploaded(Arc::clone(&rest), application.id));
    let unasked = tokio::spawn({
        let bot = Arc::clone(&bot);
        let contact = Arc::clone(&contact);
        async move {
            tokio::join!(
                bot.pass_deadlines(&contact),
                bot.announce(&contact),
                bot.keep_screens_up(changes),
                bot.close_cards(&contact),
                bot.keep_backups(),
                bot.drop_expired()
            )
        }
    });
    let mut router =
        Router::new(bot, Arc::clone(&contact), policy, server_settings, application.account_link(), status);
    let (sender, mut events) = mpsc::channel(256);
    let mut gateway = pin!(gateway::run(Arc::clone(&rest), token, application.reads_messages(), contact, sender));
    let mut app_ended = pin!(app_ended);
    let mut token_refused = pin!(rest.token_refused());
    let mut ticks = tokio::time::interval(REPORT_EVERY);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            _ = ticks.tick() => router.tick(),
            Some(event) = events.recv() => router.route(event),
            result = &mut gateway => return result,
            () = &mut token_refused => return Err(Error::TokenRefused),
            () = &mut app_ended => return Err(Error::AppStopped),
            () = &mut stop => break,
        }
    }

    tracing::info!("stopping");
    unasked.abort();
    events.close();
    let finish = async {
        while let Some(event) = events.recv().await {
            router.route(event);
        }
        drop(router);
        tasks.close();
        tasks.wait().await;
        app_ended.await;
    };
    let closed = tokio::time::timeout(GATEWAY_CLOSE_WAIT, gateway);
    let finished = tokio::time::timeout(SHUTDOWN_WAIT, finish);
    let (_, finished) = tokio::join!(closed, finished);
    if finished.is_err() {
        tracing::warn!("stopped with replies unsent. Every move that was scored is saved");
    }
    Ok(())
}
