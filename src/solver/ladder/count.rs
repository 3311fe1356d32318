//! The counts that a clue gives, and what a count forces.

use super::facts::{Bits, Facts, Known, copies_up_to, count, in_position, of_symbol};
use crate::game::Clue;

/// What one use of a rule shows.
#[derive(Clone, Copy)]
pub struct Finding {
    /// What must be known first.
    pub premises: Facts,
    /// The pieces that the rule's sentence names.
    pub named: Facts,
    /// What follows. Some of it may be known already.
    pub gives: Facts,
}

impl Finding {
    /// Makes the finding of a rule that needs nothing but its rows.
    pub fn outright(named: Facts, gives: Facts) -> Self {
        Self { premises: Facts::NONE, named, gives }
    }
}

/// Exactly `wanted` of these bits are true.
#[derive(Clone, Copy)]
pub struct Count {
    pub bits: Bits,
    pub wanted: usize,
}

impl Count {
    /// If enough bits are known to be true, the rest are false.
    pub fn all_found(self, known: Known) -> Option<Finding> {
        let sure = known.sure(self.bits);
        let found = Facts::yes(sure);
        let rest = Facts::no(self.bits & !sure);
        (count(sure) == self.wanted).then_some(Finding { premises: found, named: found, gives: rest })
    }

    /// If only just enough bits can be true, they all are.
    pub fn all_needed(self, known: Known) -> Option<Finding> {
        let possible = known.possible(self.bits);
        let needed = Facts::yes(possible);
        let ruled_out = Facts::no(self.bits & !possible);
        (count(possible) == self.wanted).then_some(Finding { premises: ruled_out, named: needed, gives: needed })
    }

    /// Finds that too many bits are true, which can only come of a wrong supposition.
    pub fn too_many(self, known: Known) -> Option<Finding> {
        let sure = Facts::yes(known.sure(self.bits));
        (count(sure.yes) > self.wanted).then_some(Finding { premises: sure, named: sure, gives: Facts::NONE })
    }

    /// Finds that too few bits can be true, which can only come of a wrong supposition.
    pub fn too_few(self, known: Known) -> Option<Finding> {
        let possible = known.possible(self.bits);
        let premises = Facts::no(self.bits & !possible);
        (count(possible) < self.wanted).then_some(Finding { premises, named: Facts::yes(possible), gives: Facts::NONE })
    }
}

/// A clue as two counts.
pub struct CountedRow {
    /// The row's place among the clues.
    pub index: usize,
    pub clue: Clue,
    /// How many of its pieces are in the code, well placed or not.
    pub in_code: Count,
    pub placed: Count,
}

impl CountedRow {
    pub fn new((index, &clue): (usize, &Clue)) -> Self {
        let mut copies = 0;
        let mut places = 0;
        for (position, &symbol) in (0..).zip(clue.guess.symbols()) {
            places |= of_symbol(symbol) & in_position(position);
            copies |= of_symbol(symbol) & copies_up_to(count(places & of_symbol(symbol)));
        }
        let in_code = Count { bits: copies, wanted: clue.feedback.matches() };
        let placed = Count { bits: places, wanted: clue.feedback.placed() };
        Self { index, clue, in_code, placed }
    }

    pub fn has_misplaced(&self) -> bool {
        self.in_code.wanted > self.placed.wanted
    }
}
