//! One game or one puzzle in the terminal.

use std::io::{self, Write};

use super::console::{Input, Line};
use super::render::Renderer;
use super::speakers::{YOU, context};
use super::{Console, Speakers};
use crate::app::App;
use crate::parser::{Conversation, Surroundings, parse};
use crate::typed::fold;
use crate::ui::{Composer, Dialect, Screen};
use crate::vocabulary::{Arguments, Button, Context, Form, Request, SyntaxError, TextBox, Verb};

/// Plays the game that `start` asks for. The inner error says why `start` was refused.
pub fn play(console: &mut Console<impl Write>, app: &mut App, start: Request) -> io::Result<Result<(), String>> {
    let context = context(YOU);
    let dialect = Dialect::Bare;
    let speakers = Speakers::default();
    let language = app.channel_language(context.place, None);
    let composer = Composer::for_asker(language, &dialect, false, &context);
    let renderer = Renderer { composer, has_colour: console.has_colour, speakers: &speakers };
    let mut game = Play { console, app, context: &context, renderer };
    let card = game.ask(start)?;
    if card.starts.is_none() {
        return Ok(Err(game.renderer.screen(&card)));
    }
    game.show(&card)?;
    match buttons(&card)[..] {
        [Button::Pad(form), explain @ Button::ExplainPuzzle(..)] => game.take_answer(&card, form, explain)?,
        _ => game.take_guesses()?,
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
            let offered = self.answer(request)?;
            if offered.iter().any(|button| matches!(button, Button::Review(_))) {
                self.answer(Verb::Review.into())?;
            }
            if offered.iter().any(|button| matches!(button, Button::Again(_))) {
                return Ok(());
            }
        }
    }

    /// Takes the one answer to a puzzle and then shows the explanation. Typing `explain` skips the answer.
    fn take_answer(&mut self, card: &Screen, form: Form, explain: Button) -> io::Result<()> {
        while let Some(line) = self.read()?.filter(|line| fold(&line.text) != "explain") {
            let request = match request(&line) {
                Request::Command(Verb::Guess, Arguments { code: Some(code), .. }) => {
                    Request::Submit(TextBox::Code(form), code)
                }
                refused @ Request::Refused(_) => refused,
                Request::Command(Verb::Stop, _) => break,
                _ => {
                    self.show(card)?;
                    continue;
                }
            };
            // Only the result of a try that was taken offers the explanation.
            if self.answer(request)?.contains(&explain) {
                break;
            }
        }
        self.answer(explain.into()).map(drop)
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

    /// Shows the answer, and gives the buttons that it would have in a channel.
    fn answer(&mut self, request: Request) -> io::Result<Vec<Button>> {
        let screen = self.ask(request)?;
        self.show(&screen)?;
        Ok(buttons(&screen))
    }

    fn ask(&mut self, request: Request) -> io::Result<Screen> {
        let thinking = self.renderer.composer.terminal_thinking();
        let effects = self.console.with_progress(&thinking, || self.app.answer(self.context, request))?;
        Ok(effects.answer.screen(&self.renderer.composer).unwrap_or_default())
    }

    fn show(&mut self, screen: &Screen) -> io::Result<()> {
        self.console.print(&self.renderer.screen(screen))
    }
}

fn buttons(screen: &Screen) -> Vec<Button> {
    screen.controls().map(|control| control.button).collect()
}

fn request(line: &Line) -> Request {
    if line.is_cut {
        return Request::Refused(SyntaxError::TooLong.into());
    }
    // People type the chat's commands here out of habit, so those work too.
    let from_chat = parse(&line.text, Surroundings { prefix: "!", mentions: &[], conversation: Conversation::Channel });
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
