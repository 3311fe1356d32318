//! Places in a race or a duel, and what they count for.

use jiff::SignedDuration;

use super::{Credit, Format};
use crate::game::Outcome;
use crate::matches::{Board, Match, SeatId};

/// How well a board went. Lower is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Finish {
    Cracked { guesses: usize, time: SignedDuration },
    OutOfAttempts,
    Forfeited,
}

impl Match {
    fn finish(&self, board: &Board) -> Finish {
        let is_race = matches!(self.format, Format::Race { .. });
        match board.game().outcome() {
            Some(Outcome::Won) => {
                // Time breaks a tie in a race. In a duel, equal guesses are a draw.
                let time = if is_race { board.time_taken() } else { SignedDuration::ZERO };
                Finish::Cracked { guesses: board.moves().len(), time }
            }
            // All who did not crack a race's code share its last place.
            Some(Outcome::Lost) if !is_race => Finish::OutOfAttempts,
            _ => Finish::Forfeited,
        }
    }

    /// From 1. Equal boards share a place.
    pub fn place_of(&self, board: &Board) -> usize {
        1 + self.boards.iter().filter(|other| self.finish(other) < self.finish(board)).count()
    }

    /// The board that did better than every other, if there was another.
    pub fn winning_board(&self) -> Option<&Board> {
        let mut leaders = self.boards.iter().filter(|board| self.place_of(board) == 1);
        leaders.next().filter(|_| leaders.next().is_none() && self.rivals().count() >= 2)
    }

    /// Whether a duel has both its codes, so that guessing may begin. Any other match has begun.
    pub fn has_begun(&self) -> bool {
        self.format != Format::Duel || self.boards.len() == 2
    }

    /// Whether a race takes another player. Someone who was forgotten could come back knowing the clues.
    pub fn takes_new_players(&self) -> bool {
        let is_forgotten = |board: &Board| board.owner.is_some_and(|owner| self.person_in(owner).id().is_none());
        self.boards.len() < super::RACE_PLAYERS && !self.boards.iter().any(is_forgotten)
    }

    /// The boards that count. Joining a race is not running in it, and a duel with no guess never began.
    fn rivals(&self) -> impl Iterator<Item = &Board> {
        let was_played = |board: &Board| !board.moves().is_empty();
        let is_fought_duel = self.format == Format::Duel && self.boards.iter().any(was_played);
        self.boards.iter().filter(move |board| is_fought_duel || was_played(board))
    }
}

pub(super) fn credits(contest: &Match) -> Vec<(SeatId, Credit)> {
    if contest.practice().is_some() || contest.rivals().count() < 2 {
        return Vec::new();
    }
    let winner = contest.winning_board().and_then(|board| board.owner);
    let credit = |board: &Board| {
        let (place, guesses) = (contest.place_of(board), board.moves().len());
        Some((board.owner?, Credit::Placed { place, won: board.owner == winner, guesses }))
    };
    contest.rivals().filter_map(credit).collect()
}
