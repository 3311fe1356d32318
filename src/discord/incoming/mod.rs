//! The way in: from the gateway's events to requests.

mod decode;
mod event;
mod registration;
mod router;
mod servers;
mod slash;

pub use registration::register;
pub use router::Router;
