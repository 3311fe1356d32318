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
pub use drill::{Aim, Drill, Task, Truth};
pub use fit::{Fit, needed_clues};
pub use judgement::{Advantage, Judged, Verdict};
#[cfg(test)]
pub use ladder::Clash;
pub use ladder::{
    Deduction, Hindsight, Inference, Nudge, Reason, Setting, Summary, explain, explain_fact, known_facts, nudge,
};
pub use lesson::{CoachRule, Lesson, LessonProgress};
pub use opponent::play_as;
pub use options::{Flaw, Offered};
pub use plan::{Plan, Way, is_idle};
pub use position::Position;
pub use puzzle::Puzzle;
pub use review::{Review, Slip, ToLearn, skill};
pub use search::Breadth;
pub use strategy::find_strategy;
