//! Whom a round of a party waits for, and for how long.

use jiff::{SignedDuration, Timestamp};

use crate::matches::{Board, Contest, Match, SeatId};

/// Once two thirds of a round's players have finished, the others have at most this long.
pub(super) const CLOSING: SignedDuration = SignedDuration::from_secs(45);
/// After this long anyone in a lobby may start, since a group DM has no moderator to stand in for the host.
const HOST_ALONE_STARTS: SignedDuration = SignedDuration::from_mins(2);

impl Contest {
    /// Whether the round waits for this seat even before it has guessed.
    pub(super) fn is_expected(&self, played: &Match, round: usize, seat: SeatId) -> bool {
        !played.seats[seat.0].has_left && self.was_playing_before(played, round, seat)
    }

    /// Whether the seat was playing before this round, going by the latest earlier round that shows it. If none does, a
    /// player who joined in the lobby counts as playing, and a latecomer as only watching.
    /// lobby are playing and a latecomer may be only watching.
    pub(super) fn was_playing_before(&self, played: &Match, round: usize, seat: SeatId) -> bool {
        for earlier in (1..round).rev() {
            if self.has_played_in(played, earlier, seat) {
                return true;
            }
            // A silent player may be thinking about the puzzle's one answer, or waiting for their moment at the table.
            let is_race = played.riddle_in(earlier).is_none() && !played.is_open_table(earlier);
            if is_race && self.boards_in(played, earlier).iter().any(|board| board.owner == Some(seat)) {
                return false;
            }
        }
        !self.latecomers.contains(&seat)
    }

    /// Whether the seat made a guess or set a code in the round.
    pub(super) fn has_played_in(&self, played: &Match, round: usize, seat: SeatId) -> bool {
        let has_set_code = self.round(round).is_some_and(|round| round.code.code_set_by(seat).is_some());
        let is_own_with_guess = |board: &Board| board.owner == Some(seat) && !board.moves().is_empty();
        has_set_code || self.boards_in(played, round).iter().any(is_own_with_guess)
    }

    /// Counts those who have guessed at the running open table, and those whom it is waiting for.
    pub(super) fn players_at_table(&self, played: &Match) -> usize {
        let round = self.rounds_begun();
        let is_playing = |board: &&Board| {
            !board.moves().is_empty() || board.owner.is_some_and(|seat| self.is_expected(played, round, seat))
        };
        self.boards_in(played, round).iter().filter(is_playing).count().max(1)
    }

    /// Gives the boards of the players whom the latest round waits for.
    pub(super) fn awaited<'a>(&self, played: &'a Match) -> Vec<&'a Board> {
        let round = self.rounds_begun();
        let is_awaited = |board: &&Board| {
            let Some(seat) = board.owner.filter(|seat| !played.seats[seat.0].has_left) else { return false };
            !board.moves().is_empty() || self.is_expected(played, round, seat)
        };
        self.boards_in(played, round).iter().filter(is_awaited).collect()
    }

    /// Gives the time from which anyone in the lobby may start the party.
    pub fn open_to_all_at(played: &Match) -> Timestamp {
        played.started_at + HOST_ALONE_STARTS
    }
}
