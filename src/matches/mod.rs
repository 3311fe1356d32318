//! A match: who plays, on which boards, when it ends, what it counts for, and who may see what.

mod board;
mod format;
mod people;
mod place;
mod state;
mod time;
mod view;

pub use board::{Board, Hints, Move};
pub use format::{Credit, Format, MOVE_LIMIT, Practice, RACE_MINUTES};
pub use people::{Person, Player, Role, Seat, SeatId};
pub use place::{Audience, Place};
pub use state::{End, Match, Origin};
pub use time::{SMALLEST_JUMP, time_since};
pub use view::{BoardView, MatchView, PuzzleView, Viewer};
