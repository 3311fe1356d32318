//! What a server's admins can ask for.

use super::Who;
use super::id_parts::{self, IdParts, InId, id_table};
use crate::game::Mode;
use crate::ids::{ChannelId, PlayerId};
use crate::language::Language;
use crate::preferences::RecapPlace;
use strum::{EnumString, IntoStaticStr, VariantArray};

/// The words that follow `admin`, which are also the options of its slash command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    Channels,
    Mode,
    Prefix,
    Language,
    Bare,
    Ban,
    Unban,
    Reset,
    ResetPlayer,
    Recap,
}

impl Topic {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A change to a server's settings. `None` puts the mode or the prefix back to the host's, and the language back to the
/// server's locale.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AdminChange {
    /// The channels in which the bot plays. An empty list means everywhere.
    Channels(Vec<ChannelId>),
    Mode(Option<Mode>),
    Prefix(Option<String>),
    Language(Option<Language>),
    Bare(bool),
    Ban(Who),
    Unban(Who),
    Reset {
        confirmed: bool,
    },
    ResetPlayer {
        who: Who,
        confirmed: bool,
    },
    Recap(RecapPlace),
    /// The topic's value could not be read. This and `UnknownTopic` are refused only once the asker is known to be an
    /// admin.
    Mistyped(Topic),
    UnknownTopic,
}

impl AdminChange {
    /// Whether this is a ban or an unban, which moderators may ask for too.
    pub fn is_about_bans(&self) -> bool {
        matches!(self, Self::Ban(_) | Self::Unban(_) | Self::Mistyped(Topic::Ban | Topic::Unban))
    }

    pub fn channels(&self) -> &[ChannelId] {
        match self {
            Self::Channels(channels) => channels,
            Self::Recap(RecapPlace::Chosen(channel)) => std::slice::from_ref(channel),
            _ => &[],
        }
    }
}

id_table! {
    pub enum AdminButton {
        Show,
        AllChannels = "all-channels",
        Bare(is_on: bool) = "bare",
        RecapOff = "recap-off",
        RecapOn = "recap-on",
        Reset(is_confirmed: bool) = "reset",
        ResetPlayer(player: PlayerId) = "reset-player",
    }
}

impl AdminButton {
    pub fn change(self) -> Option<AdminChange> {
        match self {
            Self::Show => None,
            Self::AllChannels => Some(AdminChange::Channels(Vec::new())),
            Self::Bare(is_on) => Some(AdminChange::Bare(is_on)),
            Self::RecapOff => Some(AdminChange::Recap(RecapPlace::Off)),
            Self::RecapOn => Some(AdminChange::Recap(RecapPlace::WherePlayed)),
            Self::Reset(confirmed) => Some(AdminChange::Reset { confirmed }),
            Self::ResetPlayer(id) => Some(AdminChange::ResetPlayer { who: Who::Mentioned(id), confirmed: true }),
        }
    }
}
