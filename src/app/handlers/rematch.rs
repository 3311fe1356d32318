//! Playing a contest again.

use super::{duel, party, race};
use crate::app::parts::Matches;
use crate::app::{Call, Result};
use crate::ids::MatchId;
use crate::matches::duel::rival_of;
use crate::matches::{Format, NotAllowed, Origin};
use crate::vocabulary::{Effects, RequestRefusal, Who};

pub fn start(call: &Call, matches: &mut Matches, id: MatchId) -> Result<Effects> {
    let (last, origin) = (matches.here(call, id)?, Origin::Rematch(id));
    if call.store.is_taken_up(origin)? {
        return Err(RequestRefusal::RematchTaken.into());
    }
    match &last.format {
        _ if last.is_running() => Err(NotAllowed::Over.into()),
        Format::Race(earlier) => race::start(call, matches, last.rules, earlier.minutes, Some(origin)),
        Format::Party(earlier) => {
            party::start(call, matches, last.rules, earlier.secrets.len(), earlier.minutes, Some(origin))
        }
        Format::Duel => {
            let rival = last.person_in(rival_of(&last, call.asker())?).id().ok_or(NotAllowed::Over)?;
            duel::start(call, matches, last.rules, &Who::Mentioned(rival), Some(origin))
        }
        Format::Shared
        | Format::Challenge
        | Format::Daily(_)
        | Format::Solo
        | Format::BotDuel(_)
        | Format::Puzzle(_)
        | Format::Run(_) => Err(NotAllowed::Over.into()),
    }
}
