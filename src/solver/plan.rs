//! Help with the next guess, for where the clues give no new step.

use super::{Position, Summary, known_facts};
use crate::game::{Claim, Clue, Code, Fact, Rules};

/// Up to this many codes, the player is told how many, and led towards one.
const FEW: usize = 6;
/// How many starts of a code `is_idle` may look at. It runs while a board is worded, so it must be quick.
const IDLE_WORK: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub known: Summary,
    pub way: Way,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// Nothing has matched yet.
    NewPieces,
    /// The player is to keep as much of this guess as its feedback says, as the example does. The example fits every
    /// clue.
    BuildOn { clue: Clue, example: Code },
    /// Only these few codes are left. `lead` is true of some of them, and false of the others.
    Few { codes: usize, lead: Fact },
    /// Only one code is left, and `lead` holds of it.
    Last { lead: Fact },
    /// Every position is known.
    Enter,
}

impl Plan {
    /// Chooses the help for this position. `told` is what earlier nudges have given.
    pub fn of(rules: Rules, clues: &[Clue], told: &[Fact]) -> Self {
        let known = Summary::of(rules, [&known_facts(rules, clues), told].concat());
        let position = Position::new(rules, clues);
        let codes = position.candidates();
        let closeness = |clue: &&Clue| (clue.feedback.matches(), clue.feedback.placed());
        let closest = clues.iter().filter(|clue| clue.feedback.matches() > 0).max_by_key(closeness);

        // A lead is a piece of the first code that is left, in a position that the player has not been given.
        let pieces = codes.iter().take(1).flat_map(|code| (0..).zip(code.symbols()));
        let unknown = pieces.filter(|&(at, _)| known.places[usize::from(at)].is_none());
        let leads: Vec<_> = unknown.map(|(at, &symbol)| Fact { symbol, claim: Claim::At(at) }).collect();
        let dividing = leads.iter().find(|lead| !codes.iter().all(|&code| lead.holds(code)));
        let way = match (leads.first(), dividing) {
            (None, _) => Way::Enter,
            (Some(&lead), None) => Way::Last { lead },
            (_, Some(&lead)) if codes.len() <= FEW => Way::Few { codes: codes.len(), lead },
            _ => closest.map_or(Way::NewPieces, |&clue| Way::BuildOn { clue, example: codes[codes.len() / 2] }),
        };
        Self { known, way }
    }

    /// Gives the facts about the secret that this help reveals.
    pub fn facts(&self) -> &[Fact] {
        match &self.way {
            Way::Last { lead } => std::slice::from_ref(lead),
            _ => &[],
        }
    }
}

/// Whether the last guess was bound to get the answer that it got. This is also false if finding out would take too
/// long.
pub fn is_idle(rules: Rules, clues: &[Clue]) -> bool {
    let Some((last, earlier)) = clues.split_last().filter(|(last, _)| !last.wins()) else { return false };
    let mut starts = vec![Code::EMPTY];
    for _ in 0..IDLE_WORK {
        let Some(start) = starts.pop() else { return true };
        if !earlier.iter().all(|clue| clue.allows_start(rules, start)) {
            continue;
        }
        if start.symbols().len() == rules.length() && !last.allows(rules, start) {
            return false;
        }
        starts.extend(
            rules.symbols().filter(|&symbol| rules.may_extend_secret(start, symbol)).map(|symbol| start.with(symbol)),
        );
    }
    false
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::game::Mode;
    use crate::testing::{any_rules, clues, seeded};

    #[test]
    fn a_plan_suits_how_far_the_game_has_come() {
        let rules = Mode::Classic.rules();
        let way = |guesses| Plan::of(rules, &clues(rules, "7608", guesses), &[]).way;
        assert_eq!([way(&[]), way(&["1234"])], [Way::NewPieces; 2]);
        let Way::BuildOn { clue, example } = way(&["1267", "1235"]) else { panic!("another way") };
        assert!(clue.guess.to_string() == "1267" && clue.allows(rules, example));
        assert!(matches!(way(&["6780", "8076"]), Way::Few { codes: 2..=FEW, .. }));
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

        #[test]
        fn a_lead_divides_the_codes_that_are_left_and_an_idle_guess_rules_out_none(
            rules in any_rules().prop_filter("too many codes", |rules| rules.length() < 5),
            seed: u64,
            count in 1..9usize,
        ) {
            let rng = &mut StdRng::seed_from_u64(seed);
            let secret = rules.draw(rng).expose();
            let guesses = (0..count).map(|_| rules.draw(rng).expose()).filter(|&guess| guess != secret);
            let clues: Vec<_> = guesses.map(|guess| Clue { guess, feedback: rules.score(secret, guess) }).collect();
            let left = Position::new(rules, &clues);
            let plan = Plan::of(rules, &clues, &[]);
            prop_assert!(plan.facts().iter().all(|fact| fact.holds(secret)));
            if let Way::Few { codes, lead } = plan.way {
                let with_lead = left.candidates().iter().filter(|&&code| lead.holds(code)).count();
                prop_assert!(codes == left.candidates().len() && (1..codes).contains(&with_lead));
            }
            if let Some((_, earlier)) = clues.split_last() {
                prop_assert_eq!(is_idle(rules, &clues), Position::new(rules, earlier).candidates() == left.candidates());
            }
        }
    }
}
