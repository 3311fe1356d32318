//! A folder for each feature: what it does, what it shows, and its tests. No feature imports another.

pub mod admin;
pub mod bot_duel;
pub mod clues;
pub mod coach;
pub mod contest;
pub mod daily;
pub mod learn;
pub mod menu;
pub mod prefs;
pub mod puzzle;
pub mod review;
pub mod solo;
pub mod standings;
