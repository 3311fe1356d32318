//! A server's settings, as a card with menus.

use crate::game::Mode;
use crate::ids::PlayerId;
use crate::language::Language;
use crate::preferences::{RecapPlace, RecapSetting, ServerSettings};
use crate::ui::{Accent, Block, Composer, Control, Dialect, Screen, Text, channels, lines, say, typed};
use crate::vocabulary::{AdminButton, AdminChange, Button, Menu, Topic, Who};

const BANS_SHOWN: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct AdminCard {
    pub settings: ServerSettings,
    /// `mode`, `prefix` and `language` are the values in effect, whether an admin chose them or they are the defaults.
    pub mode: Mode,
    pub prefix: String,
    pub language: Language,
    /// The changes that the admin has just made.
    pub changes: Vec<AdminChange>,
}

pub fn card(ui: &Composer, shown: &AdminCard) -> Screen {
    let AdminCard { settings, mode, prefix, language, changes } = shown;
    let mut news = vec![Block::Banner(say!(ui, "admin-banner"))];
    news.extend(lines(changes.iter().filter_map(|change| change_made(ui, change))));
    let mut state = lines([
        match settings.channels.len() {
            0 => say!(ui, "admin-all-channels"),
            _ => say!(ui, "admin-channels", channels = channels(settings.channels.iter().copied())),
        },
        say!(ui, "admin-mode", mode = mode.name()),
        say!(ui, "admin-prefix", prefix = typed(prefix)),
        match settings.language {
            Some(_) => say!(ui, "admin-language", language = language.name()),
            None => say!(ui, "admin-language-auto", language = language.name()),
        },
        if settings.takes_bare_guesses { say!(ui, "admin-bare-on") } else { say!(ui, "admin-bare-off") },
        recap_setting(ui, settings.recap),
        bans(ui, settings),
    ]);
    let menu = |menu, label: Text, choices| Block::Menu { menu, label: label.plain(), choices };
    let channel_menu = |menu, label: Text, chosen| Block::ChannelMenu { menu, label: label.plain(), chosen };
    state.extend([
        channel_menu(Menu::PlayChannels, say!(ui, "admin-pick-channels"), settings.channels.iter().copied().collect()),
        menu(Menu::ServerMode, say!(ui, "menu-mode"), ui.mode_choices(*mode)),
        menu(Menu::ServerLanguage, say!(ui, "pick-language"), ui.language_choices(settings.language)),
        channel_menu(Menu::RecapChannel, say!(ui, "admin-pick-recap"), Vec::from_iter(settings.recap.place.chosen())),
    ]);
    // The examples use the prefix on the card, since the admin may have just changed it.
    let dialect = if *ui.dialect == Dialect::Slash { Dialect::Slash } else { Dialect::Prefix(prefix.clone()) };
    let example = |topic, value| Composer { dialect: &dialect, ..*ui }.admin_command(topic, value);
    let more = say!(ui, "admin-more", prefix = example(Topic::Prefix, "?"), ban = example(Topic::Ban, "@player"));
    state.extend([Block::Buttons(buttons(ui, settings)), Block::Note(more)]);
    Screen::card(Accent::Quiet, news, state)
}

pub fn bans_changed(ui: &Composer, changes: &[AdminChange]) -> Screen {
    Text::join(changes.iter().filter_map(|change| change_made(ui, change)), " ").into()
}

/// Gives a line that confirms the change, or `None` if the card's own lines already show it.
fn change_made(ui: &Composer, change: &AdminChange) -> Option<Text> {
    match *change {
        AdminChange::Ban(Who::Mentioned(id)) => Some(say!(ui, "admin-banned", name = ui.mention(id))),
        AdminChange::Unban(Who::Mentioned(id)) => Some(say!(ui, "admin-unbanned", name = ui.mention(id))),
        AdminChange::ResetPlayer { who: Who::Mentioned(id), .. } => {
            Some(say!(ui, "admin-reset-player-done", name = ui.mention(id)))
        }
        AdminChange::Reset { .. } => Some(say!(ui, "admin-reset-done")),
        _ => None,
    }
}

fn recap_setting(ui: &Composer, recap: RecapSetting) -> Text {
    match recap.place {
        RecapPlace::Off => say!(ui, "admin-recap-off"),
        RecapPlace::WherePlayed => say!(ui, "admin-recap-where-played"),
        RecapPlace::Chosen(channel) if recap.has_failed => {
            say!(ui, "admin-recap-failed", channel = channels([channel]))
        }
        RecapPlace::Chosen(channel) => say!(ui, "admin-recap", channel = channels([channel])),
    }
}

fn bans(ui: &Composer, settings: &ServerSettings) -> Text {
    if settings.banned.is_empty() {
        return say!(ui, "admin-no-bans");
    }
    let shown = settings.banned.iter().take(BANS_SHOWN).map(|&id| ui.mention(id));
    let more = ui.and_more(settings.banned.len(), BANS_SHOWN);
    say!(ui, "admin-bans", names = Text::join(shown.chain([more]), ", "))
}

fn buttons(ui: &Composer, settings: &ServerSettings) -> Vec<Control> {
    let control = |label, button| Control::new(label, Button::Admin(button));
    let mut controls = Vec::new();
    if !settings.channels.is_empty() {
        controls.push(control(say!(ui, "button-all-channels"), AdminButton::AllChannels));
    }
    let bare = if settings.takes_bare_guesses { say!(ui, "button-bare-off") } else { say!(ui, "button-bare-on") };
    controls.push(control(bare, AdminButton::Bare(!settings.takes_bare_guesses)));
    controls.push(if settings.recap.place == RecapPlace::Off {
        control(say!(ui, "button-recap-on"), AdminButton::RecapOn)
    } else {
        control(say!(ui, "button-recap-off"), AdminButton::RecapOff)
    });
    controls.push(control(say!(ui, "button-reset"), AdminButton::Reset(false)));
    controls
}

pub fn confirm_reset(ui: &Composer, player: Option<PlayerId>) -> Screen {
    let (question, button) = match player {
        Some(id) => (say!(ui, "admin-reset-player-question", name = ui.mention(id)), AdminButton::ResetPlayer(id)),
        None => (say!(ui, "admin-reset-question"), AdminButton::Reset(true)),
    };
    let reset = Control::danger(say!(ui, "button-confirm-reset"), Button::Admin(button));
    let cancel = Control::new(say!(ui, "button-cancel"), Button::Admin(AdminButton::Show));
    Screen::from(question).with_buttons(vec![reset, cancel])
}
