//! Branch and bound for the strategy that finds a set of codes at the least total cost.

use std::collections::{BTreeMap, BinaryHeap, HashMap, HashSet};

use super::budget::Budget;
use super::columns::{CLASSES, Class, Columns};
use super::estimate::{Cost, Estimator, GUESS, LOSS, least_cost};
use crate::game::{Code, MAX_LENGTH, Rules};

/// A code, by its place in the search's list.
pub type Index = u16;

/// Up to this many codes, comparing them in pairs ranks the guesses faster than counting their parts.
const SMALL_SET: usize = 48;
/// What it costs to put a code into its part, in pairs of guess and code.
const SPLITTING_WORK: usize = 24;
/// What it costs to set a ranking up, in guesses.
const RANKING_OVERHEAD: usize = 64;
/// How many guesses are compared at a time, so that the sums stay in the processor's cache.
const BATCH: usize = 1024;
/// How many results are remembered before starting afresh.
const REMEMBERED: usize = 5_000_000;

/// How many of the most promising guesses are tried for a set.
#[derive(Clone, Copy)]
pub struct Breadth {
    pub large_sets: usize,
    pub small_sets: usize,
}

impl Breadth {
    /// Every guess is tried, so the result is exact. That is affordable only for a few codes.
    pub const FULL: Self = Self { large_sets: usize::MAX, small_sets: usize::MAX };
}

#[derive(Clone, Copy)]
pub struct CostedGuess {
    pub cost: Cost,
    pub guess: Code,
}

pub struct Search {
    rules: Rules,
    /// The codes come first, so that a code's index is its index as a guess too.
    guesses: Vec<Code>,
    /// For each code, the part that it falls into under each guess.
    parts: Vec<Vec<u8>>,
    breadth: Breadth,
    /// For a set and the attempts left: its best choice, or a cost that no choice is below.
    known: HashMap<(Vec<Index>, usize), Result<CostedGuess, Cost>>,
    /// The guesses that led to the present set, which in a hard game limit the next.
    played: Vec<Code>,
    /// The work that is left, in pairs of guess and code. Once it is spent, no more guesses are tried.
    budget: Budget,
    /// In a hard game nearly every other guess would go against a clue, so a quick search leaves them out.
    tries_only_codes: bool,
}

impl Search {
    /// Sets up a search for `codes`. No guess may split them into more than 256 parts.
    pub fn new(rules: Rules, codes: &[Code], probes: &[Code], breadth: Breadth) -> Self {
        let guesses = [codes, probes].concat();
        let mut columns = Columns::new(rules, codes);
        let mut parts = vec![vec![0; guesses.len()]; codes.len()];
        let mut numbers = [None; CLASSES];
        for (index, &guess) in guesses.iter().enumerate() {
            let classes = columns.score(guess);
            let mut count = 0u8;
            for (row, &class) in parts.iter_mut().zip(classes) {
                row[index] = *numbers[usize::from(class)].get_or_insert_with(|| {
                    count = count.wrapping_add(1);
                    count
                });
            }
            classes.iter().for_each(|&class| numbers[usize::from(class)] = None);
        }
        let known = HashMap::new();
        let budget = Budget::new(usize::MAX);
        Self { rules, guesses, parts, breadth, known, played: Vec::new(), budget, tries_only_codes: false }
    }

    /// Plays out each of the `first` guesses against all the codes, ever more broadly while the budget lasts.
    pub fn best_of(
        mut self,
        first: &[Code],
        attempts: usize,
        breadths: &[Breadth],
        budget: &Budget,
    ) -> Option<CostedGuess> {
        let all: Vec<Index> = (0..).take(self.parts.len()).collect();
        let mut first: Vec<_> =
            first.iter().filter_map(|code| self.guesses.iter().position(|guess| guess == code)).collect();
        let mut best: Option<CostedGuess> = None;
        budget.spend(all.len() * self.guesses.len() * 2);
        self.budget = Budget::new(budget.left());
        self.tries_only_codes = self.rules.is_hard();
        for &breadth in breadths {
            self.breadth = breadth;
            self.known.clear();
            for place in 0..first.len() {
                if let Some(cost) = self.play(first[place], &all, attempts, best.map_or(Cost::MAX, |best| best.cost)) {
                    best = Some(CostedGuess { cost, guess: self.guesses[first[place]] });
                    // The next pass begins with the best, since that gives the tightest bound.
                    first[..=place].rotate_right(1);
                }
            }
        }
        budget.spend(budget.left() - self.budget.left());
        best
    }

    pub fn code(&self, index: Index) -> Code {
        self.guesses[usize::from(index)]
    }

