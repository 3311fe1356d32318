//! Whom a round of a party waits for, and for how long.

use jiff::{SignedDuration, Timestamp};

use crate::matches::{Board, Contest, Match, SeatId};

/// What is left of a round at most, once two thirds of its players have finished.
pub(super) const CLOSING: SignedDuration = SignedDuration::from_secs(45);
/// After this long anyone in a lobby may start, since a group DM has no moderator to stand in for the host.
const HOST_ALONE_STARTS: SignedDuration = SignedDuration::from_mins(2);

impl Contest {
    /// Whether they are still in, and did not let the round before this one go by while others played.
    pub(super) fn is_expected(&self, played: &Match, round: usize, seat: SeatId) -> bool {
        // At an open table, to make no guess may be to wait for one's moment.
        let shows_who_is_away =
            |&earlier: &usize| self.has_guesses_in(played, earlier) && !played.is_open_table(earlier);
        let last = (1..round).rfind(shows_who_is_away).map_or(&[][..], |last| self.boards_in(played, last));
        let sat_out = last.iter().any(|board| board.owner == Some(seat) && board.moves().is_empty());
        !sat_out && !played.seats[seat.0].has_left
    }

    pub(super) fn has_guesses_in(&self, played: &Match, round: usize) -> bool {
        self.boards_in(played, round).iter().any(|board| !board.moves().is_empty())
    }

    /// The boards of those who are playing the latest round.
    pub(super) fn awaited<'a>(&self, played: &'a Match) -> Vec<&'a Board> {
        let round = self.rounds_begun();
        let is_awaited = |board: &&Board| {
            let Some(seat) = board.owner.filter(|seat| !played.seats[seat.0].has_left) else { return false };
            !board.moves().is_empty() || self.is_expected(played, round, seat)
        };
        self.boards_in(played, round).iter().filter(is_awaited).collect()
    }

    /// From then on, anyone in the lobby may start.
    pub fn open_to_all_at(played: &Match) -> Timestamp {
        played.started_at + HOST_ALONE_STARTS
    }
}
