//! A puzzle: given clues that only one code fits, and a board with one attempt for each player who tries it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::game::{Clue, Code, Difficulty, Rules, Secret};
use crate::matches::{Board, Credit, Match, NotAllowed, Player, SeatId};

const MOST_TRIES: usize = 500;

/// What a puzzle asks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Riddle {
    pub difficulty: Difficulty,
    pub secret: Secret,
    /// The guesses that everyone sees with their feedback.
    pub given: Vec<Code>,
}

impl Riddle {
    pub fn new(difficulty: Difficulty, secret: Secret, clues: &[Clue]) -> Self {
        Self { difficulty, secret, given: clues.iter().map(|clue| clue.guess).collect() }
    }

    pub(super) fn is_possible(&self, rules: Rules) -> bool {
        rules.allows(self.secret, &self.given)
    }

    pub fn clues(&self, rules: Rules) -> Vec<Clue> {
        self.given.iter().map(|&guess| Clue { guess, feedback: rules.score(self.secret.expose(), guess) }).collect()
    }
}

pub(super) fn require_room(puzzle: &Match) -> Result<(), NotAllowed> {
    if puzzle.boards.len() < MOST_TRIES { Ok(()) } else { Err(NotAllowed::PuzzleFull) }
}

pub(super) fn join(puzzle: &mut Match, secret: Secret, who: &Player, now: Timestamp) -> Result<(), NotAllowed> {
    if puzzle.board_of(who.id).is_none() {
        require_room(puzzle)?;
        puzzle.open_own_board(who, secret, now);
    }
    Ok(())
}

pub(super) fn answer(puzzle: &mut Match, who: &Player, code: Code, now: Timestamp) -> Result<(), NotAllowed> {
    puzzle.rules.check_secret(code.symbols()).map_err(|_| NotAllowed::ImpossibleAnswer(puzzle.rules))?;
    puzzle.join(who, now)?;
    puzzle.play(who, code, now)
}

/// Credits the tries that were made since `before`. A puzzle never ends, so each try counts as it is made.
pub(super) fn credits_since(puzzle: &Match, before: Option<&Match>) -> Vec<(SeatId, Credit)> {
    let credit = |(number, board): (usize, &Board)| {
        let earlier = before.and_then(|before| before.boards.get(number));
        let was_open = earlier.is_none_or(Board::is_running);
        if !was_open || board.is_running() {
            return None;
        }
        Some((board.owner?, Credit::Tried { won: board.is_won() }))
    };
    puzzle.boards.iter().enumerate().filter_map(credit).collect()
}
