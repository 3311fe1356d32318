//! Lines in and replies out.

use std::io::{self, BufRead, Read, Write};

use crate::command::{Context, LONGEST_COMMAND, Reply};
use crate::text::{Style, Voice};

/// Room for the longest command at four bytes a character, and for a speaker's name.
const LONGEST_LINE: usize = 8 * LONGEST_COMMAND;

pub struct Console<R, W> {
    pub input: R,
    pub output: W,
    /// Whether a person is typing, who needs a prompt.
    pub interactive: bool,
    pub style: Style,
}

pub(super) struct Line {
    pub text: String,
    /// The rest was thrown away, so this must not be taken for the whole.
    pub cut: bool,
}

impl<R: BufRead, W: Write> Console<R, W> {
    /// `None` at the end of input. Memory stays bounded however long the line is.
    pub(super) fn read_line(&mut self) -> io::Result<Option<Line>> {
        if self.interactive {
            write!(self.output, "> ")?;
            self.output.flush()?;
        }
        let mut bytes = Vec::new();
        if self.input.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut bytes)? == 0 {
            if self.interactive {
                writeln!(self.output)?;
            }
            return Ok(None);
        }
        let cut = bytes.len() == LONGEST_LINE && !bytes.ends_with(b"\n");
        if cut {
            self.input.skip_until(b'\n')?;
        }
        Ok(Some(Line { text: String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().into(), cut }))
    }

    pub(super) fn show(&mut self, context: &Context, reply: &Reply) -> io::Result<()> {
        self.print(&Voice { style: &self.style, context }.say(reply).text(usize::MAX))
    }

    pub(super) fn print(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.output, "{text}\n")?;
        self.output.flush()
    }
}
