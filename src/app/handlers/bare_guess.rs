//! A code that came with no command, and may be only talk.

use super::{daily, moves, open_games};
use crate::engine::{Answer, Call, Effects, Result};
use crate::matches::Match;
use crate::typed::Typed;
use crate::vocabulary::Certainty;

pub fn play(call: &mut Call, code: &Typed, certainty: Certainty) -> Result<Effects> {
    let is_meant = |played: &Match| {
        certainty != Certainty::IfValid
            || code.guess(played.rules).is_ok() && played.may_guess(call.context.player.id).is_ok()
    };
    match open_games::current(call)? {
        Some(played) if is_meant(&played) => {
            call.parts.players.note_member(call.store, call.context);
            moves::guess(call, &played, code)
        }
        None if daily::meant_in_dm(call)?.is_some_and(|daily| is_meant(&daily)) => daily::guess(call, code, None),
        None if certainty == Certainty::Sure => moves::guess_here(call, code),
        _ => Ok(Answer::Silence.into()),
    }
}
