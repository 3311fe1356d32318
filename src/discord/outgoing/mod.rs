//! The way out: from screens to messages, and their delivery.

mod components;
mod deletions;
mod delivery;
mod markdown;
mod outbox;
mod pictures;
mod redraws;
mod render;
mod responder;
mod trial;

pub use deletions::Deletions;
pub use delivery::Delivery;
pub use outbox::{Item, Outbox, Purpose, Reservation};
pub use redraws::{Redraw, Redraws};
pub use responder::{Address, Responder, Visibility};
pub use trial::{Samples, post_samples};
