//! The chat parser. It knows no network and no game in play.
//!
//! ```text
//! command   = address [verb [arguments]] | PREFIX "guess" CODE
//! address   = PREFIX "mastermind" | PREFIX "mm" | a mention of the bot
//! arguments = what `Arguments` reads for start, challenge and solve; a code, mode, period or
//!             player for the other verbs that take one
//! ```
//!
//! Text is folded first, so case, width and long dashes never matter.

use super::arguments::{Arguments, has_code_flag, may_hold_code, mention, symbol_count, unwrapped};
use super::{Flag, Mistake, Refusal, Request, Verb, Who, nearest};
use crate::game::{Mode, fold};
use crate::record::Period;

/// In characters.
pub const LONGEST_COMMAND: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parsed {
    /// `Request::Refused` for a command that is malformed.
    pub request: Request,
    /// The message may give away a secret or a daily guess, so it should not stay in a channel.
    pub holds_code: bool,
}

/// `None` for talk that is not meant for the bot. `mentions` are the ways of mentioning it.
pub fn parse(message: &str, prefix: &str, mentions: &[String]) -> Option<Parsed> {
    let message = message.trim();
    let cut = message.char_indices().nth(LONGEST_COMMAND).map(|(at, _)| at);
    let text = fold(&message[..cut.unwrap_or(message.len())]);
    let text = text.trim().trim_start_matches("||");

    let (word, rest) = match mentions.iter().find_map(|mention| text.strip_prefix(mention.as_str())) {
        Some(rest) => {
            let rest = rest.trim_start_matches([' ', ',', ':', '\n']);
            addressed(rest, prefix).unwrap_or_else(|| first_word(rest))
        }
        None => addressed(text, prefix)?,
    };
    let verb = if word.is_empty() && unwrapped(rest).is_empty() { Some(Verb::Help) } else { Verb::named(word) };
    let meant = verb.unwrap_or_else(|| meant_verb(word, rest));
    let request = match verb {
        _ if cut.is_some() => Err(Refusal::Mistyped(Mistake::TooLong)),
        Some(verb) => request(verb, rest),
        None => Err(Refusal::Mistyped(Mistake::UnknownVerb { nearest: meant })),
    };
    let holds_code = match (&request, meant) {
        (Ok(Request::Guess { .. } | Request::Solve { .. } | Request::Stats(_)), _) => false,
        (_, Verb::Guess | Verb::Solve) if !has_code_flag(rest) => false,
        (Ok(Request::DailyGuess { .. }), _) => rest.chars().any(|c| c.is_ascii_digit()) || may_hold_code(rest),
        _ => may_hold_code(rest),
    };
    Some(Parsed { request: request.unwrap_or_else(Request::Refused), holds_code })
}

/// The verb and what follows it, if the text opens with one of the bot's commands.
fn addressed<'a>(text: &'a str, prefix: &str) -> Option<(&'a str, &'a str)> {
    let (command, rest) = first_word(text.strip_prefix(&fold(prefix))?);
    // `!mm2` and `!guess_what` are other bots' commands, but `!guess1234` is ours.
    let stands_alone = !rest.starts_with(|c: char| c.is_alphanumeric() || c == '_' || c == '-');
    match command {
        "guess" if stands_alone || symbol_count(rest).is_some() => Some((command, rest)),
        "mastermind" | "mm" if stands_alone => Some(first_word(rest.trim_start_matches([',', ':']))),
        // A slip in the long name is ours only if a verb follows. It is suggested, never run.
        _ if strsim::damerau_levenshtein(command, "mastermind") <= 2 && Verb::named(first_word(rest).0).is_some() => {
            Some(("", rest))
        }
        _ => None,
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()))
}

fn meant_verb(word: &str, rest: &str) -> Verb {
    match word {
        "" if symbol_count(rest).is_some() => Verb::Guess,
        "" if matches!(rest.trim_start_matches('-'), "h" | "help") => Verb::Help,
        "" => Verb::named(first_word(rest).0).unwrap_or(Verb::Start),
        "new" | "play" | "begin" | "game" | "restart" => Verb::Start,
        "quit" | "end" | "give" | "giveup" | "resign" | "cancel" | "decline" => Verb::Stop,
        "leaderboard" | "ranking" | "standings" => Verb::Top,
        "rules" | "modes" | "commands" | "hi" | "hello" => Verb::Help,
        _ if Mode::named(word).is_some() => Verb::Start,
        _ => nearest(word, Verb::ALL, Verb::name),
    }
}

