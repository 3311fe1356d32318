//! Finds the guesses in text of any language. Their answers are not read, so the player is asked for them.

use std::sync::LazyLock;

use super::words::{self, Meaning, Word};
use super::{Expected, TypedClue, answers};
use crate::game::{Feedback, LENGTHS, Palette};
use crate::language::Language;
use crate::typed::colours::{self, RED, WHITE};
use crate::typed::fold::without_accents;
use crate::typed::in_every_language;

/// A digit before one of these words is a count, as in "6 8 2 1 correct".
static COUNTED_THINGS: LazyLock<Vec<String>> = LazyLock::new(|| in_every_language(Language::counted_things));

/// Gives every guess in the part, and everything that seems to be a mistyped guess.
pub(super) fn search<'a>(part: &[Word<'a>], expected: Expected) -> Vec<TypedClue<'a>> {
    // The answer to a guess may stand on a line of its own.
    if part.len() > 1 && answers::is_answer(part) {
        return Vec::new();
    }
    let found = search_runs(part, expected);
    let starts_well = found.first().is_some_and(|first| first.text == words::quote(part) && has_guess(first, expected));
    let mistyped = match answers::words_before_answer(part) {
        Some(guess) if found.is_empty() || guess[0].could_be_in_guess() && !starts_well => Some(guess),
        _ if found.is_empty() && is_mistyped_initials(&part[0], expected) => Some(&part[..1]),
        _ => None,
    };
    mistyped.map_or(found, |guess| vec![TypedClue::unanswered(words::quote(part), guess)])
}

fn has_guess(clue: &TypedClue, expected: Expected) -> bool {
    words::is_guess(&clue.guess, expected)
}

fn search_runs<'a>(part: &[Word<'a>], expected: Expected) -> Vec<TypedClue<'a>> {
    let mut found = Vec::<TypedClue>::new();
    let mut rest = part;
    let mut follows_guess = false;
    while !rest.is_empty() {
        let (run, after) = rest.split_at(first_run_length(rest));
        let guess = without_answer(run, after, expected);
        let is_of_latest = found.last().is_some_and(|latest| belongs_to(latest, run, follows_guess));
        let starts_part = rest.len() == part.len();
        follows_guess = !is_of_latest && seems_a_guess(guess, after, starts_part, expected);
        if follows_guess {
            found.push(TypedClue::unanswered(words::quote(rest), guess));
        }
        rest = after;
    }
    found
}

/// In `2 - 6 8 2` the first digit stands alone, since the next one starts a longer run.
fn first_run_length(words: &[Word]) -> usize {
    let length = words::run_length(words);
    if length == 2 && words::run_length(&words[1..]) >= *LENGTHS.start() { 1 } else { length }
}

/// Drops the start of an answer that runs on from its guess, as in `1 2 3 1 correct` or `red red blue black`.
fn without_answer<'a, 'text>(run: &'a [Word<'text>], after: &[Word], expected: Expected) -> &'a [Word<'text>] {
    let next = after.first();
    let is_plain_gap = next.is_none_or(|next| next.gap == " ");
    let is_counted = next.is_some_and(|next| COUNTED_THINGS.contains(&without_accents(next.text)));
    let is_answer = |length: usize| match (&run[length..], &words::symbols(&run[length..])[..]) {
        (pegs, _) if run[0].is_colour() => expected.length.is_some() && pegs.iter().all(is_peg),
        (_, &[count]) => is_plain_gap && is_counted && usize::from(count) <= length,
        (_, &[placed, misplaced]) => {
            is_plain_gap && Feedback::Counts { placed: placed.into(), misplaced: misplaced.into() }.is_possible(length)
        }
        _ => false,
    };
    let mut lengths = LENGTHS.rev().filter(|&length| length < run.len());
    let length = lengths.find(|&length| expected.length.is_none_or(|wanted| wanted == length) && is_answer(length));
    &run[..length.unwrap_or(run.len())]
}

/// Whether the run only says more about the latest guess: it is the pegs or the counts that it got, or the guess again.
fn belongs_to(latest: &TypedClue, run: &[Word], is_next_to_it: bool) -> bool {
    let is_counts = latest.guess.len() == 1 && run[0].is_number() && run[0].is_single();
    // The bot's own boards show a guess in colours and then in digits.
    let is_same_in_digits = latest.has_colours() && run[0].is_number() && words::symbols(run) == latest.symbols();
    run.iter().all(is_peg) || is_next_to_it && (is_counts || is_same_in_digits)
}

/// Real boards answer with black, red and white pegs.
fn is_peg(word: &Word) -> bool {
    let is_red_or_white = word.is_colour() && matches!(word.symbols(), [RED | WHITE]);
    is_red_or_white || colours::is_black(word.text) || answers::is_square(word.text)
}

/// A year, or a word such as "boy", could be a guess too. Where it is unlike the other guesses, its place decides.
fn seems_a_guess(run: &[Word], after: &[Word], starts_part: bool, expected: Expected) -> bool {
    let is_before_answer = (1..=after.len().min(2)).any(|length| answers::is_answer(&after[..length]));
    let is_in_colours = expected.palette == Some(Palette::Colours);
    let length = words::length(run);
    match run[0].meaning {
        Meaning::Other => false,
        Meaning::Mixed(_) | Meaning::MistypedNumber => true,
        _ if run.len() >= *LENGTHS.start() => true,
        Meaning::Digits(_) if words::is_guess(run, expected) && !is_in_colours => true,
        // An answer may also come first, as in `1 0 682`.
        Meaning::Digits(_) => length > 1 && (is_before_answer || starts_part && !words::starts_with_guess(after)),
        _ if words::is_guess(run, expected) => true,
        _ => length >= *LENGTHS.start() && (is_before_answer || starts_part && is_in_colours),
    }
}

/// Whether the word would be a guess of initials, such as `rgbk`, but for one letter.
fn is_mistyped_initials(word: &Word, expected: Expected) -> bool {
    let strangers = word.text.chars().filter(|&letter| colours::of_initial(letter).is_none()).count();
    expected.palette == Some(Palette::Colours) && expected.length == Some(word.text.len()) && strangers == 1
}
