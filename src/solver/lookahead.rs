//! Judging the most promising guesses by playing them out against every candidate.

use super::columns::{Class, Columns, winning_class};
use super::estimate::{Cost, Estimator, GUESS, least_cost};
use super::position::Position;
use crate::game::{Code, Rules};

/// A candidate, by its place in the position's list.
type Index = u16;

/// How many guesses are tried at each later turn: a quick pass, then a closer one.
const WIDTHS: [usize; 2] = [1, 4];

/// The budget was spent before the answer was known.
struct OutOfWork;

pub struct Lookahead {
    rules: Rules,
    /// For each guess of the pool, the class of each candidate. The candidates' own rows come first.
    table: Vec<Class>,
    candidates: usize,
    attempts_left: usize,
    /// One for each depth reached so far.
    estimators: Vec<Estimator>,
    win: Class,
    work_left: usize,
    width: usize,
}

impl Lookahead {
    /// Later guesses are taken from the candidates and `probes`.
    pub fn new(position: &Position, probes: &[Code], work: usize) -> Self {
        let (rules, candidates) = (position.rules(), position.candidates());
        let mut columns = Columns::new(rules, candidates);
        let mut table = Vec::with_capacity((candidates.len() + probes.len()) * candidates.len());
        for &guess in candidates.iter().chain(probes) {
            table.extend_from_slice(columns.score(guess));
        }
        Self {
            rules,
            table,
            candidates: candidates.len(),
            attempts_left: position.attempts_left(),
            estimators: Vec::new(),
            win: winning_class(rules),
            work_left: work,
            width: 1,
        }
    }

    /// The place of the cheapest among the first `count` probes, of as many as the work allows.
    pub fn best_probe(mut self, count: usize) -> usize {
        let all: Vec<Index> = (0..).take(self.candidates).collect();
        let mut best = (Cost::MAX, 0);
        for width in WIDTHS {
            self.width = width;
            for probe in 0..count {
                match self.play(self.candidates + probe, &all, 0, best.0) {
                    Ok(cost) => best = best.min((cost, probe)),
                    Err(OutOfWork) => return best.1,
                }
            }
        }
        best.1
    }

    fn row(&self, guess: usize) -> &[Class] {
        &self.table[guess * self.candidates..][..self.candidates]
    }

    /// The cost of finding each of `codes`, starting with `guess`; `Cost::MAX` if not below `bound`.
    fn play(&mut self, guess: usize, codes: &[Index], depth: usize, bound: Cost) -> Result<Cost, OutOfWork> {
        let row = self.row(guess);
        let class = |code: &Index| row[usize::from(*code)];
        let mut rest: Vec<_> = codes.iter().copied().filter(|code| class(code) != self.win).collect();
        rest.sort_by_key(class);
        let parts: Vec<_> = rest.chunk_by(|a, b| class(a) == class(b)).collect();

        let floors: Cost = parts.iter().map(|part| self.floor(part.len(), depth + 1)).sum();
        let mut cost = codes.len() as Cost * GUESS + floors;
        for part in parts {
            if cost >= bound {
                break;
            }
            cost += self.solve(part, depth + 1)? - self.floor(part.len(), depth + 1);
        }
        Ok(if cost < bound { cost } else { Cost::MAX })
    }

    fn floor(&self, size: usize, depth: usize) -> Cost {
        least_cost(size, self.attempts_left.saturating_sub(depth))
    }

    /// The least cost found for `codes`, which are in ascending order.
    fn solve(&mut self, codes: &[Index], depth: usize) -> Result<Cost, OutOfWork> {
        let floor = self.floor(codes.len(), depth);
        if codes.len() <= 2 || depth + 1 >= self.attempts_left {
            return Ok(floor);
        }
        while self.estimators.len() < depth {
            let attempts_left = self.attempts_left - self.estimators.len() - 1;
            self.estimators.push(Estimator::new(self.rules, self.candidates, attempts_left));
        }

        let mut ranked = Vec::new();
        for &code in codes {
            let estimate = self.estimate(code.into(), codes, depth)?;
            if self.tells_apart(code.into(), codes) {
                return Ok(floor);
            }
            ranked.push((estimate, usize::from(code)));
        }
        // In a hard game most of the pool would go against a later clue, so only the codes themselves are tried.
        let pool = 0..if self.rules.is_hard() { 0 } else { self.table.len() / self.candidates };
        for guess in pool.filter(|&guess| codes.binary_search(&(guess as Index)).is_err()) {
            ranked.push((self.estimate(guess, codes, depth)?, guess));
        }
        let width = self.width.min(ranked.len() - 1);
        ranked.select_nth_unstable(width);
        ranked.truncate(width);
        ranked.sort_unstable();

        let mut best = Cost::MAX;
        for (_, guess) in ranked {
            best = best.min(self.play(guess, codes, depth, best)?);
        }
        Ok(best)
    }

    fn estimate(&mut self, guess: usize, codes: &[Index], depth: usize) -> Result<Cost, OutOfWork> {
        self.work_left = self.work_left.checked_sub(codes.len() + 4).ok_or(OutOfWork)?;
        let row = &self.table[guess * self.candidates..][..self.candidates];
        Ok(self.estimators[depth - 1].cost(codes.iter().map(|&code| row[usize::from(code)])))
    }

    fn tells_apart(&self, guess: usize, codes: &[Index]) -> bool {
        let row = self.row(guess);
        let class = |code: &Index| row[usize::from(*code)];
        codes.iter().enumerate().all(|(at, a)| codes[..at].iter().all(|b| class(a) != class(b)))
    }
}
