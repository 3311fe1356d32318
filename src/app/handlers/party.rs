//! Starting a party, and the buttons of its cards.

use std::sync::Arc;

use super::new_match::new_match;
use super::{moves, open_games, own_pad, people, race};
use crate::app::parts::{Drafts, Matches};
use crate::app::{Call, Result, notices};
use crate::game::Rules;
use crate::ids::MatchId;
use crate::matches::party::{self, Party, ROUNDS, Stage, USUAL_MINUTES, USUAL_ROUNDS};
use crate::matches::{Format, Match, NotAllowed, Origin, PartyView};
use crate::vocabulary::{Answer, Effects, Notice, Options, PartyKey, Reply, RequestRefusal};

pub fn ask_for(
    call: &Call,
    matches: &mut Matches,
    options: Options,
    rounds: Option<usize>,
    minutes: Option<usize>,
) -> Result<Effects> {
    let (rules, rounds) = (call.rules(options)?, rounds.unwrap_or(USUAL_ROUNDS));
    if !ROUNDS.contains(&rounds) {
        return Err(RequestRefusal::BadRounds.into());
    }
    let minutes = race::check_minutes(minutes.unwrap_or(USUAL_MINUTES))?;
    start(call, matches, rules, rounds, minutes, None)
}

pub fn start(
    call: &Call,
    matches: &mut Matches,
    rules: Rules,
    rounds: usize,
    minutes: usize,
    origin: Option<Origin>,
) -> Result<Effects> {
    people::require_company(call)?;
    let secrets = (0..rounds).map(|_| rules.draw(&mut matches.rng)).collect();
    let new = Match { origin, ..new_match(call, matches, Format::Party(Party::new(minutes, secrets)), rules)? };
    let lobby = matches.commit(call, None, new)?;
    Ok(Answer::Public(Reply::PartyStarted(view_of(&lobby)?)).into())
}

/// `round` is the one that the button was drawn in. An older button leads to how things stand now.
pub fn press(
    call: &Call,
    matches: &mut Matches,
    drafts: &Drafts,
    id: MatchId,
    round: usize,
    key: PartyKey,
) -> Result<Effects> {
    let is_current = matches.reachable(call, id)?.party_round() == round;
    if is_current {
        matches.adopt_pressed_card(call, id)?;
    }
    let before = matches.reachable(call, id)?;
    let stage = view_of(&before)?.stage;
    let is_in_charge =
        party::is_host(&before, call.asker()) || call.context.moderator && before.is_in(call.context.place.channel);
    let is_on_live_card = is_current && call.context.is_from_public_message();
    let mut effects = match key {
        _ if !before.is_running() => return Ok(own_place(call, drafts, &before)?.into()),
        PartyKey::Leave => leave(call, matches, &before)?,
        PartyKey::Next if is_current && stage != Stage::Round && is_in_charge => {
            return start_round(call, matches, drafts, &before);
        }
        PartyKey::Next if stage == Stage::Lobby => return Err(NotAllowed::OnlyForHost.into()),
        PartyKey::Join | PartyKey::Next => join(call, matches, drafts, before)?,
    };
    // The lobby shows who is in, which is all the answer that it needs.
    if stage == Stage::Lobby && is_on_live_card && matches!(effects.notices.first(), Some(Notice::Update { .. })) {
        effects.answer = Answer::ByUpdate;
    }
    Ok(effects)
}

pub fn join(call: &Call, matches: &mut Matches, drafts: &Drafts, before: Arc<Match>) -> Result<Effects> {
    let mut after = Match::clone(&before);
    after.join(&call.context.player, call.now())?;
    if after == *before {
        return Ok(own_place(call, drafts, &before)?.into());
    }
    if !before.has_player(call.asker()) {
        open_games::require_room_for_asker(call, matches)?;
    }
    let after = matches.commit(call, Some(&before), after)?;
    Ok(own_place(call, drafts, &after)?.and(moves::notices_here(call, &after)))
}

pub fn leave(call: &Call, matches: &mut Matches, before: &Match) -> Result<Effects> {
    let answer = Answer::over_own_message(call.context, Reply::LeftParty);
    if !before.has_player(call.asker()) {
        return Ok(answer.into());
    }
    let mut after = before.clone();
    party::quit(&mut after, call.asker(), call.now());
    let after = matches.commit(call, Some(before), after)?;
    Ok(answer.and(moves::notices_here(call, &after)))
}

fn start_round(call: &Call, matches: &mut Matches, drafts: &Drafts, before: &Match) -> Result<Effects> {
    let mut after = before.clone();
    party::start_next_round(&mut after, call.now())?;
    let after = matches.commit(call, Some(before), after)?;
    let has_new_card = after.is_running() && after.is_in(call.context.place.channel);
    let notices = if has_new_card { notices::of_new_round(&after) } else { moves::notices_here(call, &after) };
    Ok(own_place(call, drafts, &after)?.and(notices))
}

/// The asker's pad while they have a board to play, and otherwise how the party stands.
fn own_place(call: &Call, drafts: &Drafts, played: &Match) -> Result<Answer> {
    if played.may_guess(call.asker()).is_ok() {
        return own_pad::show(call, drafts, played, None);
    }
    Ok(Answer::over_own_message(call.context, Reply::PartyWaiting(view_of(played)?)))
}

fn view_of(played: &Match) -> Result<PartyView> {
    Ok(played.party_view().ok_or(NotAllowed::Over)?)
}
