//! What waits in a channel's queue.

use std::sync::Arc;

use crate::discord::gate::Pass;
use crate::discord::outgoing::Responder;
use crate::engine::{Announcement, ForChannel, Notice, Reply, Seen};
use crate::ids::{MatchId, MessageId};
use crate::language::Language;
use crate::matches::RoundId;
use crate::ui::{Block, Composer, Dialect, Screen};
use crate::vocabulary::{Context, LiveCard};

pub enum Item {
    Post(Post),
    Update(Update),
}

pub struct Post {
    pub screen: Screen,
    pub nonce: String,
    pub purpose: Purpose,
    pub announces: Option<Announcement>,
    /// The match that this post may begin, which is taken back if nobody can be shown it.
    pub starts: Option<MatchId>,
}

/// What a post is to the request that led to it.
pub enum Purpose {
    /// Nobody is waiting for it. Whoever paces such posts may watch for this one to go.
    Unasked {
        _unsent: Option<Arc<()>>,
    },
    /// It answers a typed command, which counts towards the backlog until then.
    TypedAnswer {
        _pass: Pass,
    },
    InteractionAnswer(Arc<Responder>),
    /// It comes beside the answer to an interaction, which can carry it if the channel will not.
    BesideAnswer(Arc<Responder>),
}

/// A change to a live message.
pub struct Update {
    pub id: LiveCard,
    pub message: Option<MessageId>,
    pub screen: Screen,
    /// For the new message, should the old one be gone.
    pub nonce: String,
    /// The press that this answers, if it was on a public board.
    pub responder: Option<Arc<Responder>>,
}

impl Post {
    pub fn new(screen: Screen, nonce: String) -> Self {
        Self { screen, nonce, purpose: Purpose::UNASKED, announces: None, starts: None }
    }

    fn of(reply: &Reply, screen: Screen, nonce: String, purpose: Purpose) -> Self {
        let starts = match reply {
            Reply::Started { view, .. } => Some(view.id),
            Reply::ContestStarted { view, .. } => Some(view.id.of),
            Reply::PuzzlePosted(view) => Some(view.id),
            _ => None,
        };
        Self { purpose, starts, ..Self::new(screen, nonce) }
    }
}

impl Update {
    pub fn new(id: LiveCard, message: Option<MessageId>, screen: Screen) -> Self {
        Self { id, message, screen, nonce: rand::random::<u64>().to_string(), responder: None }
    }
}

impl Purpose {
    pub const UNASKED: Self = Self::Unasked { _unsent: None };

    pub fn responder(&self) -> Option<&Arc<Responder>> {
        match self {
            Self::InteractionAnswer(responder) | Self::BesideAnswer(responder) => Some(responder),
            Self::Unasked { .. } | Self::TypedAnswer { .. } => None,
        }
    }
}

impl Item {
    /// `note` is added to its news.
    pub fn answer(
        context: &Context,
        answer: &ForChannel,
        composer: &Composer,
        note: Option<Block>,
        purpose: Purpose,
    ) -> Self {
        let mut screen = composer.compose_seen(answer.seen());
        screen.news.extend(note);
        let nonce = context.request.to_string();
        Self::Post(match answer.seen() {
            Seen::ByAnyone(reply) => Post::of(reply, screen, nonce, purpose),
            Seen::OnlyByAsker(_) => Post { purpose, ..Post::new(screen, nonce) },
        })
    }

    /// Notices are for everyone, so they take none of a player's own settings.
    pub fn notice(notice: &Notice, language: Language, purpose: Purpose) -> Self {
        let (composer, nonce) = (Composer::new(language, &Dialect::Slash, None), rand::random::<u64>().to_string());
        match *notice {
            Notice::Post(ref reply) => Self::Post(Post::of(reply, composer.compose(reply), nonce, purpose)),
            Notice::Update { id, message, ref reply } => {
                let responder =
                    if let Purpose::InteractionAnswer(responder) = purpose { Some(responder) } else { None };
                Self::Update(Update { id, message, screen: composer.compose(reply), nonce, responder })
            }
            Notice::Announce { what, ref reply } => Self::Post(Post {
                announces: Some(what),
                ..Post::of(reply, composer.compose(reply), nonce_of(what), purpose)
            }),
        }
    }
}

/// The same each time, so that Discord drops a second copy. It may have 25 characters.
fn nonce_of(what: Announcement) -> String {
    match what {
        Announcement::Ending(id) => format!("end-{id}"),
        Announcement::Round(RoundId { of: id, round }) => format!("p{round}-{id}"),
        Announcement::Recap(server, day) => format!("r{:x}-{:x}", server.0, day.0),
    }
}
