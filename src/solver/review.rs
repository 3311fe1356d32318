//! Judging a finished game: each choice apart from its luck.

use std::collections::BTreeMap;
use std::iter;

use super::columns::{Columns, winning_class};
use super::estimate::Estimator;
use super::{Position, Step, crack};
use crate::game::{Clue, Code, Feedback, Rules};

/// How many guesses of a long game a review shows.
const SHOWN: usize = 10;

const EXCELLENT: f64 = 0.97;
/// Below this, the review names a better guess.
const GOOD: f64 = 0.85;
const FAIR: f64 = 0.6;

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judged {
    pub round: usize,
    pub step: Step,
    pub verdict: Verdict,
    /// The bot's guess, where that was clearly better.
    pub better: Option<Code>,
    /// The first earlier round that a poor guess went against, and its clue.
    pub against: Option<(usize, Clue)>,
    /// From 0, a guess that tells nothing, to 1, as good as the bot's.
    quality: f64,
    /// The share of secrets that would have left more codes, ties counting half.
    /// `None` where every secret gives the same answer.
    luck: Option<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub rules: Rules,
    /// The guesses that mattered most, in the order they were made.
    pub shown: Vec<Judged>,
    pub guesses: usize,
    /// Out of 100.
    pub skill: u8,
    /// Out of 100, where 50 is average.
    pub luck: u8,
    pub bot_guesses: usize,
}

impl Review {
    /// `answer` scores the bot's own try at the same secret.
    pub fn of(rules: Rules, clues: &[Clue], answer: impl Fn(Code) -> Feedback) -> Self {
        let mut position = Position::new(rules, &[]);
        let mut best = position.hint();
        let mut judged = Vec::new();
        for &clue in clues {
            let next = position.after(clue);
            judged.extend(best.map(|best| judge(&position, clue, &next, best.guess)));
            // A long run of guesses that tell nothing needs no search for each.
            let learned = next.candidates().len() < position.candidates().len();
            if next.clues().len() < clues.len() && (learned || next.attempts_left() <= 3) {
                best = next.hint();
            }
            position = next;
        }
        Self {
            rules,
            guesses: clues.len(),
            skill: percent(judged.iter().map(|guess| guess.quality)).unwrap_or(0),
            luck: percent(judged.iter().filter_map(|guess| guess.luck)).unwrap_or(50),
            shown: most_telling(judged),
            bot_guesses: crack(rules, answer).len(),
        }
    }
}

fn judge(position: &Position, clue: Clue, next: &Position, best: Code) -> Judged {
    let (rules, candidates) = (position.rules(), position.candidates());
    let mut columns = Columns::new(rules, candidates);
    let mut estimator = Estimator::new(rules, candidates.len(), position.attempts_left());
    let best_cost = estimator.cost(columns.score(best).iter().copied());
    let idle_cost = estimator.cost(iter::repeat_n(0, candidates.len()));
    let classes = columns.score(clue.guess);
    let cost = estimator.cost(classes.iter().copied());

    let possible = position.is_candidate(clue.guess);
    let quality = if position.attempts_left() == 1 {
        // It is too late to probe, and any possible code is as good as another.
        f64::from(possible)
    } else {
        (idle_cost.saturating_sub(cost) as f64 / idle_cost.saturating_sub(best_cost).max(1) as f64).min(1.0)
    };
    let verdict = match (possible, quality) {
        (true, _) if candidates.len() == 1 => Verdict::Deduced,
        (false, GOOD..) => Verdict::GoodProbe,
        (_, EXCELLENT..) => Verdict::Excellent,
        (_, GOOD..) => Verdict::Good,
        (_, FAIR..) => Verdict::Fair,
        (_, ..=0.0) => Verdict::Wasted,
        _ => Verdict::Weak,
    };

    let mut parts = BTreeMap::<_, usize>::new();
    for &class in classes {
        *parts.entry(class).or_default() += 1;
    }
    let win = winning_class(rules);
    let left = if clue.wins() { 0 } else { next.candidates().len() };
    let halves = |(&class, &size): (_, &usize)| {
        let would_leave = if class == win { 0 } else { size };
        size * (usize::from(would_leave > left) + usize::from(would_leave >= left))
    };
    let luck = parts.iter().map(halves).sum::<usize>() as f64 / (2 * candidates.len()) as f64;

    let poor = quality < GOOD;
    let broken = position.clues().iter().copied().enumerate().find(|(_, earlier)| !earlier.allows(rules, clue.guess));
    Judged {
        round: position.clues().len(),
        step: Step { clue, before: candidates.len(), after: next.candidates().len() },
        verdict,
        better: poor.then_some(best),
        against: broken.filter(|_| poor),
        quality,
        luck: (parts.len() > 1).then_some(luck),
    }
}

