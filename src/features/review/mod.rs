//! The review of a finished game.

pub mod screen;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::engine::{Answer, Call, Confidential, Effects, Reply, Result, Seen, Step, open_games};
use crate::game::Code;
use crate::ids::MatchId;
use crate::matches::{Board, BoardView, Family, Match, Viewer};
use crate::solver::{Judged, Review};
use crate::vocabulary::{Explained, Explanation, RequestRefusal, ReviewPage};

pub fn open(call: &mut Call, id: Option<MatchId>) -> Result<Step> {
    let played = match id {
        Some(id) => call.load(id)?,
        None => last_finished(call)?.map(Arc::new),
    };
    let played = played.ok_or(RequestRefusal::NothingToReview)?;
    if !played.is_running() && played.round_id().round > 1 {
        return pick_round(call, &played);
    }
    // Someone who was not in a race or a duel gets its best board.
    let own = played.seat_of(call.asker());
    let with_guesses = played.boards.iter().filter(|board| !board.moves().is_empty());
    let board = with_guesses.min_by_key(|board| {
        (board.owner != own, played.contest().map(|contest| contest.place_in(&played.boards, board)))
    });
    let (view, secret) = reviewable(call, &played, board)?;
    Ok(Step::search(move || card(view, secret, None)).then(move |_, card| match card {
        // The button answers in private, so that anyone may press it without filling the channel.
        Seen::ByAnyone(reply) if id.is_none() => Ok(Answer::Public(reply).into()),
        seen => Ok(Answer::Private(seen).into()),
    }))
}

/// Asks which round of a party to review. Each button leads to the asker's own board of that round, or else to the
/// best.
fn pick_round(call: &mut Call, played: &Match) -> Result<Step> {
    let page = |round| {
        let own = played.seat_of(call.asker());
        let boards = played.boards_in(round).iter().filter(|board| !board.moves().is_empty());
        let board = boards.min_by_key(|board| (board.owner != own, !board.is_won(), board.moves().len()));
        let (view, _) = reviewable(call, played, board).ok()?;
        Some((round, ReviewPage { id: played.id, board: view.number, row: None }))
    };
    let pages: Vec<_> = (1..=played.round_id().round).filter_map(page).collect();
    if pages.is_empty() {
        return Err(RequestRefusal::NothingToReview.into());
    }
    Ok(Answer::private(Reply::new(move |ui| screen::pick_round(ui, &pages))).into())
}

/// Shows one page of a review. The pages open in private, so that a public review stays as it is for the others.
pub fn open_page(call: &mut Call, page: ReviewPage) -> Result<Step> {
    let played = call.load(page.id)?.ok_or(RequestRefusal::NothingToReview)?;
    let (view, secret) = reviewable(call, &played, played.boards.get(page.board))?;
    Ok(Step::search(move || card(view, secret, page.row)).then(turn_page))
}

fn turn_page(call: &mut Call, page: Seen) -> Result<Effects> {
    Ok(Answer::over_own_message(call.context, page).into())
}

pub fn explain_guess(call: &mut Call, of: ReviewPage, page: usize) -> Result<Step> {
    let played = call.load(of.id)?.ok_or(RequestRefusal::NothingToReview)?;
    let (view, _) = reviewable(call, &played, played.boards.get(of.board))?;
    let clues = view.clues().into_iter().take(of.row.unwrap_or(0)).collect();
    let search = Step::search(move || {
        let explanation = Explanation::new(Explained::Guess(of), view.rules, clues, page);
        in_private(of.id, Reply::new(move |ui| ui.explanation(&explanation)))
    });
    Ok(search.then(turn_page))
}

/// Gives the asker's latest finished game here. Their daily belongs to no channel, so it counts only where nobody else
/// is watching.
fn last_finished(call: &Call) -> Result<Option<Match>> {
    let mut candidates = Vec::from_iter(call.store.latest_finished(call.channel(), call.asker())?);
    if call.context.is_alone() {
        candidates.extend(call.store.latest_daily(call.asker())?.filter(|daily| !daily.is_running()));
    }
    Ok(candidates.into_iter().max_by_key(|played| (played.end.map(|end| end.at), played.id)))
}

/// Gives the board and its secret. It refuses unless the match is over and the asker may know them.
fn reviewable(call: &mut Call, played: &Match, board: Option<&Board>) -> Result<(BoardView, Code)> {
    let is_in_reach = played.is_in(call.channel()) || played.has_player(call.asker());
    if !is_in_reach || played.is_running() || played.kind.riddle().is_some() {
        return Err(RequestRefusal::NothingToReview.into());
    }
    let board = board.ok_or(RequestRefusal::NothingToReview)?;
    open_games::require_no_copy(call, played)?;
    let view = played.board_view(board, Viewer::Player(call.asker()));

    let secret = view.secret.filter(|_| view.is_whole_game()).ok_or(RequestRefusal::NothingToReview)?;
    Ok((view, secret))
}

/// Draws the page of the guess in this row or, if there is no such guess, the overview. This runs the solver, so call
/// it off the app's thread.
fn card(view: BoardView, secret: Code, row: Option<usize>) -> Seen {
    let BoardView { id, family, rules, .. } = view;
    let clues = view.clues();
    let page = match row.and_then(|row| Judged::of_row(rules, &clues, row)) {
        Some(judged) => Reply::new(move |ui| screen::of_guess(ui, &judged, &view)),
        None => {
            let review = Review::of(rules, &clues, |guess| rules.score(secret, guess));
            Reply::new(move |ui| screen::overview(ui, &review, &view))
        }
    };
    match family {
        Family::Channel | Family::Contest => page.into(),
        Family::Private | Family::OpenPuzzle => in_private(id, page),
    }
}

fn in_private(id: MatchId, page: Reply) -> Seen {
    Confidential::new(page, Reply::new(move |ui| screen::offer(ui, id))).into()
}
