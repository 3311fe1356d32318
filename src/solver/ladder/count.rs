//! "Exactly so many of these are true", and what that forces.

use super::facts::{Bits, COPIES, Facts, Known, count, each_bit, of_symbol, symbol_of};

#[derive(Clone, Copy)]
pub struct Count {
    pub bits: Bits,
    pub wanted: i32,
}

impl Count {
    /// How many more must be true. It is negative if too many are.
    pub fn missing(self, known: Known) -> i32 {
        self.wanted - count(known.sure(self.bits))
    }

    /// How many more may be false. It is negative if too many are.
    pub fn spare(self, known: Known) -> i32 {
        count(known.possible(self.bits)) - self.wanted
    }

    /// What there is no room for. A second copy of a symbol takes room for the first too.
    pub fn too_many(self, known: Known) -> Facts {
        let open = known.open(self.bits);
        Facts::no(beyond(open, self.missing(known), |bit| bit | (bit - 1)))
    }

    /// What it cannot do without. A first copy of a symbol takes the second with it.
    pub fn needed(self, known: Known) -> Facts {
        let open = known.open(self.bits);
        Facts::yes(beyond(open, self.spare(known), |bit| !(bit - 1)))
    }

    /// How many pieces the two differ in, if comparing them is one step: a single swap, or swaps that all count.
    pub fn plain_swaps(self, other: Self) -> Option<i32> {
        let swaps = count(self.bits & !other.bits);
        let change = (self.wanted - other.wanted).abs();
        (swaps == 1 || swaps > 1 && swaps == change).then_some(swaps)
    }

    /// What follows if this count is ahead of the other by all that the two differ in.
    pub fn lead_over(self, other: Self, known: Known) -> Facts {
        let own = self.bits & !other.bits;
        let others = other.bits & !self.bits;
        let greatest_lead = count(known.possible(own)) - count(known.sure(others));
        if self.wanted - other.wanted < greatest_lead {
            return Facts::NONE;
        }
        Facts { yes: known.open(own), no: known.open(others) }
    }
}

/// The open bits that would decide more than `limit` of them. `dragged` gives the copies that go with one.
fn beyond(open: Bits, limit: i32, dragged: impl Fn(Bits) -> Bits) -> Bits {
    if limit <= 0 {
        return open;
    }
    let copies = open & COPIES;
    if copies & (copies >> 1) == 0 {
        return 0;
    }
    let decides = |bit: Bits| count(copies & of_symbol(symbol_of(bit)) & dragged(bit));
    each_bit(copies).filter(|&bit| decides(bit) > limit).sum()
}
