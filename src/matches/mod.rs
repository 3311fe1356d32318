//! A match: who plays, on which boards, when it ends, what it counts for, and who may see what.

mod board;
pub mod bot_duel;
pub mod channel;
pub mod contest;
mod credit;

mod kind;
mod not_allowed;
mod people;
mod place;
pub mod puzzle;
pub mod run;
mod state;
mod view;

pub use board::{Board, Help, Hints, Move};
pub use channel::ChannelCode;
pub use contest::{Contest, ContestView, Entrant, Phase};
pub use credit::{Credit, Practice};
pub use kind::{Coaching, Family, Format, Kind, Leaving, Private, TimeLimit};
pub use not_allowed::NotAllowed;
pub use people::{Person, Player, Role, Seat, SeatId};
pub use place::{Audience, Place};

pub use state::{Cause, End, Match, Origin, RoundId};
pub use view::{BoardView, PuzzleView, Viewer};
