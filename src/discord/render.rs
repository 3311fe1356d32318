//! From pages to Discord's payloads.

use serenity::builder::{
    CreateActionRow, CreateAllowedMentions, CreateButton, CreateInputText, CreateInteractionResponseMessage,
    CreateMessage, CreateModal, EditInteractionResponse,
};
use serenity::constants::MESSAGE_CODE_LIMIT;
use serenity::model::prelude::{ButtonStyle, InputTextStyle, Nonce, UserId};

use super::custom_id;
use crate::command::{Button, Form, LONGEST_COMMAND};
use crate::ids::Ticket;
use crate::text::{Control, Page, prompt};

/// The nonce makes Discord drop a second copy, so the message is safe to send again.
pub fn message(page: &Page, nonce: Ticket) -> CreateMessage {
    CreateMessage::new()
        .content(page.text(MESSAGE_CODE_LIMIT))
        .components(buttons(page))
        .allowed_mentions(mentions(page))
        .nonce(Nonce::String(nonce.to_string()))
        .enforce_nonce(true)
}

pub fn response(page: &Page) -> CreateInteractionResponseMessage {
    CreateInteractionResponseMessage::new()
        .content(page.text(MESSAGE_CODE_LIMIT))
        .components(buttons(page))
        .allowed_mentions(mentions(page))
}

pub fn edit(page: &Page) -> EditInteractionResponse {
    EditInteractionResponse::new()
        .content(page.text(MESSAGE_CODE_LIMIT))
        .components(buttons(page))
        .allowed_mentions(CreateAllowedMentions::new())
}

pub fn modal(form: Form) -> CreateModal {
    let prompt = prompt(form);
    let input = CreateInputText::new(InputTextStyle::Short, prompt.label, "code")
        .placeholder(prompt.placeholder)
        .max_length(LONGEST_COMMAND as u16);
    CreateModal::new(custom_id::write(Button::Open(form)), prompt.title)
        .components(vec![CreateActionRow::InputText(input)])
}

/// Nobody is pinged but a friend who is being challenged.
fn mentions(page: &Page) -> CreateAllowedMentions {
    CreateAllowedMentions::new().users(page.ping.and_then(|friend| std::num::NonZero::new(friend.0)).map(UserId::from))
}

fn buttons(page: &Page) -> Vec<CreateActionRow> {
    let button = |(place, control): (usize, &Control)| {
        let style = if place == 0 { ButtonStyle::Primary } else { ButtonStyle::Secondary };
        CreateButton::new(custom_id::write(control.button)).label(control.label).style(style)
    };
    let row: Vec<_> = page.controls.iter().enumerate().map(button).collect();
    if row.is_empty() { Vec::new() } else { vec![CreateActionRow::Buttons(row)] }
}
