//! Judging one guess, apart from its luck.

use std::collections::BTreeMap;
use std::iter;

use super::columns::Columns;
use super::deduction::{Deduction, ignored_fact};
use super::estimate::Estimator;
use super::{Narrowing, Position};
use crate::game::{Clue, Code, Rules};

const EXCELLENT: f64 = 0.97;
/// Below this, the review names a better guess.
const GOOD: f64 = 0.85;
const FAIR: f64 = 0.6;

/// Up to this many possible codes are listed.
const LISTED: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The one code left.
    Deduced,
    Excellent,
    Good,
    /// It could not be the secret, but was worth it for what it would tell.
    GoodProbe,
    Fair,
    Weak,
    /// It could not win, and its answer could be of no use.
    Wasted,
}

/// Why the bot's guess was better, in numbers that a player can check.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advantage {
    /// `own` is the most codes that the player's guess could have left.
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
    pub round: usize,
    pub step: Narrowing,
    pub verdict: Verdict,
    /// The bot's guess, where that was clearly better.
    pub better: Option<(Code, Advantage)>,
    /// A known fact that a poor guess went against.
    pub ignored: Option<Deduction>,
    /// The codes possible before the guess, if they were few.
    pub possible: Vec<Code>,
    /// From 0, a guess that tells nothing, to 1, as good as the bot's.
    pub(super) quality: f64,
    /// The share of secrets that would have left more codes, ties counting half.
    /// `None` where every secret gives the same answer.
    pub(super) luck: Option<f64>,
}

impl Judged {
    /// `None` if the game has no such round.
    pub fn of_round(rules: Rules, clues: &[Clue], round: usize) -> Option<Self> {
        let (&clue, position) = (clues.get(round)?, Position::new(rules, &clues[..round]));
        Some(Self::new(&position, clue, position.hint()?.guess).with_ignored_fact(rules, clues))
    }

    /// Against `best`, the guess that a hint gives.
    pub(super) fn new(position: &Position, clue: Clue, best: Code) -> Self {
        let (candidates, is_possible) = (position.candidates(), position.is_candidate(clue.guess));
        let quality = quality(position, clue.guess, best);
        let verdict = match (is_possible, quality) {
            (true, _) if candidates.len() == 1 => Verdict::Deduced,
            (false, GOOD..) => Verdict::GoodProbe,
            (_, EXCELLENT..) => Verdict::Excellent,
            (_, GOOD..) => Verdict::Good,
            (_, FAIR..) => Verdict::Fair,
            (_, ..=0.0) => Verdict::Wasted,
            _ => Verdict::Weak,
        };
        let after = candidates.iter().filter(|&&code| clue.allows(position.rules(), code)).count();
        let own = Split::new(position, clue.guess);
        let advantage = (quality < GOOD).then(|| Split::new(position, best).advantage_over(&own, position)).flatten();
        Self {
            round: position.clues().len(),
            step: Narrowing { clue, before: candidates.len(), after },
            verdict,
            better: advantage.map(|advantage| (best, advantage)),
            ignored: None,
            possible: if candidates.len() <= LISTED { candidates.into() } else { Vec::new() },
            quality,
            luck: own.luck(if clue.wins() { 0 } else { after }),
        }
    }

    /// It looks at every code, so it is done only for the guesses that are shown.
    pub(super) fn with_ignored_fact(self, rules: Rules, clues: &[Clue]) -> Self {
        let ignored = self.is_poor().then(|| ignored_fact(rules, &clues[..self.round], self.step.clue.guess));
        Self { ignored: ignored.flatten(), ..self }
    }

    pub(super) fn is_poor(&self) -> bool {
        self.quality < GOOD
    }
}

fn quality(position: &Position, guess: Code, best: Code) -> f64 {
    if guess == best {
        return 1.0;
    }
    if position.attempts_left() == 1 {
        // It is too late to probe, and any possible code is as good as another.
        return f64::from(position.is_candidate(guess));
    }
    let (rules, candidates) = (position.rules(), position.candidates());
    let mut columns = Columns::new(rules, candidates);
    let mut estimator = Estimator::new(rules, candidates.len(), position.attempts_left());
    let idle = estimator.cost(iter::repeat_n(0, candidates.len()));
    let [saved, best_saved] =
        [guess, best].map(|guess| idle.saturating_sub(estimator.cost(columns.score(guess).iter().copied())));
    (saved as f64 / best_saved.max(1) as f64).min(1.0)
}

/// How a guess divides the possible codes by its answer.
struct Split {
    /// How many codes each answer leaves, apart from a win.
    parts: Vec<usize>,
    can_win: bool,
}

impl Split {
    fn new(position: &Position, guess: Code) -> Self {
        let mut parts = BTreeMap::<_, usize>::new();
        for &code in position.candidates().iter().filter(|&&code| code != guess) {
            *parts.entry(position.rules().score(code, guess)).or_default() += 1;
        }
        Self { parts: parts.into_values().collect(), can_win: position.is_candidate(guess) }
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

    /// To one decimal, as it is shown.
    fn average(&self) -> f64 {
        (10.0 * self.parts.iter().map(|part| part * part).sum::<usize>() as f64 / self.codes() as f64).round() / 10.0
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

    /// For an answer that left this many codes. A win leaves none.
    fn luck(&self, left: usize) -> Option<f64> {
        let halves = |would_leave: usize| usize::from(would_leave > left) + usize::from(would_leave >= left);
        let sum =
            self.parts.iter().map(|&part| part * halves(part)).sum::<usize>() + usize::from(self.can_win) * halves(0);
        (self.answers() > 1).then(|| sum as f64 / (2 * self.codes()) as f64)
    }
}
