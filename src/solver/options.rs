//! Three guesses to choose from: a good one, and two that each have a flaw with a name.

use super::Position;
use super::choice::sample;
use super::columns::Columns;
use super::judgement::codes_left_on_average;
use crate::game::{Claim, Code, Fact};

/// How many of the possible codes are tried as the good guess.
const TRIED: usize = 24;
/// A flawed guess leaves at least this many times as many codes, so that the good one is plainly the best.
const MARGIN: f64 = 1.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It plays this symbol, which is known to be out.
    AsksWhatIsKnown(u8),
    /// It repeats this symbol, and so tests fewer.
    TestsLess(u8),
    Misfit,
}

/// In ascending order. `None` if two flawed ones cannot be found.
pub(super) fn three_guesses(position: &Position, known: &[Fact]) -> Option<Vec<(Code, Option<Flaw>)>> {
    let rules = position.rules();
    position.candidates().first()?;
    let mut columns = Columns::new(rules, position.candidates());
    let mut left_by = |guess| codes_left_on_average(position, &mut columns, guess);
    let tried = sample(position.candidates(), TRIED).into_iter().map(|guess| (guess, left_by(guess)));
    let (best, left_by_best) = tried.min_by(|a, b| a.1.total_cmp(&b.1))?;

    let with = |changes: &[(usize, u8)]| {
        let mut symbols = best.symbols().to_vec();
        changes.iter().for_each(|&(at, symbol)| symbols[at] = symbol);
        rules.check_guess(&symbols).ok()
    };
    let is_out = |symbol: &u8| known.contains(&Fact { symbol: *symbol, claim: Claim::Absent });
    let out: Vec<_> = (0..2).zip(rules.symbols().filter(is_out)).collect();
    let asking_again = out.first().and_then(|&(_, symbol)| Some((with(&out)?, Flaw::AsksWhatIsKnown(symbol))));

    let mut misfits = Vec::new();
    for at in 0..rules.length() {
        let swap = [(0, best.symbols()[at]), (at, best.symbols()[0])];
        let others = rules.symbols().filter(|symbol| !is_out(symbol) && !best.contains(*symbol));
        misfits.extend(others.map(|symbol| with(&[(at, symbol)])).chain([with(&swap)]).flatten());
    }
    misfits.retain(|&guess| !position.is_candidate(guess));

    let repeating = |times: usize| {
        let symbol = best.symbols()[times - 1];
        let changes: Vec<_> = (0..times).map(|at| (at, symbol)).collect();
        Some((with(&changes)?, Flaw::TestsLess(symbol)))
    };
    let mut is_worse = |&(guess, _): &(Code, Flaw)| left_by(guess) > MARGIN * left_by_best;
    let mut misfits = misfits.into_iter().take(TRIED).map(|guess| (guess, Flaw::Misfit)).filter(&mut is_worse);
    let flawed =
        [asking_again, misfits.next(), repeating(rules.length() - 1), repeating(rules.length()), misfits.next()];

    let mut guesses = vec![(best, None)];
    guesses.extend(flawed.into_iter().flatten().filter(is_worse).take(2).map(|(guess, flaw)| (guess, Some(flaw))));
    guesses.sort_by_key(|&(guess, _)| guess);
    guesses.dedup_by_key(|&mut (guess, _)| guess);
    (guesses.len() == 3).then_some(guesses)
}
