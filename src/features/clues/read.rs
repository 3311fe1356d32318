//! Checking the clues that a player has typed.

use crate::game::{ATTEMPTS, Feedback, Mode, Palette, Rules, Scoring, UncheckedRules};
use crate::typed::{MOST_CLUES, Typed, TypedClue};
use crate::vocabulary::{CluesError, Entry, Options, RequestRefusal};

/// With no mode named, the symbols are all ten digits or all the colours, and may repeat. With no clues it is the board game.
pub fn clues(options: Options, text: &Typed) -> Result<(Rules, Vec<Entry>), RequestRefusal> {
    if text.is_blank() {
        return Ok((options.rules(Mode::Colors)?, Vec::new()));
    }
    let typed = text.clues();
    let first = typed.first().ok_or(CluesError::NoGuess)?;
    if typed.len() > MOST_CLUES {
        return Err(CluesError::TooMany.into());
    }
    let mut options = Options { length: options.length.or(Some(first.length)), ..options };
    if options.mode.is_none() {
        let has_colours = typed.iter().any(|clue| clue.guess.symbols(Palette::Digits).is_err());
        options.mode = Some(if has_colours { Mode::Super } else { Mode::Classic });
        options.symbols = options.symbols.or((!has_colours).then_some(*Palette::Digits.sizes().end()));
        options.repeats = options.repeats.or(Some(true));
        options.attempts = options.attempts.or(Some(*ATTEMPTS.end()));
    }
    let wanted = UncheckedRules::from(options.rules(Mode::Classic)?);
    let scoring = match (typed.iter().find_map(|clue| clue.feedback), wanted.scoring) {
        (Some(Feedback::Marks(_)), _) => Scoring::Marks,
        (Some(Feedback::Counts { .. }), Scoring::Marks) => Scoring::Pieces,
        (_, scoring) => scoring,
    };
    let rules = Rules::new(UncheckedRules { scoring, ..wanted })?;
    let check = |(number, clue): (usize, &TypedClue)| {
        let guess = clue.guess.guess(rules).map_err(|error| CluesError::BadGuess(number, rules, error))?;
        let is_possible = clue.feedback.is_none_or(|feedback| match feedback {
            Feedback::Counts { placed, misplaced } => scoring != Scoring::Marks && placed + misplaced <= rules.length(),
            Feedback::Marks(_) => scoring == Scoring::Marks,
        });
        is_possible.then_some((guess, clue.feedback)).ok_or(CluesError::BadAnswer(number))
    };
    Ok((rules, (1..).zip(&typed).map(check).collect::<Result<_, _>>()?))
}
