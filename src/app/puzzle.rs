//! Puzzles: posting one, each player's one try, and the explanation.

use super::coach::Search;
use super::{App, Handled};
use crate::game::{Difficulty, Rules, UncheckedRules};
use crate::ids::MatchId;
use crate::matches::NotAllowed;
use crate::matches::{Format, Leaving, Match, puzzle::Riddle};
use crate::solver::Puzzle;
use crate::vocabulary::{Answer, Context, Notice, Reply, RequestRefusal};

impl App {
    pub(super) fn post_puzzle(&mut self, context: &Context, rules: Rules, level: Difficulty, drawn: Puzzle) -> Handled {
        let one_try = Rules::new(UncheckedRules { attempts: 1, ..rules.into() }).map_err(RequestRefusal::BadRules)?;
        let given = drawn.clues.iter().map(|clue| clue.guess).collect();
        let riddle = Riddle { difficulty: level, secret: drawn.secret, given };
        let puzzle = self.new_match(context, Format::Puzzle(riddle), one_try)?;
        self.commit(&[(None, &puzzle)])?;
        Ok(Answer::Public(Reply::Puzzle(puzzle.puzzle_view().ok_or(NotAllowed::Over)?)).into())
    }

    /// It gives the code away, so it ends the asker's try.
    pub(super) fn explain(&mut self, context: &Context, id: MatchId) -> Handled<Search> {
        let before = self.match_here(context, id)?;
        let Format::Puzzle(_) = before.format else { return Err(NotAllowed::Over.into()) };
        let mut after = Match::clone(&before);
        after.join(&context.player, context.now)?;
        after.leave(context.player.id, Leaving::GaveUp, context.now);
        if after != *before {
            self.commit(&[(Some(&before), &after)])?;
        }
        Ok(Search::explanation(after.own_board(context.player.id)?, context))
    }
}

/// The update of a puzzle's card after the asker's move, if they have solved it.
pub(super) fn card_update(context: &Context, played: &Match) -> Option<Notice> {
    played.board_of(context.player.id).filter(|board| board.is_won())?;
    Some(Notice::Update { id: played.id, message: played.live_message, reply: Reply::Puzzle(played.puzzle_view()?) })
}
