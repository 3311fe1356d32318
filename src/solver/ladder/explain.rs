//! Cutting the ladder's steps down to those that an answer needs, and working out what each says to its reader.

use super::facts::{Facts, Known};
use super::{Deduction, FoundStep, Inference, Ladder, Setting, without_spare};

impl FoundStep {
    /// What is known at the step's first link.
    fn opening(&self, known: Known) -> Known {
        match self.setting {
            Setting::Supposing(supposed) => known.with(supposed.into()),
            Setting::Plain | Setting::Testing(_) => known,
        }
    }

    /// What is known after the step. `None` if it builds on something that is not known.
    fn after(&self, known: Known) -> Option<Known> {
        let mut within = self.opening(known);
        for link in &self.links {
            if !within.includes(link.finding.premises) {
                return None;
            }
            within.learn(link.finding.gives);
        }
        Some(known.with(self.gives))
    }
}

impl Ladder {
    /// Those of the steps that lead to `goal`, which they must reach between them.
    pub(super) fn explain(&self, steps: &[FoundStep], goal: Facts) -> Vec<Deduction> {
        let reach_goal = |steps: &[&FoundStep]| {
            let known = steps.iter().try_fold(self.start, |known, step| step.after(known));
            known.is_some_and(|known| known.includes(goal))
        };
        let mut needed = without_spare(steps.iter().collect(), reach_goal);

        // A step that only rules positions out waits until it is about to be used, so that it has a point.
        for first in (0..needed.len()).rev() {
            if !(needed[first].gives & Facts::NOTABLE).is_empty() {
                continue;
            }
            for next in first + 1..needed.len() {
                needed.swap(next - 1, next);
                if !reach_goal(&needed) {
                    needed.swap(next - 1, next);
                    break;
                }
            }
        }

        let mut known = self.start;
        let mut deductions = Vec::new();
        for step in needed {
            deductions.push(self.deduction(step, known));
            known.learn(step.gives);
        }
        deductions
    }

    /// The step, for a reader who knows this much.
    pub(super) fn deduction(&self, step: &FoundStep, known: Known) -> Deduction {
        let facts = known.news(step.gives).to_vec();
        let mut within = step.opening(known);
        let mut inferences = Vec::new();
        for link in &step.links {
            let is_last = inferences.len() + 1 == step.links.len();
            inferences.push(Inference {
                rule: step.rule,
                setting: step.setting.clone(),
                reason: link.reason,
                rows: link.rows.clone(),
                known: self.in_short(within.facts()),
                premises: self.in_short(link.finding.premises),
                named: link.finding.named.to_vec(),
                facts: if is_last { facts.clone() } else { within.learn(link.finding.gives).to_vec() },
            });
        }
        Deduction { rule: step.rule, known: self.in_short(known.facts()), inferences, facts }
    }
}
