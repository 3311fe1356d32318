//! A self-hosted Discord bot that plays Mastermind.

pub mod game;
pub mod solver;

#[cfg(test)]
mod testing;
