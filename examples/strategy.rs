//! Searches for a mode's strategy, and prints the file that the solver embeds.
//!
//! `cargo run --release --example strategy colors > colors.txt`, to compare with `src/solver/strategies`.

use std::process::ExitCode;

use mastermind::__bench::{Breadth, Mode, find_strategy};

fn main() -> ExitCode {
    let Some(mode) = std::env::args().nth(1).and_then(|name| name.parse::<Mode>().ok()) else {
        eprintln!("name a mode: {}", Mode::ALL.map(Mode::name).join(", "));
        return ExitCode::FAILURE;
    };
    // The two large modes have far more guesses to rank, so they can afford to try fewer.
    let (large_sets, small_sets) = match mode {
        Mode::Colors => (20, 200),
        Mode::Classic => (130, 600),
        Mode::Bulls => (100, 600),
        Mode::Codebreaker => (4, 30),
        Mode::Super => (3, 30),
    };
    print!("{}", find_strategy(mode, Breadth { large_sets, small_sets }));
    ExitCode::SUCCESS
}
