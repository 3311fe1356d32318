//! Drills: a position, and one question about it.

mod draw;
mod examples;
#[cfg(test)]
mod tests;

use std::str::FromStr;

use super::ladder::{before_and_by, step_to};
use super::options::{Offered, three_guesses};
use super::{CoachRule, Deduction, Lesson, Position, known_facts};
use crate::game::{Claim, Clue, Code, Fact, Rules};

/// What a drill asks. With the clues, it is all that is needed to set the drill again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
pub enum Aim {
    /// A fact that the ladder finds.
    Sure(Fact),
    /// A fact that the clues leave open, in a drill of this rule.
    #[display("{_0}.{_1}")]
    Open(CoachRule, Fact),
    #[display("best")]
    BestGuess,
}

impl FromStr for Aim {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.split_once('.') {
            Some((rule, fact)) => Ok(Self::Open(rule.parse().map_err(drop)?, fact.parse()?)),
            None if text == "best" => Ok(Self::BestGuess),
            None => text.parse().map(Self::Sure),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Drill {
    pub rules: Rules,
    pub clues: Vec<Clue>,
    pub aim: Aim,
    /// What the player is given besides the clues.
    pub known: Vec<Fact>,
    pub task: Task,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    /// The player is to say whether the fact is true, which the step settles.
    Settle { asked: Fact, is_true: bool, step: Deduction },
    /// The player is to say that one cannot tell yet. Both codes fit every clue, and the fact is true of only the
    /// first.
    LeaveOpen { asked: Fact, rule: CoachRule, codes: [Code; 2] },
    /// The player is to pick the guess that has no flaw.
    Choose(Vec<Offered>),
}

/// The answers to a question about a fact, in the order that they are offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Truth {
    Yes,
    No,
    CannotTell,
}

impl Truth {
    pub const ALL: [Self; 3] = [Self::Yes, Self::No, Self::CannotTell];
}

impl Drill {
    /// Sets the drill with this aim, or gives `None` if the position has no such question.
    pub fn new(rules: Rules, clues: &[Clue], aim: Aim) -> Option<Self> {
        let (known, task) = match aim {
            Aim::Sure(fact) => {
                let step = step_to(rules, clues, fact)?;
                let asked = as_question(fact);
                (step.known.clone(), Task::Settle { asked, is_true: asked == fact, step })
            }
            Aim::Open(rule, asked) => {
                let position = Position::new(rules, clues);
                let code_where = |is_true| position.candidates().iter().find(|&&code| asked.holds(code) == is_true);
                let codes = [*code_where(true)?, *code_where(false)?];
                (before_and_by(rules, clues, rule).0, Task::LeaveOpen { asked, rule, codes })
            }
            Aim::BestGuess => {
                let mut known = known_facts(rules, clues);
                known.retain(|fact| matches!(fact.claim, Claim::Absent | Claim::Present | Claim::At(_)));
                let guesses = three_guesses(&Position::new(rules, clues), &known)?;
                (known, Task::Choose(guesses))
            }
        };
        Some(Self { rules, clues: clues.to_vec(), aim, known, task })
    }

    /// Gives the rule that the drill teaches, or `None` for a choice of guesses.
    pub fn coach_rule(&self) -> Option<CoachRule> {
        match &self.task {
            Task::Settle { step, .. } => Some(step.rule),
            Task::LeaveOpen { rule, .. } => Some(*rule),
            Task::Choose(_) => None,
        }
    }

    pub fn lesson(&self) -> Lesson {
        self.coach_rule().map_or(Lesson::Choose, CoachRule::lesson)
    }

    /// The place of the right answer among the three that are offered.
    pub fn right_choice(&self) -> usize {
        match &self.task {
            Task::Settle { is_true: true, .. } => Truth::Yes as usize,
            Task::Settle { is_true: false, .. } => Truth::No as usize,
            Task::LeaveOpen { .. } => Truth::CannotTell as usize,
            Task::Choose(guesses) => guesses.iter().take_while(|offered| offered.flaw.is_some()).count(),
        }
    }
}

/// Turns a fact into its positive form, since a drill asks whether something is so and never whether it is not.
fn as_question(fact: Fact) -> Fact {
    let claim = match fact.claim {
        Claim::Absent => Claim::Present,
        Claim::NotAt(position) => Claim::At(position),
        Claim::AtMost(times) => Claim::AtLeast(times + 1),
        claim => claim,
    };
    Fact { claim, ..fact }
}
