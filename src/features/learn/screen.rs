//! The list of lessons, and their worked examples.

use super::drill;
use crate::solver::{Drill, Lesson};
use crate::ui::{Accent, Block, Composer, Control, Emphasis, Row, Screen, Text, coach_control, say};
use crate::vocabulary::{Button, CoachButton};

const LESSONS_IN_A_ROW: usize = 3;

pub fn offer(ui: &Composer) -> Screen {
    let learn = Control::main(say!(ui, "button-learn"), Button::Coach(CoachButton::Course(false)));
    ui.addressed(say!(ui, "course-offer")).with_buttons(vec![learn])
}

pub fn course(ui: &Composer, passed: &[Lesson]) -> Screen {
    let next = Lesson::ALL.into_iter().find(|lesson| !passed.contains(lesson));
    let mut rows = Vec::new();
    let mut keys = Vec::new();
    for (number, lesson) in (1..).zip(Lesson::ALL) {
        let mark = if passed.contains(&lesson) { say!(ui, "course-passed") } else { Text::default() };
        rows.push(Row::Figures(format!("{number}"), Text::dotted([ui.lesson_name(lesson), mark])));
        let emphasis = if next == Some(lesson) { Emphasis::Main } else { Emphasis::Usual };
        keys.push(Control {
            emphasis,
            ..Control::new(format!("{number}").into(), Button::Coach(CoachButton::Example(lesson, Some(0))))
        });
    }
    let mut state =
        vec![Block::Banner(say!(ui, "course-banner")), Block::Note(say!(ui, "course-about")), Block::List(rows)];
    state.push(Block::Line(match next {
        Some(next) => say!(ui, "course-next", lesson = ui.lesson_name(next)),
        None => say!(ui, "course-done"),
    }));
    state.extend(Block::rows_of_buttons(&keys, LESSONS_IN_A_ROW));
    let run = next.is_none().then(|| Control::main(say!(ui, "menu-run"), Button::Run));
    Screen::card(Accent::Playing, Vec::new(), state).with_buttons(Vec::from_iter(run))
}

/// Draws the worked example of one rule. A lesson has such a page for each of its rules.
pub fn example(ui: &Composer, example: &Drill) -> Screen {
    let lesson = example.lesson();
    let taught = lesson.coach_rules();
    let page = taught.iter().position(|&rule| Some(rule) == example.coach_rule()).unwrap_or(0);
    let mut title = vec![ui.lesson_name(lesson)];
    if taught.len() > 1 {
        title.push(say!(ui, "lesson-page", page = page + 1, pages = taught.len()));
    }
    let mut state = vec![Block::Banner(Text::dotted(title))];
    state.push(Block::Line(say!(ui, "lesson-idea", name = lesson.name())));
    state.extend(drill::solution(ui, example));

    let to_page = |page| CoachButton::Example(lesson, Some(page));
    let mut controls =
        Vec::from_iter(page.checked_sub(1).map(|page| coach_control(say!(ui, "button-back"), to_page(page))));
    controls.push(if page + 1 < taught.len() {
        Control::main(say!(ui, "button-next"), Button::Coach(to_page(page + 1)))
    } else {
        Control::main(say!(ui, "button-your-turn"), Button::Coach(CoachButton::DrillOfLesson(lesson)))
    });
    if let Some(rule) = example.coach_rule().filter(|_| taught.len() > 1) {
        controls.push(coach_control(say!(ui, "button-run-try"), CoachButton::DrillOfRule(rule, true)));
    }
    controls.push(all_lessons(ui));
    Screen::card(Accent::Quiet, Vec::new(), state).with_buttons(controls)
}

pub fn all_lessons(ui: &Composer) -> Control {
    Control::new(say!(ui, "button-lessons"), Button::Coach(CoachButton::Course(true)))
}
