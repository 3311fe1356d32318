//! The codes that some rules allow: checking one, drawing one, and listing them all.

use rand::{Rng, RngExt};

use super::{Clue, Code, Rules, Secret};

/// Why some symbols are not a code of this game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    TooShort(usize),
    TooLong(usize),
    Foreign(char),
    Repeated(u8),
}

impl Rules {
    pub fn check_guess(self, symbols: &[u8]) -> Result<Code, CodeError> {
        self.check(symbols, self.guess_repeats())
    }

    pub fn check_secret(self, symbols: &[u8]) -> Result<Secret, CodeError> {
        self.check(symbols, self.secret_repeats()).map(Secret)
    }

    /// Whether these rules allow the secret and all the guesses. Codes that were stored are checked with this.
    pub fn allows(self, secret: Secret, guesses: &[Code]) -> bool {
        self.check_secret(secret.0.symbols()).is_ok()
            && guesses.iter().all(|guess| self.check_guess(guess.symbols()).is_ok())
    }

    fn check(self, symbols: &[u8], repeats: bool) -> Result<Code, CodeError> {
        if let Some(&foreign) = symbols.iter().find(|symbol| !self.symbols().contains(symbol)) {
            return Err(CodeError::Foreign(char::from_digit(foreign.into(), 10).unwrap_or('?')));
        }
        if symbols.len() < self.length() {
            return Err(CodeError::TooShort(symbols.len()));
        }
        if symbols.len() > self.length() {
            return Err(CodeError::TooLong(symbols.len()));
        }
        symbols.iter().try_fold(Code::EMPTY, |code, &symbol| {
            if !repeats && code.contains(symbol) {
                return Err(CodeError::Repeated(symbol));
            }
            Ok(code.with(symbol))
        })
    }

    /// Whether a secret that begins with `start` may go on with `symbol`.
    pub fn may_extend_secret(self, start: Code, symbol: u8) -> bool {
        self.has_room(start, symbol) && (self.secret_repeats() || !start.contains(symbol))
    }

    /// Whether a guess that begins with `start` may go on with `symbol`, after these clues.
    pub fn may_extend_guess(self, clues: &[Clue], start: Code, symbol: u8) -> bool {
        self.has_room(start, symbol)
            && (self.guess_repeats() || !start.contains(symbol))
            && (!self.is_hard() || clues.iter().all(|clue| clue.allows_start(self, start.with(symbol))))
    }

    fn has_room(self, start: Code, symbol: u8) -> bool {
        start.symbols().len() < self.length() && self.symbols().contains(&symbol)
    }

    /// Draws a secret, each as likely as any other.
    pub fn draw(self, rng: &mut impl Rng) -> Secret {
        let mut code = Code::EMPTY;
        while code.symbols().len() < self.length() {
            let symbol = rng.random_range(self.symbols());
            if self.may_extend_secret(code, symbol) {
                code = code.with(symbol);
            }
        }
        Secret(code)
    }

    /// Every code that could be the secret, in ascending order.
    pub fn secrets(self) -> Vec<Code> {
        self.codes(|start, symbol| self.may_extend_secret(start, symbol))
    }

    /// Every code in which each symbol may follow those before it, in ascending order.
    pub(crate) fn codes(self, may_follow: impl Fn(Code, u8) -> bool) -> Vec<Code> {
        (0..self.length()).fold(vec![Code::EMPTY], |stems, _| {
            // The list gets its full size at once. One that grows stays in the heap where it began, which may be
            // another thread's, and keeps that heap large.
            let mut longer = Vec::with_capacity(stems.len() * self.symbols().len());
            for stem in stems {
                let next = self.symbols().filter(|&symbol| may_follow(stem, symbol));
                longer.extend(next.map(|symbol| stem.with(symbol)));
            }
            longer
        })
    }

    /// A legal first guess, to show how one is typed: `1234`, as far as the symbols go.
    pub fn example(self) -> Code {
        let from_one = self.symbols().cycle().skip_while(|&symbol| symbol == 0);
        from_one.take(self.length()).fold(Code::EMPTY, Code::with)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use proptest::prelude::*;
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::game::Mode;
    use crate::testing::{any_rules, changed, clues, code, seeded};

    #[test]
    fn each_mode_has_its_number_of_secrets() {
        let counts = Mode::ALL.map(|mode| mode.rules().secrets().len());
        assert_eq!(counts, [3024, 5040, 30240, 1296, 32768]);
    }

    #[test]
    fn secrets_are_drawn_uniformly() {
        for mode in [Mode::Classic, Mode::Colors] {
            let rules = changed(mode, |rules| rules.length = 3);
            let kinds = rules.secrets().len();
            let mut rng = StdRng::seed_from_u64(1);
            let mut drawn = HashMap::<Code, f64>::new();
            for _ in 0..kinds * 100 {
                *drawn.entry(rules.draw(&mut rng).expose()).or_default() += 1.0;
            }
            assert_eq!(drawn.len(), kinds);
            let chi_squared: f64 = drawn.values().map(|n| (n - 100.0).powi(2) / 100.0).sum();
            let four_deviations = 4.0 * (2.0 * kinds as f64).sqrt();
            assert!((chi_squared - kinds as f64).abs() < four_deviations, "{chi_squared}");
        }
    }

    #[test]
    fn a_hard_guess_cannot_go_on_with_a_symbol_that_a_clue_forbids() {
        let next = |mode, secret, guess, start| {
            let rules = changed(mode, |rules| rules.hard = true);
            let clues = clues(rules, secret, &[guess]);
            rules.symbols().filter(|&symbol| rules.may_extend_guess(&clues, code(start), symbol)).collect::<Vec<_>>()
        };
        assert_eq!(next(Mode::Classic, "7608", "1234", ""), [0, 5, 6, 7, 8]);
        assert_eq!(next(Mode::Codebreaker, "56470", "45678", "564"), [7]);
        assert_eq!(next(Mode::Codebreaker, "56470", "45678", "5"), [0, 1, 2, 3, 4, 6, 7, 9]);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_drawn_secret_and_the_example_are_legal(rules in any_rules(), seed: u64) {
            let secret = rules.draw(&mut StdRng::seed_from_u64(seed));
            prop_assert_eq!(rules.check_secret(secret.expose().symbols()), Ok(secret));
            prop_assert_eq!(rules.check_guess(secret.expose().symbols()), Ok(secret.expose()));
            prop_assert!(rules.check_secret(rules.example().symbols()).is_ok());
        }
    }
}
