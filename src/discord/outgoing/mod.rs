//! The way out: from screens to messages, and their delivery.

mod components;
mod delivery;
mod markdown;
mod outbox;
mod pictures;
mod redraws;
mod render;
mod responder;

pub use delivery::Delivery;
pub use outbox::{Admission, Item, Outbox, Post, Reservation, Update};
pub use redraws::{Redraw, Redraws};
pub use responder::{Address, Responder};
