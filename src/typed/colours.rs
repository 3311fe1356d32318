//! The ways to type a colour: by its name in any language, by its English initial, or as an emoji.

use std::cmp::Reverse;
use std::sync::LazyLock;

use super::fold::{fold, without_accents};
use crate::game::COLOURS;
use crate::language::Language;

/// Blue has the `b`, so brown has no initial.
const INITIALS: [(char, u8); 7] = [('r', 1), ('o', 2), ('y', 3), ('g', 4), ('b', 5), ('p', 6), ('w', 8)];
const SQUARES: [char; 8] = ['🟥', '🟧', '🟨', '🟩', '🟦', '🟪', '🟫', '⬜'];

/// The longest come first, so that "blanco" is not read as "blanc" and an `o`.
static NAMES: LazyLock<Vec<(String, u8)>> = LazyLock::new(|| {
    let mut names = Vec::new();
    for (number, _) in (1..).zip(COLOURS) {
        let in_each = Language::all().flat_map(|language| language.colour_names(number));
        names.extend(in_each.map(|name| (without_accents(&fold(&name)), number)));
    }
    names.sort_by_key(|(name, _)| Reverse(name.len()));
    names
});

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
        let initial = INITIALS.into_iter().find(|&(initial, _)| initial == first).map(|(_, number)| number);
        Some((initial.or_else(|| of_emoji(first))?, chars.as_str()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_means_two_colours() {
        for (name, number) in NAMES.iter() {
            assert_eq!(strip_colour(name), Some((*number, "")), "{name}");
        }
    }
}
