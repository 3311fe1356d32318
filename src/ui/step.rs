//! A step of reasoning on a card: the rows that it cites, what is known, why, and what follows.

use super::cited::letter;
use super::pegs::Look;
use super::{Block, Composer, Row, Text};
use crate::game::{Clue, Code, Fact, MAX_LENGTH, Rules, SymbolNote};
use crate::solver::{CoachRule, Deduction, Inference, Lesson, Reason, Setting, Summary};

impl Composer<'_> {
    /// A card of its own for one inference, with only the rows that it cites.
    pub fn inference(&self, rules: Rules, clues: &[Clue], inference: &Inference) -> Vec<Block> {
        let row = |&row: &usize| {
            let looks = looks(rules, clues[row].guess, &inference.known, &inference.named);
            self.lettered_row(rules, row, clues[row], Some(looks))
        };
        let mut cited = inference.rows.clone();
        cited.sort_unstable();
        let board = match (inference.reason, &cited[..]) {
            (_, []) => None,
            (Reason::Misfit(code), &[row]) => Some(self.code_under_row(rules, clues, row, code)),
            _ => Some(Block::Board(cited.iter().map(row).collect())),
        };
        let mut blocks = self.opening(rules, inference);
        blocks.extend(board);
        blocks.push(Block::Line(self.why_and_so(rules, clues, inference)));
        // The step's own conclusion comes with the last wrong code, so each earlier card needs one of its own.
        if let Reason::Misfit(code) = inference.reason
            && inference.facts.is_empty()
        {
            blocks.push(Block::Line(say!(self, "conclusion-not-this-code", code = self.short_code(rules, code))));
        }
        blocks
    }

    /// Every row, with the pieces that the step names standing out.
    pub fn rows_of_step(&self, rules: Rules, clues: &[Clue], step: &Deduction) -> Vec<Row> {
        let row = |(row, &clue): (usize, &Clue)| {
            let citing = step.inferences.iter().filter(|inference| inference.rows.contains(&row));
            let named: Vec<_> = citing.flat_map(|inference| inference.named.clone()).collect();
            self.lettered_row(rules, row, clue, Some(looks(rules, clue.guess, &step.known, &named)))
        };
        if step.rule == CoachRule::TestCodes {
            return self.lettered_rows(rules, clues);
        }
        clues.iter().enumerate().map(row).collect()
    }

    /// The whole step with each of its inferences, to stand under `rows_of_step`.
    pub fn step(&self, rules: Rules, clues: &[Clue], step: &Deduction) -> Vec<Block> {
        let mut blocks = Vec::new();
        for inference in &step.inferences {
            if blocks.is_empty() {
                blocks.extend(self.opening(rules, inference));
            } else {
                blocks.extend(self.premises_of(rules, inference));
            }
            blocks.push(Block::Line(self.why_and_so(rules, clues, inference)));
        }
        blocks
    }

    /// Shows what is known or supposed before the inference.
    fn opening(&self, rules: Rules, inference: &Inference) -> Vec<Block> {
        let mut blocks = self.known(rules, Summary::of(rules, inference.known.iter().copied()));
        blocks.extend(self.premises_of(rules, inference));
        match &inference.setting {
            Setting::Plain => {}
            Setting::Supposing(fact) => {
                blocks.insert(0, Block::Line(say!(self, "supposing", fact = self.facts(rules, &[*fact]))));
            }
            Setting::Testing(codes) => {
                let codes = self.all_of(codes.iter().map(|&code| self.short_code(rules, code)).collect());
                blocks.push(Block::Line(say!(self, "testing", codes = codes)));
            }
        }
        blocks
    }

    fn premises_of(&self, rules: Rules, inference: &Inference) -> Option<Block> {
        let mut premises = inference.premises.clone();
        if matches!(inference.reason, Reason::Rule(CoachRule::LastPlace | CoachRule::NoPlace)) {
            // The code so far shows which positions are taken.
            premises.retain(|fact| inference.known.contains(fact) || fact.claim.position().is_none());
        }
        self.premises(rules, &inference.known, &premises).map(Block::Line)
    }

    fn why_and_so(&self, rules: Rules, clues: &[Clue], inference: &Inference) -> Text {
        let why = self.why(rules, clues, inference);
        let between = if matches!(inference.reason, Reason::Misfit(_)) { "\n" } else { " " };
        Text::join([why].into_iter().chain(self.conclusion(rules, clues, inference)), between)
    }

    /// Says where to look for the step, without giving its conclusion.
    pub fn pointer(&self, rules: Rules, step: &Deduction) -> Text {
        let Some(first) = step.inferences.first() else { return Text::default() };
        if let Setting::Supposing(fact) = first.setting {
            return say!(self, "point-suppose", fact = self.facts(rules, &[fact]));
        }
        let topic = match step.rule {
            CoachRule::LastPlace | CoachRule::NoPlace => "last-place",
            CoachRule::LastSymbol => "last-symbol",
            rule => rule.lesson().name(),
        };
        let mut rows = first.rows.clone();
        rows.sort_unstable();
        let piece = first.named.first();
        say!(
            self,
            "point",
            topic = topic,
            rows = self.all_of(rows.into_iter().map(|row| letter(row).into()).collect()),
            symbol = piece.map(|piece| self.symbol(rules, piece.symbol)).unwrap_or_default(),
            position = self.position(piece.and_then(|piece| piece.claim.position()).unwrap_or(0)),
        )
    }

    pub fn lesson_name(&self, lesson: Lesson) -> Text {
        say!(self, "lesson-name", name = lesson.name())
    }
}

fn looks(rules: Rules, guess: Code, known: &[Fact], named: &[Fact]) -> [Look; MAX_LENGTH] {
    let known = Summary::of(rules, known.iter().copied());
    let is_named = |position: usize, symbol: u8| {
        let is_here = |fact: &Fact| fact.claim.position().is_none_or(|at| usize::from(at) == position);
        named.iter().any(|fact| fact.symbol == symbol && is_here(fact))
    };
    std::array::from_fn(|position| match guess.symbols().get(position) {
        Some(&symbol) if known.symbols.of(symbol) == SymbolNote::Out => Look::Out,
        Some(&symbol) if is_named(position, symbol) => Look::StandsOut,
        _ => Look::Dimmed,
    })
}
