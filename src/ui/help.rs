//! The list of commands, a mode's rules, and the descriptions of slash commands.

use super::composer::{lines, typed};
use super::{Block, Composer, Control, Dialect, Emphasis, Screen, Span, Text};
use crate::game::{Clue, Mode};
use crate::language::Language;
use crate::vocabulary::{Button, Param, Topic, Verb};

impl Language {
    /// `None` for the bot as a whole.
    pub fn about_verb(self, verb: Option<Verb>) -> Text {
        self.say(&format!("about-{}", verb.map_or("bot", Verb::name)), Vec::new())
    }

    pub fn about_topic(self, topic: Topic) -> Text {
        self.say(&format!("option-admin-{}", topic.name()), Vec::new())
    }

    pub fn about_param(self, verb: Verb, param: Param) -> Text {
        let usual = format!("option-{}", param.name());
        let own = format!("{usual}-{}", verb.name());
        self.say(if self.has(&own) { &own } else { &usual }, Vec::new())
    }
}

impl Composer<'_> {
    /// For the bot's profile.
    pub fn bot_description(&self) -> String {
        say!(self, "bot-description", menu = self.command(Verb::Menu)).plain()
    }

    pub fn help(&self) -> Screen {
        if self.is_bare() {
            let commands = [Verb::Nudge, Verb::Hint, Verb::Board].map(|verb| self.command(verb));
            let (commands, stop) = (Text::join(commands, ", "), self.command(Verb::Stop));
            return say!(self, "help-in-terminal", commands = commands, stop = stop).into();
        }
        let listed = |verbs: &[Verb]| Text::join(verbs.iter().map(|&verb| self.short_command(verb)), " ");
        let mut news = lines([
            say!(self, "help-start", command = self.command(Verb::Start)),
            say!(self, "help-guess", command = self.command_with(Verb::Guess, "1234")),
        ]);
        news.push(self.what_verbs_follow());
        news.extend(lines([
            say!(self, "help-alone", commands = listed(&[Verb::Daily, Verb::Solo, Verb::Puzzle, Verb::Run])),
            say!(self, "help-friends", commands = listed(&[Verb::Party, Verb::Race, Verb::Duel, Verb::Challenge])),
            say!(self, "help-coach", commands = listed(&[Verb::Nudge, Verb::Hint, Verb::Review, Verb::Clues])),
            say!(self, "help-standings", commands = listed(&[Verb::Stats, Verb::Top])),
        ]));
        if let Some(address) = self.asker.and_then(|asker| asker.account_link.as_deref()) {
            let link = Text::from(Span::Link(say!(self, "help-account-link").plain(), address.into()));
            news.push(Block::Note(say!(self, "help-account", link = link)));
        }
        Screen { news, ..Screen::default() }.with_buttons(vec![
            Control { emphasis: Emphasis::Main, ..self.lesson_button() },
            Control::new(say!(self, "button-menu"), Button::Menu),
            Control::new(say!(self, "button-all-commands"), Button::AllCommands(*self.dialect != Dialect::Slash)),
        ])
    }

    pub fn all_commands(&self) -> Screen {
        let mut news = vec![self.what_verbs_follow()];
        let line = |verb| Text::join([self.short_command(verb), self.language.about_verb(Some(verb))], " ");
        news.extend(lines(Verb::ALL.map(line)));
        news.push(Block::Note(say!(self, "help-modes", modes = Mode::ALL.map(Mode::name).join(", "))));
        if *self.dialect != Dialect::Slash {
            let flags = Verb::Start.params().iter().filter(|&&param| param != Param::Mode);
            let flags = Text::join(flags.map(|param| typed(param.usage())), " ");
            news.push(Block::Note(say!(self, "help-flags", flags = flags)));
        }
        Screen { news, ..Screen::default() }
    }

    fn what_verbs_follow(&self) -> Block {
        Block::Note(match self.dialect {
            Dialect::Prefix(prefix) => {
                let [address, short] = ["mastermind", "mm"].map(|name| typed(&format!("{prefix}{name}")));
                say!(self, "help-more-or", address = address, short = short)
            }
            Dialect::Slash | Dialect::Bare => say!(self, "help-more", address = typed("/mastermind")),
        })
    }

    /// As it is typed after the bot's name. A guess is a command of its own, and so is the slash form of `admin`.
    fn short_command(&self, verb: Verb) -> Text {
        let is_own_command = verb == Verb::Guess || verb == Verb::Admin && *self.dialect == Dialect::Slash;
        if is_own_command { self.command(verb) } else { typed(verb.name()) }
    }

    pub fn mode_help(&self, mode: Mode) -> Screen {
        let rules = mode.rules();
        let mut texts = vec![say!(self, "help-mode", mode = mode.name()), self.rules_summary(rules)];
        if let Some(key) = self.colour_key(rules) {
            texts.extend([key, say!(self, "rules-typing-colours")]);
        }
        texts.push(match (rules.secret_repeats(), rules.guess_repeats()) {
            (true, _) => say!(self, "rules-secret-repeats"),
            (false, true) => say!(self, "rules-guess-repeats"),
            (false, false) => say!(self, "rules-no-repeats"),
        });
        texts.push(self.scoring(rules));
        if let Ok(secret) = rules.check_guess(&[1, 4, 3, 2, 6, 5][..rules.length()]) {
            let guess = rules.example();
            let feedback = self.feedback_sentence(rules, Clue { guess, feedback: rules.score(secret, guess) });
            let (secret, guess) = (self.code(rules, secret), self.code(rules, guess));
            texts.push(say!(self, "rules-example", secret = secret, guess = guess, feedback = feedback));
        }
        texts.push(say!(
            self,
            "help-play-mode",
            command = self.command_with_value(Verb::Start, Param::Mode, mode.name())
        ));
        let solo = Control::main(say!(self, "button-solo"), Button::PlaySolo(rules));
        Screen { news: lines(texts), ..Screen::default() }.with_buttons(vec![solo, self.lesson_button()])
    }
}
