//! A match: who plays, on which boards, when it ends, what it counts for, and who may see what.

mod board;
mod credit;
mod format;
mod not_allowed;
mod party_view;
mod people;
mod place;
mod state;
mod view;

pub use board::{Board, Help, Hints, Move};
pub use credit::{Credit, Practice};
pub use format::{
    Coaching, ContestKind, Family, Format, FormatKind, Leaving, TimeLimit, bot_duel, challenge, daily, duel, party,
    puzzle, race, run, shared,
};
pub use not_allowed::NotAllowed;
pub use party_view::{PartyPlayer, PartyView};
pub use people::{Person, Player, Role, Seat, SeatId};
pub use place::{Audience, Place};
pub use state::{Cause, End, Match, Origin};
pub use view::{BoardView, ContestView, PartyRound, PuzzleView, Viewer};
