//! Why the bot cannot run.

use super::proxy::network_advice;
use crate::config::Token;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("Discord refused the token. It may have been reset, or be the client secret instead.\n{}", Token::ADVICE)]
    TokenRefused,
    #[error("Discord no longer accepts this version of the bot (close code {0}). Upgrade it.")]
    Outdated(u16),
    #[error("cannot reach Discord: {0}. {advice}", advice = network_advice())]
    Unreachable(String),
    #[error("cannot reach Discord: {0}.")]
    WrongClock(String),
    /// This error holds the variable's name and never its value, which may have a password in it.
    #[error(
        "{0} is not a proxy's address. Write it as http://host:port or socks5://host:port, \
         with user:password@ before the host if it needs them. In a password, write / as %2F, ? as %3F and # as %23."
    )]
    UnreadableProxy(&'static str),
    #[error("cannot set up HTTPS: {0}. Check SSL_CERT_FILE.")]
    Https(String),
    #[error("the game thread stopped unexpectedly. No answered move is lost; start the bot again.")]
    AppStopped,
}
