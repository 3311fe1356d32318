//! Which codes fit clues that may be wrong.

use super::budget::Budget;
use super::columns::{Columns, class_of};
use super::ladder::without_spare;
use super::{Hint, Position};
use crate::game::{Clue, Code, Rules};

/// Up to this many codes are listed.
const LISTED: usize = 6;
/// How many sets of clues may be looked at in the search for the fewest that contradict each other.
const WORK: usize = 60_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fit {
    /// With the rounds that contradict each other.
    None(Vec<usize>),
    One(Code),
    Several {
        some: Vec<Code>,
        hint: Hint,
    },
}

impl Fit {
    /// There may be up to 32 clues.
    pub fn of(rules: Rules, clues: &[Clue]) -> Self {
        let position = Position::new(rules, clues);
        match (position.candidates(), position.hint()) {
            (&[only], _) => Self::One(only),
            (codes, Some(hint)) => Self::Several { some: codes.iter().copied().take(LISTED).collect(), hint },
            (_, None) => Self::None(fewest_contradicting(&objections(rules, clues), clues.len())),
        }
    }

    pub fn listed(&self) -> &[Code] {
        match self {
            Self::None(_) => &[],
            Self::One(code) => std::slice::from_ref(code),
            Self::Several { some, .. } => some,
        }
    }
}

/// Drops each clue that rules out no code that the others allow.
pub fn needed_clues(rules: Rules, clues: &[Clue]) -> Vec<Clue> {
    let mut objections = objections(rules, clues);
    objections.retain(|&rounds| rounds != 0);
    irreducible(&objections, clues.len()).into_iter().map(|round| clues[round]).collect()
}

/// For each code, a bit for each clue that rules it out. Each set is given once, the smallest first.
fn objections(rules: Rules, clues: &[Clue]) -> Vec<u32> {
    let codes = rules.secrets();
    let mut columns = Columns::new(rules, &codes);
    let mut objections = vec![0u32; codes.len()];
    for (round, clue) in clues.iter().enumerate() {
        let wanted = class_of(rules, clue.feedback);
        for (rounds, &class) in objections.iter_mut().zip(columns.score(clue.guess)) {
            *rounds |= u32::from(class != wanted) << round;
        }
    }
    objections.sort_unstable();
    objections.dedup();
    objections.sort_by_key(|rounds| rounds.count_ones());
    objections
}

/// Rounds that rule out all these codes, none of which can be left out.
fn irreducible(objections: &[u32], rounds: usize) -> Vec<usize> {
    without_spare((0..rounds).collect(), |kept| {
        let kept: u32 = kept.iter().map(|round| 1 << round).sum();
        objections.iter().all(|rounds| rounds & kept != 0)
    })
}

/// If the budget runs out, there may be fewer, but each of these is still needed.
fn fewest_contradicting(objections: &[u32], rounds: usize) -> Vec<usize> {
    let some = irreducible(objections, rounds);
    let budget = Budget::new(WORK);
    let fewer = (1..some.len()).find_map(|most| ruling_out(objections, most, &budget));
    fewer.map_or(some, |fewer| (0..rounds).filter(|round| fewer >> round & 1 == 1).collect())
}

/// At most so many rounds that rule out all these codes. One of them must rule out the first.
fn ruling_out(objections: &[u32], most: usize, budget: &Budget) -> Option<u32> {
    let Some(first) = objections.first() else { return Some(0) };
    if most == 0 {
        return None;
    }
    let rounds = (0..u32::BITS).map(|round| 1 << round).filter(|round| first & round != 0);
    rounds.take_while(|_| !budget.is_spent()).find_map(|round| {
        budget.spend(objections.len() + 32);
        let left: Vec<_> = objections.iter().copied().filter(|rounds| rounds & round == 0).collect();
        Some(ruling_out(&left, most - 1, budget)? | round)
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::testing::{any_rules, seeded};

    proptest! {
        #![proptest_config(ProptestConfig { cases: 48, ..seeded() })]

        #[test]
        fn no_fewer_clues_contradict_each_other_than_those_named(
            rules in any_rules().prop_filter("too slow to check", |rules| rules.length() < 5),
            seed: u64,
        ) {
            let rng = &mut StdRng::seed_from_u64(seed);
            let mut draw = || rules.draw(rng).expose();
            let clues = [(); 6].map(|()| (draw(), draw())).map(|(secret, guess)| Clue { guess, feedback: rules.score(secret, guess) });
            let contradicts = |rounds: &Vec<usize>| {
                Position::new(rules, &Vec::from_iter(rounds.iter().map(|&round| clues[round]))).candidates().is_empty()
            };
            let subsets = (0..64).map(|bits| Vec::from_iter((0..6).filter(|round| bits >> round & 1 == 1)));
            let fewest = subsets.filter(contradicts).map(|rounds| rounds.len()).min();
            match Fit::of(rules, &clues) {
                Fit::None(rounds) => prop_assert!(contradicts(&rounds) && Some(rounds.len()) == fewest),
                _ => prop_assert_eq!(fewest, None),
            }
        }
    }
}
