//! What lasts beyond one match: the daily's calendar, streaks, ratings and the figures about players.

mod day;
mod figures;
mod outage;
mod rating;
mod reminder;

pub use day::{Day, Streak};
pub use figures::{BotScore, ContestStats, Finisher, Leaderboard, Leaderboards, ModeStats, Period, Rank, Score, Stats};
pub use outage::{Downtime, SHORTEST_OUTAGE};
pub use rating::{Points, Rating};
pub use reminder::{Reminder, ReminderTime};
