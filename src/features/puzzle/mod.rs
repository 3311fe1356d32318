//! Posting a puzzle, and explaining it.

pub mod run;
pub mod screen;
#[cfg(test)]
mod tests;

use crate::engine::{Answer, Call, Confidential, Effects, Reply, Result, Step, new_match, pad};
use crate::game::{Difficulty, Mode, Rules};
use crate::ids::MatchId;
use crate::matches::puzzle::Riddle;
use crate::matches::{Board, BoardView, Kind, Leaving, Match, NotAllowed};
use crate::solver::Puzzle;
use crate::ui::Screen;
use crate::vocabulary::{Explained, Explanation, PadNote};

pub fn draw(call: &mut Call, mode: Option<Mode>, difficulty: Difficulty) -> Step {
    let rules = Puzzle::rules(mode.unwrap_or(call.default_mode()), difficulty);
    let mut rng = call.own_rng();
    Step::search(move || Puzzle::draw(rules, difficulty, &mut rng)).then(move |call, drawn| post(call, rules, &drawn))
}

fn riddle(drawn: &Puzzle) -> Riddle {
    Riddle::new(drawn.difficulty, drawn.secret, &drawn.clues)
}

fn post(call: &mut Call, rules: Rules, drawn: &Puzzle) -> Result<Effects> {
    let new = new_match(call, Kind::OpenPuzzle(riddle(drawn)), rules)?;
    let view = call.commit(None, new)?.puzzle_view().ok_or(NotAllowed::WrongKind)?;
    Ok(Answer::Public(Reply::new(move |ui| Screen { starts: Some(view.id), ..screen::card(ui, &view) })).into())
}

/// Explains a puzzle. The asker's attempt is not ended until the steps are found, since the search may be turned away.
pub fn explain(call: &mut Call, id: MatchId, page: usize) -> Result<Step> {
    let played = call.reachable(id)?;
    let rules = played.rules;
    let clues = played.kind.riddle().ok_or(NotAllowed::WrongKind)?.clues(played.rules);
    let search = Step::search(move || Explanation::new(Explained::Puzzle(id), rules, clues, page));
    Ok(search.then(move |call, explanation| show_explanation(call, id, explanation)))
}

/// Shows a page of the explanation. That gives the code away, so it ends the asker's attempt.
fn show_explanation(call: &mut Call, id: MatchId, mut explanation: Explanation) -> Result<Effects> {
    let mut played = call.reachable(id)?;
    if played.board_of(call.asker()).is_none_or(Board::is_running) {
        played = call.try_change(&played, |puzzle| {
            puzzle.join(&call.context.player, call.context.now)?;
            puzzle.leave(call.context.player.id, Leaving::GaveUp, call.context.now);
            Ok(())
        })?;
    }
    let tried = played.own_board(call.asker())?;
    explanation.answer = tried.secret;
    let page = Reply::new(move |ui| screen::explanation(ui, &explanation, &tried));
    let explanation = Confidential::new(page, Reply::new(move |ui| ui.pad_offer(id)));
    // In a DM the puzzle's card is not replaced, since it has the Answer button.
    let is_on_card = call.context.source().is_some_and(|source| Some(source.message) == played.live_message);
    Ok(if is_on_card { Answer::private(explanation) } else { Answer::over_own_message(call.context, explanation) }
        .into())
}

pub fn pad(call: &Call, view: BoardView, note: Option<PadNote>) -> Confidential {
    pad::of_board(call, view, note, screen::result)
}

pub fn card(played: &Match) -> Option<Reply> {
    let view = played.puzzle_view()?;
    Some(Reply::new(move |ui| screen::card(ui, &view)))
}
