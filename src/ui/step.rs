//! One inference on a card: the rows that it cites, what is known, why, and what follows.

use super::pegs::Look;
use super::reasons::{Reasons, differences};
use super::{Block, Composer, Control, Text};
use crate::game::{Claim, Clue, Fact, MAX_LENGTH, Rules, SymbolNote};
use crate::solver::{Basis, Clash, Deduction, Inference, Lesson, Part, Reason, Refutation, Summary, Tally, Technique};
use crate::vocabulary::{Button, CoachButton, PackedClues};

impl Composer<'_> {
    /// Where there are buttons it is one part, and `why_button` leads to the rest.
    pub fn step(&self, rules: Rules, clues: &[Clue], step: &Deduction, earlier: &[Fact]) -> Vec<Block> {
        let parts = if self.is_bare() { step.parts(clues, earlier) } else { vec![step.in_brief(clues, earlier)] };
        parts.iter().flat_map(|part| self.part(rules, clues, part)).collect()
    }

    pub fn why_button(&self, rules: Rules, clues: &[Clue], step: &Deduction) -> Option<Control> {
        if matches!(step.reason, Reason::Direct(_)) {
            return None;
        }
        let (&fact, packed) = step.facts.first().zip(PackedClues::new(rules, clues))?;
        let has_room_for_pages = Button::Coach(CoachButton::ExplainFact(fact, packed, Some(0))).fits();
        has_room_for_pages.then(|| {
            Control::new(say!(self, "button-why"), Button::Coach(CoachButton::ExplainFact(fact, packed, None)))
        })
    }

    pub fn part(&self, rules: Rules, clues: &[Clue], part: &Part) -> Vec<Block> {
        let mut blocks = Vec::new();
        if !part.supposed.is_empty() {
            let supposed = part.supposed.iter().map(|&fact| self.facts(rules, &[fact])).collect();
            blocks.push(Block::Line(say!(self, "supposing", facts = self.all_of(supposed))));
        }
        let known = Summary::of(rules, part.known.iter().copied());
        let rounds = part.rounds();
        let row = |(place, &round): (usize, &usize)| {
            self.cited_row(rules, place, clues[round], Some(looks(clues, part, round, known)))
        };
        if !rounds.is_empty() {
            blocks.push(Block::Board(rounds.iter().enumerate().map(row).collect()));
        }
        blocks.extend(self.known(rules, known));
        blocks.extend(self.premises_beyond_notes(rules, part));
        if matches!(part.basis, Basis::Inference(Inference::Needs(Tally::Unmatched(_)))) {
            let is_played = |symbol| rounds.iter().any(|&round| clues[round].guess.contains(symbol));
            let left =
                rules.symbols().filter(|&symbol| !is_played(symbol) && known.symbols.of(symbol) != SymbolNote::Out);
            blocks.push(Block::Line(say!(self, "not-played-here", symbols = self.all_symbols(rules, left))));
        }
        let why = Reasons { ui: self, rules, clues, part }.sentence();
        blocks.push(Block::Line(Text::join([why, self.conclusion(rules, part)], " ")));
        let meaning = speaks_of_matches(part).then(|| say!(self, "matches-meaning"));
        blocks.push(Block::Note(Text::dotted(
            [self.lesson_name(Lesson::Technique(part.technique))].into_iter().chain(meaning),
        )));
        blocks
    }

    /// Those that neither the filled positions nor the symbols that are in and out can show.
    pub fn premises_beyond_notes(&self, rules: Rules, part: &Part) -> Option<Block> {
        let mut premises = part.premises.clone();
        premises.retain(|fact| !matches!(fact.claim, Claim::Absent | Claim::Present | Claim::At(_)));
        premises.retain(|&fact| !part.supposed.contains(&fact) && !is_moot(part, fact));
        (!premises.is_empty())
            .then(|| Block::Line(say!(self, "known-also", facts = Text::dotted(self.clauses(rules, &premises)))))
    }

    fn conclusion(&self, rules: Rules, part: &Part) -> Text {
        let (moot, telling): (Vec<_>, Vec<_>) = part.facts.iter().partition(|&&fact| is_moot(part, fact));
        let facts = self.facts(rules, if telling.is_empty() { &moot } else { &telling });
        match (&part.basis, part.supposed.len()) {
            (Basis::Inference(_), 1..) => say!(self, "conclusion-supposed", facts = facts),
            (Basis::Clash(_), 2) if part.facts.is_empty() => say!(self, "conclusion-first-case"),
            (Basis::Clash(_), 2) => say!(self, "conclusion-both-cases", facts = facts),
            _ => say!(self, "conclusion", facts = facts),
        }
    }

    pub fn lesson_button(&self) -> Control {
        Control::new(say!(self, "button-how-to-play"), Button::Coach(CoachButton::StartHowToPlay))
    }

    pub fn learn_this_button(&self, technique: Technique) -> Control {
        Control::new(
            say!(self, "button-learn-this"),
            Button::Coach(CoachButton::Example(Lesson::Technique(technique), None)),
        )
    }

    /// After the last lesson come the puzzles.
    pub fn next_lesson_button(&self, after: Lesson) -> Control {
        match after.next() {
            Some(next) => {
                Control::new(say!(self, "button-next-lesson"), Button::Coach(CoachButton::Example(next, Some(0))))
            }
            None => Control::new(say!(self, "menu-run"), Button::Run),
        }
    }

    pub fn lesson_name(&self, lesson: Lesson) -> Text {
        say!(self, "lesson-name", name = lesson.name())
    }

    /// Where to look, without the conclusion.
    pub fn pointer(&self, rules: Rules, clues: &[Clue], reason: &Reason) -> Vec<Block> {
        let rounds = reason.rounds();
        let count = rounds.len();
        let rows = self.letters(count);
        let question = match *reason {
            Reason::Suppose(Refutation { supposed, .. }) | Reason::Cases { supposed, .. } => {
                say!(self, "point-suppose", fact = self.facts(rules, &[supposed]))
            }
            Reason::Direct(Inference::LastPlace { symbol } | Inference::NoPlace { symbol }) => {
                say!(self, "point-symbol", symbol = self.symbol(rules, symbol))
            }
            Reason::Direct(Inference::Needs(Tally::Position(at))) => {
                say!(self, "point-position", position = self.position(at))
            }
            Reason::Direct(inference) => match inference.technique(clues) {
                Technique::ReadRound => say!(self, "point-read", row = rows),
                Technique::FinishRound => say!(self, "point-finish", row = rows),
                Technique::LastOne => say!(self, "point-code"),
                Technique::AddUp => say!(self, "point-add-up", rows = rows),
                Technique::Compare | Technique::Suppose | Technique::Cases => say!(self, "point-compare", rows = rows),
            },
        };
        self.cited_rows(rules, clues, &rounds).into_iter().chain([Block::Line(question.bold())]).collect()
    }
}

