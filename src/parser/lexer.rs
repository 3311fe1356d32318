//! Splitting what follows a verb into flags, modes, people and other words.

use crate::game::Mode;
use crate::ids::PlayerId;
use crate::typed::{Typed, is_slip};
use crate::vocabulary::{Param, Who};

/// Markup and punctuation that may cling to a word.
const WRAPPING: &[char] = &['|', '`', '*', '_', '"', '\'', '(', ')', '[', ']', ',', '.', '!', '?', ';'];

/// The params that are typed with a dash before them.
pub const FLAGS: [Param; 9] = [
    Param::Code,
    Param::Attempts,
    Param::Length,
    Param::Symbols,
    Param::Repeats,
    Param::Hard,
    Param::Minutes,
    Param::Rounds,
    Param::RacesOnly,
];

/// The params whose value speaks for itself, so that their name is only a label copied from a slash command.
const LABELS: [Param; 5] = [Param::Mode, Param::Difficulty, Param::Friend, Param::Player, Param::Period];

/// The params that need no dash.
const UNDASHED: [Param; 8] = [
    Param::Repeats,
    Param::Hard,
    Param::RacesOnly,
    Param::Words,
    Param::Language,
    Param::Hide,
    Param::Remind,
    Param::Confirm,
];

#[derive(Clone, Debug, PartialEq)]
pub enum Lexeme<'a> {
    Flag(Param),
    UnknownFlag(&'a str),
    Mode(Mode),
    Person(Who),
    Word(&'a str),
}

pub fn flag_named(name: &str) -> Option<Param> {
    match name {
        "c" => Some(Param::Code),
        "t" => Some(Param::Attempts),
        "l" => Some(Param::Length),
        "s" | "colors" | "colours" => Some(Param::Symbols),
        _ => FLAGS.into_iter().find(|flag| flag.name() == name),
    }
}

pub fn unwrapped(word: &str) -> &str {
    word.trim().trim_matches(WRAPPING)
}

pub fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()))
}

pub fn switch(word: &str) -> Option<bool> {
    match word {
        "on" | "true" | "yes" => Some(true),
        "off" | "false" | "no" => Some(false),
        _ => None,
    }
}

pub fn is_like_a_mode(word: &str) -> bool {
    Mode::ALL.into_iter().any(|mode| is_slip(word, mode.name()))
}

pub fn symbol_count(word: &str) -> Option<usize> {
    Typed::from(word).symbol_count()
}

pub fn mention(word: &str) -> Option<PlayerId> {
    let id = word.strip_prefix("<@")?.strip_suffix('>')?.trim_start_matches('!');
    id.parse().ok().filter(|&id| id != 0).map(PlayerId)
}

pub fn lexemes(text: &str) -> Vec<Lexeme<'_>> {
    let mut lexemes = Vec::new();
    let mut after_lone_dash = false;
    let words = text.split_whitespace().flat_map(|word| word.split_inclusive('>')).map(unwrapped);
    for word in words.filter(|word| !word.is_empty()) {
        let body = word.trim_start_matches('-');
        let is_dashed = body.len() < word.len();
        let (name, value) = match body.strip_prefix(Param::RacesOnly.name()) {
            Some(value) => (Param::RacesOnly.name(), value),
            None => first_word(body),
        };
        // `code:1234` is how a slash command looks, so people type and paste that too.
        let is_assigned = value.starts_with([':', '=']);
        let value = unwrapped(value.trim_start_matches([':', '=']));
        let attached = (!value.is_empty()).then_some(Lexeme::Word(value));
        let named = |params: &[Param]| params.iter().copied().find(|param| param.name() == name);
        let flag = flag_named(name).filter(|_| is_dashed || is_assigned || after_lone_dash);

        if body.chars().all(|c| c == '=') {
            // A space has cut this dash or equals sign off from its flag.
        } else if matches!(body, "no-repeats" | "no-repeat" | "norepeats") {
            lexemes.extend([Lexeme::Flag(Param::Repeats), Lexeme::Word("off")]);
        } else if name == "repeats" && lexemes.last() == Some(&Lexeme::Word("no")) {
            lexemes.pop();
            lexemes.extend([Lexeme::Flag(Param::Repeats), Lexeme::Word("off")]);
        } else if let Some(flag) = flag.or(named(&UNDASHED)) {
            lexemes.push(Lexeme::Flag(flag));
            lexemes.extend(attached);
        } else if named(&LABELS).is_some() && (is_dashed || is_assigned || name == "mode") {
            lexemes.extend(attached.map(|_| value_of(value)));
        } else if let Some(code) = body.strip_prefix('c').filter(|code| is_dashed && symbol_count(code).is_some()) {
            lexemes.extend([Lexeme::Flag(Param::Code), Lexeme::Word(code)]);
        } else if is_dashed && !name.is_empty() {
            // An unknown flag's value is kept, so that a code behind a mistyped flag is still noticed.
            lexemes.push(Lexeme::UnknownFlag(name));
            lexemes.extend(attached);
        } else {
            lexemes.push(value_of(word));
        }
        after_lone_dash = body.is_empty();
    }
    lexemes
}

fn value_of(word: &str) -> Lexeme<'_> {
    if word.starts_with('@') || word.starts_with("<@") {
        let named = || Who::Named(word.trim_start_matches('@').into());
        return Lexeme::Person(mention(word).map_or_else(named, Who::Mentioned));
    }
    word.parse().map_or(Lexeme::Word(word), Lexeme::Mode)
}
