//! One game or one puzzle in the terminal.

use std::io::{self, Write};

use super::console::{Input, Line};
use super::render::Renderer;
use super::speakers::{YOU, context};
use super::{Console, Speakers};
use crate::app::App;
use crate::engine::{Reply, Seen};
use crate::matches::PuzzleView;
use crate::parser::{Conversation, Setting, parse};
use crate::typed::fold;
use crate::ui::{Composer, Dialect};
use crate::vocabulary::{Arguments, Button, Context, Form, Request, SyntaxError, TextBox, Verb};

/// The inner error says why `start` was refused.
pub fn play(console: &mut Console<impl Write>, app: &mut App, start: Request) -> io::Result<Result<(), String>> {
    let (context, dialect, speakers) = (context(YOU), Dialect::Bare, Speakers::default());
    let composer = Composer {
        language: app.channel_language(context.place, None),
        dialect: &dialect,
        words: false,
        asker: Some(&context),
        now: context.now,
    };
    let renderer = Renderer { composer, has_colour: console.has_colour, speakers: &speakers };
    let mut game = Play { console, app, context: &context, renderer };
    match game.ask(start)? {
        ref started @ Seen::ByAnyone(Reply::Started { .. }) => game.show(started).and_then(|()| game.take_guesses())?,
        ref card @ Seen::ByAnyone(Reply::PuzzlePosted(ref view)) => {
            game.show(card).and_then(|()| game.take_answer(view))?
        }
        refusal => return Ok(Err(game.text(&refusal))),
    }
    Ok(Ok(()))
}

struct Play<'a, W> {
    console: &'a mut Console<W>,
    app: &'a mut App,
    context: &'a Context,
    renderer: Renderer<'a>,
}

impl<W: Write> Play<'_, W> {
    fn take_guesses(&mut self) -> io::Result<()> {
        loop {
            let request = self.read()?.map_or(Verb::Stop.into(), |line| request(&line));
            match self.answer(request)? {
                Seen::ByAnyone(Reply::Guessed(view) | Reply::Stopped { view, .. }) if view.outcome.is_some() => {
                    return if view.rows.is_empty() { Ok(()) } else { self.answer(Verb::Review.into()).map(drop) };
                }
                _ => {}
            }
        }
    }

    /// The explanation follows the one try, or takes its place.
    fn take_answer(&mut self, puzzle: &PuzzleView) -> io::Result<()> {
        while let Some(line) = self.read()?.filter(|line| fold(&line.text) != "explain") {
            let request = match request(&line) {
                Request::Command(Verb::Guess, Arguments { code: Some(code), .. }) => {
                    Request::Submit(TextBox::Code(Form::Guess(puzzle.id, puzzle.rules)), code)
                }
                refused @ Request::Refused(_) => refused,
                Request::Command(Verb::Stop, _) => break,
                _ => {
                    self.show(&Reply::Puzzle(puzzle.clone()).into())?;
                    continue;
                }
            };
            // Only a try that was taken is answered with the player's own board.
            if let Seen::OnlyByAsker(_) = self.answer(request)? {
                break;
            }
        }
        self.answer(Button::ExplainPuzzle(puzzle.id, None).into()).map(drop)
    }

    /// The next line that is not empty, or `None` at the end of input.
    fn read(&mut self) -> io::Result<Option<Line>> {
        loop {
            match self.console.read()? {
                Input::Line(line) if line.is_cut || !line.text.is_empty() => return Ok(Some(line)),
                Input::Line(_) | Input::Pause => {}
                Input::End => return Ok(None),
            }
        }
    }

    fn answer(&mut self, request: Request) -> io::Result<Seen> {
        let reply = self.ask(request)?;
        self.show(&reply).map(|()| reply)
    }

    fn ask(&mut self, request: Request) -> io::Result<Seen> {
        let thinking = self.renderer.composer.terminal_thinking();
        let effects = self.console.with_progress(&thinking, || self.app.answer(self.context, request))?;
        Ok(effects.answer.seen().unwrap_or(Reply::Failed.into()))
    }

    fn show(&mut self, reply: &Seen) -> io::Result<()> {
        self.console.print(&self.text(reply))
    }

    fn text(&self, reply: &Seen) -> String {
        self.renderer.screen(&self.renderer.composer.compose_seen(reply))
    }
}

fn request(line: &Line) -> Request {
    if line.is_cut {
        return Request::Refused(SyntaxError::TooLong.into());
    }
    // Habit brings people from the chat to type its commands here too.
    let from_chat = parse(&line.text, Setting { prefix: "!", mentions: &[], conversation: Conversation::Channel });
    let text = fold(&line.text);
    let is_taken = |verb| matches!(verb, Verb::Guess | Verb::Board | Verb::Stop | Verb::Hint | Verb::Nudge);
    match (from_chat.map(|parsed| parsed.request), Verb::named(&text)) {
        (Some(request @ Request::Command(verb, _)), _) if is_taken(verb) => request,
        (Some(Request::BareGuess { code, .. }), _) => Request::with_code(Verb::Guess, code),
        (None, None) if text == "exit" => Verb::Stop.into(),
        (None, None | Some(Verb::Guess)) if text != "?" => Request::with_code(Verb::Guess, text.as_str().into()),
        (None, Some(verb)) if is_taken(verb) => verb.into(),
        _ => Verb::Help.into(),
    }
}
