//! What could have been known before a guess, for its page of a review.

use super::Ladder;
use super::facts::{Facts, Summary};
use super::reason::{Deduction, Technique};
use crate::game::{Clue, Code, Rules, SymbolNotes};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hindsight {
    pub known: Summary,
    /// The easiest step that the guess went against, with just the facts that it broke.
    pub ignored: Option<Deduction>,
}

impl Hindsight {
    pub fn has_anything(&self) -> bool {
        self.known.symbols != SymbolNotes::NONE || self.ignored.is_some()
    }

    /// `clues` are those that came before the guess.
    pub fn of(rules: Rules, clues: &[Clue], guess: Code, ceiling: Technique) -> Self {
        let ladder = Ladder::new(rules, clues);
        let climb = ladder.climb(ceiling);
        let step_to = |facts: Facts| {
            let step = ladder.explain(&climb.reasons, facts).pop()?;
            let facts = step.facts.iter().copied().collect::<Facts>() & facts;
            (!facts.is_empty()).then(|| Deduction { facts: facts.to_vec(), ..step })
        };
        let broken = |news: Facts| news.to_vec().into_iter().filter(|fact| !fact.holds(guess)).collect::<Facts>();
        let notable = climb.news.iter().map(|&news| news & Facts::NOTABLE);
        let ignored = notable.chain(climb.news.iter().copied()).map(broken).find(|facts| !facts.is_empty());
        Self {
            known: Summary::of(rules, (climb.known.facts() - ladder.start.facts()).to_vec()),
            ignored: ignored.and_then(step_to),
        }
    }
}
