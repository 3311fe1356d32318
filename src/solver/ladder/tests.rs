use std::collections::BTreeSet;

use proptest::prelude::*;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::game::{Claim, Code, Mode, Repeats, STAGES, SymbolNote, SymbolNotes};
use crate::solver::{Position, Puzzle};
use crate::testing::{any_rules, changed, clues, seeded};

/// Draws clues. Some guesses differ from the one before in a single position, so that they can be compared.
fn drawn_clues(rules: Rules, secret: Code, count: usize, rng: &mut StdRng) -> Vec<Clue> {
    let mut guesses = Vec::<Code>::new();
    while guesses.len() < count {
        let mut symbols: Vec<_> = (0..rules.length()).map(|_| rng.random_range(rules.symbols())).collect();
        if let Some(last) = guesses.last().filter(|_| rng.random_ratio(1, 4)) {
            symbols[1..].copy_from_slice(&last.symbols()[1..]);
        }
        guesses.push(rules.check_guess(&symbols).unwrap_or_else(|_| rules.draw(rng).expose()));
    }
    guesses.into_iter().map(|guess| Clue { guess, feedback: rules.score(secret, guess) }).collect()
}

fn drawn_game(rules: Rules, seed: u64, count: usize) -> Vec<Clue> {
    let rng = &mut StdRng::seed_from_u64(seed);
    drawn_clues(rules, rules.draw(rng).expose(), count, rng)
}

fn all_hold(facts: &[Fact], code: Code) -> bool {
    facts.iter().all(|fact| fact.holds(code))
}

/// Checks the step by trying every code against just the rows and the premises that each card cites.
fn assert_follows(rules: Rules, codes: &[Code], clues: &[Clue], step: &Deduction) {
    let fits = |rows: &[usize], code| rows.iter().all(|&row| clues[row].allows(rules, code));
    assert!(!step.facts.is_empty() && step.inferences.len() <= 3, "{step:?}");
    for inference in &step.inferences {
        let context = format!("{rules} {clues:?} {inference:?}");
        let known = Known::from_rules(rules).with(inference.known.iter().copied().collect());
        assert!(known.includes(inference.premises.iter().copied().collect()), "{context}");
        let with_premises = || codes.iter().copied().filter(|&code| all_hold(&inference.premises, code));
        let mut allowed = with_premises().filter(|&code| fits(&inference.rows, code));
        match (inference.reason, &inference.setting) {
            (Reason::Rule(_), _) => assert!(allowed.all(|code| all_hold(&inference.facts, code)), "{context}"),
            (Reason::Clash(_), _) => assert_eq!(allowed.next(), None, "{context}"),
            (Reason::Misfit(code), Setting::Testing(listed)) => {
                assert!(listed.contains(&code) && !fits(&inference.rows, code), "{context}");
                if *inference == step.inferences[0] {
                    assert_eq!(&with_premises().collect::<Vec<_>>(), listed, "{context}");
                }
            }
            _ => panic!("{context}"),
        }
    }
    let cited: Vec<_> = step.inferences.iter().flat_map(|inference| inference.rows.clone()).collect();
    for &code in codes.iter().filter(|&&code| fits(&cited, code) && all_hold(&step.known, code)) {
        assert!(all_hold(&step.facts, code), "{code} in {rules} {clues:?} {step:?}");
        // A limit on a symbol is worded as "exactly".
        for fact in &step.facts {
            if let Claim::AtMost(times) = fact.claim {
                assert!(Fact { claim: Claim::AtLeast(times), ..*fact }.holds(code), "{rules} {clues:?} {step:?}");
            }
        }
    }
}

fn assert_each_step_follows(rules: Rules, clues: &[Clue], steps: &[Deduction]) {
    let codes = rules.secrets();
    let mut told = Known::from_rules(rules);
    for step in steps {
        assert!(told.includes(step.known.iter().copied().collect()), "{step:?}");
        assert_follows(rules, &codes, clues, step);
        told.learn(step.facts.iter().copied().collect());
    }
}

