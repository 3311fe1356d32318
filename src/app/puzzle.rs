//! Puzzles: posting one, each player's one try, and the explanation.

use super::channel::own_board;
use super::coach::Search;
use super::{App, Handled};
use crate::game::{Difficulty, Rules, UncheckedRules};
use crate::ids::MatchId;
use crate::matches::{Format, Match};
use crate::solver::Puzzle;
use crate::vocabulary::{Answer, Context, Notice, Reply, RequestRefusal};

/// How many players may try one puzzle.
const MOST_TRIES: usize = 500;

impl App {
    pub(super) fn post_puzzle(&mut self, context: &Context, rules: Rules, level: Difficulty, drawn: Puzzle) -> Handled {
        let one_try = Rules::new(UncheckedRules { attempts: 1, ..rules.into() }).map_err(RequestRefusal::BadRules)?;
        let puzzle = Match {
            common_secret: Some(drawn.secret),
            given: drawn.clues.iter().map(|clue| clue.guess).collect(),
            ..self.new_match(context, Format::Puzzle(level), one_try)?
        };
        self.commit(&[(None, &puzzle)])?;
        Ok(Answer::Public(Reply::Puzzle(puzzle.puzzle_view(level))).into())
    }

    /// It gives the code away, so it ends the asker's try.
    pub(super) fn explain(&mut self, context: &Context, id: MatchId) -> Handled<Search> {
        let before = self.match_here(context, id)?;
        let Format::Puzzle(_) = before.format else { return Err(RequestRefusal::Stale.into()) };
        let mut after = with_try(context, &before)?;
        after.give_up(context.player.id, context.now);
        if after != *before {
            self.commit(&[(Some(&before), &after)])?;
        }
        Ok(Search::explanation(own_board(&after, context.player.id)?, context))
    }
}

/// A copy of the match. If it is a puzzle, the asker has a board in the copy, which is stored once it is used.
pub(super) fn with_try(context: &Context, played: &Match) -> Result<Match, RequestRefusal> {
    let mut copy = played.clone();
    if let (Format::Puzzle(_), Some(secret), None) =
        (played.format, played.common_secret, played.board_of(context.player.id))
    {
        if played.boards.len() >= MOST_TRIES {
            return Err(RequestRefusal::PuzzleFull);
        }
        let seat = copy.sit(&context.player);
        copy.open_board(Some(seat), secret, context.now);
    }
    Ok(copy)
}

/// The update of a puzzle's card after the asker's move, if they have solved it.
pub(super) fn card_update(context: &Context, played: &Match) -> Option<Notice> {
    let Format::Puzzle(level) = played.format else { return None };
    played.board_of(context.player.id).filter(|board| board.is_won())?;
    Some(Notice::Update {
        id: played.id,
        message: played.live_message,
        reply: Reply::Puzzle(played.puzzle_view(level)),
    })
}
