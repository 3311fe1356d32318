//! The board of the channel's game, which its moves and the coach both show.

use super::composer::lines;
use super::{Accent, Block, Composer, Control, Screen, Text};
use crate::matches::{BoardView, Format, Person};
use crate::vocabulary::{Advice, Button, CardRole, Form, LiveCard, TextBox};

impl Composer<'_> {
    pub fn who_set_the_code(&self, view: &BoardView) -> Option<Text> {
        if view.format != Format::Challenge || self.is_bare() {
            return None;
        }
        let setter = self.person(&view.starter);
        Some(match &view.friend {
            Some(friend) => say!(self, "game-challenge", setter = setter, friend = self.person(friend)),
            None => say!(self, "game-set-code", setter = setter),
        })
    }

    /// The whole game at a glance, for the message that is edited in place.
    pub fn live_board(&self, view: &BoardView, advice: Option<&Advice>) -> Screen {
        let mut state = lines([say!(self, "game-title", mode = view.rules.mode().name())]);
        state.extend(self.who_set_the_code(view).map(Block::Line));
        state.extend(self.rules_notes(view.rules));
        if view.outcome.is_some() {
            state.extend(self.board(view));
            let result = match view.secret.filter(|_| !view.is_won()) {
                Some(code) => self.code_was(view.rules, code),
                None => say!(self, "pad-cracked", guesses = view.rows.len()),
            };
            state.push(Block::Line(Text::join([say!(self, "game-over"), result], " ")));
            return Screen {
                about: Some(LiveCard::Match(view.round_id())),
                ..Screen::card(Accent::Quiet, Vec::new(), state)
            };
        }
        if !view.rows.is_empty() {
            state.push(Block::Board(self.rows_for_advice(view, advice)));
        }
        state.extend(self.latest_in_words(view));
        state.extend(self.first_repeat_note(view));
        state.extend(lines([self.attempts_left(view)]));
        state.extend(advice.into_iter().flat_map(|advice| self.advice(view, advice)));
        let vote =
            view.hint_wanted_by.as_ref().map(|voter| say!(self, "hint-wanted-on-board", name = self.person(voter)));
        state.extend(vote.map(Block::Line));
        self.running_game(view, advice, Vec::new(), state)
    }

    pub fn advised(&self, advice: &Advice, view: &BoardView) -> Screen {
        let board = if advice.points_at_rows() { Vec::new() } else { self.board(view) };
        self.running_game(view, Some(advice), self.advice_with_its_rows(view, advice), board)
    }

    pub fn running_game(
        &self,
        view: &BoardView,
        advice: Option<&Advice>,
        news: Vec<Block>,
        mut state: Vec<Block>,
    ) -> Screen {
        let form = Form::Guess(view.id, view.rules);
        let mut controls = vec![
            Control::main(say!(self, "button-keypad"), Button::Pad(form)),
            Control::new(say!(self, "button-type"), Button::Box(TextBox::Code(form))),
        ];
        controls.extend(match (&view.friend, view.rows.is_empty()) {
            (None, _) => vec![self.hint_button(view, advice), self.give_up_button(view)],
            (Some(_), true) => vec![Control::new(say!(self, "button-decline"), Button::Decline(view.id))],
            (Some(_), false) => vec![self.give_up_button(view)],
        });
        if advice.is_none() {
            state.extend(self.coach_offer(view));
        }
        state.extend(self.practice(view.practice));
        Screen {
            about: Some(LiveCard::Match(view.round_id())),
            role: CardRole::Live,
            invited: view.friend.as_ref().and_then(Person::invited),
            ..Screen::card(Accent::Playing, news, state)
        }
        .with_buttons(controls)
        .with_buttons(self.advice_buttons(view, advice))
    }
}
