//! How a request can fail.

use serenity::http::{DiscordJsonError, StatusCode};
use tokio::time::Instant;

use super::Error;
use super::backoff::describe_wait;
use super::https::wrong_clock_advice;

/// Discord's codes for the refusals that the bot acts on.
pub mod error_code {
    pub const UNKNOWN_CHANNEL: isize = 10003;
    pub const UNKNOWN_MESSAGE: isize = 10008;
    pub const UNKNOWN_WEBHOOK: isize = 10015;
    pub const UNKNOWN_INTERACTION: isize = 10062;
    pub const TOO_MANY_OLD_EDITS: isize = 30046;
    pub const FORUM_NEEDS_THREAD: isize = 40058;
    pub const ALREADY_ANSWERED: isize = 40060;
    pub const TOO_MANY_FOLLOW_UPS: isize = 40094;
    pub const NO_ACCESS: isize = 50001;
    pub const DMS_CLOSED: isize = 50007;
    pub const NOT_A_TEXT_CHANNEL: isize = 50008;
    pub const MISSING_PERMISSION: isize = 50013;
    pub const TOKEN_EXPIRED: isize = 50027;
    pub const THREAD_ARCHIVED: isize = 50083;
    pub const NO_SHARED_SERVER: isize = 50278;
    pub const NEEDS_TWO_FACTOR: isize = 60003;
    pub const THREAD_LOCKED: isize = 160_005;
    pub const AUTOMOD: isize = 200_000;
    pub const UPLOADS_LIMITED: isize = 400_001;

    /// These codes mean that the channel is gone or forbidden.
    pub(super) const OF_THE_CHANNEL: [isize; 9] = [
        UNKNOWN_CHANNEL,
        FORUM_NEEDS_THREAD,
        NO_ACCESS,
        DMS_CLOSED,
        NOT_A_TEXT_CHANNEL,
        MISSING_PERMISSION,
        THREAD_ARCHIVED,
        NO_SHARED_SERVER,
        THREAD_LOCKED,
    ];

    /// These codes mean that the message or the interaction can no longer be used in this way.
    pub(super) const OF_THE_TARGET: [isize; 7] = [
        UNKNOWN_MESSAGE,
        UNKNOWN_WEBHOOK,
        UNKNOWN_INTERACTION,
        TOO_MANY_OLD_EDITS,
        ALREADY_ANSWERED,
        TOO_MANY_FOLLOW_UPS,
        TOKEN_EXPIRED,
    ];
}

/// Why a request failed. It holds no URL, since the URL of an interaction has a token in it.
#[derive(Clone, Debug, thiserror::Error)]
pub enum RestError {
    #[error("the token was refused")]
    TokenRefused,
    /// Asking again would get the same answer.
    #[error("{message} (code {code})")]
    Refused { code: isize, message: String },
    /// The request was not carried out, and may be made again at this time.
    #[error("Discord's rate limit holds it back for {}", describe_wait(.0.saturating_duration_since(Instant::now())))]
    Limited(Instant),
    /// The request never reached Discord.
    #[error("{0}")]
    Unsent(String),
    #[error("{}", wrong_clock_advice())]
    WrongClock,
    /// The request was not sent, since Discord would have refused it with this code.
    #[error("the channel is known to be closed to the bot (code {0})")]
    KnownClosed(isize),
    /// The request was not sent, since the bot is not a member of the server or group.
    #[error("the bot is not a member there")]
    NotAMember,
    /// Discord failed, most likely before it had carried out the request.
    #[error("it answered {0}")]
    ServerError(StatusCode),
    /// The request may or may not have been carried out.
    #[error("{0}")]
    Unknown(String),
}

impl RestError {
    /// The code that Discord gave, or would have given.
    pub fn code(&self) -> Option<isize> {
        match *self {
            Self::Refused { code, .. } | Self::KnownClosed(code) => Some(code),
            _ => None,
        }
    }

    pub fn may_have_been_done(&self) -> bool {
        matches!(self, Self::ServerError(_) | Self::Unknown(_))
    }

    /// Whether the channel is gone or forbidden, so that no message would get through.
    pub fn is_about_the_channel(&self) -> bool {
        self.code().is_some_and(|code| error_code::OF_THE_CHANNEL.contains(&code))
    }

    /// Whether Discord might take the same message in another form. An unknown code is assumed to be about the body.
    pub fn may_be_about_the_body(&self) -> bool {
        !self.is_about_the_channel() && self.code().is_some_and(|code| !error_code::OF_THE_TARGET.contains(&code))
    }
}

/// Discord can refuse a hundred fields for one cause, and the first few are enough to find it.
const MOST_FIELDS_NAMED: usize = 3;

/// Names the fields that Discord refused. Its words about a field are left out, since they may quote the value.
impl From<DiscordJsonError> for RestError {
    fn from(error: DiscordJsonError) -> Self {
        let mut message = error.message;
        for field in error.errors.iter().take(MOST_FIELDS_NAMED) {
            message += &format!(", `{}` ({})", field.path, field.code);
        }
        if error.errors.len() > MOST_FIELDS_NAMED {
            message += &format!(" and {} more", error.errors.len() - MOST_FIELDS_NAMED);
        }
        Self::Refused { code: error.code, message }
    }
}

impl From<RestError> for Error {
    fn from(error: RestError) -> Self {
        match error {
            RestError::TokenRefused => Self::TokenRefused,
            RestError::WrongClock => Self::WrongClock(error.to_string()),
            other => Self::Unreachable(other.to_string()),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Map, json};

    use super::*;

    #[test]
    fn a_refusal_of_many_fields_names_three_and_counts_the_rest() {
        let flaw = json!({"name": {"_errors": [{"code": "TOO_LONG", "message": "7608 is too long"}]}});
        let fields: Map<_, _> = (100..200).map(|index| (index.to_string(), flaw.clone())).collect();
        let body = json!({"code": 50035, "message": "Invalid Form Body", "errors": fields});
        let refusal = RestError::from(serde_json::from_value::<DiscordJsonError>(body).unwrap()).to_string();
        assert!(refusal.ends_with(".name` (TOO_LONG) and 97 more (code 50035)"), "{refusal}");
        assert_eq!(refusal.matches("TOO_LONG").count(), 3);
    }
}
