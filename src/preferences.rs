//! What players choose for themselves, and what admins choose for their server.

use std::collections::BTreeSet;

use crate::game::Mode;
use crate::ids::{ChannelId, DayId, PlayerId};
use crate::language::Language;
use crate::matches::Audience;
use crate::typed::fold;

pub const LONGEST_PREFIX: usize = 8;
/// A prefix may not have these characters, which would clash with markup, mentions or slash commands.
pub const NOT_IN_A_PREFIX: &str = "`|/<@";
/// A server can choose as many channels as one of Discord's menus can pick.
pub const MOST_CHANNELS: usize = 25;
pub const MOST_BANS: usize = 1000;

/// One player's own settings, which hold in every server.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Prefs {
    /// Whether boards come as plain sentences, for a screen reader.
    pub words: bool,
    /// The player's language. With `None`, it follows their Discord app.
    pub language: Option<Language>,
    /// Whether the guesses of the player's dailies are hidden from everyone else.
    pub hides_guesses: bool,
}

/// One server's settings. Where the mode or the prefix is `None`, the host's setting holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ServerSettings {
    /// The channels in which the bot plays. An empty set means everywhere.
    pub channels: BTreeSet<ChannelId>,
    pub mode: Option<Mode>,
    pub prefix: Option<String>,
    /// The language that the admins chose. With `None`, it follows `locale`.
    pub language: Option<Language>,
    /// The language of the server's locale on Discord, if its admins have chosen one.
    pub locale: Option<Language>,
    /// Whether a message that is only a guess is played.
    pub takes_bare_guesses: bool,
    pub banned: BTreeSet<PlayerId>,
    pub recap: RecapSetting,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RecapPlace {
    /// The channel in which most of the day's players began, if at least two did.
    #[default]
    WherePlayed,
    Chosen(ChannelId),
    Off,
}

impl RecapPlace {
    pub fn chosen(self) -> Option<ChannelId> {
        if let Self::Chosen(channel) = self { Some(channel) } else { None }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RecapSetting {
    pub place: RecapPlace,
    /// The latest day that needs no recap any more.
    pub done_up_to: Option<DayId>,
    /// Whether the recap of `done_up_to` could not be posted. It is tried again when the channel can be reached, and
    /// the next day's recap is tried in any case.
    pub has_failed: bool,
}

impl ServerSettings {
    /// Gives the language of public messages. `locale` is the server's, if the request came with it.
    pub fn language_in(&self, audience: Audience, locale: Option<Language>, hosts: Language) -> Language {
        self.language.unwrap_or(match audience {
            Audience::Server(_) => locale.or(self.locale).unwrap_or(hosts),
            Audience::BotDm | Audience::GroupDm | Audience::Terminal => hosts,
        })
    }

    /// Whether the bot plays in a channel. It takes the channel, the parent of a thread, and the category.
    pub fn plays_in(&self, channel_and_above: [Option<ChannelId>; 3]) -> bool {
        self.channels.is_empty() || channel_and_above.iter().flatten().any(|channel| self.channels.contains(channel))
    }

    /// Gives every channel that the admins have chosen, whether to play in or for the recap.
    pub fn chosen_channels(&self) -> impl Iterator<Item = ChannelId> {
        self.channels.iter().copied().chain(self.recap.place.chosen())
    }

    pub fn forget_channel(&mut self, channel: ChannelId) {
        self.channels.remove(&channel);
        if self.recap.place == RecapPlace::Chosen(channel) {
            self.recap.place = RecapPlace::Off;
        }
    }
}

pub fn is_valid_prefix(prefix: &str) -> bool {
    let folded = fold(prefix);
    let is_odd = |c: char| c.is_whitespace() || c.is_control() || NOT_IN_A_PREFIX.contains(c);
    !folded.is_empty() && prefix.chars().count() <= LONGEST_PREFIX && !folded.contains(is_odd)
}
