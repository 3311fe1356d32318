//! Hints and nudges, as they stand on a board or a pad.

use super::composer::lines;
use super::pegs::circles;
use super::{Block, Composer, Control, Text};
use crate::game::Rules;
use crate::matches::BoardView;
use crate::picture::Tile;
use crate::solver::Hint;
use crate::vocabulary::{Advice, Verb};

impl Composer<'_> {
    /// Whoever agrees to a hint chooses its kind.
    pub fn hint_commands(&self) -> Text {
        Text::join([Verb::Nudge, Verb::Hint].map(|verb| self.command(verb)), " / ")
    }

    pub fn advice(&self, view: &BoardView, advice: &Advice) -> Vec<Block> {
        let rules = view.rules;
        let clues = view.clues();
        match advice {
            Advice::BestGuess(hint) => self.best_guess(rules, hint, Text::default()),
            Advice::Nudge(step) => self.step(rules, &clues, step, &view.told),
            Advice::Pointer(reason) => {
                let again =
                    self.is_bare().then(|| Block::Note(say!(self, "point-again", nudge = self.command(Verb::Nudge))));
                self.pointer(rules, &clues, reason).into_iter().chain(again).collect()
            }
        }
    }

    /// What leads on from a nudge's step.
    pub fn advice_button(&self, view: &BoardView, advice: Option<&Advice>) -> Option<Control> {
        let Some(Advice::Nudge(step)) = advice else { return None };
        self.step_button(view.rules, &view.clues(), step)
    }

    /// `examples` are some of the codes that are possible.
    pub fn best_guess(&self, rules: Rules, hint: &Hint, examples: Text) -> Vec<Block> {
        let as_text = format!("{} {}", hint.guess, circles(rules, hint.guess)).trim_end().into();
        let tiles = Tile::of_code(rules.palette(), &hint.guess, None);
        let guess = if self.words { self.code(rules, hint.guess) } else { Text::tiles(tiles, as_text) };
        let possible = Text::join([say!(self, "hint-possible", count = hint.possible), examples], "\n");
        let mut blocks = lines([possible, say!(self, "hint-try", guess = guess)]);
        if hint.probe {
            blocks.push(Block::Note(say!(self, "hint-probe")));
        }
        blocks
    }
}
