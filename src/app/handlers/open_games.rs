//! A player's open solo games, races and duels: which one a command means, and getting back to it.

use std::sync::Arc;

use super::{moves, own_pad};
use crate::app::parts::{Drafts, Matches};
use crate::app::{Call, Result};
use crate::ids::MatchId;
use crate::matches::{Format, Match, NotAllowed, Person};
use crate::vocabulary::{Answer, Effects, OpenLimit, Reply, RequestRefusal};

pub const NO_GAME: RequestRefusal = RequestRefusal::NoGame { open_daily: None };

/// The asker's matches with a deadline, in every channel, newest first.
pub fn of_asker(call: &Call, matches: &mut Matches) -> Result<Vec<Arc<Match>>> {
    let mut running = matches.load_all(call.store, call.store.running_with(call.asker())?)?;
    running.retain(|played| played.deadline.is_some());
    Ok(running)
}

/// The running match that a button names, or else the one that a command means.
pub fn meant(call: &Call, matches: &mut Matches, id: Option<MatchId>) -> Result<Arc<Match>> {
    match id {
        Some(id) => matches.running(call, id),
        None => Ok(current(call, matches)?.ok_or(NO_GAME)?),
    }
}

/// The channel's running game or, in a DM without one, the asker's solo game.
pub fn current(call: &Call, matches: &mut Matches) -> Result<Option<Arc<Match>>> {
    match matches.running_channel_game(call)? {
        None if call.context.place.is_bot_dm() => {
            Ok(of_asker(call, matches)?.into_iter().find(|open| open.is_in(call.context.place.channel)))
        }
        game => Ok(game),
    }
}

/// With no game of its own, the channel gets the card of its newest race or duel again.
pub fn board(call: &Call, matches: &mut Matches, drafts: &Drafts) -> Result<Effects> {
    let answer = match current(call, matches)? {
        Some(solo) if solo.format == Format::Solo => own_pad::show(call, drafts, &solo, None)?,
        Some(game) => Answer::Public(Reply::Board(game.public_board()?)),
        None => {
            let newest = call.store.open_contests(call.context.place.channel)?.first().copied();
            let contest = matches.here(call, newest.ok_or(NO_GAME)?)?;
            Answer::Public(Reply::Contest { view: contest.contest_view()?, ping: None })
        }
    };
    Ok(answer.into())
}

/// A player who has a board already gets that one back.
pub fn join(call: &Call, matches: &mut Matches, drafts: &Drafts, id: MatchId) -> Result<Effects> {
    let before = matches.reachable(call, id)?;
    let mut after = Match::clone(&before);
    after.join(&call.context.player, call.now())?;
    if after == *before {
        return Ok(own_pad::show(call, drafts, &before, None)?.into());
    }
    // A puzzle's board is stored only with its try.
    if !before.format.kind().is_contest() {
        return Err(NotAllowed::Over.into());
    }
    if !before.has_player(call.asker()) {
        require_room_for_asker(call, matches)?;
    }
    let after = matches.commit(call, Some(&before), after)?;
    moves::after_own_move(call, drafts, &after, None)
}

/// Being named by another does not count.
pub fn require_room_for_asker(call: &Call, matches: &mut Matches) -> Result<()> {
    let invited = Person::Invited(call.asker());
    let open = of_asker(call, matches)?;
    let taken_up = open.iter().filter(|open| open.seats.iter().all(|seat| seat.person != invited)).count();
    if taken_up >= OpenLimit::Player.most() {
        return Err(RequestRefusal::TooManyOpen(OpenLimit::Player).into());
    }
    Ok(())
}

pub fn require_room_in_channel(call: &Call) -> Result<()> {
    if call.store.open_contests(call.context.place.channel)?.len() >= OpenLimit::Channel.most() {
        return Err(RequestRefusal::TooManyOpen(OpenLimit::Channel).into());
    }
    Ok(())
}
