//! Hints and nudges, as they stand on a board or a pad.

use super::composer::lines;
use super::pegs::circles;
use super::{Block, Composer, Control, Row, Text};
use crate::game::{Clue, Code, Rules, Scoring};
use crate::matches::BoardView;
use crate::picture::Tile;
use crate::solver::{Hint, Nudge, Plan, Way, is_idle};
use crate::vocabulary::{Advice, Verb};

impl Composer<'_> {
    /// Whoever agrees to a hint chooses its kind.
    pub fn hint_commands(&self) -> Text {
        Text::join([Verb::Nudge, Verb::Hint].map(|verb| self.command(verb)), " / ")
    }

    /// Words the advice. A nudge must be shown under the rows that `rows_for_advice` gives.
    pub fn advice(&self, view: &BoardView, advice: &Advice) -> Vec<Block> {
        let rules = view.rules;
        let wrong_note = |nudge: &Nudge| {
            lines(nudge.wrong_note.map(|note| say!(self, "wrong-note", fact = self.facts(rules, &[note]))))
        };
        match advice {
            Advice::BestGuess(hint) => self.best_guess(rules, hint, Text::default()),
            Advice::Nudge(nudge) => {
                let mut blocks = wrong_note(nudge);
                if !nudge.step.known.is_empty() {
                    blocks.push(Block::Line(say!(self, "nudge-earlier")));
                }
                blocks.extend(self.step(rules, &view.clues(), &nudge.step));
                blocks
            }
            Advice::Plan(plan) => {
                let mut blocks = self.plan(rules, plan);
                if matches!(plan.way, Way::BuildOn { .. }) && view.rows.len() > 1 {
                    blocks.push(Block::Note(say!(self, "plan-other-rows")));
                }
                blocks
            }
            Advice::Pointer(nudge) => {
                let mut blocks = wrong_note(nudge);
                blocks.push(Block::Line(self.pointer(rules, &nudge.step).bold()));
                if self.is_bare() {
                    blocks.push(Block::Note(say!(self, "point-again", nudge = self.command(Verb::Nudge))));
                }
                blocks
            }
        }
    }

    /// The board's rows. Under a nudge they are lettered, so that it can point at them.
    pub fn rows_for_advice(&self, view: &BoardView, advice: Option<&Advice>) -> Vec<Row> {
        let usual = self.rows(view);
        let mut rows = match advice {
            Some(Advice::Pointer(_) | Advice::Plan(_)) => self.lettered_rows(view.rules, &view.clues()),
            Some(Advice::Nudge(nudge)) => self.rows_of_step(view.rules, &view.clues(), &nudge.step),
            _ => return usual,
        };
        for pair in rows.iter_mut().zip(usual) {
            if let (Row::Guess { label, .. }, Row::Guess { label: player, .. }) = pair {
                *label = player;
            }
        }
        rows
    }

    /// Draws the advice as a message of its own. A nudge comes with the board that it points at.
    pub fn advice_with_its_rows(&self, view: &BoardView, advice: &Advice) -> Vec<Block> {
        let mut blocks = Vec::new();
        if advice.points_at_rows() && !view.rows.is_empty() {
            blocks.push(Block::Board(self.rows_for_advice(view, Some(advice))));
            blocks.extend(self.legend(view.rules));
        }
        blocks.extend(self.advice(view, advice));
        blocks
    }

    fn plan(&self, rules: Rules, plan: &Plan) -> Vec<Block> {
        let lead = |lead| self.facts(rules, &[lead]);
        let way = match plan.way {
            Way::NewPieces => say!(self, "plan-new-pieces", pieces = self.pieces(rules)),
            Way::BuildOn { clue, example } => self.how_to_build_on(rules, clue, example),
            Way::Few { codes, lead: fact } => say!(self, "plan-few", number = self.number(codes), fact = lead(fact)),
            Way::Last { lead: fact } => say!(self, "plan-last", fact = lead(fact)),
            Way::Enter => say!(self, "plan-enter"),
        };
        let mut blocks = self.known(rules, plan.known);
        blocks.push(Block::Line(way));
        blocks
    }

    fn how_to_build_on(&self, rules: Rules, Clue { guess, feedback }: Clue, example: Code) -> Text {
        let moved = feedback.matches() - feedback.placed();
        let way = match (feedback.placed(), moved) {
            _ if rules.scoring() == Scoring::Marks => "marks",
            _ if feedback.matches() == rules.length() => "rearrange",
            (0, _) => "move",
            (_, 0) => "keep",
            _ => "both",
        };
        let (kept_ones, moved_ones) = kept_and_moved(guess, example);
        say!(
            self,
            "plan-build",
            way = way,
            guess = self.code(rules, guess),
            pieces = self.pieces(rules),
            kept = self.number(feedback.placed()),
            moved = self.number(moved),
            example = self.code(rules, example),
            kept_ones = self.all_symbols(rules, kept_ones),
            moved_ones = self.all_symbols(rules, moved_ones),
        )
    }

    /// Offers the coach's help after two guesses in a row that could tell the player nothing, if the game allows hints.
    pub fn coach_offer(&self, view: &BoardView) -> Option<Block> {
        let clues = view.clues();
        if !view.offers_hints || view.outcome.is_some() {
            return None;
        }
        let (_, earlier) = clues.split_last()?;
        if !is_idle(view.rules, &clues) || !is_idle(view.rules, earlier) {
            return None;
        }
        let how = if self.is_bare() { self.command(Verb::Nudge) } else { say!(self, "button-hint").bold() };
        Some(Block::Line(say!(self, "coach-offer", how = how)))
    }

    /// Gives the buttons under a nudge, which lead to the steps that it builds on and to the example of its rule.
    pub fn advice_buttons(&self, view: &BoardView, advice: Option<&Advice>) -> Vec<Control> {
        let Some(Advice::Nudge(Nudge { step, .. })) = advice else { return Vec::new() };
        self.why_button(view.rules, &view.clues(), step)
            .into_iter()
            .chain([self.learn_this_button(step.rule)])
            .collect()
    }

    /// Says how many codes are possible and suggests a guess. `examples` are some of those codes.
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

/// Gives the symbols of `guess` that `next` leaves in their places, and then those that it plays in other places.
fn kept_and_moved(guess: Code, next: Code) -> (Vec<u8>, Vec<u8>) {
    let pairs = guess.symbols().iter().copied().zip(next.symbols().iter().copied());
    let (same, changed): (Vec<_>, Vec<_>) = pairs.partition(|(old, new)| old == new);
    let (taken_out, mut put_in): (Vec<_>, Vec<_>) = changed.into_iter().unzip();
    let mut moved = Vec::new();
    for symbol in taken_out {
        if let Some(index) = put_in.iter().position(|&other| other == symbol) {
            moved.push(put_in.remove(index));
        }
    }
    (same.into_iter().map(|(symbol, _)| symbol).collect(), moved)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::code;

    #[test]
    fn a_repeated_symbol_is_named_as_often_as_it_is_kept_or_moved() {
        assert_eq!(kept_and_moved(code("5670"), code("5012")), (vec![5], vec![0]));
        assert_eq!(kept_and_moved(code("1122"), code("1311")), (vec![1], vec![1]));
    }
}
