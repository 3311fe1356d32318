//! Reads clues as people write them: `682 1 0`, `682: 1,0`, `682 ●1 ○0`, `682 1A0B`, `red red blue 1 bull`, `682 !x?`.
//!
//! The text is cut into words, and the words into parts, which are usually its lines. A part whose every word is
//! understood gives guesses with their answers. Any other part is searched for guesses, and their answers are left open.
//! A mistyped guess is kept as it was written, so that the player can be told about it.

mod answers;
mod certain;
mod parts;
mod pasted;
#[cfg(test)]
mod tests;
mod words;

pub use self::words::Meaning;
use self::words::Word;
use super::Typed;
use crate::game::{Feedback, LENGTHS, Palette};

pub const MOST_CLUES: usize = 30;

/// The length that is assumed when no guess in the text has a possible length.
const USUAL_LENGTH: usize = 4;

/// What is known about the guesses before the text is read.
#[derive(Clone, Copy, Debug, Default)]
pub struct Expected {
    pub length: Option<usize>,
    pub palette: Option<Palette>,
}

/// Everything in a text that looks like a clue, with the length and the palette that most of its guesses have.
pub struct TypedClues<'a> {
    pub length: usize,
    pub palette: Palette,
    pub clues: Vec<TypedClue<'a>>,
}

/// A clue that has not been checked against any rules.
pub struct TypedClue<'a> {
    /// The whole clue, for quoting it to the player.
    pub text: &'a str,
    /// The words that stand where the guess should be. There is at least one.
    pub guess: Vec<Word<'a>>,
    /// `None` if the answer could not be read for certain.
    pub feedback: Option<Feedback>,
}

impl Typed {
    pub fn clues(&self, expected: Expected) -> TypedClues<'_> {
        let words = words::split(&self.0);
        let parts = parts::split(&words);
        let read = |expected| -> Vec<_> {
            let read_part = |part| certain::read(part, expected).unwrap_or_else(|| pasted::search(part, expected));
            parts.iter().copied().flat_map(read_part).collect()
        };

        // The first reading finds out what the guesses are like. With that, the second can tell a guess from a year.
        let clues = read(expected);
        let Some(typical) = most_typical(&clues).or(clues.first()) else {
            return TypedClues { length: USUAL_LENGTH, palette: Palette::Digits, clues };
        };
        let typical_length = Some(typical.length()).filter(|length| LENGTHS.contains(length));
        let length = expected.length.or(typical_length).unwrap_or(USUAL_LENGTH);
        let has_colours =
            typical.has_colours() || clues.iter().any(|clue| clue.has_colours() && clue.feedback.is_some());
        let palette = expected.palette.unwrap_or(if has_colours { Palette::Colours } else { Palette::Digits });
        TypedClues { length, palette, clues: read(Expected { length: Some(length), palette: Some(palette) }) }
    }
}

impl<'a> TypedClue<'a> {
    fn unanswered(text: &'a str, guess: &[Word<'a>]) -> Self {
        Self { text, guess: guess.to_vec(), feedback: None }
    }

    pub fn guess_text(&self) -> &'a str {
        words::quote(&self.guess)
    }

    /// The symbols of those words of the guess that could be read.
    pub fn symbols(&self) -> Vec<u8> {
        words::symbols(&self.guess)
    }

    fn length(&self) -> usize {
        words::length(&self.guess)
    }

    fn has_colours(&self) -> bool {
        self.guess.first().is_some_and(Word::is_colour)
    }
}

/// The first of the well-formed guesses that are most like the others. A guess with an answer counts double.
fn most_typical<'a, 'text>(clues: &'a [TypedClue<'text>]) -> Option<&'a TypedClue<'text>> {
    let well_formed: Vec<_> = clues.iter().filter(|clue| words::is_guess(&clue.guess, Expected::default())).collect();
    let shape = |clue: &TypedClue| (clue.has_colours(), clue.length());
    let weight = |clue: &&TypedClue| if clue.feedback.is_some() { 2 } else { 1 };
    well_formed.iter().copied().rev().max_by_key(|clue| {
        let support: usize = well_formed.iter().filter(|other| shape(other) == shape(clue)).map(weight).sum();
        // Ordinary words such as "boy" spell colours, so digits win a tie.
        (support, clue.feedback.is_some(), !clue.has_colours())
    })
}
