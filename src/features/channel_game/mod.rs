//! The channel's game: starting it, showing its moves and stopping it.

pub mod challenge;
pub mod screen;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use jiff::SignedDuration;

use crate::engine::{Answer, BoardRemains, Call, Confidential, Effects, Notice, Reply, Result, new_match, pad, rivals};
use crate::game::{Rules, Secret};
use crate::ids::MatchId;
use crate::matches::{BoardView, Cause, ChannelCode, Format, Kind, Match, NotAllowed, Person, Player, Role, channel};
use crate::typed::Typed;
use crate::ui::{Screen, say};
use crate::vocabulary::{Options, PadNote, RequestRefusal};

pub fn start(call: &mut Call, options: Options, code: Option<&Typed>) -> Result<Effects> {
    let rules = call.rules(options)?;
    let Some(code) = code else { return start_shared(call, rules) };
    let secret = code.secret(rules).map_err(|error| RequestRefusal::BadSecret(rules, error, None))?;
    let challenge = new_match(call, Kind::Channel(ChannelCode::SetByStarter), rules)?;
    begin(call, challenge, secret)
}

pub fn again(call: &mut Call, id: MatchId) -> Result<Effects> {
    let rules = just_finished(call, id)?.rules;
    start_shared(call, rules)
}

/// Gives the game with this id if it is over and is still the channel's latest, and refuses otherwise.
fn just_finished(call: &mut Call, id: MatchId) -> Result<Arc<Match>> {
    match call.channel_game()? {
        Some(game) if game.id == id && !game.is_running() => Ok(game),
        _ => Err(NotAllowed::Over.into()),
    }
}

fn start_shared(call: &mut Call, rules: Rules) -> Result<Effects> {
    let game = new_match(call, Kind::Channel(ChannelCode::Drawn), rules)?;
    let secret = call.draw(rules);
    begin(call, game, secret)
}

/// Makes `game` the channel's game, in place of an idle one if need be.
fn begin(call: &mut Call, mut game: Match, secret: Secret) -> Result<Effects> {
    game.open_board(None, secret, call.now());
    let (game, replaced) = match game_to_replace(call)? {
        None => (call.commit(None, game)?, None),
        Some(idle) => {
            let stopped = stopped(call, &idle);
            let secret = stopped.public_board()?.secret;
            (call.parts.matches.replace_channel_game(call.store, call.channel(), (idle, stopped), game)?, secret)
        }
    };
    call.parts.drafts.drop_setter(call.channel());
    let friend = game.person_with(Role::Friend).and_then(Person::id);
    let ping = friend.and_then(|friend| rivals::ping(call, friend));
    let view = game.public_board()?;
    let started = Reply::new(move |ui| Screen { ping, starts: Some(view.id), ..screen::started(ui, &view, replaced) });
    // Others can read the options behind a public answer, so a set code gets a message of its own.
    Ok(if game.format() == Format::Challenge && call.context.is_interaction() {
        Answer::over_private_message(call.context, Reply::new(move |ui| say!(ui, "challenge-code-set").into()))
            .and([Notice::Post(started)])
    } else {
        Answer::Public(started).into()
    })
}

/// Gives the idle game that a new one would replace, if there is one. It refuses if the channel's game is still being
/// played.
fn game_to_replace(call: &mut Call) -> Result<Option<Arc<Match>>> {
    match call.running_channel_game()? {
        Some(game) if until_idle(call, &game).is_positive() => {
            let may_guess = game.may_guess(call.asker()).is_ok();
            let may_stop = may_stop(call, &game).is_ok();
            Err(RequestRefusal::GameRunning { rules: game.rules, may_guess, may_stop }.into())
        }
        idle => Ok(idle),
    }
}

fn until_idle(call: &Call, game: &Match) -> SignedDuration {
    call.policy.idle.saturating_sub(call.now().duration_since(game.last_move_at()))
}

pub fn may_stop(call: &Call, game: &Match) -> Result<()> {
    Ok(channel::may_stop(game, call.asker(), call.context.moderator, until_idle(call, game))?)
}

pub fn stop(call: &mut Call, before: &Match) -> Result<Effects> {
    may_stop(call, before)?;
    let after = call.commit(Some(before), stopped(call, before))?;
    let view = after.public_board()?;
    let stopper = call.context.player.clone();
    let answer = match call.context.source() {
        None => {
            return Ok(Answer::Public(Reply::new(move |ui| screen::stopped(ui, &view, &stopper))).into());
        }
        Some(source) if source.is_private => Answer::in_place(Reply::new(move |ui| say!(ui, "gave-up").into())),
        Some(_) => Answer::ByUpdate,
    };
    Ok(answer.and([ending_under_board(view, Some(stopper))]))
}

fn stopped(call: &Call, before: &Match) -> Match {
    let mut after = before.clone();
    after.end(Cause::Stopped(before.seat_of(call.asker())), call.now());
    after
}

/// Shows a guess on the channel's board, once that guess has been committed.
pub fn after_guess(call: &Call, game: &Match) -> Result<Effects> {
    let view = game.public_board()?;
    let answer = match call.context.source() {
        None => return Ok(Answer::Public(Reply::new(move |ui| screen::guessed(ui, &view))).into()),
        Some(source) if source.is_private => Answer::in_place(pad(call, view.clone(), None)),
        // The public board is a table of signs, which this player has asked to be spared.
        Some(_) if call.style.words => Answer::private(pad(call, view.clone(), None)),
        Some(_) => Answer::ByUpdate,
    };
    Ok(answer.and((!game.is_running()).then(|| ending_under_board(view, None))))
}

pub fn pad(call: &Call, view: BoardView, note: Option<PadNote>) -> Confidential {
    pad::of_board(call, view, note, screen::finished_pad)
}

/// Posts the ending without the guesses, since the live board above it shows them.
fn ending_under_board(view: BoardView, stopper: Option<Player>) -> Notice {
    Notice::Post(Reply::new(move |ui| screen::ended(ui, &view, stopper.as_ref(), Vec::new())))
}

pub fn card(game: &Match) -> Option<Reply> {
    let view = game.public_board().ok()?;
    Some(Reply::new(move |ui| ui.live_board(&view, None)))
}

/// Gives the ending with its board, for a game that ended without a move to answer. Gives `None` while the game runs.
pub fn ending(game: &Match) -> Option<Notice> {
    let view = game.public_board().ok().filter(|view| view.cause.is_some())?;
    Some(Notice::ending(game, Reply::new(move |ui| screen::ended(ui, &view, None, ui.board(&view)))))
}

/// Gives the short form that a board's message takes once a newer board has been posted.
pub fn closed_board(game: &Match, remains: BoardRemains) -> Option<Reply> {
    let view = game.public_board().ok()?;
    Some(Reply::new(move |ui| screen::closed_board(ui, &view, &remains)))
}
