//! Every way of saying no. A refusal changes nothing.

use jiff::SignedDuration;

use super::{Challenge, Verb};
use crate::game::{Flaw, Mode, OutOfRange, Rules};
use crate::ids::{DayId, PlayerId};
use crate::record::Period;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Mistyped(Mistake),
    OutOfRange(OutOfRange),
    BadGuess(Rules, Flaw),
    /// With the challenge to try again, if the code came from a form.
    BadSecret(Rules, Flaw, Option<Challenge>),
    AlreadyTried {
        round: usize,
    },
    NoGame {
        open_daily: Option<DayId>,
    },
    GameRunning(Rules),
    /// A button or form of a game that is no longer the channel's.
    Stale,
    TakeTurns(SignedDuration),
    /// With the time until anyone may.
    MayNotStop(SignedDuration),
    SetterKnowsCode,
    /// With the friend, unless forgotten.
    OnlyForFriend(Option<PlayerId>),
    NotYourChallenge,
    ChallengeUsed,
    /// Another game started before the code was set.
    ChallengeOvertaken(Challenge),
    FriendIsSelf,
    FriendIsBot,
    FriendNotPicked,
    NeedsServer,
    NeedsButtons,
    NoHintsForFriend,
    NoHintsInDaily,
    HintNeedsGuess,
    HintAlreadyAsked,
    HintOutdated,
    NothingToReview,
    DailyInPublic,
    DailyDone,
    DailyOver(DayId),
    AlreadyShared,
    UnknownPlayer,
    AmbiguousPlayer,
    /// Too many searches are waiting.
    Busy,
    /// Too many commands are waiting in the channel.
    Flooded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    Code,
    Attempts,
    Length,
}

impl Flag {
    pub const ALL: [Self; 3] = [Self::Code, Self::Attempts, Self::Length];

    /// The short and the long name, without dashes.
    pub fn names(self) -> [&'static str; 2] {
        match self {
            Self::Code => ["c", "code"],
            Self::Attempts => ["t", "attempts"],
            Self::Length => ["l", "length"],
        }
    }
}

/// What is wrong with a typed command. It never quotes the command, which may hold a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    TooLong,
    UnknownVerb {
        nearest: Verb,
    },
    UnknownMode {
        nearest: Mode,
    },
    UnknownFlag {
        nearest: Flag,
    },
    UnknownPeriod {
        nearest: Period,
    },
    MissingValue(Flag),
    GivenTwice(Flag),
    TwoModes,
    TwoFriends,
    /// It could be a code, the attempts or the length.
    LooseValue,
    CodeInChallenge,
    /// The verb takes nothing of this kind.
    Unexpected(Verb),
}
