//! Checking the clues that a player has typed.

use crate::game::{ATTEMPTS, Feedback, Mode, Palette, Rules, Scoring, UncheckedRules};
use crate::typed::{Expected, MOST_CLUES, Typed, TypedClue, TypedClues};
use crate::vocabulary::{CluesError, Entry, Options, RequestRefusal};

/// With no mode named, the symbols are all ten digits or all the colours, and may repeat. With no clues it is the board game.
pub fn clues(options: Options, text: &Typed) -> Result<(Rules, Vec<Entry>), RequestRefusal> {
    if text.is_blank() {
        return Ok((options.rules(Mode::Colors)?, Vec::new()));
    }
    let expected = Expected { length: options.length, palette: options.mode.map(|mode| mode.rules().palette()) };
    let TypedClues { length, palette, clues: typed } = text.clues(expected);
    if typed.is_empty() {
        return Err(CluesError::NoGuess.into());
    }
    if typed.len() > MOST_CLUES {
        return Err(CluesError::TooMany.into());
    }
    let mut options = Options { length: Some(length), ..options };
    if options.mode.is_none() {
        let has_colours = palette == Palette::Colours;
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
        let guess =
            Typed::from(clue.guess_text()).guess(rules).map_err(|error| CluesError::BadGuess(number, rules, error))?;
        let is_possible = clue.feedback.is_none_or(|feedback| match feedback {
            Feedback::Counts { placed, misplaced } => scoring != Scoring::Marks && placed + misplaced <= rules.length(),
            Feedback::Marks(_) => scoring == Scoring::Marks,
        });
        is_possible.then_some((guess, clue.feedback)).ok_or(CluesError::BadAnswer(number))
    };
    Ok((rules, (1..).zip(&typed).map(check).collect::<Result<_, _>>()?))
}
