//! Choosing the one step that would help a player most.

use super::Ladder;
use super::facts::Facts;
use super::reason::{Deduction, Inference, Reason, Technique};
use crate::game::{Claim, Clue, Fact, Rules, SymbolNote, SymbolNotes};

/// The next step on the way to a notable fact that the player has not shown that they know.
pub fn nudge(rules: Rules, clues: &[Clue], told: &[Fact], notes: SymbolNotes) -> Option<Deduction> {
    let (latest, earlier) = clues.split_last()?;
    let knowable_before = super::known_facts(rules, earlier);
    let (respected, ignored): (Vec<_>, Vec<_>) = knowable_before.into_iter().partition(|fact| fact.holds(latest.guess));
    let noted = rules.symbols().filter_map(|symbol| match notes.of(symbol) {
        SymbolNote::In => Some(Fact { symbol, claim: Claim::Present }),
        SymbolNote::Out => Some(Fact { symbol, claim: Claim::Absent }),
        SymbolNote::Unsure => None,
    });

    let ladder = Ladder::new(rules, clues);
    let climb = ladder.climb(Technique::Cases);
    // A note may be wrong, and then it shows nothing.
    let shown = (noted.collect::<Facts>() & climb.known.facts()) | told.iter().copied().chain(respected).collect();
    let seen = ladder.start.with(shown).facts();
    let ignored: Facts = ignored.into_iter().collect();
    let unseen = |reason: &Reason, facts: Facts| match reason {
        // A mark speaks for itself, unless it was overlooked.
        Reason::Direct(Inference::Marks(_)) => (facts & ignored) - seen,
        _ => facts - seen,
    };

    let mut goals = climb.reasons.iter().zip(&climb.news).map(|(reason, &news)| unseen(reason, news) & Facts::NOTABLE);
    let goal = goals.find(|goal| !goal.is_empty())?;
    ladder.explain(&climb.reasons, goal).into_iter().find_map(|step| {
        let facts = unseen(&step.reason, step.facts.iter().copied().collect());
        (!facts.is_empty()).then(|| Deduction { facts: facts.to_vec(), ..step })
    })
}
