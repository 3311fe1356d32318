//! Cutting a step into parts of one inference each, which is as much as a reader is given at once.

use super::reason::{Clash, Deduction, Inference, Reason, Refutation, Technique};
use crate::game::{Claim, Clue, Fact, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    /// That of its whole step.
    pub technique: Technique,
    /// Nothing, a supposition, or a supposition and one of its cases.
    pub supposed: Vec<Fact>,
    /// All that the reader has by now, with what is only supposed.
    pub known: Vec<Fact>,
    /// Those of the known facts that it builds on.
    pub premises: Vec<Fact>,
    pub basis: Basis,
    /// Empty where the first of two cases fails.
    pub facts: Vec<Fact>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Basis {
    Inference(Inference),
    Clash(Clash),
    /// A whole supposition in brief, with the rounds that it cites.
    Refuted(Fact, Vec<usize>),
}

impl Part {
    pub fn rounds(&self) -> Vec<usize> {
        match &self.basis {
            Basis::Inference(inference) => inference.rounds(),
            Basis::Clash(clash) => clash.rounds(),
            Basis::Refuted(_, rounds) => rounds.clone(),
        }
    }

    pub fn builds_on(&self, rules: Rules, fact: Fact) -> bool {
        super::implies(rules, &self.premises, fact)
    }
}

impl Deduction {
    /// As a single part. `earlier` is what the reader knows besides its premises.
    pub fn in_brief(&self, clues: &[Clue], earlier: &[Fact]) -> Part {
        let basis = match self.reason {
            Reason::Direct(inference) => Basis::Inference(inference),
            Reason::Suppose(Refutation { supposed, .. }) | Reason::Cases { supposed, .. } => {
                Basis::Refuted(supposed, self.reason.rounds())
            }
        };
        let mut known = [earlier, &self.premises].concat();
        known.retain(|fact| !self.facts.contains(fact));
        Part {
            technique: self.reason.technique(clues),
            supposed: Vec::new(),
            known,
            premises: self.premises.clone(),
            basis,
            facts: self.facts.clone(),
        }
    }

    pub fn parts(&self, clues: &[Clue], earlier: &[Fact]) -> Vec<Part> {
        let whole = self.in_brief(clues, earlier);
        match &self.reason {
            Reason::Direct(_) => by_kind_of_claim(whole),
            Reason::Suppose(refutation) => refuting(refutation, whole),
            Reason::Cases { supposed, cases: [first, second] } => {
                let mut supposing = whole;
                supposing.supposed.push(*supposed);
                supposing.known.push(*supposed);
                let first = refuting(first, Part { facts: Vec::new(), ..supposing.clone() });
                [first, refuting(second, supposing)].concat()
            }
        }
    }
}

/// Two inferences give facts of several kinds, each for a reason of its own.
fn by_kind_of_claim(mut part: Part) -> Vec<Part> {
    if !matches!(part.basis, Basis::Inference(Inference::RestInPlace(_) | Inference::Marks(_))) {
        return vec![part];
    }
    let kind = |fact: &Fact| match fact.claim {
        Claim::At(_) => 0,
        Claim::Absent | Claim::AtMost(_) => 1,
        Claim::Present | Claim::AtLeast(_) => 2,
        Claim::NotAt(_) => 3,
    };
    let mut facts = part.facts.clone();
    facts.sort_by_key(kind);

    let mut parts = Vec::new();
    for alike in facts.chunk_by(|a, b| kind(a) == kind(b)) {
        part.facts = alike.into();
        parts.push(part.clone());
        part.known.extend(alike);
    }
    parts
}

/// A part for each link, and a last one with the clash and the conclusion of `whole`.
fn refuting(refutation: &Refutation, mut whole: Part) -> Vec<Part> {
    whole.supposed.push(refutation.supposed);
    whole.known.push(refutation.supposed);
    let mut parts = Vec::new();
    for link in &refutation.links {
        parts.extend(by_kind_of_claim(Part {
            premises: link.premises.clone(),
            basis: Basis::Inference(link.inference),
            facts: link.facts.clone(),
            ..whole.clone()
        }));
        whole.known.extend(&link.facts);
    }
    parts.push(Part { premises: refutation.premises.clone(), basis: Basis::Clash(refutation.clash), ..whole });
    parts
}
