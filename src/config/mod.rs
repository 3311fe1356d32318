//! Files, variables and flags, checked and turned into settings.

mod env_file;
mod find_token;
mod saved_text;
mod service_file;
mod settings;
mod token;
mod variables;

pub use env_file::{NAME as ENV_FILE, load_env_file, save_setting, save_token};
pub use find_token::find_token;
pub use service_file::ServiceFile;
pub use settings::{SettingKey, Settings};
pub use token::{Token, TokenError};

/// Something that the host must fix. It names the place and the fix, and never quotes a value,
/// which might be a token in the wrong place.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {problem}")]
pub struct Error {
    place: String,
    problem: String,
}

impl Error {
    /// Whether `.env` itself is at fault, so that a token in it may not have been read.
    pub fn is_about_env_file(&self) -> bool {
        self.place.starts_with(env_file::NAME)
    }

    /// Adds the advice to use sudo, for an error about a service's file, which may be readable only by root.
    pub fn of_service(self) -> Self {
        Self {
            problem: format!("{} The bot is installed as a service, so try this again with sudo.", self.problem),
            ..self
        }
    }

    /// Words an error about the token for a host whom `setup` is about to guide, and who needs no advice on getting one.
    /// Having no token is the usual first start, so that case does not read like a fault.
    pub fn before_setup(&self) -> String {
        let message = self.to_string().replace(Token::ADVICE, "");
        let no_token = Self::new(variables::TOKEN, TokenError::Missing.to_string()).to_string();
        message.trim_end().replace(&no_token, "Welcome! The bot needs a token from Discord before it can start.")
    }

    fn new(place: impl ToString, problem: impl Into<String>) -> Self {
        Self { place: place.to_string(), problem: problem.into() }
    }
}
