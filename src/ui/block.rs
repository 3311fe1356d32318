//! A screen and its blocks.

use super::{Pegs, Text};
use crate::ids::{ChannelId, MatchId, PlayerId};
use crate::picture::{Picture, Tile};
use crate::vocabulary::{Button, CardRole, LiveCard, Menu};

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Banner(Text),
    Line(Text),
    /// A line in small print.
    Note(Text),
    /// A game's rows. If there is no room for them all, the latest are shown.
    Board(Vec<Row>),
    /// The rows of a list. If there is no room for them all, the first are shown.
    List(Vec<Row>),
    /// Lines to be copied as they are.
    Verbatim(Vec<String>),
    Buttons(Vec<Control>),
    /// One thing to do, with its button beside it.
    Offer {
        title: Text,
        about: Text,
        control: Control,
    },
    /// A menu to pick from. `choices` is empty for a menu that lists the server's members.
    Menu {
        menu: Menu,
        label: String,
        choices: Vec<Choice>,
    },
    /// A menu that lists channels, with those that are chosen now.
    ChannelMenu {
        menu: Menu,
        label: String,
        chosen: Vec<ChannelId>,
    },
    Picture {
        picture: Picture,
        description: String,
        caption: Option<Text>,
        /// The blocks to show where the picture cannot be shown.
        instead: Vec<Block>,
    },
}

impl Block {
    pub fn picture(picture: Picture, description: Text, instead: Vec<Block>) -> Self {
        Self::Picture { picture, description: description.plain(), caption: None, instead }
    }

    pub fn rows_of_buttons(controls: &[Control], in_a_row: usize) -> impl Iterator<Item = Self> {
        controls.chunks(in_a_row).map(|row| Self::Buttons(row.into()))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Row {
    Guess {
        /// Only a row that the coach points at has a letter.
        letter: Option<String>,
        pegs: Pegs,
        label: Text,
    },
    /// Figures that line up from row to row. The label comes last, since its width cannot be known.
    Figures(String, Text),
    Sentence(Text),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Control {
    pub button: Button,
    pub label: String,
    pub emoji: Option<char>,
    /// A tile that is shown in place of the label and the emoji, if the bot has uploaded its tiles.
    pub tile: Option<Tile>,
    pub emphasis: Emphasis,
    pub is_enabled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Usual,
    /// The button to press next.
    Main,
    Confirm,
    Danger,
}

impl Control {
    pub fn new(label: Text, button: Button) -> Self {
        Self { button, label: label.plain(), emoji: None, tile: None, emphasis: Emphasis::Usual, is_enabled: true }
    }

    pub fn danger(label: Text, button: Button) -> Self {
        Self { emphasis: Emphasis::Danger, ..Self::new(label, button) }
    }

    pub fn main(label: Text, button: Button) -> Self {
        Self { emphasis: Emphasis::Main, ..Self::new(label, button) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub value: &'static str,
    pub label: String,
    pub about: Option<String>,
    pub is_chosen: bool,
}

/// The colour of a card's edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accent {
    Playing,
    Contest,
    Won,
    Lost,
    Quiet,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Screen {
    /// What has just happened. When two screens are merged, the news of both is kept.
    pub news: Vec<Block>,
    /// How things stand, and what to do next. When two screens of a match are merged, only the later state is kept.
    pub state: Vec<Block>,
    /// The colour of the card's edge, or `None` for a short answer, which is not a card.
    pub accent: Option<Accent>,
    /// Which public board or card this screen is, if it is one.
    pub about: Option<LiveCard>,
    pub role: CardRole,
    pub ping: Option<PlayerId>,
    /// The friend who has yet to answer. An edit keeps their mention highlighted, but notifies nobody.
    pub invited: Option<PlayerId>,
    /// The match that this screen begins. That match is taken back if the screen cannot be shown to anybody.
    pub starts: Option<MatchId>,
}

impl From<Text> for Screen {
    fn from(line: Text) -> Self {
        Self { news: vec![Block::Line(line)], ..Self::default() }
    }
}

impl Screen {
    pub fn card(accent: Accent, news: Vec<Block>, state: Vec<Block>) -> Self {
        Self { news, state, accent: Some(accent), ..Self::default() }
    }

    /// Whether later moves are to be shown by editing this message.
    pub fn is_live(&self) -> bool {
        self.role == CardRole::Live
    }

    pub fn with_buttons(mut self, controls: Vec<Control>) -> Self {
        if !controls.is_empty() {
            self.state.push(Block::Buttons(controls));
        }
        self
    }

    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        self.news.iter().chain(&self.state)
    }

    pub fn controls(&self) -> impl Iterator<Item = &Control> {
        self.blocks().flat_map(|block| match block {
            Block::Buttons(controls) => &controls[..],
            Block::Offer { control, .. } => std::slice::from_ref(control),
            _ => &[],
        })
    }

    /// Gives the blocks to draw. Without `has_picture`, a picture is replaced by the blocks that stand in for it.
    pub fn blocks_shown(&self, has_picture: bool) -> impl Iterator<Item = &Block> {
        self.blocks().flat_map(move |block| match block {
            Block::Picture { instead, .. } if !has_picture => instead,
            block => std::slice::from_ref(block),
        })
    }

    pub fn picture(&self) -> Option<&Picture> {
        self.blocks().find_map(|block| if let Block::Picture { picture, .. } = block { Some(picture) } else { None })
    }

    /// Merges two screens into one, with all their news and the later board. Gives `None` if something would be lost.
    pub fn merged(&self, next: &Self) -> Option<Self> {
        let is_short = |screen: &Self| screen.state.is_empty() && screen.accent.is_none();
        let is_same_match = self.about.is_some() && self.about == next.about;
        if !(is_short(self) || is_short(next) || is_same_match) {
            return None;
        }
        let latest = if is_short(next) { self } else { next };
        let gap = (!self.news.is_empty() && !next.news.is_empty()).then(|| Block::Line(Text::default()));
        let news = self.news.iter().cloned().chain(gap).chain(next.news.iter().cloned()).collect();
        Some(Self { news, ping: self.ping.or(next.ping), ..latest.clone() })
    }
}
