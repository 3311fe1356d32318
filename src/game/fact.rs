//! Simple things that can be known about a secret.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Code, MAX_LENGTH, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact {
    pub symbol: u8,
    pub claim: Claim,
}

/// What a fact says about its symbol. Positions count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Absent,
    Present,
    At(u8),
    NotAt(u8),
    /// The symbol occurs at least this many times, which is two or more. Only games with repeats need this.
    AtLeast(u8),
    /// The symbol occurs at most this many times, which is one or more. Only games with repeats need this.
    AtMost(u8),
}

impl Claim {
    /// The position that the claim is about, if it is about one.
    pub fn position(self) -> Option<u8> {
        match self {
            Self::At(position) | Self::NotAt(position) => Some(position),
            _ => None,
        }
    }

    /// Whether the claim is true of a symbol. `positions` has a bit set for each position that holds the symbol.
    pub fn holds(self, positions: u8) -> bool {
        match self {
            Self::Absent => positions == 0,
            Self::Present => positions != 0,
            Self::At(position) => positions >> position & 1 == 1,
            Self::NotAt(position) => positions >> position & 1 == 0,
            Self::AtLeast(times) => positions.count_ones() >= u32::from(times),
            Self::AtMost(times) => positions.count_ones() <= u32::from(times),
        }
    }
}

impl Code {
    pub fn has_repeats(self) -> bool {
        self.positions().iter().any(|positions| positions.count_ones() > 1)
    }

    /// Gives a mask for each symbol, with a bit set for each position that holds it.
    pub fn positions(self) -> [u8; 10] {
        let mut positions = [0; 10];
        for (position, &symbol) in self.symbols().iter().enumerate() {
            positions[usize::from(symbol)] |= 1 << position;
        }
        positions
    }
}

impl Fact {
    /// Every fact that can be stated under these rules, true or not.
    pub fn all(rules: Rules) -> impl Iterator<Item = Self> {
        let length = rules.length() as u8;
        Self::within(rules.symbols(), length, if rules.secret_repeats() { length } else { 1 })
    }

    fn within(symbols: RangeInclusive<u8>, length: u8, most_copies: u8) -> impl Iterator<Item = Self> {
        let claims = [Claim::Absent, Claim::Present]
            .into_iter()
            .chain((0..length).map(Claim::At))
            .chain((0..length).map(Claim::NotAt))
            .chain((2..=most_copies).map(Claim::AtLeast))
            .chain((1..most_copies).map(Claim::AtMost));
        claims.flat_map(move |claim| symbols.clone().map(move |symbol| Self { symbol, claim }))
    }

    pub fn holds(self, code: Code) -> bool {
        self.claim.holds(code.positions()[usize::from(self.symbol)])
    }

    /// Reads what `Display` writes.
    pub fn from_stored(rules: Rules, text: &str) -> Option<Self> {
        Self::all(rules).find(|fact| fact.to_string() == text)
    }
}

/// A fact is displayed in the form in which it is stored.
impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = self.symbol;
        match self.claim {
            Claim::Absent => write!(f, "{symbol}-"),
            Claim::Present => write!(f, "{symbol}+"),
            Claim::At(position) => write!(f, "{symbol}@{position}"),
            Claim::NotAt(position) => write!(f, "{symbol}!{position}"),
            Claim::AtLeast(times) => write!(f, "{symbol}>{times}"),
            Claim::AtMost(times) => write!(f, "{symbol}<{times}"),
        }
    }
}

impl FromStr for Fact {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        Self::within(0..=9, MAX_LENGTH as u8, MAX_LENGTH as u8).find(|fact| fact.to_string() == text).ok_or(())
    }
}
