//! The rules of a game, as checked data with one stored form.

use std::fmt;
use std::ops::RangeInclusive;

use super::Mode;

pub const LENGTHS: RangeInclusive<usize> = 3..=6;
pub const ATTEMPTS: RangeInclusive<usize> = 1..=99;

/// The colours in the order of their digits, from 1.
pub const COLOURS: [char; 8] = ['🔴', '🟠', '🟡', '🟢', '🔵', '🟣', '🟤', '⚪'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    /// Digits are numbered from 0.
    Digits,
    /// Colours are numbered from 1.
    Colours,
}

impl Palette {
    /// The name by which a message chooses its words.
    pub fn name(self) -> &'static str {
        match self {
            Self::Digits => "digits",
            Self::Colours => "colours",
        }
    }

    /// How many symbols a game may use.
    pub fn sizes(self) -> RangeInclusive<usize> {
        match self {
            Self::Digits => 2..=10,
            Self::Colours => 2..=COLOURS.len(),
        }
    }
}

/// Where a symbol may occur twice. A secret that may repeat one needs guesses that may too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeats {
    Never,
    InGuesses,
    Anywhere,
}

/// How a guess is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// Counts of well placed and misplaced pieces.
    Pieces,
    /// The same two counts as in `Pieces`, called bulls and cows.
    Bulls,
    /// A mark for each position.
    Marks,
}

/// Rules as they were asked for, which may be impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UncheckedRules {
    /// The mode that these rules began as. Results are counted under its name.
    pub mode: Mode,
    pub palette: Palette,
    pub symbols: usize,
    pub length: usize,
    pub attempts: usize,
    pub repeats: Repeats,
    pub scoring: Scoring,
    /// A guess must fit every clue so far.
    pub hard: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesError {
    Length,
    Attempts,
    Symbols,
    /// There are too few symbols to fill a code without repeating one.
    TooFewSymbols {
        symbols: usize,
        length: usize,
    },
}

/// Everything that tells one game from another, apart from its secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    mode: Mode,
    palette: Palette,
    symbols: u8,
    length: u8,
    attempts: u8,
    repeats: Repeats,
    scoring: Scoring,
    hard: bool,
}

impl Rules {
    pub fn new(wanted: UncheckedRules) -> Result<Self, RulesError> {
        let UncheckedRules { palette, symbols, length, attempts, repeats, .. } = wanted;
        if !LENGTHS.contains(&length) {
            Err(RulesError::Length)
        } else if !ATTEMPTS.contains(&attempts) {
            Err(RulesError::Attempts)
        } else if !palette.sizes().contains(&symbols) {
            Err(RulesError::Symbols)
        } else if repeats != Repeats::Anywhere && symbols < length {
            Err(RulesError::TooFewSymbols { symbols, length })
        } else {
            Ok(Self::preset(wanted))
        }
    }

    /// Makes rules without checking them, so that a mode's rules need no `Result`. A test checks the rules of each
    /// mode.
    pub(super) fn preset(wanted: UncheckedRules) -> Self {
        let UncheckedRules { mode, palette, repeats, scoring, hard, .. } = wanted;
        let [symbols, length, attempts] = [wanted.symbols, wanted.length, wanted.attempts].map(|number| number as u8);
        Self { mode, palette, symbols, length, attempts, repeats, scoring, hard }
    }

    pub fn mode(self) -> Mode {
        self.mode
    }

    pub fn palette(self) -> Palette {
        self.palette
    }

    pub fn symbols(self) -> RangeInclusive<u8> {
        let first = match self.palette {
            Palette::Digits => 0,
            Palette::Colours => 1,
        };
        first..=first + self.symbols - 1
    }

    pub fn length(self) -> usize {
        self.length.into()
    }

    pub fn attempts(self) -> usize {
        self.attempts.into()
    }

    /// Gives these rules with another number of attempts, or unchanged if that number is not allowed.
    pub fn with_attempts(self, attempts: usize) -> Self {
        Self::new(UncheckedRules { attempts, ..self.into() }).unwrap_or(self)
    }

    pub fn secret_repeats(self) -> bool {
        self.repeats == Repeats::Anywhere
    }

    pub fn guess_repeats(self) -> bool {
        self.repeats != Repeats::Never
    }

    pub fn scoring(self) -> Scoring {
        self.scoring
    }

    pub fn is_hard(self) -> bool {
        self.hard
    }

    /// Whether these are the mode's own rules, leaving aside the number of attempts.
    pub(crate) fn is_usual_but_for_attempts(self) -> bool {
        self == Self { attempts: self.attempts, ..self.mode.rules() }
    }

    /// Whether any of these rules makes the game easier than the mode's own rule does.
    pub fn is_easier_than_mode(self) -> bool {
        let usual = self.mode.rules();
        let drops_repeats = usual.secret_repeats() && !self.secret_repeats();
        self.attempts > usual.attempts || self.length < usual.length || self.symbols < usual.symbols || drops_repeats
    }
}

impl From<Rules> for UncheckedRules {
    fn from(rules: Rules) -> Self {
        let Rules { mode, palette, repeats, scoring, hard, .. } = rules;
        let [symbols, length, attempts] = [rules.symbols, rules.length, rules.attempts].map(usize::from);
        Self { mode, palette, symbols, length, attempts, repeats, scoring, hard }
    }
}

