//! The rules, in words.

use super::count;
use crate::game::{Alphabet, COLOURS, Rules, Scoring};

/// What a secret looks like: `4 different digits from 0 to 8`.
pub fn secret_shape(rules: Rules) -> String {
    shape(rules, rules.secret_repeats)
}

pub fn guess_shape(rules: Rules) -> String {
    shape(rules, rules.guess_repeats)
}

fn shape(rules: Rules, repeats: bool) -> String {
    let (length, different) = (rules.length(), if repeats { "" } else { "different " });
    match rules.alphabet {
        Alphabet::Digits { highest } => format!("{length} {different}digits from 0 to {highest}"),
        Alphabet::Colours => format!("{length} {different}colours (1 to 6, or r o y g b p)"),
    }
}

/// The rules in a sentence, with the colours on a line of their own.
pub fn summary(rules: Rules) -> String {
    let attempts = count(rules.attempts(), "attempt");
    let length = rules.length();
    match rules.alphabet {
        Alphabet::Digits { .. } => {
            format!("It has {}, and you have {attempts}.", secret_shape(rules))
        }
        Alphabet::Colours => {
            let colours: Vec<_> =
                (1..).zip(&COLOURS).map(|(digit, colour)| format!("{}{digit}", colour.circle)).collect();
            format!(
                "It has {length} pegs of 6 colours, which may repeat, and you have {attempts}.\n{}\n\
                 Type digits, initials (r o y g b p) or emoji.",
                colours.join(" ")
            )
        }
    }
}

pub fn scoring(rules: Rules) -> &'static str {
    match rules.scoring {
        Scoring::Pieces => "I tell you how many pieces are well placed, and how many are in the code but misplaced.",
        Scoring::Bulls => "A bull is a right digit in the right place; a cow is a right digit in the wrong place.",
        Scoring::Marks => "Each digit gets a mark: ! right place, ? elsewhere in the code, x not in it.",
    }
}
