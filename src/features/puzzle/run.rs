//! A run of puzzles. Each puzzle is a match of its own, which carries the score so far.

use std::sync::Arc;

use rand::rngs::StdRng;

use super::screen;
use crate::engine::{Answer, Call, Effects, Reply, Result, Step, new_match};
use crate::game::{Secret, Stage};
use crate::ids::MatchId;
use crate::matches::run::{self, RunPuzzle, RunScore};
use crate::matches::{BoardView, Kind, Match, NotAllowed, Private};
use crate::solver::Puzzle;
use crate::vocabulary::RequestRefusal;

/// Shows the asker's open puzzle, or draws the next. A typed command cannot be answered in private, so in a shared
/// channel it gets a Play button instead.
pub fn go_on(call: &mut Call) -> Result<Step> {
    if !call.context.may_play_own_board() {
        return Ok(Answer::Public(Reply::new(screen::run_offer)).into());
    }
    let earlier = latest(call)?;
    let seen: Vec<_> = earlier.iter().filter_map(|puzzle| Some(puzzle.kind.riddle()?.secret)).collect();
    let latest = earlier.first();
    if let Some(open) = latest.filter(|latest| latest.is_running()) {
        return Ok(show(call, open)?.into());
    }
    let score = latest.and_then(|latest| run::score(latest)).filter(|score| !score.is_over()).unwrap_or_default();
    let stage = Stage::after(score.solved);
    let after = latest.map(|latest| latest.id);
    let mut rng = call.own_rng();
    let search = Step::search(move || draw_other_than(stage, &seen, &mut rng));
    Ok(search.then(move |call, drawn| begin_puzzle(call, after, score, &drawn)))
}

/// Gives the asker's latest puzzles of a run, newest first. The list is long enough to hold all that were missed in a
/// row.
fn latest(call: &mut Call) -> Result<Vec<Arc<Match>>> {
    call.load_all(call.store.latest_of_run(call.context.place.server(), call.asker(), run::MISSES)?)
}

fn draw_other_than(stage: Stage, seen: &[Secret], rng: &mut StdRng) -> Puzzle {
    loop {
        let drawn = Puzzle::draw(stage.rules(), stage.difficulty, rng);
        if !seen.contains(&drawn.secret) {
            return drawn;
        }
    }
}

/// Stores and shows the drawn puzzle. If a second press began the next puzzle meanwhile, that puzzle is shown instead.
fn begin_puzzle(call: &mut Call, after: Option<MatchId>, before: RunScore, drawn: &Puzzle) -> Result<Effects> {
    if let Some(begun) = latest(call)?.first().filter(|latest| Some(latest.id) != after) {
        return Ok(show(call, begun)?.into());
    }
    let kind = Kind::Private(Private::Run(RunPuzzle { riddle: super::riddle(drawn), before, is_shared: false }));
    let mut new = new_match(call, kind, Stage::after(before.solved).rules())?;
    new.open_own_board(&call.context.player, drawn.secret, call.now());
    let begun = call.commit(None, new)?;
    Ok(show(call, &begun)?.into())
}

fn show(call: &Call, puzzle: &Match) -> Result<Answer> {
    Ok(Answer::over_own_message(call.context, super::pad(call, puzzle.own_board(call.asker())?, None)))
}

/// Whether the explanation follows at once, as it does after a miss in a run wherever it can be shown in private.
pub fn is_explained_at_once(call: &Call, view: &BoardView) -> bool {
    view.run.is_some() && view.outcome.is_some() && !view.is_won() && call.context.is_private()
}

pub fn share(call: &mut Call, id: MatchId) -> Result<Effects> {
    if !call.context.can_be_seen {
        return Err(RequestRefusal::CannotBeSeen.into());
    }
    let before = call.reachable(id)?;
    let score = run::score(&before).filter(|_| before.has_player(call.asker())).ok_or(NotAllowed::Over)?;
    let best = call.store.best_run(call.context.place.server(), call.asker())?.max(score.solved);
    let mut after = Match::clone(&before);
    match &mut after.kind {
        Kind::Private(Private::Run(puzzle)) if !puzzle.is_shared => puzzle.is_shared = true,
        _ => return Err(RequestRefusal::AlreadyShared.into()),
    }
    call.commit(Some(&before), after)?;
    let player = call.context.player.clone();
    Ok(Answer::Public(Reply::new(move |ui| screen::shared_run(ui, &player, score.solved, best))).into())
}