const PALETTE_LETTERS: [(Palette, char); 2] = [(Palette::Digits, 'd'), (Palette::Colours, 'c')];
const SCORING_LETTERS: [(Scoring, char); 3] = [(Scoring::Pieces, 'p'), (Scoring::Bulls, 'b'), (Scoring::Marks, 'm')];
const REPEATS_LETTERS: [(Repeats, char); 3] =
    [(Repeats::Never, 'n'), (Repeats::InGuesses, 'g'), (Repeats::Anywhere, 'a')];

/// The stored form, which the database and button ids share: `classic.d9.4.10.pg`.
///
/// Its parts are the mode, the palette and its size, the length, the attempts, and letters for the
/// scoring and the repeats. A hard game ends in `h`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn letter<T: PartialEq>(letters: &[(T, char)], wanted: &T) -> char {
            letters.iter().find(|(value, _)| value == wanted).map_or('?', |&(_, letter)| letter)
        }
        let Self { symbols, length, attempts, .. } = self;
        let palette = letter(&PALETTE_LETTERS, &self.palette);
        let scoring = letter(&SCORING_LETTERS, &self.scoring);
        let repeats = letter(&REPEATS_LETTERS, &self.repeats);
        let mode = self.mode.name();
        let hard = if self.hard { "h" } else { "" };
        write!(f, "{mode}.{palette}{symbols}.{length}.{attempts}.{scoring}{repeats}{hard}")
    }
}

impl Rules {
    /// Reads what `Display` writes.
    pub fn from_stored(text: &str) -> Option<Self> {
        fn value<T: Copy>(letters: &[(T, char)], wanted: char) -> Option<T> {
            letters.iter().find(|&&(_, letter)| letter == wanted).map(|&(value, _)| value)
        }
        let [mode, alphabet, length, attempts, letters] = text.split('.').collect::<Vec<_>>()[..] else { return None };
        let mut alphabet = alphabet.chars();
        let mut letters = letters.chars();
        let wanted = UncheckedRules {
            mode: mode.parse().ok()?,
            palette: value(&PALETTE_LETTERS, alphabet.next()?)?,
            symbols: alphabet.as_str().parse().ok()?,
            length: length.parse().ok()?,
            attempts: attempts.parse().ok()?,
            scoring: value(&SCORING_LETTERS, letters.next()?)?,
            repeats: value(&REPEATS_LETTERS, letters.next()?)?,
            hard: match letters.as_str() {
                "" => false,
                "h" => true,
                _ => return None,
            },
        };
        Self::new(wanted).ok()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_rules, changed, seeded};

    #[test]
    fn each_mode_is_legal_and_has_its_stored_form() {
        let stored = [
            "classic.d9.4.10.pg",
            "bulls.d10.4.10.bn",
            "codebreaker.d10.5.5.mg",
            "colors.c6.4.10.pa",
            "super.c8.5.12.pa",
        ];
        assert_eq!(stored.map(Rules::from_stored), Mode::ALL.map(|mode| Some(mode.rules())));
    }

    #[test]
    fn ranges_hold_at_their_limits_and_one_past() {
        let colors = UncheckedRules::from(Mode::Colors.rules());
        let digits = UncheckedRules { palette: Palette::Digits, ..colors };
        let is_legal = |rules| Rules::new(rules).is_ok();
        let edges = [false, true, true, false];
        assert_eq!([2, 3, 6, 259].map(|length| is_legal(UncheckedRules { length, ..colors })), edges);
        assert_eq!([0, 1, 99, 100].map(|attempts| is_legal(UncheckedRules { attempts, ..colors })), edges);
        assert_eq!([1, 2, 8, 9].map(|symbols| is_legal(UncheckedRules { symbols, ..colors })), edges);
        assert_eq!([1, 2, 10, 11].map(|symbols| is_legal(UncheckedRules { symbols, ..digits })), edges);
        assert_eq!(Rules::new(UncheckedRules { length: 7, ..colors }), Err(RulesError::Length));

        let without_repeats = |symbols| Rules::new(UncheckedRules { symbols, repeats: Repeats::InGuesses, ..colors });
        assert_eq!(without_repeats(3), Err(RulesError::TooFewSymbols { symbols: 3, length: 4 }));
        assert!(without_repeats(4).is_ok());
    }

    #[test]
    fn only_more_room_is_easier() {
        let is_easier = |change: fn(&mut UncheckedRules)| changed(Mode::Colors, change).is_easier_than_mode();
        assert!(is_easier(|rules| rules.attempts = 11) && is_easier(|rules| rules.length = 3));
        assert!(is_easier(|rules| rules.symbols = 5) && is_easier(|rules| rules.repeats = Repeats::InGuesses));
        assert!(!is_easier(|rules| (rules.attempts, rules.length, rules.symbols, rules.hard) = (9, 5, 7, true)));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn the_stored_form_holds_all_of_the_rules(rules in any_rules()) {
            prop_assert_eq!(Rules::from_stored(&rules.to_string()), Some(rules));
        }
    }
}
