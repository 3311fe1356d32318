//! Drills: a position, and one question about it.

use std::str::FromStr;

use rand::{Rng, RngExt};

use super::ladder::{first_fact_by, implies, step_to};
use super::options::{Flaw, three_guesses};
use super::{Deduction, Lesson, Position, Technique, known_facts};
use crate::game::{Claim, Clue, Code, Fact, Mode, Rules};

/// With the clues, it is all that is needed to set the drill again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
pub enum Aim {
    Fact(Fact),
    #[display("best")]
    BestGuess,
}

impl FromStr for Aim {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        if text == "best" { Ok(Self::BestGuess) } else { text.parse().map(Self::Fact) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Drill {
    pub rules: Rules,
    pub clues: Vec<Clue>,
    /// What the player is given besides the clues.
    pub known: Vec<Fact>,
    pub task: Task,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    /// Name a symbol of which the fact's claim is sure. The step gives the fact, and others may be true too.
    Find { fact: Fact, step: Box<Deduction> },
    /// Pick the guess that has no flaw.
    Choose(Vec<(Code, Option<Flaw>)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Right,
    /// This code fits every clue, and the answer is false of it.
    CouldStillBe(Code),
    Flawed(Code, Flaw),
}

impl Drill {
    /// `None` where the position has no such question.
    pub fn new(rules: Rules, clues: &[Clue], aim: Aim) -> Option<Self> {
        let (known, task) = match aim {
            Aim::Fact(Fact { claim: Claim::AtLeast(_) | Claim::AtMost(_), .. }) => return None,
            Aim::Fact(fact) => {
                let (step, known) = step_to(rules, clues, fact)?;
                (known, Task::Find { fact, step: Box::new(step) })
            }
            Aim::BestGuess => {
                let known = known_facts(rules, clues);
                let guesses = three_guesses(&Position::new(rules, clues), &known)?;
                (known, Task::Choose(guesses))
            }
        };
        Some(Self { rules, clues: clues.to_vec(), known, task })
    }

    /// The worked example. `None` for the lesson on how to play, which has its own.
    pub fn example(lesson: Lesson) -> Option<Self> {
        let (secret, guesses): (_, &[_]) = match lesson {
            Lesson::HowToPlay => return None,
            Lesson::Technique(Technique::ReadRound) => ("4071", &["2356"]),
            Lesson::Technique(Technique::FinishRound) => ("4071", &["2356", "2376"]),
            Lesson::Technique(Technique::LastOne) => ("4071", &["1407", "0714", "7140"]),
            Lesson::Technique(Technique::AddUp) => ("4071", &["0123", "7456"]),
            Lesson::Technique(Technique::Compare) => ("4071", &["5467", "5468"]),
            Lesson::Technique(Technique::Suppose) => ("4071", &["0157", "8410"]),
            Lesson::Technique(Technique::Cases) => ("4071", &["1432", "8453", "5817"]),
            Lesson::Choosing => ("4071", &["2356", "0718"]),
        };
        let guesses: Option<Vec<_>> = guesses.iter().copied().map(Code::from_digits).collect();
        Self::of_lesson(lesson, Code::from_digits(secret)?, &guesses?)
    }

    pub fn draw(lesson: Lesson, rng: &mut impl Rng) -> Option<Self> {
        let rules = Mode::Classic.rules();
        // The slower a technique is to try, the sooner the search gives way to the example.
        let tries = match lesson {
            Lesson::HowToPlay => 0,
            Lesson::Technique(Technique::Suppose | Technique::Cases) | Lesson::Choosing => 50,
            Lesson::Technique(_) => 2000,
        };
        let rows = if lesson == Lesson::Technique(Technique::LastOne) { 3..=4 } else { 2..=3 };
        let drawn = (0..tries).find_map(|_| {
            let secret = rules.draw(rng).expose();
            let guesses: Vec<_> = (0..rng.random_range(rows.clone())).map(|_| rules.draw(rng).expose()).collect();
            Self::of_lesson(lesson, secret, &guesses).filter(|_| !guesses.contains(&secret))
        });
        drawn.or_else(|| Self::example(lesson))
    }

    fn of_lesson(lesson: Lesson, secret: Code, guesses: &[Code]) -> Option<Self> {
        let rules = Mode::Classic.rules();
        let clues: Vec<_> = guesses.iter().map(|&guess| Clue { guess, feedback: rules.score(secret, guess) }).collect();
        let aim = match lesson {
            Lesson::Technique(technique) => Aim::Fact(first_fact_by(rules, &clues, technique)?),
            Lesson::HowToPlay | Lesson::Choosing => Aim::BestGuess,
        };
        Self::new(rules, &clues, aim)
    }

