//! A player's open solo games, races and duels: which one a command means, and how many there may be.

use std::sync::Arc;

use crate::engine::{Call, Result, public_rows};
use crate::matches::{Format, Match, Person, RoundId};
use crate::vocabulary::{Button, Endings, OpenGame, OpenGames, OpenLimit, RequestRefusal, Whereabouts};

pub const NO_GAME: RequestRefusal = RequestRefusal::NoGame { open_daily: None };

/// Each listed game has two buttons, and those of ten games fill the five rows that a plain message may have.
const MOST_LISTED: usize = 10;

/// The matches with a deadline that are waiting for the asker, in every channel, newest first.
pub fn of_asker(call: &mut Call) -> Result<Vec<Arc<Match>>> {
    let mut running = call.load_all(call.store.running_with(call.asker())?)?;
    running.retain(|played| played.is_open_for(call.asker()));
    Ok(running)
}

/// The running match that a button names, or else the one that a command means.
pub fn meant(call: &mut Call, round: Option<RoundId>) -> Result<Arc<Match>> {
    if let Some(round) = round {
        return call.running_in(round);
    }
    if let Some(game) = current(call)? {
        return Ok(game);
    }
    let open = of_asker(call)?;
    let here: Vec<_> = open.iter().filter(|open| open.is_in(call.channel())).collect();
    match here[..] {
        [] => Err(NO_GAME.into()),
        [only] => Ok(Arc::clone(only)),
        _ => Err(RequestRefusal::WhichGame(list(call, &open)).into()),
    }
}

/// The channel's running game or, in a DM without one, the asker's newest game there.
pub fn current(call: &mut Call) -> Result<Option<Arc<Match>>> {
    match call.running_channel_game()? {
        None if call.context.place.is_bot_dm() => {
            Ok(of_asker(call)?.into_iter().find(|open| open.is_in(call.channel())))
        }
        game => Ok(game),
    }
}

/// Gives the channel's open contests, newest first.
pub fn contests_here(call: &mut Call) -> Result<Vec<Arc<Match>>> {
    call.load_all(call.store.open_contests(call.channel())?)
}

pub fn list(call: &Call, open: &[Arc<Match>]) -> OpenGames {
    let entry = |played: &Arc<Match>| OpenGame {
        ways_to_end: ways_to_end(call, played),
        mode: played.rules.mode(),
        rival: played.seats.iter().map(|seat| &seat.person).find(|person| person.id() != Some(call.asker())).cloned(),
        whereabouts: match played.place {
            Some(place) if place.channel == call.channel() => Whereabouts::Here,
            Some(place) if place.server().is_some() && place.server() == call.context.place.server() => {
                Whereabouts::Channel(place.channel)
            }
            _ => Whereabouts::Elsewhere,
        },
        may_play: played.has_player(call.asker())
            || Match::clone(played).join(&call.context.player, call.now()).is_ok(),
    };
    let mut games: Vec<_> = open.iter().take(MOST_LISTED).map(entry).collect();
    // A rival in another server is not named, so that no server learns who plays elsewhere.
    for game in games.iter_mut().filter(|game| game.whereabouts == Whereabouts::Elsewhere) {
        game.rival = None;
    }
    OpenGames { games, more: open.len().saturating_sub(MOST_LISTED) }
}

/// Refuses help while the asker is playing a board of this length that allows no hints. They could have copied the
/// position from that board, and disguised it in any way.
pub fn require_no_unaided_board(call: &mut Call, length: usize) -> Result<()> {
    let mut running = call.load_all(call.store.running_with(call.asker())?)?;
    running.extend(call.open_daily()?.map(|(_, daily)| Arc::new(daily)));
    for played in running {
        if played.rules.length() == length && played.may_guess(call.asker()).is_ok() && played.forbids_hints() {
            let way_back = match played.format() {
                Format::Daily(_) => Some(Button::PlayDaily),
                _ if call.reachable(played.id).is_ok() => Some(Button::Resume(played.id)),
                _ => None,
            };
            return Err(RequestRefusal::UnaidedBoardIsRunning(way_back).into());
        }
    }
    Ok(())
}

/// Refuses help with a challenge that could be a copy of a board without hints. Whoever sets a code decides the
/// feedback too, so they can make its board match another.
pub fn require_no_copy(call: &mut Call, played: &Match) -> Result<()> {
    if played.format() != Format::Challenge {
        return Ok(());
    }
    require_no_unaided_board(call, played.rules.length())?;
    public_rows::require_none_among(call, &played.public_board()?.clues())
}

/// Refuses a new match if the asker has too many open. Invitations that they have not taken up do not count.
pub fn require_room_for_asker(call: &mut Call) -> Result<()> {
    let invited = Person::Invited(call.asker());
    let mut taken_up = of_asker(call)?;
    taken_up.retain(|open| open.seats.iter().all(|seat| seat.person != invited));
    if taken_up.len() >= OpenLimit::Player.most() {
        return Err(RequestRefusal::TooManyOpen(OpenLimit::Player, list(call, &taken_up)).into());
    }
    Ok(())
}

/// Refuses a new contest if the channel has too many open. The refusal lists the asker's own contests first.
pub fn require_room_in_channel(call: &mut Call) -> Result<()> {
    if call.store.open_contests(call.channel())?.len() < OpenLimit::Channel.most() {
        return Ok(());
    }
    let mut open = contests_here(call)?;
    open.sort_by_key(|contest| !contest.is_open_for(call.asker()));
    Err(RequestRefusal::TooManyOpen(OpenLimit::Channel, list(call, &open)).into())
}

pub fn ways_to_end(call: &Call, played: &Match) -> Endings {
    Endings {
        round: played.round_id(),
        family: played.family(),
        format: played.format(),
        may_give_up: played.may_guess(call.asker()).is_ok(),
        may_call_off: may_call_off(call, played).is_ok(),
    }
}

/// A moderator's rights hold only in the channel that they ask in.
pub fn may_call_off(call: &Call, played: &Match) -> Result<()> {
    Ok(played.may_call_off(call.asker(), call.context.moderator && played.is_in(call.channel()))?)
}
