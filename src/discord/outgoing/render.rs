//! From screens to the bodies of Discord's messages.

use serde::Serialize;

use super::card::{self, MOST_PIECES, PICTURE_FILE, length, offer_text, with_most_rows};
use super::components::{Component, buttons, row};
use super::emoji::EmojiSet;
use super::markdown::{Markdown, pieces};
use crate::ids::PlayerId;
use crate::ui::{Block, Screen};

pub const CARD_FLAG: u32 = 1 << 15;
pub const PRIVATE_FLAG: u32 = 1 << 6;

const LONGEST_MESSAGE: usize = 2000;
const BUTTONS_IN_A_ROW: usize = 5;

/// Replies are merged only while this many rows of the board still fit.
const FEWEST_ROWS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// A card is what Discord calls Components V2.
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
    /// An edit drops any file that this list leaves out.
    attachments: Vec<Attachment>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nonce: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    enforce_nonce: bool,
    #[serde(skip)]
    invited: Option<PlayerId>,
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
        let markdown = &mut Markdown::new(None);
        if layout == Layout::Card {
            let draw = |rows| card::parts(screen, rows, has_picture, markdown);
            return Self::card(screen, with_most_rows(screen, draw, |parts| card::fits(parts)), has_picture);
        }
        let text = with_most_rows(screen, |rows| plain_text(screen, rows), |text| fits_plain_message(text));
        Self {
            content: Some(Some(text)),
            components: plain_rows(screen, markdown),
            flags: 0,
            ..Self::card(screen, Vec::new(), false)
        }
    }

    /// Makes a card with its tiles as emoji. Gives `None` if it has no tiles, if a tile has no emoji, or if not all its
    /// rows would fit.
    pub fn with_emoji(screen: &Screen, has_picture: bool, emoji: &EmojiSet) -> Option<Self> {
        let parts = parts_with_emoji(screen, has_picture, emoji)?;
        Some(Self::card(screen, parts, has_picture))
    }

    fn card(screen: &Screen, parts: Vec<Component>, has_picture: bool) -> Self {
        let described = screen.blocks().filter(|_| has_picture).filter_map(|block| match block {
            Block::Picture { description, .. } => {
                Some(Attachment { id: 0, filename: PICTURE_FILE, description: description.clone() })
            }
            _ => None,
        });
        // A message pings nobody but the one player that its screen names for that.
        let allowed_mentions = Mentions { parse: [], users: screen.ping.iter().map(ToString::to_string).collect() };
        Self {
            content: None,
            components: vec![card::container(screen, parts)],
            flags: CARD_FLAG,
            allowed_mentions,
            attachments: described.collect(),
            nonce: None,
            enforce_nonce: false,
            invited: screen.invited,
        }
    }

    pub fn private(self) -> Self {
        Self { flags: self.flags | PRIVATE_FLAG, ..self }
    }

    pub fn for_edit(mut self) -> Self {
        self.allowed_mentions.users = self.invited.iter().map(ToString::to_string).collect();
        // A card has no text of its own, so any text that the message had must be cleared.
        if self.content.is_none() {
            self.content = Some(None);
        }
        self
    }

    /// Discord drops a second message with the same nonce, so this one is safe to send again.
    pub fn with_nonce(self, nonce: &str) -> Self {
        Self { nonce: Some(nonce.into()), enforce_nonce: true, ..self }
    }
}

/// Whether a merged screen would still fit if it had to go as plain text.
pub fn has_room(screen: &Screen) -> bool {
    fits_plain_message(&plain_text(screen, FEWEST_ROWS))
}

fn fits_plain_message(text: &str) -> bool {
    length(text) <= LONGEST_MESSAGE && pieces(text) <= MOST_PIECES
}

pub fn parts_with_emoji(screen: &Screen, has_picture: bool, emoji: &EmojiSet) -> Option<Vec<Component>> {
    let mut markdown = Markdown::new(Some(emoji));
    let parts = card::parts(screen, usize::MAX, has_picture, &mut markdown);
    (markdown.has_emoji && !markdown.lacks_emoji && card::fits(&parts)).then_some(parts)
}

fn plain_text(screen: &Screen, rows: usize) -> String {
    let mut markdown = Markdown::new(None);
    let texts = screen.blocks_shown(false).filter_map(|block| match block {
        Block::Offer { title, about, .. } => Some(offer_text(title, about, &mut markdown)),
        block => markdown.block(block, rows),
    });
    texts.collect::<Vec<_>>().join("\n")
}

fn plain_rows(screen: &Screen, markdown: &mut Markdown) -> Vec<Component> {
    let offers = screen.blocks().filter_map(|block| match block {
        Block::Offer { control, .. } => Some(control.clone()),
        _ => None,
    });
    let offers: Vec<_> = offers.collect();
    let mut rows: Vec<_> = offers.chunks(BUTTONS_IN_A_ROW).map(|offers| buttons(offers, markdown)).collect();
    for block in screen.blocks() {
        rows.extend(match block {
            // A chosen channel that Discord does not know may be why the card was refused.
            Block::ChannelMenu { menu, label, .. } => {
                row(&Block::ChannelMenu { menu: *menu, label: label.clone(), chosen: Vec::new() }, markdown)
            }
            block => row(block, markdown),
        });
    }
    rows
}

#[cfg(test)]
mod tests;
