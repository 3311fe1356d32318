//! The channel's game while it runs.

use super::composer::lines;
use super::ending::accent;
use super::{Accent, Block, Composer, Control, Screen, Span, Text};
use crate::game::Code;
use crate::matches::{BoardView, Format};
use crate::vocabulary::{Advice, Button, Form, LiveCard, TextBox, Verb};

impl Composer<'_> {
    pub fn started(&self, view: &BoardView, replaced: Option<Code>) -> Screen {
        let replaced =
            replaced.map(|code| say!(self, "game-replaced", code = Text::from(Span::Mono(code.to_string()))));
        let mut news: Vec<_> = replaced.map(Block::Note).into_iter().collect();
        news.push(Block::Banner(say!(self, "game-banner")));
        news.extend(lines(self.who_set_the_code(view).into_iter().chain([say!(self, "game-question")])));
        news.extend(self.rules_notes(view.rules));
        news.extend(self.colour_key(view.rules).map(Block::Line));
        let round = say!(self, "game-round", round = 0);
        if self.is_bare() {
            let how =
                say!(self, "game-how-in-terminal", nudge = self.command(Verb::Nudge), hint = self.command(Verb::Hint));
            news.extend(lines([self.scoring(view.rules), how, round]));
        } else {
            // An example could happen to be the code that somebody has just set.
            let example = if view.format == Format::Shared { view.rules.example().to_string() } else { "CODE".into() };
            let how = say!(self, "game-how", command = self.command_with(Verb::Guess, &example));
            news.extend([Block::Line(Text::dotted([round, view.rules.mode().name().into()])), Block::Note(how)]);
        }
        self.running_game(view, None, news, Vec::new())
    }

    fn who_set_the_code(&self, view: &BoardView) -> Option<Text> {
        let setter = (view.format == Format::Challenge && !self.is_bare()).then(|| self.person(&view.starter))?;
        Some(match &view.friend {
            Some(friend) => say!(self, "game-challenge", setter = setter, friend = self.person(friend)),
            None => say!(self, "game-set-code", setter = setter),
        })
    }

    pub fn guessed(&self, view: &BoardView) -> Screen {
        if view.outcome.is_none() {
            let state = [lines([self.attempts_left(view)]), self.board(view)].concat();
            return self.running_game(view, None, self.last_round(view), state);
        }
        let mut ending = self.ended(view, None, self.board(view));
        ending.news.splice(..0, self.last_round(view));
        ending
    }

    /// The whole game at a glance, for the message that is edited in place.
    pub fn live_board(&self, view: &BoardView, advice: Option<&Advice>) -> Screen {
        let mut state = lines([say!(self, "game-title", mode = view.rules.mode().name())]);
        state.extend(self.who_set_the_code(view).map(Block::Line));
        state.extend(self.rules_notes(view.rules));
        state.extend(self.board(view));
        if view.outcome.is_some() {
            state.push(Block::Note(say!(self, "game-over")));
            return Screen {
                about: Some(LiveCard::Match(view.round_id())),
                ..Screen::card(Accent::Quiet, Vec::new(), state)
            };
        }
        state.extend(self.latest_in_words(view));
        state.extend(lines([Text::dotted([
            say!(self, "game-round", round = view.rows.len()),
            self.attempts_left(view),
        ])]));
        state.extend(advice.into_iter().flat_map(|advice| self.advice(view, advice)));
        let vote =
            view.hint_wanted_by.as_ref().map(|voter| say!(self, "hint-wanted-on-board", name = self.person(voter)));
        state.extend(vote.map(Block::Line));
        self.running_game(view, advice, Vec::new(), state)
    }

    pub fn advised(&self, advice: &Advice, view: &BoardView) -> Screen {
        self.running_game(view, Some(advice), self.advice(view, advice), self.board(view))
    }

    fn running_game(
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
        state.extend(self.practice(view.practice));
        Screen {
            about: Some(LiveCard::Match(view.round_id())),
            is_live: true,
            ..Screen::card(Accent::Playing, news, state)
        }
        .with_buttons(controls)
    }

    /// The ending itself is in the channel.
    pub fn finished_channel_pad(&self, view: &BoardView) -> Screen {
        Screen::card(accent(view), self.outcome(view), self.board(view))
    }
}
