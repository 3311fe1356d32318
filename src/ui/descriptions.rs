//! The descriptions of the bot and of its slash commands.

use super::{Composer, Text};
use crate::language::Language;
use crate::vocabulary::{Param, Topic, Verb};

impl Language {
    /// Describes a command or, for `None`, the bot as a whole.
    pub fn about_verb(self, verb: Option<Verb>) -> Text {
        self.say(&format!("about-{}", verb.map_or("bot", Verb::name)), Vec::new())
    }

    pub fn about_topic(self, topic: Topic) -> Text {
        self.say(&format!("option-admin-{}", topic.name()), Vec::new())
    }

    pub fn about_param(self, verb: Verb, param: Param) -> Text {
        let usual = format!("option-{}", param.name());
        let own = format!("{usual}-{}", verb.name());
        self.say(if self.has_name_or_command(&own) { &own } else { &usual }, Vec::new())
    }
}

impl Composer<'_> {
    /// Gives the description for the bot's profile.
    pub fn bot_description(&self) -> String {
        say!(self, "bot-description", menu = self.command(Verb::Menu)).plain()
    }
}
