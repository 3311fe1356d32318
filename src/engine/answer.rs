//! What the asker gets, and where it is shown.

use derive_more::From;

use super::{Confidential, LiveScreen, Reply};
use crate::language::Language;
use crate::matches::Audience;
use crate::ui::{Composer, Screen};
use crate::vocabulary::{Context, Pad, RequestRefusal, TextBox};

#[derive(Clone, From)]
pub enum Seen {
    ByAnyone(Reply),
    OnlyByAsker(Confidential),
}

/// What the app would like the asker to get.
#[derive(Clone)]
pub enum Answer {
    /// The message was not meant for the bot after all.
    Silence,
    /// A refusal goes to the asker alone, where that is possible.
    Refused(RequestRefusal),
    Public(Reply),
    /// A private answer goes to the asker alone, where that is possible.
    Private(Seen),
    /// Replaces the message whose button was pressed, where that gives nothing away.
    InPlace(Seen),
    /// Opens a box to type in, under the board that the asker's pad would show.
    Box(TextBox, Option<Box<Pad>>),
    /// The button was on a public board, so the update of that board is the answer.
    ByUpdate,
}

/// How an answer and its notices are to be worded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    /// Whether the asker's answers come as plain sentences.
    pub words: bool,
    /// The language of what only the asker sees.
    pub own: Language,
    /// The language of what the channel sees.
    pub channel: Language,
}

/// Where an adapter is to show an answer.
pub enum Destination {
    Nowhere,
    Channel(ForChannel),
    Asker(Seen),
    PressedMessage(Seen),
    Box(TextBox, Option<Box<Pad>>),
    ByUpdate,
}

/// What every reader of one channel may see. Nothing confidential becomes one, except in a DM with the bot.
pub struct ForChannel(Seen);

impl Seen {
    pub fn screen(&self, ui: &Composer) -> Screen {
        match self {
            Self::ByAnyone(reply) => reply.screen(ui),
            Self::OnlyByAsker(confidential) => confidential.screen(ui),
        }
    }

    /// Gives what is needed to draw the screen again, or `None` for a screen that never changes by itself.
    pub fn live(&self) -> Option<&LiveScreen> {
        match self {
            Self::ByAnyone(_) => None,
            Self::OnlyByAsker(confidential) => confidential.live.as_deref(),
        }
    }
}

impl ForChannel {
    pub fn screen(&self, ui: &Composer) -> Screen {
        self.0.screen(ui)
    }
}

impl Answer {
    pub fn private(seen: impl Into<Seen>) -> Self {
        Self::Private(seen.into())
    }

    pub fn in_place(seen: impl Into<Seen>) -> Self {
        Self::InPlace(seen.into())
    }

    /// Replaces the message that the request came from if nobody else can see it. Otherwise the answer is a new private
    /// message.
    pub fn over_own_message(context: &Context, seen: impl Into<Seen>) -> Self {
        if is_from_own_message(context) { Self::in_place(seen) } else { Self::private(seen) }
    }

    /// Replaces the message that the request came from only if it is a private one. Unlike with `over_own_message`, a
    /// card in a DM stays, because its buttons lead back to this answer.
    pub fn over_private_message(context: &Context, seen: impl Into<Seen>) -> Self {
        if context.is_from_private_message() { Self::in_place(seen) } else { Self::private(seen) }
    }

    /// Gives the answer's screen, whatever its destination. Gives `None` for an answer that is not a message.
    pub fn screen(&self, ui: &Composer) -> Option<Screen> {
        match self {
            Self::Refused(refusal) => Some(ui.refusal(refusal)),
            Self::Public(reply) => Some(reply.screen(ui)),
            Self::Private(seen) | Self::InPlace(seen) => Some(seen.screen(ui)),
            Self::Silence | Self::Box(..) | Self::ByUpdate => None,
        }
    }

    /// Decides where the answer goes and in which language, from who can read the place and how the request was made.
    pub fn route(self, context: &Context, style: Style) -> (Destination, Language) {
        let seen = match self {
            Self::Silence => return (Destination::Nowhere, style.channel),
            Self::ByUpdate => return (Destination::ByUpdate, style.channel),
            Self::Box(text_box, pad) => return (Destination::Box(text_box, pad), style.own),
            Self::Public(reply) => return (Destination::Channel(ForChannel(reply.into())), style.channel),
            Self::InPlace(seen) if is_from_own_message(context) => {
                return (Destination::PressedMessage(seen), style.own);
            }
            Self::InPlace(seen @ Seen::ByAnyone(_)) if context.source().is_some() => {
                return (Destination::PressedMessage(seen), style.channel);
            }
            Self::InPlace(seen) | Self::Private(seen) => seen,
            Self::Refused(refusal) => Reply::new(move |ui| ui.refusal(&refusal)).into(),
        };
        if context.is_interaction() {
            return (Destination::Asker(seen), style.own);
        }
        match (&seen, context.place.audience) {
            (Seen::ByAnyone(_), _) | (_, Audience::BotDm) => (Destination::Channel(ForChannel(seen)), style.channel),
            (Seen::OnlyByAsker(_), Audience::Terminal) => (Destination::Asker(seen), style.own),
            (Seen::OnlyByAsker(confidential), Audience::Server(_) | Audience::GroupDm) => {
                (Destination::Channel(ForChannel(confidential.offer.clone().into())), style.channel)
            }
        }
    }
}

fn is_from_own_message(context: &Context) -> bool {
    context.source().is_some_and(|source| source.is_private || context.place.is_bot_dm())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::in_english;
    use crate::ids::{MessageId, ServerId};
    use crate::testing::context;
    use crate::ui::Text;
    use crate::vocabulary::{Source, Via};

    #[test]
    fn a_pad_reaches_no_channel_and_no_message_that_others_can_read() {
        let saying = |words: &'static str| Reply::new(move |_| Text::from(words).into());
        let pad = Answer::in_place(Confidential::new(saying("pad"), saying("offer")));
        let ui = in_english();
        let pressed = |is_private| Via::Button(Source { message: MessageId(1), is_private });
        for audience in [Audience::Server(ServerId(10)), Audience::GroupDm] {
            for (via, place, words) in [
                (Via::Message, "channel", "offer"),
                (Via::Command, "asker", "pad"),
                (pressed(false), "asker", "pad"),
                (pressed(true), "pressed message", "pad"),
            ] {
                let mut context = Context { via, ..context("ann") };
                context.place.audience = audience;
                let shown = match pad.clone().route(&context, Style::default()).0 {
                    Destination::Channel(answer) => ("channel", answer.screen(&ui)),
                    Destination::Asker(seen) => ("asker", seen.screen(&ui)),
                    Destination::PressedMessage(seen) => ("pressed message", seen.screen(&ui)),
                    _ => panic!("it was not shown"),
                };
                assert_eq!(shown, (place, Text::from(words).into()));
            }
        }
    }
}
