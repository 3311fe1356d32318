//! A limit on the work of a search. It counts work and not time, so that every machine gives the same answer.

use std::cell::Cell;

pub struct Budget(Cell<usize>);

impl Budget {
    pub fn new(work: usize) -> Self {
        Self(Cell::new(work))
    }

    pub fn spend(&self, work: usize) {
        self.0.set(self.0.get().saturating_sub(work));
    }

    /// Gives a part of the search a limit of its own, whatever is left of this one, and then counts what it took.
    pub fn allowing<T>(&self, work: usize, part: impl FnOnce(&Self) -> T) -> T {
        let own = Self::new(work);
        let result = part(&own);
        self.spend(work - own.left());
        result
    }

    pub fn left(&self) -> usize {
        self.0.get()
    }

    pub fn is_spent(&self) -> bool {
        self.left() == 0
    }
}
