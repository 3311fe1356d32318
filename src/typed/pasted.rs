//! Finding the guesses in text of any language, whose answers must then be asked for.

use super::clues::words;
use super::{Typed, TypedClue};
use crate::game::{LENGTHS, Palette};

/// A guess is one word, or a run of single symbols of one kind.
pub(super) fn guesses_in(line: &str) -> Vec<TypedClue> {
    let symbol_count = |word: &str| Typed(word.into()).symbol_count();
    let is_number = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
    let are_joined =
        |a: &&str, b: &&str| symbol_count(a) == Some(1) && symbol_count(b) == Some(1) && is_number(a) == is_number(b);
    let mut guesses = Vec::new();
    for phrase in line.split([':', '=', '>', '→', '(', ')', '|']).flat_map(|part| part.split(" - ")) {
        for run in words(phrase).chunk_by(are_joined) {
            let guess = Typed(run.join(" "));
            if let Some(length) = guess.symbol_count().filter(|length| LENGTHS.contains(length)) {
                guesses.push(TypedClue { guess, length, feedback: None });
            }
        }
    }
    guesses
}

/// A year or a word such as "row" can look like a guess, so an unanswered one must be like most others.
pub(super) fn drop_stray_guesses(clues: &mut Vec<TypedClue>) {
    let kind = |clue: &TypedClue| (clue.guess.symbols(Palette::Digits).is_ok(), clue.length);
    let likelihood = |clue: &&TypedClue| {
        let (has_digits, _) = kind(clue);
        let alike = clues.iter().filter(|other| kind(other) == kind(clue)).count();
        (clue.feedback.is_some(), alike, has_digits)
    };
    let usual = clues.iter().max_by_key(likelihood).map(kind);
    clues.retain(|clue| clue.feedback.is_some() || Some(kind(clue)) == usual);
}
