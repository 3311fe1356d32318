//! Discord's gateway: as many shards as it asks for, feeding one stream of events in order.
//!
//! `docs/architecture.md` says why serenity's own shard runner is not used.

mod contact;
mod identify;
mod shard;
mod socket;

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::value::RawValue;
use serenity::http::Route;
use serenity::model::gateway::GatewayIntents;
use serenity::model::id::{GuildId, UserId};
use tokio::sync::mpsc;
use tokio::task::JoinSet;

use self::identify::{BotGateway, IdentifyLimiter};
use self::shard::{Shard, ShardExit};
use self::socket::Socket;
use super::backoff::{Backoff, describe_wait};
use super::{INTENT_ADVICE, Rest};
use crate::config::Token;
use crate::discord::connection::Error;

pub use self::contact::Contact;

pub enum GatewayEvent {
    /// The shard has begun a new session.
    Ready(Ready, ShardNumber),
    /// One of Discord's events, not yet read.
    Dispatch { kind: String, data: Box<RawValue>, shard: ShardNumber },
    /// Discord has answered a heartbeat.
    Alive(ShardNumber),
    /// The shard has lost its connection. It is back with the next READY or RESUMED.
    Disconnected(ShardNumber),
    /// The bot runs without the intent that shows it what people type in servers.
    NoMessageContent,
}

#[derive(Deserialize)]
pub struct Ready {
    pub user: BotUser,
    pub guilds: Vec<ServerStub>,
}

#[derive(Deserialize)]
pub struct BotUser {
    pub id: UserId,
    pub username: Option<String>,
}

#[derive(Deserialize)]
pub struct ServerStub {
    pub id: GuildId,
}

#[derive(Clone, Copy)]
pub struct ShardNumber {
    pub index: u32,
    pub total: u32,
}

impl ShardNumber {
    pub fn serves(self, server: u64) -> bool {
        (server >> 22) % u64::from(self.total) == u64::from(self.index)
    }
}

/// Opens the gateway as far as its greeting, which uses up no session. Gives how many sessions are left today.
pub async fn try_greeting(rest: &Rest) -> Result<u64, Error> {
    let BotGateway { url, session_start_limit, .. } = rest.get(Route::GatewayBot).await?;
    let socket = Socket::connect(&rest.https, &url).await;
    socket.map_err(|cause| Error::Unreachable(format!("its gateway did not open ({cause})")))?.close().await;
    Ok(session_start_limit.remaining)
}

/// Runs until `events` is closed, or Discord refuses the bot for good.
pub async fn run(
    rest: Arc<Rest>,
    token: Token,
    mut reads_messages: bool,
    contact: Arc<Contact>,
    events: mpsc::Sender<GatewayEvent>,
) -> Result<(), Error> {
    let limiter = Arc::new(IdentifyLimiter::new(rest));
    let mut backoff = Backoff::new(Duration::from_secs(1), Duration::from_secs(300));
    let mut warned = false;
    loop {
        let mut intents = GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGES | GatewayIntents::DIRECT_MESSAGES;
        intents.set(GatewayIntents::MESSAGE_CONTENT, reads_messages);
        if !reads_messages && !warned {
            warned = true;
            tracing::warn!("{INTENT_ADVICE}");
            let _ = events.send(GatewayEvent::NoMessageContent).await;
        }

        let total = limiter.shards_wanted().await?;
        let mut shards = JoinSet::new();
        for index in 0..total {
            let number = ShardNumber { index, total };
            shards.spawn(
                Shard {
                    number,
                    intents,
                    token: token.clone(),
                    limiter: Arc::clone(&limiter),
                    contact: Arc::clone(&contact),
                    events: events.clone(),
                }
                .run(),
            );
        }
        match shards.join_next().await {
            Some(Ok(ShardExit::Stopped)) => {
                shards.join_all().await;
                return Ok(());
            }
            Some(Ok(ShardExit::Fatal(error))) => return Err(error),
            Some(Ok(ShardExit::IntentRefused)) => reads_messages = false,
            Some(Ok(ShardExit::WrongShards)) => {
                tracing::info!("Discord wants another number of shards than {total}")
            }
            Some(Err(_)) | None => {
                tracing::error!("a shard stopped unexpectedly")
            }
        }
        drop(shards);
        for index in 0..total {
            let _ = events.send(GatewayEvent::Disconnected(ShardNumber { index, total })).await;
        }
        let wait = backoff.wait();
        tracing::info!("connecting again in {}", describe_wait(wait));
        tokio::time::sleep(wait).await;
    }
}
