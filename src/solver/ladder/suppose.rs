//! Supposing something, and following it to a row that then fails.

use strum::VariantArray;

use super::count::CountedRow;
use super::facts::{FIRST_COPIES, Facts, Known, PLACES};
use super::{Clash, FoundInference, FoundStep, Ladder, Reason, Setting};
use crate::game::{Difficulty, Scoring};
use crate::solver::CoachRule;

/// The most links from a supposition to the row that fails. More cannot be kept in mind.
const MOST_LINKS: usize = 2;

impl Ladder {
    /// Finds the supposition that fails in the fewest steps. It first supposes that a symbol is in or out, and then
    /// that a piece is well placed.
    pub(super) fn suppose(&self, known: Known) -> Option<FoundStep> {
        if self.rules.scoring() == Scoring::Marks {
            return None;
        }
        let rows = self.latest_rows();
        let played = known.open(rows.iter().fold(0, |bits, row| bits | row.in_code.bits | row.placed.bits));
        let symbols = played & FIRST_COPIES;
        let shortest = |suppositions: Facts| {
            (0..=MOST_LINKS).find_map(|links| {
                suppositions.each().find_map(|supposed| {
                    let links = self.way_to_clash(rows, known.with(supposed), links)?;
                    let setting = Setting::Supposing(supposed.first());
                    Some(FoundStep { rule: CoachRule::Suppose, setting, links, gives: supposed.opposite() })
                })
            })
        };
        shortest(Facts { yes: symbols, no: symbols }).or_else(|| shortest(Facts::yes(played & PLACES)))
    }

    /// Finds `links` uses of the easy rules that lead to a row that fails.
    fn way_to_clash(&self, rows: &[CountedRow], known: Known, links: usize) -> Option<Vec<FoundInference>> {
        if links == 0 {
            return rows.iter().find_map(|row| clash(row, known)).map(|clash| vec![clash]);
        }
        let easy = CoachRule::VARIANTS.iter().filter(|rule| rule.difficulty() == Difficulty::Easy);
        easy.flat_map(|&rule| self.uses(rule, rows, known)).find_map(|link| {
            let mut way = self.way_to_clash(rows, known.with(link.finding.gives), links - 1)?;
            way.insert(0, link);
            Some(way)
        })
    }
}

fn clash(row: &CountedRow, known: Known) -> Option<FoundInference> {
    let clashes = [
        (Clash::MoreIn, row.in_code.too_many(known)),
        (Clash::FewerIn, row.in_code.too_few(known)),
        (Clash::MorePlaced, row.placed.too_many(known)),
        (Clash::FewerPlaced, row.placed.too_few(known)),
    ];
    let (clash, finding) = clashes.into_iter().find_map(|(clash, finding)| Some((clash, finding?)))?;
    Some(FoundInference { reason: Reason::Clash(clash), rows: vec![row.index], finding })
}
