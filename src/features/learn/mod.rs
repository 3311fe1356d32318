//! The course: how to play, a lesson for each technique, and one for choosing a guess.

mod drill;
mod how_to_play;
mod screen;
#[cfg(test)]
mod tests;

use crate::engine::{Answer, Call, Confidential, Effects, Reply, Result, Step};
use crate::solver::{Aim, Drill, Grade, Lesson, Progress};
use crate::vocabulary::{PackedClues, RequestRefusal};

pub fn course(call: &mut Call, is_in_place: bool) -> Result<Effects> {
    let mut progress = call.store.progress(call.asker())?;
    progress.retain(|_, progress| progress.is_passed);
    let passed: Vec<_> = progress.into_keys().collect();
    let course = Confidential::new(Reply::new(move |ui| screen::course(ui, &passed)), Reply::new(screen::offer));
    Ok(if is_in_place { Answer::over_own_message(call.context, course) } else { Answer::private(course) }.into())
}

/// With no page, the pad or the explanation that led to it stays.
pub fn example(lesson: Lesson, page: Option<usize>) -> Step {
    Step::search(move || Drill::example(lesson)).then(move |call, example| {
        let card = Reply::new(move |ui| match &example {
            Some(example) => screen::example(ui, example, page.unwrap_or(0)),
            None => how_to_play::lesson(ui, 0, None),
        });
        Ok(if page.is_some() { Answer::over_own_message(call.context, card) } else { Answer::private(card) }.into())
    })
}

pub fn how_to_play(call: &mut Call, step: usize, choice: Option<usize>) -> Result<Effects> {
    if let Some(choice) = choice {
        // Its questions come in order, so no run is longer than the questions so far.
        let run = progress(call, Lesson::HowToPlay)?.right_in_a_row.min(step);
        note_answer(call, Lesson::HowToPlay, run, how_to_play::is_right(step, choice))?;
    }
    Ok(Answer::over_own_message(call.context, Reply::new(move |ui| how_to_play::lesson(ui, step, choice))).into())
}

pub fn draw_drill(call: &mut Call, lesson: Lesson) -> Step {
    let mut rng = call.own_rng();
    Step::search(move || Drill::draw(lesson, &mut rng))
        .then(|call, drawn| Ok(Answer::over_own_message(call.context, question(call, drawn)?).into()))
}

/// The review that offered it stays.
pub fn try_drill(aim: Aim, clues: PackedClues) -> Step {
    Step::search(move || Drill::new(clues.rules(), &clues.clues(), aim))
        .then(|call, drill| Ok(Answer::private(question(call, drill)?).into()))
}

fn question(call: &Call, drill: Option<Drill>) -> Result<Reply> {
    let drill = drill.ok_or(RequestRefusal::Unknown)?;
    let progress = progress(call, drill.lesson())?;
    Ok(Reply::new(move |ui| drill::question(ui, &drill, progress)))
}

pub fn answer_drill(run: usize, choice: usize, aim: Aim, clues: PackedClues) -> Step {
    let search = Step::search(move || {
        let drill = Drill::new(clues.rules(), &clues.clues(), aim)?;
        drill.grade(choice).map(|grade| (drill, grade))
    });
    search.then(move |call, graded| {
        let (drill, grade) = graded.ok_or(RequestRefusal::Unknown)?;
        let progress = note_answer(call, drill.lesson(), run, grade == Grade::Right)?;
        let card = Reply::new(move |ui| drill::result(ui, &drill, choice, grade, progress));
        Ok(Answer::over_own_message(call.context, card).into())
    })
}

fn progress(call: &Call, lesson: Lesson) -> Result<Progress> {
    Ok(call.store.progress(call.asker())?.remove(&lesson).unwrap_or_default())
}

/// `run` is how many were right in a row when the question was asked.
fn note_answer(call: &Call, lesson: Lesson, run: usize, is_right: bool) -> Result<Progress> {
    let before = progress(call, lesson)?;
    let after = before.with_run(if is_right { run.min(before.right_in_a_row) + 1 } else { 0 });
    if after != before {
        call.store.set_progress(call.asker(), lesson, after)?;
    }
    Ok(after)
}
