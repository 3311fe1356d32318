//! Public messages that a newer one has replaced. Each is closed once, when its channel is quiet.

use std::collections::{HashMap, VecDeque};

use jiff::{SignedDuration, Timestamp};

use crate::ids::{MatchId, MessageId, RequestId};
use crate::matches::{Place, RoundId};
use crate::ui::Block;
use crate::vocabulary::DailyCard;

/// If more cards than this are waiting to be closed, the oldest are left as they are.
const MOST_TO_CLOSE: usize = 1000;

/// How long the news above a board, and the id of an invitation's message, are remembered.
const KEPT: SignedDuration = SignedDuration::from_mins(30);

#[derive(Default)]
pub struct Cards {
    to_close: VecDeque<CardToClose>,
    /// What the latest message of each channel's game says above its board.
    board_news: HashMap<MatchId, Kept<Vec<Block>>>,
    /// The invitations to set a code that their setter has pressed, by the command that offered each.
    invitations: HashMap<RequestId, Kept<()>>,
}

struct Kept<T> {
    message: MessageId,
    since: Timestamp,
    value: T,
}

pub struct CardToClose {
    pub place: Place,
    pub message: MessageId,
    pub card: ReplacedCard,
}

pub enum ReplacedCard {
    Board(MatchId, BoardRemains),
    Contest(RoundId),
    /// The invitation to set the code of this challenge.
    Invitation(MatchId),
    Daily(DailyCard),
}

/// What a message of the channel's game keeps once its board is gone.
pub enum BoardRemains {
    /// The message keeps everything that it said above its board.
    News(Vec<Block>),
    /// What the message said is no longer known. It keeps the result of the last guess that it showed, and this is how
    /// many guesses it had.
    LastOf(usize),
}

impl Cards {
    pub fn close(&mut self, place: Place, message: MessageId, card: ReplacedCard) {
        if self.to_close.len() >= MOST_TO_CLOSE {
            self.to_close.pop_front();
        }
        self.to_close.push_back(CardToClose { place, message, card });
    }

    pub fn take_one_to_close(&mut self, is_quiet: impl Fn(Place) -> bool) -> Option<CardToClose> {
        let index = self.to_close.iter().position(|card| is_quiet(card.place))?;
        self.to_close.remove(index)
    }

    pub fn keep_news(&mut self, id: MatchId, message: MessageId, news: Vec<Block>, now: Timestamp) {
        self.board_news.insert(id, Kept { message, since: now, value: news });
    }

    pub fn take_news(&mut self, id: MatchId, message: MessageId) -> Option<Vec<Block>> {
        let kept = self.board_news.remove(&id)?;
        (kept.message == message && !kept.value.is_empty()).then_some(kept.value)
    }

    /// Remembers the message of an invitation. Only the first message that is pressed counts, because in a DM the pad
    /// that follows is a public message too.
    pub fn note_invitation(&mut self, command: RequestId, message: MessageId, now: Timestamp) {
        let kept = self.invitations.entry(command).or_insert(Kept { message, since: now, value: () });
        kept.since = now;
    }

    pub fn take_invitation(&mut self, command: RequestId) -> Option<MessageId> {
        self.invitations.remove(&command).map(|kept| kept.message)
    }

    pub fn drop_expired(&mut self, now: Timestamp) {
        self.board_news.retain(|_, kept| now.duration_since(kept.since) < KEPT);
        self.invitations.retain(|_, kept| now.duration_since(kept.since) < KEPT);
    }
}
