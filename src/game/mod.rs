//! The pure core: no I/O and no clock, and randomness is passed in.

mod code;
mod feedback;
mod rules;
mod state;
mod typed;

pub use code::{Code, MAX_LENGTH, Secret};
pub use feedback::{Clue, Feedback, Mark};
pub use rules::{ATTEMPTS, Alphabet, Flaw, LENGTHS, Mode, OutOfRange, Rules, Scoring};
pub use state::{Game, Outcome, Rejected};
pub use typed::{COLOURS, Typed, fold};
