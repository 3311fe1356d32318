//! The adapters' own messages, about delivery and about the terminal.

use jiff::Timestamp;

use super::composer::typed;
use super::names::LONGEST_NAME;
use super::{Accent, Block, Composer, Screen, Text};
use crate::vocabulary::{TextBox, Verb};

/// What became of a message in a server's channel that held a code.
#[derive(Clone, Copy)]
pub enum Deletion {
    Done,
    Refused,
    NotYet,
}

/// Why something was not posted in the channel.
#[derive(Clone, Copy)]
pub enum Obstacle {
    NotInThread,
    CannotView,
    CannotSend,
    CannotSendInThreads,
    HeldUntil(Timestamp),
    NotAMember,
    /// Discord shows the asker's answers there to them alone.
    MadePrivate,
    Other,
}

impl Composer<'_> {
    /// The private answer to a slash command whose real answer is a message in the channel.
    pub fn see_channel(&self) -> Screen {
        say!(self, "see-channel").into()
    }

    /// Gives the closed form of a private screen, for when its player has a newer one of the same game.
    pub fn screen_has_moved(&self) -> Screen {
        Screen::card(Accent::Quiet, Vec::new(), vec![Block::Note(say!(self, "screen-moved"))])
    }

    /// Adds to a screen that was meant for the channel the reason why only the asker gets it.
    pub fn not_posted(&self, mut screen: Screen, obstacle: Obstacle) -> Screen {
        screen.news.push(Block::Line(self.obstacle(obstacle)));
        screen
    }

    /// Tells the setter that their game was taken back, because it could not be shown to anybody.
    pub fn not_started(&self, obstacle: Obstacle) -> Screen {
        let line = match obstacle {
            Obstacle::MadePrivate => say!(self, "not-started-unseen"),
            _ => say!(self, "not-started", challenge = self.command(Verb::Challenge)),
        };
        self.not_posted(line.into(), obstacle)
    }

    fn obstacle(&self, obstacle: Obstacle) -> Text {
        match obstacle {
            Obstacle::NotInThread => say!(self, "cannot-post-not-in-thread"),
            Obstacle::CannotView => say!(self, "cannot-post-view"),
            Obstacle::CannotSend => say!(self, "cannot-post-send"),
            Obstacle::CannotSendInThreads => say!(self, "cannot-post-send-in-threads"),
            Obstacle::HeldUntil(time) => {
                say!(self, "cannot-post-yet", time = self.time(time), board = self.command(Verb::Board))
            }
            Obstacle::NotAMember => say!(self, "cannot-post-not-a-member"),
            Obstacle::MadePrivate => say!(self, "cannot-be-seen", solo = self.command(Verb::Solo)),
            Obstacle::Other => say!(self, "cannot-post"),
        }
    }

    pub fn code_note(&self, deletion: Deletion, was_daily_guess: bool) -> Block {
        match deletion {
            Deletion::Done => Block::Note(say!(self, "code-deleted")),
            Deletion::NotYet => Block::Line(say!(self, "code-not-yet-deleted")),
            Deletion::Refused if was_daily_guess => Block::Line(say!(self, "daily-not-deleted")),
            Deletion::Refused => Block::Line(say!(self, "code-not-deleted", challenge = self.command(Verb::Challenge))),
        }
    }

    pub fn terminal_welcome(&self) -> Screen {
        let start = self.command(Verb::Start);
        let help = self.command(Verb::Help);
        let press = typed(&format!("[{}]", say!(self, "button-hint").plain()));
        say!(self, "terminal-welcome", start = start, help = help, speaker = typed("ann:"), press = press).into()
    }

    /// Says that a line was not a command, since a person at a terminal would take silence for a fault.
    pub fn terminal_not_a_command(&self) -> Screen {
        say!(self, "terminal-not-a-command", guess = self.command_with(Verb::Guess, "1234")).into()
    }

    pub fn terminal_no_button(&self, speaker: &str) -> Screen {
        say!(self, "terminal-no-button", name = self.name(Some(speaker), LONGEST_NAME)).into()
    }

    pub fn terminal_no_choice(&self) -> Screen {
        say!(self, "terminal-no-choice").into()
    }

    pub fn terminal_box(&self, text_box: TextBox) -> Screen {
        let Some(form) = text_box.form() else { return self.box_offer(text_box) };
        let button = self.form_buttons(form).swap_remove(0).label;
        let example = format!("[{button}] {}", form.rules().example());
        say!(self, "terminal-box", shape = self.prompt(text_box).label, example = example).into()
    }

    pub fn terminal_private(&self, speaker: &str) -> Text {
        say!(self, "terminal-private", name = self.name(Some(speaker), LONGEST_NAME))
    }

    pub fn terminal_redrawn(&self, speaker: &str) -> Text {
        say!(self, "terminal-redrawn", name = self.name(Some(speaker), LONGEST_NAME))
    }

    pub fn terminal_dm(&self, speaker: Option<&str>) -> Text {
        say!(self, "terminal-dm", name = self.name(speaker, LONGEST_NAME))
    }

    pub fn terminal_edited(&self) -> Text {
        say!(self, "terminal-edited")
    }

    pub fn terminal_thinking(&self) -> String {
        say!(self, "terminal-thinking").plain()
    }

    pub fn terminal_picture(&self, description: &str) -> Text {
        say!(self, "terminal-picture", description = description.to_owned())
    }
}
