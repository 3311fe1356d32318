//! Facts that follow from the clues, each with the fewest rounds that prove it.

use super::evidence::Evidence;
use crate::game::{Claim, Clue, Code, Fact, Feedback, Rules, Scoring};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub fact: Fact,
    /// They prove it without any other clue, and none of them can be left out.
    pub rounds: Vec<usize>,
    pub reason: Option<Reason>,
}

/// Why the rounds prove the fact, where one plain sentence can say it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The symbol has a mark of its own.
    Marked,
    NothingMatched,
    NothingPlaced,
    NothingMisplaced,
    /// The guess had only this symbol.
    OnlySymbol,
    /// The rounds share no symbol, and account for every piece of the code between them.
    AllMatched,
    /// The two guesses differ in this position alone.
    OneChange(usize),
}

/// One step of a solution. It may build on the steps before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inference {
    pub rounds: Vec<usize>,
    pub facts: Vec<Fact>,
}

/// The next fact that a person would see, and that those already `told` do not imply.
pub fn nudge(rules: Rules, clues: &[Clue], told: &[Fact]) -> Option<Deduction> {
    deduce(rules, clues, told, |_| true)
}

/// The plainest known fact that the guess goes against.
pub fn ignored_fact(rules: Rules, clues: &[Clue], guess: Code) -> Option<Deduction> {
    deduce(rules, clues, &[], |fact| !fact.holds(guess))
}

fn deduce(rules: Rules, clues: &[Clue], told: &[Fact], is_wanted: impl Fn(Fact) -> bool) -> Option<Deduction> {
    let mut evidence = Evidence::new(rules, clues);
    let proofs = evidence.proofs();
    told.iter().for_each(|&fact| evidence.assume(fact));
    let (fact, proof) = evidence.next_fact(|fact| is_wanted(fact).then(|| proofs.fewest_clues(fact)).flatten())?;
    let rounds: Vec<_> = evidence.rounds(proof).collect();
    let proof: Vec<_> = rounds.iter().map(|&round| clues[round]).collect();
    Some(Deduction { fact, reason: reason(rules, fact, &proof), rounds })
}

fn reason(rules: Rules, Fact { symbol, claim }: Fact, proof: &[Clue]) -> Option<Reason> {
    let matched = |clue: &Clue| match clue.feedback {
        Feedback::Counts { placed, misplaced } => placed + misplaced,
        Feedback::Marks(_) => 0,
    };
    let shares_symbols = |a: &Clue, b: &Clue| a.guess.symbols().iter().any(|&symbol| b.guess.contains(symbol));
    let are_apart = proof.iter().enumerate().all(|(at, a)| !proof[..at].iter().any(|b| shares_symbols(a, b)));
    let was_played = proof.iter().any(|clue| clue.guess.contains(symbol));
    let was_played_at = |clue: &Clue, position| clue.guess.symbols()[usize::from(position)] == symbol;
    match (proof, claim) {
        ([_], _) if rules.scoring() == Scoring::Marks => was_played.then_some(Reason::Marked),
        _ if rules.scoring() == Scoring::Marks => None,
        ([clue], Claim::Absent) if was_played && matched(clue) == 0 => Some(Reason::NothingMatched),
        ([clue], _) if clue.guess.symbols().iter().all(|&played| played == symbol) => Some(Reason::OnlySymbol),
        ([clue], Claim::NotAt(position)) if was_played_at(clue, position) && clue.feedback.placed() == 0 => {
            Some(Reason::NothingPlaced)
        }
        ([clue], Claim::NotAt(_)) if was_played && matched(clue) == clue.feedback.placed() => {
            Some(Reason::NothingMisplaced)
        }
        (_, Claim::Absent | Claim::Present | Claim::Times(_))
            if are_apart && proof.iter().map(matched).sum::<usize>() == rules.length() =>
        {
            Some(Reason::AllMatched)
        }
        ([a, b], _) => {
            let mut changes = (0..rules.length()).filter(|&at| a.guess.symbols()[at] != b.guess.symbols()[at]);
            changes.next().filter(|_| changes.next().is_none()).map(Reason::OneChange)
        }
        _ => None,
    }
}

/// The steps from the clues to all that follows from them. Each uses as few clues as any next step could.
pub fn explain(rules: Rules, clues: &[Clue]) -> Vec<Inference> {
    let (mut evidence, mut steps) = (Evidence::new(rules, clues), Vec::<Inference>::new());
    let from_clues_alone = (rules.scoring() == Scoring::Marks).then(|| evidence.proofs());
    loop {
        let proofs = evidence.proofs();
        let Some((first, proof)) = evidence.next_fact(|fact| proofs.fewest_clues(fact)) else { break };
        let (mut facts, mut next) = (Vec::new(), Some(first));
        while let Some(fact) = next {
            evidence.assume(fact);
            facts.push(fact);
            next = evidence.next_fact(|fact| proofs.proves(proof, fact).then_some(proof)).map(|(fact, _)| fact);
        }
        steps.push(Inference { rounds: evidence.rounds(proof).collect(), facts });
    }
    // Marks are facts as they stand, so there the work lies in combining them to fill each position.
    if let Some(proofs) = from_clues_alone {
        for fact in Fact::all(rules).filter(|fact| matches!(fact.claim, Claim::At(_))) {
            if let Some(proof) =
                proofs.fewest_clues(fact).filter(|_| !steps.iter().any(|step| step.facts.contains(&fact)))
            {
                steps.push(Inference { rounds: evidence.rounds(proof).collect(), facts: vec![fact] });
            }
        }
    }
    steps
}

#[cfg(test)]
mod tests;
