//! A step as its reader is given it: one inference to a card.

use crate::game::{Code, Fact};
use crate::solver::CoachRule;

/// One step of reasoning. Only a supposition or a test of codes has more than one inference.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub rule: CoachRule,
    /// What the reader knows before the step.
    pub known: Vec<Fact>,
    pub inferences: Vec<Inference>,
    /// All that the step newly shows.
    pub facts: Vec<Fact>,
}

/// A part of a step that has one reason, and so fits on one card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inference {
    /// The rule of its whole step.
    pub rule: CoachRule,
    pub setting: Setting,
    pub reason: Reason,
    /// The clues that it cites. Of two that are compared, the one that scored better is first.
    pub rows: Vec<usize>,
    /// What the reader knows by now, with whatever is only supposed.
    pub known: Vec<Fact>,
    /// The part of that knowledge that it builds on.
    pub premises: Vec<Fact>,
    /// A fact about each piece that its sentence names.
    pub named: Vec<Fact>,
    /// What follows. For the last inference of a step, that is the step's conclusion.
    pub facts: Vec<Fact>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    Plain,
    Supposing(Fact),
    /// These are all the codes that fit what is known.
    Testing(Vec<Code>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Rule(CoachRule),
    /// The row fails, so the supposition is wrong.
    Clash(Clash),
    /// This code would have given the row another answer.
    Misfit(Code),
}

/// How a row fails. Its name picks its sentence in the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Clash {
    MoreIn,
    FewerIn,
    MorePlaced,
    FewerPlaced,
}
