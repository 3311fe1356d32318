//! Hints, nudges and the bot's own games.

use super::composer::lines;
use super::pegs::circles;
use super::{Accent, Block, Composer, Control, Screen, Text};
use crate::game::Rules;
use crate::matches::{BoardView, Player};
use crate::picture::Tile;
use crate::solver::{Hint, Narrowing};
use crate::vocabulary::{Advice, Button, Context, Verb};

impl Composer<'_> {
    pub fn hint_choice(&self, view: &BoardView) -> Screen {
        let mut screen = Screen::from(say!(self, "hint-choice"));
        screen.news.extend(view.practice.is_none().then(|| Block::Note(say!(self, "hint-cost"))));
        let mut controls = self.hint_buttons(view, say!(self, "button-nudge"));
        let back = Control::new(say!(self, "button-keep-playing"), Button::KeepPlaying(view.id));
        controls.extend(view.owner.is_some().then_some(back));
        screen.with_buttons(controls)
    }

    pub fn hint_wanted(&self, player: &Player) -> Screen {
        let (name, hint) = (self.player(player), self.hint_commands());
        match self.asker.and_then(Context::source) {
            Some(_) => say!(self, "hint-wanted-on-board", name = name).into(),
            None => say!(self, "hint-wanted", name = name, hint = hint).into(),
        }
    }

    /// Whoever agrees to a hint chooses its kind.
    pub fn hint_commands(&self) -> Text {
        Text::join([Verb::Nudge, Verb::Hint].map(|verb| self.command(verb)), " / ")
    }

    pub fn advised_in_private(&self, advice: &Advice, view: &BoardView) -> Screen {
        let controls = match advice {
            Advice::Pointer(_) => self.hint_buttons(view, say!(self, "button-show-step")),
            Advice::Nudge(_) => self.hint_buttons(view, say!(self, "button-next-nudge")),
            Advice::BestGuess(_) => Vec::new(),
        };
        Screen { news: self.advice(view, advice), ..Screen::default() }.with_buttons(controls)
    }

    fn hint_buttons(&self, view: &BoardView, nudge: Text) -> Vec<Control> {
        vec![Control::main(nudge, Button::Nudge(view.round_id())), self.best_guess_button(view.round_id())]
    }

    pub fn advice(&self, view: &BoardView, advice: &Advice) -> Vec<Block> {
        let (rules, clues) = (view.rules, view.clues());
        match advice {
            Advice::BestGuess(hint) => self.best_guess(rules, hint, Text::default()),
            Advice::Nudge(step) => self.step(rules, &clues, step),
            Advice::Pointer(reason) => {
                let again =
                    self.is_bare().then(|| Block::Note(say!(self, "point-again", nudge = self.command(Verb::Nudge))));
                [Block::Line(self.reasons(rules, &clues).pointer(reason).bold())].into_iter().chain(again).collect()
            }
        }
    }

    /// `examples` are some of the codes that are possible.
    pub fn best_guess(&self, rules: Rules, hint: &Hint, examples: Text) -> Vec<Block> {
        let as_text = format!("{} {}", hint.guess, circles(rules, hint.guess)).trim_end().into();
        let tiles = Tile::of_code(rules.palette(), &hint.guess, None);
        let guess = if self.words { self.code(rules, hint.guess) } else { Text::tiles(tiles, as_text) };
        let possible = Text::join([say!(self, "hint-possible", count = hint.possible), examples], "\n");
        let mut blocks = lines([possible, say!(self, "hint-try", guess = guess)]);
        blocks.extend(hint.probe.then(|| Block::Note(say!(self, "hint-probe"))));
        blocks
    }

    pub fn solved(&self, rules: Rules, steps: &[Narrowing]) -> Screen {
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
