//! Codes and words as people type them.

mod clues;
mod colours;
mod fold;
mod nearest;

use std::fmt;

pub use clues::{Expected, MOST_CLUES, Meaning, TypedClue, TypedClues};
pub use fold::fold;

pub use nearest::{is_slip, nearest};

use self::fold::without_accents;
use crate::game::{COLOURS, Code, CodeError, Mode, Palette, Rules, Secret};
use crate::language::Language;

/// Punctuation and chat markup that may stand between or around symbols.
const SEPARATORS: &str = ",.;:-_/\\|`*~'\"()[]+!?¡¿·、。";

/// The mode that a person means by `name`, however they typed it.
pub fn mode_named(name: &str) -> Option<Mode> {
    fold(name).trim().parse().ok()
}

/// The language that a person means by its tag or its name.
pub fn language_named(name: &str) -> Option<Language> {
    let plain = |text: &str| without_accents(fold(text).trim());
    let is_meant = |language: &Language| language.names().iter().any(|known| plain(known) == plain(name));
    Language::tagged(&plain(name)).or_else(|| Language::all().find(is_meant))
}

/// A language, or `Some(None)` for "auto".
pub fn language_choice(name: &str) -> Option<Option<Language>> {
    if name == "auto" { Some(None) } else { language_named(name).map(Some) }
}

/// Text that is meant as a code or as clues. It may be a secret, so its `Debug` shows nothing.
#[derive(Clone, PartialEq, Eq)]
pub struct Typed(String);

impl Typed {
    /// Words beside the code, as in "1235 maybe", are ignored where that leaves one reading.
    pub fn guess(&self, rules: Rules) -> Result<Code, CodeError> {
        let symbols = self.symbols(rules.palette());
        let symbols = symbols.or_else(|foreign| self.symbols_among_talk(rules.palette()).ok_or(foreign));
        rules.check_guess(&symbols.map_err(CodeError::Foreign)?).map_err(|error| with_colour(rules, error))
    }

    pub fn secret(&self, rules: Rules) -> Result<Secret, CodeError> {
        rules.check_secret(&self.symbols(rules.palette()).map_err(CodeError::Foreign)?)
    }

    /// The symbols, or the first character that is not one.
    pub fn symbols(&self, palette: Palette) -> Result<Vec<u8>, char> {
        symbols_in(&self.0, palette)
    }

    /// How many symbols the text holds, if it could be part of a code in any mode.
    pub fn symbol_count(&self) -> Option<usize> {
        self.symbols(Palette::Colours).ok().map(|symbols| symbols.len())
    }

    pub fn is_blank(&self) -> bool {
        self.0.chars().all(is_separator)
    }

    /// Many names and ordinary words, such as "bob", spell colours too, so such text may be talk.
    pub fn is_only_letters(&self) -> bool {
        self.0.chars().all(|c| c.is_alphabetic() || is_separator(c))
    }

    /// Finds the symbols in a text such as "maybe 1235". They must stand together, and no other word may hold any.
    fn symbols_among_talk(&self, palette: Palette) -> Option<Vec<u8>> {
        let is_mention = |word: &&str| word.starts_with('<') && word.ends_with('>');
        let words: Vec<_> = self.0.split_whitespace().filter(|word| !is_mention(word)).collect();
        let is_code = |word: &&str| symbols_in(word, palette).is_ok_and(|symbols| !symbols.is_empty());
        let first = words.iter().position(is_code)?;
        let last = words.iter().rposition(is_code)?;
        let mut talk = words[..first].iter().chain(&words[last + 1..]).flat_map(|word| word.chars());
        let hides_symbols = talk.any(|c| c.is_ascii_digit() || colours::of_emoji(c).is_some());
        symbols_in(&words[first..=last].join(" "), palette).ok().filter(|_| !hides_symbols)
    }
}

/// The words that each language lists, folded and without accents.
fn in_every_language(words: impl Fn(Language) -> Vec<String>) -> Vec<String> {
    Language::all().flat_map(words).map(|word| without_accents(&fold(&word))).collect()
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(c)
}

fn symbols_in(text: &str, palette: Palette) -> Result<Vec<u8>, char> {
    let mut symbols = Vec::new();
    let text = if palette == Palette::Colours { &without_accents(text) } else { text };
    let mut rest = text.trim_start_matches(is_separator);
    while let Some(c) = rest.chars().next() {
        let (symbol, after) = match (c.to_digit(10), palette) {
            (Some(digit), _) => (digit as u8, &rest[1..]),
            (None, Palette::Colours) => colours::strip_colour(rest).ok_or(c)?,
            (None, Palette::Digits) => return Err(c),
        };
        symbols.push(symbol);
        rest = after.trim_start_matches(is_separator);
    }
    Ok(symbols)
}

/// A colour that the game lacks is shown as that colour, since its digit may not be what was typed.
fn with_colour(rules: Rules, error: CodeError) -> CodeError {
    let CodeError::Foreign(c) = error else { return error };
    let colour = c.to_digit(10).and_then(|digit| COLOURS.get((digit as usize).checked_sub(1)?));
    colour.filter(|_| rules.palette() == Palette::Colours).map_or(error, |&colour| CodeError::Foreign(colour))
}

