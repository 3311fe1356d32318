//! What the bot has to send though nobody asked for it. The adapters get every kind of it in this one form.

use super::{Dm, Notice, SharedReader};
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
    /// This one follows the others, once it has been worked out.
    pub slow_notice: Option<SlowNotice>,
}

/// A notice that takes a search or a query, so it is worked out away from the app's thread.
pub struct SlowNotice {
    /// A query needs the store's second connection, and a search needs a core.
    pub is_query: bool,
    run: Job,
}

type Job = Box<dyn FnOnce(&SharedReader) -> store::Result<Notice> + Send>;

impl SlowNotice {
    pub fn search(search: impl FnOnce() -> Notice + Send + 'static) -> Self {
        Self { is_query: false, run: Box::new(|_| Ok(search())) }
    }

    pub fn query(query: impl FnOnce(&Reader) -> store::Result<Notice> + Send + 'static) -> Self {
        Self { is_query: true, run: Box::new(|reader| reader.read(query)) }
    }

    /// Gives `None` after a fault, which is logged. The app offers an announcement again by itself.
    pub fn run(self, reader: &SharedReader) -> Option<Notice> {
        store::or_logged((self.run)(reader))
    }
}

impl ChannelNotices {
    /// Gives all the notices at once, for a caller that has nobody else to serve.
    pub fn work_out(mut self, reader: &SharedReader) -> Vec<Notice> {
        self.notices.extend(self.slow_notice.and_then(|slow| slow.run(reader)));
        self.notices
    }
}
