//! The application's emoji: listing and uploading them, and reading them in a message.

use base64::Engine;
use serde_json::{Value, json};

use super::limits::{Checked, list, require, sized};
use super::rest::Response;
use super::state::State;

#[derive(Clone)]
pub struct Emoji {
    pub id: u64,
    pub name: String,
    pub png: Vec<u8>,
}

impl Emoji {
    fn described(&self) -> Value {
        json!({"id": self.id.to_string(), "name": self.name})
    }
}

impl State {
    pub(super) fn list_emoji(&self) -> Response {
        Response::ok(json!({"items": Vec::from_iter(self.emoji.iter().map(Emoji::described))}))
    }

    pub(super) fn upload_emoji(&mut self, body: &Value) -> Result<Response, Response> {
        if self.emoji.len() >= self.most_emoji {
            return Err(Response::error(400, 30008, "Maximum number of emojis reached"));
        }
        let (name, png) = self.read_upload(body).map_err(|flaw| self.violation(400, 50035, &flaw))?;
        let emoji = Emoji { id: self.next_id(), name, png };
        self.emoji.push(emoji.clone());
        Ok(Response::ok(emoji.described()))
    }

    fn read_upload(&self, body: &Value) -> Checked<(String, Vec<u8>)> {
        let name = sized(body, "name", 2..=32)?;
        require(name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_'), "an emoji's name with odd characters")?;
        require(self.emoji.iter().all(|other| other.name != name), "an emoji's name that is taken")?;
        let encoded = body["image"].as_str().and_then(|image| image.strip_prefix("data:image/png;base64,"));
        let png = base64::engine::general_purpose::STANDARD.decode(encoded.unwrap_or_default()).unwrap_or_default();
        let is_128_square = png.get(16..24) == Some(&[0, 0, 0, 128, 0, 0, 0, 128]);
        require(is_128_square && png.len() <= 256 * 1024, "an emoji that is not a small PNG of 128 by 128")?;
        Ok((name.into(), png))
    }

    /// Only buttons are checked, because an unknown emoji in a text is drawn badly but not refused.
    pub(super) fn has_button_with_unknown_emoji(&self, part: &Value) -> bool {
        let is_unknown = |id: &str| self.emoji.iter().all(|emoji| emoji.id.to_string() != id);
        part["emoji"]["id"].as_str().is_some_and(is_unknown)
            || list(&part["components"]).iter().any(|inner| self.has_button_with_unknown_emoji(inner))
    }
}

/// What a player sees in the emoji of this name.
pub fn as_seen(name: &str) -> String {
    match name.split_at(name.len() - 1) {
        ("placed" | "placed_", count) => format!("●{count}"),
        ("misplaced" | "misplaced_", count) => format!(" ○{count}"),
        _ if name == "unfilled" => "-".into(),
        (_, digit) => digit.into(),
    }
}

/// The text with each emoji as it is seen, so that a code in emoji is found like any other.
pub fn read_out(text: &str) -> String {
    let mut parts = text.split("<:");
    let mut read = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (markup, rest) = part.split_once('>').unwrap();
        read.extend([&as_seen(markup.split(':').next().unwrap()), rest]);
    }
    read.replace(['\u{2003}', '\u{a0}'], " ")
}

/// Counts each emoji, mention, code span, bold run and heading as one piece.
pub fn pieces_of_markup(text: &str) -> usize {
    let emoji = text.chars().filter(|&c| c >= '\u{1f000}' || "⚪✅❌✏⏳▫➖⚠".contains(c)).count();
    let headings = text.lines().filter(|line| line.starts_with('#') || line.starts_with("-#")).count();
    let tags = text.matches('<').count() - text.matches("\\<").count();
    emoji + headings + tags + text.matches('`').count() / 2 + text.matches("**").count() / 2
}
