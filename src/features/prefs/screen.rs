//! A player's own settings and data.

use crate::preferences::Prefs;
use crate::ui::{Block, Composer, Control, Screen, lines, say};
use crate::vocabulary::{AdminButton, Button, Context, Menu};

/// Says what the bot keeps and how to delete it. Someone who asked by a button gets a button to confirm with, since
/// they may have no commands.
pub fn forget_explained(ui: &Composer) -> Screen {
    let screen = ui.addressed(say!(ui, "forget-explained", confirm = ui.forget_confirm()));
    if ui.asker.and_then(Context::source).is_none() {
        return screen;
    }
    let confirm = Control::danger(say!(ui, "button-delete-my-data"), Button::Forget(true));
    screen.with_buttons(vec![confirm])
}

pub fn prefs(ui: &Composer, prefs: Prefs, is_reminded: bool) -> Screen {
    let (words, label) = if prefs.words {
        (say!(ui, "prefs-words-on"), say!(ui, "button-words-off"))
    } else {
        (say!(ui, "prefs-words-off"), say!(ui, "button-words-on"))
    };
    let (guesses, hide_label) = if prefs.hides_guesses {
        (say!(ui, "prefs-guesses-hidden"), say!(ui, "button-show-guesses"))
    } else {
        (say!(ui, "prefs-guesses-shown"), say!(ui, "button-hide-guesses"))
    };
    let (reminder, remind_label) = if is_reminded {
        (say!(ui, "prefs-reminder-on"), say!(ui, "button-stop-reminding"))
    } else {
        (say!(ui, "prefs-reminder-off"), say!(ui, "button-remind"))
    };
    let mut screen = ui.addressed(say!(ui, "prefs-title"));
    let language = match prefs.language {
        Some(language) => say!(ui, "prefs-language", language = language.name()),
        None => say!(ui, "prefs-language-auto"),
    };
    screen.news.extend(lines([words, language, guesses, reminder]));
    let choices = ui.language_choices(prefs.language);
    screen.state.push(Block::Menu { menu: Menu::OwnLanguage, label: say!(ui, "pick-language").plain(), choices });
    let mut reminder_controls = vec![Control::new(remind_label, Button::Reminders(!is_reminded))];
    if is_reminded {
        reminder_controls.push(ui.change_time_button());
    }
    let is_admin = ui.asker.is_some_and(|asker| asker.manages_server && asker.place.server().is_some());
    let to_server = is_admin.then(|| Control::new(say!(ui, "admin-banner"), Button::Admin(AdminButton::Show)));
    screen
        .with_buttons(vec![
            Control::new(label, Button::Words(!prefs.words)),
            Control::new(hide_label, Button::Hide(!prefs.hides_guesses)),
        ])
        .with_buttons(reminder_controls)
        .with_buttons(Vec::from_iter(to_server))
}