/// Each rule is tried on its own, with true facts picked at random, so that no easier rule can get there first.
#[test]
fn each_rule_holds_against_every_code_and_is_put_to_that_test_often() {
    let rng = &mut StdRng::seed_from_u64(1);
    let small = |mode| changed(mode, |rules| (rules.length, rules.symbols) = (3, 6));
    let marks_with_repeats = changed(Mode::Colors, |rules| rules.scoring = crate::game::Scoring::Marks);
    let games =
        [Mode::Classic.rules(), Mode::Colors.rules(), small(Mode::Bulls), small(Mode::Colors), marks_with_repeats];
    let mut tested = Vec::new();
    for rules in games {
        let codes = rules.secrets();
        for _ in 0..150 {
            let secret = rules.draw(rng).expose();
            let clues = drawn_clues(rules, secret, 4, rng);
            let ladder = Ladder::new(rules, &clues);
            let share = rng.random_range(0.0..0.5);
            let given = Fact::all(rules).filter(|fact| fact.holds(secret) && rng.random_bool(share));
            let known = ladder.start.with(given.collect());
            for step in CoachRule::VARIANTS.iter().filter_map(|&rule| ladder.step_by(rule, known)) {
                assert_follows(rules, &codes, &clues, &ladder.deduction(&step, known));
                tested.push(step.rule);
            }
        }
    }
    for rule in CoachRule::VARIANTS {
        assert!(tested.iter().filter(|&tested| tested == rule).count() >= 5, "{rule}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 160, ..seeded() })]

    #[test]
    fn each_step_is_sound_and_follows_from_just_what_it_cites(rules in any_rules(), seed: u64, count in 1..7usize) {
        let clues = drawn_game(rules, seed, count);
        let facts = known_facts(rules, &clues);
        prop_assert!(Position::new(rules, &clues).candidates().iter().all(|&code| all_hold(&facts, code)));
        assert_each_step_follows(rules, &clues, &explain(rules, &clues));
    }

    #[test]
    fn nudges_follow_from_what_they_cite_and_come_to_an_end(rules in any_rules(), seed: u64, count in 1..5usize) {
        let clues = drawn_game(rules, seed, count);
        let mut told = Vec::new();
        while let Some(Nudge { step, .. }) = nudge(rules, &clues, &told, SymbolNotes::NONE) {
            prop_assert!(step.facts.iter().any(|fact| !told.contains(fact)));
            if told.is_empty() {
                assert_follows(rules, &rules.secrets(), &clues, &step);
            }
            told.extend(step.facts);
        }
    }
}

#[test]
fn a_puzzle_is_solved_within_its_difficulty_and_in_few_cards() {
    let of_mode = |mode| Difficulty::EACH.map(|difficulty| (Puzzle::rules(mode, difficulty), difficulty));
    let of_run = STAGES.map(|stage| (stage.rules(), stage.difficulty));
    let rng = &mut StdRng::seed_from_u64(1);
    for (rules, wanted) in Mode::ALL.into_iter().flat_map(of_mode).chain(of_run).flat_map(|kind| [kind; 3]) {
        let puzzle = Puzzle::draw(rules, wanted, rng);
        let Puzzle { secret, ref clues, .. } = puzzle;
        assert_eq!(Position::new(rules, clues).candidates(), [secret.expose()]);
        let steps = explain(rules, clues);
        assert_each_step_follows(rules, clues, &steps);
        assert_eq!(steps.iter().map(|step| step.rule.difficulty()).max(), Some(wanted), "{rules} {clues:?}");
        let found = Summary::of(rules, steps.iter().flat_map(|step| step.facts.clone()));
        assert_eq!(found.code(rules), Some(secret.expose()));
        assert!(rules.length() > 4 || puzzle.cards(rules) <= 12, "{rules} {clues:?}");
    }
}

#[test]
fn a_position_is_ruled_out_only_just_before_that_is_needed() {
    let rules = Mode::Classic.rules();
    let steps = explain(rules, &clues(rules, "4071", &["1407", "2356", "0714", "7140"]));
    assert!(steps.len() > 3);
    for pair in steps.windows(2).filter(|pair| pair[0].rule == CoachRule::NonePlaced) {
        assert!(pair[1].rule != CoachRule::NoneIn && pair[1].rule != CoachRule::AllIn, "{steps:?}");
    }
    let steps = explain(rules, &clues(rules, "8531", &["4072", "0431", "1082", "5320"]));
    let place = steps.iter().rposition(|step| step.rule == CoachRule::NonePlaced).unwrap();
    assert!(steps[place + 1].inferences[0].premises.iter().any(|fact| steps[place].facts.contains(fact)));
}

#[test]
fn a_rows_marks_are_one_card() {
    let rules = Mode::Codebreaker.rules();
    let steps = explain(rules, &clues(rules, "01234", &["02189"]));
    assert_eq!((steps.len(), steps[0].inferences.len(), steps[0].facts.len()), (1, 1, 7));
}

#[test]
fn a_run_begins_with_one_lesson_beyond_reading() {
    let rules = STAGES[0].rules();
    let puzzle = Puzzle::draw(rules, Difficulty::Easy, &mut StdRng::seed_from_u64(1));
    let lessons: BTreeSet<_> = explain(rules, &puzzle.clues).iter().map(|step| step.rule.lesson().name()).collect();
    assert!(lessons.is_subset(&["read", "last"].into()), "{lessons:?}");
}

fn fact(symbol: u8, claim: Claim) -> Fact {
    Fact { symbol, claim }
}

#[test]
fn the_lock_riddle_needs_only_the_easy_rules() {
    let rules = changed(Mode::Bulls, |rules| (rules.length, rules.repeats) = (3, Repeats::Anywhere));
    let clues = clues(rules, "042", &["682", "614", "206", "738", "780"]);
    assert_eq!(difficulty(rules, &clues, CoachRule::Suppose), Some(Difficulty::Easy));
}

#[test]
fn a_nudge_names_all_that_its_step_shows_and_skips_what_the_player_has_shown() {
    let rules = Mode::Classic.rules();
    let facts = |guesses, notes| nudge(rules, &clues(rules, "7608", guesses), &[], notes).map(|nudge| nudge.step.facts);
    let noted_out =
        |symbols: &[u8]| symbols.iter().fold(SymbolNotes::NONE, |notes, &out| notes.with(out, SymbolNote::Out));
    let all_four = Some([1, 2, 3, 4].map(|symbol| fact(symbol, Claim::Absent)).to_vec());
    assert_eq!(facts(&["1234"], noted_out(&[3, 4])), all_four);
    assert_eq!(facts(&["1234"], noted_out(&[1, 2, 3, 4])), None);
    assert_eq!(facts(&["1234", "1567"], SymbolNotes::NONE), all_four);
}

#[test]
fn a_nudge_corrects_a_wrong_note_first_even_if_it_has_told_that_before() {
    let rules = Mode::Classic.rules();
    let clues = clues(rules, "7608", &["1122", "3344"]);
    let notes = SymbolNotes::NONE.with(4, SymbolNote::In);
    let corrected = nudge(rules, &clues, &[fact(4, Claim::Absent)], notes).unwrap();
    assert_eq!(corrected.wrong_note, Some(fact(4, Claim::Present)));
    assert_eq!(corrected.step.facts, [fact(3, Claim::Absent), fact(4, Claim::Absent)]);
}

#[test]
fn a_nudge_gives_neither_a_mark_nor_a_position_that_leads_nowhere() {
    let nudged = |mode: Mode, secret, guesses| {
        nudge(mode.rules(), &clues(mode.rules(), secret, guesses), &[], SymbolNotes::NONE)
    };
    assert_eq!(nudged(Mode::Classic, "7608", &["6712"]), None);
    assert_eq!(nudged(Mode::Codebreaker, "01234", &["05678"]), None);
    let overlooked = nudged(Mode::Codebreaker, "01234", &["05678", "05912"]).unwrap();
    assert!(overlooked.step.facts.contains(&fact(5, Claim::Absent)));
}
