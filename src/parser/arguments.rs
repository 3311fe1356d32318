//! The modes, flags, codes and mentions that follow a verb, in any order.

use std::iter::Peekable;

use super::lexer::{FLAGS, Lexeme, flag_named, lexemes, mention, symbol_count, unwrapped};
use super::secrets::{offers_code, spells_colours};
use crate::game::{Difficulty, Mode, RulesError};
use crate::standings::Period;
use crate::typed::{is_slip, language_choice, nearest};
use crate::vocabulary::{Arguments, Param, RequestRefusal, SyntaxError, Verb, Who};

impl From<SyntaxError> for RequestRefusal {
    fn from(error: SyntaxError) -> Self {
        Self::Mistyped(error)
    }
}

pub fn read(verb: Verb, text: &str) -> Result<Arguments, RequestRefusal> {
    let (mut arguments, word) = (Arguments::default(), unwrapped(text));
    match (verb, word) {
        (Verb::Admin, _) => arguments.changes.extend(super::admin::read(text)),
        (_, "") => {}
        (Verb::Hint, "daily") | (Verb::Daily, "hint") => return Err(RequestRefusal::NoHintsInDaily),
        // A guess and a name may hold anything, so they are not split into words.
        (Verb::Guess | Verb::Daily, _) => arguments.code = Some(without_label(text, Param::Code).into()),
        (Verb::Stats, _) => {
            let name = without_label(text, Param::Player);
            let named = || Who::Named(name.trim_start_matches('@').into());
            arguments.who = Some(mention(unwrapped(name)).map_or_else(named, Who::Mentioned));
        }
        (Verb::Help, _) if !has_mode_in_mind(text) => {}
        _ => return Reader { verb, text, arguments, loose: Vec::new() }.read(),
    }
    Ok(arguments)
}

/// Drops the `code:` that people copy from a slash command.
fn without_label(text: &str, param: Param) -> &str {
    let text = text.trim();
    text.strip_prefix(param.name()).and_then(|rest| rest.strip_prefix(':')).map_or(text, str::trim)
}

pub fn is_like_a_mode(word: &str) -> bool {
    Mode::ALL.into_iter().any(|mode| is_slip(word, mode.name()))
}

fn has_mode_in_mind(text: &str) -> bool {
    lexemes(text).iter().any(|lexeme| match *lexeme {
        Lexeme::Word(word) | Lexeme::UnknownFlag(word) => is_like_a_mode(word),
        _ => matches!(lexeme, Lexeme::Mode(_)),
    })
}

struct Reader<'a> {
    verb: Verb,
    text: &'a str,
    arguments: Arguments,
    /// Symbols that no flag claims.
    loose: Vec<&'a str>,
}

impl<'a> Reader<'a> {
    fn read(mut self) -> Result<Arguments, RequestRefusal> {
        if matches!(self.verb, Verb::Challenge | Verb::Duel) && offers_code(self.verb, self.text) {
            return Err(SyntaxError::CodeInPublic(self.verb).into());
        }
        let mut lexemes = lexemes(self.text).into_iter().peekable();
        while let Some(lexeme) = lexemes.next() {
            match lexeme {
                Lexeme::Flag(Param::Hard) if self.verb == Verb::Puzzle => self.read_word(Param::Hard.name())?,
                Lexeme::UnknownFlag(name @ "easy") if self.verb == Verb::Puzzle => self.read_word(name)?,
                Lexeme::Flag(flag) => self.read_flag(flag, &mut lexemes)?,
                Lexeme::Mode(mode) => set(self.verb, Param::Mode, &mut self.arguments.options.mode, mode)?,
                Lexeme::Person(_) if self.verb == Verb::Forget => return Err(SyntaxError::ForgetIsForOneself.into()),
                Lexeme::Person(who) => set(self.verb, Param::Friend, &mut self.arguments.who, who)?,
                Lexeme::UnknownFlag(name) if Mode::named(name).is_some() => return Err(unknown_mode(name)),
                Lexeme::UnknownFlag(name) => return Err(unknown_flag(name)),
                Lexeme::Word(word) => self.read_word(word)?,
            }
        }
        match self.verb {
            _ if self.loose.is_empty() => {}
            Verb::Solve => set(self.verb, Param::Code, &mut self.arguments.code, self.loose.join(" ").as_str().into())?,
            _ => return Err(SyntaxError::LooseValue(self.verb).into()),
        }
        Ok(self.arguments)
    }

