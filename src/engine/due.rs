//! What the bot has to send though nobody asked for it. The adapters get every kind of it in this one form.

use super::{Dm, Notice, Reply, SharedReader};
use crate::ids::MessageId;
use crate::language::Language;
use crate::matches::Place;
use crate::store::{self, Reader};

pub enum Due {
    Channel(ChannelNotices),
    Dm(Dm),
    /// What the app looked at needed no message, and there may be more to look at.
    AskAgain,
}

/// What one channel is to be told.
pub struct ChannelNotices {
    pub place: Place,
    pub language: Language,
    pub notices: Vec<Notice>,
    /// A notice that is sent after the others, once it has been worked out.
    pub slow_notice: Option<Slow<Notice>>,
}

/// The last edit of a card that has been replaced, or whose day is over.
pub struct Closing {
    pub place: Place,
    pub language: Language,
    pub message: MessageId,
    pub card: Prepared<Reply>,
}

pub enum Prepared<T> {
    Ready(T),
    Slow(Slow<T>),
}

/// Something that takes a search or a query, so it is worked out away from the app's thread.
pub struct Slow<T> {
    /// A query needs the store's second connection, and a search needs a core.
    pub is_query: bool,
    run: Job<T>,
}

type Job<T> = Box<dyn FnOnce(&SharedReader) -> store::Result<T> + Send>;

impl<T> Slow<T> {
    pub fn search(search: impl FnOnce() -> T + Send + 'static) -> Self {
        Self { is_query: false, run: Box::new(|_| Ok(search())) }
    }

    pub fn query(query: impl FnOnce(&Reader) -> store::Result<T> + Send + 'static) -> Self {
        Self { is_query: true, run: Box::new(|reader| reader.read(query)) }
    }

    /// Does the work. After a fault, which is logged, it gives `None`, and the app later offers an announcement again.
    pub fn run(self, reader: &SharedReader) -> Option<T> {
        store::or_logged((self.run)(reader))
    }
}

impl<T> Prepared<T> {
    /// Does any slow work on the caller's own thread, for a caller that has nobody else to serve.
    pub fn work_out(self, reader: &SharedReader) -> Option<T> {
        match self {
            Self::Ready(ready) => Some(ready),
            Self::Slow(slow) => slow.run(reader),
        }
    }
}

impl ChannelNotices {
    /// Gives all the notices at once, for a caller that has nobody else to serve.
    pub fn work_out(mut self, reader: &SharedReader) -> Vec<Notice> {
        self.notices.extend(self.slow_notice.and_then(|slow| slow.run(reader)));
        self.notices
    }
}
