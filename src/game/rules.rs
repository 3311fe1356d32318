//! The four modes, as values of one type, and the codes that each allows.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};

use super::{Code, Secret, Typed, fold};

pub const LENGTHS: RangeInclusive<u8> = 3..=6;
pub const ATTEMPTS: RangeInclusive<u8> = 1..=99;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Mode {
    Classic,
    Bulls,
    Codebreaker,
    Colors,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Bulls, Self::Codebreaker, Self::Colors];

    /// The name that players type. It is also stored, and written in button ids.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Bulls => "bulls",
            Self::Codebreaker => "codebreaker",
            Self::Colors => "colors",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        let name = fold(name).trim().replace("colours", "colors");
        Self::ALL.into_iter().find(|mode| mode.name() == name)
    }

    /// The mode's rules at its default length and attempts.
    pub fn rules(self) -> Rules {
        let classic = Rules {
            mode: self,
            alphabet: Alphabet::Digits { highest: 8 },
            secret_repeats: false,
            guess_repeats: true,
            scoring: Scoring::Pieces,
            length: 4,
            attempts: 10,
        };
        let ten_digits = Rules { alphabet: Alphabet::Digits { highest: 9 }, ..classic };
        match self {
            Self::Classic => classic,
            Self::Bulls => Rules { guess_repeats: false, scoring: Scoring::Bulls, ..ten_digits },
            Self::Codebreaker => Rules { scoring: Scoring::Marks, length: 5, attempts: 5, ..ten_digits },
            Self::Colors => Rules { alphabet: Alphabet::Colours, secret_repeats: true, ..classic },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alphabet {
    /// From 0 up.
    Digits { highest: u8 },
    /// Six colours, numbered from 1.
    Colours,
}

impl Alphabet {
    pub fn symbols(self) -> RangeInclusive<u8> {
        match self {
            Self::Digits { highest } => 0..=highest,
            Self::Colours => 1..=6,
        }
    }
}

/// How a guess is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// Counts of well placed and misplaced pieces.
    Pieces,
    /// The same counts, called bulls and cows.
    Bulls,
    /// A mark for each position.
    Marks,
}

/// Everything that tells one game from another, apart from its secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub mode: Mode,
    pub alphabet: Alphabet,
    pub secret_repeats: bool,
    pub guess_repeats: bool,
    pub scoring: Scoring,
    length: u8,
    attempts: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutOfRange {
    Length,
    Attempts,
}

/// Why some text is not a code of this game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    TooShort(usize),
    TooLong(usize),
    Foreign(char),
    Repeated(u8),
}

impl Rules {
    pub fn length(self) -> usize {
        self.length.into()
    }

    pub fn attempts(self) -> usize {
        self.attempts.into()
    }

    pub fn with_length(self, length: usize) -> Result<Self, OutOfRange> {
        let length = within(&LENGTHS, length).ok_or(OutOfRange::Length)?;
        Ok(Self { length, ..self })
    }

    pub fn with_attempts(self, attempts: usize) -> Result<Self, OutOfRange> {
        let attempts = within(&ATTEMPTS, attempts).ok_or(OutOfRange::Attempts)?;
        Ok(Self { attempts, ..self })
    }

    pub fn read_guess(self, typed: &Typed) -> Result<Code, Flaw> {
        self.read(typed, self.guess_repeats)
    }

    pub fn read_secret(self, typed: &Typed) -> Result<Secret, Flaw> {
        self.read(typed, self.secret_repeats).map(Secret)
    }

    fn read(self, typed: &Typed, repeats: bool) -> Result<Code, Flaw> {
        let symbols = typed.symbols(self.alphabet).map_err(Flaw::Foreign)?;
        if symbols.len() < self.length() {
            return Err(Flaw::TooShort(symbols.len()));
        }
        if symbols.len() > self.length() {
            return Err(Flaw::TooLong(symbols.len()));
        }
        symbols.into_iter().try_fold(Code::EMPTY, |code, symbol| {
            if !repeats && code.contains(symbol) {
                return Err(Flaw::Repeated(symbol));
            }
            Ok(code.with(symbol))
        })
    }

