//! The modes, flags, codes and mentions that follow a verb, in any order.

use std::iter::Peekable;

use super::lexer::{FLAGS, Lexeme, flag_named, is_like_a_mode, lexemes, mention, switch, symbol_count, unwrapped};
use super::secrets::{offers_code, spells_colours};
use crate::game::{Difficulty, Mode, RulesError};
use crate::matches::NotAllowed;
use crate::standings::Period;
use crate::typed::{is_slip, language_choice, nearest};
use crate::vocabulary::{Arguments, Param, RequestRefusal, SyntaxError, Verb, Who};

type Lexemes<'a> = Peekable<std::vec::IntoIter<Lexeme<'a>>>;

pub fn read(verb: Verb, text: &str) -> Result<Arguments, RequestRefusal> {
    let mut arguments = Arguments::default();
    let word = unwrapped(text);
    match (verb, word) {
        (Verb::Admin, _) => arguments.changes.extend(super::admin::read(text)),
        (_, "") => {}
        (Verb::Hint, "daily") | (Verb::Daily, "hint") => return Err(NotAllowed::NoHintsInDaily.into()),
        (Verb::Daily, _)
            if !text.contains(char::is_numeric) && symbol_count(text).is_none() && !offers_code(verb, text) =>
        {
            return Err(SyntaxError::OnlyTodaysDaily.into());
        }
        // A guess and a name may hold anything, so they are not split into words.
        (Verb::Guess | Verb::Daily, _) => arguments.code = Some(without_label(text, Param::Code).into()),
        (Verb::Stats, _) => {
            let name = without_label(text, Param::Player);
            let named = || Who::Named(name.trim_start_matches('@').into());
            arguments.who = Some(mention(unwrapped(name)).map_or_else(named, Who::Mentioned));
        }
        (Verb::Duel, _) => {
            let rest;
            (arguments.bot, rest) = without_bot(text);
            return ArgumentReader { verb, text: &rest, arguments, loose: Vec::new() }.read();
        }
        (Verb::Clues, _) => {
            let (flags, clues) = flags_and_clues(text);
            arguments.code = (!unwrapped(&clues).is_empty()).then(|| clues.as_str().into());
            return ArgumentReader { verb, text: &flags, arguments, loose: Vec::new() }.read();
        }
        (Verb::Help | Verb::Rules, _) if !has_mode_in_mind(text) => {}
        _ => return ArgumentReader { verb, text, arguments, loose: Vec::new() }.read(),
    }
    Ok(arguments)
}

/// Drops the `code:` that people copy from a slash command.
fn without_label(text: &str, param: Param) -> &str {
    let text = text.trim();
    text.strip_prefix(param.name()).and_then(|rest| rest.strip_prefix(':')).map_or(text, str::trim)
}

/// Gives the bot's level, if `bot` is there, and the rest of the text. Beside `bot`, `hard` with no dash is a level and
/// not a rule.
fn without_bot(text: &str) -> (Option<Difficulty>, String) {
    let is_bot = |word: &str| unwrapped(word) == "bot" || word.starts_with("bot:");
    if !text.split_whitespace().any(is_bot) {
        return (None, text.into());
    }
    let level_in = |word: &str| unwrapped(word.trim_start_matches("bot:")).parse().ok();
    let level = text.split_whitespace().find_map(level_in).unwrap_or(Difficulty::USUAL_FOR_BOT);
    let others = text.split_whitespace().filter(|word| !is_bot(word) && level_in(word) != Some(level));
    (Some(level), others.collect::<Vec<_>>().join(" "))
}

