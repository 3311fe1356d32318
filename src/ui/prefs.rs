//! A player's own settings and data.

use super::composer::lines;
use super::{Block, Choice, Composer, Control, Emphasis, Screen};
use crate::language::Language;
use crate::preferences::Prefs;
use crate::vocabulary::{Button, Context, Menu};

impl Composer<'_> {
    /// `None` is the choice to follow Discord.
    pub fn language_choices(&self, chosen: Option<Language>) -> Vec<Choice> {
        let choice = |language: Option<Language>| Choice {
            value: language.map_or("auto", Language::tag),
            label: language.map_or_else(|| say!(self, "language-auto").plain(), Language::name),
            about: None,
            is_chosen: language == chosen,
        };
        [None].into_iter().chain(Language::all().map(Some)).map(choice).collect()
    }

    /// Someone who asked by a button may have no commands.
    pub fn forget_explained(&self) -> Screen {
        let screen = self.addressed(say!(self, "forget-explained", confirm = self.forget_confirm()));
        if self.asker.and_then(Context::source).is_none() {
            return screen;
        }
        let confirm = Control::new(say!(self, "button-delete-my-data"), Button::Forget(true));
        screen.with_buttons(vec![Control { emphasis: Emphasis::Danger, ..confirm }])
    }

    pub fn prefs(&self, prefs: Prefs) -> Screen {
        let (words, label) = if prefs.words {
            (say!(self, "prefs-words-on"), say!(self, "button-words-off"))
        } else {
            (say!(self, "prefs-words-off"), say!(self, "button-words-on"))
        };
        let mut screen = self.addressed(say!(self, "prefs-title"));
        let language = match prefs.language {
            Some(language) => say!(self, "prefs-language", language = language.name()),
            None => say!(self, "prefs-language-auto"),
        };
        screen.news.extend(lines([words, language]));
        let choices = self.language_choices(prefs.language);
        screen.state.push(Block::Menu { menu: Menu::OwnLanguage, label: say!(self, "pick-language").plain(), choices });
        screen.with_buttons(vec![Control::new(label, Button::Words(!prefs.words))])
    }
}