fn request(verb: Verb, rest: &str) -> Result<Request, Refusal> {
    let mistyped = |mistake| Err(Refusal::Mistyped(mistake));
    let unexpected = Mistake::Unexpected(verb);
    let word = unwrapped(rest);
    match (verb, word) {
        (Verb::Guess, _) => Ok(Request::Guess { code: without_label(rest).into(), game: None }),
        (Verb::Start, _) => match Arguments::read(rest)? {
            Arguments { friend: Some(_), .. } => mistyped(unexpected),
            Arguments { loose, .. } if !loose.is_empty() => mistyped(Mistake::LooseValue),
            Arguments { options, code, .. } => Ok(Request::Start { options, code }),
        },
        (Verb::Challenge, _) => match Arguments::read(rest)? {
            Arguments { code: Some(_), .. } => mistyped(Mistake::CodeInChallenge),
            Arguments { loose, .. } if may_hold_code(&loose.join(" ")) => mistyped(Mistake::CodeInChallenge),
            Arguments { loose, .. } if !loose.is_empty() => mistyped(Mistake::LooseValue),
            Arguments { options, friend, .. } => Ok(Request::Challenge { options, friend }),
        },
        (Verb::Solve, _) => match Arguments::read(rest)? {
            Arguments { options, friend, .. } if friend.is_some() || options.attempts.or(options.length).is_some() => {
                mistyped(unexpected)
            }
            Arguments { code: Some(_), loose, .. } if !loose.is_empty() => mistyped(Mistake::GivenTwice(Flag::Code)),
            Arguments { code: None, loose, .. } if loose.is_empty() => mistyped(unexpected),
            Arguments { options, code, loose, .. } => {
                Ok(Request::Solve { mode: options.mode, code: code.unwrap_or_else(|| loose.join(" ").as_str().into()) })
            }
        },
        (Verb::Board, "") => Ok(Request::Board),
        (Verb::Stop, "") => Ok(Request::Stop(None)),
        (Verb::Hint, "") => Ok(Request::Hint(None)),
        (Verb::Hint, "daily") | (Verb::Daily, "hint") => Err(Refusal::NoHintsInDaily),
        (Verb::Review, "") => Ok(Request::Review(None)),
        (Verb::Daily, "") => Ok(Request::Daily),
        (Verb::Daily, _) => Ok(Request::DailyGuess { code: without_label(rest).into(), day: None }),
        (Verb::Help, _) if word.is_empty() || Verb::named(word).is_some() => Ok(Request::Help(None)),
        (Verb::Help, _) => match Mode::named(word) {
            Some(mode) => Ok(Request::Help(Some(mode))),
            None => mistyped(Mistake::UnknownMode { nearest: nearest(word, Mode::ALL, Mode::name) }),
        },
        (Verb::Stats, "") => Ok(Request::Stats(None)),
        (Verb::Stats, _) => {
            let named = || Who::Named(rest.trim().trim_start_matches('@').into());
            Ok(Request::Stats(Some(mention(word).map_or_else(named, Who::Mentioned))))
        }
        (Verb::Top, "") => Ok(Request::Top(Period::All)),
        (Verb::Top, _) => match Period::named(word) {
            Some(period) => Ok(Request::Top(period)),
            None => mistyped(Mistake::UnknownPeriod { nearest: nearest(word, Period::EACH, Period::name) }),
        },
        (Verb::Forget, "" | "confirm") => Ok(Request::Forget { confirmed: word == "confirm" }),
        (Verb::Board | Verb::Stop | Verb::Hint | Verb::Review | Verb::Forget, _) => mistyped(unexpected),
    }
}

/// Drops the `code:` that people copy from the slash command.
fn without_label(code: &str) -> &str {
    code.trim_start().trim_start_matches("code:").trim()
}

#[cfg(test)]
mod tests;
