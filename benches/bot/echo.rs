//! The baseline: a bot on bare serenity that says each message back.

use serenity::all::{Client, Context, EventHandler, GatewayIntents, Message};

struct Echo;

#[serenity::async_trait]
impl EventHandler for Echo {
    async fn message(&self, context: Context, message: Message) {
        message.channel_id.say(&context.http, &message.content).await.unwrap();
    }
}

#[tokio::main]
pub async fn run() {
    let intents = GatewayIntents::GUILD_MESSAGES | GatewayIntents::MESSAGE_CONTENT;
    let mut client =
        Client::builder(std::env::var("DISCORD_TOKEN").unwrap(), intents).event_handler(Echo).await.unwrap();
    // serenity falls back to the real gateway if its first request fails.
    assert!(client.ws_url.lock().await.starts_with("ws://127.0.0.1:"));
    client.start().await.unwrap();
}
