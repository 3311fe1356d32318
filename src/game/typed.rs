//! Codes as people type them.

use std::fmt;

use unicode_normalization::UnicodeNormalization;

use super::{Alphabet, Code};

pub struct Colour {
    pub name: &'static str,
    pub circle: char,
    square: char,
}

/// The colours in the order of their digits, from 1.
pub const COLOURS: [Colour; 6] = [
    Colour { name: "red", circle: '🔴', square: '🟥' },
    Colour { name: "orange", circle: '🟠', square: '🟧' },
    Colour { name: "yellow", circle: '🟡', square: '🟨' },
    Colour { name: "green", circle: '🟢', square: '🟩' },
    Colour { name: "blue", circle: '🔵', square: '🟦' },
    Colour { name: "purple", circle: '🟣', square: '🟪' },
];

/// Punctuation and Discord markup that may stand between or around symbols.
const SEPARATORS: &str = ",.;:-_/\\|`*~'\"()[]+!·、。";

/// The zeros of the digits on Arabic, Persian, Devanagari, Bengali and Thai keyboards.
const ZEROS: [char; 5] = ['\u{660}', '\u{6f0}', '\u{966}', '\u{9e6}', '\u{e50}'];

/// Undoes what keyboards do to text: case, width, long dashes, curly quotes and invisible marks.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfkc().flat_map(char::to_lowercase).filter_map(plain).collect()
}

fn plain(c: char) -> Option<char> {
    match c {
        // Soft hyphen, direction marks, joiners, and the parts that make a digit a keycap emoji.
        '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => None,
        '\u{20e3}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => None,
        // Turkish keyboards change the dot of an `i` along with its case.
        '\u{307}' => None,
        'ı' => Some('i'),
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{30fc}' => Some('-'),
        '‘' | '’' | '‚' => Some('\''),
        '“' | '”' | '„' | '«' | '»' => Some('"'),
        '،' => Some(','),
        _ => {
            let digit = |zero: &char| char::from_digit(u32::from(c).checked_sub(u32::from(*zero))?, 10);
            ZEROS.iter().find_map(digit).or(Some(c))
        }
    }
}

/// Text that is meant as a code. It may be a secret, so its `Debug` shows nothing.
#[derive(Clone, PartialEq, Eq)]
pub struct Typed(String);

impl Typed {
    /// The symbols, or the first character that is not one.
    pub fn symbols(&self, alphabet: Alphabet) -> Result<Vec<u8>, char> {
        let mut text = self.0.clone();
        if alphabet == Alphabet::Colours {
            for colour in &COLOURS {
                text = text.replace(colour.name, &colour.name[..1]);
            }
        }
        text.chars()
            .filter(|&c| !c.is_whitespace() && !SEPARATORS.contains(c))
            .map(|c| symbol(c, alphabet).ok_or(c))
            .collect()
    }
}

fn symbol(c: char, alphabet: Alphabet) -> Option<u8> {
    if let Some(digit) = c.to_digit(10) {
        return alphabet.symbols().find(|&symbol| u32::from(symbol) == digit);
    }
    let is_meant = |colour: &Colour| c == colour.circle || c == colour.square || colour.name.starts_with(c);
    let (number, _) = (1..).zip(&COLOURS).find(|(_, colour)| is_meant(colour))?;
    (alphabet == Alphabet::Colours).then_some(number)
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
    use super::*;

    const DIGITS: Alphabet = Alphabet::Digits { highest: 9 };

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
            assert_eq!(Typed::from(way).symbols(DIGITS), Ok(vec![1, 2, 3, 4]), "{way}");
        }
    }

    #[test]
    fn colours_are_digits_initials_names_or_emoji() {
        for way in ["1456", "rgbp", "R G B P", "🔴🟢🔵🟣", "🟥🟩🟦🟪", "red, Green, blue purple", "r🟢5p"]
        {
            assert_eq!(Typed::from(way).symbols(Alphabet::Colours), Ok(vec![1, 4, 5, 6]), "{way}");
        }
        assert_eq!(Typed::from("rgbp").symbols(DIGITS), Err('r'));
    }
}
