//! A channel in the terminal, with its buttons.

use std::io::{self, Write};

use jiff::Timestamp;

use super::console::{Input, Line};
use super::history::{Follower, History, Pressable};
use super::render::Renderer;
use super::speakers::{YOU, context};
use super::{Console, Speakers};
use crate::app::App;

use crate::engine::{Answer, Destination, Dm, Due, Effects, Notice, PostedCard, Receipt, Seen};
use crate::ids::MessageId;
use crate::language::Language;
use crate::matches::{Audience, Place};
use crate::parser::{Conversation, Surroundings, parse};
use crate::typed::fold;
use crate::ui::{Composer, Dialect, Screen, Text};
use crate::vocabulary::{
    AdminChange, Arguments, Button, Context, LiveCard, Menu, Picks, Request, SyntaxError, TextBox, Verb, Via, Who,
};

/// How to mention the bot, which works whatever the prefix is.
const BOT: &str = "@bot";

pub fn chat(console: &mut Console<impl Write>, app: &mut App) -> io::Result<()> {
    let history = History::default();
    let speakers = Speakers::default();
    app.note_start(Timestamp::now());
    let mut chat = Chat { console, app, history, speakers, dialect: Dialect::Bare, language: Language::default() };
    chat.follow_settings();
    if chat.console.is_interactive {
        chat.print(&chat.composer().terminal_welcome(), None)?;
    }
    loop {
        let input = chat.console.read()?;
        chat.give_due_notices()?;
        match input {
            Input::Line(line) => chat.hear(&line)?,
            Input::Pause => {}
            Input::End => return Ok(()),
        }
    }
}

struct Chat<'a, W> {
    console: &'a mut Console<W>,
    app: &'a mut App,
    dialect: Dialect,
    language: Language,
    history: History,
    speakers: Speakers,
}

