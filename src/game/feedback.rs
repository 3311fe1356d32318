//! Scoring a guess against a secret.

use super::{Code, MAX_LENGTH, Rules, Scoring};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Mark {
    Placed,
    Elsewhere,
    Absent,
}

impl Mark {
    pub const ALL: [Self; 3] = [Self::Placed, Self::Elsewhere, Self::Absent];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Feedback {
    Counts {
        placed: usize,
        misplaced: usize,
    },
    /// One mark for each position. The positions past the end of the code hold `None`.
    Marks([Option<Mark>; MAX_LENGTH]),
}

impl Feedback {
    /// Gives a mark for each symbol of a code of this length. Counts tell no positions, so their marks come best first.
    pub fn marks(self, length: usize) -> impl Iterator<Item = Mark> {
        (0..length).map(move |position| match self {
            Self::Counts { placed, .. } if position < placed => Mark::Placed,
            Self::Counts { placed, misplaced } if position < placed + misplaced => Mark::Elsewhere,
            Self::Counts { .. } => Mark::Absent,
            Self::Marks(marks) => marks.get(position).copied().flatten().unwrap_or(Mark::Absent),
        })
    }

    /// Whether a guess of this length can get this feedback.
    ///
    /// If all other symbols are placed, the last one cannot be misplaced.
    pub fn is_possible(self, length: usize) -> bool {
        match self {
            Self::Counts { placed, misplaced: 1 } if placed + 1 == length => false,
            Self::Counts { placed, misplaced } => placed + misplaced <= length,
            Self::Marks(_) => true,
        }
    }

    /// How many symbols are in the code, in their place or not.
    pub fn matches(self) -> usize {
        self.marks(MAX_LENGTH).filter(|&mark| mark != Mark::Absent).count()
    }

    /// How many symbols are in the right place.
    pub fn placed(self) -> usize {
        match self {
            Self::Counts { placed, .. } => placed,
            Self::Marks(marks) => marks.iter().filter(|&&mark| mark == Some(Mark::Placed)).count(),
        }
    }
}

/// A guess and its answer: all that a player knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub guess: Code,
    pub feedback: Feedback,
}

impl Clue {
    pub fn wins(&self) -> bool {
        self.feedback.placed() == self.guess.symbols().len()
    }

    /// Whether `code` can be the secret, going by this clue alone.
    pub fn allows(&self, rules: Rules, code: Code) -> bool {
        rules.score(code, self.guess) == self.feedback
    }

    /// Whether a code that begins with `start` may fit this clue. For a whole code the answer is exact. For part of
    /// one, false is certain, and true only means that nothing has gone against the clue yet.
    pub fn allows_start(&self, rules: Rules, start: Code) -> bool {
        let open = rules.length().saturating_sub(start.symbols().len());
        match (rules.score(start, self.guess), self.feedback) {
            (so_far, wanted) if open == 0 => so_far == wanted,
            (Feedback::Counts { placed: placed_so_far, .. }, Feedback::Counts { placed, misplaced }) => {
                let reachable = |so_far: usize, wanted: usize| (so_far..=so_far + open).contains(&wanted);
                reachable(placed_so_far, placed) && reachable(matched(start, self.guess), placed + misplaced)
            }
            (Feedback::Marks(so_far), Feedback::Marks(wanted)) => {
                so_far.into_iter().zip(wanted).enumerate().all(|(position, (so_far, wanted))| {
                    let is_filled = position < start.symbols().len();
                    let is_placed = so_far == Some(Mark::Placed);
                    let must_be_placed = wanted == Some(Mark::Placed);
                    if is_filled && is_placed != must_be_placed {
                        return false;
                    }
                    let must_be_absent = wanted == Some(Mark::Absent);
                    !must_be_absent || so_far == wanted
                })
            }
            _ => false,
        }
    }
}

impl Rules {
    pub fn score(self, secret: Code, guess: Code) -> Feedback {
        match self.scoring() {
            Scoring::Pieces | Scoring::Bulls => counts(secret, guess),
            Scoring::Marks => marks(secret, guess),
        }
    }
}

fn counts(secret: Code, guess: Code) -> Feedback {
    let placed = secret.symbols().iter().zip(guess.symbols()).filter(|(wanted, symbol)| wanted == symbol).count();
    Feedback::Counts { placed, misplaced: matched(secret, guess) - placed }
}