    /// The best guess found for `codes`, which are in ascending order. `None` if none costs less than `bound`.
    pub fn best(&mut self, codes: &[Index], attempts: usize, bound: Cost) -> Option<CostedGuess> {
        if let Some(choice) = self.obvious(codes, attempts) {
            return Some(choice).filter(|choice| choice.cost < bound);
        }
        let key = (codes.to_vec(), attempts);
        match self.known.get(&key).filter(|_| self.tries_only_codes || !self.rules.is_hard()) {
            Some(&Ok(choice)) => return Some(choice).filter(|choice| choice.cost < bound),
            Some(&Err(at_least)) if at_least >= bound => return None,
            _ => {}
        }
        let mut best: Option<CostedGuess> = None;
        for (at_least, guess) in self.promising(codes, attempts, bound) {
            let bound = best.map_or(bound, |best| best.cost);
            if at_least < bound
                && let Some(cost) = self.play(guess, codes, attempts, bound)
            {
                best = Some(CostedGuess { cost, guess: self.guesses[guess] });
            }
        }
        if self.known.len() >= REMEMBERED {
            self.known.clear();
        }
        self.known.insert(key, best.ok_or(bound));
        best
    }

    /// Finds one of the codes that tells so many of the others apart that no probe could do better.
    fn obvious(&self, codes: &[Index], attempts: usize) -> Option<CostedGuess> {
        let least = least_cost(codes.len(), attempts);
        if codes.len() <= 2 || attempts <= 1 {
            return Some(CostedGuess { cost: least, guess: self.code(*codes.first()?) });
        }
        let shared_answers = |guess: Index| {
            let mut seen = [false; 256];
            let part = |&code: &Index| usize::from(self.parts[usize::from(code)][usize::from(guess)]);
            codes.iter().map(part).filter(|&part| std::mem::replace(&mut seen[part], true)).take(2).count()
        };
        let (shared, guess) = codes.iter().map(|&guess| (shared_answers(guess), guess)).min()?;
        // Two codes with one answer cost one more guess, as a probe does, but may need a third attempt.
        (shared == 0 || shared == 1 && attempts >= 3)
            .then(|| CostedGuess { cost: least + shared as Cost * GUESS, guess: self.code(guess) })
    }

    /// The cost of finding each of `codes`, starting with this guess. `None` if it is not below `bound`.
    fn play(&mut self, guess: usize, codes: &[Index], attempts: usize, bound: Cost) -> Option<Cost> {
        if self.budget.is_spent() {
            return None;
        }
        self.budget.spend(codes.len() * SPLITTING_WORK);
        let part = |code: &Index| self.parts[usize::from(*code)][guess];
        let mut rest: Vec<_> = codes.iter().copied().filter(|&code| usize::from(code) != guess).collect();
        rest.sort_by_key(part);
        let mut parts: Vec<_> = rest.chunk_by(|a, b| part(a) == part(b)).collect();
        if parts.first().is_some_and(|part| part.len() == codes.len()) {
            return None;
        }
        // The small parts are quick, and leave a tight bound for the large ones.
        parts.sort_by_key(|part| part.len());
        let least = |part: &[Index]| least_cost(part.len(), attempts - 1);
        let at_least = codes.len() as Cost * GUESS + parts.iter().map(|part| least(part)).sum::<Cost>();
        self.played.push(self.guesses[guess]);
        let cost = parts.into_iter().try_fold(at_least, |cost, part| {
            let others = cost - least(part);
            Some(others + self.best(part, attempts - 1, bound.checked_sub(others)?)?.cost)
        });
        self.played.pop();
        cost.filter(|&cost| cost < bound)
    }

    /// The guesses to try, best first, each with a cost that it cannot be below.
    fn promising(&self, codes: &[Index], attempts: usize, bound: Cost) -> Vec<(Cost, usize)> {
        if codes.len() > SMALL_SET || self.tries_only_codes {
            return self.promising_by_estimate(codes, attempts);
        }
        self.budget.spend(self.guesses.len() * (1 + codes.len() * (codes.len() + 8) / 48));
        let (extra_guesses, weights) = self.compare_in_pairs(codes);
        let at_least = |guess: usize| {
            let extra = Cost::from(extra_guesses[guess]);
            // With one attempt to follow, each code that shares its answer with an earlier one is lost.
            let losses = if attempts == 2 { extra.saturating_sub(1) } else { 0 };
            least_cost(codes.len(), attempts) + extra * GUESS + losses * LOSS
        };
        let mut best = BinaryHeap::new();
        let mut cut_off = u16::MAX;
        for (guess, &weight) in weights.iter().enumerate() {
            if weight < cut_off && at_least(guess) < bound && self.is_legal(guess, codes) {
                best.push((weight, guess));
                if best.len() > self.breadth.small_sets {
                    cut_off = best.pop().map_or(cut_off, |(weight, _)| weight);
                }
            }
        }
        best.into_sorted_vec().into_iter().map(|(_, guess)| (at_least(guess), guess)).collect()
    }