    fn read_word(&mut self, word: &'a str) -> Result<(), RequestRefusal> {
        let takes = |param| self.verb.params().contains(&param);
        if takes(Param::Period) && !is_like_a_mode(word) {
            return self.read_period(word);
        }
        if let Some(difficulty) = Difficulty::named(word).filter(|_| takes(Param::Difficulty)) {
            return set(self.verb, Param::Difficulty, &mut self.arguments.difficulty, difficulty);
        }
        if self.verb == Verb::Forget && word != "me" && !is_slip(word, Param::Confirm.name()) {
            return Err(SyntaxError::ForgetIsForOneself.into());
        }
        if !takes(Param::Mode) {
            return Err(SyntaxError::Unexpected(self.verb).into());
        }
        if symbol_count(word).is_some() && (self.verb == Verb::Solve || !spells_colours(word)) {
            self.loose.push(word);
            Ok(())
        } else if flag_named(word).is_some() {
            Err(unknown_flag(word))
        } else if takes(Param::Friend) && !is_like_a_mode(word) {
            Err(RequestRefusal::FriendNotPicked)
        } else if spells_colours(word) && offers_code(self.verb, self.text) {
            Err(SyntaxError::LooseValue(self.verb).into())
        } else {
            Err(unknown_mode(word))
        }
    }

    fn read_period(&mut self, word: &str) -> Result<(), RequestRefusal> {
        let period = match word {
            "this" | "time" => return Ok(()),
            "day" | "tonight" => Some(Period::Today),
            _ => Period::named(word),
        };
        let unknown = || SyntaxError::UnknownPeriod { nearest: nearest(word, Period::EACH, Period::name) };
        set(self.verb, Param::Period, &mut self.arguments.period, period.ok_or_else(unknown)?)
    }

    fn read_flag(
        &mut self,
        flag: Param,
        rest: &mut Peekable<impl Iterator<Item = Lexeme<'a>>>,
    ) -> Result<(), RequestRefusal> {
        let (verb, arguments) = (self.verb, &mut self.arguments);
        let mut next_word_if = |wanted: fn(&str) -> bool| match rest
            .next_if(|lexeme| matches!(lexeme, Lexeme::Word(word) if wanted(word)))
        {
            Some(Lexeme::Word(word)) => Some(word),
            _ => None,
        };
        let (slot, bad_number) = match flag {
            Param::Attempts => (&mut arguments.options.attempts, RequestRefusal::BadRules(RulesError::Attempts)),
            Param::Length => (&mut arguments.options.length, RequestRefusal::BadRules(RulesError::Length)),
            Param::Symbols => (&mut arguments.options.symbols, RequestRefusal::BadRules(RulesError::Symbols)),
            Param::Minutes => (&mut arguments.minutes, RequestRefusal::BadMinutes),
            Param::Language => {
                let language = next_word_if(|_| true).and_then(language_choice).ok_or(SyntaxError::UnknownLanguage)?;
                return set(verb, flag, &mut arguments.language, language);
            }
            Param::Code => {
                let mut words = vec![next_word_if(|_| true).ok_or(SyntaxError::MissingValue(flag))?];
                words.extend(std::iter::from_fn(|| next_word_if(|word| symbol_count(word).is_some())));
                return set(verb, flag, &mut arguments.code, words.join(" ").as_str().into());
            }
            _ => {
                let is_on = next_word_if(|word| switch(word).is_some()).and_then(switch).unwrap_or(true);
                let slot = match flag {
                    Param::Repeats => &mut arguments.options.repeats,
                    Param::Hard => &mut arguments.options.hard,
                    Param::Words => &mut arguments.words,
                    _ => &mut arguments.confirm,
                };
                return set(verb, flag, slot, is_on);
            }
        };
        let word = next_word_if(|_| true).ok_or(SyntaxError::MissingValue(flag))?;
        set(verb, flag, slot, word.parse().map_err(|_| bad_number)?)
    }
}

pub fn switch(word: &str) -> Option<bool> {
    match word {
        "on" | "true" | "yes" => Some(true),
        "off" | "false" | "no" => Some(false),
        _ => None,
    }
}

/// Saying the same thing twice is harmless; saying two things is not.
fn set<T: PartialEq>(verb: Verb, param: Param, slot: &mut Option<T>, value: T) -> Result<(), RequestRefusal> {
    if verb.params().is_empty() {
        return Err(SyntaxError::Unexpected(verb).into());
    }
    if !verb.params().contains(&param) {
        return Err(SyntaxError::NotTaken(verb, param).into());
    }
    if slot.as_ref().is_some_and(|earlier| *earlier != value) {
        return Err(SyntaxError::GivenTwice(param).into());
    }
    *slot = Some(value);
    Ok(())
}

fn unknown_mode(word: &str) -> RequestRefusal {
    SyntaxError::UnknownMode { nearest: nearest(word, Mode::ALL, Mode::name) }.into()
}

fn unknown_flag(name: &str) -> RequestRefusal {
    let nearest = match name {
        "tries" | "turns" | "rounds" | "guesses" => Param::Attempts,
        "secret" => Param::Code,
        "size" | "digits" => Param::Length,
        "time" | "m" | "min" | "mins" => Param::Minutes,
        _ => flag_named(name).unwrap_or_else(|| nearest(name, FLAGS, Param::name)),
    };
    SyntaxError::UnknownFlag { nearest }.into()
}