/// Counts the symbols of the guess that are in the secret. Each symbol of the secret is matched at most once.
fn matched(secret: Code, guess: Code) -> usize {
    let mut unmatched = [0u8; 10];
    for &symbol in secret.symbols() {
        unmatched[usize::from(symbol)] += 1;
    }
    let mut matched = 0;
    for &symbol in guess.symbols() {
        let left = &mut unmatched[usize::from(symbol)];
        // This has no branch, since scoring is done for every code that is still possible.
        matched += usize::from(*left > 0);
        *left = left.saturating_sub(1);
    }
    matched
}

/// Marks each position by itself, so a repeated digit can be marked more than once.
fn marks(secret: Code, guess: Code) -> Feedback {
    Feedback::Marks(std::array::from_fn(|position| {
        let &symbol = guess.symbols().get(position)?;
        Some(if secret.symbols().get(position) == Some(&symbol) {
            Mark::Placed
        } else if secret.contains(symbol) {
            Mark::Elsewhere
        } else {
            Mark::Absent
        })
    }))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::game::Mode;
    use crate::testing::{any_rules, code, seeded};

    #[test]
    fn known_counts() {
        for (secret, guess, placed, misplaced) in
            [("7608", "6507", 1, 2), ("1234", "2211", 1, 1), ("4930", "1234", 1, 1)]
        {
            assert_eq!(counts(code(secret), code(guess)), Feedback::Counts { placed, misplaced });
        }
    }

    #[test]
    fn known_marks() {
        let known =
            [("12345", "xxx??"), ("45678", "???!x"), ("64579", "???!x"), ("06475", "?!!!?"), ("55555", "!????")];
        for (guess, signs) in known {
            let expected = std::array::from_fn(|at| {
                signs.chars().nth(at).map(|sign| match sign {
                    '!' => Mark::Placed,
                    '?' => Mark::Elsewhere,
                    _ => Mark::Absent,
                })
            });
            assert_eq!(marks(code("56470"), code(guess)), Feedback::Marks(expected), "{guess}");
        }
    }

    /// Scores as a person would: take away the well placed pegs, then pair off the rest.
    fn by_pairing_off(secret: &[u8], guess: &[u8]) -> Feedback {
        let (mut secret_left, guess_left): (Vec<u8>, Vec<u8>) =
            secret.iter().zip(guess).filter(|(s, g)| s != g).unzip();
        let placed = secret.len() - secret_left.len();
        let mut misplaced = 0;
        for peg in guess_left {
            if let Some(at) = secret_left.iter().position(|&other| other == peg) {
                secret_left.remove(at);
                misplaced += 1;
            }
        }
        Feedback::Counts { placed, misplaced }
    }

    #[test]
    fn every_pair_of_colour_codes_agrees_with_a_second_implementation() {
        let rules = Mode::Colors.rules();
        let codes = rules.secrets();
        for &secret in &codes {
            for &guess in &codes {
                assert_eq!(rules.score(secret, guess), by_pairing_off(secret.symbols(), guess.symbols()));
            }
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn only_the_secret_wins_and_counts_are_symmetric(rules in any_rules(), seed: u64) {
            let mut rng = StdRng::seed_from_u64(seed);
            let (a, b) = (rules.draw(&mut rng).expose(), rules.draw(&mut rng).expose());
            let wins = |guess| Clue { guess, feedback: rules.score(a, guess) }.wins();
            prop_assert!(wins(a));
            prop_assert_eq!(wins(b), a == b);
            prop_assert_eq!(counts(a, b), counts(b, a));
        }

        #[test]
        fn each_start_of_the_secret_fits_a_clue_and_a_whole_code_only_if_allowed(rules in any_rules(), seed: u64) {
            let mut rng = StdRng::seed_from_u64(seed);
            let [mut secret, guess, other] = [(); 3].map(|()| rules.draw(&mut rng).expose());
            let clue = Clue { guess, feedback: rules.score(secret, guess) };
            prop_assert_eq!(clue.allows_start(rules, other), clue.allows(rules, other));
            for _ in 0..=rules.length() {
                prop_assert!(clue.allows_start(rules, secret));
                secret = secret.without_last();
            }
        }
    }
}
