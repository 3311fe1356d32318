//! The choice of a hint, a hint by itself, and the bot's own games.

use crate::game::Rules;
use crate::matches::{BoardView, Player};
use crate::solver::Narrowing;
use crate::ui::{Accent, Block, Composer, Control, Screen, Text, say};
use crate::vocabulary::{Advice, Button, Context};

pub fn hint_choice(ui: &Composer, view: &BoardView) -> Screen {
    let mut screen = Screen::from(say!(ui, "hint-choice"));
    if view.practice.is_none() {
        screen.news.push(Block::Note(say!(ui, "hint-cost")));
    }
    let mut controls = hint_buttons(ui, view, say!(ui, "button-nudge"));
    let back = Control::new(say!(ui, "button-keep-playing"), Button::KeepPlaying(view.id));
    if view.owner.is_some() {
        controls.push(back);
    }
    screen.with_buttons(controls)
}

pub fn hint_wanted(ui: &Composer, player: &Player) -> Screen {
    let name = ui.player(player);
    let hint = ui.hint_commands();
    match ui.asker.and_then(Context::source) {
        Some(_) => say!(ui, "hint-wanted-on-board", name = name).into(),
        None => say!(ui, "hint-wanted", name = name, hint = hint).into(),
    }
}

pub fn advised_in_private(ui: &Composer, advice: &Advice, view: &BoardView) -> Screen {
    let controls = match advice {
        Advice::Pointer(_) => hint_buttons(ui, view, say!(ui, "button-show-step")),
        Advice::Nudge(_) | Advice::Plan(_) => hint_buttons(ui, view, say!(ui, "button-next-nudge")),
        Advice::BestGuess(_) => Vec::new(),
    };
    let screen = Screen { news: ui.advice_with_its_rows(view, advice), ..Screen::default() };
    screen.with_buttons(controls).with_buttons(ui.advice_buttons(view, Some(advice)))
}

fn hint_buttons(ui: &Composer, view: &BoardView, nudge: Text) -> Vec<Control> {
    vec![Control::main(nudge, Button::Nudge(view.round_id())), ui.best_guess_button(view.round_id())]
}

pub fn solved(ui: &Composer, rules: Rules, steps: &[Narrowing]) -> Screen {
    let row = |step: &Narrowing| {
        let left = match (ui.words, step.clue.wins()) {
            (true, true) => say!(ui, "solve-cracked-in-words"),
            (true, false) => say!(ui, "solve-left-in-words", codes = step.after),
            (false, true) => Text::default(),
            (false, false) => say!(ui, "solve-left", codes = step.after),
        };
        ui.row(rules, step.clue, left)
    };
    let result = if steps.len() > rules.attempts() {
        say!(ui, "solve-lost", guesses = steps.len(), attempts = rules.attempts())
    } else {
        say!(ui, "solve-won", guesses = steps.len())
    };
    let opening = ui.addressed(say!(ui, "solve-opening", codes = steps.first().map_or(0, |step| step.before)));
    let mut state = vec![Block::Board(steps.iter().map(row).collect())];
    state.extend(ui.legend(rules));
    if !ui.words {
        state.push(Block::Note(say!(ui, "solve-legend")));
    }
    state.push(Block::Line(result));
    Screen::card(Accent::Quiet, opening.news, state)
}
