//! The connection to Discord: the gateway, HTTP requests, and the limits on both.

mod application;
mod backoff;
pub mod clock;
mod error;
pub mod gateway;
mod https;
mod json;
mod link;
mod proxy;
mod rate_limits;
mod rest;
mod rest_error;
mod throttle;

pub use application::{
    Application, ApplicationChange, CODE_GRANT_ADVICE, ENDPOINT_ADVICE, INTENT_ADVICE, USER_INSTALL_ADVICE, data_uri,
};
pub use backoff::{Backoff, describe_wait, until_reached};
pub use error::Error;
pub use json::{Unreadable, read_json};
pub use link::MOST_IN_FLIGHT;
pub use rate_limits::Allowance;
pub use rest::{ANSWER_WITHIN, LONGEST_SHORT_WAIT, Rest, USUAL_TRIES};
pub use rest_error::{RestError, error_code};
