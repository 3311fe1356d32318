//! Each mode's stored strategy: the guesses that are too slow to find during a game.
//!
//! A line of its file is the feedback so far, then the guess to make. Sets of a few codes have no line,
//! since those are solved exactly when they are met.

use std::collections::BTreeMap;

use super::estimate::{Cost, GUESS};
use super::exact::FEW;
use super::position::Position;
use super::search::{Breadth, Index, Search, rank};
use crate::game::{Clue, Code, Feedback, Mode, Rules};

/// No stored strategy needs more guesses, so each holds for any game that allows this many.
const MOST_GUESSES: usize = 8;

/// How many of the best ranked first guesses are compared.
const OPENINGS: usize = 3;
/// A search of this breadth is enough to tell a good opening from a poor one.
const QUICK: Breadth = Breadth { large_sets: 1, small_sets: 4 };

fn stored(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => include_str!("strategies/classic.txt"),
        Mode::Bulls => include_str!("strategies/bulls.txt"),
        Mode::Codebreaker => include_str!("strategies/codebreaker.txt"),
        Mode::Colors => include_str!("strategies/colors.txt"),
        Mode::Super => include_str!("strategies/super.txt"),
    }
}

/// Writes feedback as a strategy's file has it, with the space that follows it.
fn written(rules: Rules, feedback: Feedback) -> String {
    match feedback {
        Feedback::Counts { placed, misplaced } => format!("{placed}{misplaced} "),
        Feedback::Marks(_) => {
            feedback.marks(rules.length()).map(|mark| ['!', '?', 'x'][mark as usize]).chain([' ']).collect()
        }
    }
}

impl Position {
    /// Gives the stored strategy's next guess. Gives `None` unless the rules are a mode's own and every guess so far
    /// was that strategy's.
    pub(super) fn stored_guess(&self) -> Option<Code> {
        let rules = self.rules();
        if !rules.is_usual_but_for_attempts() || rules.attempts() < rules.mode().rules().attempts().min(MOST_GUESSES) {
            return None;
        }
        let guess_after = |answers: &str| {
            let mut rests = stored(rules.mode()).lines().filter_map(|line| line.strip_prefix(answers));
            rests.find_map(Code::from_digits)
        };
        let mut answers = String::new();
        for clue in self.clues() {
            guess_after(&answers).filter(|&guess| guess == clue.guess)?;
            answers += &written(rules, clue.feedback);
        }
        guess_after(&answers)
    }
}

/// Searches for the mode's strategy, and gives the text of its file. It can take minutes.
pub fn find_strategy(mode: Mode, breadth: Breadth) -> String {
    let start = Position::new(mode.rules(), &[]);
    let openings = start.distinct_guesses();
    let ranked = rank(start.rules(), start.candidates(), &openings, start.attempts_left());
    let best_ranked = ranked.take(OPENINGS).map(|place| openings[place]);
    let opening = best_ranked.min_by_key(|&opening| plan(&start, opening, QUICK).0);
    opening.map(|opening| plan(&start, opening, breadth).1).unwrap_or_default()
}

/// The cost and the text of the best strategy found that opens with this guess.
fn plan(start: &Position, guess: Code, breadth: Breadth) -> (Cost, String) {
    let rules = start.rules();
    let mut cost = start.candidates().len() as Cost * GUESS;
    let mut text = format!("{guess}\n");
    for feedback in split(rules, guess, start.candidates().iter().map(|&code| (code, code))).into_keys() {
        let position = start.after(Clue { guess, feedback });
        let all: Vec<Index> = (0..).take(position.candidates().len()).collect();
        let mut search = Search::new(rules, position.candidates(), &position.guesses_for_all_later_turns(), breadth);
        let attempts = position.attempts_left();
        cost += search.best(&all, attempts, Cost::MAX).map_or(0, |choice| choice.cost);
        write_lines(&mut search, rules, &all, attempts, &written(rules, feedback), &mut text);
    }
    (cost, text)
}

fn write_lines(search: &mut Search, rules: Rules, codes: &[Index], attempts: usize, answers: &str, text: &mut String) {
    let Some(choice) = (codes.len() > FEW).then(|| search.best(codes, attempts, Cost::MAX)).flatten() else { return };
    *text += &format!("{answers}{}\n", choice.guess);
    for (feedback, part) in split(rules, choice.guess, codes.iter().map(|&index| (search.code(index), index))) {
        let answers = format!("{answers}{}", written(rules, feedback));
        write_lines(search, rules, &part, attempts.saturating_sub(1), &answers, text);
    }
}

/// The items by the feedback that their code gives, without the one that the guess finds.
fn split<T>(rules: Rules, guess: Code, items: impl Iterator<Item = (Code, T)>) -> BTreeMap<Feedback, Vec<T>> {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    for (code, item) in items.filter(|&(code, _)| code != guess) {
        parts.entry(rules.score(code, guess)).or_default().push(item);
    }
    parts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{changed, clues};

    /// Follows the hints for every secret, and counts how many secrets take each number of guesses.
    fn play_all(position: &Position, cracked_in: &mut [usize; MOST_GUESSES + 1]) {
        let (rules, guess) = (position.rules(), position.hint().unwrap().guess);
        assert!(position.candidates().len() <= FEW || position.stored_guess() == Some(guess));
        cracked_in[position.clues().len() + 1] += usize::from(position.is_candidate(guess));
        for feedback in split(rules, guess, position.candidates().iter().map(|&code| (code, ()))).into_keys() {
            play_all(&position.after(Clue { guess, feedback }), cracked_in);
        }
    }

    /// The total guesses over all secrets, and how many secrets are lost.
    fn totals(mode: Mode) -> (usize, usize) {
        let mut cracked_in = [0; MOST_GUESSES + 1];
        play_all(&Position::new(mode.rules(), &[]), &mut cracked_in);
        let total = cracked_in.iter().enumerate().map(|(guesses, secrets)| guesses * secrets).sum();
        (total, cracked_in.iter().skip(mode.rules().attempts() + 1).sum())
    }

    #[test]
    fn following_the_hints_in_the_small_modes_reaches_their_totals() {
        assert_eq!([Mode::Colors, Mode::Classic, Mode::Bulls].map(totals), [(5625, 0), (14_892, 0), (26_274, 0)]);
    }

    #[test]
    fn following_the_hints_in_the_large_modes_reaches_their_totals() {
        assert_eq!([Mode::Codebreaker, Mode::Super].map(totals), [(117_030, 6), (178_983, 0)]);
    }

    #[test]
    fn a_strategy_is_left_for_other_guesses_and_other_rules() {
        let usual = Mode::Colors.rules();
        let has_guess = |rules, guesses| Position::new(rules, &clues(rules, "3632", guesses)).stored_guess().is_some();
        assert!(has_guess(usual, &["1123"]) && has_guess(changed(Mode::Colors, |rules| rules.attempts = 99), &[]));
        assert!(!has_guess(usual, &["1122"]));
        assert!(!has_guess(changed(Mode::Colors, |rules| rules.hard = true), &[]));
        assert!(!has_guess(changed(Mode::Colors, |rules| rules.attempts = 4), &[]));
    }
}