/// Splits the text into its mode and flags, and its clues. The clues keep their line breaks.
fn flags_and_clues(text: &str) -> (String, String) {
    let words: Vec<_> = text.split_inclusive(char::is_whitespace).collect();
    let mut is_flag = Vec::new();
    let mut wants_number = false;
    let mut has_clues = false;
    for word in &words {
        // "1 bull 0 cows" and "2 bulls" are clues, so that mode's name counts only before them.
        let looks_like_one = match lexemes(word)[..] {
            [] => word.trim().is_empty(),
            [Lexeme::Mode(mode)] => mode != Mode::Bulls || !has_clues,
            [Lexeme::Flag(_) | Lexeme::UnknownFlag(_), ..] => true,
            [Lexeme::Word(word)] => wants_number || switch(word).is_some(),
            _ => false,
        };
        if !word.trim().is_empty() {
            wants_number =
                matches!(lexemes(word)[..], [Lexeme::Flag(Param::Attempts | Param::Length | Param::Symbols)]);
        }
        has_clues |= !looks_like_one;
        is_flag.push(looks_like_one);
    }
    // A pasted riddle has words such as "no" and "hard" too, so flags stand before the clues or after them.
    let first = is_flag.iter().position(|is_flag| !is_flag).unwrap_or(words.len());
    let end = is_flag.iter().rposition(|is_flag| !is_flag).map_or(first, |last| last + 1);
    let flags = format!("{} {}", words[..first].concat(), words[end..].concat());
    (flags, words[first..end].concat())
}

fn has_mode_in_mind(text: &str) -> bool {
    lexemes(text).iter().any(|lexeme| match *lexeme {
        Lexeme::Word(word) | Lexeme::UnknownFlag(word) => is_like_a_mode(word),
        _ => matches!(lexeme, Lexeme::Mode(_)),
    })
}

struct ArgumentReader<'a> {
    verb: Verb,
    text: &'a str,
    arguments: Arguments,
    /// Words that could be part of a code, and that follow no flag.
    loose: Vec<&'a str>,
}

impl<'a> ArgumentReader<'a> {
    fn read(mut self) -> Result<Arguments, RequestRefusal> {
        if matches!(self.verb, Verb::Challenge | Verb::Duel) && offers_code(self.verb, self.text) {
            return Err(SyntaxError::CodeInPublic(self.verb).into());
        }
        let mut lexemes = lexemes(self.text).into_iter().peekable();
        while let Some(lexeme) = lexemes.next() {
            match lexeme {
                Lexeme::Flag(Param::Hard) if self.verb == Verb::Puzzle => self.read_word(Param::Hard.name())?,
                Lexeme::UnknownFlag(name @ ("easy" | "medium")) if self.verb == Verb::Puzzle => self.read_word(name)?,
                Lexeme::Flag(flag) => self.read_flag(flag, &mut lexemes)?,
                Lexeme::Mode(mode) => set(self.verb, Param::Mode, &mut self.arguments.options.mode, mode)?,
                Lexeme::Person(_) if self.verb == Verb::Forget => return Err(SyntaxError::ForgetIsForOneself.into()),
                Lexeme::Person(who) => set(self.verb, Param::Friend, &mut self.arguments.who, who)?,
                Lexeme::UnknownFlag(name) if name.parse::<Mode>().is_ok() => return Err(unknown_mode(name)),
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
        if let Some(difficulty) = word.parse::<Difficulty>().ok().filter(|_| takes(Param::Difficulty)) {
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
            _ => word.parse().ok(),
        };
        let unknown = || SyntaxError::UnknownPeriod { nearest: nearest(word, &Period::EACH, Period::name) };
        set(self.verb, Param::Period, &mut self.arguments.period, period.ok_or_else(unknown)?)
    }

    fn read_flag(&mut self, flag: Param, rest: &mut Lexemes<'a>) -> Result<(), RequestRefusal> {
        let verb = self.verb;
        let Arguments { options, code, minutes, rounds, races_only, words, language, hide, remind, confirm, .. } =
            &mut self.arguments;
        match flag {
            Param::Attempts => set(verb, flag, &mut options.attempts, number(flag, rest, RulesError::Attempts.into())?),
            Param::Length => set(verb, flag, &mut options.length, number(flag, rest, RulesError::Length.into())?),
            Param::Symbols => set(verb, flag, &mut options.symbols, number(flag, rest, RulesError::Symbols.into())?),
            Param::Minutes => set(verb, flag, minutes, number(flag, rest, RequestRefusal::BadMinutes)?),
            // Outside a party, people who type `--rounds` mean the attempts.
            Param::Rounds if verb != Verb::Party => {
                Err(SyntaxError::UnknownFlag { nearest: Some(Param::Attempts) }.into())
            }
            Param::Rounds => set(verb, flag, rounds, number(flag, rest, RequestRefusal::BadRounds)?),
            Param::Repeats => set(verb, flag, &mut options.repeats, is_switched_on(rest)),
            Param::Hard => set(verb, flag, &mut options.hard, is_switched_on(rest)),
            Param::RacesOnly => set(verb, flag, races_only, is_switched_on(rest)),
            Param::Words => set(verb, flag, words, is_switched_on(rest)),
            Param::Hide => set(verb, flag, hide, is_switched_on(rest)),
            Param::Remind => set(verb, flag, remind, is_switched_on(rest)),
            Param::Confirm => set(verb, flag, confirm, is_switched_on(rest)),
            Param::Language => {
                let choice = next_word_if(rest, |_| true).and_then(language_choice);
                set(verb, flag, language, choice.ok_or(SyntaxError::UnknownLanguage)?)
            }
            Param::Code => {
                let mut parts = vec![next_word_if(rest, |_| true).ok_or(SyntaxError::MissingValue(flag))?];
                while let Some(part) = next_word_if(rest, |word| symbol_count(word).is_some()) {
                    parts.push(part);
                }
                set(verb, flag, code, parts.join(" ").as_str().into())
            }
            // These params are recognised by their values, so their names can be passed over.
            Param::Mode | Param::Difficulty | Param::Friend | Param::Bot | Param::Player | Param::Period => Ok(()),
        }
    }
}

fn next_word_if<'a>(rest: &mut Lexemes<'a>, wanted: fn(&str) -> bool) -> Option<&'a str> {
    match rest.next_if(|lexeme| matches!(lexeme, Lexeme::Word(word) if wanted(word))) {
        Some(Lexeme::Word(word)) => Some(word),
        _ => None,
    }
}

