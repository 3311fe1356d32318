//! Judging one guess, apart from its luck.

use std::cmp::Ordering;

use super::columns::{CLASSES, Columns, winning_class};
use super::estimate::cost_of_parts;
use super::{Hindsight, Narrowing, Position};
use crate::game::{Clue, Code, Rules};

const EXCELLENT: f64 = 0.97;
/// Below this, the review names a better guess.
const GOOD: f64 = 0.85;
const FAIR: f64 = 0.6;

/// Up to this many possible codes are listed.
const LISTED: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The guess was the one code left.
    Deduced,
    Excellent,
    Good,
    /// The guess could not be the secret, but was worth making for what it would tell.
    GoodProbe,
    Fair,
    Weak,
    /// The guess could not win, and its answer could be of no use.
    Wasted,
}

/// Why the bot's guess was better, in numbers that a player can check.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advantage {
    /// The bot's guess tells all the codes apart. `own` is the most codes that the player's guess could have left.
    TellsAllApart {
        own: usize,
    },
    LeavesFewerAtWorst {
        better: usize,
        own: usize,
    },
    LeavesFewerOnAverage {
        better: f64,
        own: f64,
    },
    HasMoreAnswers {
        better: usize,
        own: usize,
    },
    CouldWin,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Judged {
    pub row: usize,
    pub step: Narrowing,
    pub verdict: Verdict,
    /// The bot's guess, where that was clearly better.
    pub better: Option<(Code, Advantage)>,
    /// What could have been known before the guess. It is worked out only for a guess that has a page to itself.
    pub hindsight: Option<Hindsight>,
    /// The codes possible before the guess, if they were few.
    pub possible: Vec<Code>,
    /// How good the guess was, from 0 for one that tells nothing to 1 for one as good as the bot's.
    pub(super) quality: f64,
    /// The share of secrets that would have left more codes, ties counting half.
    /// `None` where every secret gives the same answer.
    pub(super) luck: Option<f64>,
}

impl Judged {
    /// Judges the guess in this row for its own page. Gives `None` if the game has no such row.
    pub fn of_row(rules: Rules, clues: &[Clue], row: usize) -> Option<Self> {
        let &clue = clues.get(row)?;
        let position = Position::new(rules, &clues[..row]);
        let judged =
            Self::new(&position, &mut Columns::new(rules, position.candidates()), clue, position.hint()?.guess);
        Some(Self { hindsight: Some(Hindsight::of(rules, &clues[..row], clue.guess)), ..judged })
    }

    /// Judges a guess against `best`, which is the guess that a hint gives. `columns` must hold the position's
    /// candidates.
    pub(super) fn new(position: &Position, columns: &mut Columns, clue: Clue, best: Code) -> Self {
        let candidates = position.candidates();
        let is_possible = position.is_candidate(clue.guess);
        let [own, of_best] = [clue.guess, best].map(|guess| Split::new(position, columns, guess));
        let quality = if clue.guess == best { 1.0 } else { own.quality(&of_best, position) };
        let verdict = match (is_possible, quality) {
            (true, _) if candidates.len() == 1 => Verdict::Deduced,
            (false, GOOD..) => Verdict::GoodProbe,
            (_, EXCELLENT..) => Verdict::Excellent,
            (_, GOOD..) => Verdict::Good,
            (_, FAIR..) => Verdict::Fair,
            (_, ..=0.0) => Verdict::Wasted,
            _ => Verdict::Weak,
        };
        let is_idle = own.answers() == 1;
        let fitting = candidates.iter().filter(|&&code| clue.allows(position.rules(), code));
        let after = if is_idle { candidates.len() } else { fitting.count() };
        let advantage = (quality < GOOD).then(|| of_best.advantage_over(&own, position)).flatten();
        Self {
            row: position.clues().len(),
            step: Narrowing { clue, before: candidates.len(), after },
            verdict,
            better: advantage.map(|advantage| (best, advantage)),
            hindsight: None,
            possible: if candidates.len() <= LISTED { candidates.into() } else { Vec::new() },
            quality,
            luck: own.luck(if clue.wins() { 0 } else { after }),
        }
    }
}

/// Gives how many codes the guess leaves on average. `columns` must hold the position's candidates.
pub(super) fn codes_left_on_average(position: &Position, columns: &mut Columns, guess: Code) -> f64 {
    Split::new(position, columns, guess).average()
}

/// How a guess divides the possible codes by its answer.
struct Split {
    /// How many codes each answer leaves, apart from a win.
    parts: Vec<usize>,
    can_win: bool,
}

impl Split {
    fn new(position: &Position, columns: &mut Columns, guess: Code) -> Self {
        let mut sizes = [0; CLASSES];
        for &class in columns.score(guess) {
            sizes[usize::from(class) % CLASSES] += 1;
        }
        let can_win = std::mem::take(&mut sizes[usize::from(winning_class(position.rules()))]) > 0;
        Self { parts: sizes.into_iter().filter(|&size| size > 0).collect(), can_win }
    }

    fn quality(&self, best: &Self, position: &Position) -> f64 {
        if position.attempts_left() == 1 {
            // It is too late to probe, and any possible code is as good as another.
            return f64::from(self.can_win);
        }
        let cost = |parts: &[usize]| cost_of_parts(position.rules(), parts, position.attempts_left());
        let [saved, best_saved] = [self, best].map(|split| cost(&[self.codes()]).saturating_sub(cost(&split.parts)));
        (saved as f64 / best_saved.max(1) as f64).min(1.0)
    }

    fn codes(&self) -> usize {
        self.parts.iter().sum::<usize>() + usize::from(self.can_win)
    }

    fn answers(&self) -> usize {
        self.parts.len() + usize::from(self.can_win)
    }

    fn worst(&self) -> usize {
        self.parts.iter().copied().max().unwrap_or(0)
    }

    /// Gives how many codes are left on average, rounded to the one decimal that players are shown.
    fn average(&self) -> f64 {
        let left_in_all: usize = self.parts.iter().map(|part| part * part).sum();
        let tenths = 10.0 * left_in_all as f64 / self.codes() as f64;
        tenths.round() / 10.0
    }

    /// The plainest thing that makes this split the better one.
    fn advantage_over(&self, own: &Self, position: &Position) -> Option<Advantage> {
        let could_win = (self.can_win && !own.can_win).then_some(Advantage::CouldWin);
        if position.attempts_left() == 1 || self.codes() == 1 || own.worst() <= 1 {
            could_win
        } else if self.worst() <= 1 {
            Some(Advantage::TellsAllApart { own: own.worst() })
        } else if self.worst() < own.worst() {
            Some(Advantage::LeavesFewerAtWorst { better: self.worst(), own: own.worst() })
        } else if self.average() < own.average() {
            Some(Advantage::LeavesFewerOnAverage { better: self.average(), own: own.average() })
        } else if self.answers() > own.answers() {
            Some(Advantage::HasMoreAnswers { better: self.answers(), own: own.answers() })
        } else {
            could_win
        }
    }

    /// Gives the luck of an answer that left this many codes. A win leaves none.
    fn luck(&self, left: usize) -> Option<f64> {
        let halves = |would_leave: usize| match would_leave.cmp(&left) {
            Ordering::Greater => 2,
            Ordering::Equal => 1,
            Ordering::Less => 0,
        };
        let for_misses: usize = self.parts.iter().map(|&part| part * halves(part)).sum();
        let for_the_win = if self.can_win { halves(0) } else { 0 };
        let sum = for_misses + for_the_win;
        (self.answers() > 1).then(|| sum as f64 / (2 * self.codes()) as f64)
    }
}
