//! Choosing the one step that would help a player most.

use super::facts::Facts;
use super::{Deduction, Ladder, known_facts, step_to};
use crate::game::{Claim, Clue, Fact, Rules, SymbolNote, SymbolNotes};
use crate::solver::CoachRule;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nudge {
    pub step: Deduction,
    /// What the player's notes say, if the step shows that to be wrong.
    pub wrong_note: Option<Fact>,
}

/// The step that corrects a wrong note, or else the next one that the player has not shown that they know.
pub fn nudge(rules: Rules, clues: &[Clue], told: &[Fact], notes: SymbolNotes) -> Option<Nudge> {
    let (latest, earlier) = clues.split_last()?;
    let ladder = Ladder::new(rules, clues);
    let climb = ladder.climb(CoachRule::Suppose);

    let noted = rules.symbols().filter_map(|symbol| match notes.of(symbol) {
        SymbolNote::In => Some(Fact { symbol, claim: Claim::Present }),
        SymbolNote::Out => Some(Fact { symbol, claim: Claim::Absent }),
        SymbolNote::Unsure => None,
    });
    let noted: Facts = noted.collect();
    if let Some(correction) = (noted.opposite() & climb.known.facts()).each().next() {
        let step = step_to(rules, clues, correction.first())?;
        return Some(Nudge { step, wrong_note: Some(correction.opposite().first()) });
    }

    let (respected, overlooked): (Vec<_>, Vec<_>) =
        known_facts(rules, earlier).into_iter().partition(|fact| fact.holds(latest.guess));
    let overlooked: Facts = overlooked.into_iter().collect();
    let shown = (noted & climb.known.facts()) | told.iter().copied().chain(respected).collect();
    let seen = ladder.start.with(shown).facts();
    let unseen = |rule: CoachRule, facts: Facts| match rule {
        // A mark speaks for itself, unless the player overlooked it.
        CoachRule::Marks => (facts & overlooked) - seen,
        _ => facts - seen,
    };

    let mut goals = climb.steps().map(|(step, before)| unseen(step.rule, before.news(step.gives)) & Facts::NOTABLE);
    let goal = goals.find(|goal| !goal.is_empty())?;
    let is_unseen = |step: &Deduction| !unseen(step.rule, step.facts.iter().copied().collect()).is_empty();
    let step = ladder.explain(&climb.steps, goal).into_iter().find(is_unseen)?;
    Some(Nudge { step, wrong_note: None })
}
