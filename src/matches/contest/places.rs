//! Places and points in a contest, and what they count for.

use std::cmp::Reverse;

use jiff::SignedDuration;

use super::{Clock, Contest, Phase, friends_code};
use crate::game::Outcome;
use crate::matches::{Board, Credit, Match, SeatId};

/// How well a board went. Lower is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Finish {
    Cracked { guesses: usize, time: SignedDuration },
    OutOfAttempts,
    Forfeited,
}

/// One player's result so far.
pub(super) struct Total {
    pub seat: SeatId,
    /// From 1. Equal results share a place.
    pub place: usize,
    pub points: usize,
    pub guesses: usize,
}

impl Contest {
    /// Against the clock, time breaks a tie and all who did not crack the code share the last place.
    fn finish(&self, board: &Board) -> Finish {
        let guesses = board.moves().len();
        match (board.game().outcome(), self.clock) {
            (Some(Outcome::Won), Clock::Minutes(_)) => Finish::Cracked { guesses, time: board.time_taken() },
            (Some(Outcome::Won), Clock::ADayForEachMove) => Finish::Cracked { guesses, time: SignedDuration::ZERO },
            (Some(Outcome::Lost), Clock::ADayForEachMove) => Finish::OutOfAttempts,
            _ => Finish::Forfeited,
        }
    }

    /// From 1, among the boards of its round.
    pub fn place_in(&self, round: &[Board], board: &Board) -> usize {
        1 + round.iter().filter(|other| self.finish(other) < self.finish(board)).count()
    }

    /// What a seat earns in a round that is over.
    pub(super) fn points_in(&self, played: &Match, number: usize, seat: SeatId) -> usize {
        let Some(round) = self.round(number) else { return 0 };
        let boards = self.boards_in(played, number);
        let points = match (boards.iter().find(|board| board.owner == Some(seat)), round.open_table()) {
            (Some(board), Some(table)) => table.points(board),
            (Some(board), None) => self.racers_points(boards, board),
            (None, _) if round.code.setter() == Some(seat) => friends_code::setters_points(played.rules, boards),
            (None, _) => 0,
        };
        if self.counts_double(number) { 2 * points } else { points }
    }

    pub(super) fn counts_double(&self, round: usize) -> bool {
        self.has_mixed_rounds && round == self.rounds.len() && round >= 3
    }

    /// One for cracking the code, and one for each player beaten. Someone who made no guess did not play.
    fn racers_points(&self, round: &[Board], board: &Board) -> usize {
        let is_beaten = |other: &&Board| !other.moves().is_empty() && self.finish(other) > self.finish(board);
        if board.is_won() { 1 + round.iter().filter(is_beaten).count() } else { 0 }
    }

    /// The round that is being played earns nothing yet.
    pub(in crate::matches) fn finished_rounds(&self, played: &Match) -> usize {
        self.rounds_begun() - usize::from(self.phase == Phase::Round && played.is_running())
    }

    /// Best first.
    pub(super) fn totals(&self, played: &Match) -> Vec<Total> {
        let mut totals = if self.has_lobby {
            self.totals_after(played, self.finished_rounds(played))
        } else {
            self.totals_by_board(played)
        };
        totals.sort_by_key(|total| total.place);
        totals
    }

    fn totals_by_board(&self, played: &Match) -> Vec<Total> {
        let total = |board: &Board| {
            let place = self.place_in(&played.boards, board);
            Some(Total { seat: board.owner?, place, points: 0, guesses: board.moves().len() })
        };
        played.boards.iter().filter_map(total).collect()
    }

    /// For every seat. Fewer guesses break a tie.
    fn totals_after(&self, played: &Match, rounds: usize) -> Vec<Total> {
        let total = |seat| {
            let points = (1..=rounds).map(|round| self.points_in(played, round, seat)).sum();
            let boards = (1..=rounds).flat_map(|round| self.boards_in(played, round));
            let guesses = boards.filter(|board| board.owner == Some(seat)).map(|board| board.moves().len()).sum();
            Total { seat, place: 0, points, guesses }
        };
        let mut totals: Vec<_> = (0..played.seats.len()).map(SeatId).map(total).collect();
        // With no point there is nothing to have been quicker at, or giving up early would win the tie.
        let order = |total: &Total| (Reverse(total.points), if total.points > 0 { total.guesses } else { 0 });
        let orders: Vec<_> = totals.iter().map(order).collect();
        for total in &mut totals {
            total.place = 1 + orders.iter().filter(|&&other| other < order(total)).count();
        }
        totals
    }

    /// The seat that climbed furthest, with its worst place and its last. It must have gained two, or come to win.
    pub fn best_comeback(&self, played: &Match) -> Option<(SeatId, usize, usize)> {
        let after_each: Vec<_> = (1..=self.rounds_begun()).map(|round| self.totals_after(played, round)).collect();
        let climb = |last: &Total| {
            // A latecomer was not behind in the rounds before they came.
            let so_far = after_each.iter().map(|totals| &totals[last.seat.0]).filter(|total| total.guesses > 0);
            let worst = so_far.map(|total| total.place).max()?;
            let is_earned = worst >= last.place + 2 || worst > 1 && self.winner(played) == Some(last.seat);
            is_earned.then_some((last.seat, worst, last.place))
        };
        after_each.last()?.iter().filter_map(climb).max_by_key(|&(_, from, to)| (from - to, Reverse(to)))
    }

    /// Those who count against each other: whoever has guessed, and both duellists once either has.
    fn rivals(&self, played: &Match) -> Vec<Total> {
        let mut totals = self.totals(played);
        let do_both_count = self.is_duel() && totals.iter().any(|total| total.guesses > 0);
        totals.retain(|total| do_both_count || total.guesses > 0);
        totals
    }

    /// The seat that did better than every other, if there was another and the match is over.
    pub fn winner(&self, played: &Match) -> Option<SeatId> {
        if played.is_running() || played.is_called_off() {
            return None;
        }
        match &self.rivals(played)[..] {
            [first, second, ..] if second.place > first.place => Some(first.seat),
            _ => None,
        }
    }

    /// It counts as one contest, however many rounds it had.
    pub(in crate::matches) fn credits(&self, played: &Match) -> Vec<(SeatId, Credit)> {
        let rivals = self.rivals(played);
        if played.practice().is_some() || rivals.len() < 2 {
            return Vec::new();
        }
        let winner = self.winner(played);
        let credit = |&Total { seat, place, guesses, .. }: &Total| {
            let rounds = played.boards.iter().filter(|board| board.owner == Some(seat) && !board.moves().is_empty());
            // The tables compare it with single games.
            let guesses = guesses.div_ceil(rounds.count().max(1));
            (seat, Credit::Placed { place, won: winner == Some(seat), guesses })
        };
        rivals.iter().map(credit).collect()
    }
}
