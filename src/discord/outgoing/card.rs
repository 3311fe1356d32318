//! A screen as the components of a card, within Discord's limits on their text.

use super::components::{Component, Fields, button, row};
use super::markdown::{Markdown, pieces};
use crate::ui::{Accent, Block, Screen, Text};

pub const PICTURE_FILE: &str = "board.png";

/// The most text in a card. It is counted in UTF-16 units, the most cautious reading of Discord's "characters".
const LONGEST_CARD: usize = 4000;
/// Discord is reported to fail on a card with about 10,000 bytes of text.
const MOST_BYTES: usize = 9900;
/// Discord's apps draw this many pieces of markup in one text, and silently cut the rest.
pub const MOST_PIECES: usize = 199;

pub fn container(screen: &Screen, components: Vec<Component>) -> Component {
    let accent_color = match screen.accent.unwrap_or(Accent::Quiet) {
        Accent::Playing => 0x5865f2,
        Accent::Contest => 0xf0b232,
        Accent::Won => 0x248046,
        Accent::Lost => 0xda373c,
        Accent::Quiet => 0x80848e,
    };
    Fields::Container { accent_color, components }.into()
}

pub fn fits(parts: &[Component]) -> bool {
    let texts = || parts.iter().flat_map(texts_of);
    let bytes: usize = texts().map(str::len).sum();
    // A text never has more UTF-16 units than bytes, so a short card needs no counting.
    if bytes <= LONGEST_CARD {
        return true;
    }
    let units: usize = texts().map(length).sum();
    bytes <= MOST_BYTES && units <= LONGEST_CARD
}

fn texts_of(part: &Component) -> Vec<&str> {
    match &part.fields {
        Fields::Text { content } => vec![content],
        Fields::Section { components, .. } => components.iter().flat_map(texts_of).collect(),
        _ => Vec::new(),
    }
}

pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// Draws the screen with as many of its rows as fit.
pub fn with_most_rows<T>(screen: &Screen, mut draw: impl FnMut(usize) -> T, fits: impl Fn(&T) -> bool) -> T {
    let rows = screen.blocks_shown(false).map(|block| match block {
        Block::Board(rows) | Block::List(rows) => rows.len(),
        _ => 0,
    });
    let all_rows = rows.max().unwrap_or(0);
    for most_rows in (1..=all_rows).rev() {
        let drawn = draw(most_rows);
        if fits(&drawn) {
            return drawn;
        }
    }
    draw(0)
}

pub fn offer_text(title: &Text, about: &Text, markdown: &mut Markdown) -> String {
    format!("**{}**\n-# {}", markdown.text(title), markdown.text(about))
}

pub fn parts(screen: &Screen, most_rows: usize, has_picture: bool, markdown: &mut Markdown) -> Vec<Component> {
    let mut card = CardBuilder::default();
    for block in screen.blocks_shown(has_picture) {
        match (markdown.block(block, most_rows), block) {
            (Some(rows), Block::Board(_) | Block::List(_)) => rows.lines().for_each(|row| card.push_text(row)),
            (Some(text), _) => card.push_text(&text),
            (None, Block::Offer { title, about, control }) => {
                let components = vec![Fields::Text { content: offer_text(title, about, markdown) }.into()];
                card.components
                    .push(Fields::Section { components, accessory: Box::new(button(control, markdown)) }.into());
            }
            (None, Block::Picture { description, caption, .. }) => {
                let media = serde_json::json!({"url": format!("attachment://{PICTURE_FILE}")});
                let items = serde_json::json!([{"media": media, "description": description}]);
                card.components.push(Fields::Gallery { items }.into());
                if let Some(caption) = caption {
                    card.push_text(&markdown.after("-# ", caption));
                }
            }
            (None, _) => card.components.extend(row(block, markdown)),
        }
    }
    card.components
}

#[derive(Default)]
struct CardBuilder {
    components: Vec<Component>,
    pieces_in_last_text: usize,
}

impl CardBuilder {
    /// Adds a line of text. Neighbouring lines share one component while it has room, since a card may have only 40
    /// components.
    fn push_text(&mut self, text: &str) {
        let pieces = pieces(text);
        match self.components.last_mut().map(|last| &mut last.fields) {
            Some(Fields::Text { content }) if self.pieces_in_last_text + pieces <= MOST_PIECES => {
                content.extend(["\n", text]);
                self.pieces_in_last_text += pieces;
            }
            // Discord refuses an empty text.
            _ if text.is_empty() => {}
            _ => {
                self.components.push(Fields::Text { content: text.into() }.into());
                self.pieces_in_last_text = pieces;
            }
        }
    }
}
