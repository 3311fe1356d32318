//! A game as it is asked for: a mode, and changes to its rules.

use super::id_parts::{self, IdParts, InId};
use crate::game::{Mode, Repeats, Rules, RulesError, UncheckedRules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub mode: Option<Mode>,
    pub attempts: Option<usize>,
    pub length: Option<usize>,
    pub symbols: Option<usize>,
    /// Whether the secret may repeat a symbol.
    pub repeats: Option<bool>,
    pub hard: Option<bool>,
}

impl Options {
    pub fn of_mode(mode: Mode) -> Self {
        Self { mode: Some(mode), ..Self::default() }
    }

    pub fn rules(self, default_mode: Mode) -> Result<Rules, RulesError> {
        let usual = UncheckedRules::from(self.mode.unwrap_or(default_mode).rules());
        Rules::new(UncheckedRules {
            attempts: self.attempts.unwrap_or(usual.attempts),
            length: self.length.unwrap_or(usual.length),
            symbols: self.symbols.unwrap_or(usual.symbols),
            repeats: match (self.repeats, usual.repeats) {
                (Some(true), _) => Repeats::Anywhere,
                (Some(false), Repeats::Anywhere) => Repeats::InGuesses,
                (_, repeats) => repeats,
            },
            hard: self.hard.unwrap_or(usual.hard),
            ..usual
        })
    }
}

/// Options are written as six parts, and an option that was not given is an empty part.
impl InId for Options {
    fn write(&self, id: &mut String) {
        fn part(value: Option<impl ToString>) -> String {
            value.map(|value| value.to_string()).unwrap_or_default()
        }
        let Self { mode, attempts, length, symbols, repeats, hard } = *self;
        let parts = [part(mode), part(attempts), part(length), part(symbols), part(repeats), part(hard)];
        id_parts::push(id, parts.join(":"));
    }

    fn read(parts: &mut IdParts) -> Option<Self> {
        Some(Self {
            mode: parts.next()?.parse().ok(),
            attempts: parts.next()?.parse().ok(),
            length: parts.next()?.parse().ok(),
            symbols: parts.next()?.parse().ok(),
            repeats: parts.next()?.parse().ok(),
            hard: parts.next()?.parse().ok(),
        })
    }
}
