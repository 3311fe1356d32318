//! Clues as people write them: `682 1 0`, `682: 1,0`, `682 ●1 ○0`, `682 1A0B`, `red red blue 1 bull`, `682 !x?`.

use super::Typed;
use crate::game::{Feedback, LENGTHS, MAX_LENGTH, Mark};

pub const MOST_CLUES: usize = 30;

/// No clue has more words.
const LONGEST_CLUE: usize = 14;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedClue {
    pub guess: Typed,
    pub length: usize,
    pub feedback: Feedback,
}

impl Typed {
    /// The error is the number of the first clue that cannot be read, from 1. It stops one past the most.
    pub fn clues(&self) -> Result<Vec<TypedClue>, usize> {
        let mut clues = Vec::new();
        for line in self.0.split(['\n', ';']).filter(|line| !words(line).is_empty()) {
            // A comma may stand between clues or inside one, and a pasted list may have lost its line breaks.
            let by_commas = read_pieces(&line.split(',').collect::<Vec<_>>());
            let read =
                by_commas.or_else(|read| read_pieces(&line.split_whitespace().collect::<Vec<_>>()).or(Err(read)));
            clues.extend(read.map_err(|read| clues.len() + read + 1)?);
        }
        clues.truncate(MOST_CLUES + 1);
        Ok(clues)
    }
}

/// Each clue takes as many pieces as it can. The error is how many clues were read.
fn read_pieces(pieces: &[&str]) -> Result<Vec<TypedClue>, usize> {
    let pieces: Vec<_> = pieces.iter().map(|piece| words(piece)).filter(|words| !words.is_empty()).collect();
    let mut clues = Vec::new();
    let mut rest = &pieces[..];
    while !rest.is_empty() {
        let mut longest_first = (1..=rest.len().min(LONGEST_CLUE)).rev();
        let (taken, clue) =
            longest_first.find_map(|taken| Some((taken, read_clue(&rest[..taken].concat())?))).ok_or(clues.len())?;
        clues.push(clue);
        rest = &rest[taken..];
    }
    Ok(clues)
}

/// Runs of digits, runs of letters, and each other sign alone. Punctuation is dropped, apart from marks.
fn words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let goes_on =
            |c: char| c.is_ascii_digit() && first.is_ascii_digit() || c.is_alphabetic() && first.is_alphabetic();
        let (word, after) = rest.split_at(rest.find(|c| !goes_on(c)).unwrap_or(rest.len()).max(first.len_utf8()));
        if matches!(first, '!' | '?') || !(super::is_separator(first) || "=>→│".contains(first)) {
            words.push(word);
        }
        rest = after;
    }
    words
}

fn read_clue(words: &[&str]) -> Option<TypedClue> {
    let is_number = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
    let words = match words {
        // A row's number, as on a board.
        [row, guess, ..] if is_number(row) && row.len() < 3 && is_number(guess) && guess.len() >= 3 => &words[1..],
        _ => words,
    };
    (1..words.len().min(LONGEST_CLUE)).find_map(|split| {
        let guess = Typed(words[..split].join(" "));
        let length = guess.symbol_count().filter(|length| LENGTHS.contains(length))?;
        let answer = &words[split..];
        Some(TypedClue { guess, length, feedback: read_counts(answer).or_else(|| read_marks(answer, length))? })
    })
}

fn read_marks(words: &[&str], length: usize) -> Option<Feedback> {
    let mark = |sign| match sign {
        '!' => Some(Mark::Placed),
        '?' => Some(Mark::Elsewhere),
        'x' => Some(Mark::Absent),
        _ => None,
    };
    let marks: Vec<_> = words.concat().chars().map(mark).collect::<Option<_>>()?;
    let padded: [_; MAX_LENGTH] = std::array::from_fn(|position| marks.get(position).copied());
    (marks.len() == length).then_some(Feedback::Marks(padded))
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Number(usize),
    /// Which count it is, and whether it is a sign, which stands before its number or for a peg.
    Label(Mark, bool),
}

