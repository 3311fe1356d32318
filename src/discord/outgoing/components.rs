//! Discord's message components, for which serenity has no builders beyond the oldest kinds.

use serde::Serialize;
use serenity::model::prelude::{ButtonStyle, ChannelType};

use super::markdown::Markdown;
use crate::ids::ChannelId;
use crate::ui::{Block, Choice, Control, Emphasis};
use crate::vocabulary::{Menu, Picks, write_id};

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
        #[serde(skip_serializing_if = "Option::is_none")]
        label: Option<String>,
        custom_id: String,
        disabled: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        emoji: Option<ButtonEmoji>,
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
        channel_types: Vec<ChannelType>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        default_values: Vec<serde_json::Value>,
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
pub struct ButtonEmoji {
    /// The id of an uploaded emoji. A Unicode emoji has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    name: String,
}

#[derive(Serialize)]
pub struct MenuOption {
    value: &'static str,
    label: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<String>,
    default: bool,
}

/// Gives the row for a block of buttons or a menu, and `None` for any other block.
pub fn row(block: &Block, markdown: &mut Markdown) -> Option<Component> {
    match block {
        Block::Buttons(controls) => Some(buttons(controls, markdown)),
        Block::Menu { menu, label, choices } => {
            Some(Fields::Row { components: vec![select(*menu, label, choices)] }.into())
        }
        Block::ChannelMenu { menu, label, chosen } => {
            Some(Fields::Row { components: vec![channel_select(*menu, label, chosen)] }.into())
        }
        _ => None,
    }
}

pub fn buttons(controls: &[Control], markdown: &mut Markdown) -> Component {
    Fields::Row { components: controls.iter().map(|control| button(control, markdown)).collect() }.into()
}

pub fn button(control: &Control, markdown: &mut Markdown) -> Component {
    let style = match control.emphasis {
        Emphasis::Usual => ButtonStyle::Secondary,
        Emphasis::Main => ButtonStyle::Primary,
        Emphasis::Confirm => ButtonStyle::Success,
        Emphasis::Danger => ButtonStyle::Danger,
    };
    let (label, emoji) = match control.tile.and_then(|tile| markdown.emoji(tile)) {
        Some((id, name)) => (None, Some(ButtonEmoji { id: Some(id.into()), name: name.into() })),
        None => (Some(control.label.clone()), control.emoji.map(|sign| ButtonEmoji { id: None, name: sign.into() })),
    };
    let custom_id = write_id(control.button);
    Fields::Button { style, label, custom_id, disabled: !control.is_enabled, emoji }.into()
}

fn select(menu: Menu, label: &str, choices: &[Choice]) -> Component {
    let custom_id = write_id(menu);
    let placeholder = label.to_owned();
    let option = |choice: &Choice| MenuOption {
        value: choice.value,
        label: choice.label.clone(),
        description: choice.about.clone(),
        default: choice.is_chosen,
    };
    match menu.picks() {
        Picks::Choice => Fields::Choices { custom_id, placeholder, options: choices.iter().map(option).collect() },
        Picks::Member | Picks::Channels { .. } => Fields::Members { custom_id, placeholder },
    }
    .into()
}

fn channel_select(menu: Menu, label: &str, chosen: &[ChannelId]) -> Component {
    let mut channel_types = vec![ChannelType::Text, ChannelType::News];
    // An admin may allow play in a whole category or forum, which covers the channels and threads in it.
    if menu == Menu::PlayChannels {
        channel_types.extend([ChannelType::Category, ChannelType::Forum]);
    }
    Fields::Channels {
        custom_id: write_id(menu),
        placeholder: label.into(),
        max_values: if let Picks::Channels { most } = menu.picks() { most } else { 1 },
        channel_types,
        default_values: chosen.iter().map(|id| serde_json::json!({"id": id.to_string(), "type": "channel"})).collect(),
    }
    .into()
}
