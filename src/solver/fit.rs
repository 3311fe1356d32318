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
    /// No code fits. These are the rows that contradict each other.
    None(Vec<usize>),
    One(Code),
    Several {
        some: Vec<Code>,
        hint: Hint,
    },
}

impl Fit {
    /// Finds what fits the clues, of which there may be up to 32.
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
    objections.retain(|&rows| rows != 0);
    irreducible(&objections, clues.len()).into_iter().map(|row| clues[row]).collect()
}

/// Gives, for each code, a set with a bit for each clue that rules the code out. Each different set is given once, the
/// smallest first.
fn objections(rules: Rules, clues: &[Clue]) -> Vec<u32> {
    let codes = rules.secrets();
    let mut columns = Columns::new(rules, &codes);
    let mut objections = vec![0u32; codes.len()];
    for (row, clue) in clues.iter().enumerate() {
        let wanted = class_of(rules, clue.feedback);
        for (rows, &class) in objections.iter_mut().zip(columns.score(clue.guess)) {
            *rows |= u32::from(class != wanted) << row;
        }
    }
    objections.sort_unstable();
    objections.dedup();
    objections.sort_by_key(|rows| rows.count_ones());
    objections
}

/// Finds rows that together rule out all these codes, and of which none can be left out.
fn irreducible(objections: &[u32], rows: usize) -> Vec<usize> {
    without_spare((0..rows).collect(), |kept| {
        let kept: u32 = kept.iter().map(|row| 1 << row).sum();
        objections.iter().all(|rows| rows & kept != 0)
    })
}

/// Finds the fewest rows that contradict each other. If the budget runs out a smaller set may exist, but each row of
/// this set is still needed.
fn fewest_contradicting(objections: &[u32], rows: usize) -> Vec<usize> {
    let some = irreducible(objections, rows);
    let budget = Budget::new(WORK);
    let fewer = (1..some.len()).find_map(|most| ruling_out(objections, most, &budget));
    fewer.map_or(some, |fewer| (0..rows).filter(|row| fewer >> row & 1 == 1).collect())
}

/// Finds at most `most` rows that together rule out all these codes. One of them must rule out the first code, so only
/// those are tried.
fn ruling_out(objections: &[u32], most: usize, budget: &Budget) -> Option<u32> {
    let Some(first) = objections.first() else { return Some(0) };
    if most == 0 {
        return None;
    }
    let rows = (0..u32::BITS).map(|row| 1 << row).filter(|row| first & row != 0);
    rows.take_while(|_| !budget.is_spent()).find_map(|row| {
        budget.spend(objections.len() + 32);
        let left: Vec<_> = objections.iter().copied().filter(|rows| rows & row == 0).collect();
        Some(ruling_out(&left, most - 1, budget)? | row)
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
            let contradicts = |rows: &Vec<usize>| {
                Position::new(rules, &Vec::from_iter(rows.iter().map(|&row| clues[row]))).candidates().is_empty()
            };
            let subsets = (0..64).map(|bits| Vec::from_iter((0..6).filter(|row| bits >> row & 1 == 1)));
            let fewest = subsets.filter(contradicts).map(|rows| rows.len()).min();
            match Fit::of(rules, &clues) {
                Fit::None(rows) => prop_assert!(contradicts(&rows) && Some(rows.len()) == fewest),
                _ => prop_assert_eq!(fewest, None),
            }
        }
    }
}
