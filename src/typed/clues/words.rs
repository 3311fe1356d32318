//! Cuts a text into words, and says what each word could be in a guess.

use super::{Expected, answers};
use crate::game::{LENGTHS, Palette};
use crate::typed::fold::without_accents;
use crate::typed::{colours, is_separator, symbols_in};

/// These signs separate the words of clues, as well as those that separate the symbols of any code.
const MORE_SEPARATORS: &str = "=>→│#•{}";
/// These words join the last symbol to a list, as in "red, blue and green".
const CONJUNCTIONS: [&str; 3] = ["and", "und", "et"];

/// A run of letters and digits, or any other sign by itself.
#[derive(Clone)]
pub struct Word<'a> {
    pub text: &'a str,
    pub meaning: Meaning,
    /// The punctuation before the word, without its spaces. It is one space if there are only spaces.
    pub(super) gap: &'a str,
    /// The word and all the text after it.
    onwards: &'a str,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Meaning {
    Digits(Vec<u8>),
    /// Names of colours, their initials or an emoji.
    Colours(Vec<u8>),
    /// Digits among initials, as in `7wbbr`. That is a guess in a game of colours, and a slip in a game of digits.
    Mixed(Vec<u8>),
    /// A colour that no game has, such as black.
    MissingColour,
    /// Nearly the name of a colour, such as `gren`.
    MistypedColour,
    /// Mostly digits, such as `45x`.
    MistypedNumber,
    Other,
}

impl Word<'_> {
    /// Whether the word stands for symbols in a game with this palette.
    pub fn is_readable_in(&self, palette: Palette) -> bool {
        match self.meaning {
            Meaning::Digits(_) => true,
            Meaning::Colours(_) | Meaning::Mixed(_) => palette == Palette::Colours,
            _ => false,
        }
    }

    pub fn symbols(&self) -> &[u8] {
        match &self.meaning {
            Meaning::Digits(symbols) | Meaning::Colours(symbols) | Meaning::Mixed(symbols) => symbols,
            _ => &[],
        }
    }

    pub(super) fn is_number(&self) -> bool {
        matches!(self.meaning, Meaning::Digits(_))
    }

    pub(super) fn is_colour(&self) -> bool {
        matches!(self.meaning, Meaning::Colours(_) | Meaning::MissingColour | Meaning::MistypedColour)
    }

    pub(super) fn could_be_in_guess(&self) -> bool {
        self.meaning != Meaning::Other
    }

    /// Whether the word is one digit or one colour.
    pub(super) fn is_single(&self) -> bool {
        self.could_be_in_guess() && self.length() == 1
    }

    /// How many positions of a guess the word fills.
    fn length(&self) -> usize {
        match self.meaning {
            Meaning::MistypedNumber => self.text.len(),
            _ => self.symbols().len().max(1),
        }
    }
}

pub(super) fn split(text: &str) -> Vec<Word<'_>> {
    // The marks `!` and `?` are words, since they can be an answer.
    let is_in_gap = |sign: char| !matches!(sign, '!' | '?') && (is_separator(sign) || MORE_SEPARATORS.contains(sign));
    let mut words = Vec::new();
    let mut rest = text;
    loop {
        let onwards = rest.trim_start_matches(is_in_gap);
        if onwards.is_empty() {
            return without_conjunctions(words);
        }
        let gap = &rest[..rest.len() - onwards.len()];
        let punctuation = gap.trim_matches(' ');
        let gap = if punctuation.is_empty() && !gap.is_empty() { " " } else { punctuation };
        let text = first_word(onwards);
        words.push(Word { text, meaning: meaning_of(text), gap, onwards });
        rest = &onwards[text.len()..];
    }
}

