//! How a request can fail.

use serenity::http::DiscordJsonError;
use tokio::time::Instant;

use super::backoff::describe_wait;
use crate::discord::Error;

/// Discord's codes for the refusals that the bot acts on.
pub mod error_code {
    pub const UNKNOWN_CHANNEL: isize = 10003;
    pub const UNKNOWN_MESSAGE: isize = 10008;
    pub const UNKNOWN_WEBHOOK: isize = 10015;
    pub const UNKNOWN_INTERACTION: isize = 10062;
    pub const TOO_MANY_OLD_EDITS: isize = 30046;
    pub const TOO_LARGE: isize = 40005;
    pub const ALREADY_ANSWERED: isize = 40060;
    pub const NO_ACCESS: isize = 50001;
    pub const EMPTY_MESSAGE: isize = 50006;
    pub const NOT_A_TEXT_CHANNEL: isize = 50008;
    pub const MISSING_PERMISSION: isize = 50013;
    pub const INVALID_BODY: isize = 50035;
    pub const THREAD_ARCHIVED: isize = 50083;
    pub const NEEDS_TWO_FACTOR: isize = 60003;
    pub const THREAD_LOCKED: isize = 160_005;
}

/// It holds no URL, since an interaction's has a token in it.
#[derive(Debug, thiserror::Error)]
pub enum RestError {
    #[error("the token was refused")]
    TokenRefused,
    /// Asking again would get the same answer.
    #[error("{message} (code {code})")]
    Refused { code: isize, message: String },
    /// It was not carried out, and may be made again at this time.
    #[error("Discord's rate limit holds it back for {}", describe_wait(.0.saturating_duration_since(Instant::now())))]
    Limited(Instant),
    /// It never reached Discord.
    #[error("{0}")]
    Unsent(String),
    /// It may or may not have been carried out.
    #[error("{0}")]
    Unknown(String),
}

impl RestError {
    /// Whether the channel is gone or forbidden, so that no message would get through.
    pub fn is_about_the_channel(&self) -> bool {
        use error_code::{
            MISSING_PERMISSION, NO_ACCESS, NOT_A_TEXT_CHANNEL, THREAD_ARCHIVED, THREAD_LOCKED, UNKNOWN_CHANNEL,
        };
        let closed =
            [UNKNOWN_CHANNEL, NO_ACCESS, NOT_A_TEXT_CHANNEL, MISSING_PERMISSION, THREAD_ARCHIVED, THREAD_LOCKED];
        matches!(self, Self::Refused { code, .. } if closed.contains(code))
    }

    /// Whether Discord might take the same message in another form.
    pub fn is_about_the_body(&self) -> bool {
        use error_code::{EMPTY_MESSAGE, INVALID_BODY, TOO_LARGE};
        matches!(self, Self::Refused { code: INVALID_BODY | EMPTY_MESSAGE | TOO_LARGE, .. })
    }
}

/// Names each field that Discord refused. Its words about a field are left out, since they may quote the value.
impl From<DiscordJsonError> for RestError {
    fn from(error: DiscordJsonError) -> Self {
        let fields = error.errors.iter().map(|field| format!("`{}` ({})", field.path, field.code));
        Self::Refused {
            code: error.code,
            message: [error.message].into_iter().chain(fields).collect::<Vec<_>>().join(", "),
        }
    }
}

impl From<RestError> for Error {
    fn from(error: RestError) -> Self {
        match error {
            RestError::TokenRefused => Self::TokenRefused,
            other => Self::Unreachable(other.to_string()),
        }
    }
}
