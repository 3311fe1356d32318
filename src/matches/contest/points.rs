//! The points that each round of a party pays.

use serde::{Deserialize, Serialize};

use super::{Contest, Round, friends_code};
use crate::matches::{Board, Match};

/// A party of fewer rounds has no round that counts double.
const FEWEST_ROUNDS_WITH_FINALE: usize = 3;

/// A version of a party's rules for points. Points are worked out from the stored guesses, so a party names the edition
/// that it began with, and its result never changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edition {
    /// The rules of a stored party that names no edition. The open table pays for halving the codes left, a player who
    /// is silent at the puzzle is not beaten, two players do not swap codes, and fewer guesses break a tie.
    #[default]
    First,
    Second,
}

impl Contest {
    /// What each seat earns in a round that is over, in the order of the seats.
    pub(super) fn points_in(&self, played: &Match, number: usize) -> Vec<usize> {
        let mut points = vec![0; played.seats.len()];
        let Some(round) = self.round(number) else { return points };
        let boards = self.boards_in(played, number);
        let rivals: Vec<_> = boards.iter().filter(|board| self.can_be_beaten(played, number, board)).collect();
        for board in boards {
            let Some(seat) = board.owner else { continue };
            points[seat.0] += match round.open_table() {
                Some(table) => table.points(self.edition, played.rules, boards, board),
                None => self.racers_points(board, &rivals),
            };
            // Two who swap codes both race, so a point for setting would pay twice for the same result.
            if let Some(setter) = round.code.lone_setter()
                && friends_code::has_struggled(played.rules, board)
            {
                points[setter.0] += 1;
            }
        }
        points.iter().map(|earned| earned * self.multiplier(number)).collect()
    }

    /// Says how many times a round's points are paid. The last round of a long enough mixed party counts double.
    pub(super) fn multiplier(&self, round: usize) -> usize {
        let is_finale = self.has_mixed_rounds && round == self.rounds.len() && round >= FEWEST_ROUNDS_WITH_FINALE;
        if is_finale { 2 } else { 1 }
    }

    /// A racer gets one point for cracking the code, and one for each rival who did worse.
    fn racers_points(&self, board: &Board, rivals: &[&Board]) -> usize {
        if !board.is_won() {
            return 0;
        }
        1 + rivals.iter().filter(|rival| self.finish(rival) > self.finish(board)).count()
    }

    /// Whether a board counts as a rival's. A player with no guess in a race did not take part in it. At a puzzle they
    /// may still have been thinking, so they count as slower.
    fn can_be_beaten(&self, played: &Match, number: usize, board: &Board) -> bool {
        if !board.moves().is_empty() {
            return true;
        }
        let is_puzzle = self.round(number).and_then(Round::riddle).is_some();
        let was_playing = board.owner.is_some_and(|seat| self.was_playing_before(played, number, seat));
        self.edition == Edition::Second && is_puzzle && was_playing
    }
}
