//! The last two techniques, which suppose something and show it wrong.

use super::facts::{COPIES, FIRST_COPIES, Facts, Known, PLACES, count, each_bit, of_symbol};
use super::reason::{Clash, Inference, Link, Reason, Refutation, Tally};
use super::{Ladder, without_spare};
use crate::game::Scoring;

/// The most steps from a supposition to its clash, and from a case to its own. More cannot be kept in mind.
const LINKS: usize = 3;
const LINKS_IN_A_CASE: usize = 2;

impl Ladder<'_> {
    /// The shortest refutation, where a notable conclusion is worth two links.
    pub(super) fn suppose(&self, known: Known) -> Option<Reason> {
        let inferences = self.still_useful(known);
        let refuted = self.suppositions(known).filter_map(|supposed| self.refute(known, supposed, &inferences, LINKS));
        let length = |refutation: &Refutation| {
            let is_notable = !(Facts::from(refutation.supposed).opposite() & Facts::NOTABLE).is_empty();
            refutation.links.len() + if is_notable { 0 } else { 2 }
        };
        refuted.min_by_key(length).map(Reason::Suppose)
    }

    pub(super) fn try_cases(&self, known: Known) -> Option<Reason> {
        let inferences = self.still_useful(known);
        let played = self.rounds.iter().fold(FIRST_COPIES, |bits, round| bits | round.placed.bits);
        self.suppositions(known).find_map(|supposed| {
            let known = known.with(supposed);
            each_bit(known.open(played)).find_map(|bit| {
                let refute = |case| self.refute(known, case, &inferences, LINKS_IN_A_CASE);
                let [second, first] = [refute(Facts::no(bit))?, refute(Facts::yes(bit))?];
                Some(Reason::Cases { supposed: supposed.first(), cases: [first, second] })
            })
        })
    }

    /// Those whose opposite is notable come first.
    fn suppositions(&self, known: Known) -> impl Iterator<Item = Facts> {
        // A symbol is supposed to occur again only if it is known to occur, or was played twice.
        let next_copies =
            self.rounds.iter().fold(FIRST_COPIES | known.sure(COPIES) << 1, |bits, round| bits | round.matches.bits);
        let copies = known.open(next_copies & COPIES);
        let places = known.open(PLACES);
        let in_order = [
            Facts::yes(copies & FIRST_COPIES),
            Facts::no(copies),
            Facts::no(places),
            Facts::yes(places),
            Facts::yes(copies & !FIRST_COPIES),
        ];
        in_order.into_iter().flat_map(Facts::each)
    }

    fn still_useful(&self, known: Known) -> Vec<Inference> {
        let is_open = |bits| known.open(bits) != 0;

        let is_useful = |inference: &Inference| match *inference {
            // Marks are read already, and a sum is too much to check inside a supposition.
            Inference::Marks(_) | Inference::Full(Tally::Unmatched(_)) | Inference::Needs(Tally::Unmatched(_)) => false,
            Inference::Full(tally) | Inference::Needs(tally) => {
                self.count_of(tally, known).is_some_and(|count| is_open(count.bits))
            }
            Inference::RestInPlace(round) => is_open(self.rounds[round].matches.bits | self.rounds[round].placed.bits),
            Inference::LastPlace { symbol } | Inference::NoPlace { symbol } => is_open(of_symbol(symbol)),
            Inference::CompareMatches(a, b) => is_open(self.rounds[a].matches.bits ^ self.rounds[b].matches.bits),
            Inference::ComparePlaced(a, b) => is_open(self.rounds[a].placed.bits ^ self.rounds[b].placed.bits),
        };
        self.inferences.iter().copied().filter(is_useful).collect()
    }

    /// Draws all that follows at once, then all that follows from that, so that the nearest clash is met first.
    fn refute(&self, known: Known, supposed: Facts, inferences: &[Inference], most_links: usize) -> Option<Refutation> {
        let start = known.with(supposed);
        let mut now = start;
        let mut used = Vec::new();
        for depth in 0.. {
            if self.clash(now).is_some() {
                break;
            }
            if depth == most_links || self.budget.is_spent() {
                return None;
            }
            let before = now;
            used.extend(inferences.iter().filter(|&&inference| !now.learn(self.infer(inference, before)).is_empty()));
            if now == before {
                return None;
            }
        }
        let used = without_spare(used, |used| self.clash_after(start, used.iter().copied()).is_some());
        let clash = self.clash_after(start, used.iter().copied()).filter(|_| used.len() <= most_links)?;
        let links =
            used.into_iter().map(|inference| Link { inference, facts: Vec::new(), premises: Vec::new() }).collect();
        Some(Refutation { supposed: supposed.first(), links, clash, premises: Vec::new() })
    }

    fn clash_after(&self, start: Known, inferences: impl Iterator<Item = Inference>) -> Option<Clash> {
        self.clash(inferences.fold(start, |known, inference| known.with(self.infer(inference, known))))
    }

    /// The clash that the refutation leads to from this knowledge, if it leads to one.
    pub(super) fn follow(&self, refutation: &Refutation, known: Known) -> Option<Clash> {
        let start = known.with(refutation.supposed.into());
        self.clash_after(start, refutation.links.iter().map(|link| link.inference))
    }

    fn clash(&self, known: Known) -> Option<Clash> {
        let counted = if self.rules.scoring() == Scoring::Marks { 0 } else { self.rounds.len() };
        let of_rounds = (0..counted).flat_map(|round| [Tally::Matches(round), Tally::Placed(round)]);
        let positions = (0..self.rules.length() as u8).map(|position| Clash::TooFew(Tally::Position(position)));
        (of_rounds.chain([Tally::Code]).flat_map(|tally| [Clash::TooMany(tally), Clash::TooFew(tally)]))
            .chain((0..counted).map(Clash::TooManyMisplaced))
            .chain(self.rules.symbols().map(|symbol| Clash::NoPlace { symbol }))
            .chain(positions)
            .find(|&clash| self.shows(clash, known))
    }

    pub(super) fn shows(&self, clash: Clash, known: Known) -> bool {
        self.budget.spend(1);
        match clash {
            Clash::TooMany(tally) => self.count_of(tally, known).is_some_and(|count| count.missing(known) < 0),
            Clash::TooFew(tally) => self.count_of(tally, known).is_some_and(|count| count.spare(known) < 0),
            Clash::TooManyMisplaced(round) => self.rounds[round].misplaced_left(known) < 0,
            Clash::NoPlace { symbol } => {
                count(known.sure(of_symbol(symbol) & COPIES)) > count(known.possible(of_symbol(symbol) & PLACES))
            }
        }
    }
}
