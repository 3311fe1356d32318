//! A puzzle's card, the result of a try, and the explanation.

use super::composer::{lines, typed};
use super::ending::accent;
use super::names::telling_width_of;
use super::{Accent, Block, Composer, Control, Emphasis, Row, Screen, Text};
use crate::game::{Clue, Rules};
use crate::matches::{BoardView, PuzzleView};
use crate::vocabulary::{Button, Form, LiveCard};

const SOLVERS_NAMED: usize = 20;
const NAME_WIDTH: usize = 14;

impl Composer<'_> {
    pub fn puzzle(&self, view: &PuzzleView) -> Screen {
        let (mode, difficulty) = (view.rules.mode().name(), view.difficulty.name());
        let mut state = vec![
            Block::Banner(say!(self, "puzzle-title", mode = mode, difficulty = difficulty)),
            Block::Line(say!(self, "puzzle-question")),
            Block::Note(self.secret_shape(view.rules)),
            Block::Board(self.given_rows(view.rules, &view.clues)),
        ];
        state.extend(self.legend(view.rules));
        state.push(if self.is_bare() {
            Block::Line(say!(self, "puzzle-how-in-terminal", explain = typed("explain")))
        } else {
            Block::Note(say!(self, "puzzle-how"))
        });
        if !view.solvers.is_empty() {
            let named = || view.solvers.iter().take(SOLVERS_NAMED);
            let width = telling_width_of(named(), NAME_WIDTH);
            let names = Text::join(named().map(|solver| self.person_within(solver, width)), ", ");
            let more = view.solvers.len().checked_sub(SOLVERS_NAMED).filter(|&more| more > 0);
            let names =
                Text::join([names].into_iter().chain(more.map(|more| say!(self, "and-more", count = more))), " ");
            state.push(Block::Line(say!(self, "puzzle-solvers", names = names)));
        }
        let controls = vec![
            Control::main(say!(self, "button-answer"), Button::Pad(Form::Guess(view.id, view.rules))),
            Control::new(say!(self, "button-explain"), Button::ExplainPuzzle(view.id, None)),
        ];
        let card = Screen::card(Accent::Playing, Vec::new(), state);
        Screen { about: Some(LiveCard::Match(view.round_id())), is_live: true, ..card }.with_buttons(controls)
    }

    pub fn given_rows(&self, rules: Rules, clues: &[Clue]) -> Vec<Row> {
        clues
            .iter()
            .enumerate()
            .map(|(round, &clue)| self.row(rules, round, clues.len(), clue, Text::default()))
            .collect()
    }

    /// A player's pad once their try is over.
    pub fn puzzle_result(&self, view: &BoardView) -> Screen {
        let mut news = vec![self.how_the_try_went(view)];
        news.extend(lines(view.secret.map(|code| say!(self, "ending-code", code = self.code(view.rules, code)))));
        let explain = Control::new(say!(self, "button-explain"), Button::ExplainPuzzle(view.id, None));
        let emphasis = if view.run.is_some() { Emphasis::Usual } else { Emphasis::Main };
        let mut card = Screen::card(accent(view), news, Vec::new()).with_buttons(vec![Control { emphasis, ..explain }]);
        card.state.extend(self.after_puzzle(view));
        card
    }

    pub fn how_the_try_went(&self, view: &BoardView) -> Block {
        let (rules, answer) = (view.rules, view.rows.first().and_then(|row| row.guess));
        let broken = answer.and_then(|answer| view.given.iter().position(|clue| !clue.allows(rules, answer)));
        match answer.zip(broken) {
            _ if view.is_won() => Block::Banner(say!(self, "puzzle-solved")),
            Some((answer, round)) => {
                Block::Line(say!(self, "puzzle-wrong", answer = self.code(rules, answer), round = round))
            }
            None if view.run.is_some() => Block::Line(say!(self, "run-unanswered")),
            None => Block::Line(say!(self, "puzzle-try-over")),
        }
    }

    /// The way to the next one.
    pub fn after_puzzle(&self, view: &BoardView) -> Vec<Block> {
        match view.run {
            Some(score) => self.run_goes_on(view, score, Emphasis::Main),
            None => vec![self.new_puzzles(view.rules.mode())],
        }
    }
}
