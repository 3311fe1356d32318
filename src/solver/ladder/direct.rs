//! The rules that give their conclusion at once. Each is one function, or one question to a `Count`.

use super::count::{Count, CountedRow, Finding};
use super::facts::{
    Bits, COPIES, FIRST_COPIES, Facts, Known, PLACES, copies_up_to, count, each_bit, in_position, of_symbol, symbol_of,
};
use super::{FoundInference, Ladder, Reason};
use crate::game::{Claim, Fact, Mark, Scoring};
use crate::solver::CoachRule;

/// What a rule looks at, with the function that applies it.
enum Check {
    Row(fn(&CountedRow, Known) -> Option<Finding>),
    /// The function is given the count of the whole code, and each two rows in both orders.
    TwoRows(fn(Count, &CountedRow, &CountedRow, Known) -> Option<Finding>),
    Code(fn(Count, Known) -> Option<Finding>),
    Symbol(fn(u8, Known) -> Option<Finding>),
    Position(fn(u8, Known) -> Option<Finding>),
}

/// Gives the check that applies the rule, or `None` for the two rules that take several inferences.
fn check_of(rule: CoachRule) -> Option<Check> {
    Some(match rule {
        CoachRule::Marks => Check::Row(marks),
        CoachRule::NoneIn => Check::Row(|row, _| none_of(row.in_code)),
        CoachRule::AllIn => Check::Row(all_in),
        CoachRule::Repeats => Check::Row(repeats),
        CoachRule::NonePlaced => Check::Row(|row, _| none_of(row.placed)),
        CoachRule::InFound => Check::Row(|row, known| row.in_code.all_found(known)),
        CoachRule::InNeeded => Check::Row(|row, known| row.in_code.all_needed(known)),
        CoachRule::PlacedFound => Check::Row(|row, known| row.placed.all_found(known)),
        CoachRule::PlacedNeeded => Check::Row(|row, known| row.placed.all_needed(known)),
        CoachRule::StaysPut => Check::Row(stays_put),
        CoachRule::WouldMove => Check::Row(would_move),
        CoachRule::CodeFull => Check::Code(Count::all_found),
        CoachRule::JustEnough => Check::Code(Count::all_needed),
        CoachRule::LastPlace => Check::Symbol(last_place),
        CoachRule::NoPlace => Check::Symbol(no_place),
        CoachRule::LastSymbol => Check::Position(last_symbol),
        CoachRule::SumIsWhole => Check::TwoRows(sum_is_whole),
        CoachRule::SumIsShort => Check::TwoRows(sum_is_short),
        CoachRule::OneSwapped => Check::TwoRows(one_swapped),
        CoachRule::OnePlace => Check::TwoRows(one_place),
        CoachRule::TestCodes | CoachRule::Suppose => return None,
    })
}

impl Ladder {
    /// Every use of the rule that gives something new. `rows` are those that it may cite.
    pub(super) fn uses(&self, rule: CoachRule, rows: &[CountedRow], known: Known) -> Vec<FoundInference> {
        // Marks are not counts, so each kind of feedback has rules of its own.
        let suits_feedback = (self.rules.scoring() == Scoring::Marks) == (rule == CoachRule::Marks);
        let rows = if suits_feedback { rows } else { &[] };
        let code = Count { bits: COPIES, wanted: self.rules.length() };

        let mut links = Vec::new();
        let mut keep = |rows: &[usize], finding: Option<Finding>| {
            if let Some(finding) = finding.filter(|finding| known.open(finding.gives.bits()) != 0) {
                links.push(FoundInference { reason: Reason::Rule(rule), rows: rows.into(), finding });
            }
        };
        match check_of(rule) {
            Some(Check::Row(check)) => rows.iter().for_each(|row| keep(&[row.index], check(row, known))),
            Some(Check::TwoRows(check)) => {
                for first in rows {
                    rows.iter().for_each(|other| keep(&[first.index, other.index], check(code, first, other, known)));
                }
            }
            Some(Check::Code(check)) => keep(&[], check(code, known)),
            Some(Check::Symbol(check)) => self.rules.symbols().for_each(|symbol| keep(&[], check(symbol, known))),
            Some(Check::Position(check)) => (0..code.wanted as u8).for_each(|at| keep(&[], check(at, known))),
            None => {}
        }
        links
    }
}

fn marks(row: &CountedRow, _: Known) -> Option<Finding> {
    let symbols = row.clue.guess.symbols();
    let read = |(position, (&symbol, mark))| {
        let fact = |claim| Facts::from(Fact { symbol, claim });
        match mark {
            Mark::Placed => fact(Claim::At(position)),
            Mark::Elsewhere => fact(Claim::Present) | fact(Claim::NotAt(position)),
            Mark::Absent => fact(Claim::Absent),
        }
    };
    let gives = (0..).zip(symbols.iter().zip(row.clue.feedback.marks(symbols.len()))).map(read).collect();
    Some(Finding::outright(Facts::NONE, gives))
}

fn none_of(counted: Count) -> Option<Finding> {
    let none = Facts::no(counted.bits);
    (counted.wanted == 0).then(|| Finding::outright(none, none))
}

