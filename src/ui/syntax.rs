//! What is wrong with a typed command, and how to type it instead.

use super::composer::typed;
use super::{Composer, Text};
use crate::game::Mode;
use crate::language::Language;
use crate::preferences::{LONGEST_PREFIX, NOT_IN_A_PREFIX};
use crate::standings::Period;
use crate::typed::MOST_CLUES;
use crate::ui::{Dialect, Span};
use crate::vocabulary::{CluesError, LONGEST_COMMAND, Param, SyntaxError, Topic, Verb};

impl Composer<'_> {
    pub fn syntax_error(&self, error: SyntaxError) -> Text {
        let usage = |param: Param| typed(param.usage());
        match error {
            SyntaxError::TooLong => {
                say!(self, "wrong-input", reason = say!(self, "command-too-long", most = LONGEST_COMMAND))
            }
            SyntaxError::UnknownVerb { nearest } => say!(self, "unknown-command", nearest = self.command(nearest)),
            SyntaxError::UnknownMode { nearest: Some(mode) } => {
                say!(self, "unknown-mode", nearest = typed(mode.name()))
            }
            SyntaxError::UnknownMode { nearest: None } => {
                say!(self, "no-such-mode", modes = listed(Mode::ALL.map(Mode::name)))
            }
            SyntaxError::UnknownFlag { nearest: Some(flag) } => say!(self, "unknown-flag", nearest = usage(flag)),
            SyntaxError::UnknownFlag { nearest: None } => say!(self, "no-such-flag", help = self.command(Verb::Help)),
            SyntaxError::UnknownPeriod { nearest: Some(period) } => {
                let periods = Period::EACH.map(Period::name).join(", ");
                say!(self, "unknown-period", periods = periods, nearest = typed(period.name()))
            }
            SyntaxError::UnknownPeriod { nearest: None } => {
                say!(self, "no-such-period", periods = listed(Period::EACH.map(Period::name)))
            }
            SyntaxError::UnknownLanguage => {
                say!(self, "unknown-language", languages = listed(Language::all().map(Language::tag).chain(["auto"])))
            }
            SyntaxError::OnlyTodaysDaily => say!(self, "only-todays-daily", daily = self.command(Verb::Daily)),
            SyntaxError::MissingValue(param) => say!(self, "missing-value", usage = usage(param)),
            SyntaxError::GivenTwice(param) => say!(self, "given-twice", usage = typed(param.name())),
            SyntaxError::NotTaken(Verb::Start, Param::Friend) => {
                let [duel, challenge] =
                    [Verb::Duel, Verb::Challenge].map(|verb| self.command_with(verb, Param::Friend.usage()));
                say!(self, "friend-for-start", duel = duel, challenge = challenge)
            }
            SyntaxError::NotTaken(verb, param) => {
                say!(self, "not-taken", command = self.command(verb), usage = usage(param))
            }
            SyntaxError::Unexpected(Verb::Forget) => say!(self, "forget-mistyped", confirm = self.forget_confirm()),
            SyntaxError::Unexpected(verb) => self.what_it_takes(verb),
            SyntaxError::LooseValue(verb) => {
                let has_flag_and_value = |param: &Param| param.usage().starts_with('-') && param.usage().contains(' ');
                let flags: Vec<_> = verb.params().iter().copied().filter(has_flag_and_value).map(usage).collect();
                if flags.is_empty() {
                    return self.what_it_takes(verb);
                }
                say!(self, "loose-value", flags = Text::join(flags, ", "))
            }
            SyntaxError::CodeInPublic(verb) => say!(self, "code-in-public", command = self.command(verb)),
            SyntaxError::NothingToSolve => {
                say!(self, "nothing-to-solve", example = self.command_with(Verb::Solve, "7608"))
            }
            SyntaxError::ForgetIsForOneself => say!(self, "forget-is-for-oneself", forget = self.command(Verb::Forget)),
        }
    }

    fn what_it_takes(&self, verb: Verb) -> Text {
        match verb.params().first() {
            None => say!(self, "takes-nothing", command = self.command(verb)),
            Some(param) => say!(self, "takes-only", example = self.command_with(verb, param.usage())),
        }
    }

    pub fn admin_command(&self, topic: Topic, value: &str) -> Text {
        let between = if *self.dialect == Dialect::Slash { ':' } else { ' ' };
        self.command_with(Verb::Admin, &format!("{}{between}{value}", topic.name()))
    }

    pub fn admin_usage(&self, topic: Topic) -> Text {
        let values: Vec<_> = match topic {
            Topic::Channels => vec!["#a #b", "all"],
            Topic::Mode => Mode::ALL.map(Mode::name).into(),
            Topic::Prefix => {
                return say!(
                    self,
                    "admin-bad-prefix",
                    most = LONGEST_PREFIX,
                    signs = Text::from(Span::Name(NOT_IN_A_PREFIX.into()))
                );
            }
            Topic::Language => Language::all().map(Language::tag).chain(["auto"]).collect(),
            Topic::Bare => vec!["on", "off"],
            Topic::Ban | Topic::Unban | Topic::ResetPlayer => vec!["@player", "ID"],
            Topic::Reset => vec!["confirm", "@player"],
            Topic::Recap => vec!["#channel", "auto", "off"],
        };
        let command = self.admin_command(topic, "…");
        let values = Text::join(values.into_iter().map(typed), ", ");
        say!(self, "admin-usage", command = command, values = values, admin = self.command(Verb::Admin))
    }

    pub fn clues_error(&self, error: CluesError) -> Text {
        match error {
            CluesError::NoGuess => Text::join([say!(self, "clues-no-guess"), self.how_to_write_clues()], " "),
            CluesError::TooMany => say!(self, "clues-too-many", most = MOST_CLUES),
        }
    }
}

pub fn listed<'a>(words: impl IntoIterator<Item = &'a str>) -> Text {
    Text::join(words.into_iter().map(typed), ", ")
}
