//! Races.

use jiff::SignedDuration;

use super::contest::{ContestCard, ContestResult};
use super::{Block, Composer, Control, Text};
use crate::matches::ContestView;
use crate::vocabulary::Button;

impl Composer<'_> {
    pub(super) fn race_card(&self, view: &ContestView) -> ContestCard {
        let about = vec![Block::Note(say!(self, "race-about", time = self.deadline(view)))];
        let entrants =
            if view.boards.is_empty() { Block::Line(say!(self, "race-empty")) } else { self.progress_of_all(view) };
        let controls = vec![
            Control::main(say!(self, "button-join"), Button::Join(view.id)),
            Control::new(say!(self, "button-cancel"), Button::AskToGiveUp(view.id)),
        ];
        ContestCard { about, entrants, controls }
    }

    pub(super) fn race_result(&self, view: &ContestView) -> ContestResult {
        let leaders = view.boards.iter().filter(|(place, board)| *place == 1 && board.is_won()).count();
        let verdict = match &view.winner {
            Some(winner) => say!(self, "race-won", name = self.person(winner)),
            None if leaders >= 2 => say!(self, "race-tied"),
            None => say!(self, "race-no-winner"),
        };
        let details =
            view.boards.iter().map(|(_, board)| board.is_won().then(|| self.race_time(board.time_taken))).collect();
        let runners = view.boards.iter().filter(|(_, board)| !board.rows.is_empty()).count();
        let below_picture = (runners < 2).then(|| Block::Note(say!(self, "race-alone")));
        ContestResult { verdict, details, below_places: None, below_picture }
    }

    pub(super) fn race_time(&self, time: SignedDuration) -> Text {
        let seconds = time.as_secs();
        say!(self, "race-time", minutes = (seconds / 60).to_string(), seconds = format!("{:02}", seconds % 60))
    }

    pub(super) fn race_never_played(&self, view: &ContestView) -> Text {
        let code = view.secret.map(|code| self.code(view.rules, code)).unwrap_or_default();
        say!(self, "race-nobody-joined", code = code)
    }
}
