//! The pure core: no I/O and no clock, and randomness is passed in.

mod code;
mod codes;
mod difficulty;
mod fact;
mod feedback;
mod mode;
mod rules;
mod stage;
mod state;
mod symbol_notes;

pub use code::{Code, MAX_LENGTH, Secret};
pub use codes::CodeError;
pub use difficulty::Difficulty;
pub use fact::{Claim, Fact};
pub use feedback::{Clue, Feedback, Mark};
pub use mode::Mode;
pub use rules::{ATTEMPTS, COLOURS, LENGTHS, Palette, Repeats, Rules, RulesError, Scoring, UncheckedRules};
pub use stage::{STAGES, Stage};
pub use state::{Game, GuessError, Outcome, check_against};
pub use symbol_notes::{SymbolNote, SymbolNotes};
