//! Turns a catalogue's messages into text with styled pieces.

use std::borrow::Cow;

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Span, Text};
use crate::language::Language;

/// Fluent works on strings, so a character from the private use area holds the place of each
/// styled argument in its output. Players' text never passes through it.
const FIRST_ARGUMENT: u32 = 0xe001;

pub enum Argument {
    /// A number, by which a message can choose its plural form.
    Number(usize),
    /// A fixed word, by which a message can choose a variant.
    Word(&'static str),
    Text(Text),
}

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl From<&'static str> for Argument {
    fn from(word: &'static str) -> Self {
        Self::Word(word)
    }
}

impl From<String> for Argument {
    fn from(words: String) -> Self {
        Self::Text(words.into())
    }
}

impl From<Text> for Argument {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}

impl Language {
    /// Gives the message with this id. An argument that is `some_name` here is `$some-name` in the catalogue.
    pub fn say(self, id: &str, arguments: Vec<(&'static str, Argument)>) -> Text {
        let mut values = FluentArgs::with_capacity(arguments.len());
        let mut texts = Vec::new();
        for (name, argument) in arguments {
            let value: FluentValue = match argument {
                Argument::Number(number) => number.into(),
                Argument::Word(word) => word.into(),
                Argument::Text(text) => {
                    texts.push(text);
                    char::from_u32(FIRST_ARGUMENT + texts.len() as u32 - 1).map(String::from).into()
                }
            };
            values.set(if name.contains('_') { Cow::Owned(name.replace('_', "-")) } else { name.into() }, value);
        }
        let words = self.format(id, Some(&values));
        if texts.is_empty() && !words.contains('*') && !words.is_empty() {
            words.into()
        } else {
            into_spans(&words, &texts)
        }
    }
}

fn into_spans(words: &str, texts: &[Text]) -> Text {
    let text_at = |c: char| texts.get(u32::from(c).checked_sub(FIRST_ARGUMENT)? as usize);
    let mut spans = Vec::new();
    for (index, part) in words.split("**").enumerate() {
        if index > 0 {
            spans.push(Span::Bold);
        }
        for piece in part.split_inclusive(|c| text_at(c).is_some()) {
            let text = piece.chars().next_back().and_then(text_at);
            let plain = piece.trim_end_matches(|c| text_at(c).is_some());
            if !plain.is_empty() {
                spans.push(Span::Plain(plain.into()));
            }
            spans.extend(text.into_iter().flat_map(|text| text.0.iter().cloned()));
        }
    }
    Text(spans)
}

#[cfg(test)]
mod tests;
