//! What is remembered: games with their players, days, and the figures built on them.

mod day;
mod results;
mod standings;
mod table;

pub use day::{Day, Streak};
pub use results::{Credit, Ranking};
pub use standings::{Finisher, Ladder, ModeStats, Period, Rank, Score, Stats};
pub use table::{End, FRIEND, Hints, Home, Origin, Place, Player, STARTER, Seat, Table, Turn};
