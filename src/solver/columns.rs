//! Scoring one guess against many codes at once.

use crate::game::{Code, Feedback, MAX_LENGTH, Rules, Scoring};

/// Feedback as a small number, for counting. It is below [`CLASSES`].
pub type Class = u16;

/// The number of classes, which covers the 3⁶ runs of marks. It is a power of two, so that a mask can stand in for a
/// bounds check.
pub const CLASSES: usize = 1024;

const LANES: usize = 16;

/// Sixteen codes laid out by column, so that each loop over lanes compiles to vector instructions.
#[derive(Clone, Default)]
struct CodeBatch {
    /// The symbol at each position.
    symbols: [[u8; LANES]; MAX_LENGTH],
    /// How often each symbol occurs.
    counts: [[u8; LANES]; 10],
}

pub struct Columns {
    scoring: Scoring,
    blocks: Vec<CodeBatch>,
    classes: Vec<[Class; LANES]>,
    len: usize,
}

impl Columns {
    pub fn new(rules: Rules, codes: &[Code]) -> Self {
        let mut blocks = vec![CodeBatch::default(); codes.len().div_ceil(LANES)];
        for (block, codes) in blocks.iter_mut().zip(codes.chunks(LANES)) {
            for (lane, code) in codes.iter().enumerate() {
                for (position, &symbol) in code.symbols().iter().enumerate() {
                    block.symbols[position][lane] = symbol;
                    block.counts[usize::from(symbol)][lane] += 1;
                }
            }
        }
        let classes = vec![[0; LANES]; blocks.len()];
        Self { scoring: rules.scoring(), blocks, classes, len: codes.len() }
    }

    /// The class of feedback that each code would give to `guess`.
    pub fn score(&mut self, guess: Code) -> &[Class] {
        match self.scoring {
            Scoring::Pieces | Scoring::Bulls => self.score_counts(guess.symbols()),
            Scoring::Marks => self.score_marks(guess.symbols()),
        }
        &self.classes.as_flattened()[..self.len]
    }

    /// Scores by counts. A class has 8 for each well placed piece, and 1 for each piece that is matched anywhere.
    fn score_counts(&mut self, guess: &[u8]) {
        // The nth copy of a symbol finds a match only in a code that has more than n of them.
        let mut earlier_copies = [0u8; MAX_LENGTH];
        for (position, symbol) in guess.iter().enumerate() {
            earlier_copies[position] = guess[..position].iter().map(|other| u8::from(other == symbol)).sum();
        }
        for (block, classes) in self.blocks.iter().zip(&mut self.classes) {
            let mut sum = [0u8; LANES];
            for ((&symbol, copies), column) in guess.iter().zip(earlier_copies).zip(&block.symbols) {
                let counts = &block.counts[usize::from(symbol)];
                for lane in 0..LANES {
                    let points = u8::from(column[lane] == symbol) << 3 | u8::from(counts[lane] > copies);
                    sum[lane] = sum[lane].wrapping_add(points);
                }
            }
            *classes = sum.map(Class::from);
        }
    }

    /// Scores by marks. A class has the marks as the digits of a number in base 3.
    fn score_marks(&mut self, guess: &[u8]) {
        for (block, classes) in self.blocks.iter().zip(&mut self.classes) {
            let mut sum: [Class; LANES] = [0; LANES];
            for (&symbol, column) in guess.iter().zip(&block.symbols) {
                let counts = &block.counts[usize::from(symbol)];
                for lane in 0..LANES {
                    let mark = Class::from(column[lane] == symbol) + Class::from(counts[lane] > 0);
                    sum[lane] = sum[lane].wrapping_mul(3).wrapping_add(mark);
                }
            }
            *classes = sum;
        }
    }
}

pub fn class_of(rules: Rules, feedback: Feedback) -> Class {
    match feedback {
        Feedback::Counts { .. } => (8 * feedback.placed() + feedback.matches()) as Class,
        Feedback::Marks(_) => feedback.marks(rules.length()).fold(0, |class, mark| class * 3 + 2 - mark as Class),
    }
}

/// The class of the feedback that wins.
pub fn winning_class(rules: Rules) -> Class {
    let code = rules.example();
    class_of(rules, rules.score(code, code))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::game::{Repeats, UncheckedRules};
    use crate::testing::{any_rules, seeded};

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn codes_share_a_class_just_when_they_give_the_same_feedback(rules in any_rules(), seed: u64) {
            let mut rng = StdRng::seed_from_u64(seed);
            let codes: Vec<_> = (0..40).map(|_| rules.draw(&mut rng).expose()).collect();
            let with_repeats = Rules::new(UncheckedRules { repeats: Repeats::Anywhere, ..rules.into() }).unwrap();
            let guess = with_repeats.draw(&mut rng).expose();
            let classes = Columns::new(rules, &codes).score(guess).to_vec();
            for (&a, &class_a) in codes.iter().zip(&classes) {
                prop_assert!(usize::from(class_a) < CLASSES);
                for (&b, &class_b) in codes.iter().zip(&classes) {
                    prop_assert_eq!(class_a == class_b, rules.score(a, guess) == rules.score(b, guess));
                }
            }
        }
    }
}
