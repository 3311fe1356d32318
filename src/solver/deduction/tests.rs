use proptest::prelude::*;
use rand::{SeedableRng, rngs::StdRng};

use super::*;
use crate::game::{Mode, UncheckedRules};
use crate::testing::{any_rules, changed, clues, code, seeded};

/// Every nudge in turn.
fn nudges(rules: Rules, clues: &[Clue]) -> Vec<Deduction> {
    let mut told = Vec::new();
    std::iter::from_fn(|| nudge(rules, clues, &told).inspect(|deduction| told.push(deduction.fact))).collect()
}

/// By brute force, and with no use of the code under test.
fn follows(fact: Fact, rules: Rules, clues: &[Clue], rounds: &[usize], among: &[Code]) -> bool {
    let is_true = |code: &Code| {
        let times = code.symbols().iter().filter(|&&symbol| symbol == fact.symbol).count();
        match fact.claim {
            Claim::Absent => times == 0,
            Claim::Present => times > 0,
            Claim::At(position) => code.symbols()[usize::from(position)] == fact.symbol,
            Claim::NotAt(position) => code.symbols()[usize::from(position)] != fact.symbol,
            Claim::Times(wanted) => times == usize::from(wanted),
        }
    };
    among.iter().filter(|&&code| rounds.iter().all(|&round| clues[round].allows(rules, code))).all(is_true)
}

/// Small enough for brute force.
fn random_game(rules: Rules, seed: u64, guesses: usize) -> (Rules, Code, Vec<Clue>) {
    let usual = UncheckedRules::from(rules);
    let small = UncheckedRules { length: usual.length.min(4), symbols: usual.symbols.min(6), ..usual };
    let (rules, mut rng) = (Rules::new(small).unwrap(), StdRng::seed_from_u64(seed));
    let secret = rules.draw(&mut rng).expose();
    let guesses = (0..guesses).map(|_| rules.draw(&mut rng).expose());
    (rules, secret, guesses.map(|guess| Clue { guess, feedback: rules.score(secret, guess) }).collect())
}

#[test]
fn the_first_fact_is_the_one_that_a_person_would_see_and_comes_with_its_reason() {
    use {Claim::*, Reason::*};
    for (mode, secret, guesses, symbol, claim, rounds, reason) in [
        (Mode::Classic, "7608", &["1234"][..], 1, Absent, &[0][..], NothingMatched),
        (Mode::Classic, "7608", &["6712"], 6, NotAt(0), &[0], NothingPlaced),
        (Mode::Classic, "7608", &["7123"], 1, NotAt(0), &[0], NothingMisplaced),
        (Mode::Classic, "7608", &["8067"], 0, Present, &[0], AllMatched),
        (Mode::Colors, "3632", &["3333"], 3, Times(2), &[0], OnlySymbol),
        (Mode::Codebreaker, "56470", &["51238"], 5, At(0), &[0], Marked),
        (Mode::Classic, "7608", &["7061", "7068"], 0, Present, &[1], AllMatched),
        (Mode::Classic, "7608", &["7012", "7018"], 8, At(3), &[0, 1], OneChange(3)),
    ] {
        let first = nudge(mode.rules(), &clues(mode.rules(), secret, guesses), &[]);
        let expected = Deduction { fact: Fact { symbol, claim }, rounds: rounds.into(), reason: Some(reason) };
        assert_eq!(first, Some(expected), "{guesses:?}");
    }
}

#[test]
fn there_is_nothing_to_say_without_clues_and_a_probe_of_new_symbols_ignores_nothing() {
    let rules = Mode::Classic.rules();
    assert_eq!(nudge(rules, &[], &[]), None);
    assert_eq!(ignored_fact(rules, &clues(rules, "0218", &["0123"]), code("4567")), None);
}

#[test]
fn a_long_game_is_reasoned_from_its_telling_rounds() {
    let rules = changed(Mode::Classic, |rules| rules.attempts = 99);
    let idle: Vec<_> = (0..64).map(|n| format!("1{}{}{}", 1 + n / 16, 1 + n / 4 % 4, 1 + n % 4)).collect();
    let guesses: Vec<_> = idle.iter().map(String::as_str).chain(["5555"]).collect();
    let all = nudges(rules, &clues(rules, "7608", &guesses));
    assert!(all.iter().any(|nudge| nudge.fact == Fact { symbol: 5, claim: Claim::Absent } && nudge.rounds == [64]));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..seeded() })]

    #[test]
    fn each_nudge_is_true_and_proved_by_the_fewest_rounds(rules in any_rules(), seed: u64, guesses in 1..6usize) {
        let (rules, secret, clues) = random_game(rules, seed, guesses);
        let (all, mut open) = (rules.secrets(), rules.secrets());
        for Deduction { fact, rounds, .. } in nudges(rules, &clues) {
            prop_assert!(follows(fact, rules, &clues, &[], &[secret]));
            prop_assert!(follows(fact, rules, &clues, &rounds, &all));
            for set in (0..1u32 << guesses).filter(|set| (set.count_ones() as usize) < rounds.len()) {
                let fewer: Vec<_> = (0..guesses).filter(|round| set >> round & 1 == 1).collect();
                prop_assert!(!follows(fact, rules, &clues, &fewer, &all));
            }
            prop_assert!(!follows(fact, rules, &clues, &[], &open), "{fact:?} is not news");
            prop_assert_eq!(Fact::from_stored(rules, &fact.to_string()), Some(fact));
            open.retain(|&code| fact.holds(code));
        }
        let every_round: Vec<_> = (0..guesses).collect();
        for fact in Fact::all(rules).filter(|&fact| follows(fact, rules, &clues, &every_round, &all)) {
            prop_assert!(follows(fact, rules, &clues, &[], &open), "{fact:?} was never told");
        }
    }

    #[test]
    fn each_step_follows_from_its_rounds_and_the_steps_before(rules in any_rules(), seed: u64, guesses in 1..7usize) {
        let (rules, _, clues) = random_game(rules, seed, guesses);
        let mut open = rules.secrets();
        for Inference { rounds, facts } in explain(rules, &clues) {
            prop_assert!(facts.iter().all(|&fact| follows(fact, rules, &clues, &rounds, &open)));
            open.retain(|&code| facts.iter().all(|fact| fact.holds(code)));
        }
    }
}
