//! Testing the few codes that fit what is known, each against a row that it would get wrong.

use super::count::Finding;
use super::facts::{COPIES, Facts, Known, count, in_position, of_symbol};
use super::{FoundInference, FoundStep, Ladder, Reason, Setting, without_spare};
use crate::game::{Claim, Code, Fact};
use crate::solver::CoachRule;

/// More codes than this are too many to list and test.
const MOST_CODES: usize = 4;

impl Ladder {
    /// Tests the codes that fit what is known, if there are few. The step concludes the positions on which the codes
    /// that pass agree.
    pub(super) fn test_codes(&self, known: Known) -> Option<FoundStep> {
        let codes = self.few_codes(known)?;
        let mut links = Vec::new();
        let mut agreed = Facts::yes(known.open(!COPIES));
        for &code in &codes {
            match self.rows.iter().find(|row| !row.clue.allows(self.rules, code)) {
                Some(row) => {
                    let finding = Finding::outright(Facts::NONE, Facts::NONE);
                    links.push(FoundInference { reason: Reason::Misfit(code), rows: vec![row.index], finding });
                }
                None => agreed = agreed & positions_of(code),
            }
        }
        if agreed.is_empty() || links.len() == codes.len() {
            return None;
        }
        let leaves_few = |facts: &[Fact]| {
            let known = self.start.with(facts.iter().copied().collect());
            self.few_codes(known).as_ref() == Some(&codes)
        };
        links.first_mut()?.finding.premises =
            without_spare(self.in_short(known.facts()), leaves_few).into_iter().collect();
        Some(FoundStep { rule: CoachRule::TestCodes, setting: Setting::Testing(codes), links, gives: agreed })
    }

    /// The codes that fit what is known, whether or not they fit the rows. `None` if there are too many.
    fn few_codes(&self, known: Known) -> Option<Vec<Code>> {
        let mut codes = Vec::new();
        let mut starts = vec![(Code::EMPTY, known)];
        while let Some((start, known)) = starts.pop() {
            let position = start.symbols().len();
            if position == self.rules.length() {
                codes.push(start);
                if codes.len() > MOST_CODES {
                    return None;
                }
                continue;
            }
            for symbol in self.rules.symbols().rev() {
                let place = known.possible(of_symbol(symbol) & in_position(position as u8));
                let next = known.with(Facts::yes(place));
                if place != 0 && count(next.sure(COPIES)) <= self.rules.length() {
                    starts.push((start.with(symbol), next));
                }
            }
        }
        Some(codes)
    }
}

fn positions_of(code: Code) -> Facts {
    (0..).zip(code.symbols()).map(|(position, &symbol)| Fact { symbol, claim: Claim::At(position) }).collect()
}
