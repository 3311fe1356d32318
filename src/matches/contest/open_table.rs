//! A round at which everyone sees every guess. Each player's guesses are stored as their own board.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Edition;
use crate::game::{self, Clue, Code, Rules};
use crate::matches::{Board, Match, Move, NotAllowed, Player, SeatId};

const FEWEST_ATTEMPTS: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenTable {
    /// How many guesses each player may make. The attempts are shared out when the round begins.
    pub attempts_each: usize,
    /// Cracking the code pays a point for each of these players. They are counted when the round begins, and from the
    /// second edition on again when it ends.
    pub players: usize,
    /// In the first edition, the seats with a guess that halved the codes left. Finding them can be slow, so they are
    /// stored.
    halvers: Vec<SeatId>,
}

impl OpenTable {
    pub(super) fn for_players(rules: Rules, players: usize) -> Self {
        let attempts_each = (rules.attempts() / players.max(1)).max(FEWEST_ATTEMPTS);
        Self { attempts_each, players, halvers: Vec::new() }
    }

    /// Gives the points that `own`, which is one of the table's `boards`, has earned.
    pub(super) fn points(&self, edition: Edition, rules: Rules, boards: &[Board], own: &Board) -> usize {
        let for_cracking = if own.is_won() { self.players } else { 0 };
        match edition {
            Edition::Second => for_cracking + fitting_guesses(rules, boards, own),
            Edition::First if own.is_won() => for_cracking,
            Edition::First => usize::from(own.owner.is_some_and(|seat| self.halvers.contains(&seat))),
        }
    }

    pub(super) fn note_halvers(&mut self, rules: Rules, rows: &[(Move, Clue)]) {
        let mut left = rules.secrets();
        for (made, clue) in rows {
            let before = left.len();
            left.retain(|&code| clue.allows(rules, code));
            if 2 * left.len() <= before {
                self.halvers.push(made.seat);
            }
        }
    }
}

/// Counts the guesses of one board that earn a point by fitting.
pub(super) fn fitting_guesses(rules: Rules, boards: &[Board], own: &Board) -> usize {
    own.rows().filter(|&row| is_fitting(rules, boards, row)).count()
}

/// Whether the guess of this row fits every row above it. The guess that cracks the code has its own prize instead.
pub(super) fn is_fitting(rules: Rules, boards: &[Board], (made, clue): (Move, Clue)) -> bool {
    let mut rows_above = boards.iter().flat_map(Board::rows).filter(|(other, _)| other.at < made.at);
    !clue.wins() && rows_above.all(|(_, above)| above.allows(rules, clue.guess))
}

/// Gives all the guesses at the table, in the order that they were made.
pub(in crate::matches) fn rows(boards: &[Board]) -> Vec<(Move, Clue)> {
    let mut rows: Vec<_> = boards.iter().flat_map(Board::rows).collect();
    rows.sort_by_key(|(made, _)| made.at);
    rows
}

/// Makes a guess at the table. It is checked against everyone's guesses, as if they were on one board.
pub(in crate::matches) fn guess(party: &mut Match, who: &Player, code: Code, now: Timestamp) -> Result<(), NotAllowed> {
    let rows = rows(party.boards_in(party.round_id().round));
    let clues: Vec<_> = rows.iter().map(|&(_, clue)| clue).collect();
    game::check_against(party.rules, &clues, code).map_err(|error| NotAllowed::of_guess(party.rules, error))?;
    party.play(who, code, now)
}
