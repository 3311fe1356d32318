//! Reads the answer to a guess: two counts, or a mark for each position.

use super::words::{self, Word};
use crate::game::{Feedback, LENGTHS, MAX_LENGTH, Mark};

/// `None` unless every word is understood.
pub(super) fn read(answer: &[Word], guess: &[u8]) -> Option<Feedback> {
    read_counts(answer).or_else(|| marks_of_guess(&read_marks(answer)?, guess))
}

/// Whether the words are an answer that some guess could get.
pub(super) fn is_answer(words: &[Word]) -> bool {
    match read_counts(words) {
        Some(Feedback::Counts { placed, misplaced }) => placed + misplaced <= MAX_LENGTH,
        _ => read_marks(words).is_some_and(|marks| LENGTHS.contains(&marks.len())),
    }
}

/// If the part ends in an answer, the words before that answer. They must be about the size of a guess.
pub(super) fn words_before_answer<'a, 'text>(part: &'a [Word<'text>]) -> Option<&'a [Word<'text>]> {
    let split = (1..part.len().min(MAX_LENGTH + 2)).find(|&split| is_answer(&part[split..]))?;
    let (before, answer) = part.split_at(split);
    let length = words::length(before);
    let is_like_guess = match (before, answer) {
        _ if let Some(marks) = read_marks(answer) => marks.len() == length,
        ([only], _) if only.could_be_in_guess() => !only.is_single(),
        // "Level 12" is a heading.
        ([_], [number]) if number.is_number() => false,
        ([_], _) => LENGTHS.contains(&length),
        _ if before.iter().any(Word::could_be_in_guess) => length <= MAX_LENGTH || length == before.len(),
        _ => LENGTHS.contains(&length),
    };
    is_like_guess.then_some(before)
}

/// Whether the word is counts with letters for labels, such as `1b`, `1a0b` or `r1w2`. Those would spell colours too.
pub(super) fn is_labelled_counts(word: &str) -> bool {
    let is_pair = |pair: &[u8]| pair[0].is_ascii_digit() != pair[1].is_ascii_digit();
    word.is_ascii() && matches!(word.len(), 2 | 4) && word.as_bytes().windows(2).all(is_pair)
}

pub(super) fn is_square(word: &str) -> bool {
    word.chars().all(|sign| mark_of_square(sign).is_some())
}

/// The squares are those of Wordle.
fn mark_of_square(sign: char) -> Option<Mark> {
    match sign {
        '🟩' => Some(Mark::Placed),
        '🟨' => Some(Mark::Elsewhere),
        '⬛' | '⬜' => Some(Mark::Absent),
        _ => None,
    }
}

fn read_marks(words: &[Word]) -> Option<Vec<Mark>> {
    let mark = |sign| match sign {
        '!' => Some(Mark::Placed),
        '?' => Some(Mark::Elsewhere),
        'x' => Some(Mark::Absent),
        _ => mark_of_square(sign),
    };
    words.iter().flat_map(|word| word.text.chars()).map(mark).collect()
}

/// Wordle greys a spare copy of a symbol that is in the code. This game marks such a copy as being elsewhere.
fn marks_of_guess(marks: &[Mark], guess: &[u8]) -> Option<Feedback> {
    if marks.len() != guess.len() {
        return None;
    }
    let is_in = |symbol| guess.iter().zip(marks).any(|(&other, &mark)| other == symbol && mark != Mark::Absent);
    Some(Feedback::Marks(std::array::from_fn(|position| match *marks.get(position)? {
        Mark::Absent if is_in(guess[position]) => Some(Mark::Elsewhere),
        mark => Some(mark),
    })))
}

#[derive(Clone, Copy)]
enum AnswerWord {
    Number(usize),
    /// A word that follows its number, as in "1 bull".
    Label(Mark),
    /// `●` or `○`. It stands beside its number, or by itself for one peg.
    Peg(Mark),
}

fn read_counts(words: &[Word]) -> Option<Feedback> {
    use AnswerWord::{Label, Number, Peg};
    let tokens = tokens(words)?;
    let labelled_count = |pair: &[AnswerWord]| match *pair {
        [Number(count), Label(mark) | Peg(mark)] | [Peg(mark), Number(count)] => Some((mark, count)),
        _ => None,
    };
    let one_peg = |token: &AnswerWord| if let Peg(mark) = *token { Some((mark, 1)) } else { None };
    let counts: Vec<_> = match tokens[..] {
        [] => return None,
        [Number(placed), Number(misplaced)] => vec![(Mark::Placed, placed), (Mark::Elsewhere, misplaced)],
        _ if let Some(counts) = tokens.chunks(2).map(labelled_count).collect() => counts,
        _ => tokens.iter().map(one_peg).collect::<Option<_>>()?,
    };
    let total = |wanted| counts.iter().filter(|&&(mark, _)| mark == wanted).map(|(_, count)| count).sum();
    Some(Feedback::Counts { placed: total(Mark::Placed), misplaced: total(Mark::Elsewhere) })
}

fn tokens(words: &[Word]) -> Option<Vec<AnswerWord>> {
    let mut pieces: Vec<_> = words.iter().flat_map(|word| numbers_and_labels(word.text)).collect();
    pieces.retain(|piece| !matches!(*piece, "and" | "well" | "!"));
    // Beside an A, a B counts the misplaced. By itself it may stand for black or for bull.
    if pieces.contains(&"b") && !pieces.contains(&"a") {
        return None;
    }
    match pieces[..] {
        ["none" | "nothing"] => Some(vec![AnswerWord::Number(0); 2]),
        [both] if both.len() == 2 && both.is_ascii() => Some(vec![token(&both[..1])?, token(&both[1..])?]),
        _ => pieces.into_iter().map(token).collect(),
    }
}

/// Cuts `1a0b` into `1`, `a`, `0` and `b`.
fn numbers_and_labels(mut word: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    while let Some(first) = word.chars().next() {
        let end = word.find(|sign: char| sign.is_ascii_digit() != first.is_ascii_digit()).unwrap_or(word.len());
        pieces.push(&word[..end]);
        word = &word[end..];
    }
    pieces
}

fn token(piece: &str) -> Option<AnswerWord> {
    match piece {
        "●" => Some(AnswerWord::Peg(Mark::Placed)),
        "○" => Some(AnswerWord::Peg(Mark::Elsewhere)),
        "a" | "bull" | "bulls" | "black" | "placed" | "exact" => Some(AnswerWord::Label(Mark::Placed)),
        "b" | "cow" | "cows" | "white" | "misplaced" => Some(AnswerWord::Label(Mark::Elsewhere)),
        _ if piece.len() == 1 => piece.parse().ok().map(AnswerWord::Number),
        _ => None,
    }
}
