//! The lesson on how to play.

mod screen;
#[cfg(test)]
mod tests;

use crate::engine::{Answer, Call, Reply};

/// The pad or the menu that offered it stays.
pub fn start() -> Answer {
    Answer::private(Reply::new(move |ui| screen::lesson(ui, 0, None)))
}

pub fn go_to(call: &Call, step: usize, choice: Option<usize>) -> Answer {
    Answer::over_own_message(call.context, Reply::new(move |ui| screen::lesson(ui, step, choice)))
}
