//! Every way of saying no to a request. A refusal changes nothing.

use derive_more::From;

use super::{Button, Form, OpenGames, OpenLimit, Param, Topic, Verb};
use crate::game::{CodeError, Mode, Rules, RulesError};
use crate::ids::{ChannelId, DayId};
use crate::matches::{NotAllowed, Player};
use crate::standings::Period;

#[derive(Clone, Debug, PartialEq, Eq, From)]
pub enum RequestRefusal {
    #[from]
    Mistyped(SyntaxError),
    /// A button or a slash command that this version does not have.
    Unknown,
    #[from]
    BadRules(RulesError),
    BadMinutes,
    BadRounds,
    #[from]
    NotAllowed(NotAllowed),
    /// The rules do not allow this secret. If it came from a form, the form is given for another try.
    BadSecret(Rules, CodeError, Option<Form>),
    NoGame {
        open_daily: Option<DayId>,
    },
    /// The channel already has a game. The fields say what the asker may do about it.
    GameRunning {
        rules: Rules,
        may_guess: bool,
        may_stop: bool,
    },
    CodeBeingChosen(Player),
    NotYourChallenge,
    /// Another game started before the code was set.
    ChallengeOvertaken(Form),
    FriendIsSelf,
    FriendIsBot,
    FriendNotPicked,
    NeedsServer,
    /// Discord would show a public answer to the asker alone.
    CannotBeSeen,
    TooManyOpen(OpenLimit, OpenGames),
    /// The command could mean several games, or none in this channel.
    WhichGame(OpenGames),
    RematchTaken,
    HintOutdated,

    #[from]
    BadClues(CluesError),
    /// The clues are from a board that is running for the asker, and that has no hint for them now.
    CluesOfOwnBoard,
    /// The clues are those of a party's puzzle or open table that is still being played.
    CluesOfRunningRound,
    /// The asker is playing a board that allows no help. The button leads back to it, if one can from here.
    UnaidedBoardIsRunning(Option<Button>),
    NothingToReview,
    DailyInPublic,
    /// The typed command gives away a code that its asker has set, so its message should be deleted.
    SecretInPublic,
    DailyDone,
    /// Discord did not take the first reminder, so they are off again.
    DmNotDelivered(DmFailure),
    FinishDailyFirst,
    DailyOver(DayId),
    AlreadyShared,
    UnknownPlayer,
    AmbiguousPlayer,
    NotAnAdmin,
    AdminNeedsServer,
    AdminUsage(Topic),
    UnknownTopic,
    /// The server would have too many chosen channels or bans.
    AdminLimit,
    ForeignChannel,
    ChannelHoldsNoMessages,
    /// The bot does not play in this channel. It holds the channels where the bot does play.
    WrongChannel(Vec<ChannelId>),
    Banned,
    FriendIsBanned,
    /// A fault in the bot kept it from answering.
    Failed,
    /// Too many searches are waiting.
    Busy,
    /// Too many commands are waiting in the channel.
    Flooded,
    /// Discord was holding back the messages of this channel, so typed commands were skipped.
    RateLimited,
}

/// Why Discord did not take a DM.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DmFailure {
    /// The player takes no DMs from the bot.
    Closed,
    NoSharedServer,
    /// Discord has marked the bot as spam, which only its host can appeal.
    Quarantined,
    /// The DM that the bot had opened is gone or forbidden.
    ChannelLost,
    /// The cause is likely to pass, and the DM was not sent.
    Passing,
    /// No answer came, so the DM may have arrived.
    Unconfirmed,
}

/// What is wrong with a typed command. It never quotes the command, which may hold a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SyntaxError {
    TooLong,
    UnknownVerb {
        nearest: Verb,
    },
    UnknownMode {
        nearest: Option<Mode>,
    },
    UnknownFlag {
        nearest: Option<Param>,
    },
    UnknownPeriod {
        nearest: Option<Period>,
    },
    UnknownLanguage,
    MissingValue(Param),
    GivenTwice(Param),
    /// The verb does not take this parameter.
    NotTaken(Verb, Param),
    /// The verb takes nothing of this kind.
    Unexpected(Verb),
    /// A value came without a flag, and could be a code, the attempts or the length.
    LooseValue(Verb),
    /// The verb asks for its code in private.
    CodeInPublic(Verb),
    NothingToSolve,
    /// `daily` was followed by something that is not a code.
    OnlyTodaysDaily,
    ForgetIsForOneself,
}

/// What is wrong with a whole text of clues. A single line that cannot be used is named on a card instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CluesError {
    NoGuess,
    TooMany,
}
