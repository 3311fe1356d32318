//! The daily code.

use super::board::pegs;
use super::game::attempts_left;
use super::{Control, Page, Voice, count, rules};
use crate::command::{Button, DailyBoard, DailyOverview, Form, Verb};
use crate::game::Outcome;
use crate::record::Finisher;

const FINISHERS_SHOWN: usize = 15;

impl Voice<'_> {
    pub(super) fn daily_overview(&self, overview: &DailyOverview) -> Page {
        let style = self.style;
        let mut lines = vec![
            style.banner(&format!("Daily #{}", overview.day)),
            "One code for everyone, and one game at it.".into(),
        ];
        if overview.own.is_none() {
            lines.push(rules::summary(overview.mode.rules()));
        }
        lines.extend(overview.finishers.as_deref().map(|finishers| self.finishers(finishers)));
        lines.push(format!("Next code {}.", style.time_until(overview.ends_at, self.context.now)));
        let mut page = match &overview.own {
            Some(own) => self.daily_board(own, false),
            None if self.context.is_alone() => self.how_to_guess_daily().into(),
            None => "Press Play. Only you will see your board.".into(),
        };
        page.head = format!("{}\n{}", lines.join("\n"), page.head);
        Page { controls: vec![Control { label: "Play", button: Button::PlayDaily }], game: None, ..page }
    }

    fn finishers(&self, finishers: &[Finisher]) -> String {
        if finishers.is_empty() {
            return "Nobody here has finished yet.".into();
        }
        let line = |finisher: &Finisher| {
            let result = finisher.guesses.map_or("not cracked".into(), |guesses| count(guesses, "guess"));
            format!("{} · {result}", self.style.name(Some(&finisher.name)))
        };
        let mut lines = vec![self.style.bold("Finished here")];
        lines.extend(finishers.iter().take(FINISHERS_SHOWN).map(line));
        if finishers.len() > FINISHERS_SHOWN {
            lines.push(format!("and {} more", finishers.len() - FINISHERS_SHOWN));
        }
        lines.join("\n")
    }

    pub(super) fn how_to_guess_daily(&self) -> String {
        format!("To guess, type {}.", self.style.command_with(Verb::Daily, &self.style.option("code", "CODE")))
    }

    pub(super) fn daily_board(&self, daily: &DailyBoard, after_guess: bool) -> Page {
        let (style, view) = (self.style, &daily.view);
        let mut lines = vec![style.bold(&format!("Your Daily #{}", daily.day))];
        match (&view.ending, view.rows.is_empty()) {
            _ if after_guess => lines.extend(self.last_round(view, false)),
            (None, true) => lines.extend([rules::summary(view.rules), rules::scoring(view.rules).into()]),
            (None, false) => {
                lines.push(format!("{}. The code has {}.", attempts_left(view), rules::secret_shape(view.rules)))
            }
            (Some(_), _) => {}
        }
        let control = |label, button| Control { label, button };
        let (foot, controls) = match &view.ending {
            None => {
                let foot = if style.has_buttons() { String::new() } else { self.how_to_guess_daily() };
                (foot, vec![control("Guess", Button::Open(Form::Daily(daily.day, view.rules.mode)))])
            }
            Some(ending) => {
                lines.extend(self.ending(view, ending));
                lines.push(format!("Streak: {}", daily.streak));
                let review = control("Review", Button::Review(view.id));
                if self.context.is_alone() {
                    (format!("To share, copy this:\n{}", style.block(&[grid(daily)])), vec![review])
                } else {
                    (String::new(), vec![control("Share", Button::Share(daily.day)), review])
                }
            }
        };
        Page { head: lines.join("\n"), board: self.board(view, false), foot, game: Some(view.id), controls, ping: None }
    }
}

/// The feedback alone, which gives nothing away.
pub(super) fn grid(daily: &DailyBoard) -> String {
    let view = &daily.view;
    let won = view.ending.as_ref().is_some_and(|ending| ending.outcome == Outcome::Won);
    let score = if won { view.rows.len().to_string() } else { "X".into() };
    let title = format!("Mastermind Daily #{} {score}/{}", daily.day, view.rules.attempts());
    [title].into_iter().chain(view.rows.iter().map(|row| pegs(row.clue))).collect::<Vec<_>>().join("\n")
}
