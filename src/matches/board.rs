//! One secret, and who guessed what at it and when.

use std::collections::BTreeSet;

use jiff::{SignedDuration, Timestamp};

use super::SeatId;
use crate::game::{Clue, Code, Fact, Game, GuessError, Outcome};

/// Who made a guess, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub seat: SeatId,
    pub at: Timestamp,
}

/// How many guesses had been made when the first hint was given, and when the latest was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hints {
    pub first: usize,
    pub latest: usize,
}

/// What a hint gave.
#[derive(Clone, Copy, Debug)]
pub enum Help<'a> {
    Guess,
    Pointer,
    Facts(&'a [Fact]),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// The one player who guesses on this board, in private. A board that the channel sees has no owner.
    pub owner: Option<SeatId>,
    pub opened_at: Timestamp,
    pub hints: Option<Hints>,
    /// The facts that nudges have given.
    pub told: Vec<Fact>,
    /// If a nudge has pointed at a step and not yet given it, how many guesses had been made at that time.
    pub pointed_in: Option<usize>,
    // `game` and `moves` change together, so that there is one move for each clue.
    game: Game,
    moves: Vec<Move>,
}

impl Board {
    pub fn new(owner: Option<SeatId>, game: Game, opened_at: Timestamp) -> Self {
        Self { owner, opened_at, hints: None, told: Vec::new(), pointed_in: None, game, moves: Vec::new() }
    }

    pub fn guess(&mut self, by: Move, code: Code) -> Result<(), GuessError> {
        self.game.guess(code)?;
        self.moves.push(by);
        Ok(())
    }

    /// Stops the board's game, unless it is already won or lost.
    pub fn stop(&mut self) {
        if self.is_running() {
            self.game.stop();
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn rows(&self) -> impl Iterator<Item = (Move, Clue)> {
        self.moves.iter().copied().zip(self.game.clues().iter().copied())
    }

    pub fn is_running(&self) -> bool {
        self.game.outcome().is_none()
    }

    pub fn is_won(&self) -> bool {
        self.game.outcome() == Some(Outcome::Won)
    }

    /// Whether the game was lost or given up.
    pub fn is_failed(&self) -> bool {
        !self.is_running() && !self.is_won()
    }

    pub fn guessers(&self) -> BTreeSet<SeatId> {
        self.moves.iter().map(|made| made.seat).collect()
    }

    pub fn last_move_at(&self) -> Timestamp {
        self.moves.last().map_or(self.opened_at, |made| made.at)
    }

    /// Gives the time from the opening of the board to its latest guess.
    pub fn time_taken(&self) -> SignedDuration {
        self.last_move_at().duration_since(self.opened_at).max(SignedDuration::ZERO)
    }

    pub fn is_step_pointed_at(&self) -> bool {
        self.pointed_in == Some(self.moves.len())
    }

    /// Whether a hint has been given since the latest guess. Asking for it again then needs nobody's agreement.
    pub fn is_hint_given(&self) -> bool {
        self.hints.is_some_and(|hints| hints.latest == self.moves.len())
    }
}
