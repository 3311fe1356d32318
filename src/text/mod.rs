//! Every word that players read.

mod board;
mod coach;
mod daily;
mod form;
mod game;
mod help;
mod page;
mod refusal;
mod rules;
mod standings;
mod style;

pub use form::prompt;
pub use help::{about_option, about_verb, code_note, terminal_nudge, terminal_welcome};
pub use page::{Control, Page};
pub use style::{Dialect, Markup, Style};

use crate::command::{Context, Reply};

/// The private answer to an interaction whose real answer is a message in the channel.
pub const SEE_CHANNEL: &str = "Done! It's in the channel.";
pub const CODE_IS_SET: &str = "Your code is set, and only you know it. The game is starting in the channel.";
pub const CANNOT_POST: &str =
    "I could not post this in the channel. A moderator can check that I may Send Messages here.";

/// Puts replies to one asker into words.
pub struct Voice<'a> {
    pub style: &'a Style,
    pub context: &'a Context,
}

impl Voice<'_> {
    pub fn say(&self, reply: &Reply) -> Page {
        match reply {
            Reply::Started { view, replaced, ping } => self.started(view, *replaced, *ping),
            Reply::Guessed(view) => self.guessed(view),
            Reply::Board(view) => self.game_so_far(view),
            Reply::Stopped(view) => self.stopped(view, "stopped the game"),
            Reply::Declined(view) => self.stopped(view, "declined the challenge"),
            Reply::Help(None) => self.help().into(),
            Reply::Help(Some(mode)) => self.mode_help(*mode).into(),
            Reply::Invitation(challenge) => self.invitation(*challenge),
            Reply::Form(form) => prompt(*form).label.into(),
            Reply::HintWanted => self.hint_wanted().into(),
            Reply::Hint { hint, view, .. } => self.hint(*hint, view),
            Reply::Review { review, .. } => self.review(review).into(),
            Reply::Solved(rules, steps) => self.solved(*rules, steps).into(),
            Reply::DailyOverview(overview) => self.daily_overview(overview),
            Reply::DailyBoard(daily) => self.daily_board(daily, false),
            Reply::DailyGuessed(daily) => self.daily_board(daily, true),
            Reply::Shared(daily) => format!("{}\n{}", self.style.bold(&self.asker()), daily::grid(daily)).into(),
            Reply::Stats { name, stats } => self.stats(name, stats).into(),
            Reply::Top { period, dailies, games } => self.top(*period, dailies, games).into(),
            Reply::ForgetExplained => self.forget_explained().into(),
            Reply::Forgotten => "Done. Your id, name and results are deleted.".into(),
            Reply::Refused(refusal) => self.refusal(refusal),
            Reply::Failed => self
                .addressed("Sorry, something went wrong on my side and that did not count. Please try again.")
                .into(),
        }
    }

    fn asker(&self) -> String {
        self.style.name(Some(&self.context.player.name))
    }

    /// Where several people may be waiting for an answer, says whose this is.
    fn addressed(&self, text: &str) -> String {
        if self.context.is_private() { text.into() } else { format!("{} · {text}", self.style.bold(&self.asker())) }
    }
}

/// `1 cow`, `2 cows`, `3,024 codes`, `2 guesses`.
fn count(number: usize, noun: &str) -> String {
    let ending = match (number, noun.ends_with('s')) {
        (1, _) => "",
        (_, true) => "es",
        (_, false) => "s",
    };
    format!("{} {noun}{ending}", grouped(number))
}

fn grouped(number: usize) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}

#[cfg(test)]
mod tests;
