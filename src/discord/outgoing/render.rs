//! From screens to the bodies of Discord's messages and boxes.

use serde::Serialize;

use super::components::{Component, Fields, button, buttons, row};
use super::markdown;
use crate::screen::{Accent, Block, Prompt, Screen};
use crate::vocabulary::button_id;
use crate::vocabulary::{Button, Form, LONGEST_COMMAND};

pub const PICTURE_FILE: &str = "board.png";

pub const CARD_FLAG: u32 = 1 << 15;
pub const PRIVATE_FLAG: u32 = 1 << 6;

// Lengths are in UTF-16 units, the most cautious reading of Discord's "characters".
const LONGEST_MESSAGE: usize = 2000;
/// Discord allows 4000, but is reported to fail on about 10,000 bytes, and a unit can be three.
const LONGEST_CARD: usize = 3300;
const BUTTONS_IN_A_ROW: usize = 5;

/// Replies are merged only while this many rows of the board still fit.
const FEWEST_ROWS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Components V2.
    Card,
    /// Text with rows of buttons under it.
    Plain,
}

#[derive(Serialize)]
pub struct Message {
    /// `Some(None)` clears the text of a plain message that is edited into a card.
    #[serde(skip_serializing_if = "Option::is_none")]
    content: Option<Option<String>>,
    components: Vec<Component>,
    flags: u32,
    allowed_mentions: Mentions,
    /// An edit drops the files that this leaves out.
    attachments: Vec<Attachment>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nonce: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    enforce_nonce: bool,
}

#[derive(Serialize)]
struct Mentions {
    parse: [&'static str; 0],
    users: Vec<String>,
}

#[derive(Serialize)]
struct Attachment {
    id: u8,
    filename: &'static str,
    description: String,
}

impl Message {
    /// `has_picture` says that the screen's picture is uploaded with it, which only a card shows.
    pub fn new(screen: &Screen, layout: Layout, has_picture: bool) -> Self {
        let described = screen.blocks().filter(|_| has_picture).filter_map(|block| match block {
            Block::Picture { description, .. } => {
                Some(Attachment { id: 0, filename: PICTURE_FILE, description: description.clone() })
            }
            _ => None,
        });
        let (content, components, flags) = match layout {
            Layout::Card => (None, vec![card(screen, has_picture)], CARD_FLAG),
            Layout::Plain => {
                (Some(Some(fitted(screen, LONGEST_MESSAGE, plain_text, |text| length(text)))), plain_rows(screen), 0)
            }
        };
        // Nobody is pinged but a friend who is being challenged.
        let allowed_mentions = Mentions { parse: [], users: screen.ping.iter().map(ToString::to_string).collect() };
        Self {
            content,
            components,
            flags,
            allowed_mentions,
            attachments: described.collect(),
            nonce: None,
            enforce_nonce: false,
        }
    }

    pub fn private(self) -> Self {
        Self { flags: self.flags | PRIVATE_FLAG, ..self }
    }

    pub fn for_edit(self) -> Self {
        Self { content: self.content.or(Some(None)), ..self }
    }

