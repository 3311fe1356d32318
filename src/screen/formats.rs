//! Every question whose words depend on the format. Each is one `match` that a new format must answer.

use super::contest::{ContestCard, ContestResult};
use super::{Composer, Text};
use crate::game::Mode;
use crate::matches::{BoardView, ContestKind, ContestView, FormatKind, PartyRound};

impl Composer<'_> {
    pub(super) fn format_title(&self, format: FormatKind, mode: Mode) -> Text {
        match format {
            FormatKind::Contest(ContestKind::Race) => say!(self, "race-title", mode = mode.name()),
            FormatKind::Contest(ContestKind::Duel) => say!(self, "duel-title", mode = mode.name()),
            FormatKind::BotDuel => say!(self, "bot-duel-title", mode = mode.name()),
            FormatKind::Party => say!(self, "party-title", mode = mode.name()),
            FormatKind::Solo => say!(self, "solo-title", mode = mode.name()),
            FormatKind::Run => say!(self, "menu-run"),
            FormatKind::Shared | FormatKind::Challenge | FormatKind::Daily(_) | FormatKind::Puzzle => {
                mode.name().into()
            }
        }
    }

    pub(super) fn pad_title(&self, view: &BoardView) -> Text {
        let mode = view.rules.mode().name();
        match view.format {
            FormatKind::Party => {
                let PartyRound { round, rounds } = view.party.unwrap_or(PartyRound { round: 1, rounds: 1 });
                say!(self, "party-round", round = round, rounds = rounds).bold()
            }
            FormatKind::Shared | FormatKind::Challenge => say!(self, "pad-channel", mode = mode),
            FormatKind::Daily(day) => say!(self, "pad-daily", day = day.to_string()),
            FormatKind::Solo => say!(self, "pad-solo", mode = mode),
            FormatKind::Contest(ContestKind::Race) => say!(self, "pad-race", mode = mode),
            FormatKind::Contest(ContestKind::Duel) | FormatKind::BotDuel => say!(self, "pad-duel", mode = mode),
            FormatKind::Run => self.run_title(view.run.unwrap_or_default()),
            FormatKind::Puzzle => say!(self, "pad-puzzle", mode = mode),
        }
    }

    pub(super) fn contest_card(&self, view: &ContestView) -> ContestCard {
        match view.kind {
            ContestKind::Race => self.race_card(view),
            ContestKind::Duel => self.duel_card(view),
        }
    }

    pub(super) fn contest_result(&self, view: &ContestView, score: Option<[usize; 2]>) -> ContestResult {
        match view.kind {
            ContestKind::Race => self.race_result(view),
            ContestKind::Duel => self.duel_result(view, score),
        }
    }

    pub(super) fn never_played(&self, view: &ContestView) -> Text {
        match view.kind {
            ContestKind::Race => self.race_never_played(view),
            ContestKind::Duel => self.duel_never_played(view),
        }
    }
}
