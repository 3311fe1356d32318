//! Duels.

use super::contest::{ContestCard, ContestResult, name_width};
use super::{Block, Composer, Control, Screen, Text};
use crate::game::{Difficulty, Mode};
use crate::matches::{ContestView, Person, Role};
use crate::vocabulary::{Button, Form, Menu};

impl Composer<'_> {
    pub(super) fn pick_duel_rival(&self, mode: Mode) -> Screen {
        Screen { state: vec![self.friend_menu(Menu::DuelRival(mode))], ..say!(self, "duel-pick").into() }.with_buttons(
            vec![Control::new(say!(self, "button-the-bot"), Button::BotDuel(Difficulty::USUAL_FOR_BOT, mode.rules()))],
        )
    }

    pub(super) fn duel_code_is_set(&self, view: &ContestView) -> Screen {
        let line = if view.has_begun { say!(self, "duel-codes-set") } else { say!(self, "duel-code-set") };
        Screen::from(line).with_buttons(vec![Control::main(say!(self, "button-play"), Button::Join(view.id))])
    }

    pub(super) fn duel_card(&self, view: &ContestView) -> ContestCard {
        let time = self.deadline(view);
        if view.has_begun {
            let about = vec![Block::Note(say!(self, "duel-about", time = time))];
            let controls = vec![Control::main(say!(self, "button-play"), Button::Join(view.id))];
            return ContestCard { about, entrants: self.progress_of_all(view), controls };
        }
        let [starter, friend] = duellists(view).map(|person| self.person(person));
        let about = vec![
            Block::Line(say!(self, "duel-invitation", starter = starter, friend = friend)),
            Block::Note(say!(self, "duel-about-codes", time = time)),
        ];
        let row = |setter: &Person| {
            let name = self.person_within(setter, name_width(view));
            if view.boards.iter().any(|(_, board)| board.owner.as_ref() != Some(setter)) {
                self.entrant("✅", name, [say!(self, "duel-code-ready")])
            } else {
                self.entrant("⏳", name, [say!(self, "duel-code-missing")])
            }
        };
        let mut controls = self.form_buttons(Form::DuelCode(view.id, view.rules));
        controls.push(Control::new(say!(self, "button-decline"), Button::Decline(view.id)));
        ContestCard { about, entrants: Block::List(duellists(view).map(row).into()), controls }
    }

    /// `score` is the starter's wins and the friend's, over all their duels.
    pub(super) fn duel_result(&self, view: &ContestView, score: Option<[usize; 2]>) -> ContestResult {
        let verdict = match &view.winner {
            Some(winner) => say!(self, "duel-won", name = self.person(winner)),
            None => say!(self, "duel-drawn"),
        };
        let details = view.boards.iter().map(|(_, board)| board.secret.map(|code| self.code(board.rules, code)));
        let [starter, friend] = duellists(view).map(|person| self.person(person));
        let score = score.map(|[starter_wins, friend_wins]| {
            say!(
                self,
                "duel-score",
                starter = starter,
                starter_wins = starter_wins,
                friend = friend,
                friend_wins = friend_wins
            )
        });
        ContestResult { verdict, details: details.collect(), below_places: score.map(Block::Line), below_picture: None }
    }

    pub(super) fn duel_never_played(&self, view: &ContestView) -> Text {
        let [starter, friend] = duellists(view).map(|person| self.person(person));
        match view.stopped_by {
            Some(Role::Friend) => say!(self, "duel-declined", starter = starter, friend = friend),
            Some(Role::Starter | Role::Joiner) => say!(self, "duel-withdrawn", starter = starter, friend = friend),
            None => say!(self, "duel-lapsed", starter = starter, friend = friend),
        }
    }
}

fn duellists(view: &ContestView) -> [&Person; 2] {
    [&view.starter, view.friend.as_ref().unwrap_or(&Person::Forgotten)]
}
