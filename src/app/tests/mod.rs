//! What holds for every feature.

mod damage;
mod keypad;
mod leaving;
mod open_games;
