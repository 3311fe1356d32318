//! A self-hosted Discord bot that plays Mastermind.
//!
//! The product is the `mastermind` program, and the library's one public item is [`run`].
//! `docs/architecture.md` describes the modules.

#![cfg_attr(not(test), deny(clippy::unwrap_used, clippy::expect_used, clippy::panic))]

mod app;
mod cli;
mod command;
mod config;
mod discord;
mod game;
mod ids;
mod record;
mod solver;
mod store;
mod terminal;
#[cfg(test)]
mod testing;
mod text;

pub use cli::run;

/// For this package's own benchmarks. It is not part of the API, and may change in any release.
#[doc(hidden)]
pub mod __bench {
    pub use crate::game::{Clue, Code, Mode, Rules};
    pub use crate::solver::{Position, Review};
}
