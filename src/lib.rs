//! A self-hosted Discord bot that plays Mastermind.

pub mod app;
pub mod command;
pub mod config;
pub mod game;
pub mod ids;
pub mod record;
pub mod solver;
pub mod store;
pub mod text;

#[cfg(test)]
mod testing;
