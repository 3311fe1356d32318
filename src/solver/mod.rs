//! Reasoning from rules and clues. Nothing here is given a secret.
//!
//! Every search is bounded by counting work, not time, so the same position always gets the same
//! answer on any machine.

mod choice;
mod columns;
mod crack;
mod estimate;
mod lookahead;
mod position;
mod review;

pub use choice::Hint;
pub use crack::{Step, crack};
pub use position::Position;
pub use review::{Judged, Review, Verdict};
