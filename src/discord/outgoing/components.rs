//! Discord's message components, for which serenity has no builders beyond the oldest kinds.

use serde::Serialize;
use serenity::model::prelude::{ButtonStyle, ChannelType};

use crate::screen::{Block, Choice, Control, Emphasis};
use crate::vocabulary::button_id;
use crate::vocabulary::{Menu, Picks};

/// Discord tells its components apart by number.
#[derive(Serialize)]
pub struct Component {
    #[serde(rename = "type")]
    kind: u8,
    #[serde(flatten)]
    pub fields: Fields,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Fields {
    Row {
        components: Vec<Component>,
    },
    Button {
        style: ButtonStyle,
        label: String,
        custom_id: String,
        disabled: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        emoji: Option<Emoji>,
    },
    Choices {
        custom_id: String,
        placeholder: String,
        options: Vec<MenuOption>,
    },
    Members {
        custom_id: String,
        placeholder: String,
    },
    Channels {
        custom_id: String,
        placeholder: String,
        max_values: usize,
        channel_types: [ChannelType; 2],
    },
    Section {
        components: Vec<Component>,
        accessory: Box<Component>,
    },
    Text {
        content: String,
    },
    Gallery {
        items: serde_json::Value,
    },
    Container {
        accent_color: u32,
        components: Vec<Component>,
    },
}

impl From<Fields> for Component {
    fn from(fields: Fields) -> Self {
        let kind = match fields {
            Fields::Row { .. } => 1,
            Fields::Button { .. } => 2,
            Fields::Choices { .. } => 3,
            Fields::Members { .. } => 5,
            Fields::Channels { .. } => 8,
            Fields::Section { .. } => 9,
            Fields::Text { .. } => 10,
            Fields::Gallery { .. } => 12,
            Fields::Container { .. } => 17,
        };
        Self { kind, fields }
    }
}

#[derive(Serialize)]
pub struct Emoji {
    name: char,
}

#[derive(Serialize)]
pub struct MenuOption {
    value: &'static str,
    label: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<String>,
    default: bool,
}

/// `None` for a block that is neither buttons nor a menu.
pub fn row(block: &Block) -> Option<Component> {
    match block {
        Block::Buttons(controls) => Some(buttons(controls)),
        Block::Menu { menu, label, choices } => {
            Some(Fields::Row { components: vec![select(*menu, label, choices)] }.into())
        }
        _ => None,
    }
}

pub fn buttons(controls: &[Control]) -> Component {
    Fields::Row { components: controls.iter().map(button).collect() }.into()
}

pub fn button(control: &Control) -> Component {
    let style = match control.emphasis {
        Emphasis::Usual => ButtonStyle::Secondary,
        Emphasis::Main => ButtonStyle::Primary,
        Emphasis::Confirm => ButtonStyle::Success,
        Emphasis::Danger => ButtonStyle::Danger,
    };
    let (label, custom_id) = (control.label.clone(), button_id::write(control.button));
    Fields::Button {
        style,
        label,
        custom_id,
        disabled: !control.is_enabled,
        emoji: control.emoji.map(|name| Emoji { name }),
    }
    .into()
}

fn select(menu: Menu, label: &str, choices: &[Choice]) -> Component {
    let (custom_id, placeholder) = (button_id::write_menu(menu), label.to_owned());
    let option = |choice: &Choice| MenuOption {
        value: choice.value,
        label: choice.label.clone(),
        description: choice.about.clone(),
        default: choice.is_chosen,
    };
    match menu.picks() {
        Picks::Member => Fields::Members { custom_id, placeholder }.into(),
        Picks::Channels { most } => Fields::Channels {
            custom_id,
            placeholder,
            max_values: most,
            channel_types: [ChannelType::Text, ChannelType::News],
        }
        .into(),
        Picks::Choice => {
            Fields::Choices { custom_id, placeholder, options: choices.iter().map(option).collect() }.into()
        }
    }
}
