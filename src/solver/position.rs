//! What a player can know at one point of a game.

use crate::game::{Clue, Code, Rules};

/// The rules and the clues so far, with the codes that fit them. It never holds the secret.
#[derive(Clone, Debug)]
pub struct Position {
    rules: Rules,
    clues: Vec<Clue>,
    candidates: Vec<Code>,
}

impl Position {
    pub fn new(rules: Rules, clues: &[Clue]) -> Self {
        let mut candidates = rules.secrets();
        candidates.retain(|&code| clues.iter().all(|clue| clue.allows(rules, code)));
        candidates.shrink_to_fit();
        Self { rules, clues: clues.to_vec(), candidates }
    }

    pub fn after(&self, clue: Clue) -> Self {
        let mut candidates = Vec::with_capacity(self.candidates.len());
        candidates.extend(self.candidates.iter().filter(|&&code| clue.allows(self.rules, code)));
        candidates.shrink_to_fit();
        Self { rules: self.rules, clues: [&self.clues[..], &[clue]].concat(), candidates }
    }

    /// Adds a clue that every candidate fits, which needs no filtering.
    pub(super) fn add_idle_clue(&mut self, clue: Clue) {
        self.clues.push(clue);
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The codes still possible, in ascending order.
    pub fn candidates(&self) -> &[Code] {
        &self.candidates
    }

    pub fn is_candidate(&self, code: Code) -> bool {
        self.candidates.binary_search(&code).is_ok()
    }

    /// Gives the attempts left. It is at least 1, so that the bot can play on past the last attempt to show how the
    /// game would end.
    pub fn attempts_left(&self) -> usize {
        self.rules.attempts().saturating_sub(self.clues.len()).max(1)
    }

    /// The legal guesses, less those that are the same as another by symmetry.
    ///
    /// Symbols that were never played are interchangeable, so they enter in ascending order.
    /// Symbols that no candidate holds all score nothing, so as few as the rules allow stand for
    /// them all.
    pub fn distinct_guesses(&self) -> Vec<Code> {
        self.guesses(true)
    }

    /// Gives the guesses that a search of several turns needs. Later turns tell the unplayed symbols apart, so only the
    /// symbols that are ruled out are merged.
    pub(super) fn guesses_for_all_later_turns(&self) -> Vec<Code> {
        self.guesses(false)
    }

    fn guesses(&self, merges_unplayed: bool) -> Vec<Code> {
        #[derive(Clone, Copy, PartialEq)]
        enum Symbol {
            Unplayed,
            RuledOut,
            Unique,
        }
        let kinds: [Symbol; 10] = std::array::from_fn(|symbol| {
            let holds = |code: &Code| code.contains(symbol as u8);
            let was_played = self.clues.iter().any(|clue| holds(&clue.guess));
            // In a hard game a played symbol bears on which guesses are legal, even if it is ruled out.
            if !(self.candidates.iter().any(holds) || was_played && self.rules.is_hard()) {
                Symbol::RuledOut
            } else if was_played || !merges_unplayed {
                Symbol::Unique
            } else {
                Symbol::Unplayed
            }
        });
        let kind = |symbol: u8| kinds[usize::from(symbol)];
        let first = *self.rules.symbols().start();
        let lower_twin: [Option<u8>; 10] = std::array::from_fn(|symbol| {
            let symbol = symbol as u8;
            (first..symbol).rfind(|&lower| kind(symbol) != Symbol::Unique && kind(lower) == kind(symbol))
        });
        let repeats = self.rules.guess_repeats();
        self.rules.codes(|stem, symbol| {
            let in_order = lower_twin[usize::from(symbol)]
                .is_none_or(|twin| stem.contains(twin) && !(repeats && kind(symbol) == Symbol::RuledOut));
            in_order && self.rules.may_extend_guess(&self.clues, stem, symbol)
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::game::Mode;
    use crate::testing::{changed, clues, code};

    #[test]
    fn known_counts_of_codes_still_possible() {
        let known: [(Mode, &str, &[&str], &[usize]); 4] = [
            (Mode::Classic, "7608", &["1234", "6507"], &[120, 36]),
            (Mode::Bulls, "4930", &["1234"], &[720]),
            (Mode::Codebreaker, "56470", &["12345", "45678", "64579", "06475"], &[780, 16, 3, 1]),
            (Mode::Colors, "3632", &["1122", "1344", "3526", "1462"], &[256, 44, 7, 1]),
        ];
        for (mode, secret, guesses, counts) in known {
            let clues = clues(mode.rules(), secret, guesses);
            for (row, &count) in counts.iter().enumerate() {
                let position = Position::new(mode.rules(), &clues[..=row]);
                assert_eq!(position.candidates().len(), count, "{mode:?}, row {row}");
                assert!(position.is_candidate(code(secret)));
            }
        }
    }

    #[test]
    fn symmetry_loses_no_way_of_splitting_the_candidates() {
        for mode in Mode::ALL {
            let rules = changed(mode, |rules| rules.length = 3);
            let all = rules.codes(|stem, symbol| rules.guess_repeats() || !stem.contains(symbol));
            for played in ["123", "145", "456"] {
                let position = Position::new(rules, &clues(rules, "654", &[played]));
                let split = |&guess: &Code| {
                    let mut answers: Vec<_> =
                        position.candidates().iter().map(|&secret| rules.score(secret, guess)).collect();
                    answers.sort();
                    answers
                };
                let distinct = position.distinct_guesses();
                assert!(distinct.len() < all.len());
                let splits = |guesses: &[Code]| guesses.iter().map(split).collect::<BTreeSet<_>>();
                assert_eq!(splits(&distinct), splits(&all), "{mode:?} after {played}");
            }
        }
    }
}
