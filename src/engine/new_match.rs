//! What every match begins with.

use super::open_games;
use crate::engine::{Call, Result};
use crate::game::Rules;
use crate::matches::{Family, Kind, Match};
use crate::vocabulary::RequestRefusal;

/// Makes a match in this channel with the asker as its starter, and does not store it yet. It is refused if too many
/// matches are open, or if others could not see it.
pub fn new_match(call: &mut Call, kind: Kind, rules: Rules) -> Result<Match> {
    if Family::from(&kind) != Family::Private && !call.context.can_be_seen {
        return Err(RequestRefusal::CannotBeSeen.into());
    }
    if kind.counts_as_open_game() {
        open_games::require_room_for_asker(call)?;
    }
    if Family::from(&kind) == Family::Contest {
        open_games::require_room_in_channel(call)?;
    }
    let new = Match::new(call.store.next_match_id(call.now())?, kind, rules, &call.context.player, call.now());
    Ok(Match { place: Some(call.context.place), parent_channel: call.context.parent, ..new })
}
