use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;
use crate::game::{Claim, Code, Difficulty, Mode, Repeats, STAGES, SymbolNote, SymbolNotes};
use crate::solver::{Position, Puzzle};
use crate::testing::{any_rules, changed, clues, seeded};

/// Guesses from a few symbols are alike enough to compare, and repeat symbols where the rules let them.
fn drawn_clues(rules: Rules, seed: u64, count: usize) -> Vec<Clue> {
    let rng = &mut StdRng::seed_from_u64(seed);
    let (secret, mut guesses) = (rules.draw(rng).expose(), Vec::<Code>::new());
    while guesses.len() < count {
        let mut symbols = rules.draw(rng).expose().symbols().to_vec();
        if let Some(last) = guesses.last().filter(|_| seed.is_multiple_of(2)) {
            symbols[2..].copy_from_slice(&last.symbols()[2..]);
            symbols.rotate_left((seed / 2 % 2) as usize);
        }
        guesses.push(rules.check_guess(&symbols).unwrap_or_else(|_| rules.draw(rng).expose()));
    }
    guesses.into_iter().map(|guess| Clue { guess, feedback: rules.score(secret, guess) }).collect()
}

/// The oracle: a search of every code for one that fits all that a step cites, and not its conclusion.
fn counterexample(rules: Rules, codes: &[Code], clues: &[Clue], step: &Deduction) -> Option<Code> {
    let rounds = step.reason.rounds();
    codes.iter().copied().find(|&code| {
        rounds.iter().all(|&round| clues[round].allows(rules, code))
            && step.premises.iter().all(|fact| fact.holds(code))
            && !step.facts.iter().all(|fact| fact.holds(code))
    })
}

fn assert_each_step_follows(rules: Rules, clues: &[Clue], steps: &[Deduction]) {
    let (codes, mut told) = (rules.secrets(), Vec::new());
    for step in steps {
        assert!(!step.facts.is_empty() && step.premises.iter().all(|premise| told.contains(premise)), "{step:?}");
        assert_eq!(counterexample(rules, &codes, clues, step), None, "{rules} {clues:?} {step:?}");
        if !matches!(step.reason, Reason::Direct(_)) {
            step.parts(clues, &told).iter().for_each(|part| assert_part_follows(rules, &codes, clues, part));
        }
        told.extend(step.facts.iter().copied());
    }
}

