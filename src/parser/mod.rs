//! The chat parser. It knows no network and no game in play.
//!
//! ```text
//! message   = address [verb [arguments]] | (PREFIX | "/") "guess" CODE | PREFIX "g" CODE
//!           | in a DM, what may follow an address | in reply to the bot, CODE or "hint"
//! address   = PREFIX "mastermind" | PREFIX "mm" | "/mastermind" | a mention of the bot
//! arguments = the params that `Verb` lists, in any order
//! ```
//!
//! Text is folded first, so case, width and long dashes never matter.

mod admin;
mod arguments;
mod lexer;
mod secrets;

pub use admin::admin_change;

use self::lexer::{Lexeme, first_word, lexemes, symbol_count, unwrapped};
use self::secrets::{has_flagged_code, is_talk, offers_code};
use crate::game::{LENGTHS, Mode};
use crate::typed::{Typed, fold, is_slip, nearest};
use crate::vocabulary::{Arguments, Certainty, LONGEST_COMMAND, Request, RequestRefusal, SyntaxError, Verb};

/// Where a message was sent, as far as that bears on its meaning.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub prefix: &'a str,
    /// The ways of mentioning the bot.
    pub mentions: &'a [String],
    pub conversation: Conversation,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Conversation {
    /// Ordinary talk in a channel.
    Channel,
    /// A channel whose admins have asked for bare guesses to be played.
    GameChannel,
    /// A reply to one of the bot's messages.
    ReplyToBot,
    /// A DM, where there is nobody else to talk to.
    Bot,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parsed {
    /// What the message asks for. A malformed command is a `Request::Refused`.
    pub request: Request,
    /// Whether the message offers a secret or a daily guess, in which case it should not stay in a channel.
    pub holds_code: bool,
}

impl From<Request> for Parsed {
    fn from(request: Request) -> Self {
        Self { request, holds_code: false }
    }
}

/// Reads a message. Gives `None` for talk that is not meant for the bot.
pub fn parse(message: &str, surroundings: Surroundings) -> Option<Parsed> {
    let message = message.trim();
    let cut = message.char_indices().nth(LONGEST_COMMAND).map(|(at, _)| at);
    let text = fold(&message[..cut.unwrap_or(message.len())]);
    let parsed = read(text.trim().trim_start_matches("||"), surroundings)?;
    match parsed.request {
        _ if cut.is_none() => Some(parsed),
        Request::BareGuess { certainty: Certainty::IfPlaying | Certainty::IfValid, .. } => None,
        _ => Some(Parsed { request: Request::Refused(SyntaxError::TooLong.into()), ..parsed }),
    }
}

fn read(text: &str, surroundings: Surroundings) -> Option<Parsed> {
    let mentioned = surroundings.mentions.iter().find_map(|mention| text.strip_prefix(mention.as_str()));
    let is_direct = mentioned.is_some() || surroundings.conversation == Conversation::Bot && !text.is_empty();
    let text = mentioned.map_or(text, |rest| rest.trim_start_matches([' ', ',', ':', '\n']));
    let against_bot;
    let text =
        match surroundings.mentions.iter().find(|mention| text.contains("duel") && text.contains(mention.as_str())) {
            Some(mention) => {
                against_bot = text.replace(mention, " bot ");
                against_bot.as_str()
            }
            None => text,
        };
    let after_prefix = text.strip_prefix(&fold(surroundings.prefix));

    // A slash command that was pasted arrives as an ordinary message.
    if let Some((word, rest)) = after_prefix.or_else(|| text.strip_prefix('/')).and_then(addressed) {
        return Some(command(word, rest));
    }
    if let Some(("g", code)) =
        after_prefix.map(first_word).filter(|(_, code)| code.starts_with([' ', '\n']) || is_code(code))
    {
        // Other bots have a `!g` too, so it is not always certain to be a guess.
        let is_words = Typed::from(code).is_only_letters();
        let certainty = if is_words {
            Certainty::IfValid
        } else if is_direct {
            Certainty::Sure
        } else {
            Certainty::IfPlaying
        };
        return Some(Request::BareGuess { code: code.into(), certainty }.into());
    }
    if (is_direct || surroundings.conversation == Conversation::ReplyToBot) && is_code(text) {
        let code = Typed::from(text);
        let certainty = if code.is_only_letters() { Certainty::IfValid } else { Certainty::Sure };
        return Some(Request::BareGuess { code, certainty }.into());
    }
    if !is_direct && surroundings.conversation == Conversation::GameChannel && is_code(text) {
        return Some(Request::BareGuess { code: text.into(), certainty: Certainty::IfValid }.into());
    }
    if is_direct {
        return Some(talk_or_command(text));
    }
    match (surroundings.conversation, unwrapped(text)) {
        (Conversation::ReplyToBot, "hint") => Some(Request::from(Verb::Hint).into()),
        (Conversation::ReplyToBot, "nudge") => Some(Request::from(Verb::Nudge).into()),
        _ => None,
    }
}

fn is_code(text: &str) -> bool {
    symbol_count(text).is_some_and(|count| count >= *LENGTHS.start())
}

/// The verb and what follows it, if the text after a prefix is one of the bot's commands.
fn addressed(text: &str) -> Option<(&str, &str)> {
    let (command, rest) = first_word(text);
    // `!mm2` and `!guess_what` are other bots' commands, but `!guess1234` is ours.
    let stands_alone = !rest.starts_with(|c: char| c.is_alphanumeric() || c == '_' || c == '-');
    match command {
        "guess" if stands_alone || symbol_count(rest).is_some() => Some((command, rest)),
        "mastermind" if rest.starts_with("-admin") => Some(first_word(&rest[1..])),
        "mastermind" if rest.starts_with("-ban ") => Some((Verb::Admin.name(), &rest["-ban".len()..])),
        "mastermind" | "mm" if stands_alone => Some(first_word(rest.trim_start_matches([',', ':']))),
        // A misspelt `mastermind` is meant for this bot only if a verb follows. The right command is then suggested,
        // but not run.
        _ if is_slip(command, "mastermind") && Verb::named(first_word(rest).0).is_some() => Some(("", rest)),
        _ => None,
    }
}

/// Reads a message that is addressed to the bot with no prefix. A sentence that only begins like a command is taken for
/// talk, and gets the menu.
fn talk_or_command(text: &str) -> Parsed {
    let (word, rest) = first_word(text);
    let parsed = command(word, rest);
    let has_talk = lexemes(rest).iter().any(|lexeme| matches!(lexeme, Lexeme::Word(word) if is_talk(word)));
    let is_muddled = match parsed.request {
        Request::Refused(RequestRefusal::Mistyped(SyntaxError::ForgetIsForOneself)) => false,
        Request::Refused(RequestRefusal::Mistyped(_)) => !parsed.holds_code,
        Request::Command(Verb::Daily, Arguments { code: Some(_), .. }) => !offers_code(Verb::Daily, rest),
        _ => false,
    };
    if has_talk && is_muddled { Request::from(Verb::Menu).into() } else { parsed }
}

fn command(word: &str, rest: &str) -> Parsed {
    let (verb, rest) = match (word, first_word(rest)) {
        ("", _) if unwrapped(rest).is_empty() => (Some(Verb::Menu), rest),
        ("give", ("up", rest)) => (Some(Verb::Stop), rest),
        ("puzzle", ("run", rest)) => (Some(Verb::Run), rest),
        _ => (Verb::named(word), rest),
    };
    let Some(verb) = verb else { return unknown_command(word, rest) };
    let request =
        arguments::read(verb, rest).map_or_else(Request::Refused, |arguments| Request::Command(verb, arguments));
    let holds_code = match request {
        Request::Command(Verb::Guess | Verb::Solve | Verb::Clues | Verb::Stats, _) => false,
        Request::Command(Verb::Daily, Arguments { code: Some(_), .. })
            if rest.contains(|c: char| c.is_ascii_digit()) =>
        {
            true
        }
        _ => offers_code(verb, rest),
    };
    Parsed { request, holds_code }
}

/// Answers a word that is no verb. A misspelt verb gets a suggestion but is never run, and anything else gets the menu.
fn unknown_command(word: &str, rest: &str) -> Parsed {
    let (next, after_next) = first_word(rest);
    let (meant, arguments) = match word {
        "" if symbol_count(rest).is_some() => (Verb::Guess, rest),
        "" if matches!(rest.trim_start_matches('-'), "h" | "help") => (Verb::Help, ""),
        "" => Verb::named(next).map_or((Verb::Start, rest), |verb| (verb, after_next)),
        "restart" => (Verb::Start, rest),
        "cancel" | "decline" => (Verb::Stop, rest),
        _ if word.parse::<Mode>().is_ok() => (Verb::Start, rest),
        _ => match nearest(word, &Verb::ALL, Verb::name) {
            Some(verb) if is_slip(word, verb.name()) => (verb, rest),
            _ if has_flagged_code(rest) => (Verb::Start, rest),
            _ => return Request::from(Verb::Menu).into(),
        },
    };
    let request = Request::Refused(SyntaxError::UnknownVerb { nearest: meant }.into());
    Parsed { request, holds_code: offers_code(meant, arguments) }
}

#[cfg(test)]
mod tests;
