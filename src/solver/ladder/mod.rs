//! Reasoning as people do it: a ladder of simple rules, tried from the easiest.

mod count;
mod deduction;
mod direct;
mod explain;
mod facts;
mod hindsight;
mod nudge;
mod suppose;
mod test_codes;

pub use deduction::{Clash, Deduction, Inference, Reason, Setting};
pub use facts::Summary;
pub use hindsight::Hindsight;
pub use nudge::{Nudge, nudge};
use strum::VariantArray;

use self::count::{CountedRow, Finding};
use self::facts::{Facts, Known, PLACES};
use super::CoachRule;
use crate::game::{Clue, Difficulty, Fact, Rules};

/// In a long game only this many of the latest rows are used together, which bounds the work.
const MOST_COMBINED: usize = 16;

/// The steps to the code. If the ladder does not find the code, the steps to all that it finds worth noting.
pub fn explain(rules: Rules, clues: &[Clue]) -> Vec<Deduction> {
    let ladder = Ladder::new(rules, clues);
    let climb = ladder.climb(CoachRule::Suppose);
    let wanted = if ladder.is_solved(climb.known) { Facts::yes(PLACES) } else { Facts::NOTABLE };
    ladder.explain(&climb.steps, climb.known.facts() & wanted)
}

/// The steps that lead to the fact. There are none if the ladder does not find it.
pub fn explain_fact(rules: Rules, clues: &[Clue], fact: Fact) -> Vec<Deduction> {
    let ladder = Ladder::new(rules, clues);
    let climb = ladder.climb(CoachRule::Suppose);
    ladder.explain(&climb.steps, climb.known.facts() & fact.into())
}

/// The step that first gives the fact, for a reader who knows all that comes before it on the ladder.
pub fn step_to(rules: Rules, clues: &[Clue], fact: Fact) -> Option<Deduction> {
    let ladder = Ladder::new(rules, clues);
    let climb = ladder.climb_until(CoachRule::Suppose, |climb| climb.known.includes(fact.into()));
    let (step, before) = climb.steps().last().filter(|_| climb.known.includes(fact.into()))?;
    Some(ladder.deduction(step, before))
}

/// All that the rules before this one give, and then all that this rule's first step adds to that.
///
/// What it adds includes whatever then goes without saying. It is empty if the rule gives nothing.
pub fn before_and_by(rules: Rules, clues: &[Clue], rule: CoachRule) -> (Vec<Fact>, Vec<Fact>) {
    let ladder = Ladder::new(rules, clues);
    let climb = ladder.climb_until(rule, |climb| climb.steps.last().is_some_and(|step| step.rule == rule));
    let before = climb.steps().find(|(step, _)| step.rule == rule).map_or(climb.known, |(_, before)| before);
    (ladder.in_short(before.facts()), (climb.known.facts() - before.facts()).to_vec())
}

/// Every fact that the ladder finds, with all that goes without saying.
pub fn known_facts(rules: Rules, clues: &[Clue]) -> Vec<Fact> {
    let ladder = Ladder::new(rules, clues);
    (ladder.climb(CoachRule::Suppose).known.facts() - ladder.start.facts()).to_vec()
}

/// How hard it is to find the code. `None` if the rules up to `hardest` do not find it.
pub fn difficulty(rules: Rules, clues: &[Clue], hardest: CoachRule) -> Option<Difficulty> {
    let ladder = Ladder::new(rules, clues);
    let climb = ladder.climb(hardest);
    climb.steps.iter().map(|step| step.rule.difficulty()).max().filter(|_| ladder.is_solved(climb.known))
}

/// The clues of one game, ready for the rules to be tried on. They must not contradict each other.
struct Ladder {
    rules: Rules,
    rows: Vec<CountedRow>,
    /// What the game's rules say before any clue.
    start: Known,
}

/// A step as the search finds it. It becomes a [`Deduction`] once it is clear what its reader knows.
struct FoundStep {
    rule: CoachRule,
    setting: Setting,
    links: Vec<FoundInference>,
    gives: Facts,
}

/// One inference of a step.
struct FoundInference {
    reason: Reason,
    rows: Vec<usize>,
    finding: Finding,
}

/// How far the ladder got, and by which steps.
struct Climb {
    steps: Vec<FoundStep>,
    /// What was known before each of the steps.
    before: Vec<Known>,
    known: Known,
}

impl Climb {
    fn steps(&self) -> impl Iterator<Item = (&FoundStep, Known)> {
        self.steps.iter().zip(self.before.iter().copied())
    }
}

impl Ladder {
    fn new(rules: Rules, clues: &[Clue]) -> Self {
        Self { rules, rows: clues.iter().enumerate().map(CountedRow::new).collect(), start: Known::from_rules(rules) }
    }

    fn climb(&self, hardest: CoachRule) -> Climb {
        self.climb_until(hardest, |_| false)
    }

    fn climb_until(&self, hardest: CoachRule, is_far_enough: impl Fn(&Climb) -> bool) -> Climb {
        let mut climb = Climb { steps: Vec::new(), before: Vec::new(), known: self.start };
        while !self.is_solved(climb.known) && !is_far_enough(&climb) {
            let mut allowed = CoachRule::VARIANTS.iter().take_while(|&&rule| rule <= hardest);
            let Some(step) = allowed.find_map(|&rule| self.step_by(rule, climb.known)) else { break };
            climb.before.push(climb.known);
            climb.known.learn(step.gives);
            climb.steps.push(step);
        }
        climb
    }

    /// A step by this rule that gives something new.
    fn step_by(&self, rule: CoachRule, known: Known) -> Option<FoundStep> {
        let rows = match rule {
            CoachRule::TestCodes => return self.test_codes(known),
            CoachRule::Suppose => return self.suppose(known),
            _ if rule.difficulty() == Difficulty::Easy => &self.rows,
            _ => self.latest_rows(),
        };
        let link = self.uses(rule, rows, known).into_iter().next()?;
        Some(FoundStep { rule, setting: Setting::Plain, gives: link.finding.gives, links: vec![link] })
    }

    fn latest_rows(&self) -> &[CountedRow] {
        &self.rows[self.rows.len().saturating_sub(MOST_COMBINED)..]
    }

    fn is_solved(&self, known: Known) -> bool {
        facts::count(known.sure(PLACES)) == self.rules.length()
    }

    /// The facts without those that go without saying.
    fn in_short(&self, facts: Facts) -> Vec<Fact> {
        self.start.news(facts).to_vec()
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
