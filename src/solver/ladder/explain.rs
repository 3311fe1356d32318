//! Cutting the ladder's steps down to those that an answer needs, each with just the facts that it builds on.

use super::facts::{Facts, Known};
use super::reason::{Deduction, Inference, Link, Reason, Refutation};
use super::{Ladder, without_spare};

/// A step before it is put into words.
struct Traced {
    reason: Reason,
    facts: Facts,
    premises: Facts,
}

impl Ladder<'_> {
    /// The steps that lead to `goal`, which the reasons must reach between them.
    pub(super) fn explain(&self, reasons: &[Reason], goal: Facts) -> Vec<Deduction> {
        let in_words = |Traced { reason, facts, premises }| Deduction {
            reason: self.with_links(reason, premises),
            facts: facts.to_vec(),
            premises: premises.to_vec(),
        };
        let steps = self.trace(self.start, reasons, Facts::NOTABLE, &|known| known.includes(goal));
        in_order_of_use(steps).into_iter().map(in_words).collect()
    }

    /// Of what a step gives, it keeps what is needed later and whatever is in `kept`.
    fn trace(&self, start: Known, reasons: &[Reason], kept: Facts, is_goal: &dyn Fn(Known) -> bool) -> Vec<Traced> {
        let after = |known: Known, reason: &&Reason| known.with(self.conclusion(reason, known));
        let needed = without_spare(reasons.iter().collect(), |reasons| is_goal(reasons.iter().fold(start, after)));
        let mut known = start;
        let news: Vec<Facts> = needed.iter().map(|reason| known.learn(self.conclusion(reason, known))).collect();
        let known_before = |step: usize| news[..step].iter().copied().collect::<Facts>();

        let mut wanted = known_before(news.len()).fewest(|facts| is_goal(start.with(facts)));
        let mut steps = Vec::new();
        for (step, reason) in needed.into_iter().enumerate().rev() {
            if (news[step] & wanted).is_empty() {
                continue;
            }
            // Marks say so much at once that only what is needed of them is told.
            let is_marks = matches!(reason, Reason::Direct(Inference::Marks(_)));
            let facts = news[step] & if is_marks { wanted } else { wanted | kept };
            let premises = known_before(step).fewest(|premises| after(start.with(premises), &reason).includes(facts));
            wanted = wanted | premises;
            steps.push(Traced { reason: reason.clone(), facts, premises });
        }
        steps.reverse();
        steps
    }

    /// Works out what each link of a supposition gives, from the step's premises alone.
    fn with_links(&self, reason: Reason, premises: Facts) -> Reason {
        match reason {
            Reason::Direct(_) => reason,
            Reason::Suppose(refutation) => Reason::Suppose(self.linked(refutation, premises)),
            Reason::Cases { supposed, cases } => {
                Reason::Cases { supposed, cases: cases.map(|case| self.linked(case, premises | supposed.into())) }
            }
        }
    }

    fn linked(&self, refutation: Refutation, premises: Facts) -> Refutation {
        let clash = self.follow(&refutation, self.start.with(premises)).unwrap_or(refutation.clash);
        let reasons: Vec<_> = refutation.links.iter().map(|link| Reason::Direct(link.inference)).collect();
        let mut held = premises | refutation.supposed.into();
        let mut links = Vec::new();
        for step in self.trace(self.start.with(held), &reasons, Facts::NONE, &|known| self.shows(clash, known)) {
            let Reason::Direct(inference) = step.reason else { continue };
            let needed = held.fewest(|facts| {
                let known = self.start.with(facts);
                known.with(self.infer(inference, known)).includes(step.facts)
            });
            links.push(Link { inference, facts: step.facts.to_vec(), premises: needed.to_vec() });
            held = held | step.facts;
        }
        let needed = held.fewest(|facts| self.shows(clash, self.start.with(facts)));
        Refutation { supposed: refutation.supposed, links, clash, premises: needed.to_vec() }
    }
}

/// A step that gives nothing notable waits until just before the step that builds on it, so that it has a point.
fn in_order_of_use(steps: Vec<Traced>) -> Vec<Traced> {
    let mut ordered = Vec::new();
    let mut waiting = Vec::<Traced>::new();
    let last = steps.len().saturating_sub(1);
    for (place, step) in steps.into_iter().enumerate() {
        if (step.facts & Facts::NOTABLE).is_empty() && place < last {
            waiting.push(step);
            continue;
        }
        let mut cited = step.premises;
        for earlier in waiting.iter().rev() {
            if !(earlier.facts & cited).is_empty() {
                cited = cited | earlier.premises;
            }
        }
        ordered.extend(waiting.extract_if(.., |earlier| place == last || !(earlier.facts & cited).is_empty()));
        ordered.push(step);
    }
    ordered
}
