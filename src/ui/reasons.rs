//! Why one inference holds, in a single sentence. Each technique has its own.

use super::cited::letter;
use super::{Composer, Text};
use crate::game::{Claim, Clue, Code, Fact, Rules};
use crate::solver::{Basis, Clash, Inference, Part, Tally};

pub struct Reasons<'a> {
    pub ui: &'a Composer<'a>,
    pub rules: Rules,
    pub clues: &'a [Clue],
    pub part: &'a Part,
}

/// What a round's feedback counts.
#[derive(Clone, Copy, PartialEq)]
enum Counted {
    Matches,
    Placed,
    Misplaced,
}

impl Reasons<'_> {
    pub fn sentence(&self) -> Text {
        match &self.part.basis {
            Basis::Inference(inference) => self.inference(*inference),
            Basis::Clash(clash) => self.clash(*clash),
            Basis::Refuted(supposed, _) => say!(self.ui, "why-refuted", fact = self.ui.facts(self.rules, &[*supposed])),
        }
    }

    fn inference(&self, inference: Inference) -> Text {
        let ui = self.ui;
        let length = ui.number(self.rules.length());
        match inference {
            Inference::Marks(round) => say!(ui, "why-marks", row = self.row(round)),
            Inference::Full(Tally::Matches(round)) => self.full(round, Counted::Matches),
            Inference::Full(Tally::Placed(round)) => self.full(round, Counted::Placed),
            Inference::Needs(Tally::Matches(round)) => self.needs(round, Counted::Matches),
            Inference::Needs(Tally::Placed(round)) => self.needs(round, Counted::Placed),
            Inference::RestInPlace(round) => self.rest_in_place(round),
            Inference::Full(Tally::Code) => say!(ui, "why-code-full", length = length),
            Inference::Needs(Tally::Code) => say!(ui, "why-code-needs", length = length),
            Inference::Full(Tally::Position(at)) | Inference::Needs(Tally::Position(at)) => {
                say!(ui, "why-last-symbol", position = ui.position(at))
            }
            Inference::NoPlace { symbol } if self.part.facts.contains(&Fact { symbol, claim: Claim::Absent }) => {
                say!(ui, "why-no-place", symbol = ui.symbol(self.rules, symbol))
            }
            Inference::LastPlace { symbol } | Inference::NoPlace { symbol } => {
                say!(ui, "why-last-place", symbol = ui.symbol(self.rules, symbol))
            }
            Inference::Full(Tally::Unmatched(_)) => self.full_sum(),
            Inference::Needs(Tally::Unmatched(_)) => say!(ui, "why-sum-needs", sum = self.sum()),
            Inference::CompareMatches(first, second) => self.compared(first, second, Counted::Matches),
            Inference::ComparePlaced(first, second) => self.compared(first, second, Counted::Placed),
        }
    }

    fn full(&self, round: usize, counted: Counted) -> Text {
        let row = self.row(round);
        let count = self.count(round, counted);
        let amount = self.amount(count, counted);
        let found = self.sure_to_count(round, counted);
        if count == 0 {
            say!(self.ui, "why-has", row = row, amount = amount)
        } else if found.len() == count {
            say!(self.ui, "why-full-found", row = row, amount = amount, symbols = self.ui.all_of(found))
        } else {
            say!(self.ui, "why-full", row = row, amount = amount, symbols = self.concluded())
        }
    }

    fn needs(&self, round: usize, counted: Counted) -> Text {
        let row = self.row(round);
        let count = self.count(round, counted);
        let amount = self.amount(count, counted);
        let others = self.cannot_count(round, counted);
        let pieces = self.clues[round].guess.symbols().iter();
        // Where a symbol is played twice, it may be needed though more pieces are left than count.
        let has_spare = pieces.filter(|&&symbol| !self.builds_on(symbol, Claim::Absent)).count() > count;
        if counted == Counted::Matches && count == self.rules.length() {
            say!(self.ui, "why-all-matched", row = row)
        } else if others.is_empty() || counted == Counted::Matches && has_spare {
            say!(self.ui, "why-needs", row = row, amount = amount, symbols = self.concluded())
        } else if counted == Counted::Matches {
            say!(self.ui, "why-needs-others", row = row, amount = amount, symbols = self.ui.all_of(others))
        } else {
            say!(self.ui, "why-needs-other-places", row = row, amount = amount, symbols = self.ui.all_of(others))
        }
    }

    fn rest_in_place(&self, round: usize) -> Text {
        let row = self.row(round);
        let count = self.count(round, Counted::Misplaced);
        let are_all = |is_of_kind: fn(Claim) -> bool| self.part.facts.iter().all(|fact| is_of_kind(fact.claim));
        if count > 0 {
            let amount = self.amount(count, Counted::Misplaced);
            let symbols = self.ui.all_of(self.sure_to_count(round, Counted::Misplaced));
            say!(self.ui, "why-rest-in-place", row = row, amount = amount, symbols = symbols)
        } else if are_all(|claim| claim == Claim::Absent) {
            say!(self.ui, "why-would-be-misplaced", row = row, symbols = self.concluded())
        } else if are_all(|claim| matches!(claim, Claim::NotAt(_))) {
            say!(self.ui, "why-nowhere-else", row = row, symbols = self.concluded())
        } else {
            say!(self.ui, "why-in-place", row = row)
        }
    }

    fn sum(&self) -> Text {
        let mut terms = Vec::new();
        for round in self.part.rounds() {
            let row = self.row(round);
            let count = self.count(round, Counted::Matches);
            terms.push(if terms.is_empty() {
                say!(self.ui, "sum-first", row = row, amount = self.amount(count, Counted::Matches))
            } else {
                say!(self.ui, "sum-more", row = row, number = self.ui.number(count))
            });
        }
        self.ui.all_of(terms)
    }

    fn full_sum(&self) -> Text {
        let matches: usize = self.part.rounds().iter().map(|&round| self.count(round, Counted::Matches)).sum();
        if matches == self.rules.length() {
            return say!(self.ui, "why-sum-whole", sum = self.sum());
        }
        // A symbol is named as often as it is known to occur beyond these rows.
        let mut found = Vec::new();
        for symbol in self.rules.symbols().filter(|&symbol| self.builds_on(symbol, Claim::Present)) {
            let repeats =
                (2..=self.rules.length() as u8).filter(|&times| self.builds_on(symbol, Claim::AtLeast(times)));
            let pieces = self.part.rounds().into_iter().flat_map(|round| self.clues[round].guess.symbols());
            let played = pieces.filter(|&&piece| piece == symbol).count();
            found.extend(std::iter::repeat_n(symbol, (1 + repeats.count()).saturating_sub(played)));
        }
        say!(self.ui, "why-sum-full", sum = self.sum(), symbols = self.ui.all_symbols(self.rules, found))
    }

    fn compared(&self, first: usize, second: usize, counted: Counted) -> Text {
        let swapped = |own: usize, other: usize| {
            let own = self.clues[own].guess;
            let positions = differences(own, self.clues[other].guess, counted == Counted::Placed);
            self.ui.all_symbols(self.rules, positions.into_iter().map(|position| own.symbols()[position]))
        };
        let before = self.count(first, counted);
        let after = self.count(second, counted);
        let (way, count) = match after.cmp(&before) {
            std::cmp::Ordering::Greater => ("gains", after - before),
            std::cmp::Ordering::Less => ("loses", before - after),
            std::cmp::Ordering::Equal => ("keeps", after),
        };
        say!(
            self.ui,
            "why-compare",
            first = self.row(first),
            second = self.row(second),
            old = swapped(first, second),
            new = swapped(second, first),
            way = way,
            amount = self.amount(count, counted)
        )
    }

    fn clash(&self, clash: Clash) -> Text {
        let ui = self.ui;
        let way = if matches!(clash, Clash::TooFew(_)) { "few" } else { "many" };
        let (round, counted) = match clash {
            Clash::TooMany(tally) | Clash::TooFew(tally) => match tally {
                Tally::Matches(round) => (round, Counted::Matches),
                Tally::Placed(round) => (round, Counted::Placed),
                Tally::Code | Tally::Unmatched(_) => {
                    return say!(ui, "clash-code", way = way, length = ui.number(self.rules.length()));
                }
                Tally::Position(at) => return say!(ui, "clash-position", position = ui.position(at)),
            },
            Clash::TooManyMisplaced(round) => (round, Counted::Misplaced),
            Clash::NoPlace { symbol } => return say!(ui, "clash-no-place", symbol = ui.symbol(self.rules, symbol)),
        };
        let row = self.row(round);
        let count = self.count(round, counted);
        let amount = self.amount(count, counted);
        let symbols = match clash {
            Clash::TooFew(_) => self.cannot_count(round, counted),
            _ => self.sure_to_count(round, counted),
        };
        if symbols.is_empty() {
            return say!(ui, "clash-count", row = row, amount = amount, way = way);
        }
        let symbols = ui.all_of(symbols);
        match clash {
            Clash::TooFew(Tally::Placed(_)) => say!(ui, "clash-places", row = row, amount = amount, symbols = symbols),
            Clash::TooManyMisplaced(_) if count == 0 => {
                say!(ui, "why-would-be-misplaced", row = row, symbols = symbols)
            }
            _ => say!(ui, "clash-pieces", row = row, amount = amount, way = way, symbols = symbols),
        }
    }

    fn row(&self, round: usize) -> Text {
        letter(self.part.rounds().iter().position(|&cited| cited == round).unwrap_or(0)).into()
    }

    fn count(&self, round: usize, counted: Counted) -> usize {
        let feedback = self.clues[round].feedback;
        match counted {
            Counted::Matches => feedback.matches(),
            Counted::Placed => feedback.placed(),
            Counted::Misplaced => feedback.matches() - feedback.placed(),
        }
    }

    fn amount(&self, count: usize, counted: Counted) -> Text {
        let number = self.ui.number(count);
        match counted {
            Counted::Matches => say!(self.ui, "amount-matches", count = count, number = number),
            Counted::Placed => say!(self.ui, "amount-placed", count = count, number = number),
            Counted::Misplaced => say!(self.ui, "amount-misplaced", count = count, number = number),
        }
    }

    fn sure_to_count(&self, round: usize, counted: Counted) -> Vec<Text> {
        self.pieces(round, |at, symbol| match counted {
            Counted::Matches => self.builds_on(symbol, Claim::Present),
            Counted::Placed => self.builds_on(symbol, Claim::At(at)),
            Counted::Misplaced => self.builds_on(symbol, Claim::Present) && self.builds_on(symbol, Claim::NotAt(at)),
        })
    }

    fn cannot_count(&self, round: usize, counted: Counted) -> Vec<Text> {
        self.pieces(round, |at, symbol| {
            self.builds_on(symbol, if counted == Counted::Placed { Claim::NotAt(at) } else { Claim::Absent })
        })
    }

    /// A symbol is named with its position if the row has it twice, and only one of the two is meant.
    fn pieces(&self, round: usize, is_wanted: impl Fn(u8, u8) -> bool) -> Vec<Text> {
        let row = || (0..).zip(self.clues[round].guess.symbols().iter().copied());
        let mut names = Vec::new();
        for (at, symbol) in row().filter(|&(at, symbol)| is_wanted(at, symbol)) {
            let mut name = self.ui.symbol(self.rules, symbol);
            if row().any(|(other_at, other)| other == symbol && !is_wanted(other_at, other)) {
                name = say!(self.ui, "piece-at", symbol = name, position = self.ui.position(at));
            }
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }

    fn builds_on(&self, symbol: u8, claim: Claim) -> bool {
        self.part.builds_on(self.rules, Fact { symbol, claim })
    }

    /// The symbols that the conclusion is about.
    fn concluded(&self) -> Text {
        let is_concluded = |&symbol: &u8| self.part.facts.iter().any(|fact| fact.symbol == symbol);
        self.ui.all_symbols(self.rules, self.rules.symbols().filter(is_concluded))
    }
}

