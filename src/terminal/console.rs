//! Lines in and text out.

use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use crate::vocabulary::LONGEST_COMMAND;

/// The most bytes in a line. It fits the longest command at four bytes a character, and a speaker's name.
const LONGEST_LINE: usize = 8 * LONGEST_COMMAND;

const PAUSE: Duration = Duration::from_secs(1);

pub struct Console<W> {
    lines: Receiver<io::Result<Line>>,
    output: W,
    /// Whether a person is typing, who needs a prompt.
    pub is_interactive: bool,
    pub has_colour: bool,
    is_prompt_shown: bool,
}

pub(super) struct Line {
    pub text: String,
    /// Whether the line was too long and its end was thrown away. Such a line must not be taken for a whole one.
    pub is_cut: bool,
}

pub(super) enum Input {
    Line(Line),
    /// Nothing was typed for a second.
    Pause,
    End,
}

impl<W: Write> Console<W> {
    /// The input is read on a thread of its own, so that a deadline can pass while nobody types.
    pub fn new(mut input: impl BufRead + Send + 'static, output: W) -> Self {
        let (sender, lines) = mpsc::sync_channel(1);
        std::thread::spawn(move || {
            while let Some(line) = read_line(&mut input).transpose() {
                if sender.send(line).is_err() {
                    break;
                }
            }
        });
        Self { lines, output, is_interactive: false, has_colour: false, is_prompt_shown: false }
    }

    pub(super) fn read(&mut self) -> io::Result<Input> {
        if self.is_interactive && !self.is_prompt_shown {
            self.is_prompt_shown = true;
            write!(self.output, "> ")?;
            self.output.flush()?;
        }
        match self.lines.recv_timeout(PAUSE) {
            Ok(line) => {
                self.is_prompt_shown = false;
                line.map(Input::Line)
            }
            Err(RecvTimeoutError::Timeout) => Ok(Input::Pause),
            Err(RecvTimeoutError::Disconnected) => self.leave_prompt().map(|()| Input::End),
        }
    }

    pub(super) fn print(&mut self, text: &str) -> io::Result<()> {
        self.leave_prompt()?;
        writeln!(self.output, "{text}\n")?;
        self.output.flush()
    }

    /// Runs `work`. If a person is left waiting for a second, prints `label` and then a dot each second.
    pub(super) fn with_progress<T: Send>(&mut self, label: &str, work: impl FnOnce() -> T + Send) -> io::Result<T> {
        let (sender, done) = mpsc::channel();
        std::thread::scope(|scope| {
            scope.spawn(move || sender.send(work()));
            let mut is_shown = false;
            loop {
                match done.recv_timeout(PAUSE) {
                    Ok(result) if is_shown => return writeln!(self.output).map(|()| result),
                    Ok(result) => return Ok(result),
                    Err(RecvTimeoutError::Timeout) if self.is_interactive => {
                        let text = if is_shown { "." } else { label };
                        is_shown = true;
                        write!(self.output, "{text}")?;
                        self.output.flush()?;
                    }
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(gone @ RecvTimeoutError::Disconnected) => return Err(io::Error::other(gone)),
                }
            }
        })
    }

    fn leave_prompt(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.is_prompt_shown) { writeln!(self.output) } else { Ok(()) }
    }
}

/// Reads a line, or gives `None` at the end of input. Memory stays bounded however long the line is.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    if input.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let is_cut = bytes.len() == LONGEST_LINE && !bytes.ends_with(b"\n");
    if is_cut {
        input.skip_until(b'\n')?;
    }
    let decoded = String::from_utf8_lossy(&bytes);
    let text = decoded.trim_start_matches('\u{feff}').trim();
    Ok(Some(Line { text: text.into(), is_cut }))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Passes on each piece of output as it is written.
    struct Watched(mpsc::Sender<String>);

    impl Write for Watched {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            let _ = self.0.send(String::from_utf8_lossy(bytes).into());
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    #[test]
    fn work_that_keeps_a_person_waiting_shows_progress() {
        let (sender, written) = mpsc::channel();
        let mut console = Console { is_interactive: true, ..Console::new(io::empty(), Watched(sender)) };
        let first_output = console.with_progress("Thinking", move || written.recv_timeout(30 * PAUSE)).unwrap();
        assert_eq!(first_output.as_deref(), Ok("Thinking"));
    }
}
