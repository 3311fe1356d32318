//! The baseline: a bot on bare serenity that says each message back, and answers a press by updating its message.
//!
//! A message that begins with `pad` is given as many keys as the bot's pad has, and keeps them when it is updated.

use serenity::all::{
    Client, Context, CreateActionRow, CreateButton, CreateInteractionResponse, CreateInteractionResponseMessage,
    CreateMessage, EventHandler, GatewayIntents, Interaction, Message,
};

struct Echo;

#[serenity::async_trait]
impl EventHandler for Echo {
    async fn message(&self, context: Context, message: Message) {
        let mut reply = CreateMessage::new().content(&message.content);
        if message.content.starts_with("pad") {
            reply = reply.components(keys());
        }
        message.channel_id.send_message(&context.http, reply).await.unwrap();
    }

    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let press = interaction.message_component().unwrap();
        let update = match press.message.content.starts_with("pad") {
            true => CreateInteractionResponseMessage::new().content(&press.message.content).components(keys()),
            false => CreateInteractionResponseMessage::new().content(&press.data.custom_id),
        };
        press.create_response(&context.http, CreateInteractionResponse::UpdateMessage(update)).await.unwrap();
    }
}

fn keys() -> Vec<CreateActionRow> {
    let key = |label| CreateButton::new(format!("{label}:12:guess:1800000000000:classic.d9.4.10.pg")).label(label);
    let rows = [["0", "1", "2"], ["3", "4", "5"], ["6", "7", "8"], ["Undo", "Submit", "Type"]];
    rows.map(|row| CreateActionRow::Buttons(row.map(key).into())).into()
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
