//! A self-hosted Discord bot that plays Mastermind.
//!
//! The product is the `mastermind` program, and the library's one public item is [`run`].
//! `docs/architecture.md` describes the modules.

#![cfg_attr(not(test), deny(clippy::unwrap_used, clippy::expect_used, clippy::panic))]

mod app;
mod cli;
mod config;
mod discord;
mod engine;
mod features;
mod files;
mod game;
mod ids;
mod language;
mod matches;
mod parser;
mod picture;
mod preferences;
mod solver;
mod standings;
mod store;
mod terminal;
#[cfg(test)]
mod testing;
mod typed;
mod ui;
mod vocabulary;

pub use cli::run;

/// For this package's own benchmarks and tools. It is not part of the API, and may change in any release.
#[doc(hidden)]
pub mod __bench {
    pub use crate::game::{
        Claim, Clue, Code, Difficulty, Fact, Mode, Repeats, Rules, STAGES, SymbolNotes, UncheckedRules,
    };
    pub use crate::picture::{Heading, Panel, Picture};
    pub use crate::solver::{
        Breadth, Drill, Fit, Judged, Lesson, Plan, Position, Puzzle, Review, Way, find_strategy, known_facts, nudge,
        play_as,
    };
}
