//! The bot as codebreaker.

use super::Position;
use super::budget::Budget;
use crate::game::{Clue, Code, Feedback, Rules};

/// The most work for all the hints of one game, in pairs of guess and code.
const GAME_WORK: usize = 80_000_000;
/// The work of listing one code and filtering it through the clues.
const CODE_WORK: usize = 60;

/// Gives the budget for a whole game. It runs out only in the largest games, whose later guesses are then chosen
/// quickly.
pub(super) fn budget_of_game(start: &Position) -> Budget {
    Budget::new(GAME_WORK.saturating_sub(start.candidates().len() * CODE_WORK))
}

/// A guess, and how far it narrowed the codes down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Narrowing {
    pub clue: Clue,
    /// The codes possible before the guess.
    pub before: usize,
    pub after: usize,
}

/// Follows the hints until one wins. `answer` scores each guess, as the codemaker would.
pub fn crack(rules: Rules, answer: impl Fn(Code) -> Feedback) -> Vec<Narrowing> {
    let mut position = Position::new(rules, &[]);
    let mut steps = Vec::new();
    let budget = budget_of_game(&position);
    while let Some(hint) = position.hint_within(&budget) {
        let clue = Clue { guess: hint.guess, feedback: answer(hint.guess) };
        position = position.after(clue);
        steps.push(Narrowing { clue, before: hint.possible, after: position.candidates().len() });
        if clue.wins() {
            break;
        }
    }
    steps
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Mode;
    use crate::testing::code;

    #[test]
    fn the_count_shrinks_until_the_code_is_found() {
        for (mode, secret) in Mode::ALL.into_iter().zip(["7608", "4930", "56470", "3632", "78171"]) {
            let rules = mode.rules();
            let steps = crack(rules, |guess| rules.score(code(secret), guess));
            let (last, earlier) = steps.split_last().unwrap();
            assert_eq!(last.clue.guess, code(secret));
            assert!(earlier.iter().all(|step| step.after < step.before));
        }
    }
}
