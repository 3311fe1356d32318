//! A self-hosted Discord bot that plays Mastermind.

pub mod game;

#[cfg(test)]
mod testing;
