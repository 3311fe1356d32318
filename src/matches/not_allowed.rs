//! Why the rules of a match forbid a move.

use jiff::{SignedDuration, Timestamp};

use super::Person;
use crate::game::{Code, CodeError, GuessError, Rules};
use crate::ids::MatchId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotAllowed {
    /// The match is over, or cannot be found from this channel.
    Over,
    /// The match has gone on to a later round.
    RoundOver(MatchId),
    /// The match goes on, but the player's board is finished.
    BoardFinished,
    NoBoard,
    /// The move does not exist in this kind of match. Only an altered button can ask for it.
    WrongKind,
    BadGuess(Rules, CodeError),
    AlreadyTried,
    /// In a hard game, the guess goes against a clue. The code given here is that clue's guess.
    AgainstClue(Rules, Code),
    TakeTurns(SignedDuration),
    /// The player may not stop this game. It holds the time until anyone may.
    MayNotStop(SignedDuration),
    SetterKnowsCode,
    OnlyForFriend(Person),
    CodeAlreadySet,
    RaceClosed,
    MayNotCallOff,
    NotYourDuel,
    /// The duel still waits for a code. It holds the player who has yet to set one.
    DuelNotBegun(Person),
    DuelBegun,
    NotTheSetter,
    PartyFull,
    PartyNeedsTwo,
    OnlyForHost,
    /// So far only the host may start the party. It holds the time from which anyone in the lobby may.
    OnlyHostMayStart(Timestamp),
    PuzzleFull,
    /// The answer to a puzzle is a valid guess, but the rules would not allow it as a secret.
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
            GuessError::AlreadyTried => Self::AlreadyTried,
            GuessError::AgainstClue(guess) => Self::AgainstClue(rules, guess),
        }
    }
}
