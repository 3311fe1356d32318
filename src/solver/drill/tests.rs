use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::rngs::StdRng;
use strum::VariantArray;

use super::*;
use crate::game::Feedback;
use crate::solver::Flaw;

/// Checks the drill's answer by scoring every code.
fn check(drill: &Drill) {
    let Drill { rules, ref clues, .. } = *drill;
    let mut left = rules.secrets();
    left.retain(|&code| clues.iter().all(|clue| rules.score(code, clue.guess) == clue.feedback));
    assert!(drill.known.iter().all(|fact| left.iter().all(|&code| fact.holds(code))));
    assert_eq!(Drill::new(rules, clues, drill.aim.to_string().parse().unwrap()).as_ref(), Some(drill));
    match &drill.task {
        Task::Settle { asked, .. } | Task::LeaveOpen { asked, .. } => {
            let truth = match left.iter().filter(|&&code| asked.holds(code)).count() {
                0 => Truth::No,
                count if count == left.len() => Truth::Yes,
                _ => Truth::CannotTell,
            };
            assert_eq!(Truth::ALL[drill.right_choice()], truth, "{drill:?}");
            assert!(drill.known.iter().all(|&given| as_question(given) != *asked), "{drill:?}");
        }
        Task::Choose(guesses) => {
            let left_in_all = |guess: Code| {
                let mut parts = BTreeMap::<Feedback, usize>::new();
                for &code in left.iter().filter(|&&code| code != guess) {
                    *parts.entry(rules.score(code, guess)).or_default() += 1;
                }
                parts.values().map(|part| part * part).sum::<usize>()
            };
            let best = guesses[drill.right_choice()].guess;
            let hint = Position::new(rules, clues).hint().unwrap().guess;
            for offered in guesses.iter().filter(|offered| offered.guess != best) {
                assert!(left_in_all(offered.guess) > left_in_all(best) && offered.guess != hint);
                match offered.flaw.unwrap() {
                    Flaw::PlaysWhatIsOut(out) => {
                        assert!(offered.guess.contains(out) && left.iter().all(|code| !code.contains(out)));
                    }
                    Flaw::Repeats(symbol) => assert!(Fact { symbol, claim: Claim::AtLeast(2) }.holds(offered.guess)),
                }
            }
        }
    }
}

#[test]
fn each_rule_has_an_example_and_drills_of_its_own() {
    let rng = &mut StdRng::seed_from_u64(1);
    let without_example: Vec<_> = CoachRule::VARIANTS.iter().filter(|&&rule| Drill::example(rule).is_none()).collect();
    assert!(without_example.is_empty(), "{without_example:?}");
    for &rule in CoachRule::VARIANTS {
        let drawn = [(); 4].map(|()| Drill::draw(&[rule], rng));
        for drill in drawn.into_iter().chain([Drill::example(rule)]) {
            let drill = drill.unwrap_or_else(|| panic!("{rule}"));
            assert_eq!(drill.coach_rule(), Some(rule));
            check(&drill);
        }
    }
}

#[test]
fn in_each_lesson_each_answer_is_right_about_as_often_as_the_others() {
    let rng = &mut StdRng::seed_from_u64(1);
    for lesson in Lesson::ALL.into_iter().filter(|&lesson| lesson != Lesson::HowToPlay) {
        let mut right = [0; 3];
        for _ in 0..60 {
            let drill = match lesson {
                Lesson::Choose => Drill::draw_choice(rng),
                _ => Drill::draw(&lesson.coach_rules(), rng),
            };
            let drill = drill.unwrap();
            assert_eq!(drill.lesson(), lesson);
            check(&drill);
            right[drill.right_choice()] += 1;
        }
        assert!(right.iter().all(|times| (10..=30).contains(times)), "{lesson}: {right:?}");
    }
}

#[test]
fn a_probe_can_be_the_best_choice() {
    check(&Drill::example_choice().unwrap());
    let rng = &mut StdRng::seed_from_u64(1);
    let is_probe_best = |drill: Drill| {
        let Task::Choose(guesses) = &drill.task else { return false };
        !Position::new(drill.rules, &drill.clues).is_candidate(guesses[drill.right_choice()].guess)
    };
    assert!((0..200).filter_map(|_| Drill::draw_choice(rng)).any(is_probe_best));
}
