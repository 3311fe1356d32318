//! Lists to pick from, and the command that a pick stands for.

use super::id_parts::{self, IdParts, InId, id_table};
use super::{AdminChange, Arguments, Button, Options, Request, Verb, Who};
use crate::game::Mode;
use crate::ids::{ChannelId, MatchId};
use crate::preferences::{MOST_CHANNELS, RecapPlace};
use crate::typed::language_choice;

id_table! {
    pub enum Menu {
        Mode = "pick-mode",
        PartyMode(id: MatchId) = "pick-party-mode",
        DuelRival(mode: Mode) = "pick-rival",
        Challenged(mode: Mode) = "pick-challenged",
        OwnLanguage = "pick-language",
        ServerMode = "pick-server-mode",
        ServerLanguage = "pick-server-language",
        PlayChannels = "pick-channels",
        RecapChannel = "pick-recap",
    }
}

/// What a menu lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picks {
    /// The menu lists the choices that its screen gives.
    Choice,
    Member,
    Channels {
        most: usize,
    },
}

impl Menu {
    pub fn picks(self) -> Picks {
        match self {
            Self::Mode | Self::PartyMode(_) | Self::OwnLanguage | Self::ServerMode | Self::ServerLanguage => {
                Picks::Choice
            }
            Self::DuelRival(_) | Self::Challenged(_) => Picks::Member,
            Self::PlayChannels => Picks::Channels { most: MOST_CHANNELS },
            Self::RecapChannel => Picks::Channels { most: 1 },
        }
    }

    /// Gives the request that a pick stands for. Each value is a choice or an id, and one that the menu lacks gives
    /// `None`.
    pub fn pick(self, values: &[String]) -> Option<Request> {
        let value = values.first()?;
        let against = |mode| {
            let who = Some(Who::Mentioned(value.parse().ok()?));
            Some(Arguments { who, ..Options::of_mode(mode).into() })
        };
        let channel = |id: &String| id.parse::<ChannelId>().ok();
        let admin = |change| Request::admin(vec![change]);
        Some(match self {
            Self::Mode => Request::Command(Verb::Menu, Options::of_mode(value.parse().ok()?).into()),
            Self::PartyMode(id) => Request::Press(Button::PartyMode(id, value.parse().ok()?)),
            Self::DuelRival(mode) => Request::Command(Verb::Duel, against(mode)?),
            Self::Challenged(mode) => Request::Command(Verb::Challenge, against(mode)?),
            Self::OwnLanguage => {
                let language = Some(language_choice(value)?);
                Request::Command(Verb::Prefs, Arguments { language, ..Arguments::default() })
            }
            Self::ServerMode => admin(AdminChange::Mode(Some(value.parse().ok()?))),
            Self::ServerLanguage => admin(AdminChange::Language(language_choice(value)?)),
            Self::PlayChannels => admin(AdminChange::Channels(values.iter().map(channel).collect::<Option<_>>()?)),
            Self::RecapChannel => admin(AdminChange::Recap(RecapPlace::Chosen(channel(value)?))),
        })
    }
}
