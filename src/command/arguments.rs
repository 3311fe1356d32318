//! The modes, flags, codes and mentions that follow a verb, in any order.

use std::iter::Peekable;

use super::{Flag, Mistake, Options, Refusal, Who, nearest};
use crate::game::{Alphabet, LENGTHS, Mode, OutOfRange, Typed};
use crate::ids::PlayerId;

/// Markup and punctuation that may cling to a word.
const WRAPPING: &[char] = &['|', '`', '*', '_', '"', '\'', '(', ')', '[', ']', ',', '.', '!', '?', ';'];

#[derive(Debug, Default)]
pub struct Arguments {
    pub options: Options,
    pub code: Option<Typed>,
    pub friend: Option<Who>,
    /// Symbols that no flag claims.
    pub loose: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
enum Token<'a> {
    Flag(Flag),
    UnknownFlag(&'a str),
    Mode(Mode),
    Person(Who),
    Word(&'a str),
}

impl Arguments {
    pub fn read(text: &str) -> Result<Self, Refusal> {
        let mut arguments = Self::default();
        let mut tokens = tokens(text).into_iter().peekable();
        while let Some(token) = tokens.next() {
            match token {
                Token::Flag(flag) => arguments.read_value(flag, &mut tokens)?,
                Token::Mode(mode) => set(&mut arguments.options.mode, mode, Mistake::TwoModes)?,
                Token::Person(who) => set(&mut arguments.friend, who, Mistake::TwoFriends)?,
                Token::Word(word) if symbol_count(word).is_some() => arguments.loose.push(word.into()),
                Token::UnknownFlag(name) if Mode::named(name).is_some() => {
                    return Err(unknown_mode(name));
                }
                Token::Word(word) if flag_named(word).is_some() => return Err(unknown_flag(word)),
                Token::Word(word) => return Err(unknown_mode(word)),
                Token::UnknownFlag(name) => return Err(unknown_flag(name)),
            }
        }
        Ok(arguments)
    }

    fn read_value<'a>(
        &mut self,
        flag: Flag,
        tokens: &mut Peekable<impl Iterator<Item = Token<'a>>>,
    ) -> Result<(), Refusal> {
        let Some(Token::Word(word)) = tokens.next() else {
            return Err(Refusal::Mistyped(Mistake::MissingValue(flag)));
        };
        let twice = Mistake::GivenTwice(flag);
        let number = |range| word.parse().map_err(|_| Refusal::OutOfRange(range));
        match flag {
            Flag::Attempts => set(&mut self.options.attempts, number(OutOfRange::Attempts)?, twice),
            Flag::Length => set(&mut self.options.length, number(OutOfRange::Length)?, twice),
            Flag::Code => {
                let mut code = word.to_owned();
                let more_symbols = |token: &Token| matches!(token, Token::Word(word) if symbol_count(word).is_some());
                while let Some(Token::Word(word)) = tokens.next_if(more_symbols) {
                    code = format!("{code} {word}");
                }
                set(&mut self.code, code.as_str().into(), twice)
            }
        }
    }
}

/// Saying the same thing twice is harmless; saying two things is not.
fn set<T: PartialEq>(slot: &mut Option<T>, value: T, conflict: Mistake) -> Result<(), Refusal> {
    if slot.as_ref().is_some_and(|earlier| *earlier != value) {
        return Err(Refusal::Mistyped(conflict));
    }
    *slot = Some(value);
    Ok(())
}

fn unknown_mode(word: &str) -> Refusal {
    Refusal::Mistyped(Mistake::UnknownMode { nearest: nearest(word, Mode::ALL, Mode::name) })
}

fn unknown_flag(name: &str) -> Refusal {
    let nearest = match name {
        "tries" | "turns" | "rounds" | "guesses" => Flag::Attempts,
        "secret" => Flag::Code,
        "size" | "digits" => Flag::Length,
        _ => nearest(name, Flag::ALL, |flag| flag.names()[1]),
    };
    Refusal::Mistyped(Mistake::UnknownFlag { nearest })
}

fn flag_named(name: &str) -> Option<Flag> {
    Flag::ALL.into_iter().find(|flag| flag.names().contains(&name))
}

pub fn unwrapped(word: &str) -> &str {
    word.trim().trim_matches(WRAPPING)
}

/// How many symbols a word holds, if it could be part of a code in any mode.
pub fn symbol_count(word: &str) -> Option<usize> {
    let typed = Typed::from(word);
    let symbols = typed.symbols(Alphabet::Digits { highest: 9 }).or_else(|_| typed.symbols(Alphabet::Colours));
    symbols.ok().map(|symbols| symbols.len())
}

pub fn mention(word: &str) -> Option<PlayerId> {
    let id = word.strip_prefix("<@")?.strip_suffix('>')?.trim_start_matches('!');
    id.parse().ok().filter(|&id| id != 0).map(PlayerId)
}

fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut after_lone_dash = false;
    let words = text.split_whitespace().flat_map(|word| word.split_inclusive('>')).map(unwrapped);
    for word in words.filter(|word| !word.is_empty()) {
        let body = word.trim_start_matches('-');
        let dashed = body.len() < word.len();
        let (name, value) = body.split_at(body.find(|c: char| !c.is_alphabetic()).unwrap_or(body.len()));
        // `code:1234` is how the slash command looks, so people type that too.
        let assigned = value.starts_with([':', '=']);
        let value = unwrapped(value.trim_start_matches([':', '=']));
        let attached = (!value.is_empty()).then_some(Token::Word(value));

        if body.chars().all(|c| c == '=') {
            // A dash or an equals sign that a space has cut off from its flag.
        } else if word.starts_with('@') || word.starts_with("<@") {
            tokens.push(Token::Person(mention(word).map_or_else(|| Who::Named(word.into()), Who::Mentioned)));
        } else if let Some(flag) = flag_named(name).filter(|_| dashed || assigned || after_lone_dash) {
            tokens.push(Token::Flag(flag));
            tokens.extend(attached);
        } else if name == "mode" {
            tokens.extend(Mode::named(value).map(Token::Mode).or(attached));
        } else if let Some(code) = body.strip_prefix('c').filter(|code| dashed && symbol_count(code).is_some()) {
            tokens.extend([Token::Flag(Flag::Code), Token::Word(code)]);
        } else if dashed && !name.is_empty() {
            // Its value is kept, so that a code behind a mistyped flag is still noticed.
            tokens.push(Token::UnknownFlag(name));
            tokens.extend(attached);
        } else {
            tokens.push(Mode::named(word).map_or(Token::Word(word), Token::Mode));
        }
        after_lone_dash = body.is_empty();
    }
    tokens
}

pub fn has_code_flag(text: &str) -> bool {
    tokens(text).contains(&Token::Flag(Flag::Code))
}

/// Whether the text may give away a secret, however badly the command round it is typed.
pub fn may_hold_code(text: &str) -> bool {
    let shortest = usize::from(*LENGTHS.start());
    let mut run = 0;
    let mut flag = None;
    for token in tokens(text) {
        run = match (flag, &token) {
            (Some(Flag::Code), Token::Word(_)) => return true,
            (Some(Flag::Attempts), Token::Word(number)) if number.len() <= 3 => 0,
            (_, Token::Word(word)) => match symbol_count(word) {
                Some(count) => run + count,
                None => word.chars().filter(char::is_ascii_digit).count(),
            },
            _ => 0,
        };
        if run >= shortest {
            return true;
        }
        flag = if let Token::Flag(flag) = token { Some(flag) } else { None };
    }
    false
}
