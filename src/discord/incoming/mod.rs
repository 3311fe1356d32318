//! The way in: from the gateway's events to requests.

mod decode;
mod event;
mod router;
mod servers;
mod slash;

pub use router::Router;
pub use slash::register;
