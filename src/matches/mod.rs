//! A match: who plays, on which boards, when it ends, what it counts for, and who may see what.

mod board;
mod format;
mod people;
mod state;
mod view;

pub use board::{Board, Hints, Move};
pub use format::{Credit, Format, Practice, RACE_MINUTES};
pub use people::{Person, Place, Player, Role, Seat, SeatId};
pub use state::{End, Match, Origin};
pub use view::{BoardView, MatchView, PuzzleView, Viewer};
