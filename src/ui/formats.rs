//! The titles and questions whose words depend on the format. Each is one `match`, so a new format cannot be forgotten.

use super::{Composer, Text};
use crate::game::{Mode, Stage};
use crate::matches::run::{MISSES, RunScore};
use crate::matches::{BoardView, Format};

impl Composer<'_> {
    pub fn format_title(&self, format: Format, mode: Mode) -> Text {
        match format {
            Format::Race => say!(self, "race-title", mode = mode.name()),
            Format::Duel => say!(self, "duel-title", mode = mode.name()),
            Format::BotDuel => say!(self, "bot-duel-title", mode = mode.name()),
            Format::Party => say!(self, "party-title", mode = mode.name()),
            Format::Solo => say!(self, "solo-title", mode = mode.name()),
            Format::Run => say!(self, "menu-run"),
            Format::Shared | Format::Challenge | Format::Daily(_) | Format::Puzzle => mode.name().into(),
        }
    }

    pub fn pad_title(&self, view: &BoardView) -> Text {
        let mode = view.rules.mode().name();
        match view.format {
            Format::Party => say!(self, "party-round", round = view.round, rounds = view.last_round).bold(),
            Format::Shared | Format::Challenge => say!(self, "pad-channel", mode = mode),
            Format::Daily(day) => say!(self, "pad-daily", day = day.to_string()),
            Format::Solo => say!(self, "pad-solo", mode = mode),
            Format::Race => say!(self, "pad-race", mode = mode),
            Format::Duel | Format::BotDuel => say!(self, "pad-duel", mode = mode),
            Format::Run => self.run_title(view.run.unwrap_or_default()),
            Format::Puzzle => say!(self, "pad-puzzle", mode = mode),
        }
    }

    pub fn run_title(&self, score: RunScore) -> Text {
        let tally = say!(self, "run-score", solved = score.solved, missed = score.missed, misses = MISSES);
        Text::dotted([say!(self, "menu-run").bold(), tally])
    }

    /// What a player is asked, above the clues.
    pub fn run_question(&self, score: RunScore) -> Text {
        say!(self, "run-question", difficulty = Stage::after(score.solved).difficulty.name())
    }
}
