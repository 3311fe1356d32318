//! Questions to the host, at a terminal or through a pipe.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use super::say;

/// The most bytes that are read as one answer. A token has about 70.
const LONGEST_LINE: u64 = 4096;

pub fn is_at_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// A series of questions. While it lasts the terminal hides what is typed, since a token may be pasted at any moment.
pub struct Dialogue {
    /// Whether a person sees the questions.
    pub is_live: bool,
    #[cfg(unix)]
    usual_modes: Option<rustix::termios::Termios>,
}

impl Dialogue {
    pub fn begin() -> Self {
        Self {
            is_live: io::stdin().is_terminal(),
            #[cfg(unix)]
            usual_modes: hide_typing(),
        }
    }

    /// Asks the question and reads one line. Gives `None` at the end of the input.
    pub fn ask(&self, question: &str) -> io::Result<Option<String>> {
        write!(io::stdout(), "{question} ")?;
        io::stdout().flush()?;
        self.read_line()
    }

    pub fn agrees(&self, question: &str) -> io::Result<bool> {
        loop {
            let answer = self.ask(&format!("{question} {}", if self.is_live { "[Y/n]" } else { "[y/N]" }))?;
            match self.yes_or_no(answer.as_deref()) {
                Some(is_yes) => {
                    say(if is_yes { "yes" } else { "no" })?;
                    return Ok(is_yes);
                }
                None => say("Please answer y or n.")?,
            }
        }
    }

    /// Asks the question only if it is needed. A question that is left out counts as declined.
    pub fn agrees_if(&self, is_needed: bool, question: &str) -> io::Result<bool> {
        if is_needed {
            return self.agrees(question);
        }
        self.skip_answers(1)?;
        Ok(false)
    }

    /// Passes over the answers to questions that are not asked. A pipe has a line for every question, asked or not, so
    /// that no answer is taken for another's.
    pub fn skip_answers(&self, count: usize) -> io::Result<()> {
        if !self.is_live {
            for _ in 0..count {
                self.read_line()?;
            }
        }
        Ok(())
    }

    /// Reads an answer, and gives `None` if the person should be asked again. At a terminal, Enter alone means yes.
    /// From a pipe, anything but a yes means no, since no person saw the question.
    pub fn yes_or_no(&self, answer: Option<&str>) -> Option<bool> {
        let Some(answer) = answer else { return Some(false) };
        match crate::typed::fold(answer).trim().trim_end_matches(['.', '!']) {
            "y" | "yes" => Some(true),
            "" => Some(self.is_live),
            "n" | "no" => Some(false),
            _ if self.is_live => None,
            _ => Some(false),
        }
    }

    fn read_line(&self) -> io::Result<Option<String>> {
        #[cfg(not(unix))]
        if self.is_live {
            return console::Term::stdout().read_secure_line().map(Some);
        }
        let mut line = Vec::new();
        let size = io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
        Ok((size > 0).then(|| String::from_utf8_lossy(&line).into()))
    }
}

#[cfg(unix)]
impl Drop for Dialogue {
    fn drop(&mut self) {
        self.usual_modes.iter().for_each(set_modes);
    }
}

/// Turns the terminal's echo off, and gives the modes to restore. Gives `None` if the input is not a terminal.
#[cfg(unix)]
fn hide_typing() -> Option<rustix::termios::Termios> {
    let usual = rustix::termios::tcgetattr(io::stdin()).ok()?;
    let mut hidden = usual.clone();
    hidden.local_modes.remove(rustix::termios::LocalModes::ECHO);
    set_modes(&hidden);
    Some(usual)
}

#[cfg(unix)]
fn set_modes(modes: &rustix::termios::Termios) {
    let _ = rustix::termios::tcsetattr(io::stdin(), rustix::termios::OptionalActions::Now, modes);
}