fn percent(shares: impl Iterator<Item = f64>) -> Option<u8> {
    let (sum, count) = shares.fold((0.0, 0u32), |(sum, count), share| (sum + share, count + 1));
    (count > 0).then(|| (100.0 * sum / f64::from(count)).round() as u8)
}

/// Keeps the last guess, and those that taught or threw away the most.
fn most_telling(mut judged: Vec<Judged>) -> Vec<Judged> {
    let last = judged.pop();
    let weight = |guess: &Judged| (guess.step.before as f64 / guess.step.after as f64).log2() + 1.0 - guess.quality;
    judged.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
    judged.truncate(SHOWN - 1);
    judged.sort_by_key(|guess| guess.round);
    judged.extend(last);
    judged
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Mode;
    use crate::testing::{clues, code};

    fn review(rules: Rules, secret: &str, guesses: &[&str]) -> Review {
        Review::of(rules, &clues(rules, secret, guesses), |guess| rules.score(code(secret), guess))
    }

    #[test]
    fn following_the_hints_is_full_skill() {
        for (mode, secret) in Mode::ALL.into_iter().zip(["7608", "4930", "56470", "3632"]) {
            let rules = mode.rules();
            let answer = |guess| rules.score(code(secret), guess);
            let clues: Vec<_> = crack(rules, answer).iter().map(|step| step.clue).collect();
            let review = Review::of(rules, &clues, answer);
            assert_eq!((review.skill, review.bot_guesses), (100, clues.len()), "{mode:?}");
            assert!(review.shown.iter().all(|guess| guess.better.is_none() && guess.against.is_none()));
        }
    }

    #[test]
    fn the_same_choice_gets_the_same_verdict_whatever_its_luck() {
        let [lucky, unlucky] = ["1234", "5167"].map(|secret| review(Mode::Classic.rules(), secret, &["1234"]));
        assert_eq!((lucky.shown[0].verdict, lucky.skill), (unlucky.shown[0].verdict, unlucky.skill));
        assert_eq!(lucky.luck, 100);
        // 720 codes are left. 840 secrets would have left more, and 720 as many: 1200 of 3024.
        assert_eq!(unlucky.luck, 40);
    }

    #[test]
    fn a_useless_guess_is_told_which_clue_it_ignored() {
        let review = review(Mode::Classic.rules(), "7608", &["1234", "4321"]);
        let second = review.shown[1];
        assert_eq!(second.verdict, Verdict::Wasted);
        assert_eq!(second.against, Some((0, review.shown[0].step.clue)));
        assert!(second.better.is_some());
    }

    #[test]
    fn a_probe_is_praised_unless_it_takes_the_last_attempt() {
        let probe = |attempts| {
            let rules = Mode::Codebreaker.rules().with_attempts(attempts).unwrap();
            review(rules, "01239", &["01230", "45678"]).shown[1]
        };
        assert_eq!((probe(5).verdict, probe(5).against), (Verdict::GoodProbe, None));
        assert_eq!(probe(2).verdict, Verdict::Wasted);
    }

    #[test]
    fn a_long_game_shows_ten_guesses_with_those_that_taught_something() {
        let idle: Vec<_> = (11..45).filter(|n| (1..=4).contains(&(n % 10))).map(|n| format!("11{n}")).collect();
        let mut guesses = vec!["1234"];
        guesses.extend(idle.iter().map(String::as_str));
        guesses.extend(["6507", "7608"]);
        let review = review(Mode::Classic.rules().with_attempts(99).unwrap(), "7608", &guesses);
        let rounds: Vec<_> = review.shown.iter().map(|guess| guess.round).collect();
        assert_eq!(rounds, [0, 1, 2, 3, 4, 5, 6, 7, 17, 18]);
    }
}
