//! Players' names, made safe to stand in a line.

use std::collections::HashSet;

use unicode_segmentation::UnicodeSegmentation;

use crate::matches::Person;

/// Discord's own limit on a name, in characters.
pub const LONGEST_NAME: usize = 32;
/// This many characters of a name fit on a phone beside the figures of a row.
pub const NAME_IN_A_LIST: usize = 14;

pub fn printable_name(name: &str) -> Option<String> {
    printable(name, LONGEST_NAME)
}

/// The name with at most `width` visible characters. `None` if nothing of it can be shown.
pub fn printable(name: &str, width: usize) -> Option<String> {
    if (1..=width).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Some(name.into());
    }
    let whole: String = name.chars().filter(|&c| !steers(c)).collect();
    let whole = whole.trim();
    // The name is cut between graphemes, so that an emoji or an accent is never split. A grapheme can have any number
    // of characters, so those are limited too.
    let mut characters = 0;
    let graphemes = whole.graphemes(true).take_while(|grapheme| {
        characters += grapheme.chars().count();
        characters <= LONGEST_NAME
    });
    let mut shown: Vec<_> = graphemes.take(width).collect();
    if shown.concat().len() < whole.len() {
        shown.truncate(width - 1);
        shown.push("…");
    }
    (!shown.is_empty()).then(|| isolated(shown.concat()))
}

/// The least width, from `wanted` up, at which no two of the names are cut to the same text.
pub fn telling_width<'a>(names: impl IntoIterator<Item = &'a str>, wanted: usize) -> usize {
    let long: HashSet<_> = names.into_iter().filter(|name| name.len() > wanted).collect();
    let different_texts = |width| long.iter().map(|name| printable(name, width)).collect::<HashSet<_>>().len();
    let all = different_texts(LONGEST_NAME);
    (wanted..LONGEST_NAME).find(|&width| different_texts(width) == all).unwrap_or(LONGEST_NAME)
}

/// Gives the `telling_width` of these people's names. People whose name is not known are passed over.
pub fn telling_width_of<'a>(people: impl IntoIterator<Item = &'a Person>, wanted: usize) -> usize {
    let name = |person: &'a Person| if let Person::Known(player) = person { Some(player.name.as_str()) } else { None };
    telling_width(people.into_iter().filter_map(name), wanted)
}

/// Keeps right-to-left text from reordering what stands beside it.
/// The last mark does that job in apps that do not know Unicode's isolates.
pub fn isolated(text: String) -> String {
    if text.contains(is_right_to_left) { format!("\u{2068}{text}\u{2069}\u{200e}") } else { text }
}

/// Whether the character would break the line, steer a terminal or turn the text round.
fn steers(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether the character is in one of the blocks that Unicode keeps for scripts written from right to left.
fn is_right_to_left(c: char) -> bool {
    matches!(
        c,
        '\u{590}'..='\u{8ff}'
            | '\u{fb1d}'..='\u{fdff}'
            | '\u{fe70}'..='\u{fefc}'
            | '\u{10800}'..='\u{10fff}'
            | '\u{1e800}'..='\u{1efff}'
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_right_to_left_name_is_isolated_and_cannot_end_its_isolation() {
        for name in ["שרה", "سارة", "ann שרה"] {
            let isolated = format!("\u{2068}{name}\u{2069}\u{200e}");
            assert_eq!(printable(&format!("\u{2069}\u{202e}{name}"), 12), Some(isolated));
        }
        assert_eq!(printable("ann", 12).as_deref(), Some("ann"));
    }

    #[test]
    fn names_that_begin_alike_are_cut_only_after_they_differ() {
        let names = ["Alexander the Great", "Alexander the Small", "Alexander the Great", "bob"];
        let width = telling_width(names, 8);
        assert_eq!([0, 1].map(|nth| printable(names[nth], width).unwrap()), ["Alexander the G…", "Alexander the S…"]);
        assert_eq!(telling_width(["Alexander the Great", "Catherine the Great"], 8), 8);
    }

    #[test]
    fn cutting_splits_no_emoji_flag_or_accent() {
        for unit in ["👨‍👩‍👧", "🇧🇷", "👍🏽", "e\u{301}"] {
            assert_eq!(printable(&unit.repeat(4), 3), Some(format!("{}…", unit.repeat(2))));
            assert_eq!(printable(&unit.repeat(3), 3), Some(unit.repeat(3)));
        }
        assert_eq!(printable(&format!("ab{}", "\u{301}".repeat(500)), 12).as_deref(), Some("a…"));
        assert_eq!(printable(" \n\u{202e}", 12), None);
    }
}
