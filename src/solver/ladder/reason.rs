//! The reasons that the ladder gives, and the technique that each belongs to.

use crate::game::{Clue, Difficulty, Fact};

/// From the easiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Technique {
    #[strum(serialize = "read")]
    ReadRound,
    #[strum(serialize = "finish")]
    FinishRound,
    #[strum(serialize = "last")]
    LastOne,
    #[strum(serialize = "add")]
    AddUp,
    Compare,
    Suppose,
    Cases,
}

impl Technique {
    /// Of a puzzle that needs none harder.
    pub fn difficulty(self) -> Difficulty {
        match self {
            Self::ReadRound | Self::FinishRound | Self::LastOne => Difficulty::Easy,
            Self::AddUp | Self::Compare => Difficulty::Medium,
            Self::Suppose | Self::Cases => Difficulty::Hard,
        }
    }
}

/// Something whose number is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tally {
    /// A round's well placed and misplaced pieces together.
    Matches(usize),
    Placed(usize),
    /// The pieces of the code.
    Code,
    /// The one symbol in a position.
    Position(u8),
    /// The pieces of the code that these rounds did not match. No piece may count in two of them.
    Unmatched([Option<usize>; 3]),
}

/// A reason that supposes nothing. Its numbers are rounds, unless they are named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inference {
    Marks(usize),
    /// The tally has no room for more.
    Full(Tally),
    /// The tally cannot be reached without this.
    Needs(Tally),
    /// The misplaced pieces are accounted for, so whatever else matches is well placed.
    RestInPlace(usize),
    LastPlace {
        symbol: u8,
    },
    NoPlace {
        symbol: u8,
    },
    CompareMatches(usize, usize),
    ComparePlaced(usize, usize),
}

/// Why a supposition is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    TooMany(Tally),
    TooFew(Tally),
    TooManyMisplaced(usize),
    NoPlace { symbol: u8 },
}

/// One step on the way from a supposition to its clash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub inference: Inference,
    pub facts: Vec<Fact>,
    pub premises: Vec<Fact>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refutation {
    pub supposed: Fact,
    pub links: Vec<Link>,
    pub clash: Clash,
    /// What the clash builds on.
    pub premises: Vec<Fact>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    Direct(Inference),
    Suppose(Refutation),
    /// The cases are a fact and its opposite, and with the supposition each is wrong.
    Cases {
        supposed: Fact,
        cases: [Refutation; 2],
    },
}

/// One step: a conclusion, and why it holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub facts: Vec<Fact>,
    /// The conclusions of earlier steps that it builds on.
    pub premises: Vec<Fact>,
    pub reason: Reason,
}

impl Tally {
    pub fn rounds(self) -> Vec<usize> {
        match self {
            Self::Matches(round) | Self::Placed(round) => vec![round],
            Self::Code | Self::Position(_) => Vec::new(),
            Self::Unmatched(rounds) => rounds.into_iter().flatten().collect(),
        }
    }
}

impl Inference {
    pub fn rounds(self) -> Vec<usize> {
        match self {
            Self::Marks(round) | Self::RestInPlace(round) => vec![round],
            Self::Full(tally) | Self::Needs(tally) => tally.rounds(),
            Self::LastPlace { .. } | Self::NoPlace { .. } => Vec::new(),
            Self::CompareMatches(first, second) | Self::ComparePlaced(first, second) => vec![first, second],
        }
    }

    pub fn technique(self, clues: &[Clue]) -> Technique {
        let matches = |round: usize| clues[round].feedback.matches();
        match self {
            Self::Marks(_) => Technique::ReadRound,
            Self::Full(Tally::Matches(round)) if matches(round) == 0 => Technique::ReadRound,
            Self::Full(Tally::Placed(round)) if clues[round].feedback.placed() == 0 => Technique::ReadRound,
            Self::Needs(Tally::Matches(round)) if matches(round) == clues[round].guess.symbols().len() => {
                Technique::ReadRound
            }
            Self::Full(tally) | Self::Needs(tally) => match tally {
                Tally::Matches(_) | Tally::Placed(_) => Technique::FinishRound,
                Tally::Code | Tally::Position(_) => Technique::LastOne,
                Tally::Unmatched(_) => Technique::AddUp,
            },
            Self::RestInPlace(_) => Technique::FinishRound,
            Self::LastPlace { .. } | Self::NoPlace { .. } => Technique::LastOne,
            Self::CompareMatches(..) | Self::ComparePlaced(..) => Technique::Compare,
        }
    }
}

impl Clash {
    pub fn rounds(self) -> Vec<usize> {
        match self {
            Self::TooMany(tally) | Self::TooFew(tally) => tally.rounds(),
            Self::TooManyMisplaced(round) => vec![round],
            Self::NoPlace { .. } => Vec::new(),
        }
    }
}

impl Refutation {
    fn rounds(&self) -> Vec<usize> {
        let mut rounds = self.clash.rounds();
        rounds.extend(self.links.iter().flat_map(|link| link.inference.rounds()));
        rounds
    }
}

impl Reason {
    /// The rounds that it cites, in order.
    pub fn rounds(&self) -> Vec<usize> {
        let mut rounds = match self {
            Self::Direct(inference) => inference.rounds(),
            Self::Suppose(refutation) => refutation.rounds(),
            Self::Cases { cases, .. } => cases.iter().flat_map(Refutation::rounds).collect(),
        };
        rounds.sort_unstable();
        rounds.dedup();
        rounds
    }

    pub fn technique(&self, clues: &[Clue]) -> Technique {
        match self {
            Self::Direct(inference) => inference.technique(clues),
            Self::Suppose(_) => Technique::Suppose,
            Self::Cases { .. } => Technique::Cases,
        }
    }
}
