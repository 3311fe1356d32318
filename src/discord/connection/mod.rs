//! The connection to Discord: the gateway, HTTP requests, and the limits on both.

mod application;
mod backoff;
pub mod gateway;
mod json;
mod rest;
mod throttle;

pub use application::{Application, ENDPOINT_ADVICE, INTENT_ADVICE};
pub use backoff::until_reached;
pub use json::{Unreadable, read_json};
pub use rest::{Allowance, Rest, RestError, error_code};
