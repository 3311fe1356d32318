//! The course: how to play, lessons in the coach's rules, and one for choosing a guess.

mod drill;
mod how_to_play;
mod screen;
#[cfg(test)]
mod tests;

use crate::engine::{Answer, Call, Confidential, Effects, Reply, Result, Seen, Step};
use crate::solver::{Aim, CoachRule, Drill, Lesson, LessonProgress};
use crate::vocabulary::{PackedClues, RequestRefusal};

pub fn course(call: &mut Call, is_in_place: bool) -> Result<Effects> {
    let mut progress = call.store.progress(call.asker())?;
    progress.retain(|_, progress| progress.is_passed);
    let passed: Vec<_> = progress.into_keys().collect();
    let course = Confidential::new(Reply::new(move |ui| screen::course(ui, &passed)), Reply::new(screen::offer));
    Ok(show(call, course, is_in_place))
}

/// Shows a card of the course. If it is not shown in place, the pad, review or explanation that led to it stays on the
/// screen.
fn show(call: &Call, card: impl Into<Seen>, is_in_place: bool) -> Effects {
    if is_in_place { Answer::over_own_message(call.context, card) } else { Answer::private(card) }.into()
}

pub fn example(lesson: Lesson, page: Option<usize>) -> Step {
    let taught = lesson.coach_rules();
    let rule = taught.get(page.unwrap_or(0)).or(taught.last()).copied();
    show_example(lesson, rule, page.is_some())
}

pub fn example_of_rule(rule: CoachRule) -> Step {
    show_example(rule.lesson(), Some(rule), false)
}

fn show_example(lesson: Lesson, rule: Option<CoachRule>, is_in_place: bool) -> Step {
    let search = Step::search(move || match lesson {
        Lesson::Choose => Drill::example_choice(),
        _ => Drill::example(rule?),
    });
    search.then(move |call, example| {
        let card = Reply::new(move |ui| match &example {
            Some(example) => screen::example(ui, example),
            None => how_to_play::question(ui, 0),
        });
        Ok(show(call, card, is_in_place))
    })
}

pub fn how_to_play(call: &mut Call, step: usize, choice: Option<usize>) -> Result<Effects> {
    let Some(choice) = choice else {
        return Ok(show(call, Reply::new(move |ui| how_to_play::question(ui, step)), true));
    };
    // The questions come in order, so the right answers in a row cannot outnumber the questions so far.
    let run = progress(call, Lesson::HowToPlay)?.right_in_a_row.min(step);
    let is_passed = note_answer(call, Lesson::HowToPlay, run, how_to_play::is_right(step, choice))?.is_passed;
    Ok(show(call, Reply::new(move |ui| how_to_play::verdict(ui, step, choice, is_passed)), true))
}

pub fn drill_of_lesson(call: &mut Call, lesson: Lesson) -> Step {
    let mut rng = call.own_rng();
    ask(true, move || match lesson {
        Lesson::Choose => Drill::draw_choice(&mut rng),
        _ => Drill::draw(&lesson.coach_rules(), &mut rng),
    })
}

pub fn drill_of_rule(call: &mut Call, rule: CoachRule, is_in_place: bool) -> Step {
    let mut rng = call.own_rng();
    ask(is_in_place, move || Drill::draw(&[rule], &mut rng))
}

/// Sets the drill that a review's button holds. If today's rules cannot settle the position of an older button, the
/// player gets a new hard drill instead.
pub fn try_drill(call: &mut Call, aim: Aim, clues: PackedClues) -> Step {
    let mut rng = call.own_rng();
    ask(false, move || {
        Drill::new(clues.rules(), &clues.clues(), aim).or_else(|| match aim {
            Aim::BestGuess => Drill::draw_choice(&mut rng),
            _ => Drill::draw(&[CoachRule::Suppose], &mut rng),
        })
    })
}

fn ask(is_in_place: bool, set: impl FnOnce() -> Option<Drill> + Send + 'static) -> Step {
    Step::search(set).then(move |call, drill| {
        let drill = drill.ok_or(RequestRefusal::Unknown)?;
        let progress = progress(call, drill.lesson())?;
        Ok(show(call, Reply::new(move |ui| drill::question(ui, &drill, progress)), is_in_place))
    })
}

pub fn answer_drill(run: usize, choice: usize, aim: Aim, clues: PackedClues) -> Step {
    Step::search(move || Drill::new(clues.rules(), &clues.clues(), aim)).then(move |call, drill| {
        let drill = drill.ok_or(RequestRefusal::Unknown)?;
        let is_right = choice == drill.right_choice();
        let progress = note_answer(call, drill.lesson(), run, is_right)?;
        Ok(show(call, Reply::new(move |ui| drill::verdict(ui, &drill, is_right, progress)), true))
    })
}

fn progress(call: &Call, lesson: Lesson) -> Result<LessonProgress> {
    Ok(call.store.progress(call.asker())?.remove(&lesson).unwrap_or_default())
}

/// Counts an answer towards passing the lesson. `run` is how many answers were right in a row when the question was
/// asked.
fn note_answer(call: &Call, lesson: Lesson, run: usize, is_right: bool) -> Result<LessonProgress> {
    let before = progress(call, lesson)?;
    let after = before.with_run(if is_right { run.min(before.right_in_a_row) + 1 } else { 0 });
    if after != before {
        call.store.set_progress(call.asker(), lesson, after)?;
    }
    Ok(after)
}
