//! Places in a contest, and what they count for.

use std::cmp::Reverse;

use jiff::SignedDuration;

use super::{Clock, Contest, Edition, Phase};
use crate::game::Outcome;
use crate::matches::{Board, Credit, Match, SeatId};

/// How well a board went. Lower is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Finish {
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
    /// Whether they have made a guess or set a round's code. Nobody has points without that.
    pub has_taken_part: bool,
}

/// How far a player climbed, from their worst place after a round to their final one.
pub struct Comeback {
    pub seat: SeatId,
    pub from: usize,
    pub to: usize,
}

impl Contest {
    /// Against the clock, time breaks a tie and all who did not crack the code share the last place.
    pub(super) fn finish(&self, board: &Board) -> Finish {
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
            let guesses = board.moves().len();
            Some(Total { seat: board.owner?, place, points: 0, guesses, has_taken_part: guesses > 0 })
        };
        played.boards.iter().filter_map(total).collect()
    }

    /// Gives a total for every seat, in the order of the seats.
    fn totals_after(&self, played: &Match, rounds: usize) -> Vec<Total> {
        let points_by_round: Vec<_> = (1..=rounds).map(|round| self.points_in(played, round)).collect();
        let total = |seat: SeatId| {
            let points = points_by_round.iter().map(|points| points[seat.0]).sum();
            let boards = (1..=rounds).flat_map(|round| self.boards_in(played, round));
            let guesses = boards.filter(|board| board.owner == Some(seat)).map(|board| board.moves().len()).sum();
            let has_taken_part = (1..=rounds).any(|round| self.has_played_in(played, round, seat));
            Total { seat, place: 0, points, guesses, has_taken_part }
        };
        let mut totals: Vec<_> = (0..played.seats.len()).map(SeatId).map(total).collect();
        let order = |total: &Total| {
            // With no point there is nothing to have been quicker at, or giving up early would win the tie.
            let do_guesses_break_tie = self.edition == Edition::First && total.points > 0;
            (Reverse(total.points), if do_guesses_break_tie { total.guesses } else { 0 })
        };
        let orders: Vec<_> = totals.iter().map(order).collect();
        for total in &mut totals {
            total.place = 1 + orders.iter().filter(|&&other| other < order(total)).count();
        }
        totals
    }

    /// The players who gained at least two places, or who came from behind to win.
    pub fn comebacks(&self, played: &Match) -> Vec<Comeback> {
        let after_each: Vec<_> = (1..=self.rounds_begun()).map(|round| self.totals_after(played, round)).collect();
        let comeback = |last: &Total| {
            // A latecomer was not behind in the rounds before they came.
            let so_far = after_each.iter().map(|totals| &totals[last.seat.0]).filter(|total| total.has_taken_part);
            let worst = so_far.map(|total| total.place).max()?;
            let is_earned = worst >= last.place + 2 || worst > 1 && last.place == 1;
            is_earned.then_some(Comeback { seat: last.seat, from: worst, to: last.place })
        };
        after_each.last().into_iter().flatten().filter_map(comeback).collect()
    }

    /// Those who count against each other: whoever has taken part, and both duellists once either has.
    fn rivals(&self, played: &Match) -> Vec<Total> {
        let mut totals = self.totals(played);
        let do_both_count = self.is_duel() && totals.iter().any(|total| total.has_taken_part);
        totals.retain(|total| do_both_count || total.has_taken_part);
        totals
    }

    /// Those in first place, once a contest of two or more is over. Nobody wins a drawn duel, or a tie with no score.
    pub(super) fn winners(&self, played: &Match) -> Vec<SeatId> {
        if played.is_running() || played.is_called_off() {
            return Vec::new();
        }
        let rivals = self.rivals(played);
        let [best, second, ..] = &rivals[..] else { return Vec::new() };
        let is_tied = second.place == best.place;
        let has_scored = best.points > 0 || played.boards.iter().any(Board::is_won);
        if is_tied && (self.is_duel() || !has_scored) {
            return Vec::new();
        }
        rivals.iter().filter(|rival| rival.place == best.place).map(|rival| rival.seat).collect()
    }

    /// The seat that did better than every other.
    pub fn winner(&self, played: &Match) -> Option<SeatId> {
        if let [only] = self.winners(played)[..] { Some(only) } else { None }
    }

    /// It counts as one contest, however many rounds it had.
    pub(in crate::matches) fn credits(&self, played: &Match) -> Vec<(SeatId, Credit)> {
        let rivals = self.rivals(played);
        if played.practice().is_some() || rivals.len() < 2 {
            return Vec::new();
        }
        let winners = self.winners(played);
        let credit = |&Total { seat, place, guesses, .. }: &Total| {
            let rounds = played.boards.iter().filter(|board| board.owner == Some(seat) && !board.moves().is_empty());
            // The tables compare it with single games.
            let guesses = guesses.div_ceil(rounds.count().max(1));
            (seat, Credit::Placed { place, won: winners.contains(&seat), guesses })
        };
        rivals.iter().map(credit).collect()
    }
}
