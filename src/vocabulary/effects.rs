//! What a request, or a deadline that passes, leads to.

use super::{Context, Form, Reply};
use crate::ids::{DayId, MatchId, MessageId, ServerId};
use crate::language::Language;

#[derive(Clone, Debug, PartialEq)]
pub struct Effects {
    pub answer: Answer,
    /// For the channel that the request came from, in order.
    pub notices: Vec<Notice>,
    pub style: Style,
}

/// How the effects are to be worded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    /// Whether the asker's answers come as plain sentences.
    pub words: bool,
    /// The language of what only the asker sees.
    pub own: Language,
    /// The language of what the channel sees.
    pub channel: Language,
}

impl Effects {
    /// The language of the answer, which depends on who will see it.
    pub fn language(&self, context: &Context) -> Language {
        let is_for_asker = match self.answer {
            Answer::Form(_) | Answer::Private(Reply::Pad(_)) => true,
            Answer::Private(_) => context.is_interaction(),
            Answer::InPlace(_) => context.is_from_private_message(),
            Answer::Silence | Answer::Public(_) | Answer::ByUpdate => false,
        };
        if is_for_asker { self.style.own } else { self.style.channel }
    }
}

/// What the asker gets.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// The message was not meant for the bot after all.
    Silence,
    Public(Reply),
    /// For the asker alone, except that a typed command can only be answered in its channel.
    Private(Reply),
    /// Replaces the message whose button was pressed.
    InPlace(Reply),
    /// Opens a box to type a code in.
    Form(Form),
    /// The button was on a public board, so the update of that board is the answer.
    ByUpdate,
}

/// What the channel gets, apart from the answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Post(Reply),
    /// Edits the match's live message, or posts one if there is none.
    Update {
        id: MatchId,
        message: Option<MessageId>,
        reply: Reply,
    },
    /// A post that the app offers again until it is told that it was made.
    Announce {
        what: Announcement,
        reply: Reply,
    },
}

/// What must be posted exactly once, whatever happens to the bot meanwhile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Announcement {
    /// Of a race or a duel.
    Ending(MatchId),
    Recap(ServerId, DayId),
}

/// What an adapter has to report of the messages that it was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Receipt {
    /// This message now shows the match, so later moves edit it.
    LiveMessage(MatchId, MessageId),
    /// Nobody could be shown that the channel's game began.
    StartUnseen(MatchId),
    /// It needs no further try.
    Announced(Announcement),
    /// Its channel is gone or forbidden.
    ChannelClosed(Announcement),
}

impl Answer {
    /// In place of the message that the request came from, if nobody else can see that one.
    pub fn over_own_message(context: &Context, reply: Reply) -> Self {
        let is_own = context.is_from_private_message() || context.source().is_some() && context.place.is_bot_dm();
        if is_own { Self::InPlace(reply) } else { Self::Private(reply) }
    }

    pub fn reply(&self) -> Option<&Reply> {
        match self {
            Self::Public(reply) | Self::Private(reply) | Self::InPlace(reply) => Some(reply),
            Self::Silence | Self::Form(_) | Self::ByUpdate => None,
        }
    }

    pub fn and(self, notices: impl IntoIterator<Item = Notice>) -> Effects {
        Effects { answer: self, notices: notices.into_iter().collect(), style: Style::default() }
    }
}

impl From<Answer> for Effects {
    fn from(answer: Answer) -> Self {
        answer.and([])
    }
}
