//! Hints and nudges, as they stand on a board or a pad.

use super::composer::lines;
use super::pegs::circles;
use super::{Block, Composer, Control, Text};
use crate::game::{Clue, Feedback, Rules, SymbolNote};
use crate::matches::BoardView;
use crate::picture::Tile;
use crate::solver::{Hint, Plan, Way, is_idle};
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
            Advice::Plan(plan) => self.plan(rules, &clues, plan),
            Advice::Pointer(reason) => {
                let again =
                    self.is_bare().then(|| Block::Note(say!(self, "point-again", nudge = self.command(Verb::Nudge))));
                self.pointer(rules, &clues, reason).into_iter().chain(again).collect()
            }
        }
    }

    fn plan(&self, rules: Rules, clues: &[Clue], plan: &Plan) -> Vec<Block> {
        let mut blocks = Vec::new();
        let lead = |lead| self.facts(rules, &[lead]);
        let way = match plan.way {
            Way::NewPieces => say!(self, "plan-new-pieces"),
            Way::BuildOn(round) => {
                blocks.extend(self.cited_rows(rules, clues, &[round]));
                self.how_to_build_on(rules, clues[round].feedback)
            }
            Way::Few { codes, lead: fact } => say!(self, "plan-few", number = self.number(codes), fact = lead(fact)),
            Way::Last { lead: fact } => say!(self, "plan-last", fact = lead(fact)),
            Way::Enter => say!(self, "plan-enter"),
        };
        blocks.extend(self.known(rules, plan.known));
        let open: Vec<_> =
            rules.symbols().filter(|&symbol| plan.known.symbols.of(symbol) == SymbolNote::Unsure).collect();
        if !open.is_empty() {
            let symbols = Text::join(open.into_iter().map(|symbol| self.symbol(rules, symbol)), " ");
            blocks.push(Block::Line(say!(self, "plan-open", symbols = symbols)));
        }
        blocks.push(Block::Line(way.bold()));
        blocks
    }

    fn how_to_build_on(&self, rules: Rules, feedback: Feedback) -> Text {
        let kept = self.number(feedback.matches());
        let moved = feedback.matches() - feedback.placed();
        let number = self.number(moved);
        if feedback.matches() == rules.length() {
            say!(self, "plan-rearrange", kept = kept, moved = number)
        } else if moved == 0 {
            say!(self, "plan-swap", kept = kept)
        } else {
            say!(self, "plan-swap-and-move", kept = kept, moved = number)
        }
    }

    /// After two guesses running that could tell the player nothing, where hints are allowed.
    pub fn coach_offer(&self, view: &BoardView) -> Option<Block> {
        let clues = view.clues();
        let (_, earlier) = clues.split_last().filter(|_| view.offers_hints && view.outcome.is_none())?;
        if !is_idle(view.rules, &clues) || !is_idle(view.rules, earlier) {
            return None;
        }
        let how = if self.is_bare() { self.command(Verb::Nudge) } else { say!(self, "button-hint").bold() };
        Some(Block::Line(say!(self, "coach-offer", how = how)))
    }

    /// From a nudge's step to its links, or else to its lesson.
    pub fn advice_button(&self, view: &BoardView, advice: Option<&Advice>) -> Option<Control> {
        let Some(Advice::Nudge(step)) = advice else { return None };
        let clues = view.clues();
        Some(
            self.why_button(view.rules, &clues, step)
                .unwrap_or_else(|| self.learn_this_button(step.reason.technique(&clues))),
        )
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
