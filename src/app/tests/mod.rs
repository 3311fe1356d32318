//! What holds for every feature.

mod challenge;
mod damage;
mod keypad;
mod leaving;
mod open_games;
mod play;