fn read_counts(words: &[&str]) -> Option<Feedback> {
    use Part::{Label, Number};
    let part = |word: &str| match word {
        "●" => Some(Label(Mark::Placed, true)),
        "○" => Some(Label(Mark::Elsewhere, true)),
        "a" | "bull" | "bulls" | "black" | "placed" | "exact" => Some(Label(Mark::Placed, false)),
        "b" | "cow" | "cows" | "white" | "misplaced" => Some(Label(Mark::Elsewhere, false)),
        _ => word.parse().ok().filter(|_| word.len() == 1).map(Number),
    };
    let words: Vec<_> = words.iter().copied().filter(|word| !matches!(*word, "and" | "well" | "!")).collect();
    let parts: Vec<_> = match words[..] {
        ["none" | "nothing"] => vec![Number(0), Number(0)],
        [both] if both.len() == 2 && both.is_ascii() => vec![part(&both[..1])?, part(&both[1..])?],
        _ => words.into_iter().map(part).collect::<Option<_>>()?,
    };
    let counted = |part: &[Part]| match *part {
        [Number(count), Label(mark, _)] | [Label(mark, true), Number(count)] => Some((mark, count)),
        _ => None,
    };
    let peg = |part: &Part| if let Label(mark, true) = *part { Some((mark, 1)) } else { None };
    let counts: Vec<_> = match parts[..] {
        [] => return None,
        [Number(placed), Number(misplaced)] => vec![(Mark::Placed, placed), (Mark::Elsewhere, misplaced)],
        _ => parts.chunks(2).map(counted).collect::<Option<_>>().or_else(|| parts.iter().map(peg).collect())?,
    };
    let total = |wanted| counts.iter().filter(|&&(mark, _)| mark == wanted).map(|(_, count)| count).sum();
    Some(Feedback::Counts { placed: total(Mark::Placed), misplaced: total(Mark::Elsewhere) })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::Palette;
    use crate::testing::seeded;
    use crate::ui::signs;

    fn read(text: &str) -> Result<String, usize> {
        let written = |clue: &TypedClue| {
            let symbols: String = clue.guess.symbols(Palette::Colours).unwrap().iter().map(u8::to_string).collect();
            format!("{symbols} {}", signs(clue.feedback))
        };
        Typed::from(text).clues().map(|clues| clues.iter().map(written).collect::<Vec<_>>().join(", "))
    }

    #[test]
    fn every_usual_way_of_writing_clues_is_read() {
        for text in [
            "682 1 0, 614 0 1",
            "682 1 0; 614 0 1;",
            "682 1 0\r\n\r\n614 0 1\r\n",
            "682 1 0 614 0 1",
            "682: 1,0, 614: 0,1",
            "682 (1, 0), 614 (0, 1).",
            "682 ●1 ○0, 614 ○1",
            "682 ●, 614 ○",
            "682 1A0B 614 0A1B",
            "682 -> 10, 614 = 01",
            "682 1 bull 0 cows, 614 0 bulls, 1 cow",
            "682: 1 well placed and 0 misplaced\n614: 1 misplaced",
            "1) 682 1 0\n2) 614 0 1",
            "0  682  ●1 ○0\n1  614  ●0 ○1",
            "6 8 2 1 0, 6 1 4 0 1",
            "6,8,2,1,0\n6,1,4,0,1",
            "６８２　１　０；６１４　０　１",
        ] {
            assert_eq!(read(text).as_deref(), Ok("682 ●1 ○0, 614 ●0 ○1"), "{text}");
        }
        for text in ["red, blue, white 1 2", "Rot Blau Weiß: 1 black 2 white", "🔴🔵⚪ ●○○", "rbw 1a2b"] {
            assert_eq!(read(text).as_deref(), Ok("158 ●1 ○2"), "{text}");
        }
        assert_eq!(read("01234 !?xx?, 56789 xxxxx").as_deref(), Ok("01234 !?xx?, 56789 xxxxx"));
    }

    #[test]
    fn the_first_clue_that_cannot_be_read_is_named() {
        assert_eq!(["682", "682 1 0, 614 0, 206 0 2", "682 1 0\n614 0 1\nhello"].map(read), [Err(1), Err(2), Err(3)]);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn whatever_is_read_has_a_possible_length(text in "[0-9 ,;●○!?xabé🔴\\n]{0,40}") {
            let clues = Typed::from(text.as_str()).clues().unwrap_or_default();
            prop_assert!(clues.iter().all(|clue| LENGTHS.contains(&clue.length)));
        }
    }
}
