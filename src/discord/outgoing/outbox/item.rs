//! What waits in a channel's queue.

use std::sync::Arc;

use crate::discord::connection::clock;
use crate::discord::gate::Pass;
use crate::discord::outgoing::Responder;
use crate::engine::{Announcement, Notice};
use crate::ids::{MatchId, MessageId};
use crate::language::Language;
use crate::matches::RoundId;
use crate::ui::{Composer, Dialect, Screen};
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
    /// Nobody is waiting for the post.
    Unasked,
    /// The post is one of those that `Bot::announce` paces. That loop watches the reference to learn when the post has
    /// gone.
    Paced {
        _unsent: Arc<Unsent>,
    },
    /// The post answers a typed command, which counts towards the backlog until the post has gone.
    TypedAnswer {
        _pass: Pass,
    },
    InteractionAnswer(Arc<Responder>),
    /// The post comes beside the answer to an interaction, whose token can carry it if the channel refuses it.
    BesideAnswer(Arc<Responder>),
}

/// A marker for counting messages. Each reference to it stands for a message that is still to be sent.
pub struct Unsent;

/// A change to a live message.
pub struct Update {
    pub id: LiveCard,
    pub message: Option<MessageId>,
    pub screen: Screen,
    /// The nonce for a new message, in case the old one is gone.
    pub nonce: String,
    /// The press that this answers, if it was on a public board.
    pub responder: Option<Arc<Responder>>,
}

impl Post {
    pub fn new(screen: Screen, nonce: String) -> Self {
        Self { starts: screen.starts, screen, nonce, purpose: Purpose::Unasked, announces: None }
    }
}

impl Update {
    pub fn new(id: LiveCard, message: Option<MessageId>, screen: Screen) -> Self {
        Self { id, message, screen, nonce: rand::random::<u64>().to_string(), responder: None }
    }
}

impl Purpose {
    pub fn responder(&self) -> Option<&Arc<Responder>> {
        match self {
            Self::InteractionAnswer(responder) | Self::BesideAnswer(responder) => Some(responder),
            Self::Unasked | Self::Paced { .. } | Self::TypedAnswer { .. } => None,
        }
    }
}

impl Item {
    pub fn answer(context: &Context, screen: Screen, purpose: Purpose) -> Self {
        Self::Post(Post { purpose, ..Post::new(screen, context.request.to_string()) })
    }

    /// Notices are for everyone, so they take none of a player's own settings.
    pub fn notice(notice: &Notice, language: Language, purpose: Purpose) -> Self {
        let screen = notice.reply().screen(&Composer::new(language, &Dialect::Slash, clock::now()));
        match *notice {
            Notice::Post(_) => Self::Post(Post { purpose, ..Post::new(screen, rand::random::<u64>().to_string()) }),
            Notice::Update { id, message, .. } => {
                let responder =
                    if let Purpose::InteractionAnswer(responder) = purpose { Some(responder) } else { None };
                Self::Update(Update { responder, ..Update::new(id, message, screen) })
            }
            Notice::Announce { what, .. } => {
                Self::Post(Post { purpose, announces: Some(what), ..Post::new(screen, nonce_of(what)) })
            }
        }
    }

    pub fn starts_a_match(&self) -> bool {
        matches!(self, Self::Post(Post { starts: Some(_), .. }))
    }
}

/// Gives an announcement the same nonce at each try, so that Discord drops a second copy. A nonce may have 25
/// characters.
fn nonce_of(what: Announcement) -> String {
    match what {
        Announcement::Ending(id) => format!("end-{id}"),
        Announcement::Round(RoundId { of: id, round }) => format!("p{round}-{id}"),
        Announcement::Recap(server, day) => format!("r{:x}-{:x}", server.0, day.0),
    }
}
