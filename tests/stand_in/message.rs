//! Reading a message's body as Discord would, limits included.

use std::collections::HashSet;

use serde_json::Value;

use super::emoji;
use super::limits::{Checked, counted, list, require, sized};

pub const CARD: u64 = 1 << 15;
pub const PRIVATE: u64 = 1 << 6;

/// A message of the bot's, as it now reads.
#[derive(Clone, Debug, Default)]
pub struct Shown {
    pub id: u64,
    pub channel: u64,
    /// All its text, whether it is a card or not.
    pub content: String,
    /// Label and custom id. A menu's label is its placeholder.
    pub buttons: Vec<(String, String)>,
    /// The labels of the buttons that cannot be pressed.
    pub disabled: Vec<String>,
    pub is_card: bool,
    /// Whether its text has any of the application's emoji. `content` has each one as a player would read it.
    pub has_emoji: bool,
    pub picture: Option<Picture>,
    /// The one user who can see it, if it is private.
    pub only_for: Option<u64>,
    pub pings: Vec<u64>,
    pub interaction: Option<u64>,
    pub edits: usize,
    pub nonce: Option<String>,
    pub is_deleted: bool,
    pub body: Body,
}

#[derive(Clone)]
pub struct Picture {
    pub png: Vec<u8>,
    pub description: String,
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} bytes: {}", self.png.len(), self.description)
    }
}

/// A message's body as the bot sent it. Failure reports leave it out, since the other fields say the same.
#[derive(Clone, Default)]
pub struct Body(pub Value);

impl std::fmt::Debug for Body {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("..")
    }
}

pub fn is_card(body: &Value) -> bool {
    body["flags"].as_u64().is_some_and(|flags| flags & CARD != 0)
}

pub fn read(body: &Value, file: Option<&[u8]>) -> Checked<Shown> {
    let mut shown = Shown { is_card: is_card(body), body: Body(body.clone()), ..Shown::default() };
    sized(body, "nonce", 0..=25)?;
    require(list(&body["attachments"]).len() == usize::from(file.is_some()), "attachments that differ from the files")?;
    if shown.is_card {
        require(body["content"].is_null() && list(&body["embeds"]).is_empty(), "text beside a card")?;
        let parts = counted(body, "components", 1..=40)?.iter().map(|part| shown.read(part, body, file));
        require(parts.sum::<Checked<usize>>()? <= 40, "over 40 components")?;
        require(
            shown.content.encode_utf16().count() <= 4000 && shown.content.len() <= 10_000,
            "too much text for a card",
        )?;
    } else {
        shown.content = sized(body, "content", 1..=2000)?.into();
        for row in counted(body, "components", 0..=5)? {
            require(row["type"] == 1, "a card's component in a plain message")?;
            shown.read(row, body, file)?;
        }
    }
    require(shown.picture.is_some() == file.is_some(), "a file that no component shows")?;
    require(
        shown.buttons.iter().map(|(_, id)| id).collect::<HashSet<_>>().len() == shown.buttons.len(),
        "a custom id twice",
    )?;
    shown.has_emoji = shown.content.contains("<:");
    shown.content = emoji::read_out(&shown.content);
    shown.pings = pings(&shown.content, &body["allowed_mentions"])?;
    Ok(shown)
}

fn pings(content: &str, allowed: &Value) -> Checked<Vec<u64>> {
    let parses = |kind: &str| allowed.is_null() || list(&allowed["parse"]).iter().any(|parsed| parsed == kind);
    require(
        !(parses("everyone") && (content.contains("@everyone") || content.contains("@here"))),
        "a ping of everyone",
    )?;
    let mentioned = content.split("<@").skip(1).filter_map(|rest| rest.split_once('>')?.0.parse::<u64>().ok());
    let is_allowed = |id: &u64| parses("users") || list(&allowed["users"]).iter().any(|user| *user == *id.to_string());
    let mut pings: Vec<_> = mentioned.filter(is_allowed).collect();
    pings.dedup();
    Ok(pings)
}

