//! Why the bot cannot run.

use crate::config::Token;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("Discord refused the token. It may have been reset, or be the client secret instead.\n{}", Token::ADVICE)]
    TokenRefused,
    #[error("Discord no longer accepts this version of the bot (close code {0}). Upgrade it.")]
    Outdated(u16),
    #[error("cannot reach Discord: {0}. Check the network, and HTTPS_PROXY if it is set.")]
    Unreachable(String),
    #[error("cannot reach Discord: {0}.")]
    WrongClock(String),
    #[error("cannot set up HTTPS: {0}. Check SSL_CERT_FILE and HTTPS_PROXY.")]
    Https(String),
    #[error("the game thread stopped unexpectedly. No answered move is lost; start the bot again.")]
    AppStopped,
}