    /// For each guess: how many guesses it must cost beyond the least, and a weight that ranks it.
    fn compare_in_pairs(&self, codes: &[Index]) -> (Vec<u8>, Vec<u16>) {
        // A code that shares its answer costs a whole guess more, and about an eighth for each that it shares it with.
        const WHOLE_GUESS: u16 = 8;
        let mut extra = vec![1u8; self.guesses.len()];
        let mut weights = vec![WHOLE_GUESS; self.guesses.len()];
        for &code in codes {
            extra[usize::from(code)] = 0;
            weights[usize::from(code)] = 0;
        }
        for (batch, (extra, weights)) in extra.chunks_mut(BATCH).zip(weights.chunks_mut(BATCH)).enumerate() {
            let row = |code: Index| &self.parts[usize::from(code)][batch * BATCH..];
            for (place, &code) in codes.iter().enumerate().skip(1) {
                let mut shares = [0u8; BATCH];
                for &earlier in &codes[..place] {
                    for ((shares, own), other) in shares.iter_mut().zip(row(code)).zip(row(earlier)) {
                        *shares = shares.wrapping_add(u8::from(own == other));
                    }
                }
                for ((extra, weight), &shares) in extra.iter_mut().zip(weights.iter_mut()).zip(&shares) {
                    *extra = extra.wrapping_add(shares.min(1));
                    *weight = weight.wrapping_add(WHOLE_GUESS * u16::from(shares.min(1)) + u16::from(shares));
                }
            }
        }
        (extra, weights)
    }

    fn promising_by_estimate(&self, codes: &[Index], attempts: usize) -> Vec<(Cost, usize)> {
        let set: Vec<_> = codes.iter().map(|&code| self.code(code)).collect();
        let legal: Vec<usize> = if self.tries_only_codes {
            codes.iter().copied().map(usize::from).collect()
        } else {
            (0..self.guesses.len()).filter(|&guess| self.is_legal(guess, codes)).collect()
        };
        let guesses: Vec<_> = legal.iter().map(|&guess| self.guesses[guess]).collect();
        let breadth = if codes.len() > SMALL_SET { self.breadth.large_sets } else { self.breadth.small_sets };
        self.budget.spend((guesses.len() + RANKING_OVERHEAD) * (codes.len() + 16));
        rank(self.rules, &set, &guesses, attempts).take(breadth).map(|place| (0, legal[place])).collect()
    }

    fn is_legal(&self, guess: usize, codes: &[Index]) -> bool {
        let fits = |&played: &Code| {
            self.rules.score(self.guesses[guess], played) == self.rules.score(self.code(codes[0]), played)
        };
        !self.rules.is_hard() || self.played.iter().all(fits)
    }
}

/// The places of the guesses by their estimated cost. Guesses with one estimate and one shape are nearly always the
/// same by symmetry, so the first stands for them all.
pub fn rank(rules: Rules, codes: &[Code], guesses: &[Code], attempts: usize) -> impl Iterator<Item = usize> {
    let mut columns = Columns::new(rules, codes);
    let mut estimator = Estimator::new(rules, codes.len(), attempts);
    let costs = guesses.iter().map(|&guess| estimator.cost(columns.score(guess).iter().copied()));
    let mut ranked: Vec<(Cost, usize)> = costs.zip(0..).collect();
    ranked.sort_unstable();
    let mut shapes = HashSet::new();
    (0..ranked.len()).filter_map(move |rank| {
        let (cost, place) = ranked[rank];
        let is_tied = ranked[rank.saturating_sub(1)..].iter().take(3).filter(|&&(other, _)| other == cost).count() > 1;
        (!is_tied || shapes.insert((cost, shape(codes, columns.score(guesses[place]))))).then_some(place)
    })
}

/// A digest of how many codes have each part, position and symbol. Swapping symbols or positions leaves it as it is,
/// and it tells apart guesses whose parts only happen to have the same sizes.
fn shape(codes: &[Code], classes: &[Class]) -> u64 {
    let mut parts = BTreeMap::<Class, [[u32; 10]; MAX_LENGTH]>::new();
    let mut digest = 0u64;
    for (code, &class) in codes.iter().zip(classes) {
        let part = parts.entry(class).or_default();
        for (position, &symbol) in code.symbols().iter().enumerate() {
            let count = &mut part[position][usize::from(symbol)];
            *count += 1;
            digest = digest.wrapping_add(u64::from(*count).pow(3));
        }
    }
    digest
}