/// The positions of the pieces of `own` that `other` lacks: in that very position, or anywhere.
pub fn differences(own: Code, other: Code, by_position: bool) -> Vec<usize> {
    let own = own.symbols();
    let other = other.symbols();
    let mut moved: Vec<_> = (0..own.len()).filter(|&position| own[position] != other[position]).collect();
    if by_position {
        return moved;
    }
    for position in moved.clone() {
        if let Some(like) = moved.iter().position(|&kept| own[kept] == other[position]) {
            moved.remove(like);
        }
    }
    moved
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::in_english;
    use crate::game::Mode;
    use crate::solver::explain;
    use crate::testing::clues;

    fn clashes(secret: &str, guesses: &[&str]) -> Vec<String> {
        let rules = Mode::Classic.rules();
        let clues = clues(rules, secret, guesses);
        let parts = explain(rules, &clues).into_iter().flat_map(|deduction| deduction.parts(&clues, &[]));
        let clashes = parts.filter(|part| matches!(part.basis, Basis::Clash(_)));
        clashes
            .map(|part| Reasons { ui: &in_english(), rules, clues: &clues, part: &part }.sentence().plain())
            .collect()
    }

    #[test]
    fn a_clash_over_places_does_not_read_as_if_the_symbols_were_out() {
        assert_eq!(
            clashes("2618", &["2418", "8631"]),
            ["A has one well placed piece, but 8, 6, 3 and 1 can't be well placed there, and that leaves too few."]
        );
        assert_eq!(clashes("5723", &["8631", "3064", "5384", "4780"])[1], "Nothing in A is misplaced, but 4 would be.");
    }
}
