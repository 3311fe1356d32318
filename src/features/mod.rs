//! A folder for each feature: what it does, what it shows, and its tests. No feature imports another.

pub mod admin;
pub mod bot_duel;
pub mod channel_game;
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

use crate::engine::{Call, Confidential, Notice};
use crate::matches::{BoardView, Family, Format, Match};
use crate::store::Store;
use crate::vocabulary::PadNote;

pub fn pad(call: &Call, view: BoardView, note: Option<PadNote>) -> Confidential {
    match view.format {
        Format::Shared | Format::Challenge => channel_game::pad(call, view, note),
        Format::Race | Format::Duel | Format::Party => contest::pad(call, view, note),
        Format::Puzzle | Format::Run => puzzle::pad(call, view, note),
        Format::Daily(day) => daily::pad(call, day, view, note),
        Format::Solo => solo::pad(call, view, note),
        Format::BotDuel => bot_duel::pad(call, view, note),
    }
}

/// The update of the match's card or board, and then its ending if it is over.
pub fn notices(store: &Store, played: &Match) -> Vec<Notice> {
    match played.family() {
        Family::Channel => channel_game::notices(played),
        Family::Private => Vec::new(),
        Family::Contest => contest::about(store, played),
        Family::OpenPuzzle => Vec::from_iter(puzzle::update(played)),
    }
}

/// A match in another channel has its card brought up to date there, unasked.
pub fn notices_here(call: &Call, played: &Match) -> Vec<Notice> {
    match played.family() {
        Family::Contest => contest::here(call, played),
        _ if played.is_in(call.channel()) => notices(call.store, played),
        _ => Vec::new(),
    }
}
