//! What a player can ask for.

use super::{Context, Refusal};
use crate::game::{Mode, Rules, Typed};
use crate::ids::{DayId, GameId, PlayerId, Ticket};
use crate::record::Period;

/// Where a request names a game or a day, it came from a button and must touch no other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Start {
        options: Options,
        code: Option<Typed>,
    },
    Guess {
        code: Typed,
        game: Option<GameId>,
    },
    Board,
    Stop(Option<GameId>),
    Again(GameId),
    Help(Option<Mode>),
    Challenge {
        options: Options,
        friend: Option<Who>,
    },
    SetCode(Challenge, Typed),
    Decline(GameId),
    /// Asks whether a form is still worth showing.
    Open(Form),
    Hint(Option<GameId>),
    Review(Option<GameId>),
    Solve {
        mode: Option<Mode>,
        code: Typed,
    },
    Daily,
    DailyBoard,
    DailyGuess {
        code: Typed,
        day: Option<DayId>,
    },
    Share(DayId),
    Stats(Option<Who>),
    Top(Period),
    Forget {
        confirmed: bool,
    },
    /// Input that was refused as it was read. It still waits its turn for an answer.
    Refused(Refusal),
}

/// The words that follow `!mastermind`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Start,
    Guess,
    Board,
    Stop,
    Help,
    Challenge,
    Hint,
    Review,
    Solve,
    Daily,
    Stats,
    Top,
    Forget,
}

impl Verb {
    /// The parser knows only the verbs listed here.
    pub const ALL: [Self; 13] = [
        Self::Start,
        Self::Guess,
        Self::Board,
        Self::Stop,
        Self::Help,
        Self::Challenge,
        Self::Hint,
        Self::Review,
        Self::Solve,
        Self::Daily,
        Self::Stats,
        Self::Top,
        Self::Forget,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Guess => "guess",
            Self::Board => "board",
            Self::Stop => "stop",
            Self::Help => "help",
            Self::Challenge => "challenge",
            Self::Hint => "hint",
            Self::Review => "review",
            Self::Solve => "solve",
            Self::Daily => "daily",
            Self::Stats => "stats",
            Self::Top => "top",
            Self::Forget => "forget",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|verb| verb.name() == name)
    }
}

/// A game as asked for, not yet checked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub mode: Option<Mode>,
    pub attempts: Option<usize>,
    pub length: Option<usize>,
}

impl Options {
    pub fn rules(self, default_mode: Mode) -> Result<Rules, Refusal> {
        let rules = self.mode.unwrap_or(default_mode).rules();
        rules
            .with_length(self.length.unwrap_or(rules.length()))
            .and_then(|sized| sized.with_attempts(self.attempts.unwrap_or(rules.attempts())))
            .map_err(Refusal::OutOfRange)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Who {
    Mentioned(PlayerId),
    /// Typed as plain text, and folded.
    Named(String),
}

/// A challenge whose code is not yet set. It is kept in a button, not in the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub setter: PlayerId,
    pub friend: Option<PlayerId>,
    pub rules: Rules,
    pub offer: Offer,
}

/// What led to a challenge. Each starts at most one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Command(Ticket),
    /// Good only while this is the channel's latest game.
    Rematch(GameId),
}

impl Challenge {
    pub fn propose(context: &Context, rules: Rules, friend: Option<&Who>) -> Result<Self, Refusal> {
        let friend = match friend {
            None => None,
            Some(Who::Named(_)) => return Err(Refusal::FriendNotPicked),
            Some(&Who::Mentioned(id)) if id == context.player.id => {
                return Err(Refusal::FriendIsSelf);
            }
            Some(Who::Mentioned(id)) if context.bots.contains(id) => {
                return Err(Refusal::FriendIsBot);
            }
            Some(_) if context.place.server.is_none() => return Err(Refusal::NeedsServer),
            Some(&Who::Mentioned(id)) => Some(id),
        };
        Ok(Self { setter: context.player.id, friend, rules, offer: Offer::Command(context.ticket) })
    }
}

/// A box to type a code in. It holds all that is needed to show it without the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Guess(GameId, Rules),
    Secret(Challenge),
    Daily(DayId, Mode),
}

impl Form {
    pub fn open(self, player: PlayerId) -> Request {
        match self {
            Self::Secret(challenge) if challenge.setter != player => Request::Refused(Refusal::NotYourChallenge),
            _ => Request::Open(self),
        }
    }

    pub fn submit(self, code: Typed) -> Request {
        match self {
            Self::Guess(game, _) => Request::Guess { code, game: Some(game) },
            Self::Secret(challenge) => Request::SetCode(challenge, code),
            Self::Daily(day, _) => Request::DailyGuess { code, day: Some(day) },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Open(Form),
    Hint(GameId),
    GiveUp(GameId),
    Decline(GameId),
    Again(GameId),
    Review(GameId),
    PlayDaily,
    Share(DayId),
}

impl Button {
    pub fn press(self, player: PlayerId) -> Request {
        match self {
            Self::Open(form) => form.open(player),
            Self::Hint(game) => Request::Hint(Some(game)),
            Self::GiveUp(game) => Request::Stop(Some(game)),
            Self::Decline(game) => Request::Decline(game),
            Self::Again(game) => Request::Again(game),
            Self::Review(game) => Request::Review(Some(game)),
            Self::PlayDaily => Request::DailyBoard,
            Self::Share(day) => Request::Share(day),
        }
    }
}
