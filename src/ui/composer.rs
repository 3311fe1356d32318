//! Who reads a screen, and the small pieces of text that all screens share.

use jiff::{SignedDuration, Timestamp};

use super::names::{LONGEST_NAME, printable};
use super::{Block, Screen, Span, Text};
use crate::ids::{ChannelId, PlayerId};
use crate::language::Language;
use crate::matches::contest::Ends;
use crate::matches::{Person, Player};
use crate::vocabulary::{Context, Param, Verb};

/// The form in which commands are suggested.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dialect {
    Prefix(String),
    Slash,
    /// One game in a terminal, where a line is a guess and there are no buttons.
    Bare,
}

#[derive(Clone, Copy)]
pub struct Composer<'a> {
    pub language: Language,
    pub dialect: &'a Dialect,
    /// Whether boards are given as sentences, for a screen reader.
    pub words: bool,
    /// The request that is being answered, or `None` for a message that nobody asked for.
    pub asker: Option<&'a Context>,
    pub now: Timestamp,
}

impl<'a> Composer<'a> {
    /// Makes a composer for messages that nobody asked for. Their boards are drawn in signs, not in words.
    pub fn new(language: Language, dialect: &'a Dialect, now: Timestamp) -> Self {
        Self { language, dialect, words: false, asker: None, now }
    }

    pub fn for_asker(language: Language, dialect: &'a Dialect, words: bool, asker: &'a Context) -> Self {
        Self { language, dialect, words, asker: Some(asker), now: asker.now }
    }

    /// Makes a short answer. In public it begins with the asker's name, since several people may be waiting for one.
    pub fn addressed(&self, text: Text) -> Screen {
        match self.asker.filter(|asker| !asker.is_private()) {
            Some(asker) => say!(self, "addressed", name = self.player(&asker.player), text = text).into(),
            None => text.into(),
        }
    }

    /// Whether this is the one game of `mastermind play`, which has no other players and no standings.
    pub fn is_bare(&self) -> bool {
        *self.dialect == Dialect::Bare
    }

    pub fn is_in_dm(&self) -> bool {
        self.asker.is_some_and(|asker| asker.place.is_bot_dm())
    }

    pub fn name(&self, name: Option<&str>, width: usize) -> Text {
        name.and_then(|name| printable(name, width))
            .map_or_else(|| say!(self, "someone"), |name| Span::Name(name).into())
    }

    pub fn player(&self, player: &Player) -> Text {
        self.name(Some(&player.name), LONGEST_NAME)
    }

    pub fn person(&self, person: &Person) -> Text {
        self.person_within(person, LONGEST_NAME)
    }

    pub fn mention(&self, id: PlayerId) -> Text {
        self.person(&Person::Invited(id))
    }

    pub fn person_within(&self, person: &Person, width: usize) -> Text {
        match person {
            Person::Known(player) => self.name(Some(&player.name), width),
            Person::Invited(id) => Span::Mention(*id, say!(self, "a-friend").plain()).into(),
            Person::Forgotten => self.name(None, width),
        }
    }

    pub fn people(&self, people: &[&Person]) -> Text {
        match *people {
            [] => self.name(None, LONGEST_NAME),
            [only] => self.person(only),
            [first, second] => say!(self, "names-two", first = self.person(first), second = self.person(second)),
            [first, second, third] => {
                let [first, second, third] = [first, second, third].map(|person| self.person(person));
                say!(self, "names-three", first = first, second = second, third = third)
            }
            [first, ..] => say!(self, "names-many", first = self.person(first), others = people.len() - 1),
        }
    }

    /// Says how many items a list leaves off. The text is empty if it shows them all.
    pub fn and_more(&self, all: usize, shown: usize) -> Text {
        if all > shown { say!(self, "and-more", count = all - shown) } else { Text::default() }
    }

    pub fn command(&self, verb: Verb) -> Text {
        self.command_with(verb, "")
    }

    pub fn command_with(&self, verb: Verb, arguments: &str) -> Text {
        let name = verb.name();
        let command = match (self.dialect, verb) {
            (Dialect::Prefix(prefix), Verb::Guess) => format!("{prefix}guess"),
            (Dialect::Prefix(prefix), _) => format!("{prefix}mastermind {name}"),
            (Dialect::Slash, Verb::Guess) => "/guess".into(),
            (Dialect::Slash, Verb::Admin) => "/mastermind-admin".into(),
            (Dialect::Slash, _) => format!("/mastermind {name}"),
            (Dialect::Bare, Verb::Guess) => String::new(),
            (Dialect::Bare, _) => name.into(),
        };
        typed(format!("{command} {arguments}").trim())
    }

    /// A command with one value, which has a label in its slash form.
    pub fn command_with_value(&self, verb: Verb, param: Param, value: &str) -> Text {
        match self.dialect {
            Dialect::Slash => self.command_with(verb, &format!("{}:{value}", param.name())),
            _ => self.command_with(verb, value),
        }
    }

    pub fn forget_confirm(&self) -> Text {
        self.command_with(Verb::Forget, if *self.dialect == Dialect::Slash { "confirm:True" } else { "confirm" })
    }

    pub fn decimal(&self, number: f64) -> String {
        format!("{number:.1}").replace('.', &say!(self, "decimal-separator").plain())
    }

    /// Words a duration. It is rounded up, so that whoever waits that long is not too early.
    pub fn duration(&self, duration: SignedDuration) -> Text {
        let seconds = (duration.as_secs_f64().ceil() as usize).max(1);
        match seconds {
            ..60 => say!(self, "seconds", count = seconds),
            60..=5400 => say!(self, "minutes", count = seconds.div_ceil(60)),
            _ => say!(self, "hours", count = seconds.div_ceil(3600)),
        }
    }

    pub fn end_time(&self, ends: Ends) -> Text {
        self.time(match ends {
            Ends::At(deadline) => deadline,
            Ends::After(length) => self.now + length,
        })
    }

    pub fn time(&self, time: Timestamp) -> Text {
        let from_now = say!(self, "time-from-now", duration = self.duration(time.duration_since(self.now)));
        Span::Time(time, from_now.plain()).into()
    }
}

pub fn typed(text: &str) -> Text {
    Span::Typed(text.into()).into()
}

pub fn lines(texts: impl IntoIterator<Item = Text>) -> Vec<Block> {
    texts.into_iter().map(Block::Line).collect()
}

pub fn channels(ids: impl IntoIterator<Item = ChannelId>) -> Text {
    Text::join(ids.into_iter().map(|id| Span::Channel(id).into()), ", ")
}