    /// Draws a secret, each as likely as any other.
    pub fn draw(self, rng: &mut impl Rng) -> Secret {
        let mut code = Code::EMPTY;
        while code.symbols().len() < self.length() {
            let symbol = rng.random_range(self.alphabet.symbols());
            if self.secret_repeats || !code.contains(symbol) {
                code = code.with(symbol);
            }
        }
        Secret(code)
    }

    /// Every code that could be the secret, in ascending order.
    pub fn secrets(self) -> Vec<Code> {
        self.codes(|code, symbol| self.secret_repeats || !code.contains(symbol))
    }

    /// Every code in which each symbol may follow those before it, in ascending order.
    pub(crate) fn codes(self, may_follow: impl Fn(Code, u8) -> bool) -> Vec<Code> {
        (0..self.length).fold(vec![Code::EMPTY], |stems, _| {
            let mut longer = Vec::new();
            for stem in stems {
                let next = self.alphabet.symbols().filter(|&symbol| may_follow(stem, symbol));
                longer.extend(next.map(|symbol| stem.with(symbol)));
            }
            longer
        })
    }

    /// A valid guess, to show how one is typed.
    pub fn example(self) -> Code {
        (1..=self.length).fold(Code::EMPTY, Code::with)
    }
}

fn within(range: &RangeInclusive<u8>, number: usize) -> Option<u8> {
    u8::try_from(number).ok().filter(|number| range.contains(number))
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use proptest::prelude::*;
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::testing::{any_rules, seeded};

    #[test]
    fn each_mode_has_its_number_of_secrets() {
        let counts = Mode::ALL.map(|mode| mode.rules().secrets().len());
        assert_eq!(counts, [3024, 5040, 30240, 1296]);
    }

    #[test]
    fn a_flaw_names_its_cause() {
        let read = |mode: Mode, text: &str| mode.rules().read_guess(&text.into()).map(|code| code.to_string());
        assert_eq!(read(Mode::Classic, "0011"), Ok("0011".into()));
        assert_eq!(read(Mode::Classic, ""), Err(Flaw::TooShort(0)));
        assert_eq!(read(Mode::Classic, "123"), Err(Flaw::TooShort(3)));
        assert_eq!(read(Mode::Classic, "12345678"), Err(Flaw::TooLong(8)));
        assert_eq!(read(Mode::Classic, "1239"), Err(Flaw::Foreign('9')));
        assert_eq!(read(Mode::Colors, "1230"), Err(Flaw::Foreign('0')));
        assert_eq!(read(Mode::Bulls, "1231"), Err(Flaw::Repeated(1)));
        assert_eq!(Mode::Classic.rules().read_secret(&"0011".into()), Err(Flaw::Repeated(0)));
    }

    #[test]
    fn ranges_hold_at_their_limits_and_one_past() {
        let rules = Mode::Classic.rules();
        assert_eq!([2, 3, 6, 7, 259].map(|n| rules.with_length(n).is_ok()), [false, true, true, false, false]);
        assert_eq!([0, 1, 99, 100].map(|n| rules.with_attempts(n).is_ok()), [false, true, true, false]);
    }

    #[test]
    fn secrets_are_drawn_uniformly() {
        for mode in [Mode::Classic, Mode::Colors] {
            let rules = mode.rules().with_length(3).unwrap();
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

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_drawn_secret_reads_back_as_secret_and_guess(rules in any_rules(), seed: u64) {
            let secret = rules.draw(&mut StdRng::seed_from_u64(seed));
            let typed = Typed::from(secret.expose());
            prop_assert_eq!(rules.read_secret(&typed), Ok(secret));
            prop_assert_eq!(rules.read_guess(&typed), Ok(secret.expose()));
            prop_assert!(rules.read_guess(&rules.example().into()).is_ok());
        }

        #[test]
        fn digits_are_never_cut_to_fit(rules in any_rules(), text in "[0-9]{0,9}") {
            if let Ok(code) = rules.read_guess(&text.as_str().into()) {
                prop_assert_eq!(code.to_string(), text);
                prop_assert_eq!(code.symbols().len(), rules.length());
            }
        }
    }
}
