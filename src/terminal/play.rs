//! One game in the terminal.

use std::io::{self, BufRead, Write};

use super::console::Line;
use super::{Console, YOU, context};
use crate::app::App;
use crate::command::{Mistake, Refusal, Reply, Request, parse};
use crate::game::fold;
use crate::text::Voice;

/// The inner error says why `start` was refused.
pub fn play(
    console: &mut Console<impl BufRead, impl Write>,
    app: &mut App,
    start: Request,
) -> io::Result<Result<(), String>> {
    let context = context(YOU);
    let started = app.answer(&context, start);
    if !matches!(started, Reply::Started { .. }) {
        return Ok(Err(Voice { style: &console.style, context: &context }.say(&started).text(usize::MAX)));
    }
    console.show(&context, &started)?;
    loop {
        let request = match console.read_line()? {
            Some(line) if line.text.is_empty() && !line.cut => continue,
            Some(line) => request(&line),
            None => Request::Stop(None),
        };
        let reply = app.answer(&context, request);
        console.show(&context, &reply)?;
        match reply {
            Reply::Guessed(view) | Reply::Stopped(view) if view.ending.is_some() => {
                if !view.rows.is_empty() {
                    console.show(&context, &app.answer(&context, Request::Review(None)))?;
                }
                return Ok(Ok(()));
            }
            _ => {}
        }
    }
}

fn request(line: &Line) -> Request {
    if line.cut {
        return Request::Refused(Refusal::Mistyped(Mistake::TooLong));
    }
    // Habit brings people from the chat to type its commands here too.
    let from_chat = parse(&line.text, "!", &[]).map(|parsed| parsed.request);
    match (fold(&line.text).as_str(), from_chat) {
        (_, Some(request @ (Request::Guess { .. } | Request::Hint(_) | Request::Board | Request::Stop(_)))) => request,
        ("hint", _) => Request::Hint(None),
        ("board", _) => Request::Board,
        ("stop" | "quit" | "exit", _) => Request::Stop(None),
        ("help" | "?", _) | (_, Some(_)) => Request::Help(None),
        (code, None) => Request::Guess { code: code.into(), game: None },
    }
}
