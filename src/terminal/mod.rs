//! `play` and `chat`, over any reader and writer.

mod chat;
mod console;
mod play;

use jiff::Timestamp;

pub use chat::chat;
pub use console::Console;
pub use play::play;

use crate::command::{Context, Via};
use crate::game::fold;
use crate::ids::{ChannelId, PlayerId, ServerId, Ticket};
use crate::record::{Place, Player};

/// A server of its own: Discord has no id this small.
const PLACE: Place = Place { server: Some(ServerId(1)), channel: ChannelId(1) };

/// Who speaks when a line names nobody.
const YOU: &str = "you";

fn context(name: &str) -> Context {
    // A name must be the same player in every run and release. Its top bit is set, as no Discord id's is.
    let digest = ring::digest::digest(&ring::digest::SHA256, fold(name).as_bytes());
    let id = digest.as_ref().iter().take(8).fold(0, |id, &byte| id << 8 | u64::from(byte)) | 1 << 63;
    Context {
        player: Player { id: PlayerId(id), name: name.into() },
        moderator: false,
        place: PLACE,
        via: Via::Terminal,
        bots: Vec::new(),
        ticket: Ticket(0),
        now: Timestamp::now(),
    }
}
