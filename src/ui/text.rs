//! Running text, as spans that each renderer styles in its own way.

use jiff::Timestamp;

use crate::ids::{ChannelId, PlayerId};
use crate::picture::Tile;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Span {
    /// The bot's own words.
    Plain(String),
    /// Starts bold text, or ends it.
    Bold,
    /// A code, or signs that must keep their width.
    Mono(String),
    /// Something for the player to type.
    Typed(String),
    /// A player's name, which the renderer must keep from formatting, linking or pinging.
    Name(String),
    /// A player whose name is not known, and what to say where they cannot be mentioned.
    Mention(PlayerId, String),
    Channel(ChannelId),
    /// A link's words, and then its address.
    Link(String, String),
    /// A time to come, with words such as "in 3 minutes" for a renderer that cannot keep it up to date.
    Time(Timestamp, String),
    /// A time of day to show in the reader's own zone, with the words to use where that zone is not known.
    TimeOfDay(Timestamp, String),
    /// Tiles, with the text to show where they cannot be drawn.
    Tiles(Vec<Tile>, Text),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(pub Vec<Span>);

impl Text {
    /// Joins the parts, and leaves out those that are empty.
    pub fn join(parts: impl IntoIterator<Item = Self>, between: &str) -> Self {
        let mut spans = Vec::new();
        for part in parts.into_iter().filter(|part| !part.0.is_empty()) {
            if !spans.is_empty() {
                spans.push(Span::Plain(between.into()));
            }
            spans.extend(part.0);
        }
        Self(spans)
    }

    /// The parts of a title or a caption, with a dot between them.
    pub fn dotted(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::join(parts, " · ")
    }

    pub fn tiles(tiles: impl IntoIterator<Item = Tile>, as_text: Self) -> Self {
        Span::Tiles(tiles.into_iter().collect(), as_text).into()
    }

    pub fn bold(self) -> Self {
        Self([Span::Bold].into_iter().chain(self.0).chain([Span::Bold]).collect())
    }

    /// Gives the text with no markup, for a place such as the label of a button.
    pub fn plain(&self) -> String {
        let mut words = String::new();
        for span in &self.0 {
            match span {
                Span::Bold | Span::Channel(_) => {}
                Span::Plain(text) | Span::Mono(text) | Span::Typed(text) | Span::Name(text) => words += text,
                Span::Link(text, _) | Span::Mention(_, text) | Span::Time(_, text) | Span::TimeOfDay(_, text) => {
                    words += text
                }
                Span::Tiles(_, text) => words += &text.plain(),
            }
        }
        words
    }
}

impl From<Span> for Text {
    fn from(span: Span) -> Self {
        Self(vec![span])
    }
}

impl From<String> for Text {
    fn from(words: String) -> Self {
        Span::Plain(words).into()
    }
}

impl From<&str> for Text {
    fn from(words: &str) -> Self {
        words.to_owned().into()
    }
}
