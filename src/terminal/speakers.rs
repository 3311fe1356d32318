//! The players at a terminal, who are known only by the names that are typed.

use std::collections::HashMap;

use jiff::Timestamp;

use crate::ids::{ChannelId, PlayerId, RequestId};
use crate::matches::{Place, Player};
use crate::typed::fold;
use crate::ui::printable_name;
use crate::vocabulary::{Context, Via};

/// This bit is set in the terminal's ids and in none of Discord's, so that the two can share a database.
const NOT_DISCORDS: u64 = 1 << 63;

/// Who speaks when a line names nobody.
pub const YOU: &str = "you";

/// The name that is shown for `YOU`. The bot speaks of players in the third person, where "you" would not fit.
const NAME_OF_YOU: &str = "Player";

/// The speaker who has Manage Server.
const ADMIN: &str = "admin";

/// The name of the one channel that there is.
const CHANNEL: &str = "chat";

/// The names of the players and channels that have been mentioned.
#[derive(Default)]
pub struct Speakers(HashMap<u64, String>);

impl Speakers {
    pub fn mention(&mut self, name: &str) -> PlayerId {
        self.0.insert(id_of(name).0, shown_name(name));
        id_of(name)
    }

    pub fn name_of(&self, id: PlayerId) -> Option<String> {
        printable_name(self.0.get(&id.0)?)
    }

    pub fn mention_channel(&mut self, name: &str) -> ChannelId {
        if fold(name) == CHANNEL { Place::TERMINAL.channel } else { ChannelId(self.mention(name).0) }
    }

    pub fn name_of_channel(&self, id: ChannelId) -> String {
        if id == Place::TERMINAL.channel {
            CHANNEL.into()
        } else {
            self.name_of(PlayerId(id.0)).unwrap_or_else(|| id.to_string())
        }
    }
}

fn shown_name(name: &str) -> String {
    if fold(name) == YOU { NAME_OF_YOU.into() } else { name.into() }
}

/// Derives a player's id from their name. The id is stored, so it must be the same in every run and release.
fn id_of(name: &str) -> PlayerId {
    let digest = ring::digest::digest(&ring::digest::SHA256, fold(name).as_bytes());
    let mut first_bytes = [0; 8];
    first_bytes.copy_from_slice(&digest.as_ref()[..8]);
    PlayerId(u64::from_be_bytes(first_bytes) | NOT_DISCORDS)
}

pub fn context(name: &str) -> Context {
    let player = Player { id: id_of(name), name: shown_name(name) };
    let request = RequestId(rand::random::<u64>() | NOT_DISCORDS);
    Context {
        manages_server: fold(name) == ADMIN,
        ..Context::new(player, Place::TERMINAL, Via::Message, request, Timestamp::now())
    }
}