impl From<&str> for Typed {
    fn from(text: &str) -> Self {
        Self(fold(text))
    }
}

impl From<Code> for Typed {
    fn from(code: Code) -> Self {
        Self(code.to_string())
    }
}

impl fmt::Debug for Typed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Typed(..)")
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::Mode;
    use crate::testing::{any_rules, seeded};

    fn guess(mode: Mode, text: &str) -> Result<String, CodeError> {
        Typed::from(text).guess(mode.rules()).map(|code| code.to_string())
    }

    #[test]
    fn every_way_of_typing_digits_gives_the_same_code() {
        let ways = [
            "1234",
            "1 2 3 4",
            "1,2,3,4",
            "1–2–3–4",
            "１２３４",
            "||1234||",
            "`1234`",
            "```\n1234\n```",
            "“1234”",
            "1234.",
            "**1234**",
            "1️⃣2️⃣3️⃣4️⃣",
            "١٢٣٤",
            "\u{200e}12\u{a0}34",
            "[1, 2, 3, 4]",
        ];
        for way in ways {
            assert_eq!(Typed::from(way).symbols(Palette::Digits), Ok(vec![1, 2, 3, 4]), "{way}");
        }
    }

    #[test]
    fn colours_are_digits_initials_names_or_emoji() {
        for way in ["1456", "rgbp", "R G B P", "🔴🟢🔵🟣", "🟥🟩🟦🟪", "red, Green, blue purple", "r🟢5p"]
        {
            assert_eq!(Typed::from(way).symbols(Palette::Colours), Ok(vec![1, 4, 5, 6]), "{way}");
        }
        assert_eq!(Typed::from("rgbp").symbols(Palette::Digits), Err('r'));
    }

    #[test]
    fn brown_and_white_are_seven_and_eight() {
        for way in ["78551", "🟤⚪🔵🔵🔴", "🟫⬜️🟦🟦🟥", "brown white blue blue red", "7wbbr"] {
            assert_eq!(guess(Mode::Super, way), Ok("78551".into()), "{way}");
        }
    }

    #[test]
    fn colour_names_are_understood_in_every_language_with_or_without_accents() {
        for way in [
            "rojo verde marrón blanco púrpura",
            "Roja, verde, marron, blanca, morado",
            "vermelho verde marrom branco roxo",
            "rouge vert marron blanc violet",
            "rot grün braun weiß lila",
            "ROT GRUN BRAUN WEISS VIOLETT",
            "rot gruen brown blanco 6",
        ] {
            assert_eq!(guess(Mode::Super, way), Ok("14786".into()), "{way}");
        }
    }

    #[test]
    fn an_error_names_its_cause() {
        assert_eq!(guess(Mode::Classic, "0011"), Ok("0011".into()));
        assert_eq!(guess(Mode::Classic, ""), Err(CodeError::TooShort(0)));
        assert_eq!(guess(Mode::Classic, "123"), Err(CodeError::TooShort(3)));
        assert_eq!(guess(Mode::Classic, "12345678"), Err(CodeError::TooLong(8)));
        assert_eq!(guess(Mode::Classic, "1239"), Err(CodeError::Foreign('9')));
        assert_eq!(guess(Mode::Colors, "1230"), Err(CodeError::Foreign('0')));
        assert_eq!(guess(Mode::Colors, "rgb white"), Err(CodeError::Foreign('⚪')));
        assert_eq!(guess(Mode::Bulls, "1231"), Err(CodeError::Repeated(1)));
        assert_eq!(Typed::from("0011").secret(Mode::Classic.rules()), Err(CodeError::Repeated(0)));
    }

    #[test]
    fn talk_beside_a_guess_is_ignored_only_if_one_reading_is_left() {
        for text in ["1235 maybe", "maybe 1235?", "I think 1 2 3 5, right", "1235 🙏", "1235 <@42>", "1235 or not"] {
            assert_eq!(guess(Mode::Classic, text), Ok("1235".into()), "{text}");
        }
        assert_eq!(guess(Mode::Colors, "red green blue blue please"), Ok("1455".into()));
        for text in ["1235 or 1236", "12 maybe 35", "1235 or 123", "1235x", "1235 6", "1235 2nd", "maybe"] {
            assert!(guess(Mode::Classic, text).is_err() && guess(Mode::Colors, text).is_err(), "{text}");
        }
        assert_eq!(guess(Mode::Classic, "123 maybe"), Err(CodeError::TooShort(3)));
        assert!(Typed::from("1235 maybe").secret(Mode::Classic.rules()).is_err());
    }

    #[test]
    fn debug_output_hides_the_text() {
        assert!(!format!("{:?}", Typed::from("0768")).contains("768"));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn digits_are_never_cut_to_fit(rules in any_rules(), text in "[0-4 ]{0,9}|\\PC{0,7}") {
            if let Ok(code) = Typed::from(text.as_str()).guess(rules) {
                prop_assert_eq!(code.symbols().len(), rules.length());
                prop_assert!(text.chars().filter(char::is_ascii_digit).count() <= rules.length());
            }
        }
    }
}
