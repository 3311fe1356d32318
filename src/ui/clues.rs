//! Clues that a player brings: how to write them, and what fits them.

use super::composer::lines;
use super::{Accent, Block, Composer, Control, Screen, Text};
use crate::engine::CluesCard;
use crate::solver::Fit;
use crate::typed::MOST_CLUES;
use crate::vocabulary::{Button, CluesError};

impl Composer<'_> {
    pub fn clues_error(&self, error: CluesError) -> Text {
        match error {
            CluesError::Unreadable(clue) => {
                Text::join([say!(self, "clues-unreadable", clue = clue), self.how_to_write_clues()], " ")
            }
            CluesError::TooMany => say!(self, "clues-too-many", most = MOST_CLUES),
            CluesError::BadGuess(clue, rules, error) => {
                say!(
                    self,
                    "clues-bad-guess",
                    clue = clue,
                    reason = self.fault_of_guess(error),
                    shape = self.guess_shape(rules)
                )
            }
            CluesError::BadAnswer(clue) => say!(self, "clues-bad-answer", clue = clue),
        }
    }

    pub fn clues(&self, card: &CluesCard) -> Screen {
        let CluesCard { rules, ref clues, ref fit, .. } = *card;
        let shape = self.secret_shape(rules);
        let shape = if rules.secret_repeats() { say!(self, "clues-with-repeats", shape = shape) } else { shape };
        let mut state = vec![Block::Banner(say!(self, "box-clues")), Block::Note(shape)];
        let shown = if let Fit::None(rounds) = fit { rounds.clone() } else { (0..clues.len()).collect() };
        state.extend(self.cited_rows(rules, clues, &shown));
        state.extend(self.legend(rules));
        let accent = match fit {
            Fit::None(rounds) => {
                state.extend(lines([say!(
                    self,
                    "clues-contradict",
                    count = rounds.len(),
                    rounds = self.round_list(rounds)
                )]));
                Accent::Lost
            }
            Fit::One(code) => {
                state.extend(lines([say!(self, "clues-one", code = self.code(rules, *code))]));
                Accent::Won
            }
            Fit::Several { some, hint } => {
                let more =
                    (hint.possible > some.len()).then(|| say!(self, "and-more", count = hint.possible - some.len()));
                let codes = Text::join(
                    some.iter().map(|&code| self.short_code(rules, code)),
                    if self.words { "; " } else { " " },
                );
                state.extend(self.best_guess(rules, hint, Text::join([codes].into_iter().chain(more), " ")));
                Accent::Playing
            }
        };
        state.extend(card.made_practice.then(|| Block::Note(say!(self, "clues-made-practice"))));
        let explain = |packed| Control::main(say!(self, "button-explain"), Button::ExplainClues(0, packed));
        Screen::card(accent, Vec::new(), state).with_buttons(Vec::from_iter(card.to_explain.map(explain)))
    }
}
