//! The bot's token, which does not print.

use std::fmt;

use super::Error;
use super::saved_text::unquoted;

const VARIABLE: &str = "DISCORD_TOKEN";

/// As in `.env.example`.
const PLACEHOLDER: &str = "paste-your-token-here";

#[derive(Clone, PartialEq, Eq)]
pub struct Token(String);

impl Token {
    pub const ADVICE: &str = "Get one at https://discord.com/developers/applications \
        (your application, Bot, Reset Token) and put it in a file named .env in this folder, as DISCORD_TOKEN=...\n\
        To play right now with no token, run `mastermind chat`.";

    pub fn from_env() -> Result<Self, Error> {
        Self::read(&std::env::var_os(VARIABLE).unwrap_or_default().to_string_lossy())
    }

    fn read(pasted: &str) -> Result<Self, Error> {
        let pasted = unquoted(pasted);
        let token = match pasted.split_once(char::is_whitespace) {
            Some((word, rest)) if word.eq_ignore_ascii_case("bot") => unquoted(rest),
            _ => pasted,
        };
        let problem = match token {
            "" => "no token is set.",
            PLACEHOLDER => "this is still the placeholder from .env.example, not a token.",
            _ if !token.chars().all(|c| c.is_ascii_graphic()) => {
                "the token has a space or an odd character in it. It may have been copied badly."
            }
            _ => return Ok(Self(token.into())),
        };
        Err(Error::new(VARIABLE, format!("{problem}\n{}", Self::ADVICE)))
    }

    pub fn expose(&self) -> &str {
        &self.0
    }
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
    }

    #[test]
    fn it_never_prints() {
        assert_eq!(format!("{:?}", Token::read("a.b.c").unwrap()), "Token(..)");
        assert!(!Token::read("a.b.c d").unwrap_err().to_string().contains("a.b.c"));
    }
}
