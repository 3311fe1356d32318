//! A round at which everyone sees every guess. Each player's guesses are stored as their own board.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::game::{self, Clue, Code, Rules};
use crate::matches::{Board, Match, Move, NotAllowed, Player, SeatId};

const FEWEST_ATTEMPTS: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenTable {
    /// These two are settled when the round begins.
    pub attempts_each: usize,
    pub players: usize,
    /// Those with a guess that halved the codes left. They are counted once, at its end, since that can be slow.
    halvers: Vec<SeatId>,
}

impl OpenTable {
    pub(super) fn for_players(rules: Rules, players: usize) -> Self {
        let attempts_each = (rules.attempts() / players.max(1)).max(FEWEST_ATTEMPTS);
        Self { attempts_each, players, halvers: Vec::new() }
    }

    pub(super) fn points(&self, board: &Board) -> usize {
        if board.is_won() {
            return self.players;
        }
        usize::from(board.owner.is_some_and(|seat| self.halvers.contains(&seat)))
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

/// All the guesses, in the order that they were made.
pub(in crate::matches) fn rows(boards: &[Board]) -> Vec<(Move, Clue)> {
    let mut rows: Vec<_> = boards.iter().flat_map(Board::rows).collect();
    rows.sort_by_key(|(made, _)| made.at);
    rows
}

/// The guess is checked against the whole table, as it would be against one board.
pub(in crate::matches) fn guess(party: &mut Match, who: &Player, code: Code, now: Timestamp) -> Result<(), NotAllowed> {
    let rows = rows(party.boards_in(party.round_id().round));
    let clues: Vec<_> = rows.iter().map(|&(_, clue)| clue).collect();
    game::check_against(party.rules, &clues, code).map_err(|error| NotAllowed::of_guess(party.rules, error))?;
    party.play(who, code, now)
}
