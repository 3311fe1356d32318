//! Sends each button of the course, the drills and the explanations to its feature.

use crate::engine::{Call, Result, Step};
use crate::features::{coach, learn, review};
use crate::solver::Lesson;
use crate::vocabulary::CoachButton;

pub fn press(call: &mut Call, button: CoachButton) -> Result<Step> {
    Ok(match button {
        CoachButton::ExplainGuess(page, of) => review::explain_guess(call, of, page)?,
        CoachButton::ExplainFact(fact, packed, page) => coach::explain_fact(fact, packed, page),

        CoachButton::Course(is_in_place) => learn::course(call, is_in_place)?.into(),
        CoachButton::Example(lesson, page) => learn::example(lesson, page),
        CoachButton::ExampleOfRule(rule) => learn::example_of_rule(rule),
        CoachButton::DrillOfLesson(lesson) => learn::drill_of_lesson(call, lesson),
        CoachButton::DrillOfRule(rule, is_in_place) => learn::drill_of_rule(call, rule, is_in_place),
        CoachButton::TryDrill(aim, clues) | CoachButton::AnswerReleasedDrill(_, _, aim, clues) => {
            learn::try_drill(call, aim, clues)
        }
        CoachButton::AnswerDrill(run, choice, aim, clues) => learn::answer_drill(run, choice, aim, clues),
        CoachButton::StartHowToPlay => learn::example(Lesson::HowToPlay, None),
        CoachButton::HowToPlay(step, choice) => learn::how_to_play(call, step, choice)?.into(),
    })
}
