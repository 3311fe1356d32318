//! Starting a race, a duel or a party, and taking part in one.

pub mod card;
pub mod ending;
mod notices;
#[cfg(test)]
mod tests;

pub use self::notices::{about, live_card, of_new_round};

use crate::engine::{Answer, Call, Confidential, Effects, Notice, Reply, Result, new_match, open_games, pad, rivals};
use crate::game::{Rules, Secret};
use crate::ids::MatchId;
use crate::matches::contest::{self, Boards, Clock, Round, Source};
use crate::matches::{BoardView, Contest, Kind, Match, NotAllowed, Origin, Person, Phase, Role, RoundId};
use crate::ui::{Screen, say};
use crate::vocabulary::{Options, PadNote, PartyKey, RequestRefusal, Who};

const RACE_MINUTES: usize = 10;
const PARTY_MINUTES: usize = 3;
const PARTY_ROUNDS: usize = 3;

pub fn race(call: &mut Call, options: Options, minutes: Option<usize>) -> Result<Effects> {
    let rules = call.rules(options)?;
    let clock = clock(minutes.unwrap_or(RACE_MINUTES))?;
    let round = Round { code: Source::Drawn(call.draw(rules)), boards: Boards::OnJoining };
    start(call, Contest::of_one_round(round, clock), rules, None, None)
}

pub fn party(call: &mut Call, options: Options, rounds: Option<usize>, minutes: Option<usize>) -> Result<Effects> {
    let rules = call.rules(options)?;
    let count = rounds.unwrap_or(PARTY_ROUNDS);
    if !contest::ROUNDS.contains(&count) {
        return Err(RequestRefusal::BadRounds.into());
    }
    let clock = clock(minutes.unwrap_or(PARTY_MINUTES))?;
    let round = |_| Round { code: Source::Drawn(call.draw(rules)), boards: Boards::ForEachMember };
    let rounds = (0..count).map(round).collect();
    start(call, Contest::with_lobby(rounds, clock), rules, None, None)
}

pub fn duel(call: &mut Call, options: Options, friend: Option<&Who>) -> Result<Effects> {
    let rules = call.rules(options)?;
    rivals::require_company(call)?;
    if friend.is_some() {
        let round = Round { code: Source::SetByEachOther, boards: Boards::ForEachMember };
        return start(call, Contest::of_one_round(round, Clock::ADayForEachMove), rules, friend, None);
    }
    // The menu that asks for a friend carries only a mode.
    if rules != rules.mode().rules() {
        return Err(RequestRefusal::FriendNotPicked.into());
    }
    Ok(Answer::private(Reply::new(move |ui| card::pick_duel_rival(ui, rules.mode()))).into())
}

pub fn rematch(call: &mut Call, id: MatchId) -> Result<Effects> {
    let last = call.load(id)?.filter(|last| last.is_in(call.channel())).ok_or(NotAllowed::Over)?;
    let origin = Origin::Rematch(id);
    if call.store.is_taken_up(origin)? {
        return Err(RequestRefusal::RematchTaken.into());
    }
    let earlier = last.contest().filter(|_| !last.is_running()).ok_or(NotAllowed::Over)?;
    let mut friend = None;
    if earlier.is_duel() {
        let rival = last.person_in(contest::rival_of(&last, call.asker())?);
        friend = Some(Who::Mentioned(rival.id().ok_or(NotAllowed::Over)?));
    }
    let mut rounds = earlier.rounds.clone();
    for round in &mut rounds {
        if round.code.secret().is_some() {
            round.code = Source::Drawn(call.draw(last.rules));
        }
    }
    let again = if earlier.has_lobby {
        Contest::with_lobby(rounds, earlier.clock)
    } else {
        Contest::of_one_round(rounds.remove(0), earlier.clock)
    };
    start(call, again, last.rules, friend.as_ref(), Some(origin))
}

fn clock(minutes: usize) -> Result<Clock> {
    if contest::MINUTES.contains(&minutes) {
        Ok(Clock::Minutes(minutes))
    } else {
        Err(RequestRefusal::BadMinutes.into())
    }
}

fn start(
    call: &mut Call,
    contest: Contest,
    rules: Rules,
    friend: Option<&Who>,
    origin: Option<Origin>,
) -> Result<Effects> {
    rivals::require_company(call)?;
    let friend = friend.map(|friend| rivals::rival(call, friend)).transpose()?;
    let mut new = Match { origin, ..new_match(call, Kind::Contest(contest), rules)? };
    if let Some(friend) = friend {
        new.invite(friend);
    }
    let view = call.commit(None, new)?.contest_view()?;
    let ping = friend.and_then(|friend| rivals::ping(call, friend));
    Ok(Answer::Public(Reply::new(move |ui| Screen { ping, starts: Some(view.id.of), ..card::live(ui, &view) })).into())
}