impl Shown {
    /// Takes in one component, and gives how many it counts as.
    fn read(&mut self, part: &Value, body: &Value, file: Option<&[u8]>) -> Checked<usize> {
        let holds_only = |kinds: &[u64]| {
            list(&part["components"]).iter().all(|inner| kinds.iter().any(|kind| inner["type"] == *kind))
        };
        match part["type"].as_u64() {
            Some(1) if holds_only(&[2]) => drop(counted(part, "components", 1..=5)?),
            Some(1) if holds_only(&[3, 5, 8]) => drop(counted(part, "components", 1..=1)?),
            Some(kind @ (2 | 3 | 5 | 8)) => self.read_control(kind, part)?,
            Some(9) if holds_only(&[10]) && part["accessory"]["type"] == 2 => drop(counted(part, "components", 1..=3)?),
            Some(10) => {
                let gap = if self.content.is_empty() { "" } else { "\n" };
                let text = sized(part, "content", 1..=4000)?;
                require(emoji::pieces_of_markup(text) <= 199, "more markup than a client draws in one text")?;
                self.content.extend([gap, text]);
            }
            Some(12) => {
                let (item, name) =
                    (&counted(part, "items", 1..=1)?[0], sized(&body["attachments"][0], "filename", 1..=100)?);
                require(item["media"]["url"] == *format!("attachment://{name}"), "a picture that was not uploaded")?;
                let png = file.filter(|file| file.starts_with(b"\x89PNG")).ok_or("a file that is not a PNG")?.into();
                self.picture = Some(Picture { png, description: sized(item, "description", 1..=1024)?.into() });
            }
            Some(17) if holds_only(&[1, 9, 10, 12]) => drop(counted(part, "components", 1..=40)?),
            _ => return Err(format!("a component that is not allowed there: {part}")),
        }
        let inner = list(&part["components"]).iter().chain(part.get("accessory"));
        Ok(1 + inner.map(|inner| self.read(inner, body, file)).sum::<Checked<usize>>()?)
    }

    fn read_control(&mut self, kind: u64, control: &Value) -> Checked {
        let label = match (kind, control["emoji"]["id"].is_string()) {
            (2, true) => &emoji::as_seen(sized(&control["emoji"], "name", 2..=32)?),
            (2, false) => sized(control, "label", 1..=80)?,
            _ => sized(control, "placeholder", 1..=150)?,
        };
        for option in counted(control, "options", usize::from(kind == 3)..=25)? {
            sized(option, "label", 1..=100)?;
            sized(option, "value", 1..=100)?;
            sized(option, "description", 0..=100)?;
        }
        require(
            control["default_values"].as_array().is_none_or(|chosen| !chosen.is_empty()),
            "fewer defaults than min_values",
        )?;
        self.buttons.push((label.into(), sized(control, "custom_id", 1..=100)?.into()));
        self.disabled.extend((control["disabled"] == true).then(|| label.into()));
        Ok(())
    }

    #[track_caller]
    pub fn has(self, text: &str) -> Self {
        assert!(self.content.contains(text), "{text:?} is not in:\n{}", self.content);
        self
    }

    #[track_caller]
    pub fn lacks(self, text: &str) -> Self {
        assert!(!self.content.contains(text), "{text:?} is in:\n{}", self.content);
        self
    }

    pub fn labels(&self) -> Vec<&str> {
        self.buttons.iter().map(|(label, _)| label.as_str()).collect()
    }

    /// Everything in it that could give a code away: its text, its buttons' ids and its picture's description.
    pub fn texts(&self) -> impl Iterator<Item = &String> {
        self.buttons
            .iter()
            .map(|(_, id)| id)
            .chain([&self.content])
            .chain(self.picture.iter().map(|picture| &picture.description))
    }
}
