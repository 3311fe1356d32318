//! Reasoning from rules and clues. Nothing here is given a secret.
//!
//! Every search is bounded by counting work, not time, so the same position always gets the same
//! answer on any machine.

mod budget;
mod choice;
mod columns;
mod crack;
mod drill;
mod estimate;
mod exact;
mod fit;
mod judgement;
mod ladder;
mod lesson;
mod opponent;
mod options;
mod plan;
mod play_out;
mod position;
mod puzzle;
mod review;
mod search;
mod strategy;

pub use choice::Hint;
pub use crack::{Narrowing, crack};
pub use drill::{Aim, Drill, Grade, Task};
pub use fit::{Fit, needed_clues};
pub use judgement::{Advantage, Judged, Verdict};
pub use ladder::{
    Basis, Clash, Deduction, Hindsight, Inference, Part, Reason, Refutation, Summary, Tally, Technique, explain,
    known_facts, nudge, step_to,
};
pub use lesson::{Lesson, Progress};
pub use opponent::play_as;
pub use options::Flaw;
pub use plan::{Plan, Way, is_idle};
pub use position::Position;
pub use puzzle::Puzzle;
pub use review::{Review, skill};
pub use search::Breadth;
pub use strategy::find_strategy;