fn all_in(row: &CountedRow, _: Known) -> Option<Finding> {
    let Count { bits, wanted } = row.in_code;
    (wanted == count(bits)).then(|| Finding::outright(Facts::yes(bits), Facts { yes: bits, no: COPIES & !bits }))
}

/// Applies when only one symbol of the row can count, and it was played more often than it counted.
fn repeats(row: &CountedRow, known: Known) -> Option<Finding> {
    let Count { bits, wanted } = row.in_code;
    let left = known.possible(bits & FIRST_COPIES);
    if count(left) != 1 {
        return None;
    }
    let copies = bits & of_symbol(symbol_of(left));
    let counted = copies & copies_up_to(wanted);
    let gives = Facts { yes: counted, no: copies & !counted };
    (counted != copies).then_some(Finding { premises: Facts::no(bits & !copies), named: Facts::yes(copies), gives })
}

/// If nothing in the row is misplaced, a symbol that is in the code and was played once is where it stands.
fn stays_put(row: &CountedRow, known: Known) -> Option<Finding> {
    let is_played_once = |places: Bits| count(places) == 1 && known.open(places) != 0;
    let (symbols, places) = pieces_where(row, known.sure(FIRST_COPIES), is_played_once)?;
    Some(Finding { premises: Facts::yes(symbols), named: Facts::yes(places), gives: Facts::yes(places) })
}

/// If nothing in the row is misplaced, a symbol that cannot be where it stands is out.
fn would_move(row: &CountedRow, known: Known) -> Option<Finding> {
    let (symbols, places) = pieces_where(row, known.open(FIRST_COPIES), |places| known.possible(places) == 0)?;
    Some(Finding { premises: Facts::no(places), named: Facts::no(symbols), gives: Facts::no(symbols) })
}

/// Those of the symbols whose places in the row pass the test, and those places. `None` if anything is misplaced.
fn pieces_where(row: &CountedRow, symbols: Bits, test: impl Fn(Bits) -> bool) -> Option<(Bits, Bits)> {
    if row.has_misplaced() {
        return None;
    }
    let places_of = |symbol: Bits| row.placed.bits & of_symbol(symbol_of(symbol));
    let passing = each_bit(symbols & row.in_code.bits).filter(|&symbol| test(places_of(symbol))).sum();
    Some((passing, each_bit(passing).map(places_of).sum()))
}

fn last_place(symbol: u8, known: Known) -> Option<Finding> {
    let copies = known.sure(of_symbol(symbol) & COPIES);
    let finding = Count { bits: of_symbol(symbol) & PLACES, wanted: count(copies) }.all_needed(known)?;
    Some(Finding { premises: finding.premises | Facts::yes(copies), ..finding })
}

fn no_place(symbol: u8, known: Known) -> Option<Finding> {
    let places = of_symbol(symbol) & PLACES;
    let out = Facts::no(of_symbol(symbol) & FIRST_COPIES);
    (known.possible(places) == 0).then_some(Finding { premises: Facts::no(places), named: out, gives: out })
}

fn last_symbol(position: u8, known: Known) -> Option<Finding> {
    Count { bits: in_position(position), wanted: 1 }.all_needed(known)
}

/// The count of what neither row has. `None` unless the rows are in order and have no symbol in common.
fn beyond_both(code: Count, first: &CountedRow, second: &CountedRow) -> Option<Count> {
    let are_apart = first.index < second.index && first.in_code.bits & second.in_code.bits == 0;
    let wanted = code.wanted.checked_sub(first.in_code.wanted + second.in_code.wanted)?;
    are_apart.then_some(Count { bits: code.bits & !first.in_code.bits & !second.in_code.bits, wanted })
}

fn sum_is_whole(code: Count, first: &CountedRow, second: &CountedRow, _: Known) -> Option<Finding> {
    let rest = beyond_both(code, first, second).filter(|rest| rest.wanted == 0)?;
    Some(Finding::outright(Facts::yes(code.bits & !rest.bits), Facts::no(rest.bits & FIRST_COPIES)))
}

fn sum_is_short(code: Count, first: &CountedRow, second: &CountedRow, known: Known) -> Option<Finding> {
    // The rule is not used if the rest is a further copy of a played symbol, which is too hard for a player to see.
    beyond_both(code, first, second)?.all_needed(known).filter(|finding| finding.gives.yes & !FIRST_COPIES == 0)
}

fn one_swapped(_: Count, better: &CountedRow, worse: &CountedRow, _: Known) -> Option<Finding> {
    // The rule is not used for a swap that only changes how often a symbol is played, which is too hard for a player to
    // see.
    one_better(better.in_code, worse.in_code).filter(|finding| finding.gives.bits() & !FIRST_COPIES == 0)
}

fn one_place(_: Count, better: &CountedRow, worse: &CountedRow, _: Known) -> Option<Finding> {
    one_better(better.placed, worse.placed)
}

/// If two counts differ by one, and by only one bit each, the better one's bit is true and the other's is false.
fn one_better(better: Count, worse: Count) -> Option<Finding> {
    let swap = Facts { yes: better.bits & !worse.bits, no: worse.bits & !better.bits };
    (count(swap.yes) == 1 && better.wanted == worse.wanted + 1).then(|| Finding::outright(swap, swap))
}
