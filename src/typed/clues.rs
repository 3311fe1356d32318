//! Clues as people write them: `682 1 0`, `682: 1,0`, `682 ●1 ○0`, `682 1A0B`, `red red blue 1 bull`, `682 !x?`.

use super::Typed;
use super::pasted::{drop_stray_guesses, guesses_in};
use crate::game::{Feedback, LENGTHS, Mark, Palette};

pub const MOST_CLUES: usize = 30;

/// No clue has more words.
const LONGEST_CLUE: usize = 14;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedClue {
    pub guess: Typed,
    pub length: usize,
    /// `None` where it cannot be read for certain.
    pub feedback: Option<Feedback>,
}

impl Typed {
    /// Whatever holds no guess is passed over. It stops one past the most.
    pub fn clues(&self) -> Vec<TypedClue> {
        let mut clues = Vec::new();
        for line in lines(&self.0) {
            // A comma may stand between clues or inside one, and a pasted list may have lost its line breaks.
            let certain = read_pieces(line.split(',')).or_else(|| read_pieces(line.split_whitespace()));
            clues.extend(certain.unwrap_or_else(|| guesses_in(&line)));
        }
        drop_stray_guesses(&mut clues);
        clues.truncate(MOST_CLUES + 1);
        clues
    }
}

/// Squares that stand under a guess belong to it.
fn lines(text: &str) -> Vec<String> {
    let mut lines = Vec::<String>::new();
    for line in text.split(['\n', ';']).filter(|line| !words(line).is_empty()) {
        let is_only_squares = words(line).concat().chars().all(|sign| square(sign).is_some());
        match lines
            .last_mut()
            .filter(|last| is_only_squares && !last.trim_end().ends_with(|sign| square(sign).is_some()))
        {
            Some(last) => last.extend([" ", line]),
            None => lines.push(line.into()),
        }
    }
    lines
}

/// Each clue takes as many pieces as it can. `None` unless every word is understood.
fn read_pieces<'a>(pieces: impl Iterator<Item = &'a str>) -> Option<Vec<TypedClue>> {
    let pieces: Vec<_> = pieces.map(words).filter(|words| !words.is_empty()).collect();
    let mut clues = Vec::new();
    let mut rest = &pieces[..];
    while !rest.is_empty() {
        let mut longest_first = (1..=rest.len().min(LONGEST_CLUE)).rev();
        let (taken, clue) = longest_first.find_map(|taken| Some((taken, read_clue(&rest[..taken].concat())?)))?;
        clues.push(clue);
        rest = &rest[taken..];
    }
    Some(clues)
}

/// Runs of digits, runs of letters, and each other sign alone. Punctuation is dropped, apart from marks.
pub(super) fn words(text: &str) -> Vec<&str> {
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
        // A number among colours belongs to the answer, as in "rbgy 1 red 1 white".
        if words[..split].iter().any(|word| is_number(word) != is_number(words[0])) {
            return None;
        }
        let guess = Typed(words[..split].join(" "));
        let length = guess.symbol_count().filter(|length| LENGTHS.contains(length))?;
        let answer = &words[split..];
        let feedback = read_counts(answer).or_else(|| read_marks(answer, &guess))?;
        Some(TypedClue { guess, length, feedback: Some(feedback) })
    })
}

/// As Wordle has them.
fn square(sign: char) -> Option<Mark> {
    match sign {
        '🟩' => Some(Mark::Placed),
        '🟨' => Some(Mark::Elsewhere),
        '⬛' | '⬜' => Some(Mark::Absent),
        _ => None,
    }
}

fn read_marks(words: &[&str], guess: &Typed) -> Option<Feedback> {
    let mark = |sign| match sign {
        '!' => Some(Mark::Placed),
        '?' => Some(Mark::Elsewhere),
        'x' => Some(Mark::Absent),
        _ => square(sign),
    };
    let marks: Vec<_> = words.concat().chars().map(mark).collect::<Option<_>>()?;
    let symbols = guess.symbols(Palette::Colours).ok().filter(|symbols| symbols.len() == marks.len())?;
    // Wordle greys a spare copy of a symbol that is in the code, and here that is marked as elsewhere.
    let is_in = |symbol| symbols.iter().zip(&marks).any(|(&other, &mark)| other == symbol && mark != Mark::Absent);
    Some(Feedback::Marks(std::array::from_fn(|position| match *marks.get(position)? {
        Mark::Absent if is_in(symbols[position]) => Some(Mark::Elsewhere),
        mark => Some(mark),
    })))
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
    // Beside an A, a B is misplaced. By itself it may stand for black or bull.
    if words.contains(&"b") && !words.contains(&"a") {
        return None;
    }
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

    use crate::testing::seeded;
    use crate::ui::signs;

    fn read(text: &str) -> String {
        let written = |clue: &TypedClue| {
            let symbols: String = clue.guess.symbols(Palette::Colours).unwrap().iter().map(u8::to_string).collect();
            format!("{symbols} {}", clue.feedback.map_or("asked".into(), signs))
        };
        Typed::from(text).clues().iter().map(written).collect::<Vec<_>>().join(", ")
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
            assert_eq!(read(text), "682 ●1 ○0, 614 ●0 ○1", "{text}");
        }
        for text in ["red, blue, white 1 2", "Rot Blau Weiß: 1 black 2 white", "🔴🔵⚪ ●○○", "rbw 1a2b"] {
            assert_eq!(read(text), "158 ●1 ○2", "{text}");
        }
        assert_eq!(read("01234 !?xx?, 56789 xxxxx"), "01234 !?xx?, 56789 xxxxx");
    }

    #[test]
    fn guesses_are_found_in_any_text_and_no_label_is_guessed_at() {
        for (text, expected) in [
            ("2215 1B, 4305 1B, 5350 2B", "2215 asked, 4305 asked, 5350 asked"),
            ("RBGY 1 red 1 white", "1543 asked"),
            ("Riddle of 2024!\n682 - one digit is right and in its place\n738 nothing", "682 asked, 738 ●0 ○0"),
            ("6 8 2 ein Treffer, 6 1 4 eine Zahl stimmt", "682 asked, 614 asked"),
            ("１）682：一个号码正确，而且位置正确\n２）614：一个号码正确", "682 asked, 614 asked"),
            ("How to grow? Row 1: 682 is a bit right. Row 2: 614 too", "682 asked, 614 asked"),
            ("682 1 bull, 1 vache", "682 asked"),
            ("1 0 682, 0 1 614", "682 asked, 614 asked"),
            ("red blue green yellow: white white", "1543 asked"),
            ("🔴🔵🟢🟡 two pegs\n🟣🟣🟠🟠", "1543 asked, 6622 asked"),
            ("1234 🟩🟨⬛⬜\n5678\n⬜⬜🟨🟩", "1234 !?xx, 5678 xx?!"),
            ("1123 🟩⬛⬛🟨", "1123 !?x?"),
            ("hello, 12 of us", ""),
        ] {
            assert_eq!(read(text), expected, "{text}");
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn whatever_is_read_has_a_possible_length(text in "[0-9 ,;●○!?xabé🔴\\n]{0,40}") {
            let clues = Typed::from(text.as_str()).clues();
            prop_assert!(clues.iter().all(|clue| LENGTHS.contains(&clue.length)));
        }
    }
}
