//! Picking whom to play against, and pinging them.

use super::{Call, Result};
use crate::ids::PlayerId;
use crate::vocabulary::{RequestRefusal, Who};

/// The player whom the asker wants to play against.
pub fn rival(call: &Call, who: &Who) -> Result<PlayerId> {
    let refusal = match *who {
        Who::Named(_) => RequestRefusal::FriendNotPicked,
        Who::Mentioned(id) if id == call.asker() => RequestRefusal::FriendIsSelf,
        Who::Mentioned(id) if call.context.bots.contains(&id) => RequestRefusal::FriendIsBot,
        Who::Mentioned(id) if call.settings.banned.contains(&id) => RequestRefusal::FriendIsBanned,
        Who::Mentioned(id) => return require_company(call).map(|()| id),
    };
    Err(refusal.into())
}

pub fn require_company(call: &Call) -> Result<()> {
    if call.context.place.is_bot_dm() { Err(RequestRefusal::NeedsServer.into()) } else { Ok(()) }
}

/// Gives the friend if they may be pinged now. Their match has already begun, so a fault here costs only the ping.
pub fn ping(call: &Call, friend: PlayerId) -> Option<PlayerId> {
    match call.store.claim_ping(call.asker(), friend, call.now()) {
        Ok(is_claimed) => is_claimed.then_some(friend),
        Err(error) => {
            tracing::warn!("could not record a ping, so none was sent: {error}");
            None
        }
    }
}
