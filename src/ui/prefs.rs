//! A player's own settings and data.

use super::composer::lines;
use super::{Block, Composer, Control, Screen};
use crate::preferences::Prefs;
use crate::vocabulary::{Button, Context, Menu};

impl Composer<'_> {
    /// Someone who asked by a button may have no commands.
    pub fn forget_explained(&self) -> Screen {
        let screen = self.addressed(say!(self, "forget-explained", confirm = self.forget_confirm()));
        if self.asker.and_then(Context::source).is_none() {
            return screen;
        }
        let confirm = Control::danger(say!(self, "button-delete-my-data"), Button::Forget(true));
        screen.with_buttons(vec![confirm])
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
