//! Places in a contest, and what they count for.

use jiff::SignedDuration;

use crate::matches::{Board, Credit, Match, SeatId};

/// How well a board went. Lower is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Finish {
    Cracked { guesses: usize, time: SignedDuration },
    OutOfAttempts,
    Forfeited,
}

impl Match {
    /// From 1. Equal boards share a place.
    pub fn place_of(&self, board: &Board) -> usize {
        let (own, _) = self.finish(board);
        1 + self.boards.iter().filter(|other| self.finish(other).0 < own).count()
    }

    /// The seat that did better than every other, if there was another and the match is over.
    pub fn winner(&self) -> Option<SeatId> {
        if self.is_running() || self.is_called_off() || self.counted_boards().len() < 2 {
            return None;
        }
        let leaders: Vec<_> = self.boards.iter().filter(|board| self.place_of(board) == 1).collect();
        if let [only] = leaders[..] { only.owner } else { None }
    }

    fn counted_boards(&self) -> Vec<&Board> {
        self.boards.iter().filter(|board| self.finish(board).1).collect()
    }
}

pub(super) fn credits(contest: &Match) -> Vec<(SeatId, Credit)> {
    let (boards, winner) = (contest.counted_boards(), contest.winner());
    if contest.practice().is_some() || boards.len() < 2 {
        return Vec::new();
    }
    let credit = |board: &Board| {
        let (place, guesses) = (contest.place_of(board), board.moves().len());
        Some((board.owner?, Credit::Placed { place, won: board.owner == winner, guesses }))
    };
    boards.into_iter().filter_map(credit).collect()
}