/// Where a symbol is not needs no saying once it is out.
fn is_moot(part: &Part, fact: Fact) -> bool {
    matches!(fact.claim, Claim::NotAt(_)) && part.known.contains(&Fact { claim: Claim::Absent, ..fact })
}

fn looks(clues: &[Clue], part: &Part, round: usize, known: Summary) -> [Look; MAX_LENGTH] {
    let guess = clues[round].guess;
    let other = |first: usize, second: usize| clues[if round == first { second } else { first }].guess;
    let is_about = |position: usize, symbol: u8| match part.basis {
        Basis::Inference(Inference::CompareMatches(a, b)) => differences(guess, other(a, b), false).contains(&position),
        Basis::Inference(Inference::ComparePlaced(a, b)) => differences(guess, other(a, b), true).contains(&position),
        Basis::Inference(Inference::Full(Tally::Unmatched(_)) | Inference::Needs(Tally::Unmatched(_))) => true,
        _ => part.facts.iter().chain(&part.premises).any(|fact| fact.symbol == symbol),
    };
    std::array::from_fn(|position| match guess.symbols().get(position) {
        Some(&symbol) if known.symbols.of(symbol) == SymbolNote::Out => Look::Out,
        Some(&symbol) if is_about(position, symbol) => Look::StandsOut,
        _ => Look::Dimmed,
    })
}

fn speaks_of_matches(part: &Part) -> bool {
    match part.basis {
        Basis::Inference(Inference::Full(tally) | Inference::Needs(tally))
        | Basis::Clash(Clash::TooMany(tally) | Clash::TooFew(tally)) => {
            matches!(tally, Tally::Matches(_) | Tally::Unmatched(_))
        }
        Basis::Inference(inference) => matches!(inference, Inference::CompareMatches(..)),
        Basis::Clash(_) | Basis::Refuted(..) => false,
    }
}
