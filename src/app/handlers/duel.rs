//! Starting a duel, and setting its codes.

use super::new_match::new_match;
use super::{moves, open_games, people};
use crate::app::parts::Matches;
use crate::app::{Call, Result};
use crate::game::{Rules, Secret};
use crate::ids::MatchId;
use crate::matches::{Format, Match, NotAllowed, Origin, Person, Role, duel};
use crate::vocabulary::{Answer, Effects, Options, Reply, RequestRefusal, Who};

pub fn ask_for(call: &Call, matches: &mut Matches, options: Options, friend: Option<&Who>) -> Result<Effects> {
    let rules = call.rules(options)?;
    people::require_company(call)?;
    match friend {
        Some(friend) => start(call, matches, rules, friend, None),
        // The menu that asks for a friend carries only a mode.
        None if rules == rules.mode().rules() => Ok(Answer::private(Reply::PickDuelRival(rules.mode())).into()),
        None => Err(RequestRefusal::FriendNotPicked.into()),
    }
}

pub fn start(
    call: &Call,
    matches: &mut Matches,
    rules: Rules,
    friend: &Who,
    origin: Option<Origin>,
) -> Result<Effects> {
    let friend = people::rival(call, friend)?;
    let mut new = Match { origin, ..new_match(call, matches, Format::Duel, rules)? };
    new.invite(friend);
    let view = matches.commit(call, None, new)?.contest_view()?;
    Ok(Answer::Public(Reply::ContestStarted { view, ping: people::ping(call, friend) }).into())
}

/// `rules` are those that the button names, by which the code is checked.
pub fn may_set_code(call: &Call, matches: &mut Matches, id: MatchId, rules: Rules) -> Result<()> {
    let offered = matches.running(call, id)?;
    duel::may_set_code(&offered, call.asker())?;
    if offered.rules != rules {
        return Err(NotAllowed::Over.into());
    }
    if offered.person_with(Role::Friend) == Some(&Person::Invited(call.asker())) {
        open_games::require_room_for_asker(call, matches)?;
    }
    Ok(())
}

pub fn set_code(call: &Call, matches: &mut Matches, id: MatchId, secret: Secret) -> Result<Effects> {
    let before = matches.running(call, id)?;
    let mut after = Match::clone(&before);
    duel::set_code(&mut after, &call.context.player, secret, call.now())?;
    let after = matches.commit(call, Some(&before), after)?;
    let answer = Answer::over_own_message(call.context, Reply::DuelCodeIsSet(after.contest_view()?));
    Ok(answer.and(moves::notices_here(call, &after)))
}
