//! What the asker gets, and where it is shown.

use super::{Confidential, Effects, Notice, Reply, Style};
use crate::language::Language;
use crate::matches::Audience;
use crate::vocabulary::{Context, Pad, TextBox};

#[derive(Clone, Debug, PartialEq)]
pub enum Seen {
    ByAnyone(Reply),
    OnlyByAsker(Confidential),
}

/// What the app would like the asker to get.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// The message was not meant for the bot after all.
    Silence,
    Public(Reply),
    /// For the asker alone, where that is possible.
    Private(Seen),
    /// Replaces the message whose button was pressed, where that gives nothing away.
    InPlace(Seen),
    /// Opens a box to type in, under the board that the asker's pad would show.
    Box(TextBox, Option<Box<Pad>>),
    /// The button was on a public board, so the update of that board is the answer.
    ByUpdate,
}

/// Where an adapter is to show an answer.
#[derive(Debug, PartialEq)]
pub enum Destination {
    Nowhere,
    Channel(ForChannel),
    Asker(Seen),
    PressedMessage(Seen),
    Box(TextBox, Option<Box<Pad>>),
    ByUpdate,
}

/// What every reader of one channel may see. Nothing confidential becomes one, except in a DM with the bot.
#[derive(Debug, PartialEq)]
pub struct ForChannel(Seen);

impl ForChannel {
    pub fn seen(&self) -> &Seen {
        &self.0
    }
}

impl Answer {
    pub fn private(seen: impl Into<Seen>) -> Self {
        Self::Private(seen.into())
    }

    pub fn in_place(seen: impl Into<Seen>) -> Self {
        Self::InPlace(seen.into())
    }

    /// In place of the message that the request came from, if nobody else can see that one.
    pub fn over_own_message(context: &Context, seen: impl Into<Seen>) -> Self {
        if is_from_own_message(context) { Self::in_place(seen) } else { Self::private(seen) }
    }

    /// The same, except that a card in a DM stays, since it has the way to the answer.
    pub fn over_private_message(context: &Context, seen: impl Into<Seen>) -> Self {
        if context.is_from_private_message() { Self::in_place(seen) } else { Self::private(seen) }
    }

    pub fn and(self, notices: impl IntoIterator<Item = Notice>) -> Effects {
        Effects { answer: self, notices: notices.into_iter().collect(), style: Style::default() }
    }

    pub fn seen(self) -> Option<Seen> {
        match self {
            Self::Public(reply) => Some(reply.into()),
            Self::Private(seen) | Self::InPlace(seen) => Some(seen),
            Self::Silence | Self::Box(..) | Self::ByUpdate => None,
        }
    }

    /// Where it goes, given who is watching and how it was asked for, and so in which language.
    pub fn route(self, context: &Context, style: Style) -> (Destination, Language) {
        let seen = match self {
            Self::Silence => return (Destination::Nowhere, style.channel),
            Self::ByUpdate => return (Destination::ByUpdate, style.channel),
            Self::Box(text_box, pad) => return (Destination::Box(text_box, pad), style.own),
            Self::Public(reply) => return (Destination::Channel(reply.into()), style.channel),
            Self::InPlace(seen) if is_from_own_message(context) => {
                return (Destination::PressedMessage(seen), style.own);
            }
            Self::InPlace(seen @ Seen::ByAnyone(_)) if context.source().is_some() => {
                return (Destination::PressedMessage(seen), style.channel);
            }
            Self::InPlace(seen) | Self::Private(seen) => seen,
        };
        if context.is_interaction() {
            return (Destination::Asker(seen), style.own);
        }
        match (&seen, context.place.audience) {
            (Seen::ByAnyone(_), _) | (_, Audience::BotDm) => (Destination::Channel(ForChannel(seen)), style.channel),
            (Seen::OnlyByAsker(_), Audience::Terminal) => (Destination::Asker(seen), style.own),
            (Seen::OnlyByAsker(confidential), Audience::Server(_) | Audience::GroupDm) => {
                (Destination::Channel(confidential.offer().into()), style.channel)
            }
        }
    }
}

fn is_from_own_message(context: &Context) -> bool {
    context.source().is_some_and(|source| source.is_private || context.place.is_bot_dm())
}

impl From<Reply> for Seen {
    fn from(reply: Reply) -> Self {
        Self::ByAnyone(reply)
    }
}

impl From<Confidential> for Seen {
    fn from(confidential: Confidential) -> Self {
        Self::OnlyByAsker(confidential)
    }
}

impl From<Reply> for ForChannel {
    fn from(reply: Reply) -> Self {
        Self(reply.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Mode;
    use crate::ids::{MatchId, MessageId, ServerId};
    use crate::testing::context;
    use crate::vocabulary::{Form, Pad, Source, Via};

    #[test]
    fn a_pad_reaches_no_channel_and_no_message_that_others_can_read() {
        let form = Form::Guess(MatchId(7), Mode::Classic.rules());
        let pad = || {
            Seen::from(Confidential::Pad(Box::new(Pad { form, view: None, keypad: None, note: None, streak: None })))
        };
        let pressed = |is_private| Via::Button(Source { message: MessageId(1), is_private });
        for audience in [Audience::Server(ServerId(10)), Audience::GroupDm] {
            for (via, expected) in [
                (Via::Message, Destination::Channel(Reply::PadOffer(MatchId(7)).into())),
                (Via::Command, Destination::Asker(pad())),
                (pressed(false), Destination::Asker(pad())),
                (pressed(true), Destination::PressedMessage(pad())),
            ] {
                let mut context = Context { via, ..context("ann") };
                context.place.audience = audience;
                assert_eq!(Answer::InPlace(pad()).route(&context, Style::default()).0, expected);
            }
        }
    }
}
