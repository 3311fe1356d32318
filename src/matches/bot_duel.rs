//! One player against the bot, each with a code for the other.

use serde::{Deserialize, Serialize};

use crate::game::{Clue, Code, Difficulty, Secret};
use crate::matches::{Board, Credit, Match, SeatId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BotDuel {
    pub level: Difficulty,
    /// The code that the player set for the bot.
    pub secret: Secret,
    /// All the bot's guesses. They do not depend on the player's, so they are made at the start and shown one at a
    /// time.
    pub guesses: Vec<Code>,
}

/// How a duel ended for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum DuelResult {
    Won,
    Drawn,
    Lost,
}

/// The bot's side of a duel, as far as it has been shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BotBoard {
    pub level: Difficulty,
    pub secret: Code,
    pub clues: Vec<Clue>,
    /// The player's result, or `None` while the duel runs.
    pub result: Option<DuelResult>,
}

impl BotDuel {
    /// Gives the bot's board, with at most as many guesses as the player has made on `board`.
    pub fn bot_board(&self, duel: &Match, board: &Board) -> BotBoard {
        let secret = self.secret.expose();
        let made = self.guesses.iter().take(board.moves().len());
        let clues = made.map(|&guess| Clue { guess, feedback: duel.rules.score(secret, guess) }).collect();
        BotBoard { level: self.level, secret, clues, result: (!duel.is_running()).then(|| self.result(board)) }
    }

    /// Whether the bot has cracked the code within the player's number of guesses, so that the player cannot catch up.
    pub(super) fn has_bot_won(&self, duel: &Match) -> bool {
        duel.boards.iter().any(|board| self.has_cracked_by(board.moves().len()))
    }

    pub(super) fn credits(&self, played: &Match) -> Vec<(SeatId, Credit)> {
        let credit = |board: &Board| {
            let ranked = Credit::AgainstBot(self.level, self.result(board));
            Some((board.owner?, if played.practice().is_some() { Credit::Unranked } else { ranked }))
        };
        played.boards.iter().filter(|board| !board.moves().is_empty()).filter_map(credit).collect()
    }

    fn has_cracked_by(&self, guesses: usize) -> bool {
        self.guesses.iter().take(guesses).any(|&guess| guess == self.secret.expose())
    }

    /// Decides the player's result. It is a draw if both have cracked their code, or both are out of attempts.
    fn result(&self, board: &Board) -> DuelResult {
        let guesses = board.moves().len();
        let is_out_of_attempts = guesses == board.game().rules().attempts();
        let has_bot_cracked = self.has_cracked_by(guesses);
        match (board.is_won(), has_bot_cracked) {
            (true, false) => DuelResult::Won,
            (true, true) => DuelResult::Drawn,
            (false, false) if is_out_of_attempts => DuelResult::Drawn,
            (false, _) => DuelResult::Lost,
        }
    }
}
