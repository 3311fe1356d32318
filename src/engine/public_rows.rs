//! The rows that a running party shows to everyone: its puzzle's clues, and the guesses at its open table.
//!
//! The coach helps nobody with these rows, in any channel, since anyone can join the round or tell a player the answer.
//! Only public rows are compared and never a secret, so a refusal gives nothing away.

use crate::engine::{Call, Result, open_games};
use crate::game::Clue;
use crate::vocabulary::RequestRefusal;

/// With fewer rows than this, two positions are often alike by chance once symbols may be renamed and moved.
const FEWEST_ROWS_TO_RECOGNISE: usize = 3;
/// A table grows while its rows are being copied, so only its first rows are looked for.
const MOST_ROWS_TO_RECOGNISE: usize = 4;

/// Refuses clues that were copied from a running party, in any order, among others, or in disguise.
pub fn require_none_among(call: &mut Call, brought: &[Clue]) -> Result<()> {
    if brought.is_empty() {
        return Ok(());
    }
    for party in call.load_all(call.store.parties_in_a_round()?)? {
        let shown = party.rows_shown_to_all();
        if is_copied(&shown, brought) || is_disguised(&shown, brought) {
            return Err(RequestRefusal::CluesOfRunningRound.into());
        }
    }
    Ok(())
}

/// Whether these are the clues of a puzzle whose round is over, in a running party of this channel or of the asker's.
pub fn are_of_revealed_puzzle(call: &mut Call, brought: &[Clue]) -> Result<bool> {
    let mut running = open_games::contests_here(call)?;
    running.extend(open_games::of_asker(call)?);
    Ok(running.iter().flat_map(|party| party.revealed_puzzles()).any(|clues| clues == brought))
}

/// Marks can be retyped as counts, so only the counts are compared.
fn has_same_counts(one: &Clue, other: &Clue) -> bool {
    let counts = |clue: &Clue| (clue.guess.symbols().len(), clue.feedback.placed(), clue.feedback.matches());
    counts(one) == counts(other)
}

/// Says whether the brought clues repeat the shown rows. One row in common may be chance, unless nothing else was
/// brought.
fn is_copied(shown: &[Clue], brought: &[Clue]) -> bool {
    let is_same = |one: &Clue, other: &Clue| one.guess == other.guess && has_same_counts(one, other);
    let in_common = shown.iter().filter(|row| brought.iter().any(|clue| is_same(row, clue))).count();
    in_common >= 2 || brought.iter().all(|clue| shown.iter().any(|row| is_same(row, clue)))
}

/// Whether the first shown rows are among those brought, with their symbols renamed and their positions moved.
fn is_disguised(shown: &[Clue], brought: &[Clue]) -> bool {
    let shown = &shown[..shown.len().min(MOST_ROWS_TO_RECOGNISE)];
    let has_all_counts = shown.iter().all(|row| brought.iter().any(|clue| has_same_counts(row, clue)));
    if shown.len() < FEWEST_ROWS_TO_RECOGNISE || !has_all_counts {
        return false;
    }
    let length = shown[0].guess.symbols().len();
    orders_of(length).iter().any(|order| can_be_renamed(shown, brought, order, Renaming::default()))
}

/// For each symbol of the shown rows, the symbol that stands for it in those brought, if that is settled.
type Renaming = [Option<u8>; 10];

fn can_be_renamed(shown: &[Clue], brought: &[Clue], order: &[usize], so_far: Renaming) -> bool {
    let Some((row, later_rows)) = shown.split_first() else { return true };
    let candidates = brought.iter().filter(|clue| has_same_counts(row, clue));
    let mut renamings = candidates.filter_map(|clue| renamed_to(row, clue, order, so_far));
    renamings.any(|renaming| can_be_renamed(later_rows, brought, order, renaming))
}

/// Extends the renaming so that it turns the row's guess into the clue's, if it can.
fn renamed_to(row: &Clue, clue: &Clue, order: &[usize], mut renaming: Renaming) -> Option<Renaming> {
    for (&symbol, &position) in row.guess.symbols().iter().zip(order) {
        let name = Some(clue.guess.symbols()[position]);
        let is_name_free = !renaming.contains(&name);
        let known = &mut renaming[usize::from(symbol)];
        if known.is_none() && is_name_free {
            *known = name;
        }
        if *known != name {
            return None;
        }
    }
    Some(renaming)
}

/// Every order of the positions of a code.
fn orders_of(length: usize) -> Vec<Vec<usize>> {
    let Some(last) = length.checked_sub(1) else { return vec![Vec::new()] };
    let mut orders = Vec::new();
    for shorter in orders_of(last) {
        for place in 0..length {
            let mut order = shorter.clone();
            order.insert(place, last);
            orders.push(order);
        }
    }
    orders
}
