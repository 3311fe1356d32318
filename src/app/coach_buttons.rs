//! Sends each button of the course, the drills and the explanations to its feature.

use crate::engine::{Call, Result, Step};
use crate::features::{coach, learn, review};
use crate::solver::Lesson;
use crate::vocabulary::CoachButton;

pub fn press(call: &mut Call, button: CoachButton) -> Result<Step> {
    Ok(match button {
        CoachButton::ExplainGuess(page, of) => review::explain_round(call, of, page)?,
        CoachButton::ExplainFact(fact, packed, page) => coach::explain_fact(fact, packed, page),

        CoachButton::Course(is_in_place) => learn::course(call, is_in_place)?.into(),
        CoachButton::Example(lesson, page) => learn::example(lesson, page),
        CoachButton::DrawDrill(lesson) => learn::draw_drill(call, lesson),
        CoachButton::TryDrill(aim, clues) => learn::try_drill(aim, clues),
        CoachButton::AnswerDrill(run, choice, aim, clues) => learn::answer_drill(run, choice, aim, clues),
        CoachButton::StartHowToPlay => learn::example(Lesson::HowToPlay, None),
        CoachButton::HowToPlay(step, choice) => learn::how_to_play(call, step, choice)?.into(),
    })
}
