//! A code that came with no command, and may be only talk.

use super::{daily, moves, open_games};
use crate::app::parts::{Calendar, Drafts, Matches, Players};
use crate::app::{Call, Result};
use crate::matches::Match;
use crate::typed::Typed;
use crate::vocabulary::{Answer, Certainty, Effects};

pub fn play(
    call: &Call,
    matches: &mut Matches,
    drafts: &mut Drafts,
    calendar: &mut Calendar,
    players: &mut Players,
    code: &Typed,
    certainty: Certainty,
) -> Result<Effects> {
    let is_meant = |played: &Match| {
        certainty != Certainty::IfValid || code.guess(played.rules).is_ok() && played.may_guess(call.asker()).is_ok()
    };
    match open_games::current(call, matches)? {
        Some(played) if is_meant(&played) => {
            players.note_member(call.store, call.context);
            moves::guess(call, matches, drafts, &played, code)
        }
        None if daily::meant_in_dm(call, calendar, matches)?.is_some_and(|daily| is_meant(&daily)) => {
            daily::guess(call, calendar, matches, drafts, code, None)
        }
        None if certainty == Certainty::Sure => moves::guess_here(call, matches, drafts, code),
        _ => Ok(Answer::Silence.into()),
    }
}
