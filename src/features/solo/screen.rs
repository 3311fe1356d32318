//! The offer of a solo game, and its ending.

use crate::game::{Mode, Rules};
use crate::matches::BoardView;
use crate::solver::Lesson;
use crate::ui::{Block, Composer, Control, Screen, say};
use crate::vocabulary::{Button, first_game};

pub fn offer(ui: &Composer, rules: Rules) -> Screen {
    let mut screen = ui.addressed(say!(ui, "solo-offer"));
    screen.news.extend(ui.rules_notes(rules));
    screen.with_buttons(vec![Control::main(say!(ui, "button-play"), Button::PlaySolo(rules))])
}

pub fn ending(ui: &Composer, view: &BoardView) -> Screen {
    let mut controls = if view.rules == first_game() {
        let real_game = Control::main(say!(ui, "button-real-game"), Button::PlaySolo(Mode::Classic.rules()));
        vec![real_game, ui.next_lesson_button(Lesson::HowToPlay)]
    } else {
        vec![Control::main(say!(ui, "button-again"), Button::PlaySolo(view.rules))]
    };
    controls.extend(ui.review_button(view));
    let mut screen = ui.own_ending(view);
    if view.is_won() {
        screen.news.push(Block::Line(say!(ui, "pad-cracked", guesses = view.rows.len())));
    }
    screen.with_buttons(controls)
}
