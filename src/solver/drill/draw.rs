//! Drawing a drill whose answer cannot be told from its look.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::{Aim, Drill, Task, Truth, as_question, before_and_by};
use crate::game::{Claim, Clue, Code, Fact, Mode, Rules};
use crate::solver::puzzle::varied;
use crate::solver::{CoachRule, Flaw, known_facts};

/// How many positions are drawn in the search for one in which a rule applies.
const POSITIONS: usize = 3000;
/// How many such positions are tried for one answer. Some rules never give "yes", or never "no".
const TRIES: usize = 10;
/// How many other secrets are tried, in the search for one that leaves a question open.
const SECRETS: usize = 100;

impl Drill {
    /// Draws a drill of one of these rules. Each answer that those rules can have is as likely as the others.
    pub fn draw(taught: &[CoachRule], rng: &mut impl Rng) -> Option<Self> {
        let mut answers = Truth::ALL;
        answers.shuffle(rng);
        let mut tries = answers.into_iter().flat_map(|answer| [answer; TRIES]);
        tries.find_map(|answer| Self::with_answer(*taught.choose(rng)?, answer, rng))
    }

    /// Draws a choice of guesses, in which one guess plays symbols that are out.
    pub fn draw_choice(rng: &mut impl Rng) -> Option<Self> {
        let rules = Mode::Classic.rules();
        (0..POSITIONS).find_map(|_| {
            let clues = draw_clues(rules, 2, rng)?;
            if known_facts(rules, &clues).iter().all(|fact| fact.claim != Claim::Absent) {
                return None;
            }
            let drill = Self::new(rules, &clues, Aim::BestGuess)?;
            let Task::Choose(guesses) = &drill.task else { return None };
            guesses.iter().any(|offered| matches!(offered.flaw, Some(Flaw::PlaysWhatIsOut(_)))).then_some(drill)
        })
    }

    fn with_answer(rule: CoachRule, answer: Truth, rng: &mut impl Rng) -> Option<Self> {
        let rules = mode_of(rule).rules();
        let (clues, given, mut facts) = (0..POSITIONS).find_map(|_| {
            let clues = draw_clues(rules, rng.random_range(2..=4), rng)?;
            let (given, facts) = before_and_by(rules, &clues, rule);
            (!facts.is_empty()).then_some((clues, given, facts))
        })?;
        // A symbol that is out is in no position, but asking about one of those would not test the rule.
        let is_out = |symbol| facts.contains(&Fact { symbol, claim: Claim::Absent });
        facts = facts.iter().copied().filter(|fact| fact.claim == Claim::Absent || !is_out(fact.symbol)).collect();
        if answer != Truth::CannotTell {
            let answer_to = |fact| if as_question(fact) == fact { Truth::Yes } else { Truth::No };
            facts.retain(|&fact| answer_to(fact) == answer);
            return Self::new(rules, &clues, Aim::Sure(*facts.choose(rng)?));
        }
        // The guesses and the question are kept and the secret is changed, so that only the counts tell this drill from
        // one that can be settled.
        let asked = as_question(*facts.choose(rng)?);
        let guesses: Vec<_> = clues.iter().map(|clue| clue.guess).collect();
        (0..SECRETS).find_map(|_| {
            let clues = scored(rules, rules.draw(rng).expose(), &guesses)?;
            // A drill with far fewer facts given would look open at a glance.
            let (given_now, _) = before_and_by(rules, &clues, rule);
            if 3 * given_now.len() < 2 * given.len() {
                return None;
            }
            Self::new(rules, &clues, Aim::Open(rule, asked))
        })
    }
}

/// The mode in which a rule is taught. Two rows of `bulls` leave two digits unplayed, so a sum there can be open.
pub(super) fn mode_of(rule: CoachRule) -> Mode {
    match rule {
        CoachRule::Marks => Mode::Codebreaker,
        CoachRule::Repeats => Mode::Colors,
        CoachRule::SumIsWhole | CoachRule::SumIsShort => Mode::Bulls,
        _ => Mode::Classic,
    }
}

fn draw_clues(rules: Rules, rows: usize, rng: &mut impl Rng) -> Option<Vec<Clue>> {
    let mut guesses: Vec<_> = (0..rows).map(|_| rules.draw(rng).expose()).collect();
    if rng.random_ratio(1, 4) {
        guesses[1] = varied(rules, guesses[0], rng);
    }
    scored(rules, rules.draw(rng).expose(), &guesses)
}

/// Scores the guesses against the secret. Gives `None` if one of them is the secret.
pub(super) fn scored(rules: Rules, secret: Code, guesses: &[Code]) -> Option<Vec<Clue>> {
    let clues = guesses.iter().map(|&guess| Clue { guess, feedback: rules.score(secret, guess) });
    (!guesses.contains(&secret)).then(|| clues.collect())
}
