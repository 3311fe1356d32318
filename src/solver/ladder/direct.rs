//! The first five techniques, which suppose nothing.

use super::Ladder;
use super::count::Count;
use super::facts::{COPIES, Facts, Known, PLACES, copies_up_to, count, each_bit, in_position, of_symbol, symbol_of};
use super::reason::{Inference, Tally};
use crate::game::{Claim, Clue, Fact, Mark, Rules, Scoring};

/// In a longer game only the latest rounds are added up and compared.
const MOST_COMBINED: usize = 16;

/// The two counts of a clue.
#[derive(Clone, Copy)]
pub struct Round {
    pub matches: Count,
    pub placed: Count,
}

impl Round {
    pub fn new(clue: &Clue) -> Self {
        let mut copies = 0;
        let mut places = 0;
        for (position, &symbol) in (0..).zip(clue.guess.symbols()) {
            places |= of_symbol(symbol) & in_position(position);
            copies |= of_symbol(symbol) & copies_up_to(count(places & of_symbol(symbol)));
        }
        Self {
            matches: Count { bits: copies, wanted: clue.feedback.matches() as i32 },
            placed: Count { bits: places, wanted: clue.feedback.placed() as i32 },
        }
    }

    /// How many pieces of a symbol surely match and cannot be well placed.
    fn misplaced_of(self, symbol: u8, known: Known) -> i32 {
        let bits = of_symbol(symbol);
        (count(known.sure(self.matches.bits & bits)) - count(known.possible(self.placed.bits & bits))).max(0)
    }

    /// How many misplaced pieces are not accounted for. It is negative if too many are.
    pub fn misplaced_left(self, known: Known) -> i32 {
        let sure = each_bit(known.sure(self.matches.bits) & copies_up_to(1)).map(symbol_of);
        self.matches.wanted - self.placed.wanted - sure.map(|symbol| self.misplaced_of(symbol, known)).sum::<i32>()
    }

    fn rest_in_place(self, known: Known) -> Facts {
        if self.misplaced_left(known) > 0 {
            return Facts::NONE;
        }
        let of_one = |symbol: u8| {
            let all = of_symbol(symbol);
            let copies = self.matches.bits & of_symbol(symbol);
            let places = known.possible(self.placed.bits & all);
            let matched = count(known.sure(copies));
            let can_only_be_here = matched <= count(places) && known.possible(all & COPIES & !copies) == 0;
            Facts {
                yes: if matched >= count(places) { places } else { 0 },
                no: copies & !copies_up_to(count(places).max(matched))
                    | if can_only_be_here { all & PLACES & !places } else { 0 },
            }
        };
        each_bit(self.matches.bits & copies_up_to(1)).map(symbol_of).map(of_one).collect()
    }

    /// Two symbols cannot share a position, so if only one position could tell the rounds apart, it holds neither.
    fn placed_alike(self, other: Self, known: Known) -> Facts {
        let differences = known.open(self.placed.bits ^ other.placed.bits);
        let is_one_position = (0..6).any(|position| differences & !in_position(position) == 0);
        let is_level = self.placed.missing(known) == other.placed.missing(known);
        Facts::no(if is_one_position && is_level { differences } else { 0 })
    }
}

/// Every inference that these clues could ever support, from the easiest.
pub fn inferences(rules: Rules, clues: &[Clue], rounds: &[Round]) -> Vec<Inference> {
    let mut all = Vec::new();
    if rules.scoring() == Scoring::Marks {
        all.extend((0..clues.len()).map(Inference::Marks));
    } else {
        for tally in [Tally::Matches, Tally::Placed] {
            all.extend(
                (0..clues.len()).flat_map(|round| [Inference::Full(tally(round)), Inference::Needs(tally(round))]),
            );
        }
        all.extend((0..clues.len()).map(Inference::RestInPlace));
        all.extend(combinations(rounds));
    }
    all.extend([Inference::Full(Tally::Code), Inference::Needs(Tally::Code)]);
    all.extend(rules.symbols().map(|symbol| Inference::LastPlace { symbol }));
    all.extend(rules.symbols().map(|symbol| Inference::NoPlace { symbol }));
    all.extend((0..rules.length() as u8).map(|position| Inference::Needs(Tally::Position(position))));
    all.sort_by_key(|inference| inference.technique(clues));
    all
}

