//! Opening a party's lobby, and the buttons of its cards.

use std::sync::Arc;

use rand::rngs::StdRng;

use super::{clock, join, own_place, start};
use crate::engine::{Answer, Call, Effects, Reply, Result, Step, rivals};
use crate::game::{Mode, Rules, Secret};
use crate::ids::MatchId;
use crate::matches::contest::{self, Clock, Round};
use crate::matches::puzzle::Riddle;
use crate::matches::{Contest, Match, NotAllowed, Phase, RoundId};
use crate::solver::Puzzle;
use crate::ui::say;
use crate::vocabulary::{Arguments, PartyKey, RequestRefusal};

const DEFAULT_MINUTES: usize = 3;
const MIXED_ROUNDS: usize = 4;
const RACES: usize = 3;

/// What a party is opened with.
struct PartyOptions {
    rules: Rules,
    rounds: usize,
    clock: Clock,
    is_races_only: bool,
    /// For a rematch, the party that came before.
    earlier: Option<Arc<Match>>,
}

pub fn party(call: &mut Call, given: &Arguments) -> Result<Step> {
    let is_races_only = given.races_only == Some(true);
    let rounds = given.rounds.unwrap_or(if is_races_only { RACES } else { MIXED_ROUNDS });
    if !contest::ALLOWED_ROUNDS.contains(&rounds) {
        return Err(RequestRefusal::BadRounds.into());
    }
    let options = PartyOptions {
        rules: call.rules(given.options)?,
        rounds,
        clock: clock(given.minutes.unwrap_or(DEFAULT_MINUTES))?,
        is_races_only,
        earlier: None,
    };
    open(call, options)
}

pub(super) fn again(call: &mut Call, earlier: &Arc<Match>, contest: &Contest) -> Result<Step> {
    let options = PartyOptions {
        rules: earlier.rules,
        rounds: contest.rounds.len(),
        clock: contest.clock,
        is_races_only: !contest.has_mixed_rounds,
        earlier: Some(Arc::clone(earlier)),
    };
    open(call, options)
}

fn open(call: &mut Call, options: PartyOptions) -> Result<Step> {
    rivals::require_company(call)?;
    let PartyOptions { rules, rounds, .. } = options;
    let rng = call.own_rng();
    Ok(Step::search(move || draw_rounds(rules, rounds, rng)).then(move |call, rounds| {
        let mut contest = Contest::with_lobby(rounds, options.clock);
        contest.has_mixed_rounds = !options.is_races_only && contest.can_mix_rounds();
        start(call, contest, rules, None, options.earlier.as_deref())
    }))
}

/// Draws the codes and puzzles of all rounds. Puzzles are drawn even for a party of races, since the lobby can switch
/// to mixed rounds. This runs the solver, so call it off the app's thread.
fn draw_rounds(rules: Rules, count: usize, mut rng: StdRng) -> Vec<Round> {
    let round = |number| {
        Round::of_party(number, rules.draw(&mut rng), || {
            Puzzle::try_easy(rules, &mut rng).map(|drawn| Riddle::new(drawn.difficulty, drawn.secret, &drawn.clues))
        })
    };
    (1..=count).map(round).collect()
}

/// Changes a party's mode in its lobby. The party gets that mode's usual rules, and new codes to suit them.
pub fn choose_mode(call: &mut Call, id: MatchId, mode: Mode) -> Result<Step> {
    let count = lobby_to_change(call, id)?.contest().map_or(0, |contest| contest.rounds.len());
    call.adopt_pressed_card(id)?;
    let rng = call.own_rng();
    Ok(Step::search(move || draw_rounds(mode.rules(), count, rng)).then(move |call, rounds| {
        // The party may have begun during the search.
        let before = lobby_to_change(call, id)?;
        let after = call.change(&before, |party| contest::set_rules(party, mode.rules(), rounds))?;
        Ok(after_change_of_lobby(call, &before, &after)?.into())
    }))
}

fn lobby_to_change(call: &mut Call, id: MatchId) -> Result<Arc<Match>> {
    let party = call.running(id)?;
    let contest = party.contest().filter(|contest| contest.phase == Phase::Lobby).ok_or(NotAllowed::RoundOver(id))?;
    if !is_in_charge(call, &party, contest) {
        return Err(NotAllowed::OnlyForHost.into());
    }
    Ok(party)
}

