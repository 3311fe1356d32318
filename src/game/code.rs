//! A row of symbols, and one that must not be printed.

use serde::{Deserialize, Serialize};
use std::fmt;

/// The most symbols that a code of any game has.
pub const MAX_LENGTH: usize = 6;

/// Up to six symbols, each a digit. [`Rules`](super::Rules) decides whether it is legal in a game.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Code {
    symbols: [u8; MAX_LENGTH],
    length: u8,
}

impl Code {
    pub(crate) const EMPTY: Self = Self { symbols: [0; MAX_LENGTH], length: 0 };

    /// Gives this code with one more symbol. The caller must not go past the length that its rules allow.
    pub(crate) fn with(mut self, symbol: u8) -> Self {
        self.symbols[usize::from(self.length)] = symbol;
        self.length += 1;
        self
    }

    pub(crate) fn without_last(self) -> Self {
        let Some((_, kept)) = self.symbols().split_last() else { return Self::EMPTY };
        kept.iter().copied().fold(Self::EMPTY, Self::with)
    }

    /// Reads what `Display` writes.
    pub fn from_digits(digits: &str) -> Option<Self> {
        let is_valid = digits.len() <= MAX_LENGTH && digits.bytes().all(|digit| digit.is_ascii_digit());
        is_valid.then(|| digits.bytes().fold(Self::EMPTY, |code, digit| code.with(digit - b'0')))
    }

    pub fn symbols(&self) -> &[u8] {
        &self.symbols[..usize::from(self.length)]
    }

    pub fn contains(&self, symbol: u8) -> bool {
        self.symbols().contains(&symbol)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbols().iter().try_for_each(|symbol| write!(f, "{symbol}"))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Code {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Code {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_digits(&String::deserialize(deserializer)?).ok_or_else(|| serde::de::Error::custom("not a code"))
    }
}

/// The code to find. It has no `Display`, and its `Debug` shows nothing.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(pub(super) Code);

impl Secret {
    /// Reveals the code. Use this only to score a guess, to store the code, or for a viewer who may see it.
    pub fn expose(self) -> Code {
        self.0
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}
