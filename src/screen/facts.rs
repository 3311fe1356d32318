//! Facts about the code, and the rounds that show them.

use super::pegs::circle;
use super::{Composer, Text};
use crate::game::{Claim, Fact, Palette, Rules};
use crate::solver::{Deduction, Reason};

impl Composer<'_> {
    /// The fact, and then why it holds.
    pub(super) fn deduction(&self, rules: Rules, deduction: &Deduction) -> [Text; 2] {
        let (count, rounds) = (deduction.rounds.len(), self.round_list(&deduction.rounds));
        let why = match deduction.reason {
            None => say!(self, "reason-shown", count = count, rounds = rounds),
            Some(Reason::Marked) => say!(self, "reason-marked", round = rounds),
            Some(Reason::NothingMatched) => say!(self, "reason-nothing-matched", round = rounds),
            Some(Reason::NothingPlaced) => say!(self, "reason-nothing-placed", round = rounds),
            Some(Reason::NothingMisplaced) => say!(self, "reason-nothing-misplaced", round = rounds),
            Some(Reason::OnlySymbol) => say!(self, "reason-only-symbol", round = rounds),
            Some(Reason::AllMatched) => say!(self, "reason-all-matched", count = count, rounds = rounds),
            Some(Reason::OneChange(at)) => say!(self, "reason-one-change", rounds = rounds, position = at + 1),
        };
        [self.facts(rules, &[deduction.fact]), why]
    }

    /// Facts of one kind share a sentence.
    pub(super) fn facts(&self, rules: Rules, facts: &[Fact]) -> Text {
        let symbols_that_are = |claim| {
            let symbols = rules.symbols().filter(|&symbol| facts.contains(&Fact { symbol, claim }));
            let symbols: Vec<_> = symbols.map(|symbol| self.symbol(rules, symbol)).collect();
            (!symbols.is_empty()).then(|| (symbols.len(), self.all_of(symbols)))
        };
        let absent = symbols_that_are(Claim::Absent);
        let present = symbols_that_are(Claim::Present);
        let mut sentences = Vec::new();
        sentences.extend(absent.map(|(count, symbols)| say!(self, "fact-absent", count = count, symbols = symbols)));
        sentences.extend(present.map(|(count, symbols)| say!(self, "fact-present", count = count, symbols = symbols)));
        for &Fact { symbol, claim } in facts {
            let symbol = self.symbol(rules, symbol);
            sentences.extend(match claim {
                Claim::Times(times) => Some(say!(self, "fact-times", symbol = symbol, times = usize::from(times))),
                Claim::At(at) => Some(say!(self, "fact-at", symbol = symbol, position = usize::from(at) + 1)),
                Claim::Absent | Claim::Present | Claim::NotAt(_) => None,
            });
        }
        for symbol in rules.symbols() {
            let is_ruled_out = |&at: &u8| facts.contains(&Fact { symbol, claim: Claim::NotAt(at) });
            let positions = (0..rules.length() as u8).filter(is_ruled_out).map(|at| (at + 1).to_string().into());
            let positions =
                listed(positions.collect(), |first, last| say!(self, "list-or", first = first, last = last));
            if positions != Text::default() {
                sentences.push(say!(self, "fact-not-at", symbol = self.symbol(rules, symbol), positions = positions));
            }
        }
        Text::join(sentences, " ")
    }

    pub(super) fn round_list(&self, rounds: &[usize]) -> Text {
        self.all_of(rounds.iter().map(|round| round.to_string().into()).collect())
    }

    pub(super) fn all_of(&self, items: Vec<Text>) -> Text {
        listed(items, |first, last| say!(self, "list-and", first = first, last = last))
    }

    pub(super) fn symbol(&self, rules: Rules, symbol: u8) -> Text {
        match rules.palette() {
            Palette::Colours if self.words => self.colour(symbol),
            _ => {
                circle(rules, symbol).into_iter().chain(char::from_digit(symbol.into(), 10)).collect::<String>().into()
            }
        }
    }
}

fn listed(mut items: Vec<Text>, with_last: impl Fn(Text, Text) -> Text) -> Text {
    match items.pop() {
        Some(last) if !items.is_empty() => with_last(Text::join(items, ", "), last),
        only => only.unwrap_or_default(),
    }
}
