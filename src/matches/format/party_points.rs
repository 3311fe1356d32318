//! A party's points and places.

use std::cmp::Reverse;

use super::party::{Party, Stage, boards_in};
use super::race;
use crate::matches::{Board, Credit, Match, SeatId};

/// One player's rounds so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::matches) struct Total {
    pub seat: SeatId,
    /// From 1. Equal totals share a place.
    pub place: usize,
    pub points: usize,
    pub guesses: usize,
}

/// The round that is being played earns nothing yet.
pub(in crate::matches) fn finished_rounds(played: &Match, party: &Party) -> usize {
    party.round() - usize::from(party.stage == Stage::Round && played.is_running())
}

/// As in a race, among the boards of its round.
pub(in crate::matches) fn place_in_round(board: &Board, round: &[Board]) -> usize {
    1 + round.iter().filter(|other| race::finish(other).0 < race::finish(board).0).count()
}

/// One for cracking the code, and one for each player beaten. Someone who made no guess did not play.
pub(in crate::matches) fn points_in_round(board: &Board, round: &[Board]) -> usize {
    let is_beaten = |other: &&Board| !other.moves().is_empty() && race::finish(other).0 > race::finish(board).0;
    if board.is_won() { 1 + round.iter().filter(is_beaten).count() } else { 0 }
}

/// For every seat, best first. Fewer guesses break a tie.
pub(in crate::matches) fn totals(played: &Match, party: &Party) -> Vec<Total> {
    let mut totals: Vec<_> =
        (0..played.seats.len()).map(|seat| Total { seat: SeatId(seat), place: 0, points: 0, guesses: 0 }).collect();
    for boards in (1..=finished_rounds(played, party)).map(|round| boards_in(played, round)) {
        for board in boards {
            if let Some(total) = board.owner.and_then(|seat| totals.get_mut(seat.0)) {
                total.points += points_in_round(board, boards);
                total.guesses += board.moves().len();
            }
        }
    }
    // With no point there is nothing to have been quicker at, or giving up early would win the tie.
    let order = |total: &Total| (Reverse(total.points), if total.points > 0 { total.guesses } else { 0 });
    totals.sort_by_key(order);
    let orders: Vec<_> = totals.iter().map(order).collect();
    for total in &mut totals {
        total.place = 1 + orders.partition_point(|other| *other < order(total));
    }
    totals
}

/// It counts as one contest, among those who guessed in it.
pub(super) fn credits(played: &Match, party: &Party) -> Vec<(SeatId, Credit)> {
    let players: Vec<_> = totals(played, party).into_iter().filter(|total| total.guesses > 0).collect();
    if played.practice().is_some() || players.len() < 2 {
        return Vec::new();
    }
    let has_winner = players[1].place > 1;
    let credit = |total: &Total| {
        let rounds = played.boards.iter().filter(|board| board.owner == Some(total.seat) && !board.moves().is_empty());
        // The tables compare it with single games.
        let guesses = total.guesses.div_ceil(rounds.count().max(1));
        (total.seat, Credit::Placed { place: total.place, won: has_winner && total.place == 1, guesses })
    };
    players.iter().map(credit).collect()
}
