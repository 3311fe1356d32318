//! The offer of a solo game, and its ending.

use crate::game::Rules;
use crate::matches::BoardView;
use crate::ui::{Composer, Control, Screen, say};
use crate::vocabulary::Button;

pub fn offer(ui: &Composer, rules: Rules) -> Screen {
    let mut screen = ui.addressed(say!(ui, "solo-offer"));
    screen.news.extend(ui.rules_notes(rules));
    screen.with_buttons(vec![Control::main(say!(ui, "button-play"), Button::PlaySolo(rules))])
}

pub fn ending(ui: &Composer, view: &BoardView) -> Screen {
    let mut controls = vec![Control::main(say!(ui, "button-again"), Button::PlaySolo(view.rules))];
    controls.extend(ui.review_button(view));
    ui.own_ending(view).with_buttons(controls)
}
