//! Reads clues in which every word is understood.

use super::parts::without_row_number;
use super::words::{self, Word};
use super::{Expected, TypedClue, answers};
use crate::game::{Feedback, Palette};

const MOST_WORDS_IN_A_CLUE: usize = 14;
/// Beside a space, these signs end a guess. They never stand between its two counts.
const ENDS_OF_A_GUESS: [char; 5] = [':', '=', '>', '→', '('];

/// A part holds several clues if a pasted list has lost its line breaks. Each clue takes as many words as it can.
pub(super) fn read<'a>(part: &[Word<'a>], expected: Expected) -> Option<Vec<TypedClue<'a>>> {
    let mut clues = Vec::new();
    let mut rest = part;
    while !rest.is_empty() {
        let mut longest_first = (1..=rest.len().min(MOST_WORDS_IN_A_CLUE)).rev();
        let (taken, clue) = longest_first.find_map(|taken| Some((taken, read_clue(&rest[..taken], expected)?)))?;
        clues.push(clue);
        rest = without_row_number(&rest[taken..]);
    }
    Some(clues)
}

fn read_clue<'a>(clue: &[Word<'a>], expected: Expected) -> Option<TypedClue<'a>> {
    // A guess of another length, or in colours among digits, is still a clue. The rules will say what is wrong with it.
    let any_guess = Expected { length: None, palette: expected.palette.filter(|&palette| palette == Palette::Colours) };
    (1..clue.len()).find_map(|split| {
        let (guess, answer) = clue.split_at(split);
        if !words::is_guess(guess, any_guess) || !is_written_evenly(guess) {
            return None;
        }
        let feedback = answers::read(answer, &words::symbols(guess))?;
        let is_certain = is_set_apart(guess, answer) || is_likely_split(guess, answer, feedback, expected);
        is_certain.then(|| TypedClue { text: words::quote(clue), guess: guess.to_vec(), feedback: Some(feedback) })
    })
}

/// A guess is one word, or single symbols with like gaps, or pairs of symbols as in `12 34`.
fn is_written_evenly(guess: &[Word]) -> bool {
    words::run_length(guess) == guess.len() || guess.iter().all(|word| word.symbols().len() == 2)
}

/// Whether the writing shows where the guess ends.
fn is_set_apart(guess: &[Word], answer: &[Word]) -> bool {
    let [_, .., last] = guess else { return true };
    !last.is_number() || !answer[0].is_number() || answer[0].gap != last.gap
}

/// Whether `1 2 3 0 1` is a guess and two counts. It could also be a longer guess that has no answer yet.
fn is_likely_split(guess: &[Word], answer: &[Word], feedback: Feedback, expected: Expected) -> bool {
    let length = words::length(guess);
    let guess_ends_later = match answer {
        [_, second, ..] => second.gap.contains(ENDS_OF_A_GUESS) && words::quote(&answer[..2]).contains(' '),
        _ => false,
    };
    let is_length_right = expected.length.map_or(feedback.is_possible(length), |wanted| wanted == length);
    is_length_right && !guess_ends_later
}