    /// Discord drops a second message with the same nonce, so this one is safe to send again.
    pub fn with_nonce(self, nonce: &str) -> Self {
        Self { nonce: Some(nonce.into()), enforce_nonce: true, ..self }
    }
}

/// Whether a merged screen would still fit if it had to go as plain text.
pub fn has_room(screen: &Screen) -> bool {
    length(&plain_text(screen, FEWEST_ROWS)) <= LONGEST_MESSAGE
}

fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// The screen drawn with as many rows as fit in `limit`.
fn fitted<T>(screen: &Screen, limit: usize, draw: impl Fn(&Screen, usize) -> T, size: impl Fn(&T) -> usize) -> T {
    let rows =
        screen.blocks().map(|block| if let Block::Board(rows) | Block::List(rows) = block { rows.len() } else { 0 });
    let mut drawings = (1..=rows.max().unwrap_or(0)).rev().map(|rows| draw(screen, rows));
    drawings.find(|drawing| size(drawing) <= limit).unwrap_or_else(|| draw(screen, 0))
}

fn offer_text(block: &Block) -> Option<String> {
    let Block::Offer { title, about, .. } = block else { return None };
    Some(format!("**{}**\n-# {}", markdown::text(title), markdown::text(about)))
}

fn plain_text(screen: &Screen, rows: usize) -> String {
    let texts = screen.blocks().filter_map(|block| markdown::block(block, rows).or_else(|| offer_text(block)));
    texts.collect::<Vec<_>>().join("\n")
}

fn plain_rows(screen: &Screen) -> Vec<Component> {
    let offers = screen
        .blocks()
        .filter_map(|block| if let Block::Offer { control, .. } = block { Some(control.clone()) } else { None });
    let offers: Vec<_> = offers.collect();
    // A chosen channel that Discord does not know may be why the card was refused.
    let plain_row = |block: &Block| match block {
        Block::ChannelMenu { menu, label, .. } => {
            row(&Block::ChannelMenu { menu: *menu, label: label.clone(), chosen: Vec::new() })
        }
        other => row(other),
    };
    offers.chunks(BUTTONS_IN_A_ROW).map(buttons).chain(screen.blocks().filter_map(plain_row)).collect()
}

fn card(screen: &Screen, has_picture: bool) -> Component {
    let size = |parts: &Vec<Component>| {
        parts.iter().map(|part| if let Fields::Text { content } = &part.fields { length(content) } else { 0 }).sum()
    };
    let accent_color = match screen.accent.unwrap_or(Accent::Quiet) {
        Accent::Playing => 0x5865f2,
        Accent::Contest => 0xf0b232,
        Accent::Won => 0x248046,
        Accent::Lost => 0xda373c,
        Accent::Quiet => 0x80848e,
    };
    let components = fitted(screen, LONGEST_CARD, |screen, rows| card_parts(screen, rows, has_picture), size);
    Fields::Container { accent_color, components }.into()
}

/// Neighbouring lines share one component, since a card may have only 40.
fn card_parts(screen: &Screen, rows: usize, has_picture: bool) -> Vec<Component> {
    let mut parts: Vec<Component> = Vec::new();
    for block in screen.blocks() {
        match (markdown::block(block, rows), parts.last_mut().map(|last| &mut last.fields), block) {
            (Some(more), Some(Fields::Text { content }), _) => content.extend(["\n", &more]),
            (Some(content), ..) => parts.push(Fields::Text { content }.into()),
            (None, _, Block::Offer { control, .. }) => {
                let components = offer_text(block).map(|content| Fields::Text { content }.into()).into_iter().collect();
                parts.push(Fields::Section { components, accessory: Box::new(button(control)) }.into());
            }
            (None, _, Block::Picture { description, caption, .. }) if has_picture => {
                let media = serde_json::json!({"url": format!("attachment://{PICTURE_FILE}")});
                parts.push(
                    Fields::Gallery { items: serde_json::json!([{"media": media, "description": description}]) }.into(),
                );
                parts.extend(
                    caption
                        .iter()
                        .map(|caption| Fields::Text { content: format!("-# {}", markdown::text(caption)) }.into()),
                );
            }
            (None, ..) => parts.extend(row(block)),
        }
    }
    parts
}

pub fn modal(form: Form, prompt: &Prompt) -> serde_json::Value {
    const TEXT_INPUT: u8 = 4;
    const LABEL: u8 = 18;
    let input = serde_json::json!({
        "type": TEXT_INPUT, "custom_id": "code", "style": 1,
        "placeholder": prompt.placeholder, "max_length": LONGEST_COMMAND,
    });
    let mut label = serde_json::json!({"type": LABEL, "label": prompt.label, "component": input});
    if let Some(description) = &prompt.description {
        label["description"] = description.as_str().into();
    }
    serde_json::json!({"custom_id": button_id::write(Button::Box(form)), "title": prompt.title, "components": [label]})
}

#[cfg(test)]
mod tests;
