//! Judging a guess by one step: what the parts it leaves are expected to cost.

use super::columns::{CLASSES, Class, winning_class};
use crate::game::{Rules, Scoring};

/// A number of guesses, summed over a set of secrets, in thousandths. Whole numbers keep ties exact.
pub type Cost = u64;

pub const GUESS: Cost = 1000;

/// What a secret not found in time costs on top of its guesses.
pub const LOSS: Cost = 100 * GUESS;

/// The cost if the next guess finds one code and tells all the others apart.
pub fn least_cost(size: usize, attempts: usize) -> Cost {
    let losses = match attempts {
        0 => size,
        1 => size - 1,
        _ => 0,
    };
    (2 * size - 1) as Cost * GUESS + losses as Cost * LOSS
}

/// The expected cost of finding each of `size` codes with `attempts` left.
fn expected_cost(size: usize, attempts: usize, branching: f64) -> Cost {
    let n = size as f64;
    // At best one guess finds one code and tells all the others apart.
    let at_best = (2.0 * n - 1.0).max(0.0);
    let guesses = at_best + n * (1.0 + (n - 2.0).max(0.0) / branching).log(branching);
    let losses = match attempts {
        0 => n,
        1 => (n - 1.0).max(0.0),
        _ => {
            // Losses set in smoothly as the set nears what the attempts can tell apart.
            let reach = (5.0 * branching).powi(attempts as i32 - 1);
            let beyond_two = (n - 2.0).max(0.0);
            beyond_two * beyond_two.powi(2) / (beyond_two.powi(2) + reach.powi(2))
        }
    };
    (guesses * GUESS as f64 + losses * LOSS as f64) as Cost
}

/// Into how many equal parts a good guess splits a set, tuned with the solver benchmark.
fn branching(rules: Rules) -> f64 {
    match rules.scoring() {
        Scoring::Pieces | Scoring::Bulls => 6.0,
        Scoring::Marks => 40.0,
    }
}

/// What is expected to remain after a guess that leaves parts of these sizes.
pub fn cost_of_parts(rules: Rules, parts: &[usize], attempts_left: usize) -> Cost {
    parts.iter().map(|&size| expected_cost(size, attempts_left - 1, branching(rules))).sum()
}

/// Estimates the cost of guesses made with one number of attempts left.
pub struct Estimator {
    /// What one more code adds to a part of each size.
    growth: Vec<Cost>,
    sizes: Box<[u32; CLASSES]>,
    win: Class,
}

impl Estimator {
    pub fn new(rules: Rules, codes: usize, attempts_left: usize) -> Self {
        let branching = branching(rules);
        let costs: Vec<_> = (0..=codes).map(|size| expected_cost(size, attempts_left - 1, branching)).collect();
        Self {
            growth: costs.windows(2).map(|pair| pair[1].saturating_sub(pair[0])).collect(),
            sizes: Box::new([0; CLASSES]),
            win: winning_class(rules),
        }
    }

    /// The cost of a guess that the codes answer with these classes, the guess itself included.
    pub fn cost(&mut self, classes: impl Iterator<Item = Class> + Clone) -> Cost {
        let mut cost = 0;
        for class in classes.clone() {
            let size = &mut self.sizes[usize::from(class) % CLASSES];
            cost += GUESS + self.growth[*size as usize];
            *size += 1;
        }
        // The code that is guessed needs nothing more.
        cost -= Cost::from(self.sizes[usize::from(self.win)]) * self.growth[0];
        for class in classes {
            self.sizes[usize::from(class) % CLASSES] = 0;
        }
        cost
    }
}
