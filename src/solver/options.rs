//! Three guesses to choose from: a good one, and two that each test too little.

use super::Position;
use super::choice::sample;
use super::columns::Columns;
use super::judgement::codes_left_on_average;
use crate::game::{Claim, Code, Fact};

/// How many of the possible codes are tried as the good guess.
const TRIED: usize = 24;
/// A flawed guess leaves at least this many times as many codes, so that the good one is plainly the best.
const MARGIN: f64 = 1.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offered {
    pub guess: Code,
    pub flaw: Option<Flaw>,
    /// How many codes the guess leaves on average.
    pub codes_left: f64,
}

/// Why a guess tests too little. Not fitting the clues is no flaw, since such a probe is often the best guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    PlaysWhatIsOut(u8),
    Repeats(u8),
}

/// Gives a good guess and two flawed ones, or `None` if two flawed ones cannot be found.
pub(super) fn three_guesses(position: &Position, known: &[Fact]) -> Option<Vec<Offered>> {
    let rules = position.rules();
    let hint = position.hint()?.guess;
    let mut columns = Columns::new(rules, position.candidates());
    let mut offer =
        |guess, flaw| Offered { guess, flaw, codes_left: codes_left_on_average(position, &mut columns, guess) };
    let out: Vec<_> = known.iter().filter(|fact| fact.claim == Claim::Absent).map(|fact| fact.symbol).collect();

    // The good guess must not seem to have a flaw itself, unless every code that is tried does.
    let seems_flawed = |guess: Code| guess.has_repeats() || out.iter().any(|&symbol| guess.contains(symbol));
    let mut tried = sample(position.candidates(), TRIED);
    tried.extend((!seems_flawed(hint)).then_some(hint));
    if tried.iter().any(|&guess| !seems_flawed(guess)) {
        tried.retain(|&guess| !seems_flawed(guess));
    }
    let best =
        tried.into_iter().map(|guess| offer(guess, None)).min_by(|a, b| a.codes_left.total_cmp(&b.codes_left))?;

    let starting_with = |start: &[u8]| rules.check_guess(&[start, &best.guess.symbols()[start.len()..]].concat()).ok();
    let playing_out = |count: usize| Some((starting_with(out.get(..count)?)?, Flaw::PlaysWhatIsOut(out[0])));
    let repeating = |times: usize| {
        let symbol = best.guess.symbols()[times - 1];
        Some((starting_with(&vec![symbol; times])?, Flaw::Repeats(symbol)))
    };
    let length = rules.length();
    let flawed = [playing_out(2), repeating(length - 1), playing_out(1), playing_out(3), repeating(length)];
    let flawed = flawed.into_iter().flatten().map(|(guess, flaw)| offer(guess, Some(flaw)));

    let mut guesses: Vec<_> =
        flawed.filter(|other| other.guess != hint && other.codes_left > MARGIN * best.codes_left).collect();
    guesses.dedup_by_key(|offered| offered.guess);
    let mut guesses = guesses.get(..2)?.to_vec();
    // The drill must be set again from its clues alone, so they decide where the good guess stands.
    let played = position.clues().iter().flat_map(|clue| clue.guess.symbols());
    let place: usize = played.chain(best.guess.symbols()).map(|&symbol| usize::from(symbol)).sum();
    guesses.insert(place % 3, best);
    Some(guesses)
}
