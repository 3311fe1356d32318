//! The sentences of one inference: what it builds on, why it holds, and what follows.

use super::cited::letter;
use super::{Composer, Text};
use crate::game::{Claim, Clue, Code, Fact, Rules, SymbolNote};
use crate::solver::{Inference, Reason, Setting, Summary};

impl Composer<'_> {
    /// Says why the inference holds. The catalogue has one whole sentence for each rule and each clash, and each takes
    /// the values that it needs from those given here.
    pub fn why(&self, rules: Rules, clues: &[Clue], inference: &Inference) -> Text {
        let Inference { reason, ref rows, ref named, .. } = *inference;
        let row = rows.first().copied().unwrap_or(0);
        let other_row = rows.last().copied().unwrap_or(0);
        let reason = match reason {
            Reason::Rule(rule) => rule.name(),
            Reason::Clash(clash) => clash.into(),
            Reason::Misfit(code) => return self.why_misfit(rules, clues, row, code),
        };
        let in_code = |row: usize| self.number(clues.get(row).map_or(0, |clue| clue.feedback.matches()));
        let symbol = |fact: Option<&Fact>| fact.map(|fact| self.symbol(rules, fact.symbol)).unwrap_or_default();
        let position = named.iter().find_map(|fact| fact.claim.position());
        let guess = clues.get(row).filter(|_| !rows.is_empty()).map_or(Code::EMPTY, |clue| clue.guess);
        let is_unplayed = |symbol: &u8| rows.iter().all(|&row| !clues[row].guess.contains(*symbol));
        let unplayed: Vec<_> = rules.symbols().filter(is_unplayed).collect();
        // Where a row repeats a colour, "two colours" would be wrong, so the sentence counts pieces.
        let counts_repeats = rules.secret_repeats() && rows.iter().any(|&row| clues[row].guess.has_repeats());
        say!(
            self,
            "why",
            reason = reason,
            pieces = if counts_repeats { say!(self, "pieces") } else { self.pieces(rules) },
            length = self.number(rules.length()),
            row = letter(row),
            other_row = letter(other_row),
            in_code = in_code(row),
            other_in_code = in_code(other_row),
            placed = self.number(clues.get(row).map_or(0, |clue| clue.feedback.placed())),
            count = named.len(),
            number = self.number(named.len()),
            symbols = self.named_pieces(rules, guess, named),
            unplayed_out = unplayed.len().saturating_sub(named.len()),
            unplayed = self.all_symbols(rules, unplayed),
            symbol = symbol(named.first()),
            other_symbol = symbol(named.last()),
            position = self.position(position.unwrap_or(0)),
        )
    }

    /// Lists the pieces that a sentence names. A piece is named with its position if the guess has its symbol more than
    /// once.
    fn named_pieces(&self, rules: Rules, guess: Code, named: &[Fact]) -> Text {
        let mut named = named.to_vec();
        named.sort_by_key(|fact| {
            (fact.claim.position(), guess.symbols().iter().position(|&played| played == fact.symbol), fact.symbol)
        });
        let name = |Fact { symbol, claim }| match claim.position() {
            Some(at) if guess.positions()[usize::from(symbol)].count_ones() > 1 => {
                say!(self, "piece-at", symbol = self.symbol(rules, symbol), position = self.position(at))
            }
            _ => self.symbol(rules, symbol),
        };
        self.all_of(named.into_iter().map(name).collect())
    }

    /// Says what follows from the inference. Gives `None` for each tested code but the last, since the conclusion comes
    /// at the end.
    pub fn conclusion(&self, rules: Rules, clues: &[Clue], inference: &Inference) -> Option<Text> {
        if inference.facts.is_empty() {
            return None;
        }
        let facts = self.facts(rules, &inference.facts);
        let is_placed = |fact: &&Fact| matches!(fact.claim, Claim::At(_));
        let is_placed_already =
            |new: &Fact| inference.known.iter().filter(is_placed).any(|known| known.symbol == new.symbol);
        let places_only_repeats = inference.facts.iter().all(|new| is_placed(&new) && is_placed_already(new));
        Some(match (&inference.setting, inference.reason) {
            (Setting::Plain, _) if places_only_repeats => say!(self, "conclusion-repeat", facts = facts),
            (Setting::Plain, _) => say!(self, "conclusion", facts = facts),
            (Setting::Supposing(_), Reason::Clash(_)) => say!(self, "conclusion-refuted", facts = facts),
            (Setting::Supposing(_), _) => say!(self, "conclusion-supposed", facts = facts),
            (Setting::Testing(codes), _) => {
                let left = codes.iter().filter(|&&code| clues.iter().all(|clue| clue.allows(rules, code)));
                let left: Vec<_> = left.map(|&code| self.short_code(rules, code)).collect();
                say!(self, "conclusion-tested", count = left.len(), codes = self.all_of(left), facts = facts)
            }
        })
    }

    /// Words the premises that the summary of what is known does not show. Gives `None` if there are none.
    pub fn premises(&self, rules: Rules, known: &[Fact], premises: &[Fact]) -> Option<Text> {
        let summary = Summary::of(rules, known.iter().copied());
        let mut plain = Vec::new();
        let mut with_cause = Vec::new();
        for &fact in premises.iter().filter(|fact| summary.symbols.of(fact.symbol) != SymbolNote::Out) {
            match fact.claim {
                Claim::AtLeast(_) | Claim::AtMost(_) => plain.push(fact),
                Claim::NotAt(_) if known.contains(&fact) => plain.push(fact),
                // A position may be ruled out only because of where something is, and then that is said too.
                Claim::NotAt(at) => {
                    let is_cause = |cause: &Fact| match summary.places[usize::from(at)] {
                        Some(_) => cause.claim == Claim::At(at),
                        None => cause.symbol == fact.symbol && matches!(cause.claim, Claim::At(_) | Claim::AtMost(_)),
                    };
                    let cause = self.facts(rules, &Vec::from_iter(known.iter().copied().filter(is_cause)));
                    with_cause.push(say!(self, "known-because", fact = self.facts(rules, &[fact]), cause = cause));
                }
                Claim::Absent | Claim::Present | Claim::At(_) => {}
            }
        }
        let clauses = [self.clauses(rules, &plain), with_cause].concat();
        (!clauses.is_empty()).then(|| say!(self, "known-also", facts = Text::dotted(clauses)))
    }
}
