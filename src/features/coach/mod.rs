//! Hints, nudges, and the bot as codebreaker.

mod screen;
#[cfg(test)]
mod tests;

use crate::engine::{Answer, AppError, Call, Draft, Effects, Notice, Reply, Result, Step, open_games, pad};
use crate::game::{Fact, LENGTHS};
use crate::matches::{Board, BoardView, Coaching, Family, Match, RoundId, SeatId, channel};
use crate::solver::{self, Plan, Position, crack};
use crate::typed::Typed;
use crate::vocabulary::{Advice, Explained, Explanation, Form, Options, PackedClues, PadNote, RequestRefusal};

#[derive(Clone, Copy)]
pub enum AdviceKind {
    Nudge,
    BestGuess,
}

/// Asks whether the player wants a nudge or the best guess.
pub fn offer(call: &mut Call, round: RoundId) -> Result<Effects> {
    let played = call.running_in(round)?;
    played.may_be_coached(call.asker())?;
    let view = played.own_board(call.asker())?;
    let question = Reply::new(move |ui| screen::hint_choice(ui, &view));
    if played.family() == Family::Channel {
        return Ok(Answer::private(question).into());
    }
    Ok(Answer::over_own_message(call.context, question).into())
}

pub fn advise(call: &mut Call, id: Option<RoundId>, kind: AdviceKind) -> Result<Step> {
    let played = match open_games::meant(call, id) {
        Err(AppError::Refused(open_games::NO_GAME)) => {
            let mut contests = open_games::contests_here(call)?.into_iter();
            contests.find(|contest| contest.has_player(call.asker())).ok_or(open_games::NO_GAME)?
        }
        meant => meant?,
    };
    let coaching = played.may_be_coached(call.asker())?;
    open_games::require_no_copy(call, &played)?;
    let view = played.own_board(call.asker())?;
    let round = view.round_id();
    let guesses = view.rows.len();
    if played.family() != Family::Channel && !call.context.is_private() {
        // A hint makes the game practice, so none is spent where it cannot be shown.
        return Ok(Answer::private(Reply::new(move |ui| screen::hint_choice(ui, &view))).into());
    }
    if let Coaching::IfSeconded(seat) = coaching {
        return Ok(Step::Done(vote(call, &played, seat)?));
    }
    let notes = pad::symbol_notes(call, Form::guess(round, view.rules))?;
    let search = Step::search(move || {
        let BoardView { rules, ref told, .. } = view;
        let clues = view.clues();
        match kind {
            AdviceKind::BestGuess => Position::new(rules, &clues).hint().map(Advice::BestGuess),
            AdviceKind::Nudge => Some(match solver::nudge(rules, &clues, told, notes) {
                Some(nudge) => Advice::Nudge(nudge),
                None => Advice::Plan(Plan::of(rules, &clues, told)),
            }),
        }
    });
    Ok(search.then(move |call, advice| give(call, round, guesses, advice.ok_or(RequestRefusal::HintOutdated)?)))
}

fn vote(call: &mut Call, before: &Match, seat: SeatId) -> Result<Effects> {
    let after = call.try_change(before, |game| channel::vote_for_hint(game, seat))?;
    let voter = call.context.player.clone();
    let wanted = Reply::new(move |ui| screen::hint_wanted(ui, &voter));
    let answer = match call.context.source() {
        None => return Ok(Answer::Public(wanted).into()),
        Some(source) if source.is_private => Answer::in_place(wanted),
        Some(_) => Answer::ByUpdate,
    };
    Ok(answer.and([Notice::live_board(&after, after.public_board()?, None)]))
}

/// Shows the advice and counts it as a hint. It was worked out when the board had `guesses` rows, so it is refused if
/// the board has changed since.
fn give(call: &mut Call, round: RoundId, guesses: usize, advice: Advice) -> Result<Effects> {
    let before = call.reachable(round.of)?;
    let board = before.board_in(round.round, call.asker());
    if !board.is_some_and(|board| board.is_running() && board.moves().len() == guesses) {
        return Err(RequestRefusal::HintOutdated.into());
    }
    if let Coaching::IfSeconded(seat) = before.may_be_coached(call.asker())? {
        return vote(call, &before, seat);
    }
    let is_pointed_at = before.board_of(call.asker()).is_some_and(Board::is_step_pointed_at);
    let advice = match advice {
        Advice::Nudge(nudge) if !is_pointed_at => Advice::Pointer(nudge),
        advice => advice,
    };
    let after = call.change(&before, |played| played.give_hint(call.context.player.id, advice.help()))?;
    let is_repeat = after == before;
    if after.family() != Family::Channel {
        let form = Form::guess(round, after.rules);
        let draft = call.parts.drafts.get(call.context, form).unwrap_or(Draft::EMPTY);
        call.parts.drafts.put(call.context, form, Draft { advice: Some(advice.clone()), ..draft });
        let pad = pad::open(call, form, Some(after.own_board(call.asker())?), Some(PadNote::Advice(advice)));
        return Ok(Answer::over_own_message(call.context, pad).into());
    }
    let view = after.public_board()?;
    let in_private =
        |view: BoardView, advice: Advice| Reply::new(move |ui| screen::advised_in_private(ui, &advice, &view));
    let answer = match call.context.source() {
        None => return Ok(Answer::Public(Reply::new(move |ui| ui.advised(&advice, &view))).into()),
        Some(source) if source.is_private => Answer::in_place(in_private(view.clone(), advice.clone())),
        Some(_) if is_repeat => return Ok(Answer::private(in_private(view, advice)).into()),
        Some(_) => Answer::ByUpdate,
    };
    Ok(answer.and([Notice::live_board(&after, view, Some(advice))]))
}

/// Shows the steps that lead to a fact, for a player who has seen only the last of them.
pub fn explain_fact(fact: Fact, packed: PackedClues, page: Option<usize>) -> Step {
    let explained = Explained::Fact(fact, packed);
    let search = Step::search(move || Explanation::new(explained, packed.rules(), packed.clues(), page.unwrap_or(0)));
    search.then(move |call, explanation| {
        let card = Reply::new(move |ui| ui.explanation(&explanation));
        Ok(if page.is_some() { Answer::over_own_message(call.context, card) } else { Answer::private(card) }.into())
    })
}

/// Shows how the bot cracks a code. Unless the options give a length, the game has the length of that code.
pub fn solve(call: &mut Call, options: Options, code: &Typed) -> Result<Step> {
    let is_secret = call.is_own_secret(code)?;
    let length = options.length.or(code.symbol_count().filter(|count| LENGTHS.contains(count)));
    let rules = call.rules(Options { length, ..options })?;
    let secret = code.secret(rules).map_err(|error| RequestRefusal::BadSecret(rules, error, None))?;
    let score = move |guess| rules.score(secret.expose(), guess);
    Ok(Step::search(move || crack(rules, score)).then(move |_, steps| {
        let game = Reply::new(move |ui| screen::solved(ui, rules, &steps));
        Ok(if is_secret { Answer::private(game) } else { Answer::Public(game) }.into())
    }))
}
