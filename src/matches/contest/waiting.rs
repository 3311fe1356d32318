//! Whom a round of a party waits for, and for how long.

use jiff::{SignedDuration, Timestamp};

use crate::matches::{Board, Contest, Match, SeatId};

/// What is left of a round at most, once two thirds of its players have finished.
pub(super) const CLOSING: SignedDuration = SignedDuration::from_secs(45);
/// After this long anyone in a lobby may start, since a group DM has no moderator to stand in for the host.
const HOST_ALONE_STARTS: SignedDuration = SignedDuration::from_mins(2);

impl Contest {
    /// Whether they let the round before this one go by without a guess, while others played.
    pub(super) fn sat_out_before(&self, played: &Match, round: usize, seat: SeatId) -> bool {
        let was_played = |&earlier: &usize| self.has_guesses_in(played, earlier);
        let Some(last) = (1..round).rfind(was_played) else { return false };
        self.boards_in(played, last).iter().any(|board| board.owner == Some(seat) && board.moves().is_empty())
    }

    pub(super) fn has_guesses_in(&self, played: &Match, round: usize) -> bool {
        self.boards_in(played, round).iter().any(|board| !board.moves().is_empty())
    }

    /// The boards of those who are playing the latest round.
    pub(super) fn awaited<'a>(&self, played: &'a Match) -> Vec<&'a Board> {
        let round = self.rounds_begun();
        let is_awaited = |board: &&Board| {
            let Some(seat) = board.owner.filter(|seat| !played.seats[seat.0].has_left) else { return false };
            !board.moves().is_empty() || !self.sat_out_before(played, round, seat)
        };
        self.boards_in(played, round).iter().filter(is_awaited).collect()
    }

    /// From then on, anyone in the lobby may start.
    pub fn open_to_all_at(played: &Match) -> Timestamp {
        played.started_at + HOST_ALONE_STARTS
    }
}
