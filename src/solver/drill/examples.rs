//! The worked examples of the course.

use super::draw::{mode_of, scored};
use super::{Aim, Drill, before_and_by};
use crate::game::{Clue, Code, Mode, Rules};
use crate::solver::CoachRule;

impl Drill {
    pub fn example(rule: CoachRule) -> Option<Self> {
        let game = match rule {
            CoachRule::Marks => "40713 42178",
            CoachRule::NoneIn => "4071 2356",
            CoachRule::AllIn => "4071 7041",
            CoachRule::Repeats => "1234 1111",
            CoachRule::NonePlaced => "4071 1256",
            CoachRule::InFound => "4071 7777 2378",
            CoachRule::InNeeded => "4071 2356 2370",
            CoachRule::PlacedFound => "4071 2356 2376 0478",
            CoachRule::PlacedNeeded => "4071 2356 2376",
            CoachRule::StaysPut => "4071 7777 8072",
            CoachRule::WouldMove => "4071 6120 6378",
            CoachRule::CodeFull => "4071 4444 0000 7777 1111",
            CoachRule::JustEnough => "4071 2356 8888",
            CoachRule::LastPlace => "4071 1407 0714 7140",
            CoachRule::NoPlace => "4071 8124 1845 7480 0718",
            CoachRule::LastSymbol => "4071 1407 0235 7235",
            CoachRule::SumIsWhole => "4071 0123 7456",
            CoachRule::SumIsShort => "4071 0235 1689",
            CoachRule::OneSwapped => "4071 5467 5468",
            CoachRule::OnePlace => "4071 4028 1028",
            CoachRule::TestCodes => "4071 1407 7140 0471",
            CoachRule::Suppose => "4071 4825 4871",
        };
        let rules = mode_of(rule).rules();
        let clues = played(rules, game)?;
        let (_, facts) = before_and_by(rules, &clues, rule);
        Self::new(rules, &clues, Aim::Sure(*facts.first()?))
    }

    pub fn example_choice() -> Option<Self> {
        let rules = Mode::Classic.rules();
        Self::new(rules, &played(rules, "4071 2356")?, Aim::BestGuess)
    }
}

/// Reads the clues of a game that is written as its secret and then its guesses.
fn played(rules: Rules, game: &str) -> Option<Vec<Clue>> {
    let codes: Vec<_> = game.split(' ').filter_map(Code::from_digits).collect();
    let (&secret, guesses) = codes.split_first()?;
    scored(rules, secret, guesses)
}
