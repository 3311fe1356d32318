//! A channel in the terminal.

use std::io::{self, BufRead, Write};

use jiff::Timestamp;

use super::{Console, YOU, context};
use crate::app::App;
use crate::command::{Mistake, Parsed, Refusal, Request, parse};
use crate::text;

pub fn chat(console: &mut Console<impl BufRead, impl Write>, app: &mut App, prefix: &str) -> io::Result<()> {
    if console.interactive {
        console.print(&text::terminal_welcome(&console.style))?;
    }
    while let Some(line) = console.read_line()? {
        app.tidy(Timestamp::now());
        let Some((speaker, parsed)) = hear(&line.text, prefix) else {
            if console.interactive && !line.text.is_empty() {
                console.print(&text::terminal_nudge(&console.style))?;
            }
            continue;
        };
        let request = if line.cut { Request::Refused(Refusal::Mistyped(Mistake::TooLong)) } else { parsed.request };
        let context = context(speaker);
        console.show(&context, &app.answer(&context, request))?;
    }
    Ok(())
}

/// The speaker and the command, from `!guess 1234` or `ann: !guess 1234`.
fn hear<'a>(line: &'a str, prefix: &str) -> Option<(&'a str, Parsed)> {
    parse(line, prefix, &[]).map(|parsed| (YOU, parsed)).or_else(|| {
        let (speaker, message) = line.split_once([':', '：'])?;
        Some((speaker.trim(), parse(message, prefix, &[])?))
    })
}
