//! What a request, or a deadline that passes, leads to.

use super::{Answer, Reply, Style};
use crate::ids::{ChannelId, DayId, MatchId, MessageId, PlayerId, ServerId};
use crate::language::Language;
use crate::matches::{BoardView, Match, Place, RoundId};
use crate::ui::{Block, Screen};
use crate::vocabulary::{Advice, CardRole, DmFailure, LiveCard};

#[derive(Clone)]
pub struct Effects {
    pub answer: Answer,
    /// What the channel that the request came from is told, in order.
    pub notices: Vec<Notice>,
    /// A DM to send before the answer. If Discord does not take it, a refusal replaces the answer.
    pub dm: Option<Dm>,
    pub style: Style,
}

/// A message to a player who has asked to be reminded.
#[derive(Clone)]
pub struct Dm {
    pub player: PlayerId,
    /// The player's DM channel, or `None` if the bot has not opened it yet.
    pub channel: Option<ChannelId>,
    pub language: Language,
    /// The day whose reminder this is. `None` for the DM that confirms that reminders are on.
    pub day: Option<DayId>,
    pub reply: Reply,
}

/// What the channel gets, apart from the answer.
#[derive(Clone)]
pub enum Notice {
    Post(Reply),
    /// Edits the card's message. A match that has none gets a new one.
    Update {
        id: LiveCard,
        message: Option<MessageId>,
        reply: Reply,
    },

    /// A post that the app offers again until it is told that it was made.
    Announce {
        what: Announcement,
        reply: Reply,
    },
}

impl Notice {
    pub fn update(played: &Match, reply: Reply) -> Self {
        Self::Update { id: LiveCard::Match(played.round_id()), message: played.live_message, reply }
    }

    pub fn ending(played: &Match, reply: Reply) -> Self {
        Self::Announce { what: Announcement::Ending(played.id), reply }
    }

    pub fn live_board(game: &Match, view: BoardView, advice: Option<Advice>) -> Self {
        Self::update(game, Reply::new(move |ui| ui.live_board(&view, advice.as_ref())))
    }

    pub fn reply(&self) -> &Reply {
        match self {
            Self::Post(reply) | Self::Update { reply, .. } | Self::Announce { reply, .. } => reply,
        }
    }
}

/// What must be posted exactly once, whatever happens to the bot meanwhile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Announcement {
    Ending(MatchId),
    /// The card of a round that has begun.
    Round(RoundId),
    Recap(ServerId, DayId),
}

impl Announcement {
    pub fn match_id(self) -> Option<MatchId> {
        match self {
            Self::Ending(id) | Self::Round(RoundId { of: id, .. }) => Some(id),
            Self::Recap(..) => None,
        }
    }
}

/// A new message that replaces the earlier card of its match or day.
#[derive(Clone, Debug, PartialEq)]
pub struct PostedCard {
    pub card: LiveCard,
    pub place: Place,
    pub message: MessageId,
    /// Whether later changes are shown by editing this message.
    pub is_live: bool,
    /// What the message says above its board.
    pub news: Vec<Block>,
}

impl PostedCard {
    /// Describes a screen that has been posted. Gives `None` if the screen replaces no card.
    pub fn of(screen: &Screen, place: Place, message: MessageId) -> Option<Self> {
        let card = screen.about.filter(|_| screen.role != CardRole::Beside)?;
        Some(Self { card, place, message, is_live: screen.is_live(), news: screen.news.clone() })
    }
}

/// What an adapter has to report of the messages that it was given.
#[derive(Clone, Debug, PartialEq)]
pub enum Receipt {
    CardPosted(PostedCard),
    /// A card could not be edited because it has been deleted.
    CardDeleted(Place, MessageId),
    /// An update of the match's card was not sent, since a later move may have been shown already.
    UpdateOvertaken(MatchId, Place),
    /// Nobody could be shown that the match began.
    StartUnseen(MatchId),
    /// The channel could not be shown how the match stands.
    CardUnseen(MatchId),
    Announced(Announcement),
    /// There was no way to post the announcement.
    Unannounced(Announcement),
    /// The card of the match's new round waits for its next try, which players' screens are not to wait for.
    RoundCardDelayed(MatchId),
    /// The bot can post in this place again, so the news that was kept for it can be sent.
    Reachable(Place),
    ChannelGone(Place),
    DmOpened(PlayerId, ChannelId),
    /// Discord did not take the DM that confirms that reminders are on.
    FirstDmFailed(PlayerId),
    ReminderSent(PlayerId, Result<(), DmFailure>),
}

impl From<Answer> for Effects {
    fn from(answer: Answer) -> Self {
        answer.and([])
    }
}

impl Answer {
    pub fn and(self, notices: impl IntoIterator<Item = Notice>) -> Effects {
        Effects { answer: self, notices: notices.into_iter().collect(), dm: None, style: Style::default() }
    }
}