/// `rules` are those that the button names, by which the code is checked.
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
    let view = after.contest_view()?;
    let answer = Answer::over_own_message(call.context, Reply::new(move |ui| card::duel_code_is_set(ui, &view)));
    Ok(answer.and(notices::here(call, &after)))
}

/// A button of a card with a lobby. One of an earlier round leads to how things stand now.
pub fn press(call: &mut Call, drawn_in: RoundId, key: PartyKey) -> Result<Effects> {
    let is_current = call.reachable(drawn_in.of)?.round_id() == drawn_in;
    // The question that a typed `stop` gets has Leave too, and is no card.
    if is_current && key != PartyKey::Leave {
        call.adopt_pressed_card(drawn_in.of)?;
    }
    let before = call.reachable(drawn_in.of)?;
    let contest = before.contest().filter(|contest| contest.has_lobby).ok_or(NotAllowed::WrongKind)?;
    let is_moderator_here = call.context.moderator && before.is_in(call.channel());
    let is_in_charge = contest.is_host(&before, call.asker()) || is_moderator_here;
    let is_lobby_open = contest.phase == Phase::Lobby && call.now() >= Contest::open_to_all_at(&before);
    let may_start = is_in_charge || is_lobby_open && before.has_player(call.asker());
    let mut effects = match key {
        _ if !before.is_running() => return Ok(own_place(call, &before)?.into()),
        PartyKey::Leave => leave(call, &before)?,
        PartyKey::Next if is_current && contest.phase != Phase::Round && may_start => {
            return start_round(call, &before);
        }
        PartyKey::Next if is_lobby_open => return Err(NotAllowed::NoBoard.into()),
        PartyKey::Next if contest.phase == Phase::Lobby => {
            return Err(NotAllowed::NotYetAnyones(Contest::open_to_all_at(&before)).into());
        }
        PartyKey::EndRound if is_current && contest.is_closing => {
            if !is_in_charge {
                return Err(NotAllowed::OnlyForHost.into());
            }
            let after = call.change(&before, |party| contest::end_phase(party, call.context.now))?;
            own_place(call, &after)?.and(notices::here(call, &after))
        }
        PartyKey::Join | PartyKey::Next => join(call, &before)?,
        PartyKey::EndRound => own_place(call, &before)?.into(),
    };
    // The lobby shows who is in, which is all the answer that it needs.
    let is_on_lobby = contest.phase == Phase::Lobby && is_current && call.context.is_from_public_message();
    if is_on_lobby && matches!(effects.notices.first(), Some(Notice::Update { .. })) {
        effects.answer = Answer::ByUpdate;
    }
    Ok(effects)
}

/// A player who has a board already gets that one back.
pub fn join(call: &mut Call, before: &Match) -> Result<Effects> {
    let mut after = before.clone();
    after.join(&call.context.player, call.now())?;
    if after == *before {
        return Ok(own_place(call, before)?.into());
    }
    if !before.is_open_for(call.asker()) {
        open_games::require_room_for_asker(call)?;
    }
    let after = call.commit(Some(before), after)?;
    Ok(own_place(call, &after)?.and(notices::here(call, &after)))
}

fn leave(call: &mut Call, before: &Match) -> Result<Effects> {
    let answer = Answer::over_own_message(call.context, Reply::new(move |ui| ui.addressed(say!(ui, "party-left"))));
    if !before.has_player(call.asker()) {
        return Ok(answer.into());
    }
    let after = call.change(before, |party| contest::quit(party, call.context.player.id, call.context.now))?;
    Ok(answer.and(notices::here(call, &after)))
}

fn start_round(call: &mut Call, before: &Match) -> Result<Effects> {
    let after = call.try_change(before, |party| contest::start_next_round(party, call.context.now))?;
    let has_new_card = after.is_running() && after.is_in(call.channel());
    let notices = if has_new_card { notices::of_new_round(&after) } else { notices::here(call, &after) };
    Ok(own_place(call, &after)?.and(notices))
}

/// The asker's pad or, between their boards, how the contest stands.
fn own_place(call: &Call, played: &Match) -> Result<Answer> {
    if played.has_lobby() && played.may_guess(call.asker()).is_err() {
        let view = played.contest_view()?;
        return Ok(Answer::over_own_message(call.context, Reply::new(move |ui| card::waiting(ui, &view))));
    }
    Ok(Answer::over_own_message(call.context, pad(call, played.own_board(call.asker())?, None)))
}

pub fn pad(call: &Call, view: BoardView, note: Option<PadNote>) -> Confidential {
    pad::of_board(call, view, note, card::finished_pad)
}
