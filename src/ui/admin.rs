//! A server's settings, as a card with menus.

use super::composer::{lines, typed};
use super::{Accent, Block, Composer, Control, Dialect, Screen, Span, Text};
use crate::engine::AdminCard;
use crate::game::Mode;
use crate::ids::{ChannelId, PlayerId};
use crate::language::Language;
use crate::matches::Person;
use crate::preferences::{LONGEST_PREFIX, NOT_IN_A_PREFIX, RecapSetting, ServerSettings};
use crate::vocabulary::{AdminButton, AdminChange, Button, Menu, Topic, Verb, Who};

const BANS_SHOWN: usize = 10;

impl Composer<'_> {
    pub fn admin(&self, card: &AdminCard) -> Screen {
        let AdminCard { settings, mode, prefix, language, changes } = card;
        let mut news = vec![Block::Banner(say!(self, "admin-banner"))];
        news.extend(lines(changes.iter().filter_map(|change| self.change_made(change))));
        let mut state = lines([
            match settings.channels.len() {
                0 => say!(self, "admin-all-channels"),
                _ => say!(self, "admin-channels", channels = channels(settings.channels.iter().copied())),
            },
            say!(self, "admin-mode", mode = mode.name()),
            say!(self, "admin-prefix", prefix = typed(prefix)),
            match settings.language {
                Some(_) => say!(self, "admin-language", language = language.name()),
                None => say!(self, "admin-language-auto", language = language.name()),
            },
            if settings.takes_bare_guesses { say!(self, "admin-bare-on") } else { say!(self, "admin-bare-off") },
            self.recap_setting(settings.recap),
            self.bans(settings),
        ]);
        let menu = |menu, label: Text, choices| Block::Menu { menu, label: label.plain(), choices };
        let channel_menu = |menu, label: Text, chosen| Block::ChannelMenu { menu, label: label.plain(), chosen };
        state.extend([
            channel_menu(
                Menu::PlayChannels,
                say!(self, "admin-pick-channels"),
                settings.channels.iter().copied().collect(),
            ),
            menu(Menu::ServerMode, say!(self, "menu-mode"), self.mode_choices(*mode)),
            menu(Menu::ServerLanguage, say!(self, "pick-language"), self.language_choices(settings.language)),
            channel_menu(
                Menu::RecapChannel,
                say!(self, "admin-pick-recap"),
                settings.recap.iter().map(|recap| recap.channel).collect(),
            ),
        ]);
        // The prefix may have just changed.
        let dialect = if *self.dialect == Dialect::Slash { Dialect::Slash } else { Dialect::Prefix(prefix.clone()) };
        let example = |topic, value| Composer { dialect: &dialect, ..*self }.admin_command(topic, value);
        let more = say!(self, "admin-more", prefix = example(Topic::Prefix, "?"), ban = example(Topic::Ban, "@player"));
        state.extend([Block::Buttons(self.admin_buttons(settings)), Block::Note(more)]);
        Screen::card(Accent::Quiet, news, state)
    }

    pub fn bans_changed(&self, changes: &[AdminChange]) -> Screen {
        Text::join(changes.iter().filter_map(|change| self.change_made(change)), " ").into()
    }

    /// Most changes speak for themselves on the card.
    fn change_made(&self, change: &AdminChange) -> Option<Text> {
        match *change {
            AdminChange::Ban(Who::Mentioned(id)) => {
                Some(say!(self, "admin-banned", name = self.person(&Person::Invited(id))))
            }
            AdminChange::Unban(Who::Mentioned(id)) => {
                Some(say!(self, "admin-unbanned", name = self.person(&Person::Invited(id))))
            }
            AdminChange::ResetPlayer { who: Who::Mentioned(id), .. } => {
                Some(say!(self, "admin-reset-player-done", name = self.person(&Person::Invited(id))))
            }
            AdminChange::Reset { .. } => Some(say!(self, "admin-reset-done")),
            _ => None,
        }
    }

    fn recap_setting(&self, recap: Option<RecapSetting>) -> Text {
        match recap {
            None => say!(self, "admin-recap-off"),
            Some(recap) if recap.has_failed => say!(self, "admin-recap-failed", channel = channels([recap.channel])),
            Some(recap) => say!(self, "admin-recap", channel = channels([recap.channel])),
        }
    }

    fn bans(&self, settings: &ServerSettings) -> Text {
        let shown = settings.banned.iter().take(BANS_SHOWN).map(|&id| self.person(&Person::Invited(id)));
        let more = settings.banned.len().checked_sub(BANS_SHOWN).filter(|&more| more > 0);
        match settings.banned.len() {
            0 => say!(self, "admin-no-bans"),
            _ => say!(
                self,
                "admin-bans",
                names = Text::join(shown.chain(more.map(|more| say!(self, "and-more", count = more))), ", ")
            ),
        }
    }

    fn admin_buttons(&self, settings: &ServerSettings) -> Vec<Control> {
        let buttons = [
            (!settings.channels.is_empty()).then(|| (say!(self, "button-all-channels"), AdminButton::AllChannels)),
            Some(if settings.takes_bare_guesses {
                (say!(self, "button-bare-off"), AdminButton::Bare(false))
            } else {
                (say!(self, "button-bare-on"), AdminButton::Bare(true))
            }),
            settings.recap.map(|_| (say!(self, "button-recap-off"), AdminButton::RecapOff)),
            Some((say!(self, "button-reset"), AdminButton::Reset(false))),
        ];
        buttons.into_iter().flatten().map(|(label, button)| Control::new(label, Button::Admin(button))).collect()
    }

    pub fn confirm_reset(&self, player: Option<PlayerId>) -> Screen {
        let (question, button) = match player {
            Some(id) => (
                say!(self, "admin-reset-player-question", name = self.person(&Person::Invited(id))),
                AdminButton::ResetPlayer(id),
            ),
            None => (say!(self, "admin-reset-question"), AdminButton::Reset(true)),
        };
        let reset = Control::danger(say!(self, "button-confirm-reset"), Button::Admin(button));
        let cancel = Control::new(say!(self, "button-cancel"), Button::Admin(AdminButton::Show));
        Screen::from(question).with_buttons(vec![reset, cancel])
    }

    fn admin_command(&self, topic: Topic, value: &str) -> Text {
        let between = if *self.dialect == Dialect::Slash { ':' } else { ' ' };
        self.command_with(Verb::Admin, &format!("{}{between}{value}", topic.name()))
    }

    pub fn admin_usage(&self, topic: Topic) -> Text {
        let values: Vec<_> = match topic {
            Topic::Channels => vec!["#a #b", "all"],
            Topic::Mode => Mode::ALL.map(Mode::name).into(),
            Topic::Prefix => {
                return say!(
                    self,
                    "admin-bad-prefix",
                    most = LONGEST_PREFIX,
                    signs = Text::from(Span::Name(NOT_IN_A_PREFIX.into()))
                );
            }
            Topic::Language => Language::all().map(Language::tag).chain(["auto"]).collect(),
            Topic::Bare => vec!["on", "off"],
            Topic::Ban | Topic::Unban | Topic::ResetPlayer => vec!["@player", "ID"],
            Topic::Reset => vec!["confirm", "@player"],
            Topic::Recap => vec!["#channel", "off"],
        };
        let (command, values) = (self.admin_command(topic, "…"), Text::join(values.into_iter().map(typed), ", "));
        say!(self, "admin-usage", command = command, values = values, admin = self.command(Verb::Admin))
    }
}

pub fn channels(ids: impl IntoIterator<Item = ChannelId>) -> Text {
    Text::join(ids.into_iter().map(|id| Span::Channel(id).into()), ", ")
}
