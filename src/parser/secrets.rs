//! Whether a message offers a secret or a daily guess, however badly the command round it is typed.

use super::lexer::{Lexeme, flag_named, is_like_a_mode, lexemes, symbol_count};
use crate::game::{LENGTHS, Palette};
use crate::typed::Typed;
use crate::vocabulary::{Param, Verb};

/// Whether the word is letters that could be several colours, as "bob" and "wow" could.
pub fn spells_colours(word: &str) -> bool {
    let typed = Typed::from(word);
    typed.is_only_letters() && typed.symbol_count().is_some_and(|count| count > 1)
}

pub fn has_flagged_code(text: &str) -> bool {
    lexemes(text).windows(2).any(|pair| matches!(pair, [Lexeme::Flag(Param::Code), Lexeme::Word(_)]))
}

/// Whether the arguments of this verb hold a code that others should not read. A number in the midst of talk, as in
/// "start at 1900", does not count.
pub fn offers_code(verb: Verb, text: &str) -> bool {
    if has_flagged_code(text) {
        return true;
    }
    if !may_be_given_a_secret(verb) {
        return false;
    }
    let lexemes = lexemes(text);
    let names_colours =
        |lexeme: &Lexeme| matches!(lexeme, Lexeme::Mode(mode) if mode.rules().palette() == Palette::Colours);
    let may_be_a_name = verb.params().contains(&Param::Friend) && !lexemes.iter().any(names_colours);
    let mut run = 0;
    let mut flag = None;
    for lexeme in &lexemes {
        run = match (flag, lexeme) {
            (Some(Param::Minutes | Param::Rounds), _) => 0,
            (Some(Param::Attempts), Lexeme::Word(number)) if number.len() <= 3 => 0,
            (_, Lexeme::Word(word)) if spells_colours(word) && (may_be_a_name || word.len() < 4) => 0,
            (_, Lexeme::Word(word)) => match (symbol_count(word), word.chars().filter(char::is_ascii_digit).count()) {
                (Some(symbols), _) => run + symbols,
                (None, 0) if is_talk(word) => return false,
                (None, digits) => digits,
            },
            _ => 0,
        };
        if run >= *LENGTHS.start() {
            return true;
        }
        flag = if let Lexeme::Flag(flag) = *lexeme { Some(flag) } else { None };
    }
    false
}

/// Whether a code after this verb would be one that others should not read.
fn may_be_given_a_secret(verb: Verb) -> bool {
    matches!(verb, Verb::Start | Verb::Challenge | Verb::Duel | Verb::Solo | Verb::Race | Verb::Party | Verb::Daily)
}

/// Whether the word has no part in any command, or in giving a code.
pub fn is_talk(word: &str) -> bool {
    let introduces_code = matches!(word, "secret" | "guess" | "with" | "is" | "the" | "my" | "bot" | "easy" | "medium");
    let is_code = symbol_count(word).is_some() && !spells_colours(word);
    !(introduces_code || is_code || is_like_a_mode(word) || flag_named(word).is_some())
}
