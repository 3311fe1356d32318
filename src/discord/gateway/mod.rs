//! Discord's gateway: as many shards as it asks for, feeding one stream of events in order.
//!
//! serenity's own shard runner is not used. It hands each event to a task of its own, which loses
//! their order; gives up the session, and the events missed, on one late heartbeat or failed
//! reconnect; identifies every 5 seconds without regard to the daily budget; and does not report
//! that more shards are needed.

mod event;
mod identify;
mod shard;

use std::sync::Arc;
use std::time::Duration;

use serenity::model::gateway::GatewayIntents;
use tokio::sync::mpsc;
use tokio::task::JoinSet;

pub use event::{Event, Message, ShardNumber};

use self::identify::Gate;
use self::shard::{Halt, Shard};
use super::backoff::Backoff;
use super::rest::Rest;
use super::{Error, INTENT_ADVICE};
use crate::config::Token;

/// Runs until `events` is closed, or Discord refuses the bot for good.
pub async fn run(
    rest: Arc<Rest>,
    token: Token,
    mut reads_messages: bool,
    events: mpsc::Sender<Event>,
) -> Result<(), Error> {
    let gate = Arc::new(Gate::new(rest));
    let mut backoff = Backoff::new(Duration::from_secs(1), Duration::from_secs(300));
    let mut warned = false;
    loop {
        let mut intents = GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGES | GatewayIntents::DIRECT_MESSAGES;
        intents.set(GatewayIntents::MESSAGE_CONTENT, reads_messages);
        if !reads_messages && !std::mem::replace(&mut warned, true) {
            tracing::warn!("{INTENT_ADVICE}");
            let _ = events.send(Event::NoMessageContent).await;
        }

        let total = gate.shards_wanted().await?;
        let mut shards = JoinSet::new();
        for index in 0..total {
            let number = ShardNumber { index, total };
            shards.spawn(
                Shard { number, intents, token: token.clone(), gate: Arc::clone(&gate), events: events.clone() }.run(),
            );
        }
        match shards.join_next().await {
            Some(Ok(Halt::Stopped)) => {
                shards.join_all().await;
                return Ok(());
            }
            Some(Ok(Halt::Fatal(error))) => return Err(error),
            Some(Ok(Halt::IntentRefused)) => reads_messages = false,
            Some(Ok(Halt::WrongShards)) => {
                tracing::info!("Discord wants another number of shards than {total}")
            }
            Some(Err(_)) | None => {
                tracing::error!("a shard stopped unexpectedly; connecting again")
            }
        }
        drop(shards);
        tokio::time::sleep(backoff.wait()).await;
    }
}
