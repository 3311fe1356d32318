//! Places in a contest, and what they count for.

use std::cmp::Reverse;

use jiff::SignedDuration;

use super::{Clock, Contest, Edition, Phase};
use crate::game::Outcome;
use crate::matches::{Board, Credit, Match, SeatId};

/// How well a board went. Lower is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum BoardResult {
    Cracked { guesses: usize, time: SignedDuration },
    OutOfAttempts,
    Forfeited,
}

/// One player's result so far.
pub(super) struct Total {
    pub seat: SeatId,
    /// Places count from 1, and equal results share one.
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
    /// Says how well a board went. In a timed contest, time breaks a tie, and all who did not crack the code are equal.
    pub(super) fn finish(&self, board: &Board) -> BoardResult {
        let guesses = board.moves().len();
        match (board.game().outcome(), self.clock) {
            (Some(Outcome::Won), Clock::Minutes(_)) => BoardResult::Cracked { guesses, time: board.time_taken() },
            (Some(Outcome::Won), Clock::ADayForEachMove) => {
                BoardResult::Cracked { guesses, time: SignedDuration::ZERO }
            }
            (Some(Outcome::Lost), Clock::ADayForEachMove) => BoardResult::OutOfAttempts,
            _ => BoardResult::Forfeited,
        }
    }

    /// Gives a board's place among the boards of its round, counting from 1.
    pub fn place_in(&self, round: &[Board], board: &Board) -> usize {
        1 + round.iter().filter(|other| self.finish(other) < self.finish(board)).count()
    }

    /// Counts the rounds that are over, which leaves out one that is being played.
    pub(in crate::matches) fn finished_rounds(&self, played: &Match) -> usize {
        let is_round_running = self.phase == Phase::Round && played.is_running();
        if is_round_running { self.rounds_begun() - 1 } else { self.rounds_begun() }
    }

    /// Gives each player's total, best first.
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
            // Guesses break no tie between players with no points, or else giving up early would win it.
            let do_guesses_break_tie = self.edition == Edition::First && total.points > 0;
            (Reverse(total.points), if do_guesses_break_tie { total.guesses } else { 0 })
        };
        let orders: Vec<_> = totals.iter().map(order).collect();
        for total in &mut totals {
            total.place = 1 + orders.iter().filter(|&&other| other < order(total)).count();
        }
        totals
    }

    /// Gives the players who gained at least two places, or who came from behind to win.
    pub fn comebacks(&self, played: &Match) -> Vec<Comeback> {
        let after_each: Vec<_> = (1..=self.rounds_begun()).map(|round| self.totals_after(played, round)).collect();
        let comeback = |last: &Total| {
            // A latecomer was not behind in the rounds before they came.
            let so_far = after_each.iter().map(|totals| &totals[last.seat.0]).filter(|total| total.has_taken_part);
            let worst = so_far.map(|total| total.place).max()?;
            let has_gained_two_places = worst >= last.place + 2;
            let has_won_from_behind = worst > 1 && last.place == 1;
            let is_earned = has_gained_two_places || has_won_from_behind;
            is_earned.then_some(Comeback { seat: last.seat, from: worst, to: last.place })
        };
        after_each.last().into_iter().flatten().filter_map(comeback).collect()
    }

    /// Gives the totals that count against each other: those of all who took part, and of both duellists once either
    /// has.
    fn rivals(&self, played: &Match) -> Vec<Total> {
        let mut totals = self.totals(played);
        let do_both_count = self.is_duel() && totals.iter().any(|total| total.has_taken_part);
        totals.retain(|total| do_both_count || total.has_taken_part);
        totals
    }

    /// Gives the seats in first place, once a contest of two or more is over. Nobody wins a drawn duel, or a tie in
    /// which nobody has scored.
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

    /// Gives the seat that did better than every other, if there is one.
    pub fn winner(&self, played: &Match) -> Option<SeatId> {
        if let [only] = self.winners(played)[..] { Some(only) } else { None }
    }

    /// Gives what each player takes from the contest, which counts once however many rounds it had.
    pub(in crate::matches) fn credits(&self, played: &Match) -> Vec<(SeatId, Credit)> {
        let rivals = self.rivals(played);
        if played.practice().is_some() || rivals.len() < 2 {
            return Vec::new();
        }
        let winners = self.winners(played);
        let credit = |&Total { seat, place, guesses, .. }: &Total| {
            let rounds = played.boards.iter().filter(|board| board.owner == Some(seat) && !board.moves().is_empty());
            // The leaderboards compare this figure with single games, so it is the average for a round.
            let guesses = guesses.div_ceil(rounds.count().max(1));
            (seat, Credit::Placed { place, won: winners.contains(&seat), guesses })
        };
        rivals.iter().map(credit).collect()
    }
}
