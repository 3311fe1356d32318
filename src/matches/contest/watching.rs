//! Whoever knows the code of a board may watch its guesses as they come.

use super::{CodeSource, Contest};
use crate::game::Outcome;
use crate::ids::PlayerId;
use crate::matches::{Board, BoardView, Match, SeatId, Viewer};

impl Contest {
    /// Whether the player may watch `board`, which is another player's in the latest round. Someone who gave up or left
    /// sees only what the card shows.
    pub(in crate::matches) fn may_watch(&self, played: &Match, who: PlayerId, board: &Board) -> bool {
        let own = played.board_of(who);
        let has_given_up = own.is_some_and(|own| own.game().outcome() == Some(Outcome::Stopped));
        if !self.allows_watching || !played.has_player(who) || has_given_up {
            return false;
        }
        let has_cracked_it = own.is_some_and(|own| own.is_won() && own.game().secret() == board.game().secret());
        has_cracked_it || played.seat_of(who).is_some_and(|seat| self.is_setter_of(seat, board))
    }

    /// Whether this seat set the board's code. Comparing codes would not do, since two players can happen to set the
    /// same.
    fn is_setter_of(&self, seat: SeatId, board: &Board) -> bool {
        match self.source() {
            Some(CodeSource::SetByEachOther) => board.owner != Some(seat),
            Some(&CodeSource::SetBy(setter, _)) => setter == seat,
            Some(CodeSource::Swapped(swap)) => {
                let setter = swap.setter_for(board.owner);
                setter.seat == seat && setter.code.is_some()
            }
            _ => false,
        }
    }
}

impl Match {
    /// The other players' boards that this player may watch in the round that is being played.
    pub fn boards_to_watch(&self, who: PlayerId) -> Vec<BoardView> {
        let Some(contest) = self.contest().filter(|contest| contest.finished_rounds(self) < contest.rounds_begun())
        else {
            return Vec::new();
        };
        let others =
            contest.boards_in(self, contest.rounds_begun()).iter().filter(|board| board.owner != self.seat_of(who));
        let watched = others.filter(|board| contest.may_watch(self, who, board));
        watched.map(|board| self.view_of_own_rows(board, Viewer::Player(who))).collect()
    }
}
