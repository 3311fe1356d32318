//! Starting a race, a duel or a party, and taking part in one.

mod awards;
pub mod card;
pub mod ending;
mod notices;
mod own_screen;
mod party;
mod rows;
#[cfg(test)]
mod tests;

pub use self::notices::{card_to_update, closed_card, duel_has_begun, live_card, new_round, podium, results};
pub use self::own_screen::screen;
pub use self::party::{choose_mode, may_set_round_code, party, press, set_round_code};

use jiff::SignedDuration;

use crate::engine::{Answer, Call, Effects, Reply, Result, Step, new_match, open_games, rivals};
use crate::game::{Rules, Secret};
use crate::ids::MatchId;
use crate::matches::contest::{self, Boards, Clock, CodeSource, Round};
use crate::matches::{Contest, Kind, Match, NotAllowed, Origin, Person, Role};
use crate::ui::Screen;
use crate::vocabulary::{Options, RequestRefusal, Who};

const RACE_MINUTES: usize = 10;
/// A duellist who has waited longer than this for the other's code has probably stopped looking.
const LONG_WAIT: SignedDuration = SignedDuration::from_mins(3);

const DUEL: Round = Round::new(CodeSource::SetByEachOther, Boards::ForEachMember);

pub fn race(call: &mut Call, options: Options, minutes: Option<usize>) -> Result<Effects> {
    let rules = call.rules(options)?;
    let clock = clock(minutes.unwrap_or(RACE_MINUTES))?;
    let round = Round::new(CodeSource::Drawn(call.draw(rules)), Boards::OnJoining);
    start(call, Contest::of_one_round(round, clock), rules, None, None)
}

pub fn duel(call: &mut Call, options: Options, friend: Option<&Who>) -> Result<Effects> {
    let rules = call.rules(options)?;
    rivals::require_company(call)?;
    if friend.is_some() {
        return start(call, Contest::of_one_round(DUEL, Clock::ADayForEachMove), rules, friend, None);
    }
    // The menu that asks for a friend carries only a mode.
    if rules != rules.mode().rules() {
        return Err(RequestRefusal::FriendNotPicked.into());
    }
    Ok(Answer::private(Reply::new(move |ui| card::pick_duel_rival(ui, rules.mode()))).into())
}

pub fn rematch(call: &mut Call, id: MatchId) -> Result<Step> {
    let last = call.load(id)?.filter(|last| last.is_in(call.channel())).ok_or(NotAllowed::Over)?;
    let earlier = last.contest().filter(|_| !last.is_running()).ok_or(NotAllowed::Over)?;
    if earlier.has_lobby {
        return party::again(call, &last, earlier);
    }
    let mut round = Round::new(CodeSource::Drawn(call.draw(last.rules)), Boards::OnJoining);
    let mut friend = None;
    if earlier.is_duel() {
        let rival = last.person_in(contest::rival_of(&last, call.asker())?);
        friend = Some(Who::Mentioned(rival.id().ok_or(NotAllowed::Over)?));
        round = DUEL;
    }
    start(call, Contest::of_one_round(round, earlier.clock), last.rules, friend.as_ref(), Some(&last)).map(Step::from)
}

fn clock(minutes: usize) -> Result<Clock> {
    if contest::ALLOWED_MINUTES.contains(&minutes) {
        Ok(Clock::Minutes(minutes))
    } else {
        Err(RequestRefusal::BadMinutes.into())
    }
}

/// Stores a new contest and posts its card. For a rematch, `earlier` is the contest that came before.
fn start(
    call: &mut Call,
    contest: Contest,
    rules: Rules,
    friend: Option<&Who>,
    earlier: Option<&Match>,
) -> Result<Effects> {
    let origin = earlier.map(|earlier| Origin::Rematch(earlier.id));
    if let Some(origin) = origin
        && call.store.is_taken_up(origin)?
    {
        return Err(RequestRefusal::RematchTaken.into());
    }
    rivals::require_company(call)?;
    let friend = friend.map(|friend| rivals::rival(call, friend)).transpose()?;
    let mut new = Match { origin, ..new_match(call, Kind::Contest(contest), rules)? };
    if let Some(friend) = friend {
        new.invite(friend);
    }
    let returning_players = match earlier {
        Some(party) if party.has_lobby() => contest::players_to_the_end(party),
        _ => Vec::new(),
    };
    for player in returning_players {
        if !call.settings.banned.contains(&player.id) {
            // If the party is full, the player is left out. They can join later, when a seat is free.
            let _ = new.join(&player, call.now());
        }
    }
    let view = call.commit(None, new)?.contest_view()?;
    let ping = friend.and_then(|friend| rivals::ping(call, friend));
    Ok(Answer::Public(Reply::new(move |ui| Screen { ping, starts: Some(view.id.of), ..card::live(ui, &view) })).into())
}

/// Checks that the asker may set a code in this duel. `rules` come from the button and will be used to check the code,
/// so they must be the duel's own.
pub fn may_set_code(call: &mut Call, id: MatchId, rules: Rules) -> Result<()> {
    let offered = call.running(id)?;
    contest::may_set_code(&offered, call.asker())?;
    if offered.rules != rules {
        return Err(NotAllowed::WrongKind.into());
    }
    if offered.person_with(Role::Friend) == Some(&Person::Invited(call.asker())) {
        open_games::require_room_for_asker(call)?;
    }
    Ok(())
}

pub fn set_code(call: &mut Call, id: MatchId, secret: Secret) -> Result<Effects> {
    let before = call.running(id)?;
    let after =
        call.try_change(&before, |duel| contest::set_code(duel, &call.context.player, secret, call.context.now))?;
    let has_waited_long = after.has_begun() && call.now().duration_since(before.last_move_at()) > LONG_WAIT;
    let rival = after.person_in(contest::rival_of(&after, call.asker())?).id();
    if has_waited_long
        && let Some(rival) = rival
        && let Some(player) = rivals::ping(call, rival)
    {
        call.parts.matches.changes.ping_on_next_card(id, player);
    }
    Ok(own_place(call, &after)?.into())
}

/// Gives the asker a board in the contest. A player who already has a board is shown that one.
pub fn join(call: &mut Call, before: &Match) -> Result<Effects> {
    // A duel has no boards before both codes are set, but each duellist has a screen of it.
    let is_duellist = contest::rival_of(before, call.asker()).is_ok();
    if is_duellist && !before.has_begun() {
        return Ok(own_place(call, before)?.into());
    }
    let mut after = before.clone();
    after.join(&call.context.player, call.now())?;
    if after == *before {
        return Ok(own_place(call, before)?.into());
    }
    if !before.is_open_for(call.asker()) {
        open_games::require_room_for_asker(call)?;
    }
    let after = call.commit(Some(before), after)?;
    Ok(own_place(call, &after)?.into())
}

/// Answers with the asker's own screen, in place of the private message that they pressed.
fn own_place(call: &Call, played: &Match) -> Result<Answer> {
    Ok(Answer::over_own_message(call.context, screen(call, played, None)?))
}
