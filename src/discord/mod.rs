//! The Discord adapter: decode, call the app once, render.
//!
//! ```text
//! gateway ─ router ─ bot ─┬─ engine (the app, on a thread of its own)
//!                         └─ outbox, responder ─ rest
//! ```

mod application;
mod backoff;
mod bot;
mod custom_id;
mod decode;
mod engine;
mod gateway;
mod outbox;
mod render;
mod responder;
mod rest;
mod router;
mod servers;
mod slash;
mod tasks;
mod throttle;

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;

pub use application::{Application, ENDPOINT_ADVICE, INTENT_ADVICE};

use self::bot::Bot;
use self::engine::Engine;
use self::rest::Rest;
use self::router::Router;
use self::tasks::Tasks;
use crate::app::App;
use crate::config::{Settings, Token};

/// How long accepted moves get to be answered once the bot is told to stop.
const LAST_ORDERS: Duration = Duration::from_secs(4);

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("Discord refused the token. It may have been reset, or be the client secret instead.\n{}", Token::ADVICE)]
    TokenRefused,
    #[error("Discord no longer accepts this version of the bot (close code {0}). Upgrade it.")]
    Outdated(u16),
    #[error("cannot reach Discord: {0}. Check the network, and HTTPS_PROXY if it is set.")]
    Unreachable(String),
    #[error("cannot set up HTTPS: {0}. Check SSL_CERT_FILE and HTTPS_PROXY.")]
    Https(String),
    #[error("the game thread stopped unexpectedly. No answered move is lost; start the bot again.")]
    EngineStopped,
}

/// Asks Discord about the token's application, without connecting to the gateway.
pub async fn look_up(token: &Token) -> Result<Application, Error> {
    Ok(Application::fetch(&Rest::new(token)?).await?)
}

/// Runs the bot until `stop` completes, then finishes the moves that it has accepted.
pub async fn run(settings: &Settings, token: Token, app: App, stop: impl Future<Output = ()>) -> Result<(), Error> {
    let mut stop = pin!(stop);
    let rest = Arc::new(Rest::new(&token)?);
    let application = tokio::select! {
        found = backoff::until_reached(|| Application::fetch(&rest)) => found?,
        () = &mut stop => return Ok(()),
    };
    tracing::info!("invite the bot with {}", application.invite_link());
    if application.has_endpoint() {
        tracing::warn!("{ENDPOINT_ADVICE}");
    }
    tokio::spawn(slash::register(Arc::clone(&rest), application.id));
    tokio::spawn(Arc::clone(&rest).forget_old_buckets());

    let tasks = Tasks::new();
    let (engine, engine_ended) = Engine::start(app);
    let mut router = Router::new(Bot::new(Arc::clone(&rest), engine, tasks.clone()), settings);
    let (sender, mut events) = mpsc::channel(256);
    let mut gateway = pin!(gateway::run(Arc::clone(&rest), token, application.reads_messages(), sender));
    let mut engine_ended = pin!(engine_ended);
    loop {
        tokio::select! {
            Some(event) = events.recv() => router.route(event),
            result = &mut gateway => return result,
            () = rest.token_refused() => return Err(Error::TokenRefused),
            () = &mut engine_ended => return Err(Error::EngineStopped),
            () = &mut stop => break,
        }
    }

    tracing::info!("stopping");
    events.close();
    let finish = async {
        while let Some(event) = events.recv().await {
            router.route(event);
        }
        drop(router);
        tasks.finished().await;
        engine_ended.await;
    };
    let (_, finished) =
        tokio::join!(tokio::time::timeout(LAST_ORDERS / 8, gateway), tokio::time::timeout(LAST_ORDERS, finish));
    if finished.is_err() {
        tracing::warn!("stopped with replies unsent. Every move that was scored is saved");
    }
    Ok(())
}
