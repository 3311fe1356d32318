//! Clues that a player brings: how to write them, and what fits them.

use super::composer::{lines, typed};
use super::{Accent, Block, Composer, Control, Dialect, Prompt, Screen, Text};
use crate::solver::Fit;
use crate::typed::MOST_CLUES;
use crate::vocabulary::{Button, CluesCard, CluesError, Explained, Options, Verb};

const EXAMPLE: &str = "682 1 0, 614 0 1, 206 0 2";

impl Composer<'_> {
    pub fn clues_offer(&self, options: Options) -> Screen {
        let open = Control::main(say!(self, "button-type"), Button::CluesBox(options));
        self.addressed(self.how_to_write_clues()).with_buttons(vec![open])
    }

    fn how_to_write_clues(&self) -> Text {
        let example =
            if *self.dialect == Dialect::Slash { typed(EXAMPLE) } else { self.command_with(Verb::Clues, EXAMPLE) };
        say!(self, "clues-how", example = example)
    }

    pub fn clues_prompt(&self) -> Prompt {
        Prompt {
            title: say!(self, "box-clues").plain(),
            label: say!(self, "box-clues-lines").plain(),
            description: Some(say!(self, "clues-parts").plain()),
            placeholder: EXAMPLE.replace(", ", "\n"),
        }
    }

    pub(super) fn clues_error(&self, error: CluesError) -> Text {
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

    pub(super) fn clues(&self, card: &CluesCard) -> Screen {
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
        let explain =
            |packed| Control::main(say!(self, "button-explain"), Button::Explain(Explained::Clues(packed), 0));
        Screen::card(accent, Vec::new(), state).with_buttons(Vec::from_iter(card.to_explain.map(explain)))
    }
}