fn number(flag: Param, rest: &mut Lexemes, if_bad: RequestRefusal) -> Result<usize, RequestRefusal> {
    let word = next_word_if(rest, |_| true).ok_or(SyntaxError::MissingValue(flag))?;
    word.parse().map_err(|_| if_bad)
}

/// Reads the value of a switch. A switch with no value is on.
fn is_switched_on(rest: &mut Lexemes) -> bool {
    next_word_if(rest, |word| switch(word).is_some()).and_then(switch).unwrap_or(true)
}

/// Stores an argument, if the verb takes it. The same value may be given twice, but two different values are refused.
fn set<T: PartialEq>(verb: Verb, param: Param, given: &mut Option<T>, value: T) -> Result<(), RequestRefusal> {
    if verb.params().is_empty() {
        return Err(SyntaxError::Unexpected(verb).into());
    }
    if !verb.params().contains(&param) {
        return Err(SyntaxError::NotTaken(verb, param).into());
    }
    if given.as_ref().is_some_and(|earlier| *earlier != value) {
        return Err(SyntaxError::GivenTwice(param).into());
    }
    *given = Some(value);
    Ok(())
}

fn unknown_mode(word: &str) -> RequestRefusal {
    SyntaxError::UnknownMode { nearest: nearest(word, &Mode::ALL, Mode::name) }.into()
}

fn unknown_flag(name: &str) -> RequestRefusal {
    let meant = match name {
        "tries" | "turns" | "guesses" => Some(Param::Attempts),
        "secret" => Some(Param::Code),
        "size" | "digits" => Some(Param::Length),
        "time" | "m" | "min" | "mins" => Some(Param::Minutes),
        _ => flag_named(name),
    };
    SyntaxError::UnknownFlag { nearest: meant.or_else(|| nearest(name, &FLAGS, Param::name)) }.into()
}
