//! What holds for every feature.

mod damage;
mod fair_play;
mod keypad;
mod leaving;
mod open_games;
mod screens;
