//! An explanation, a step to a card.

use super::composer::lines;
use super::reasons::Reasons;
use super::{Accent, Block, Composer, Control, Screen, Span, Text};
use crate::game::{Clue, Rules, SymbolNotes};
use crate::picture::Tile;
use crate::solver::{Deduction, Summary};
use crate::vocabulary::{Button, Explained, Explanation};

impl<'a> Composer<'a> {
    pub fn reasons(&self, rules: Rules, clues: &'a [Clue]) -> Reasons<'a> {
        Reasons { composer: *self, rules, clues }
    }
}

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
            Explained::Round(of) => Button::ExplainRound(page, of),
            Explained::Clues(clues) => Button::ExplainClues(page, clues),
        };
        let mut controls =
            Vec::from_iter(page.checked_sub(1).map(|page| Control::new(say!(self, "button-back"), to_page(page))));
        if page + 1 < pages {
            controls.push(Control::main(say!(self, "button-next"), to_page(page + 1)));
        }
        if let Explained::Round(round) = explanation.explained {
            controls.push(Control::new(say!(self, "button-review"), Button::ReviewPage(round)));
        }
        let state = self.explanation_page(explanation, page, pages);
        Screen::card(Accent::Quiet, Vec::new(), state).with_buttons(controls)
    }

    fn explanation_page(&self, explanation: &Explanation, page: usize, pages: usize) -> Vec<Block> {
        let Explanation { rules, ref clues, ref steps, answer, .. } = *explanation;
        let known = explanation.known_after(page + 1);
        let mut blocks = vec![Block::Banner(say!(self, "explain-step", step = page + 1, steps = pages))];
        match (steps.get(page), answer) {
            (Some(step), _) => {
                blocks.extend(self.cited_rows(rules, clues, &step.reason.rounds()));
                blocks.extend(self.step(rules, clues, step));
            }
            (None, Some(code)) => {
                blocks.push(Block::Board(self.given_rows(rules, clues)));
                blocks.push(Block::Line(say!(self, "explain-by-trying", code = self.code(rules, code))));
            }
            (None, None) => blocks.push(Block::Line(say!(self, "explain-nothing"))),
        }
        blocks.extend(match known.code(rules) {
            Some(code) => lines([say!(self, "explain-end", code = self.code(rules, code))]),
            None => self.known(rules, known),
        });
        blocks
    }

    pub fn cited_rows(&self, rules: Rules, clues: &[Clue], rounds: &[usize]) -> Option<Block> {
        let row = |&round: &usize| self.row(rules, round, clues.len(), clues[round], Text::default());
        (!rounds.is_empty()).then(|| Block::Board(rounds.iter().map(row).collect()))
    }

    pub fn step(&self, rules: Rules, clues: &[Clue], step: &Deduction) -> Vec<Block> {
        let reasons = self.reasons(rules, clues);
        let mut blocks = lines(reasons.step(step));
        blocks.push(Block::Note(reasons.technique(&step.reason)));
        blocks
    }

    /// The positions that are filled, and then the symbols as on a pad's notes. Nothing if nothing is known.
    pub fn known(&self, rules: Rules, known: Summary) -> Vec<Block> {
        if known.symbols == SymbolNotes::NONE {
            return Vec::new();
        }
        let code = Block::Line(say!(self, "known-code", code = self.filled_places(rules, known)));
        [code].into_iter().chain(self.symbol_notes(rules, known.symbols)).collect()
    }

    pub fn filled_places(&self, rules: Rules, known: Summary) -> Text {
        let places = known.places.into_iter().take(rules.length());
        if self.words {
            let word = |place: Option<u8>| place.map_or(say!(self, "known-open"), |symbol| self.symbol(rules, symbol));
            return Text::join(places.map(word), ", ");
        }
        let digits = places.clone().map(|place| place.map_or("-".into(), |symbol| symbol.to_string())).collect();
        let tile = |place: Option<u8>| place.map_or(Tile::Blank, |symbol| Tile::of_symbol(rules.palette(), symbol));
        Text::tiles(places.map(tile), Span::Mono(digits).into())
    }
}
