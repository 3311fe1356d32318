//! Facts about a code, and lists, in words.

use super::pegs::circle;
use super::{Composer, Text};
use crate::game::{Claim, Fact, Palette, Rules};

impl Composer<'_> {
    /// Facts of one kind share a sentence.
    pub fn facts(&self, rules: Rules, facts: &[Fact]) -> Text {
        // Where the facts are all about one position, its symbols are listed, and otherwise each symbol's positions.
        let not_at: Vec<_> = facts.iter().filter(|fact| matches!(fact.claim, Claim::NotAt(_))).collect();
        let is_one_position = not_at.iter().all(|fact| fact.claim == not_at[0].claim);
        let is_alike = |a: &Fact, b: &Fact| match (a.claim, b.claim) {
            (Claim::Present, Claim::Present) | (Claim::Absent, Claim::Absent) => true,
            (Claim::NotAt(_), Claim::NotAt(_)) => is_one_position || a.symbol == b.symbol,
            _ => false,
        };
        let mut facts = facts.to_vec();
        facts.sort_by_key(|fact| match fact.claim {
            Claim::At(position) => (0, position),
            Claim::AtLeast(_) => (1, fact.symbol),
            Claim::Present => (2, fact.symbol),
            Claim::Absent => (3, fact.symbol),
            Claim::AtMost(_) => (4, fact.symbol),
            Claim::NotAt(_) => (5, fact.symbol),
        });
        let sentence = |alike: &[Fact]| Text::join([self.clause(rules, alike), ".".into()], "");
        Text::join(facts.chunk_by(is_alike).map(sentence), " ")
    }

    /// With no full stop. Several facts must be of one kind.
    pub fn clause(&self, rules: Rules, alike: &[Fact]) -> Text {
        let Some(first) = alike.first() else { return Text::default() };
        let symbol = self.symbol(rules, first.symbol);
        let count = alike.len();
        let symbols = self.all_of(alike.iter().map(|fact| self.symbol(rules, fact.symbol)).collect());
        match first.claim {
            Claim::Absent => say!(self, "fact-absent", count = count, symbols = symbols),
            Claim::Present => say!(self, "fact-present", count = count, symbols = symbols),
            Claim::AtLeast(times) => say!(self, "fact-at-least", symbol = symbol, times = usize::from(times)),
            Claim::AtMost(times) => say!(self, "fact-at-most", symbol = symbol, times = usize::from(times)),
            Claim::At(at) => say!(self, "fact-at", symbol = symbol, position = usize::from(at) + 1),
            Claim::NotAt(at) if alike.iter().any(|fact| fact.symbol != first.symbol) => {
                say!(self, "fact-none-at", symbols = symbols, position = usize::from(at) + 1)
            }
            Claim::NotAt(_) => {
                let position = |fact: &Fact| if let Claim::NotAt(at) = fact.claim { Some(at + 1) } else { None };
                let positions = alike.iter().filter_map(position).map(|at| at.to_string().into()).collect();
                let positions = listed(positions, |first, last| say!(self, "list-or", first = first, last = last));
                say!(self, "fact-not-at", symbol = symbol, positions = positions)
            }
        }
    }

    pub fn round_list(&self, rounds: &[usize]) -> Text {
        self.all_of(rounds.iter().map(|round| round.to_string().into()).collect())
    }

    pub fn all_of(&self, items: Vec<Text>) -> Text {
        listed(items, |first, last| say!(self, "list-and", first = first, last = last))
    }

    pub fn symbol(&self, rules: Rules, symbol: u8) -> Text {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Mode;
    use crate::language::Language;
    use crate::ui::Dialect;

    #[test]
    fn facts_about_one_position_or_one_symbol_share_a_sentence() {
        let said = |facts: [(u8, u8); 2]| {
            let facts = facts.map(|(symbol, position)| Fact { symbol, claim: Claim::NotAt(position) });
            Composer::new(Language::default(), &Dialect::Slash, None).facts(Mode::Classic.rules(), &facts).plain()
        };
        assert_eq!(said([(5, 0), (7, 0)]), "5 and 7 are not in position 1.");
        assert_eq!(said([(5, 0), (5, 2)]), "5 is not in position 1 or 3.");
    }
}
