//! The bot's token, which does not print.

use std::fmt;

use super::saved_text::{self, QUOTES};
use super::variables::{TOKEN, assignment};

/// This is the value that `.env.example` has in place of a token.
const PLACEHOLDER: &str = "paste-your-token-here";

#[derive(Clone, PartialEq, Eq)]
pub struct Token(String);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum TokenError {
    #[error("no token is set.")]
    Missing,
    #[error("this is still the placeholder from .env.example, not a token.")]
    Placeholder,
    #[error("the token has a space or an odd character in it. It may have been copied badly.")]
    Garbled,
}

impl Token {
    pub const ADVICE: &str = "Run `mastermind setup`, or get one at https://discord.com/developers/applications \
        (your application, Bot, Reset Token) and put it in a file named .env in this folder, as DISCORD_TOKEN=...\n\
        To play right now with no token, run `mastermind chat`.";

    pub fn read(pasted: &str) -> Result<Self, TokenError> {
        let pasted = unwrapped(pasted);
        let token = match pasted.split_once(char::is_whitespace) {
            Some((word, rest)) if word.eq_ignore_ascii_case("bot") => unwrapped(rest),
            _ => pasted,
        };
        match token {
            "" => Err(TokenError::Missing),
            PLACEHOLDER => Err(TokenError::Placeholder),
            _ if !token.chars().all(|c| c.is_ascii_graphic()) => Err(TokenError::Garbled),
            _ => Ok(Self(token.into())),
        }
    }

    /// Reads a token from a prompt or a file, where it may come with a byte order mark or as a whole `NAME=value` line.
    pub fn typed(line: &str) -> Result<Self, TokenError> {
        let line = saved_text::decode(line.as_bytes());
        match assignment(&line) {
            Some((name, value)) if name == TOKEN => Self::read(value),
            _ => Self::read(&line),
        }
    }

    /// Gives a hash of the bot's id, with which every token of that bot begins. It reveals nothing secret.
    pub fn bot_fingerprint(&self) -> String {
        let bot = self.0.split('.').next().unwrap_or_default();
        let hash = ring::digest::digest(&ring::digest::SHA256, bot.as_bytes());
        hash.as_ref()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
    }

    pub fn expose(&self) -> &str {
        &self.0
    }
}

/// Strips spaces, quotes and brackets, which no token has. Guides write `<your token>`, and people keep the brackets.
fn unwrapped(pasted: &str) -> &str {
    pasted.trim_matches(|c: char| c.is_whitespace() || QUOTES.contains(&c) || "<>{}[]()".contains(c))
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_however_it_is_pasted() {
        for pasted in ["a.b.c", " a.b.c\r", "\"a.b.c\"", "Bot a.b.c", "'bot  a.b.c'", "Bot \"a.b.c\""] {
            assert_eq!(Token::read(pasted).unwrap().expose(), "a.b.c", "{pasted}");
        }
        for in_brackets in ["<a.b.c>", "{a.b.c}", "\"[a.b.c]\"", "Bot <a.b.c>", "<Bot a.b.c>", "{{ a.b.c }}"] {
            assert_eq!(Token::read(in_brackets).unwrap().expose(), "a.b.c", "{in_brackets}");
        }
        for typed in ["\u{feff}a.b.c\r\n", "DISCORD_TOKEN='a.b.c'\n", "a.b.c\u{200b}"] {
            assert_eq!(Token::typed(typed).unwrap().expose(), "a.b.c", "{typed}");
        }
    }

    #[test]
    fn it_never_prints() {
        assert_eq!(format!("{:?}", Token::read("a.b.c").unwrap()), "Token(..)");
        assert!(!Token::read("a.b.c d").unwrap_err().to_string().contains("a.b.c"));
    }
}
