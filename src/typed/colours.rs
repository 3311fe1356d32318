//! The ways to type a colour: by its name in any language, by its English initial, or as an emoji.

use std::cmp::Reverse;
use std::sync::LazyLock;

use super::{in_every_language, is_slip};
use crate::game::COLOURS;
use crate::language::Language;

pub const RED: u8 = 1;
pub const WHITE: u8 = 8;

/// Blue has the `b`, so brown has no initial.
const INITIALS: [(char, u8); 7] = [('r', 1), ('o', 2), ('y', 3), ('g', 4), ('b', 5), ('p', 6), ('w', 8)];
const SQUARES: [char; 8] = ['🟥', '🟧', '🟨', '🟩', '🟦', '🟪', '🟫', '⬜'];
const BLACK_EMOJI: [&str; 3] = ["⚫", "⬛", "🖤"];
const OTHER_MISSING_EMOJI: [&str; 3] = ["🩷", "🩶", "🩵"];

/// Each name with the number of its colour. The longest come first, so that "blanco" is not read as "blanc" and an `o`.
static NAMES: LazyLock<Vec<(String, u8)>> = LazyLock::new(|| {
    let mut names = Vec::new();
    for (number, _) in (1..).zip(COLOURS) {
        let of_colour = in_every_language(|language| language.colour_names(number));
        names.extend(of_colour.into_iter().map(|name| (name, number)));
    }
    names.sort_by_key(|(name, _)| Reverse(name.len()));
    names
});

static BLACK_NAMES: LazyLock<Vec<String>> = LazyLock::new(|| in_every_language(Language::names_of_black));
static OTHER_MISSING_NAMES: LazyLock<Vec<String>> = LazyLock::new(|| in_every_language(Language::missing_colours));

/// Whether the word is a colour that real boards have and no game here does. It must be folded and without accents.
pub fn is_missing(word: &str) -> bool {
    is_black(word) || OTHER_MISSING_EMOJI.contains(&word) || OTHER_MISSING_NAMES.iter().any(|name| name == word)
}

pub fn is_black(word: &str) -> bool {
    BLACK_EMOJI.contains(&word) || BLACK_NAMES.iter().any(|name| name == word)
}

/// Whether the word is nearly the name of a colour. The first letter must be right, or "clue" would be nearly blue.
pub fn is_mistyped_name(word: &str) -> bool {
    NAMES.iter().any(|(name, _)| name.chars().next() == word.chars().next() && is_slip(word, name))
}

pub fn of_initial(letter: char) -> Option<u8> {
    INITIALS.into_iter().find(|&(initial, _)| initial == letter).map(|(_, number)| number)
}

pub fn of_emoji(emoji: char) -> Option<u8> {
    [COLOURS, SQUARES]
        .into_iter()
        .find_map(|signs| (1..).zip(signs).find(|&(_, sign)| sign == emoji))
        .map(|(number, _)| number)
}

/// The colour that the text begins with, and the text after it. The text must be folded and without accents.
pub fn strip_colour(text: &str) -> Option<(u8, &str)> {
    NAMES.iter().find_map(|(name, number)| Some((*number, text.strip_prefix(name.as_str())?))).or_else(|| {
        let mut chars = text.chars();
        let first = chars.next()?;
        Some((of_initial(first).or_else(|| of_emoji(first))?, chars.as_str()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_means_two_colours() {
        for (name, number) in NAMES.iter() {
            assert_eq!(strip_colour(name), Some((*number, "")), "{name}");
            assert!(!is_missing(name), "{name}");
        }
    }
}
