//! Cuts the words of a text into parts. A part is a line, or as much of a line as seems to be one clue.

use super::answers;
use super::words::{self, Word};
use crate::game::LENGTHS;

/// No part starts with the number of its row.
pub(super) fn split<'a, 'text>(words: &'a [Word<'text>]) -> Vec<&'a [Word<'text>]> {
    let lines = split_before(words, starts_line);
    let items = lines.into_iter().flat_map(|line| split_before(line, starts_next_item));
    let parts = items.flat_map(|item| split_before(item, starts_clue_after_comma));
    parts.map(without_row_number).collect()
}

/// `is_start` is given the words of the piece so far, and all the words that follow them.
fn split_before<'a, 'text>(words: &'a [Word<'text>], is_start: fn(&[Word], &[Word]) -> bool) -> Vec<&'a [Word<'text>]> {
    let mut pieces = Vec::new();
    let mut start = 0;
    for end in 1..=words.len() {
        if end == words.len() || is_start(&words[start..end], &words[end..]) {
            pieces.push(&words[start..end]);
            start = end;
        }
    }
    pieces
}

fn starts_line(before: &[Word], after: &[Word]) -> bool {
    let next = &after[0];
    if next.gap.contains('\n') {
        return !are_squares_under_guess(before, after);
    }
    // Semicolons may also stand between the cells of one row, as in `6;8;2;1;0`.
    let is_cell = next.is_single() && before[1..].iter().all(|word| word.gap == ";");
    next.gap.contains(';') && !is_cell
}

/// A line that has only Wordle's squares is the answer to the line above, unless that line has squares too.
fn are_squares_under_guess(before: &[Word], after: &[Word]) -> bool {
    let mut rest_of_line = after[1..].iter().take_while(|word| !word.gap.contains('\n'));
    let is_square = |word: &Word| answers::is_square(word.text);
    is_square(&after[0]) && rest_of_line.all(is_square) && !before.last().is_some_and(is_square)
}

/// Finds the `2.` in `1. 6 8 2 no 2. 6 1 4 yes`, which is a numbered list that has lost its line breaks.
fn starts_next_item(before: &[Word], after: &[Word]) -> bool {
    let ([number, first, ..], [next_number, next_first, ..]) = (before, after) else { return false };
    let counts_on = row_number(number).is_some_and(|row| row_number(next_number) == Some(row + 1));
    counts_on && first.gap != " " && first.gap == next_first.gap && starts_with_row_number(before)
}

/// A comma may stand between two clues, between the symbols of a guess, or inside an answer.
fn starts_clue_after_comma(before: &[Word], after: &[Word]) -> bool {
    let has_comma = |word: &Word| word.gap.contains(',');
    if !has_comma(&after[0]) {
        return false;
    }
    let is_in_list_of_symbols = match before {
        [only] => only.is_single(),
        [.., last] => last.is_single() && has_comma(last) && after[0].is_single(),
        [] => false,
    };
    let length = 1 + after[1..].iter().take_while(|word| !has_comma(word)).count();
    let piece = without_row_number(&after[..length]);
    let looks_like_clue = words::starts_with_guess(piece) || answers::words_before_answer(piece).is_some();
    looks_like_clue && !is_in_list_of_symbols && !answers::is_answer(piece)
}

/// Drops the `1.` or the `Row 1:` before a guess.
pub(super) fn without_row_number<'a, 'text>(words: &'a [Word<'text>]) -> &'a [Word<'text>] {
    match words {
        _ if starts_with_row_number(words) => &words[1..],
        [label, rest @ ..] if !label.could_be_in_guess() && starts_with_row_number(rest) => &rest[1..],
        _ => words,
    }
}

/// A small number is a row's number if it is set apart from the guess that follows it.
///
/// In `1. 1 2 3` the first gap is unlike the others. In `1 | 2 | 3` the gaps are alike, so the 1 is part of the guess.
fn starts_with_row_number(words: &[Word]) -> bool {
    let [number, rest @ ..] = words else { return false };
    if row_number(number).is_none() {
        return false;
    }
    match rest {
        [first, ..] if !first.is_single() => {
            let is_set_apart = !first.gap.trim_matches(' ').is_empty() || words::length(&rest[..1]) >= *LENGTHS.start();
            is_set_apart && (words::starts_with_guess(rest) || answers::words_before_answer(rest).is_some())
        }
        [first, second, _, ..] => !number.is_single() || first.gap != " " && first.gap != second.gap,
        _ => false,
    }
}

fn row_number(word: &Word) -> Option<usize> {
    word.text.parse().ok().filter(|&number| word.text.len() <= 2 && number <= super::MOST_CLUES)
}