fn is_in_charge(call: &Call, party: &Match, contest: &Contest) -> bool {
    let is_moderator_here = call.context.moderator && party.is_in(call.channel());
    contest.is_host(party, call.asker()) || is_moderator_here
}

/// Whether the lobby's card was pressed and will show the change, so that the press needs no other answer.
fn is_answered_by_lobby(call: &Call, before: &Match, after: &Match) -> bool {
    let is_in_lobby = before.round_id().round == 0;
    is_in_lobby && call.context.is_from_public_message() && before.is_in(call.channel()) && after != before
}

fn after_change_of_lobby(call: &Call, before: &Match, after: &Match) -> Result<Answer> {
    if is_answered_by_lobby(call, before, after) { Ok(Answer::ByUpdate) } else { own_place(call, after) }
}

/// Handles a button of a party's card. A button from an earlier round leads to how the party stands now.
pub fn press(call: &mut Call, drawn_in: RoundId, key: PartyKey) -> Result<Effects> {
    let is_current = call.reachable(drawn_in.of)?.round_id() == drawn_in;
    // Leave is also on the question that a typed `stop` gets, and that message must not be taken for the party's card.
    if is_current && key != PartyKey::Leave {
        call.adopt_pressed_card(drawn_in.of)?;
    }
    let before = call.reachable(drawn_in.of)?;
    let contest = before.contest().filter(|contest| contest.has_lobby).ok_or(NotAllowed::WrongKind)?;
    let is_in_charge = is_in_charge(call, &before, contest);
    let is_lobby_open = contest.phase == Phase::Lobby && call.now() >= Contest::open_to_all_at(&before);
    let may_start = is_in_charge || is_lobby_open && before.has_player(call.asker());
    Ok(match key {
        _ if !before.is_running() => own_place(call, &before)?.into(),
        PartyKey::Leave => leave(call, &before)?,
        PartyKey::Next if is_current && contest.phase != Phase::Round && may_start => {
            let after = call.try_change(&before, |party| contest::start_next_round(party, call.context.now))?;
            own_place(call, &after)?.into()
        }
        PartyKey::Next if is_lobby_open => return Err(NotAllowed::NoBoard.into()),
        PartyKey::Next if contest.phase == Phase::Lobby => {
            return Err(NotAllowed::OnlyHostMayStart(Contest::open_to_all_at(&before)).into());
        }
        PartyKey::EndRound if is_current && contest.is_closing => {
            if !is_in_charge {
                return Err(NotAllowed::OnlyForHost.into());
            }
            let after = call.change(&before, |party| contest::end_phase(party, call.context.now))?;
            own_place(call, &after)?.into()
        }
        PartyKey::Join | PartyKey::Next => join(call, &before)?,
        PartyKey::RacesOnly | PartyKey::MixedRounds if contest.phase == Phase::Lobby => {
            if !may_start {
                return Err(NotAllowed::OnlyForHost.into());
            }
            let after = call.change(&before, |party| contest::set_races_only(party, key == PartyKey::RacesOnly))?;
            after_change_of_lobby(call, &before, &after)?.into()
        }
        PartyKey::EndRound | PartyKey::RacesOnly | PartyKey::MixedRounds => own_place(call, &before)?.into(),
    })
}

fn leave(call: &mut Call, before: &Match) -> Result<Effects> {
    let answer = Answer::over_own_message(call.context, Reply::new(move |ui| ui.addressed(say!(ui, "party-left"))));
    if !before.has_player(call.asker()) {
        return Ok(answer.into());
    }
    let after = call.change(before, |party| contest::quit(party, call.context.player.id, call.context.now))?;
    Ok(if is_answered_by_lobby(call, before, &after) { Answer::ByUpdate } else { answer }.into())
}

/// Checks that the asker may set this round's code. `rules` come from the button and will be used to check the code, so
/// they must be the party's own.
pub fn may_set_round_code(call: &mut Call, round: RoundId, rules: Rules) -> Result<()> {
    let party = call.running_in(round)?;
    contest::may_set_round_code(&party, call.asker())?;
    if party.rules == rules { Ok(()) } else { Err(NotAllowed::WrongKind.into()) }
}

pub fn set_round_code(call: &mut Call, id: MatchId, secret: Secret) -> Result<Effects> {
    let before = call.running(id)?;
    let after = call.try_change(&before, |party| {
        contest::set_round_code(party, call.context.player.id, secret, call.context.now)
    })?;
    Ok(own_place(call, &after)?.into())
}
