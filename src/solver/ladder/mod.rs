//! Reasoning as people do it: a ladder of named techniques, tried from the easiest.

mod count;
mod direct;
mod explain;
mod facts;
mod hindsight;
mod nudge;
mod part;
mod reason;
mod suppose;

pub use facts::Summary;
pub use hindsight::Hindsight;
pub use nudge::nudge;
pub use part::{Basis, Part};
pub use reason::{Clash, Deduction, Inference, Reason, Refutation, Tally, Technique};

use self::direct::Round;
use self::facts::{Facts, Known, PLACES};
use super::budget::Budget;
use crate::game::{Clue, Fact, Rules};

/// How many inferences may be tried in the search for suppositions.
const WORK: usize = 2_000_000;

/// The steps to all that is notable in what the ladder finds. If that is the whole code, only to its positions.
pub fn explain(rules: Rules, clues: &[Clue]) -> Vec<Deduction> {
    let ladder = Ladder::new(rules, clues);
    let climb = ladder.climb(Technique::Cases);
    let found = climb.known.facts() - ladder.start.facts();
    ladder.explain(&climb.reasons, found & if climb.is_solved { Facts::yes(PLACES) } else { Facts::NOTABLE })
}

/// The step that first gives the fact, and all that is known just before it. No easier technique gives anything then.
pub fn step_to(rules: Rules, clues: &[Clue], fact: Fact) -> Option<(Deduction, Vec<Fact>)> {
    let ladder = Ladder::new(rules, clues);
    let climb = ladder.climb_until(Technique::Cases, |climb| climb.known.includes(fact.into()));
    let (_, earlier) = climb.news.split_last().filter(|_| climb.known.includes(fact.into()))?;
    let step = ladder.explain(&climb.reasons, fact.into()).pop()?;
    Some((step, earlier.iter().copied().collect::<Facts>().to_vec()))
}

/// A fact that the technique gives once the easier ones have given all that they can.
pub fn first_fact_by(rules: Rules, clues: &[Clue], technique: Technique) -> Option<Fact> {
    // The last symbols that are left need no thought, but the last position does.
    let wanted = if technique == Technique::LastOne { Facts::yes(PLACES) } else { Facts::NOTABLE };
    let found = |climb: &Climb| {
        let (reason, &news) = climb.reasons.last().zip(climb.news.last())?;
        (news & wanted).to_vec().pop().filter(|_| reason.technique(clues) == technique)
    };
    found(&Ladder::new(rules, clues).climb_until(technique, |climb| found(climb).is_some()))
}

/// Whether the fact is one of these, or goes without saying after them.
pub fn implies(rules: Rules, facts: &[Fact], fact: Fact) -> bool {
    Known::from_rules(rules).with(facts.iter().copied().collect()).includes(fact.into())
}

/// Every fact that the ladder finds, with all that goes without saying.
pub fn known_facts(rules: Rules, clues: &[Clue]) -> Vec<Fact> {
    let ladder = Ladder::new(rules, clues);
    (ladder.climb(Technique::Cases).known.facts() - ladder.start.facts()).to_vec()
}

/// The hardest technique that it takes to find the code. `None` if those up to `ceiling` do not find it.
pub fn hardest_needed(rules: Rules, clues: &[Clue], ceiling: Technique) -> Option<Technique> {
    let climb = Ladder::new(rules, clues).climb(ceiling);
    climb.reasons.iter().map(|reason| reason.technique(clues)).max().filter(|_| climb.is_solved)
}

/// The clues must not contradict each other.
struct Ladder<'a> {
    rules: Rules,
    clues: &'a [Clue],
    rounds: Vec<Round>,
    inferences: Vec<Inference>,
    /// What the rules say before any clue.
    start: Known,
    budget: Budget,
}

/// How far the ladder got, and by which steps.
struct Climb {
    reasons: Vec<Reason>,
    /// What each of the reasons gave.
    news: Vec<Facts>,
    known: Known,
    is_solved: bool,
}

impl<'a> Ladder<'a> {
    fn new(rules: Rules, clues: &'a [Clue]) -> Self {
        let rounds: Vec<_> = clues.iter().map(Round::new).collect();
        let inferences = direct::inferences(rules, clues, &rounds);
        Self { rules, clues, rounds, inferences, start: Known::from_rules(rules), budget: Budget::new(WORK) }
    }

    fn climb(&self, ceiling: Technique) -> Climb {
        self.climb_until(ceiling, |_| false)
    }

    fn climb_until(&self, ceiling: Technique, is_far_enough: impl Fn(&Climb) -> bool) -> Climb {
        let mut climb = Climb { reasons: Vec::new(), news: Vec::new(), known: self.start, is_solved: false };
        while !climb.is_solved
            && !is_far_enough(&climb)
            && let Some(reason) = self.easiest(climb.known, ceiling)
        {
            climb.news.push(climb.known.learn(self.conclusion(&reason, climb.known)));
            climb.reasons.push(reason);
            climb.is_solved = facts::count(climb.known.sure(PLACES)) == self.rules.length() as i32;
        }
        climb
    }

    fn easiest(&self, known: Known, ceiling: Technique) -> Option<Reason> {
        let allowed = self.inferences.partition_point(|inference| inference.technique(self.clues) <= ceiling);
        let is_news = |&inference: &Inference| known.with(self.infer(inference, known)) != known;
        let may_use = |technique| technique <= ceiling && !self.budget.is_spent();
        if let Some(inference) = self.inferences[..allowed].iter().copied().find(is_news) {
            return Some(Reason::Direct(inference));
        }
        if may_use(Technique::Suppose)
            && let Some(reason) = self.suppose(known)
        {
            return Some(reason);
        }
        if may_use(Technique::Cases) { self.try_cases(known) } else { None }
    }

    /// What the reason gives from this knowledge, which may be other than what it was found with.
    fn conclusion(&self, reason: &Reason, known: Known) -> Facts {
        let (supposed, is_refuted) = match reason {
            Reason::Direct(inference) => return self.infer(*inference, known),
            Reason::Suppose(refutation) => (refutation.supposed, self.follow(refutation, known).is_some()),
            Reason::Cases { supposed, cases } => {
                (*supposed, cases.iter().all(|case| self.follow(case, known.with((*supposed).into())).is_some()))
            }
        };
        if is_refuted { Facts::from(supposed).opposite() } else { Facts::NONE }
    }
}

/// Drops each item that `is_enough` can do without, the last first.
pub(super) fn without_spare<T>(mut items: Vec<T>, is_enough: impl Fn(&[T]) -> bool) -> Vec<T> {
    for place in (0..items.len()).rev() {
        let item = items.remove(place);
        if !is_enough(&items) {
            items.insert(place, item);
        }
    }
    items
}

#[cfg(test)]
mod tests;
