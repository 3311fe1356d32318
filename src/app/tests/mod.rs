//! What holds for every feature.

mod challenge;
mod contests;
mod damage;
mod keypad;
mod leaving;
mod open_games;
mod party;
mod peace;
mod play;