/// Sums of fewer rounds come first, and comparisons of more alike ones.
fn combinations(rounds: &[Round]) -> Vec<Inference> {
    let latest = rounds.len().saturating_sub(MOST_COMBINED)..rounds.len();
    let pairs: Vec<_> = latest.clone().flat_map(|b| (latest.start..b).map(move |a| (a, b))).collect();
    let mut sums: Vec<_> = latest.clone().map(|a| [Some(a), None, None]).collect();
    sums.extend(pairs.iter().map(|&(a, b)| [Some(a), Some(b), None]));
    sums.extend(pairs.iter().flat_map(|&(a, b)| (b + 1..latest.end).map(move |c| [Some(a), Some(b), Some(c)])));

    let mut comparisons = Vec::new();
    for (a, b) in pairs {
        if let Some(swaps) = rounds[a].matches.plain_swaps(rounds[b].matches) {
            comparisons.push((swaps, Inference::CompareMatches(a, b)));
        }
        if let Some(swaps) = rounds[a].placed.plain_swaps(rounds[b].placed) {
            comparisons.push((swaps, Inference::ComparePlaced(a, b)));
        }
    }
    comparisons.sort_by_key(|&(swaps, _)| swaps);

    let sums = sums.into_iter().map(Tally::Unmatched).flat_map(|sum| [Inference::Full(sum), Inference::Needs(sum)]);
    sums.chain(comparisons.into_iter().map(|(_, comparison)| comparison)).collect()
}

impl Ladder<'_> {
    /// `None` for rounds that may have a match in common.
    pub(super) fn count_of(&self, tally: Tally, known: Known) -> Option<Count> {
        let code = Count { bits: COPIES, wanted: self.rules.length() as i32 };
        match tally {
            Tally::Matches(round) => Some(self.rounds[round].matches),
            Tally::Placed(round) => Some(self.rounds[round].placed),
            Tally::Code => Some(code),
            Tally::Position(position) => Some(Count { bits: in_position(position), wanted: 1 }),
            Tally::Unmatched(rounds) => rounds.into_iter().flatten().try_fold(code, |rest, round| {
                let Count { bits, wanted } = self.rounds[round].matches;
                let is_apart = known.possible(bits & !rest.bits) == 0;
                is_apart.then_some(Count { bits: rest.bits & !bits, wanted: rest.wanted - wanted })
            }),
        }
    }

    /// What the inference gives, some of which may be known already.
    pub(super) fn infer(&self, inference: Inference, known: Known) -> Facts {
        self.budget.spend(1);
        match inference {
            Inference::Marks(round) => read_marks(&self.clues[round]),
            Inference::Full(tally) => match (tally, self.count_of(tally, known)) {
                // That no symbol occurs more often than the code has room for is not worth a step.
                (Tally::Code | Tally::Unmatched(_), Some(count)) if count.missing(known) > 0 => Facts::NONE,
                // That a sum leaves no room for one more copy of a symbol that it holds is too hard to see.
                (Tally::Unmatched(_), Some(count)) => count.too_many(known) & Facts::NOTABLE,
                (_, count) => count.map_or(Facts::NONE, |count| count.too_many(known)),
            },
            Inference::Needs(tally) => self.count_of(tally, known).map_or(Facts::NONE, |count| count.needed(known)),
            Inference::RestInPlace(round) => self.rounds[round].rest_in_place(known),
            Inference::LastPlace { symbol } => {
                let places = known.possible(of_symbol(symbol) & PLACES);
                Facts::yes(if count(places) <= count(known.sure(of_symbol(symbol) & COPIES)) { places } else { 0 })
            }
            Inference::NoPlace { symbol } => {
                let places = of_symbol(symbol) & PLACES;
                let further_copies = of_symbol(symbol) & COPIES & !copies_up_to(count(known.sure(places)));
                Facts::no(if known.open(places) == 0 { further_copies } else { 0 })
            }
            Inference::CompareMatches(a, b) => {
                let a = self.rounds[a].matches;
                let b = self.rounds[b].matches;
                a.lead_over(b, known) | b.lead_over(a, known)
            }
            Inference::ComparePlaced(a, b) => {
                let a = self.rounds[a];
                let b = self.rounds[b];
                a.placed.lead_over(b.placed, known) | b.placed.lead_over(a.placed, known) | a.placed_alike(b, known)
            }
        }
    }
}

fn read_marks(clue: &Clue) -> Facts {
    let symbols = clue.guess.symbols();
    let of_one = |(position, (&symbol, mark))| {
        let fact = |claim| Facts::from(Fact { symbol, claim });
        match mark {
            Mark::Placed => fact(Claim::At(position)),
            Mark::Elsewhere => fact(Claim::Present) | fact(Claim::NotAt(position)),
            Mark::Absent => fact(Claim::Absent),
        }
    };
    (0..).zip(symbols.iter().zip(clue.feedback.marks(symbols.len()))).map(of_one).collect()
}
