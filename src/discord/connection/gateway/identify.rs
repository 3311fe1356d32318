//! Rationing new sessions. Discord resets the token of a bot that starts 1000 in a day.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serenity::http::Route;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until};

use crate::discord::connection::backoff::describe_wait;
use crate::discord::connection::https::Https;
use crate::discord::connection::{Error, Rest, until_reached};

/// Discord allows one identify in this time.
pub const SPACING: Duration = Duration::from_secs(5);

/// The bot leaves this many of the day's sessions unused. It asks Discord how many are left, so a restart loop cannot
/// use them up either.
const RESERVE: u64 = 10;

#[derive(Deserialize)]
pub struct BotGateway {
    pub url: String,
    shards: u32,
    pub session_start_limit: SessionsLeft,
}

#[derive(Deserialize)]
pub struct SessionsLeft {
    pub remaining: u64,
    /// The time until the count is reset, in milliseconds.
    reset_after: u64,
}

pub struct IdentifyLimiter {
    rest: Arc<Rest>,
    next: Mutex<Instant>,
}

/// The right to identify now. The next one comes [`SPACING`] after this is dropped.
pub struct IdentifyPermit<'a> {
    pub url: String,
    next: tokio::sync::MutexGuard<'a, Instant>,
}

impl Drop for IdentifyPermit<'_> {
    fn drop(&mut self) {
        *self.next = Instant::now() + SPACING;
    }
}

impl IdentifyLimiter {
    pub fn new(rest: Arc<Rest>) -> Self {
        Self { rest, next: Mutex::new(Instant::now()) }
    }

    pub fn https(&self) -> &Https {
        &self.rest.https
    }

    async fn ask(&self) -> Result<BotGateway, Error> {
        until_reached(|| self.rest.get(Route::GatewayBot)).await
    }

    pub async fn shards_wanted(&self) -> Result<u32, Error> {
        Ok(self.ask().await?.shards.max(1))
    }

    pub async fn permit(&self) -> Result<IdentifyPermit<'_>, Error> {
        let next = self.next.lock().await;
        sleep_until(*next).await;
        loop {
            let BotGateway { url, session_start_limit: limit, .. } = self.ask().await?;
            if limit.remaining > RESERVE {
                return Ok(IdentifyPermit { url, next });
            }
            let wait = Duration::from_millis(limit.reset_after).clamp(Duration::from_secs(1), Duration::from_hours(24));
            tracing::warn!(
                "only {} of Discord's daily connections are left, and using them up would reset the token. \
                 Waiting {}. Is something restarting the bot in a loop?",
                limit.remaining,
                describe_wait(wait)
            );
            sleep(wait).await;
        }
    }
}
