//! Why the rules of a match forbid a move.

use jiff::{SignedDuration, Timestamp};

use super::Person;
use crate::game::{CodeError, GuessError, Rules};
use crate::ids::MatchId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotAllowed {
    /// The match is over, or is not to be found from here.
    Over,
    /// The match has gone on to a later round.
    RoundOver(MatchId),
    /// The match goes on, but not on the player's board.
    BoardFinished,
    NoBoard,
    /// Only an altered button can ask this of a match.
    WrongKind,
    BadGuess(Rules, CodeError),
    AlreadyTried {
        round: usize,
    },
    AgainstClue {
        round: usize,
    },
    TakeTurns(SignedDuration),
    /// With the time until anyone may.
    MayNotStop(SignedDuration),
    SetterKnowsCode,
    OnlyForFriend(Person),
    CodeAlreadySet,
    RaceClosed,
    MayNotCallOff,
    NotYourDuel,
    /// With the player whose code is missing.
    DuelNotBegun(Person),
    DuelBegun,
    NotTheSetter,
    PartyFull,
    PartyNeedsTwo,
    OnlyForHost,
    /// With the time from which anyone in the lobby may start.
    NotYetAnyones(Timestamp),
    PuzzleFull,
    /// It is a valid guess, but no secret could be like it.
    ImpossibleAnswer(Rules),
    NoHintsForFriend,
    NoHintsInDaily,
    NoHintsInContest,
    NoHintsInPuzzle,
    HintNeedsGuess,
    HintIsForStarter,
    HintAlreadyAsked,
}

impl NotAllowed {
    pub(super) fn of_guess(rules: Rules, error: GuessError) -> Self {
        match error {
            GuessError::Over => Self::Over,
            GuessError::Invalid(error) => Self::BadGuess(rules, error),
            GuessError::AlreadyTried { round } => Self::AlreadyTried { round },
            GuessError::AgainstClue { round } => Self::AgainstClue { round },
        }
    }
}
