//! The menu from which every kind of game starts, and the help.

pub mod help;
pub mod screen;
#[cfg(test)]
mod tests;

use crate::engine::{Answer, Call, Reply};
use crate::game::Mode;
use crate::ui::{Composer, Dialect, Screen, lines, say};
use crate::vocabulary::{Presence, Verb};

pub fn show(call: &Call, picked: Option<Mode>) -> Answer {
    let mode = picked.unwrap_or(call.default_mode());
    let is_for_guests = call.context.presence == Presence::Absent;
    let menu = Reply::new(move |ui| screen::menu(ui, mode));
    match picked {
        Some(_) => Answer::in_place(menu),
        // Friends who have not installed the app have no commands there, only buttons.
        None if is_for_guests && call.context.can_be_seen => Answer::Public(menu),
        None => Answer::private(menu),
    }
}

/// The menu with a line of welcome, for a server that has just added the bot.
pub fn welcome(mode: Mode) -> Reply {
    Reply::new(move |ui| Screen {
        news: lines([say!(ui, "menu-welcome", menu = ui.command(Verb::Menu))]),
        ..screen::menu(ui, mode)
    })
}

pub fn friends(mode: Mode) -> Answer {
    Answer::private(Reply::new(move |ui| screen::friends_menu(ui, mode)))
}

pub fn puzzles(mode: Mode) -> Answer {
    Answer::private(Reply::new(move |ui| screen::puzzle_menu(ui, mode)))
}

pub fn help(mode: Option<Mode>) -> Answer {
    Answer::private(Reply::new(move |ui| match mode {
        Some(mode) => help::of_mode(ui, mode),
        None => help::overview(ui),
    }))
}

/// Lists every command. The list has slash commands, unless the help that led to it was asked for by a typed command.
pub fn all_commands(call: &Call, as_typed: bool) -> Answer {
    let prefix = call.settings.prefix.as_ref().unwrap_or(&call.policy.prefix);
    let dialect = if as_typed { Dialect::Prefix(prefix.clone()) } else { Dialect::Slash };
    Answer::private(Reply::new(move |ui| help::all_commands(&Composer { dialect: &dialect, ..*ui })))
}
