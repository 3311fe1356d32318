//! What the unit tests of several modules share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::game::{Clue, Code, Mode, Rules};

pub fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    (prop::sample::select(&Mode::ALL[..]), 3..=6usize, 1..=99usize)
        .prop_map(|(mode, length, attempts)| mode.rules().with_length(length).unwrap().with_attempts(attempts).unwrap())
}

pub fn code(digits: &str) -> Code {
    digits.bytes().fold(Code::EMPTY, |code, digit| code.with(digit - b'0'))
}

pub fn clues(rules: Rules, secret: &str, guesses: &[&str]) -> Vec<Clue> {
    let clue = |guess: &&str| Clue { guess: code(guess), feedback: rules.score(code(secret), code(guess)) };
    guesses.iter().map(clue).collect()
}
