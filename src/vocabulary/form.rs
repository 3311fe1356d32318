//! Entering a code, in a box or on a keypad.

use crate::game::{Code, Difficulty, Rules, SymbolNote};
use crate::ids::{DayId, MatchId, PlayerId};
use crate::matches::Origin;

/// A challenge whose code is not yet set. It is kept in a button, not in the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub setter: PlayerId,
    pub friend: Option<PlayerId>,
    pub rules: Rules,
    /// A rematch is good only while its match is the channel's latest game.
    pub origin: Origin,
}

/// What a code is being entered for. It holds all that is needed to show its box without the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Guess(MatchId, Rules),
    /// With its round, so that a pad left over from one never plays in the next.
    PartyGuess(MatchId, usize, Rules),
    Daily(DayId, Rules),
    ChallengeCode(Challenge),
    DuelCode(MatchId, Rules),
    BotDuelCode(Difficulty, Rules),
}

impl Form {
    pub fn rules(self) -> Rules {
        match self {
            Self::Guess(_, rules)
            | Self::PartyGuess(_, _, rules)
            | Self::Daily(_, rules)
            | Self::DuelCode(_, rules)
            | Self::BotDuelCode(_, rules) => rules,
            Self::ChallengeCode(challenge) => challenge.rules,
        }
    }

    pub fn is_for_secret(self) -> bool {
        matches!(self, Self::ChallengeCode(_) | Self::DuelCode(..) | Self::BotDuelCode(..))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Symbol(u8),
    Undo,
    Submit,
}

/// The draft that a pad showed when a key was pressed on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    /// A guess can be taken up again from this after a restart.
    Guess(Code),
    /// No button may hold a secret, so a random stamp stands for each state of one.
    Stamp(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tap {
    pub form: Form,
    pub key: Key,
    pub shown: Shown,
    /// How many rows its pad showed. Only Submit says, and only on a board that others play too.
    pub rows_seen: Option<usize>,
}

/// A key of the pad's page for notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteKey {
    Open,
    Set(u8, SymbolNote),
    Clear,
    Close,
}

/// A button of a party's card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartyKey {
    Join,
    Leave,
    /// Starts the next round for the host, and leads anyone into it once it has begun.
    Next,
}
