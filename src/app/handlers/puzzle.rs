//! Posting a puzzle, and explaining it.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::new_match::new_match;
use crate::app::parts::Matches;
use crate::app::{Call, Finding, Result, Step};
use crate::game::{Difficulty, Mode, Rules, UncheckedRules};
use crate::ids::MatchId;
use crate::matches::puzzle::Riddle;
use crate::matches::{Format, Leaving, Match, NotAllowed};
use crate::solver::{self, Inference, Puzzle};
use crate::vocabulary::{Answer, Confidential, Effects, Reply, RequestRefusal};

pub fn draw(call: &Call, rng: &mut StdRng, mode: Option<Mode>, difficulty: Difficulty) -> Step {
    let (rules, mut rng) = (mode.unwrap_or(call.default_mode()).rules(), StdRng::from_rng(rng));
    Step::search(move || Finding::Puzzle(rules, difficulty, Puzzle::draw(rules, difficulty, &mut rng)))
}

pub fn post(
    call: &Call,
    matches: &mut Matches,
    rules: Rules,
    difficulty: Difficulty,
    drawn: &Puzzle,
) -> Result<Effects> {
    let one_try = Rules::new(UncheckedRules { attempts: 1, ..rules.into() }).map_err(RequestRefusal::BadRules)?;
    let given = drawn.clues.iter().map(|clue| clue.guess).collect();
    let new = new_match(call, matches, Format::Puzzle(Riddle { difficulty, secret: drawn.secret, given }), one_try)?;
    let view = matches.commit(call, None, new)?.puzzle_view().ok_or(NotAllowed::Over)?;
    Ok(Answer::Public(Reply::PuzzlePosted(view)).into())
}

/// The asker's try is not touched until the steps are found, since the search may be turned away.
pub fn explain(call: &Call, matches: &mut Matches, id: MatchId) -> Result<Step> {
    let view = matches.here(call, id)?.puzzle_view().ok_or(NotAllowed::Over)?;
    Ok(Step::search(move || Finding::Explanation(id, solver::explain(view.rules, &view.clues))))
}

/// It gives the code away, so it ends the asker's try.
pub fn show_explanation(call: &Call, matches: &mut Matches, id: MatchId, steps: Vec<Inference>) -> Result<Effects> {
    let before = matches.here(call, id)?;
    let mut after = Match::clone(&before);
    after.join(&call.context.player, call.now())?;
    after.leave(call.asker(), Leaving::GaveUp, call.now());
    let view = matches.commit(call, Some(&before), after)?.own_board(call.asker())?;
    Ok(Answer::over_private_message(call.context, Confidential::Explanation { steps, view }).into())
}
