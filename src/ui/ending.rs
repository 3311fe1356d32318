//! The end of a game with one board.

use super::{Accent, Block, Composer, Control, Screen, Text};
use crate::game::{Code, Outcome, Rules, Scoring};
use crate::matches::{BoardView, Cause, Format, Origin, Person, Player, Role};
use crate::picture::{Panel, Picture};
use crate::vocabulary::{Button, Challenge, Form, LiveCard};

impl Composer<'_> {
    /// The end of the channel's game. `board` is empty if the live board above shows the guesses.
    pub fn ended(&self, view: &BoardView, stopper: Option<&Player>, board: Vec<Block>) -> Screen {
        let mut news: Vec<_> =
            stopper.map(|stopper| Block::Line(self.who_stopped(view, stopper))).into_iter().collect();
        if let Some(Cause::Left(_)) = view.cause {
            news.push(Block::Line(say!(self, "ending-left")));
        }
        news.extend(self.outcome(view));
        news.extend(self.who_did_what(view).filter(|_| !self.is_bare()).map(Block::Line));
        let practice = self.practice(view.practice).filter(|_| !view.rows.is_empty());
        let state = self.final_board(view, board).into_iter().chain(practice).collect();

        let rematch = rematch(view).map(|challenge| Button::Pad(Form::ChallengeCode(challenge)));
        let mut controls: Vec<_> =
            rematch.map(|button| Control::new(say!(self, "button-rematch"), button)).into_iter().collect();
        controls.push(Control::main(say!(self, "button-again"), Button::Again(view.id)));
        controls.extend(self.review_button(view));
        Screen { about: Some(LiveCard::Match(view.round_id())), ..Screen::card(accent(view), news, state) }
            .with_buttons(controls)
    }

    fn who_stopped(&self, view: &BoardView, stopper: &Player) -> Text {
        if self.is_bare() {
            say!(self, "ending-stopped-in-terminal")
        } else if view.stopped_by == Some(Role::Friend) && view.rows.is_empty() {
            say!(self, "ending-declined", name = self.player(stopper))
        } else {
            say!(self, "ending-stopped", name = self.player(stopper))
        }
    }

    pub fn code_was(&self, rules: Rules, code: Code) -> Block {
        Block::Line(say!(self, "ending-code", code = self.code(rules, code)))
    }

    /// The banner, and the code if it was not found.
    pub fn outcome(&self, view: &BoardView) -> Vec<Block> {
        let placed = view.rows.last().map_or(0, |row| row.feedback.placed());
        let banner = match (view.outcome, view.rules.scoring(), placed) {
            (None | Some(Outcome::Stopped), ..) => None,
            (Some(Outcome::Won), Scoring::Marks, _) => Some(say!(self, "banner-marks-won")),
            (Some(Outcome::Won), ..) => Some(say!(self, "banner-won")),
            (Some(Outcome::Lost), Scoring::Marks, 0) => Some(say!(self, "banner-marks-far")),
            (Some(Outcome::Lost), Scoring::Marks, 1 | 2) => Some(say!(self, "banner-marks-closer")),
            (Some(Outcome::Lost), Scoring::Marks, _) => Some(say!(self, "banner-marks-close")),
            (Some(Outcome::Lost), ..) => Some(say!(self, "banner-lost")),
        };
        let secret = view.secret.filter(|_| !view.is_won());
        let code = secret.map(|secret| say!(self, "ending-code", code = self.code(view.rules, secret)));
        banner.map(Block::Banner).into_iter().chain(code.map(Block::Line)).collect()
    }

    fn who_did_what(&self, view: &BoardView) -> Option<Text> {
        let (guessers, guesses) = (view.guessers(), view.rows.len());
        let (names, players, setter) = (self.people(&guessers), guessers.len(), self.person(&view.starter));
        match (view.is_won(), last_rival(view)) {
            (true, None) => Some(say!(self, "ending-cracked", names = names, players = players, guesses = guesses)),
            (true, Some(_)) => Some(say!(
                self,
                "ending-cracked-set-code",
                names = names,
                players = players,
                setter = setter,
                guesses = guesses
            )),
            (false, Some(_)) => Some(say!(self, "ending-held", setter = setter, guesses = guesses)),
            (false, None) => None,
        }
    }

    /// Once: as a picture, or else as `board`.
    pub fn final_board(&self, view: &BoardView, board: Vec<Block>) -> Vec<Block> {
        let Some(secret) = view.secret.filter(|_| !view.rows.is_empty() && !self.words) else { return board };
        let code = Composer { words: true, ..*self }.code(view.rules, secret);
        let description = say!(self, "picture-board", guesses = view.rows.len(), code = code).plain();
        let picture = Picture::new(view.rules, vec![panel(view)]);
        vec![Block::Picture { picture, description, caption: None, instead: board }]
    }

    /// The end of a game that one player had to themselves.
    pub fn own_ending(&self, view: &BoardView) -> Screen {
        let mut state = self.final_board(view, self.board(view));
        state.extend(self.practice(view.practice));
        Screen::card(accent(view), self.outcome(view), state)
    }
}

pub fn accent(view: &BoardView) -> Accent {
    match view.outcome {
        None => Accent::Playing,
        Some(Outcome::Won) => Accent::Won,
        Some(Outcome::Lost) => Accent::Lost,
        Some(Outcome::Stopped) => Accent::Quiet,
    }
}

pub fn panel(view: &BoardView) -> Panel {
    Panel::new(view.clues(), view.secret.filter(|_| !view.is_won()))
}

/// Who made the last guess at a set code, unless its setter did, or stopped the game.
fn last_rival(view: &BoardView) -> Option<&Person> {
    let was_played_out = view.format == Format::Challenge && view.stopped_by != Some(Role::Starter);
    view.rows.last().map(|row| &row.player).filter(|&player| was_played_out && *player != view.starter)
}

/// The last guesser sets the next code, for the setter of this one.
fn rematch(view: &BoardView) -> Option<Challenge> {
    let (setter, friend) = (last_rival(view)?.id()?, view.starter.id()?);
    Some(Challenge { setter, friend: Some(friend), rules: view.rules, origin: Origin::Rematch(view.id) })
}
