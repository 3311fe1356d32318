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
    /// Keep as much of this round as its feedback says.
    BuildOn(usize),
    /// `lead` holds of one of them.
    Few { codes: usize, lead: Fact },
    /// Only one code is left, and `lead` holds of it.
    Last { lead: Fact },
    /// Every position is known.
    Enter,
}

impl Plan {
    /// `told` is what earlier nudges have given.
    pub fn of(rules: Rules, clues: &[Clue], told: &[Fact]) -> Self {
        let known = Summary::of(rules, [&known_facts(rules, clues), told].concat());
        let position = Position::new(rules, clues);
        let codes = position.candidates();
        let open = (0..).zip(&known.places[..rules.length()]).find(|(_, symbol)| symbol.is_none());
        let lead = open
            .zip(codes.first())
            .map(|((at, _), code)| Fact { symbol: code.symbols()[usize::from(at)], claim: Claim::At(at) });
        let closeness = |&round: &usize| (clues[round].feedback.matches(), clues[round].feedback.placed());
        let closest = (0..clues.len()).max_by_key(closeness).filter(|&round| clues[round].feedback.matches() > 0);
        let way = match (lead, codes.len()) {
            (None, _) => Way::Enter,
            (Some(lead), 1) => Way::Last { lead },
            (Some(lead), ..=FEW) => Way::Few { codes: codes.len(), lead },
            (Some(_), _) => closest.map_or(Way::NewPieces, Way::BuildOn),
        };
        Self { known, way }
    }

    /// What it tells of the secret itself.
    pub fn facts(&self) -> &[Fact] {
        match &self.way {
            Way::Last { lead } => std::slice::from_ref(lead),
            _ => &[],
        }
    }
}

/// Whether the last clue was bound to get the answer that it got. False too if that takes long to find out.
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
        assert_eq!(way(&["1267", "1235"]), Way::BuildOn(0));
        assert!(matches!(way(&["6780", "8076"]), Way::Few { codes: 2..=FEW, .. }));
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

        #[test]
        fn a_lead_holds_of_a_code_that_is_left_and_an_idle_guess_rules_out_none(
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
                prop_assert!(codes == left.candidates().len() && left.candidates().iter().any(|&code| lead.holds(code)));
            }
            if let Some((_, earlier)) = clues.split_last() {
                prop_assert_eq!(is_idle(rules, &clues), Position::new(rules, earlier).candidates() == left.candidates());
            }
        }
    }
}