impl<W: Write> Chat<'_, W> {
    /// Answers one line, such as `!guess 1234` or `[Hint]`. The line may begin with a speaker, as in `ann: [Hint]`.
    fn hear(&mut self, line: &Line) -> io::Result<()> {
        let spoken = line.text.split_once([':', '：']).map(|(speaker, message)| (speaker.trim(), message.trim()));
        for (speaker, message) in [(YOU, line.text.as_str())].into_iter().chain(spoken) {
            let request = match self.parse(message) {
                None if !is_press(message) => continue,
                _ if line.is_cut => Request::Refused(SyntaxError::TooLong.into()),
                None => return self.press(speaker, message),
                Some(request) => self.with_mentions(request),
            };
            return self.ask(&context(speaker), request);
        }
        self.explain_silence(line.text.is_empty())
    }

    /// Parses a message. A terminal has no list to pick a channel from, so plain `#games` counts as a mention.
    fn parse(&mut self, message: &str) -> Option<Request> {
        let as_mention = |word: &str| match word.strip_prefix('#').filter(|name| name.starts_with(char::is_alphabetic))
        {
            Some(name) if message.contains("admin ") => {
                format!("<#{}>", self.speakers.mention_channel(name.trim_end_matches(',')))
            }
            _ => word.into(),
        };
        let message = message.split(' ').map(as_mention).collect::<Vec<_>>().join(" ");
        let settings = self.app.servers().settings(Place::TERMINAL.server());
        let prefix = settings.prefix.as_deref().unwrap_or(&self.app.policy().prefix);
        let conversation = if settings.takes_bare_guesses { Conversation::GameChannel } else { Conversation::Channel };
        parse(&message, Surroundings { prefix, mentions: &[BOT.into()], conversation }).map(|parsed| parsed.request)
    }

    fn follow_settings(&mut self) {
        let prefix = self.app.servers().settings(Place::TERMINAL.server()).prefix.clone();
        self.dialect = Dialect::Prefix(prefix.unwrap_or_else(|| self.app.policy().prefix.clone()));
        self.language = self.app.channel_language(Place::TERMINAL, None);
    }

    fn give_due_notices(&mut self) -> io::Result<()> {
        let now = Timestamp::now();
        while self.app.tidy(now) || self.app.pass_deadlines(now) {}
        while let Some(due) = self.app.next_due(now, true, |place| place.audience == Audience::Terminal) {
            match due {
                Due::Channel(due) => self.give_notices(due.work_out(self.app.reader()))?,
                Due::Dm(dm) => {
                    let name = self.speakers.name_of(dm.player);
                    self.app.take_receipt(Receipt::ReminderSent(dm.player, Ok(())), now);
                    self.send_dm(dm, name.as_deref())?;
                }
                Due::AskAgain => {}
            }
        }
        self.keep_screens_up()
    }

    /// Prints each private screen that has changed. Closing a card says nothing new, so it only loses its buttons.
    fn keep_screens_up(&mut self) -> io::Result<()> {
        for change in self.app.take_changes() {
            for (message, follower) in self.history.followers(change) {
                self.redraw(message, follower)?;
            }
        }
        while let Some(closing) =
            self.app.next_card_to_close(Timestamp::now(), |place| place.audience == Audience::Terminal)
        {
            if let Some(card) = closing.card.work_out(self.app.reader()) {
                let screen = card.screen(&self.composer());
                self.history.close(closing.message, screen);
            }
        }
        Ok(())
    }

    fn redraw(&mut self, message: MessageId, Follower { context, shown }: Follower) -> io::Result<()> {
        let context = Context { now: Timestamp::now(), ..context };
        let Some((new, style)) = shown.live().and_then(|live| self.app.redraw(&context, live)) else { return Ok(()) };
        let new = Seen::from(new);
        self.history.follow(message, &context, &new);
        let dialect = self.dialect.clone();
        let composer = Composer::for_asker(style.own, &dialect, style.words, &context);
        let screen = new.screen(&composer);
        // The printed texts are compared, because a deadline that moves by a moment changes the screen but not its words.
        if self.renderer().screen(&screen) == self.renderer().screen(&shown.screen(&composer)) {
            return Ok(());
        }
        self.history.edit(message, &screen);
        self.print(&screen, Some(composer.terminal_redrawn(&context.player.name)))
    }

    fn explain_silence(&mut self, is_expected: bool) -> io::Result<()> {
        if is_expected || !self.console.is_interactive {
            return Ok(());
        }
        self.print(&self.composer().terminal_not_a_command(), None)
    }

    /// Turns a named player into a mention. A terminal has no list to pick a friend from, so plain `@bob` counts as
    /// one.
    fn with_mentions(&mut self, mut request: Request) -> Request {
        let who = match &mut request {
            Request::Command(Verb::Challenge | Verb::Duel, arguments) => arguments.who.as_mut(),
            Request::Command(Verb::Stats, Arguments { who, .. }) if *who == Some(Who::Named(YOU.into())) => {
                who.as_mut()
            }
            Request::Command(Verb::Admin, arguments) => match &mut arguments.changes[..] {
                [AdminChange::Ban(who) | AdminChange::Unban(who) | AdminChange::ResetPlayer { who, .. }] => Some(who),
                _ => None,
            },
            _ => None,
        };
        if let Some(who) = who
            && let Who::Named(name) = who
        {
            *who = Who::Mentioned(self.speakers.mention(name));
        }
        request
    }

    /// Presses each button of `[1] [2] [Undo]` in turn. Any text after the last button fills its box or picks from its
    /// menu.
    fn press(&mut self, speaker: &str, mut buttons: &str) -> io::Result<()> {
        while let Some((label, rest)) = buttons.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
            buttons = rest.trim_start();
            let entered = Some(buttons).filter(|text| !text.is_empty() && !is_press(text));
            let mut context = context(speaker);
            let Some((source, pressable)) = self.history.find(context.player.id, label) else {
                return self.print(&self.composer().terminal_no_button(&context.player.name), None);
            };
            context.via = Via::Button(source);
            let request = match (pressable, entered) {
                (Pressable::Button(Button::Box(text_box)), Some(text)) => {
                    Some(Request::Submit(self.opened(&context, text_box), text.into()))
                }
                (Pressable::Button(Button::Pad(form)), Some(code)) => {
                    Some(Request::Submit(TextBox::Code(form), code.into()))
                }
                (Pressable::Button(button), _) => Some(button.into()),
                (Pressable::Menu(menu), value) => value.and_then(|value| self.pick(menu, value)),
            };
            let Some(request) = request else { return self.print(&self.composer().terminal_no_choice(), None) };
            let has_more_taps = request.only_changes_draft() && is_press(buttons);
            let effects = self.app.answer(&context, request);
            match &effects.answer {
                // A pad is printed once for a whole line of taps.
                Answer::InPlace(pad) if has_more_taps => {
                    let screen = pad.screen(&Composer { language: effects.style.own, ..self.composer() });
                    self.history.edit(source.message, &screen);
                    self.history.follow(source.message, &context, pad);
                }
                _ => self.show(&context, effects)?,
            }
        }
        Ok(())
    }

    /// Gives the box as Discord would open it. Its id then holds how many rows the player was shown.
    fn opened(&mut self, context: &Context, text_box: TextBox) -> TextBox {
        match self.app.answer(context, Button::Box(text_box).into()).answer {
            Answer::Box(_, Some(pad)) => pad.text_box(),
            Answer::Box(opened, None) => opened,
            _ => text_box,
        }
    }

    fn pick(&mut self, menu: Menu, value: &str) -> Option<Request> {
        let channel = |name: &str| self.speakers.mention_channel(name.trim_matches(['#', ','])).to_string();
        menu.pick(&match menu.picks() {
            Picks::Choice => vec![fold(value)],
            Picks::Channels { .. } => value.split_whitespace().map(channel).collect(),
            Picks::Member => vec![self.speakers.mention(value.trim_start_matches('@')).to_string()],
        })
    }

    fn ask(&mut self, context: &Context, request: Request) -> io::Result<()> {
        let effects = self.app.answer(context, request);
        self.show(context, effects)
    }

    fn show(&mut self, context: &Context, effects: Effects) -> io::Result<()> {
        self.follow_settings();
        if let Some(dm) = effects.dm {
            self.send_dm(dm, Some(&context.player.name))?;
        }
        let (destination, language) = effects.answer.route(context, effects.style);
        let dialect = self.dialect.clone();
        let composer = Composer::for_asker(language, &dialect, effects.style.words, context);
        let private = composer.terminal_private(&context.player.name);
        match (destination, context.source()) {
            (Destination::Nowhere, _) => self.explain_silence(false)?,
            (Destination::ByUpdate, _) => {}
            (Destination::Box(text_box, _), _) => self.print(&composer.terminal_box(text_box), None)?,
            (Destination::Channel(answer), _) => self.post(answer.screen(&composer))?,
            (Destination::PressedMessage(seen), Some(source)) => {
                let screen = seen.screen(&composer);
                self.history.edit(source.message, &screen);
                self.history.follow(source.message, context, &seen);
                self.print(&screen, Some(if source.is_private { private } else { composer.terminal_edited() }))?;
            }
            (Destination::Asker(seen) | Destination::PressedMessage(seen), _) => {
                let screen = seen.screen(&composer);
                self.print(&screen, Some(private))?;
                let message = self.history.add(screen, Some(context.player.id));
                self.history.follow(message, context, &seen);
            }
        }
        self.give_notices(effects.notices)?;
        self.keep_screens_up()
    }

    fn send_dm(&mut self, dm: Dm, name: Option<&str>) -> io::Result<()> {
        let composer = Composer { language: dm.language, ..self.composer() };
        let screen = dm.reply.screen(&composer);
        let remark = composer.terminal_dm(name);
        self.print(&screen, Some(remark))?;
        self.history.add(screen, Some(dm.player));
        Ok(())
    }

    fn give_notices(&mut self, notices: Vec<Notice>) -> io::Result<()> {
        for notice in notices {
            let screen = notice.reply().screen(&self.composer());
            match notice {
                Notice::Post(_) => self.post(screen)?,
                // A daily's card from an earlier run of `chat` is no longer on the screen, so it is not updated.
                Notice::Update { id: LiveCard::Daily(_), message, .. } if !self.history.has(message) => {}
                Notice::Update { message, .. } => self.update(message, screen)?,
                Notice::Announce { what, .. } => {
                    self.post(screen)?;
                    self.app.take_receipt(Receipt::Announced(what), Timestamp::now());
                }
            }
        }
        Ok(())
    }

    fn update(&mut self, message: Option<MessageId>, screen: Screen) -> io::Result<()> {
        if message.is_some_and(|message| self.history.edit(message, &screen)) {
            return self.print(&screen, Some(self.composer().terminal_edited()));
        }
        self.post(screen)
    }

    fn post(&mut self, screen: Screen) -> io::Result<()> {
        self.print(&screen, None)?;
        let message = self.history.add(screen.clone(), None);
        if let Some(posted) = PostedCard::of(&screen, Place::TERMINAL, message) {
            self.app.take_receipt(Receipt::CardPosted(posted), Timestamp::now());
        }
        Ok(())
    }

    fn composer(&self) -> Composer<'_> {
        Composer::new(self.language, &self.dialect, Timestamp::now())
    }

    fn renderer(&self) -> Renderer<'_> {
        Renderer { composer: self.composer(), has_colour: self.console.has_colour, speakers: &self.speakers }
    }

    fn print(&mut self, screen: &Screen, remark: Option<Text>) -> io::Result<()> {
        let renderer = self.renderer();
        let mut lines = Vec::new();
        if let Some(remark) = remark {
            lines.push(renderer.note(&remark));
        }
        lines.push(renderer.screen(screen));
        self.console.print(&lines.join("\n"))
    }
}

fn is_press(message: &str) -> bool {
    message.starts_with('[') && message.contains(']')
}
