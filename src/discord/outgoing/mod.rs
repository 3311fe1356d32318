//! The way out: from screens to messages, and their delivery.
//!
//! ```text
//! a screen for a channel ─ the channel's route, if it is open to the bot       (channels)
//!                        └ a live token of an interaction there                (tokens)
//!                        └ kept by the app, until the channel can be reached   (receipts)
//! a refused message      ─ without its picture ─ without emoji ─ as plain text, unless it edits a card   (delivery)
//! ```

mod address;
mod card;
mod channels;
mod components;
mod deletions;
mod delivery;
mod dm;
mod emoji;
mod live_screens;
mod markdown;
mod modal;
mod outbox;
mod pictures;
mod receipts;
mod redraws;
mod render;
mod responder;
mod tokens;
mod trial;
mod unasked_edits;

pub use address::Address;
pub use channels::Channels;
pub use deletions::Deletions;
pub use delivery::Delivery;
pub use live_screens::{LiveScreens, OpenScreen};
pub use modal::without_random_part;
pub use outbox::{Item, Outbox, Purpose, Reservation, Unsent};
pub use receipts::Receipts;
pub use redraws::{Redraw, Redraws};
pub use render::{CARD_FLAG, PRIVATE_FLAG};
pub use responder::{Responder, Visibility};
pub use tokens::{EditToken, Tokens};
pub use trial::{Samples, post_samples};
pub use unasked_edits::Redrawn;
