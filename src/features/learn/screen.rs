//! The list of lessons, and each one's worked example.

use super::drill;
use crate::solver::{Drill, Lesson, Task};
use crate::ui::{Accent, Block, Composer, Control, Emphasis, Row, Screen, Text, say};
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

pub fn example(ui: &Composer, example: &Drill, page: usize) -> Screen {
    let lesson = example.lesson();
    let mut pages = match &example.task {
        Task::Find { step, .. } => {
            let parts = step.parts(&example.clues, &example.known);
            let mut pages: Vec<_> = parts.iter().map(|part| ui.part(example.rules, &example.clues, part)).collect();
            // A step that cites no row builds on what the rows have shown.
            if step.reason.rounds().is_empty() {
                pages[0].insert(0, Block::Board(ui.given_rows(example.rules, &example.clues)));
            }
            pages
        }
        Task::Choose(guesses) => vec![[drill::position(ui, example), drill::verdicts(ui, example, guesses)].concat()],
    };
    let page = page.min(pages.len() - 1);
    let mut state = vec![Block::Banner(ui.lesson_name(lesson))];
    if page == 0 {
        state.push(Block::Line(say!(ui, "lesson-idea", name = lesson.name())));
    }
    let mut controls = Vec::new();
    if let Some(earlier) = page.checked_sub(1) {
        controls
            .push(Control::new(say!(ui, "button-back"), Button::Coach(CoachButton::Example(lesson, Some(earlier)))));
    }
    controls.push(if page + 1 < pages.len() {
        Control::main(say!(ui, "button-next"), Button::Coach(CoachButton::Example(lesson, Some(page + 1))))
    } else {
        Control::main(say!(ui, "button-your-turn"), Button::Coach(CoachButton::DrawDrill(lesson)))
    });
    controls.push(all_lessons(ui));
    state.extend(pages.swap_remove(page));
    Screen::card(Accent::Quiet, Vec::new(), state).with_buttons(controls)
}

pub fn all_lessons(ui: &Composer) -> Control {
    Control::new(say!(ui, "button-lessons"), Button::Coach(CoachButton::Course(true)))
}
