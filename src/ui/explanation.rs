//! An explanation, with one inference on each card.

use super::{Accent, Block, Composer, Control, Screen, coach_control};
use crate::vocabulary::{Button, CoachButton, Explained, Explanation};

impl Composer<'_> {
    pub fn explanation(&self, explanation: &Explanation) -> Screen {
        let pages = explanation.pages();
        if self.is_bare() {
            // A terminal game has no buttons to turn the pages with.
            let all = (0..pages).flat_map(|page| self.explanation_page(explanation, page, pages));
            return Screen::card(Accent::Quiet, Vec::new(), all.collect());
        }
        let page = explanation.page.min(pages - 1);
        let to_page = |page| match explanation.explained {
            Explained::Puzzle(id) => Button::ExplainPuzzle(id, (page > 0).then_some(page)),
            Explained::Guess(of) => Button::Coach(CoachButton::ExplainGuess(page, of)),
            Explained::Clues(clues) => Button::ExplainClues(page, clues),
            Explained::Fact(fact, clues) => Button::Coach(CoachButton::ExplainFact(fact, clues, Some(page))),
        };
        let mut controls =
            Vec::from_iter(page.checked_sub(1).map(|page| Control::new(say!(self, "button-back"), to_page(page))));
        if page + 1 < pages {
            controls.push(Control::main(say!(self, "button-next"), to_page(page + 1)));
        }
        if let Explained::Guess(of) = explanation.explained {
            controls.push(Control::new(say!(self, "button-review"), Button::ReviewPage(of)));
        }
        let mut to_course = Vec::new();
        if let Some(inference) = explanation.inferences.get(page) {
            to_course.push(self.learn_this_button(inference.rule));
            to_course
                .push(coach_control(say!(self, "button-run-try"), CoachButton::DrillOfRule(inference.rule, false)));
        }
        let state = self.explanation_page(explanation, page, pages);
        Screen::card(Accent::Quiet, Vec::new(), state).with_buttons(controls).with_buttons(to_course)
    }

    fn explanation_page(&self, explanation: &Explanation, page: usize, pages: usize) -> Vec<Block> {
        let Explanation { rules, ref clues, ref inferences, answer, known, .. } = *explanation;
        let mut blocks = vec![Block::Banner(say!(self, "explain-step", step = page + 1, steps = pages))];
        match (inferences.get(page), answer) {
            (Some(inference), _) => blocks.extend(self.inference(rules, clues, inference)),
            (None, Some(code)) => {
                blocks.extend(self.known(rules, known));
                blocks.push(Block::Line(say!(self, "explain-by-trying", code = self.code(rules, code))));
            }
            (None, None) => blocks.push(Block::Line(say!(self, "explain-nothing"))),
        }
        if let Some(code) = known.code(rules).filter(|_| page + 1 == pages) {
            blocks.push(Block::Line(say!(self, "explain-end", code = self.code(rules, code))));
        }
        if page == 0 {
            blocks.extend(self.legend(rules));
        }
        blocks
    }
}