    pub fn aim(&self) -> Aim {
        match self.task {
            Task::Find { fact, .. } => Aim::Fact(fact),
            Task::Choose(_) => Aim::BestGuess,
        }
    }

    pub fn lesson(&self) -> Lesson {
        match &self.task {
            Task::Find { step, .. } => Lesson::Technique(step.reason.technique(&self.clues)),
            Task::Choose(_) => Lesson::Choosing,
        }
    }

    /// Whether the player is given the fact, so that it is no answer.
    pub fn is_given(&self, fact: Fact) -> bool {
        implies(self.rules, &self.known, fact)
    }

    /// `choice` is a symbol, or the place of a guess. `None` if the drill has no such choice.
    pub fn grade(&self, choice: usize) -> Option<Grade> {
        match &self.task {
            Task::Find { fact, .. } => {
                let symbol = self.rules.symbols().find(|&symbol| usize::from(symbol) == choice)?;
                let answer = Fact { symbol, ..*fact };
                let position = Position::new(self.rules, &self.clues);
                let proof = position.candidates().iter().find(|&&code| !answer.holds(code));
                Some(proof.map_or(Grade::Right, |&code| Grade::CouldStillBe(code)))
            }
            Task::Choose(guesses) => {
                let &(guess, flaw) = guesses.get(choice)?;
                Some(flaw.map_or(Grade::Right, |flaw| Grade::Flawed(guess, flaw)))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::prelude::*;
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::game::Feedback;
    use crate::testing::seeded;

    /// The oracle: every code is scored.
    fn check(drill: &Drill) {
        let Drill { rules, ref clues, .. } = *drill;
        let mut left = rules.secrets();
        left.retain(|&code| clues.iter().all(|clue| rules.score(code, clue.guess) == clue.feedback));
        assert!(drill.known.iter().all(|fact| left.iter().all(|&code| fact.holds(code))));
        assert_eq!(Drill::new(rules, clues, drill.aim()).as_ref(), Some(drill));
        match &drill.task {
            Task::Find { fact, .. } => {
                assert!(!drill.known.contains(fact) && drill.grade(fact.symbol.into()) == Some(Grade::Right));
                for answer in rules.symbols().map(|symbol| Fact { symbol, ..*fact }) {
                    match drill.grade(answer.symbol.into()).unwrap() {
                        Grade::CouldStillBe(code) => assert!(left.contains(&code) && !answer.holds(code)),
                        grade => assert!(grade == Grade::Right && left.iter().all(|&code| answer.holds(code))),
                    }
                }
            }
            Task::Choose(guesses) => {
                let left_in_all = |guess: Code| {
                    let mut parts = BTreeMap::<Feedback, usize>::new();
                    for &code in left.iter().filter(|&&code| code != guess) {
                        *parts.entry(rules.score(code, guess)).or_default() += 1;
                    }
                    parts.values().map(|part| part * part).sum::<usize>()
                };
                let (best, flawed): (Vec<_>, Vec<_>) = guesses.iter().copied().partition(|(_, flaw)| flaw.is_none());
                assert!(best.len() == 1 && flawed.len() == 2 && left.contains(&best[0].0));
                for (guess, flaw) in flawed {
                    assert!(left_in_all(guess) > left_in_all(best[0].0) && !left.contains(&guess));
                    if let Some(Flaw::AsksWhatIsKnown(symbol)) = flaw {
                        assert!(guess.contains(symbol) && left.iter().all(|code| !code.contains(symbol)));
                    }
                }
            }
        }
    }

    #[test]
    fn each_lesson_has_an_example_of_its_own_technique() {
        for &lesson in &Lesson::ALL[1..] {
            let example = Drill::example(lesson).unwrap_or_else(|| panic!("{lesson}"));
            assert_eq!(example.lesson(), lesson);
            check(&example);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 160, ..seeded() })]

        #[test]
        fn every_true_answer_is_right_and_every_other_gets_its_proof(number in 1..Lesson::ALL.len(), seed: u64) {
            let lesson = Lesson::ALL[number];
            let drill = Drill::draw(lesson, &mut StdRng::seed_from_u64(seed)).unwrap();
            prop_assert_eq!(drill.lesson(), lesson);
            check(&drill);
        }
    }
}
