//! Which facts each set of clues proves, found by looking at every code.

use std::cmp::Reverse;

use super::columns::Columns;
use super::position::Position;
use crate::game::{Clue, Code, Fact, Rules};

/// Every subset of the clues is tried, so a longer game is reasoned from those that narrowed it most.
pub const MOST_CLUES: usize = 14;

/// Codes are scored this many at a time, to keep the largest game's memory small.
const BATCH: usize = 4096;

/// A bit for each clue of the evidence.
pub type ClueSet = u16;

/// A bit for each of the 64 sets of positions that one symbol can have in a code.
type Placings = u64;

pub struct Evidence {
    rules: Rules,
    /// The round of each clue.
    rounds: Vec<usize>,
    /// The codes that no assumed fact rules out, each with the clues that it fits.
    codes: Vec<(Code, ClueSet)>,
}

/// For each set of clues and each symbol, its placings in the codes that fit all of those clues.
pub struct Proofs(Vec<[Placings; 10]>);

impl Evidence {
    pub fn new(rules: Rules, clues: &[Clue]) -> Self {
        let (rounds, secrets) = (most_telling_rounds(rules, clues), rules.secrets());
        let with_class = |(bit, &round): (usize, &usize)| {
            let clue = clues[round];
            let fitting = secrets.iter().find(|&&code| clue.allows(rules, code))?;
            Some((bit, clue.guess, Columns::new(rules, &[*fitting]).score(clue.guess)[0]))
        };
        let wanted: Vec<_> = rounds.iter().enumerate().filter_map(with_class).collect();
        let mut codes: Vec<_> = secrets.iter().map(|&code| (code, 0)).collect();
        for (batch, secrets) in codes.chunks_mut(BATCH).zip(secrets.chunks(BATCH)) {
            let mut columns = Columns::new(rules, secrets);
            for &(bit, guess, wanted) in &wanted {
                for ((_, fits), &class) in batch.iter_mut().zip(columns.score(guess)) {
                    *fits |= ClueSet::from(class == wanted) << bit;
                }
            }
        }
        Self { rules, rounds, codes }
    }

    pub fn rounds(&self, clues: ClueSet) -> impl Iterator<Item = usize> {
        self.rounds.iter().enumerate().filter(move |(bit, _)| clues >> bit & 1 == 1).map(|(_, &round)| round)
    }

    /// Takes the fact as known from now on.
    pub fn assume(&mut self, fact: Fact) {
        self.codes.retain(|&(code, _)| fact.holds(code));
    }

    /// What the clues prove, together with the facts assumed so far.
    pub fn proofs(&self) -> Proofs {
        let mut seen = vec![[0; 10]; 1 << self.rounds.len()];
        for &(code, fits) in &self.codes {
            for (placings, positions) in seen[usize::from(fits)].iter_mut().zip(code.positions()) {
                *placings |= 1 << positions;
            }
        }
        // A code that fits a set of clues fits each of its subsets.
        for clue in (0..self.rounds.len()).map(|bit| 1 << bit) {
            for set in (0..seen.len()).filter(|set| set & clue == 0) {
                let with_clue = seen[set | clue];
                seen[set].iter_mut().zip(with_clue).for_each(|(placings, more)| *placings |= more);
            }
        }
        Proofs(seen)
    }

    /// The fact that a person would see next, among those that `proof` gives clues for: the one with the fewest
    /// clues, and then the one that rules out the most codes. A fact that rules out none is not news.
    pub fn next_fact(&self, proof: impl Fn(Fact) -> Option<ClueSet>) -> Option<(Fact, ClueSet)> {
        let mut counts = [[0usize; 64]; 10];
        for &(code, _) in &self.codes {
            for (counts, positions) in counts.iter_mut().zip(code.positions()) {
                counts[usize::from(positions)] += 1;
            }
        }
        let ranked = Fact::all(self.rules).filter_map(|fact| {
            let counts = (0..).zip(counts[usize::from(fact.symbol)]);
            let ruled_out: usize = counts.filter(|&(positions, _)| !fact.claim.holds(positions)).map(|(_, n)| n).sum();
            let clues = (ruled_out > 0).then(|| proof(fact)).flatten()?;
            Some(((clues.count_ones(), Reverse(ruled_out)), (fact, clues)))
        });
        ranked.min_by_key(|&(rank, _)| rank).map(|(_, next)| next)
    }
}

impl Proofs {
    pub fn proves(&self, clues: ClueSet, fact: Fact) -> bool {
        self.0[usize::from(clues)][usize::from(fact.symbol)] & placings_against(fact) == 0
    }

    /// `None` if the fact does not follow from all the clues together.
    pub fn fewest_clues(&self, fact: Fact) -> Option<ClueSet> {
        let against = placings_against(fact);
        let proves = |placings: &[Placings; 10]| placings[usize::from(fact.symbol)] & against == 0;
        self.0.last().filter(|placings| proves(placings))?;
        let proofs = (0..).zip(&self.0).filter(|(_, placings)| proves(placings));
        proofs.map(|(clues, _)| clues).min_by_key(|clues: &ClueSet| clues.count_ones())
    }
}

fn placings_against(fact: Fact) -> Placings {
    (0..64).filter(|&positions| !fact.claim.holds(positions)).map(|positions| 1 << positions).sum()
}

fn most_telling_rounds(rules: Rules, clues: &[Clue]) -> Vec<usize> {
    let mut rounds: Vec<_> = (0..clues.len()).collect();
    if clues.len() > MOST_CLUES {
        let mut position = Position::new(rules, &[]);
        let share_left = |&clue: &Clue| {
            let before = position.candidates().len().max(1);
            position = position.after(clue);
            position.candidates().len() as f64 / before as f64
        };
        let shares_left: Vec<_> = clues.iter().map(share_left).collect();
        rounds.sort_by(|&a, &b| shares_left[a].total_cmp(&shares_left[b]));
        rounds.truncate(MOST_CLUES);
        rounds.sort_unstable();
    }
    rounds
}
