//! How words are dressed for Discord or a terminal, and how players' text is kept plain.

use jiff::{SignedDuration, Timestamp};

use super::count;
use crate::command::Verb;
use crate::ids::PlayerId;

/// Discord's own limit on a name.
const LONGEST_NAME: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Markup {
    Discord,
    Colour,
    Plain,
}

/// The form in which commands are suggested.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dialect {
    Prefix(String),
    Slash,
    /// One game in a terminal, where a line is a guess.
    Bare,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Style {
    pub markup: Markup,
    pub dialect: Dialect,
}

impl Style {
    fn dress(&self, text: &str, discord: [&str; 2], colour: anstyle::Style) -> String {
        match self.markup {
            Markup::Discord => format!("{}{text}{}", discord[0], discord[1]),
            Markup::Colour => format!("{colour}{text}{colour:#}"),
            Markup::Plain => text.into(),
        }
    }

    pub(super) fn banner(&self, text: &str) -> String {
        let text = if self.has_buttons() { text.into() } else { format!("=== {text} ===") };
        self.dress(&text, ["## ", ""], anstyle::AnsiColor::Yellow.on_default().bold())
    }

    pub(super) fn bold(&self, text: &str) -> String {
        self.dress(text, ["**", "**"], anstyle::Style::new().bold())
    }

    pub(super) fn small(&self, text: &str) -> String {
        self.dress(text, ["-# ", ""], anstyle::Style::new().dimmed())
    }

    pub(super) fn mono(&self, text: &str) -> String {
        self.dress(text, ["`", "`"], anstyle::AnsiColor::Cyan.on_default())
    }

    /// What goes before and after lines that must stay lined up.
    pub(super) fn fence(&self) -> [&'static str; 2] {
        if self.markup == Markup::Discord { ["```\n", "\n```"] } else { ["", ""] }
    }

    pub(super) fn block(&self, lines: &[String]) -> String {
        let [open, close] = self.fence();
        format!("{open}{}{close}", lines.join("\n"))
    }

    pub(super) fn has_buttons(&self) -> bool {
        self.markup == Markup::Discord
    }

    /// Something to type. In plain text, quotes show where it ends.
    pub(super) fn typed(&self, text: &str) -> String {
        if self.markup == Markup::Plain { format!("\"{text}\"") } else { self.mono(text) }
    }

    pub(super) fn command(&self, verb: Verb) -> String {
        self.command_with(verb, "")
    }

    pub(super) fn command_with(&self, verb: Verb, arguments: &str) -> String {
        let name = verb.name();
        let command = match (&self.dialect, verb) {
            (Dialect::Prefix(prefix), Verb::Guess) => format!("{prefix}guess"),
            (Dialect::Prefix(prefix), _) => format!("{prefix}mastermind {name}"),
            (Dialect::Slash, Verb::Guess) => "/guess".into(),
            (Dialect::Slash, _) => format!("/mastermind {name}"),
            (Dialect::Bare, Verb::Guess) => String::new(),
            (Dialect::Bare, _) => name.into(),
        };
        self.typed(format!("{command} {arguments}").trim())
    }

    /// An argument, with the label that its slash command needs.
    pub(super) fn option(&self, label: &str, value: &str) -> String {
        if self.dialect == Dialect::Slash { format!("{label}:{value}") } else { value.into() }
    }

    /// A player's name for running text, where it can neither format, link nor ping.
    pub(super) fn name(&self, name: Option<&str>) -> String {
        let name = printable(name, LONGEST_NAME);
        if self.markup != Markup::Discord {
            return name;
        }
        let mut escaped = String::new();
        for c in name.chars() {
            if "\\`*_~|[]()<>#-+:/.".contains(c) {
                escaped.push('\\');
            }
            escaped.push(c);
            if c == '@' {
                escaped.push('\u{200b}');
            }
        }
        escaped
    }

    /// For a player whose name is not known. It pings only if the message allows that.
    pub(super) fn mention(&self, player: Option<PlayerId>) -> String {
        player.filter(|_| self.markup == Markup::Discord).map_or("a friend".into(), |player| format!("<@{player}>"))
    }

    /// `in 5 hours`, which Discord keeps up to date.
    pub(super) fn time_until(&self, time: Timestamp, now: Timestamp) -> String {
        match self.markup {
            Markup::Discord => format!("<t:{}:R>", time.as_second()),
            _ => format!("in {}", rounded_up(time.duration_since(now))),
        }
    }
}

/// A player's name for a block, where backslashes do not escape and a backtick would end it.
pub(super) fn name_in_block(name: Option<&str>, width: usize) -> String {
    printable(name, width).replace('`', "'").replace('@', "＠")
}

/// Without what would break the line, steer a terminal or turn the text round.
fn printable(name: Option<&str>, width: usize) -> String {
    let steers = |c: char| {
        c.is_control()
            || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let name: String = name.unwrap_or_default().chars().filter(|&c| !steers(c)).collect();
    let name = if name.trim().is_empty() { "someone" } else { name.trim() };
    if name.chars().count() <= width { name.into() } else { name.chars().take(width - 1).chain(['…']).collect() }
}

pub(super) fn rounded_up(duration: SignedDuration) -> String {
    let seconds = (duration.as_secs_f64().ceil() as usize).max(1);
    match seconds {
        ..60 => count(seconds, "second"),
        60..=5400 => count(seconds.div_ceil(60), "minute"),
        _ => count(seconds.div_ceil(3600), "hour"),
    }
}
