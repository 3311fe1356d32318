//! Hints, nudges and the bot's own games.

use super::composer::lines;
use super::pegs::circles;
use super::{Accent, Block, Composer, Control, Screen, Text};
use crate::game::Rules;
use crate::matches::{BoardView, Player};
use crate::picture::Tile;
use crate::solver::Narrowing;
use crate::vocabulary::{Advice, Button, Context, Verb};

impl Composer<'_> {
    pub(super) fn hint_choice(&self, view: &BoardView) -> Screen {
        let mut screen = Screen::from(say!(self, "hint-choice"));
        screen.news.extend(view.practice.is_none().then(|| Block::Note(say!(self, "hint-cost"))));
        let mut controls = self.hint_buttons(view, false);
        let back = Control::new(say!(self, "button-keep-playing"), Button::KeepPlaying(view.id));
        controls.extend(view.owner.is_some().then_some(back));
        screen.with_buttons(controls)
    }

    pub(super) fn hint_wanted(&self, player: &Player) -> Screen {
        let (name, hint) = (self.player(player), self.hint_commands());
        match self.asker.and_then(Context::source) {
            Some(_) => say!(self, "hint-wanted-on-board", name = name).into(),
            None => say!(self, "hint-wanted", name = name, hint = hint).into(),
        }
    }

    /// Whoever agrees to a hint chooses its kind.
    pub(super) fn hint_commands(&self) -> Text {
        Text::join([Verb::Nudge, Verb::Hint].map(|verb| self.command(verb)), " / ")
    }

    pub(super) fn advised_in_private(&self, advice: &Advice, view: &BoardView) -> Screen {
        let controls = if let Advice::Nudge(_) = advice { self.hint_buttons(view, true) } else { Vec::new() };
        Screen { news: self.advice(view.rules, advice), ..Screen::default() }.with_buttons(controls)
    }

    fn hint_buttons(&self, view: &BoardView, is_again: bool) -> Vec<Control> {
        let nudge = if is_again { say!(self, "button-next-nudge") } else { say!(self, "button-nudge") };
        let best_guess = Control::new(say!(self, "button-best-guess"), Button::Hint(view.id));
        vec![Control::main(nudge, Button::Nudge(view.id)), best_guess]
    }

    pub(super) fn advice(&self, rules: Rules, advice: &Advice) -> Vec<Block> {
        let hint = match advice {
            Advice::BestGuess(hint) => hint,
            Advice::Nudge(deduction) => {
                let [fact, reason] = self.deduction(rules, deduction);
                return lines([fact.bold(), reason]);
            }
        };
        let as_text = format!("{} {}", hint.guess, circles(rules, hint.guess)).trim_end().into();
        let tiles = Tile::of_code(rules.palette(), &hint.guess, None);
        let guess = if self.words { self.code(rules, hint.guess) } else { Text::tiles(tiles, as_text) };
        let mut blocks =
            lines([say!(self, "hint-possible", count = hint.possible), say!(self, "hint-try", guess = guess)]);
        blocks.extend(hint.probe.then(|| Block::Note(say!(self, "hint-probe"))));
        blocks
    }

    pub(super) fn solved(&self, rules: Rules, steps: &[Narrowing]) -> Screen {
        let row = |(round, step): (usize, &Narrowing)| {
            let left = match (self.words, step.clue.wins()) {
                (true, true) => say!(self, "solve-cracked-in-words"),
                (true, false) => say!(self, "solve-left-in-words", codes = step.after),
                (false, true) => Text::default(),
                (false, false) => say!(self, "solve-left", codes = step.after),
            };
            self.row(rules, round, steps.len(), step.clue, left)
        };
        let result = if steps.len() > rules.attempts() {
            say!(self, "solve-lost", guesses = steps.len(), attempts = rules.attempts())
        } else {
            say!(self, "solve-won", guesses = steps.len())
        };
        let opening = self.addressed(say!(self, "solve-opening", codes = steps.first().map_or(0, |step| step.before)));
        let mut state = vec![Block::Board(steps.iter().enumerate().map(row).collect())];
        state.extend(self.legend(rules));
        state.extend((!self.words).then(|| Block::Note(say!(self, "solve-legend"))));
        state.push(Block::Line(result));
        Screen::card(Accent::Quiet, opening.news, state)
    }
}
