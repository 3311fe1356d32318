//! What the host has chosen.

use jiff::SignedDuration;
use jiff::tz::TimeZone;

use crate::game::Mode;
use crate::language::Language;

#[derive(Clone, Debug, PartialEq)]
pub struct Policy {
    pub prefix: String,
    /// The language for every server and player that has not chosen one.
    pub language: Language,
    pub default_mode: Mode,
    /// After this long without a move, anyone may stop or replace a game.
    pub idle: SignedDuration,
    pub daily_mode: Mode,
    pub time_zone: TimeZone,
    /// How many daily backups are kept. With 0, none is made.
    pub backups: usize,
}

impl Default for Policy {
    fn default() -> Self {
        Self {
            prefix: "!".into(),
            language: Language::default(),
            default_mode: Mode::Classic,
            idle: SignedDuration::from_mins(10),
            daily_mode: Mode::Classic,
            time_zone: TimeZone::UTC,
            backups: 7,
        }
    }
}
