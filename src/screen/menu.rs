//! The menu from which every kind of game starts, and a player's own settings.

use super::composer::lines;
use super::{Accent, Block, Choice, Composer, Control, Emphasis, Screen};
use crate::game::{Difficulty, Mode};
use crate::language::Language;
use crate::preferences::Prefs;
use crate::vocabulary::{Button, Context, Menu};

impl Composer<'_> {
    pub(super) fn menu(&self, mode: Mode, in_server: bool, is_for_guests: bool) -> Screen {
        let choices = self.mode_choices(mode);
        let mut state = vec![Block::Menu { menu: Menu::Mode, label: say!(self, "menu-mode").plain(), choices }];
        let (title, about) = match in_server {
            true => (say!(self, "menu-together"), say!(self, "menu-together-about")),
            false => (say!(self, "menu-here"), say!(self, "menu-here-about")),
        };
        state.push(Block::Offer {
            title,
            about,
            control: Control::main(say!(self, "button-start"), Button::Start(mode)),
        });
        let offer = |title, about, label, button| Block::Offer { title, about, control: Control::new(label, button) };
        if in_server {
            state.extend([
                offer(
                    say!(self, "menu-solo"),
                    say!(self, "menu-solo-about"),
                    say!(self, "button-solo"),
                    Button::PlaySolo(mode.rules()),
                ),
                offer(
                    say!(self, "menu-race"),
                    say!(self, "menu-race-about"),
                    say!(self, "button-race"),
                    Button::Race(mode),
                ),
                offer(
                    say!(self, "menu-duel"),
                    say!(self, "menu-duel-about"),
                    say!(self, "button-duel"),
                    Button::Duel(mode),
                ),
                offer(
                    say!(self, "menu-challenge"),
                    say!(self, "menu-challenge-about"),
                    say!(self, "button-challenge"),
                    Button::Challenge(mode),
                ),
            ]);
        }
        state.push(offer(
            say!(self, "menu-puzzle"),
            say!(self, "menu-puzzle-about"),
            say!(self, "button-puzzle"),
            Button::Puzzle(mode, Difficulty::Easy),
        ));
        state.push(offer(
            say!(self, "menu-daily"),
            say!(self, "menu-daily-about"),
            say!(self, "button-daily"),
            Button::PlayDaily,
        ));
        let mut controls = vec![self.lesson_button()];
        controls.extend(in_server.then(|| Control::new(say!(self, "button-standings"), Button::Standings)));
        if is_for_guests {
            controls.push(Control::new(say!(self, "button-my-stats"), Button::OwnStats));
            controls.push(Control::new(say!(self, "button-my-data"), Button::Forget { confirmed: false }));
        }
        let news = vec![Block::Banner(say!(self, "menu-banner")), Block::Line(say!(self, "menu-about"))];
        Screen::card(Accent::Playing, news, state).with_buttons(controls)
    }

    pub(super) fn mode_choices(&self, chosen: Mode) -> Vec<Choice> {
        let choice = |mode: Mode| Choice {
            value: mode.name(),
            label: say!(self, "menu-mode-choice", mode = mode.name()).plain(),
            about: Some(self.rules_summary(mode.rules()).plain()),
            is_chosen: mode == chosen,
        };
        Mode::ALL.map(choice).into()
    }

    /// `None` is the choice to follow Discord.
    pub(super) fn language_choices(&self, chosen: Option<Language>) -> Vec<Choice> {
        let choice = |language: Option<Language>| Choice {
            value: language.map_or("auto", Language::tag),
            label: language.map_or_else(|| say!(self, "language-auto").plain(), Language::name),
            about: None,
            is_chosen: language == chosen,
        };
        [None].into_iter().chain(Language::all().map(Some)).map(choice).collect()
    }

    /// Someone who asked by a button may have no commands.
    pub(super) fn forget_explained(&self) -> Screen {
        let screen = self.addressed(say!(self, "forget-explained", confirm = self.forget_confirm()));
        if self.asker.and_then(Context::source).is_none() {
            return screen;
        }
        let confirm = Control::new(say!(self, "button-delete-my-data"), Button::Forget { confirmed: true });
        screen.with_buttons(vec![Control { emphasis: Emphasis::Danger, ..confirm }])
    }

    pub(super) fn prefs(&self, prefs: Prefs) -> Screen {
        let (words, label) = match prefs.words {
            true => (say!(self, "prefs-words-on"), say!(self, "button-words-off")),
            false => (say!(self, "prefs-words-off"), say!(self, "button-words-on")),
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
