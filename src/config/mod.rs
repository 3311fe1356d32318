//! Files, variables and flags, checked and turned into settings.

mod env_file;
mod saved_text;
mod settings;
mod token;

pub use env_file::load_env_file;
pub use settings::{Key, Settings};
pub use token::Token;

/// Something that the host must fix. It names the place and the fix, and never quotes a value,
/// which might be a token in the wrong place.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {problem}")]
pub struct Error {
    place: String,
    problem: String,
}

impl Error {
    fn new(place: impl ToString, problem: impl Into<String>) -> Self {
        Self { place: place.to_string(), problem: problem.into() }
    }
}
