//! Facts about a code, and lists, in words. A numeral is only ever a symbol, so counts and positions are spelt out.

use super::pegs::{circle, symbol_tile};
use super::{Block, Composer, Span, Text};
use crate::game::{Claim, Fact, Palette, Rules, SymbolNotes};
use crate::picture::Tile;
use crate::solver::Summary;

impl Composer<'_> {
    /// Words the facts as one sentence, with no full stop.
    pub fn facts(&self, rules: Rules, facts: &[Fact]) -> Text {
        listed(self.clauses(rules, facts), |first, last| say!(self, "clauses-and", first = first, last = last))
    }

    /// Words the facts as clauses. Facts of one kind share a clause.
    pub fn clauses(&self, rules: Rules, facts: &[Fact]) -> Vec<Text> {
        // Where the facts are all about one position, its symbols are listed, and otherwise each symbol's positions.
        let not_at: Vec<_> = facts.iter().filter(|fact| matches!(fact.claim, Claim::NotAt(_))).collect();
        let is_one_position = not_at.iter().all(|fact| fact.claim == not_at[0].claim);
        let is_alike = |a: &Fact, b: &Fact| match (a.claim, b.claim) {
            (Claim::Present, Claim::Present) | (Claim::Absent, Claim::Absent) => true,
            (Claim::NotAt(_), Claim::NotAt(_)) => is_one_position || a.symbol == b.symbol,
            _ => false,
        };
        // The ladder puts a limit on a symbol only once it has found that many, so the limit is said as "exactly".
        let has_limit =
            |symbol| facts.iter().any(|fact| fact.symbol == symbol && matches!(fact.claim, Claim::AtMost(_)));
        // Positions that are ruled out are read from left to right, with those of one symbol together.
        let first_ruled_out =
            |symbol| not_at.iter().find(|fact| fact.symbol == symbol).and_then(|fact| fact.claim.position());
        let mut facts = facts.to_vec();
        facts.retain(|fact| !(matches!(fact.claim, Claim::Present | Claim::AtLeast(_)) && has_limit(fact.symbol)));
        facts.sort_by_key(|fact| match fact.claim {
            Claim::At(position) => (0, Some(position), 0),
            Claim::AtLeast(_) | Claim::AtMost(_) => (1, None, fact.symbol),
            Claim::Present => (2, None, fact.symbol),
            Claim::Absent => (3, None, fact.symbol),
            Claim::NotAt(_) => (4, first_ruled_out(fact.symbol), fact.symbol),
        });
        facts.chunk_by(is_alike).map(|alike| self.clause(rules, alike)).collect()
    }

    fn clause(&self, rules: Rules, alike: &[Fact]) -> Text {
        let Some(first) = alike.first() else { return Text::default() };
        let symbol = self.symbol(rules, first.symbol);
        let count = alike.len();
        let symbols = self.all_symbols(rules, alike.iter().map(|fact| fact.symbol));
        match first.claim {
            Claim::Absent => say!(self, "fact-absent", count = count, symbols = symbols),
            Claim::Present => say!(self, "fact-present", count = count, symbols = symbols),
            Claim::AtLeast(least) => say!(self, "fact-at-least", symbol = symbol, times = self.times(least)),
            Claim::AtMost(most) => say!(self, "fact-exactly", symbol = symbol, times = self.times(most)),
            Claim::At(at) => say!(self, "fact-at", symbol = symbol, position = self.position(at)),
            Claim::NotAt(at) if alike.iter().any(|fact| fact.symbol != first.symbol) => {
                say!(self, "fact-none-at", symbols = symbols, position = self.position(at))
            }
            Claim::NotAt(_) => {
                let positions =
                    alike.iter().filter_map(|fact| fact.claim.position()).map(|at| self.position(at)).collect();
                let positions = listed(positions, |first, last| say!(self, "list-or", first = first, last = last));
                say!(self, "fact-not-at", symbol = symbol, positions = positions)
            }
        }
    }

    pub fn times(&self, times: u8) -> Text {
        say!(self, "times", count = usize::from(times), number = self.number(times.into()))
    }

    /// The word "digits" or "colours".
    pub fn pieces(&self, rules: Rules) -> Text {
        match rules.palette() {
            Palette::Digits => say!(self, "digits"),
            Palette::Colours => say!(self, "colours"),
        }
    }

    /// Spells out a number from none to six.
    pub fn number(&self, count: usize) -> Text {
        say!(self, "number", count = count)
    }

    pub fn position(&self, at: u8) -> Text {
        say!(self, "position", number = usize::from(at) + 1)
    }

    pub fn all_of(&self, items: Vec<Text>) -> Text {
        listed(items, |first, last| say!(self, "list-and", first = first, last = last))
    }

    pub fn all_symbols(&self, rules: Rules, symbols: impl IntoIterator<Item = u8>) -> Text {
        self.all_of(symbols.into_iter().map(|symbol| self.symbol(rules, symbol)).collect())
    }

    pub fn symbol(&self, rules: Rules, symbol: u8) -> Text {
        let as_text: String = circle(rules, symbol).into_iter().chain(char::from_digit(symbol.into(), 10)).collect();
        match rules.palette() {
            Palette::Colours if self.words => self.colour(symbol),
            Palette::Digits if self.words => as_text.into(),
            _ => symbol_tile(rules, symbol, as_text.into()),
        }
    }

    /// Shows the positions that are known, and then which symbols are in or out. Gives nothing if nothing is known.
    pub fn known(&self, rules: Rules, known: Summary) -> Vec<Block> {
        if known.symbols == SymbolNotes::NONE {
            return Vec::new();
        }
        let mut blocks = Vec::new();
        if known.places.iter().any(Option::is_some) {
            blocks.push(Block::Line(say!(self, "known-code", code = self.filled_places(rules, known))));
        }
        blocks.extend(self.symbol_notes(rules, known.symbols));
        blocks
    }

    fn filled_places(&self, rules: Rules, known: Summary) -> Text {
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

fn listed(mut items: Vec<Text>, with_last: impl Fn(Text, Text) -> Text) -> Text {
    match items.pop() {
        Some(last) if !items.is_empty() => with_last(Text::join(items, ", "), last),
        only => only.unwrap_or_default(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::in_english;
    use crate::game::Mode;

    #[test]
    fn facts_about_one_position_or_one_symbol_share_a_clause() {
        let said = |facts: [(u8, u8); 2]| {
            let facts = facts.map(|(symbol, position)| Fact { symbol, claim: Claim::NotAt(position) });
            in_english().facts(Mode::Classic.rules(), &facts).plain()
        };
        assert_eq!(said([(5, 0), (7, 0)]), "5 and 7 are not first");
        assert_eq!(said([(5, 0), (5, 2)]), "5 is not first or third");
        assert_eq!(said([(5, 0), (7, 2)]), "5 is not first, and 7 is not third");
    }
}