/// Chinese and Japanese put no space after a number, so only Latin letters make one word with digits.
fn first_word(text: &str) -> &str {
    let is_latin = |sign: char| sign.is_ascii_alphanumeric() || sign.is_alphabetic() && sign < '\u{250}';
    let is_other_letter = |sign: char| sign.is_alphabetic() && !is_latin(sign);
    let after = if text.starts_with(is_latin) {
        text.trim_start_matches(is_latin)
    } else if text.starts_with(is_other_letter) {
        text.trim_start_matches(is_other_letter)
    } else {
        text.strip_prefix(|_| true).unwrap_or_default()
    };
    &text[..text.len() - after.len()]
}

fn meaning_of(word: &str) -> Meaning {
    let plain = without_accents(word);
    if colours::is_missing(&plain) {
        return Meaning::MissingColour;
    }
    // "Row" spells red, orange and white, but in a list of clues it is a heading.
    if matches!(word, "row" | "!" | "?") || answers::is_labelled_counts(word) {
        return Meaning::Other;
    }
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    match symbols_in(word, Palette::Colours) {
        Ok(symbols) if digits == word.len() => Meaning::Digits(symbols),
        Ok(symbols) if digits == 0 => Meaning::Colours(symbols),
        Ok(symbols) => Meaning::Mixed(symbols),
        Err(_) if 2 * digits > word.len() => Meaning::MistypedNumber,
        Err(_) if colours::is_mistyped_name(&plain) => Meaning::MistypedColour,
        Err(_) => Meaning::Other,
    }
}

/// Turns "red, blue and green" into "red, blue, green".
fn without_conjunctions(words: Vec<Word<'_>>) -> Vec<Word<'_>> {
    let mut kept = Vec::<Word>::new();
    for mut word in words {
        if let [.., listed, conjunction] = &kept[..]
            && CONJUNCTIONS.contains(&conjunction.text)
            && listed.gap == ","
            && listed.is_single()
            && word.is_single()
            && word.gap == " "
        {
            kept.pop();
            word.gap = ",";
        }
        kept.push(word);
    }
    kept
}

/// The text from the first of the words to the last.
pub(super) fn quote<'a>(words: &[Word<'a>]) -> &'a str {
    let Some((first, last)) = words.first().zip(words.last()) else { return "" };
    &first.onwards[..first.onwards.len() - last.onwards.len() + last.text.len()]
}

pub(super) fn symbols(words: &[Word]) -> Vec<u8> {
    words.iter().flat_map(Word::symbols).copied().collect()
}

/// How many positions of a guess the words fill. An unknown word by itself is taken to have a letter for each position.
pub(super) fn length(words: &[Word]) -> usize {
    match words {
        [word] if !word.could_be_in_guess() => word.text.chars().count(),
        _ => words.iter().map(Word::length).sum(),
    }
}

/// Whether the words are a guess of the expected length and palette, with no slip in it.
pub(super) fn is_guess(words: &[Word], expected: Expected) -> bool {
    let is_readable = |word: &Word| match expected.palette {
        Some(palette) => word.is_readable_in(palette),
        None => matches!(word.meaning, Meaning::Digits(_) | Meaning::Colours(_)),
    };
    let length = length(words);
    words.iter().all(is_readable) && LENGTHS.contains(&length) && expected.length.is_none_or(|wanted| length == wanted)
}

/// How many of the first words belong together. Single digits or single colours do, while the gaps between them are alike.
pub(super) fn run_length(words: &[Word]) -> usize {
    let [first, second, ..] = words else { return words.len() };
    let goes_on = |word: &&Word| word.is_single() && word.is_number() == first.is_number() && word.gap == second.gap;
    if first.is_single() { 1 + words[1..].iter().take_while(goes_on).count() } else { 1 }
}

/// Whether the first words could be a whole guess, perhaps with a slip in it.
pub(super) fn starts_with_guess(words: &[Word]) -> bool {
    let Some(first) = words.first().filter(|first| first.could_be_in_guess()) else { return false };
    let fewest_in_one_word = if first.is_colour() { *LENGTHS.start() } else { 2 };
    first.length() >= fewest_in_one_word || run_length(words) >= *LENGTHS.start()
}
