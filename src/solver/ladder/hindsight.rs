//! What could have been known before a guess, for its page of a review.

use super::facts::{Facts, Summary};
use super::{Deduction, Ladder};
use crate::game::{Clue, Code, Difficulty, Rules};
use crate::solver::CoachRule;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hindsight {
    pub known: Summary,
    /// The first step that the guess went against. Hard steps are left out, since a row that the guess does not fit is
    /// easier to follow.
    pub missed: Option<Deduction>,
}

impl Hindsight {
    /// Looks back at a guess. `clues` are those that came before it.
    pub fn of(rules: Rules, clues: &[Clue], guess: Code) -> Self {
        let ladder = Ladder::new(rules, clues);
        let climb = ladder.climb(CoachRule::Suppose);
        let first_against = |kinds: Facts| {
            let mut simple = climb.steps().take_while(|(step, _)| step.rule.difficulty() < Difficulty::Hard);
            let is_against = |news: Facts| (news & kinds).each().any(|fact| !fact.first().holds(guess));
            simple.find(|(step, before)| is_against(before.news(step.gives)))
        };
        let missed = first_against(Facts::NOTABLE).or_else(|| first_against(Facts::ALL));
        Self {
            known: Summary::of(rules, ladder.in_short(climb.known.facts())),
            missed: missed.map(|(step, before)| ladder.deduction(step, before)),
        }
    }
}