/// No code fits the rounds and the premises of a clash, and each that fits those of a link has its conclusion.
fn assert_part_follows(rules: Rules, codes: &[Code], clues: &[Clue], part: &Part) {
    assert!(!part.supposed.is_empty() && part.premises.iter().all(|fact| part.known.contains(fact)), "{part:?}");
    let rounds = part.rounds();
    for &code in codes {
        let fits = part.premises.iter().all(|fact| fact.holds(code))
            && rounds.iter().all(|&round| clues[round].allows(rules, code));
        let is_concluded = matches!(part.basis, Basis::Inference(_)) && part.facts.iter().all(|fact| fact.holds(code));
        assert!(!fits || is_concluded, "{code} in {rules} {clues:?} {part:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 160, ..seeded() })]

    #[test]
    fn each_step_is_sound_and_follows_from_just_what_it_cites(rules in any_rules(), seed: u64, count in 1..7usize) {
        let clues = drawn_clues(rules, seed, count);
        let (position, facts) = (Position::new(rules, &clues), known_facts(rules, &clues));
        prop_assert!(position.candidates().iter().all(|&code| facts.iter().all(|fact| fact.holds(code))));
        assert_each_step_follows(rules, &clues, &explain(rules, &clues));
    }

    #[test]
    fn nudges_follow_from_what_they_cite_and_come_to_an_end(rules in any_rules(), seed: u64, count in 1..5usize) {
        let (clues, mut told) = (drawn_clues(rules, seed, count), Vec::new());
        let codes = rules.secrets();
        while let Some(step) = nudge(rules, &clues, &told, SymbolNotes::NONE) {
            prop_assert!(step.facts.iter().all(|fact| !told.contains(fact)));
            if told.is_empty() {
                prop_assert_eq!(counterexample(rules, &codes, &clues, &step), None);
            }
            told.extend(step.facts);
        }
    }
}

#[test]
fn a_puzzle_is_solved_within_its_difficulty_and_its_explanation_has_no_spare_step() {
    let of_mode = |mode| Difficulty::EACH.map(|difficulty| (Puzzle::rules(mode, difficulty), difficulty));
    let of_run = STAGES.map(|stage| (stage.rules(), stage.difficulty));
    let rng = &mut StdRng::seed_from_u64(1);
    for (rules, difficulty) in Mode::ALL.into_iter().flat_map(of_mode).chain(of_run).flat_map(|kind| [kind; 3]) {
        let Puzzle { secret, clues, .. } = Puzzle::draw(rules, difficulty, rng);
        assert_eq!(Position::new(rules, &clues).candidates(), [secret.expose()]);
        let steps = explain(rules, &clues);
        assert_each_step_follows(rules, &clues, &steps);
        let hardest = steps.iter().map(|step| step.reason.technique(&clues)).max().unwrap();
        assert_eq!(hardest.difficulty(), difficulty, "{rules} {clues:?}");
        let code =
            |steps: &[Deduction]| Summary::of(rules, steps.iter().flat_map(|step| step.facts.clone())).code(rules);
        assert_eq!(code(&steps), Some(secret.expose()));
        for (place, step) in steps.iter().enumerate() {
            let is_cited = steps.iter().flat_map(|later| &later.premises).any(|fact| step.facts.contains(fact));
            assert!(is_cited || code(&[&steps[..place], &steps[place + 1..]].concat()).is_none(), "{step:?}");
        }
    }
}

#[test]
fn a_position_is_ruled_out_only_just_before_that_is_needed() {
    let rules = Mode::Classic.rules();
    let steps = explain(rules, &clues(rules, "8531", &["4072", "0431", "1082", "5320"]));
    let ruled_out = fact(5, Claim::NotAt(0));
    let place = steps.iter().position(|step| step.facts == [ruled_out]).unwrap();
    assert!(steps[place + 1].premises.contains(&ruled_out));
}

#[test]
fn a_run_begins_with_one_technique_beyond_reading() {
    let rules = STAGES[0].rules();
    let puzzle = Puzzle::draw(rules, Difficulty::Easy, &mut StdRng::seed_from_u64(1));
    let mut techniques = explain(rules, &puzzle.clues).into_iter().map(|step| step.reason.technique(&puzzle.clues));
    assert!(techniques.all(|technique| matches!(technique, Technique::ReadRound | Technique::LastOne)));
}

fn fact(symbol: u8, claim: Claim) -> Fact {
    Fact { symbol, claim }
}

#[test]
fn each_technique_is_used_where_no_easier_one_will_do() {
    let cases: [(_, _, &[&str], _, _); 6] = [
        (Mode::Classic, "7608", &["1234"], fact(1, Claim::Absent), Technique::ReadRound),
        (Mode::Classic, "7608", &["1234", "1237"], fact(7, Claim::Present), Technique::FinishRound),
        (Mode::Codebreaker, "01234", &["91230", "51264"], fact(0, Claim::At(0)), Technique::LastOne),
        (Mode::Classic, "0145", &["0123", "4567"], fact(8, Claim::Absent), Technique::AddUp),
        (Mode::Classic, "7014", &["4567", "4568"], fact(7, Claim::Present), Technique::Compare),
        (Mode::Colors, "1123", &["1111"], fact(1, Claim::AtLeast(2)), Technique::FinishRound),
    ];
    for (mode, secret, guesses, wanted, technique) in cases {
        let (rules, clues) = (mode.rules(), clues(mode.rules(), secret, guesses));
        let ladder = Ladder::new(rules, &clues);
        let climb = ladder.climb(Technique::Cases);
        assert!(climb.known.includes(wanted.into()), "{guesses:?}");
        let last = ladder.explain(&climb.reasons, wanted.into()).pop().unwrap();
        assert_eq!(last.reason.technique(&clues), technique, "{guesses:?}");
    }
}

#[test]
fn games_need_every_technique_and_trying_the_cases_is_sound_too() {
    let (rules, mut used) = (Mode::Classic.rules(), std::collections::BTreeSet::new());
    for seed in (1..120).step_by(2) {
        let clues = drawn_clues(rules, seed, 4);
        let steps = explain(rules, &clues);
        assert_each_step_follows(rules, &clues, &steps);
        used.extend(steps.iter().map(|step| step.reason.technique(&clues)));
    }
    assert_eq!(used.len(), 7, "{used:?}");
}

#[test]
fn the_lock_riddle_needs_only_the_easy_techniques() {
    let rules = changed(Mode::Bulls, |rules| (rules.length, rules.repeats) = (3, Repeats::Anywhere));
    let clues = clues(rules, "042", &["682", "614", "206", "738", "780"]);
    assert_eq!(hardest_needed(rules, &clues, Technique::Cases).map(Technique::difficulty), Some(Difficulty::Easy));
}

#[test]
fn a_nudge_skips_what_the_notes_or_the_latest_guess_respect() {
    let rules = Mode::Classic.rules();
    let facts = |guesses, notes| nudge(rules, &clues(rules, "7608", guesses), &[], notes).map(|step| step.facts);
    let out = |symbols: &[u8]| Some(symbols.iter().map(|&symbol| fact(symbol, Claim::Absent)).collect());
    assert_eq!(facts(&["1234"], SymbolNotes::NONE), out(&[1, 2, 3, 4]));
    assert_eq!(facts(&["1234"], SymbolNotes::NONE.with(1, SymbolNote::Out).with(2, SymbolNote::In)), out(&[2, 3, 4]));
    assert_eq!(facts(&["1234", "1567"], SymbolNotes::NONE), out(&[1]));
}

#[test]
fn a_nudge_gives_neither_a_mark_nor_a_position_that_leads_nowhere() {
    let nudged = |mode: Mode, secret, guesses| {
        nudge(mode.rules(), &clues(mode.rules(), secret, guesses), &[], SymbolNotes::NONE)
    };
    assert_eq!(nudged(Mode::Classic, "7608", &["6712"]), None);
    assert_eq!(nudged(Mode::Codebreaker, "01234", &["05678"]), None);
    let overlooked = nudged(Mode::Codebreaker, "01234", &["05678", "05912"]).unwrap();
    assert_eq!(overlooked.facts, [fact(5, Claim::Absent)]);
}
